use anglerfish_core::draw::{Draw, DrawList};
use anglerfish_core::game::{Controls, Dive, Level};
use anglerfish_core::math::Vec2;
use anglerfish_core::raster::Rasterizer;
use anglerfish_core::sim::Simulation;

use crate::cave::{self, hold, press, wait};

const WIDTH: usize = 320;

fn picture(dive: &Dive) -> Vec<u32> {
    let (mut list, mut pixels) = (DrawList::new(), vec![0; WIDTH * 180]);
    dive.draw(&mut list, 1.0);
    Rasterizer::new().render(&list, &mut pixels, WIDTH, 180);
    pixels
}

fn brightness(pixels: &[u32]) -> f32 {
    let sum: u32 = pixels
        .iter()
        .map(|pixel| pixel.to_le_bytes()[..3].iter().map(|&part| u32::from(part)).sum::<u32>())
        .sum();
    sum as f32 / pixels.len() as f32
}

#[test]
fn each_level_is_darker_than_the_last() {
    let unlit = Level::names().map(|name| {
        let mut dive = Dive::new(&Level::built_in(name).unwrap(), 1).unwrap();
        press(&mut dive, |controls| &mut controls.light);
        wait(&mut dive, 30);
        brightness(&picture(&dive))
    });
    let unlit: Vec<f32> = unlit.collect();
    assert!(unlit.is_sorted_by(|earlier, later| earlier > later), "{unlit:?}");
}

#[test]
fn a_wall_casts_a_shadow() {
    let lit_beyond = |wall: char| {
        let (water, fish) = (format!("..........{wall}......"), format!("........@.{wall}......"));
        let mut rows = [water.as_str(); 9];
        rows[4] = &fish;
        let mut dive = cave::dive(&rows, &[('!', " light_top=0")]);
        wait(&mut dive, 30);
        brightness(&picture(&dive)[90 * WIDTH..][200..220])
    };
    let (open, walled) = (lit_beyond('.'), lit_beyond('#'));
    assert!(open > 2.0 * walled, "open {open}, walled {walled}");
}

#[test]
fn a_picture_depends_only_on_the_state() {
    let start = || Dive::new(&Level::built_in("garden").unwrap(), 1).unwrap();
    let (mut watched, mut unseen) = (start(), start());
    for _ in 0..10 {
        picture(&watched);
        hold(&mut watched, Controls::swim(Vec2::ONE), 30);
        hold(&mut unseen, Controls::swim(Vec2::ONE), 30);
    }
    assert_eq!(watched.state_hash(), unseen.state_hash());
    assert!(picture(&watched) == picture(&unseen) && picture(&watched) != picture(&start()));
}
