//! A map, a world or an exported sheet is refused with a cause, or it can be read and drawn. Looking
//! objects up by their places finds the same ones as looking at them all.

#![no_main]

use anglerfish_core::assets::map::{Map, World};
use anglerfish_core::assets::{Bundle, FileError, Sheet};
use anglerfish_core::draw::{Camera, DrawList};
use anglerfish_core::math::vec2;
use anglerfish_core::raster::Rasterizer;
use anglerfish_core::time::Millis;
use anglerfish_fuzz::{ASSETS, check_sheet, files, mutate};
use libfuzzer_sys::{fuzz_mutator, fuzz_target};

const PICTURE: &[u8] = include_bytes!("../../core/assets/levels/coral.png");

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    mutate(data, size, max_size, seed, &["$X", "$J", "$W", "$E"].map(|line| (&*ASSETS, line)))
});

fuzz_target!(|input: &[u8]| {
    let [xml, json, world, sheet] = files(input);
    // Each line of the JSON files is a member, with its comma.
    let object = |members: &[u8], last: &str| [b"{", members, last.as_bytes(), b"}"].concat();
    let files = Bundle::new()
        .with("a1_2.tmx", xml)
        .with(
            "a3_4.tmj",
            object(json, r#""width": 3, "height": 2, "tilewidth": 8, "tileheight": 6"#),
        )
        .with("a.world", object(world, r#""type": "world""#))
        .with("t.json", object(sheet, r#""meta": null"#))
        .with("t.png", PICTURE);
    for path in ["a1_2.tmx", "a3_4.tmj"] {
        if_loaded(Map::load(&files, path), check_map);
    }
    if_loaded(World::load(&files, "a.world"), |world| {
        assert_eq!(
            World::load(&world.files, "a.world").map(|again| again.maps.len()),
            Ok(world.maps.len())
        );
        world.draw_all(
            Camera { center: world.bounds.center(), zoom: 30.0 },
            Millis(70),
            &mut DrawList::new(),
        );
    });
    if_loaded(Sheet::load(&files, "t.json"), check_sheet);
});

fn if_loaded<T>(loaded: Result<T, FileError>, check: impl Fn(&T)) {
    match loaded {
        Ok(asset) => check(&asset),
        Err(error) => assert!(!error.path.is_empty() && !error.cause.is_empty()),
    }
}

fn check_map(map: &Map) {
    let camera = Camera { center: vec2(20.0, 10.0), zoom: 8.0 };
    for layer in &map.layers {
        let (mut found, mut all) = (Vec::new(), Vec::new());
        map.sprites_at(layer, camera, Millis(0), |_| true, |sprite| found.push(sprite.center));
        map.sprites(layer, camera, |_| true, |sprite| all.push(sprite.center));
        assert_eq!(found, all);
        map.tile_shapes(layer).for_each(|shape| _ = shape.collider());
    }
    map.cell_center(map.cell_at(map.bounds.max()));
    let mut list = DrawList::new();
    map.draw_all(camera, Millis(u64::MAX), &mut list);
    Rasterizer::new().with_alpha().render(&list, &mut [0; 32 * 18], 32, 18);
}
