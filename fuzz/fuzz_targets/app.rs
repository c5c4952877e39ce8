//! The whole game under any input: no screen fails, a dive keeps its invariants, a pause holds it,
//! what is saved loads again, the recording verifies, and a snapshot leads to the same end.

#![no_main]

use std::cell::{OnceCell, RefCell};

use anglerfish_core::assets::Bundle;
use anglerfish_core::draw::{Draw, DrawList};
use anglerfish_core::game::{Bot, Dive, Game, Level, SavedData, sound};
use anglerfish_core::input::{Event, InputCollector, InputSnapshot, Key};
use anglerfish_core::raster::Rasterizer;
use anglerfish_core::replay::Replay;
use anglerfish_core::sim::{App, Request, Simulation};
use anglerfish_fuzz::{GESTURES, events, gestures, mutate};
use libfuzzer_sys::{fuzz_mutator, fuzz_target};

/// A level so small that random play eats, dies and wins in it.
const POND: &str = include_str!("pond.tmx");
const MOST_TICKS: usize = 600;

thread_local! {
    static STARTS: [OnceCell<Game>; 8] = Default::default();
    static RASTERIZER: RefCell<Rasterizer> = RefCell::new(Rasterizer::new());
}

/// A new player's start screen, one with every level open, a dive in the pond, or one in a level.
fn start(number: usize) -> Game {
    let won: String = Level::names().map(|name| format!("[levels.{name}]\n")).collect();
    let mut saved = SavedData::default();
    if number == 1 {
        saved.load("progress.toml", format!("version = 1\n{won}").as_bytes()).unwrap();
    }
    let game = Game::new(1, saved).unwrap();
    let level = match number {
        0 | 1 => return game,
        2 => Level::load(&Bundle::new().with("pond.tmx", POND), "pond.tmx"),
        _ => Level::built_in(Level::names().nth(number - 3).unwrap()),
    };
    game.dive_into(&level.unwrap()).unwrap()
}

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    mutate(data, size, max_size, seed, &[(&GESTURES, "$P")])
});

// The first character is the number of a start. Gestures follow, and in `bot` the bot has the keys.
fuzz_target!(|text: &str| {
    let number = text.bytes().next().map_or(0, |digit| usize::from(digit % 8));
    let mut game = STARTS.with(|starts| starts[number].get_or_init(|| start(number)).clone());
    let gestures: Vec<_> = gestures(text, MOST_TICKS).collect();
    let (mut collector, mut bot) = (InputCollector::new(), Bot::new());
    let (mut snapshot, mut since) = (game.clone(), Vec::new());
    for (index, &(action, wait)) in gestures.iter().enumerate() {
        if index == gestures.len() * 3 / 4 {
            (snapshot, since) = (game.snapshot().unwrap(), Vec::new());
            // Only this copy is drawn here, so the last check also shows that drawing changes nothing.
            draw(&game);
        }
        collector.extend(events(action, game.screen()));
        for _ in 0..wait {
            if let Some(dive) = game.dive().filter(|_| action == "bot") {
                collector.extend(steer(&mut bot, dive));
            }
            let input = collector.tick();
            step(&mut game, &input);
            since.push(input);
        }
    }

    if let Some(dive) = game.dive() {
        let replay = Replay::<Dive>::from_bytes("a.replay", &game.recording().unwrap()).unwrap();
        assert_eq!(replay.verify(), Ok(dive.state_hash()));
    }
    let end = game.state_hash();
    game.restore(&snapshot);
    since.iter().for_each(|input| game.step(input));
    assert_eq!(game.state_hash(), end);
});

/// Holds the arrow keys that lead where the bot would swim.
fn steer(bot: &mut Bot, dive: &Dive) -> [Event; 4] {
    let way = bot.play(dive).unwrap_or_default().direction().normalize_or_zero();
    [(Key::Left, -way.x), (Key::Right, way.x), (Key::Up, -way.y), (Key::Down, way.y)]
        .map(|(key, part)| if part > 0.38 { Event::KeyDown(key) } else { Event::KeyUp(key) })
}

fn step(game: &mut Game, input: &InputSnapshot) {
    let paused = |game: &Game| game.dive().map(|_| game.report()).filter(|it| it.state == "pause");
    let before = paused(game);
    game.step(input);
    if let Some((before, after)) = before.zip(paused(game)) {
        assert_eq!(before.hash, after.hash, "the dive moved during a pause");
    }
    assert_eq!(game.screen().error(), None);
    assert_eq!(game.dive().map_or(Ok(()), Dive::audit), Ok(()));
    for request in game.take_requests() {
        match request {
            Request::Save { path, bytes } => SavedData::default().load(&path, &bytes).unwrap(),
            Request::Sound(cue) => assert!(sound(cue.name).is_some()),
            _ => {}
        }
    }
}

fn draw(game: &Game) {
    let mut list = DrawList::new();
    game.draw(&mut list, 0.5);
    RASTERIZER.with_borrow_mut(|it| it.render(&list, &mut [0; 64 * 36], 64, 36));
}
