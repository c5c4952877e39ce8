//! How much longer each job takes at ten times the size.

use std::hint::black_box;

use crate::cave::Cave;
use crate::collide::{Crowd, Ours};
use crate::measure::race;
use crate::{layout, order, tweens};

/// Prints each job's growth to stderr.
pub fn run() {
    for (name, crowd) in [
        ("collide-even", Crowd::even as fn(usize) -> Crowd),
        ("collide-mixed", Crowd::mixed),
        ("collide-clustered", Crowd::clustered),
    ] {
        growth(name, 10_000, |count| {
            let mut ours = Ours::new(&crowd(count));
            move || _ = black_box(ours.frame())
        });
    }
    for count in [10_000, 100_000] {
        growth("order-random", count, |count| {
            let mut frame = order::ours(order::random(count).leak());
            move || _ = black_box(frame())
        });
        growth("tweens", count, |count| {
            let mut batches = tweens::batches(count);
            move || tweens::tick(&mut batches)
        });
    }
    for (name, job) in
        [("layout parsing", layout::parse as fn(&str)), ("layout opening", layout::open)]
    {
        growth(name, 1000, |dialogs| {
            let source = layout::source(dialogs);
            move || job(&source)
        });
    }
    growth("level loading", 1000, |rooms| {
        let cave = Cave::new(100, rooms / 100);
        move || _ = cave.load()
    });
}

fn growth<F: FnMut()>(name: &str, count: usize, job: impl Fn(usize) -> F) {
    let [small, large] = race([&mut job(count), &mut job(10 * count)]);
    let times = large.div_duration_f64(small);
    eprintln!("    growth of {name} from {count}: {small:.1?} to {large:.1?}, {times:.1} times");
}
