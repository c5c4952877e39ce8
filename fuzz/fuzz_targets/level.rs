//! A level is refused with a file's name and a cause, or it can be played, drawn and replayed.

#![no_main]

use anglerfish_core::assets::Bundle;
use anglerfish_core::draw::{Draw, DrawList};
use anglerfish_core::game::{Controls, Dive, Level};
use anglerfish_core::math::Vec2;
use anglerfish_core::raster::Rasterizer;
use anglerfish_core::sim::Simulation;
use anglerfish_fuzz::{MAPS, files, mutate};
use libfuzzer_sys::{fuzz_mutator, fuzz_target};

const PICTURE: &[u8] = include_bytes!("../../core/assets/levels/coral.png");

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    mutate(data, size, max_size, seed, &[(&MAPS, "$M"), (&MAPS, "$S"), (&MAPS, "$X")])
});

fuzz_target!(|input: &[u8]| {
    let [map, tileset, template] = files(input);
    let files = Bundle::new().with("a.tmx", map).with("t.tsx", tileset).with("o.tx", template);
    let level = match Level::load(&files.with("t.png", PICTURE), "a.tmx") {
        Ok(level) => level,
        Err(error) => return assert!(!error.cause.is_empty()),
    };
    assert_eq!(level.check().objects.get("player"), Some(&1));

    let Ok(mut session) = Dive::session(&level, 1) else { return };
    // The fish turns a circle, and uses each button.
    for tick in 0..90_u8 {
        let mut controls = Controls::swim(Vec2::from_angle(f32::from(tick) / 14.0));
        (controls.lunge, controls.light, controls.reverse) = (tick == 9, tick == 40, tick == 70);
        session.step(&controls);
        assert_eq!(session.sim().audit(), Ok(()));
    }
    assert!(session.rewind());
    let player = session.sim().player();
    assert!(player.x.is_finite() && player.y.is_finite(), "{player:?}");
    // Painting the coral costs more than all the rest, so only some levels are drawn.
    if input.len().is_multiple_of(8) {
        let mut list = DrawList::new();
        session.sim().draw(&mut list, 0.5);
        Rasterizer::new().render(&list, &mut [0; 64 * 36], 64, 36);
    }

    // The replay loads the level again, from the files that it carries.
    assert_eq!(session.replay().verify(), Ok(session.sim().state_hash()));
});
