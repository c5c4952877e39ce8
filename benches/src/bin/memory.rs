//! Measures memory. It is a program of its own because counting slows the allocator down, and
//! because the peers would add to its resident size.

use std::hint::black_box;

use anglerfish_benches::cave::Cave;
use anglerfish_benches::collide::{Crowd, Ours};
use anglerfish_benches::{hour, order, tweens};
use anglerfish_subject::scene::{self, Scene};

/// Frames in which buffers may grow, and then frames in which they are counted.
const FRAMES: u32 = 128;

fn main() {
    hour::run();

    let mut crowd = Ours::new(&Crowd::mixed(10_000));
    steady("collision", || _ = black_box(crowd.frame()));

    let objects = order::random(100_000);
    let mut frame = order::ours(&objects);
    steady("ordering", || _ = black_box(frame()));

    let mut batches = tweens::batches(100_000);
    steady("tweens", || tweens::tick(&mut batches));

    let scene = Scene::particles();
    let mut screen = scene::Ours::new(&scene);
    steady("raster", || _ = black_box(screen.frame()));

    let [small, middle, large] = [3, 30, 300].map(|rows| {
        let cave = Cave::new(30, rows);
        allocation_counter::measure(|| _ = cave.load()).bytes_max as f64 / 1e6
    });
    let (up, on) = (middle / small, large / middle);
    println!(
        "    growth of level memory around 900: {small:.2}, {middle:.1}, {large:.1} MB; {up:.1} and {on:.1} times"
    );
}

fn steady(name: &str, mut frame: impl FnMut()) {
    let mut run = || (0..FRAMES).for_each(|_| frame());
    run();
    let count = allocation_counter::measure(run).count_total;
    println!("    {name}: {count} allocations in {FRAMES} steady frames");
}
