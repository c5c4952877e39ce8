//! The memory of a process that plays for an hour.

use anglerfish_core::draw::{Draw, DrawList};
use anglerfish_core::game::Level;
use anglerfish_core::raster::Rasterizer;
use anglerfish_core::time::TICK_RATE;
use anglerfish_subject::pilot::Pilot;

const WIDTH: usize = 1920;
const HEIGHT: usize = 1080;
const FRAMES_A_SECOND: usize = 2;

/// Plays the campaign round and round in one game, and prints the resident memory as it goes.
pub fn run() {
    let names: Vec<_> = Level::names().collect();
    let (mut pilot, mut dives) = (Pilot::new(names[0]), 1);
    let (mut list, mut rasterizer) = (DrawList::new(), Rasterizer::new());
    let mut pixels = vec![0; WIDTH * HEIGHT];
    for minutes in (10..=60).step_by(10) {
        let mut most = 0;
        for _ in 0..10 * 60 * FRAMES_A_SECOND {
            if let Some(game) = pilot.fly(TICK_RATE as usize / FRAMES_A_SECOND) {
                list.clear();
                game.draw(&mut list, 0.5);
                rasterizer.render(&list, &mut pixels, WIDTH, HEIGHT);
            } else {
                pilot = pilot.dive_into(names[dives % names.len()]);
                dives += 1;
            }
            most = resident_kib().max(most);
        }
        let megabytes = f64::from(most) * 1024.0 / 1e6;
        println!(
            "    play, ten minutes up to {minutes}: at most {megabytes:.1} MB resident, {dives} dives"
        );
    }
}

fn resident_kib() -> u32 {
    let status = std::fs::read_to_string("/proc/self/status").expect("Linux reports on a process");
    let mut words = status.split_whitespace().skip_while(|&word| word != "VmRSS:");
    words.nth(1).and_then(|number| number.parse().ok()).expect("it gives the resident size")
}
