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
    growth("order-random", 100_000, |count| {
        let mut frame = order::ours(order::random(count).leak());
        move || _ = black_box(frame())
    });
    growth("tweens", 100_000, |count| {
        let mut batches = tweens::batches(count);
        move || tweens::tick(&mut batches)
    });
    for (name, job) in
        [("layout parsing", layout::parse as fn(&str)), ("layout opening", layout::open)]
    {
        growth(name, 1000, |dialogs| {
            let source = layout::source(dialogs);
            move || job(&source)
        });
    }
    growth("level loading", 900, |rooms| {
        let cave = Cave::new(30, rooms / 30);
        move || _ = cave.load()
    });
}

/// Measures two steps, up to `count` and on from it, since one may cross the size of a cache.
fn growth<F: FnMut()>(name: &str, count: usize, job: impl Fn(usize) -> F) {
    let [small, middle, large] =
        race([&mut job(count / 10), &mut job(count), &mut job(10 * count)]);
    let (up, on) = (middle.div_duration_f64(small), large.div_duration_f64(middle));
    eprintln!(
        "    growth of {name} around {count}: {small:.1?}, {middle:.1?}, {large:.1?}; {up:.1} and {on:.1} times"
    );
}
