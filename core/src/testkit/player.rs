//! Random input that looks like a person's.

use proptest::prelude::{BoxedStrategy, Just, Strategy};
use proptest::strategy::Union;
use proptest::{collection, prop_oneof, sample};

use crate::draw::Canvas;
use crate::input::{
    Button, Event, Gamepad, Key, PadButton, PadEvent, PadKind, Script, Side, Switch,
};
use crate::math::vec2;
use crate::time::Tick;

/// Events at ticks that count from the gesture's start.
type Gesture = Vec<(u64, Event)>;

/// The mean number of ticks between the starts of two gestures.
const PACE: u64 = 10;

/// Plain letters, and what text handling most often gets wrong.
const TYPED: &[&str] = &["a", "Z", "7", " ", "\"", "\\", "é", "e\u{301}", "ж", "魚", "🐟", "👶🏾"];

/// Describes what a player does, and makes a proptest strategy of it.
///
/// Fresh noise on every tick averages out, and leaves a character trembling where it began. A
/// player's gestures last and overlap, so they get somewhere.
///
/// ```
/// use anglerfish_core::input::Key;
/// use anglerfish_core::testkit::Player;
///
/// let player = Player::new().holds([Key::Left, Key::Right]).taps([Key::Space]).points();
/// proptest::proptest!(|(script in player.scripts(600))| {
///     assert_eq!(script.snapshots().count(), 600);
/// });
/// ```
#[derive(Clone, Debug, Default)]
pub struct Player {
    /// Each with its weight.
    habits: Vec<(u32, BoxedStrategy<Gesture>)>,
}

impl Player {
    /// A player who does nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// A player who does everything but [resize](Self::resizes) and [use gamepads](Self::uses_pads), with every key.
    pub fn restless() -> Self {
        let keys = || Key::ALL.iter().copied();
        Self::new().holds(keys()).taps(keys()).points().types().blurs()
    }

    /// Also holds these keys or buttons, for up to three seconds at a time.
    #[must_use]
    pub fn holds(self, switches: impl IntoIterator<Item: Into<Switch>>) -> Self {
        self.strokes(switches, prop_oneof![3 => 4..40_u64, 1 => 40..180_u64])
    }

    /// Also taps these keys or buttons, at times within a single tick.
    #[must_use]
    pub fn taps(self, switches: impl IntoIterator<Item: Into<Switch>>) -> Self {
        self.strokes(switches, 0..4_u64)
    }

    /// Also moves the pointer along paths that may be drags or end in clicks, and turns the wheel.
    #[must_use]
    pub fn points(self) -> Self {
        self.points_on(Canvas::DEFAULT)
    }

    /// As [`points`](Self::points), on another canvas than the default.
    #[must_use]
    pub fn points_on(self, canvas: Canvas) -> Self {
        let point = || (0..canvas.size().x as u16, 0..canvas.size().y as u16);
        let point = || point().prop_map(|(x, y)| vec2(x.into(), y.into()));
        let path = (point(), point(), 1..12_u64, 0..3).prop_map(|(from, to, ticks, kind)| {
            let at = |tick| from.lerp(to, tick as f32 / ticks as f32).round();
            let mut path: Gesture =
                (0..=ticks).map(|tick| (tick, Event::Pointer(Some(at(tick))))).collect();
            let pressed_at = [None, Some(ticks), Some(0)][kind as usize];
            path.extend(pressed_at.into_iter().flat_map(|down| stroke(Button::Left, down, ticks)));
            path
        });
        let wheel = sample::select(&[-3.0, -1.0, 1.0, 3.0][..]);
        self.habit(8, path).habit(1, wheel.prop_map(|notches| vec![(0, Event::Wheel(notches))]))
    }

    /// Also types and pastes text, some of it awkward.
    #[must_use]
    pub fn types(self) -> Self {
        let text = || collection::vec(sample::select(TYPED), 1..8);
        let typing = text().prop_map(|parts| {
            (0..).step_by(3).zip(parts).map(|(at, part)| (at, Event::Text(part.into()))).collect()
        });
        let pasting = text().prop_map(|parts| vec![(0, Event::Paste(parts.concat()))]);
        self.habit(3, typing).habit(1, pasting)
    }

    /// Also works this many gamepads: holds their buttons, sweeps their sticks and triggers, and now and then
    /// pulls one out.
    #[must_use]
    pub fn uses_pads(self, count: u8) -> Self {
        let on_pad = |events: BoxedStrategy<Vec<(u64, PadEvent)>>| {
            (0..count.clamp(1, Gamepad::MOST), events).prop_map(|(id, events)| {
                events.into_iter().map(|(tick, event)| (tick, Event::Pad(id, event))).collect()
            })
        };
        let side = || sample::select(&[Side::Left, Side::Left, Side::Right][..]);
        let part = || (-10..=10_i8).prop_map(|tenths| f32::from(tenths) / 10.0);
        let hold = (sample::select(PadButton::ALL), 0..40_u64).prop_map(|(button, ticks)| {
            vec![(0, PadEvent::Down(button)), (ticks, PadEvent::Up(button))]
        });
        let sweep = (side(), part(), part(), 3..90_u64).prop_map(|(side, x, y, ticks)| {
            let push =
                |(tick, share): (u64, f32)| (tick, PadEvent::Stick(side, vec2(x, y) * share));
            [(0, 0.5), (2, 1.0), (ticks, 0.0)].map(push).into()
        });
        let pull = (side(), part(), 1..40_u64).prop_map(|(side, far, ticks)| {
            vec![(0, PadEvent::Trigger(side, far.abs())), (ticks, PadEvent::Trigger(side, 0.0))]
        });
        let kind = sample::select(&[PadKind::Xbox, PadKind::PlayStation, PadKind::Nintendo][..]);
        let replug = (kind, 0..60_u64).prop_map(|(kind, ticks)| {
            vec![(0, PadEvent::Disconnected), (ticks, PadEvent::Connected(kind))]
        });
        let habits =
            [(12, hold.boxed()), (12, sweep.boxed()), (2, pull.boxed()), (1, replug.boxed())];
        let habits = habits.into_iter().filter(|_| count > 0);
        habits.fold(self, |player, (weight, events)| player.habit(weight, on_pad(events)))
    }

    /// Also leaves the window now and then.
    #[must_use]
    pub fn blurs(self) -> Self {
        self.habit(1, Just(vec![(0, Event::Blur), (0, Event::Pointer(None))]))
    }

    /// Also resizes the window now and then, which gives a canvas that follows it up to twice its size.
    #[must_use]
    pub fn resizes(self, canvas: Canvas) -> Self {
        let [width, height] = canvas.size().to_array().map(|side| 1..=2 * side as u16);
        let resize = move |(x, y): (u16, u16)| canvas.resized(vec2(x.into(), y.into())).size();
        self.habit(1, (width, height).prop_map(move |size| vec![(0, Event::Resize(resize(size)))]))
    }

    /// Scripts of `ticks` ticks, with about six gestures a second.
    pub fn scripts(&self, ticks: u64) -> BoxedStrategy<Script> {
        let length = Tick(ticks).min(Tick::LIMIT);
        if self.habits.is_empty() || ticks == 0 {
            return Just(Script::new([], length)).boxed();
        }
        let gesture = (0..length.0, Union::new_weighted(self.habits.clone()));
        let gestures = collection::vec(gesture, 0..=(2 * length.0).div_ceil(PACE) as usize);
        let script = move |gestures: Vec<(u64, Gesture)>| {
            let events = gestures.into_iter().flat_map(|(start, gesture)| {
                gesture.into_iter().map(move |(tick, event)| (Tick(start + tick), event))
            });
            Script::new(events, length)
        };
        gestures.prop_map(script).boxed()
    }

    fn strokes(
        self,
        switches: impl IntoIterator<Item: Into<Switch>>,
        ticks: impl Strategy<Value = u64> + 'static,
    ) -> Self {
        let switches: Vec<Switch> = switches.into_iter().map(Into::into).collect();
        if switches.is_empty() {
            return self;
        }
        let strokes = (sample::select(switches), ticks);
        self.habit(12, strokes.prop_map(|(switch, ticks)| stroke(switch, 0, ticks)))
    }

    fn habit(mut self, weight: u32, habit: impl Strategy<Value = Gesture> + 'static) -> Self {
        self.habits.push((weight, habit.boxed()));
        self
    }
}

fn stroke(switch: impl Into<Switch>, down: u64, up: u64) -> Gesture {
    let switch = switch.into();
    vec![(down, Event::down(switch)), (up, Event::up(switch))]
}
