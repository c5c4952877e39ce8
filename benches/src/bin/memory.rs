//! Counts allocations. It is a program of its own because counting slows the allocator down.

use std::hint::black_box;

use anglerfish_benches::collide::{Crowd, Ours};
use anglerfish_benches::{order, tweens};

/// Frames in which buffers may grow, and then frames in which they are counted.
const FRAMES: u32 = 128;

fn main() {
    let mut crowd = Ours::new(&Crowd::mixed(10_000));
    steady("collision", || _ = black_box(crowd.frame()));

    let objects = order::random(100_000);
    let mut frame = order::ours(&objects);
    steady("ordering", || _ = black_box(frame()));

    let mut batches = tweens::batches(100_000);
    steady("tweens", || tweens::tick(&mut batches));
}

fn steady(name: &str, mut frame: impl FnMut()) {
    let mut run = || (0..FRAMES).for_each(|_| frame());
    run();
    let count = allocation_counter::measure(run).count_total;
    println!("    {name}: {count} allocations in {FRAMES} steady frames");
}
