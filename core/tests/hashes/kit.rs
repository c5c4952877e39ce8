//! Collision, drawing, input, time, randomness, worlds and replays.

use anglerfish_core::assets::{Bundle, FileError};
use anglerfish_core::collision::{Collider, Shape, Space};
use anglerfish_core::draw::{Align, Camera, Color, Rect};
use anglerfish_core::input::{
    Bindings, Button, Event, InputCollector, InputSnapshot, Key, Notice, Script, Switch,
};
use anglerfish_core::math::{Rng, vec2};
use anglerfish_core::replay::{Replayable, Session, Viewer};
use anglerfish_core::sim::{PlainState, Simulation, StateHash, StateHasher, World};
use anglerfish_core::state_stack::StateStack;
use anglerfish_core::time::{Millis, Tick};
use rstest::rstest;
use serde::Serialize;

/// The keys of the first release. Later ones have more.
fn keys() -> Vec<Key> {
    let names = "Space Left Right Up Down Enter Escape Tab Backspace Delete Insert Home End PageUp \
                 PageDown Shift Ctrl Alt Super F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12";
    let typed = "abcdefghijklmnopqrstuvwxyz0123456789-=[]\\;'`,./".chars().map(Key::from_char);
    typed.chain(names.split(' ').map(|name| name.parse().ok())).map(Option::unwrap).collect()
}

const BUTTONS: [Button; 3] = [Button::Left, Button::Right, Button::Middle];

fn events() -> Vec<Event> {
    let notices = [
        Notice::Changed("a".into()),
        Notice::Saved("b".into()),
        Notice::SaveFailed { path: "c".into(), cause: "d".into() },
        Notice::CloseRequested,
    ];
    let devices = [
        Event::KeyDown(Key::A),
        Event::KeyRepeat(Key::A),
        Event::KeyUp(Key::A),
        Event::Text("é".into()),
        Event::Paste("two\nlines".into()),
        Event::Pointer(Some(vec2(1.0, 2.0))),
        Event::Pointer(None),
        Event::ButtonDown(Button::Right),
        Event::ButtonUp(Button::Right),
        Event::Wheel(-1.5),
        Event::Blur,
    ];
    devices.into_iter().chain(notices.map(Event::Notice)).collect()
}

/// A tick for each key and button going down, and one for each kind of event.
fn snapshots() -> Vec<InputSnapshot> {
    let mut collector = InputCollector::new();
    let presses = keys().into_iter().map(Event::KeyDown).chain(BUTTONS.map(Event::ButtonDown));
    let tick = |event| {
        collector.push(event);
        collector.tick()
    };
    presses.chain(events()).map(tick).collect()
}

fn shapes() -> [Shape; 3] {
    [Shape::circle(3.0), Shape::rect(vec2(4.0, 5.0)), Shape::rotated(vec2(6.0, 7.0), 0.5)]
}

fn colliders() -> [Collider; 2] {
    let solid = Collider::new(shapes()[2], vec2(8.0, 9.0));
    let mut sensor = solid.layer(2).mask(12);
    sensor.sensor = true;
    [solid, sensor]
}

fn collider_ids() -> impl Serialize {
    let mut space = Space::new();
    let first = [(); 3].map(|()| space.insert(colliders()[0]));
    space.remove(first[2]);
    (first, space.insert(colliders()[1]))
}

fn stack() -> StateStack<&'static str> {
    let mut stack = StateStack::new("game");
    stack.push("pause");
    stack.push("options");
    stack
}

/// The generator's state, and also what it gives: both decide a user's hashes.
fn randomness() -> impl Serialize {
    let mut rng = Rng::new(7);
    (rng.clone(), rng.range(-1.0, 5.0), rng.below(1000), rng.direction(), rng)
}

fn world() -> StateHash {
    let mut world = World::new().with::<u32>().with::<bool>().with_cosmetic::<char>();
    let gone = world.spawn((1_u32,));
    world.spawn((2_u32, true, 'x'));
    world.despawn(gone).unwrap();
    world.spawn((3_u32,));
    let mut hasher = StateHasher::new();
    world.hash_into(&mut hasher);
    hasher.finish()
}

#[derive(Clone, Serialize)]
struct Snail(i32);

impl PlainState for Snail {
    type Input = i32;

    fn update(&mut self, stride: &i32) {
        self.0 += stride;
    }
}

impl Replayable for Snail {
    const GAME: &str = "snail";
    type Setup = i32;

    fn start(at: &i32, _: u32) -> Result<Self, FileError> {
        Ok(Self(*at))
    }
}

fn session() -> Session<Snail> {
    let mut session = Session::new(10).unwrap();
    (0..700).for_each(|stride| session.step(&stride));
    session.rewind();
    session
}

/// Of every tick of a viewer that is sped up, paused and dragged.
fn viewer() -> StateHash {
    let script = b"2 tap Up\n5 tap Space\n7 move 600 650\n8 down MouseLeft\n10 end";
    let (mut viewer, mut hasher) = (Viewer::new(session().replay()).unwrap(), StateHasher::new());
    for input in Script::parse("viewer.txt", script).unwrap().snapshots() {
        viewer.step(&input);
        hasher.write(&viewer.state_hash());
    }
    hasher.finish()
}

#[rstest]
#[case::shape(StateHash::of(&shapes()), "df6436725d857db8")]
#[case::collider(StateHash::of(&colliders()), "b1fe209f4bcdd3da")]
#[case::collider_id(StateHash::of(&collider_ids()), "f0025d89d8d9e067")]
#[case::color(StateHash::of(&Color::rgba(1, 2, 3, 4)), "988b7b9033ac4622")]
#[case::rect(StateHash::of(&Rect::new(1.0, 2.0, 3.0, 4.0)), "a82f522ec4510db4")]
#[case::camera(StateHash::of(&Camera { center: vec2(1.0, 2.0), zoom: 3.0 }), "7977fbb9ac817d62")]
#[case::align(StateHash::of(&[Align::Left, Align::Center, Align::Right]), "5f4299fc161c9cbb")]
#[case::bundle(StateHash::of(&Bundle::new().with("b", "one").with("a", "two")), "2810f227cbbea763")]
#[case::key(StateHash::of(&keys()), "b3d938fe0d162676")]
#[case::button(StateHash::of(&BUTTONS), "5f4299fc161c9cbb")]
#[case::switch(StateHash::of(&[Switch::Key(Key::Digit7), Switch::Button(Button::Middle)]), "f84f366993dba512")]
#[case::bindings(StateHash::of(&Bindings::new().with(2, Key::F).with(1, Button::Left).with(2, Key::Up)), "843de61acf394238")]
#[case::event(StateHash::of(&events()), "37158a92a4662e47")]
#[case::input_snapshot(StateHash::of(&snapshots()), "b1c0ab6c420b7efa")]
#[case::time(StateHash::of(&(Tick(300), Millis(70_000))), "dddf85c60a366d4e")]
#[case::state_hash(StateHash::of(&StateHash(u64::MAX - 1)), "88eef397fe06463f")]
#[case::rng(StateHash::of(&randomness()), "29b540654f9f06a6")]
#[case::state_stack(StateHash::of(&stack()), "f0d8e1d6c0067814")]
#[case::world(world(), "4aa6c5e4175a2c86")]
#[case::session(StateHash::of(&session()), "3786b96c1761a1fd")]
#[case::replay_viewer(viewer(), "2119327ab8bd75ce")]
fn a_hash_is_as_released(#[case] hash: StateHash, #[case] released: &str) {
    assert_eq!(hash.to_string(), released);
}
