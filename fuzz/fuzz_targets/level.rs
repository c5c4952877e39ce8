//! A level is refused with a file's name and a cause, or it can be played, drawn and replayed.

#![no_main]

use anglerfish_core::assets::Bundle;
use anglerfish_core::draw::{Draw, DrawList};
use anglerfish_core::game::{Controls, Dive, Level};
use anglerfish_core::math::vec2;
use anglerfish_core::sim::Simulation;
use libfuzzer_sys::fuzz_target;

const PICTURE: &[u8] = include_bytes!("../../core/assets/levels/coral.png");

fuzz_target!(|bytes: &[u8]| {
    // Form feeds part the map from the tileset and the template that it may name.
    let texts = ["a.tmx", "t.tsx", "o.tx"].into_iter().zip(bytes.split(|&byte| byte == b'\x0c'));
    let files = texts.fold(Bundle::new(), |files, (path, text)| files.with(path, text));
    let level = match Level::load(&files.with("t.png", PICTURE), "a.tmx") {
        Ok(level) => level,
        Err(error) => return assert!(!error.cause.is_empty()),
    };
    assert_eq!(level.check().objects.get("player"), Some(&1));

    let Ok(mut session) = Dive::session(&level, 1) else { return };
    for _ in 0..10 {
        session.step(&Controls::swim(vec2(1.0, 0.5)));
    }
    let player = session.sim().player();
    assert!(player.x.is_finite() && player.y.is_finite(), "{player:?}");
    session.sim().draw(&mut DrawList::new(), 0.5);

    // The replay loads the level again, from the files that it carries.
    assert_eq!(session.replay().verify(), Ok(session.sim().state_hash()));
});
