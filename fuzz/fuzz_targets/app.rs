//! The whole game under any input: no screen fails, a dive keeps its invariants, a pause holds it,
//! what is saved loads again, the recording verifies, and a snapshot leads to the same end.

#![no_main]

use anglerfish_core::assets::Bundle;
use anglerfish_core::draw::{Draw, DrawList};
use anglerfish_core::game::{Dive, Game, Level, SavedData, sound};
use anglerfish_core::input::{InputCollector, InputSnapshot};
use anglerfish_core::raster::Rasterizer;
use anglerfish_core::replay::Replay;
use anglerfish_core::sim::{App, Request, Simulation};
use anglerfish_fuzz::{Gesture, snapshots};
use libfuzzer_sys::fuzz_target;

/// A level so small that random play eats, dies and wins in it.
const POND: &str = include_str!("pond.tmx");

thread_local! {
    /// A new player's start screen, one with every level open, and a dive in each level.
    static STARTS: Vec<Game> = {
        let won: String = Level::names().map(|name| format!("[levels.{name}]\n")).collect();
        let mut veteran = SavedData::default();
        veteran.load("progress.toml", format!("version = 1\n{won}").as_bytes()).unwrap();
        let menus = [SavedData::default(), veteran].map(|saved| Game::new(1, saved).unwrap());
        let pond = Level::load(&Bundle::new().with("pond.tmx", POND), "pond.tmx");
        let levels = Level::names().map(Level::built_in).chain([pond]);
        let dives: Vec<_> = levels.map(|level| menus[0].clone().dive_into(&level.unwrap()).unwrap()).collect();
        menus.into_iter().chain(dives).collect()
    };
}

fuzz_target!(|input: (u8, Vec<Gesture>)| {
    let (start, gestures) = input;
    let mut game = STARTS.with(|starts| starts[usize::from(start) % starts.len()].clone());
    let (mut collector, mut snapshot, mut since) =
        (InputCollector::new(), game.clone(), Vec::new());
    for (index, gesture) in gestures.iter().enumerate() {
        if index == gestures.len() / 2 {
            (snapshot, since) = (game.snapshot().unwrap(), Vec::new());
            // Only this copy is drawn here, so the last check also shows that drawing changes nothing.
            draw(&game);
        }
        for input in snapshots(gesture, game.screen(), &mut collector) {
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

fn step(game: &mut Game, input: &InputSnapshot) {
    let paused = |game: &Game| Some(game.report()).filter(|report| report.state == "pause");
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
    Rasterizer::new().render(&list, &mut [0; 64 * 36], 64, 36);
}
