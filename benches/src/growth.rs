//! How much longer each job takes at ten times the size.

use std::hint::black_box;

use crate::cave::Cave;
use crate::collide::{Crowd, Ours};
use crate::measure::race;
use crate::{editing, layout, order, screens, tweens};

/// About how many bytes a frame goes over for each body, object or tween. A body has 144 in its slot,
/// 32 in its compact copy and the rest in its rows and contacts.
const BODY_BYTES: usize = 250;
const OBJECT_BYTES: usize = 44;
const TWEEN_BYTES: usize = 32;

/// Prints each job's growth to stderr.
pub fn run() {
    for (name, crowd) in [
        ("collide-even", Crowd::even as fn(usize) -> Crowd),
        ("collide-mixed", Crowd::mixed),
        ("collide-clustered", Crowd::clustered),
        ("collide-turned", Crowd::turned),
        ("collide-still", |count| Crowd::among_still(count / 100)),
    ] {
        growth(name, 10_000, |count| {
            let mut ours = Ours::new(&crowd(count));
            move || _ = black_box(ours.frame())
        });
    }
    plain_pass(10_000, BODY_BYTES);
    for (name, objects) in
        [("order-random", order::random as fn(usize) -> _), ("order-shuffled", order::shuffled)]
    {
        growth(name, 100_000, |count| {
            let mut frame = order::ours(objects(count).leak());
            move || _ = black_box(frame())
        });
    }
    plain_pass(100_000, OBJECT_BYTES);
    growth("tweens", 100_000, |count| {
        let mut batches = tweens::batches(count);
        move || tweens::tick(&mut batches)
    });
    plain_pass(100_000, TWEEN_BYTES);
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

/// The same for screens and the editor.
pub fn interface() {
    growth("animation handlers", 2000, screens::animation_handlers);
    growth("list of items", 10_000, |count| screens::long_list(count, true));
    growth("counted list", 10_000, |count| screens::long_list(count, false));
    growth("boxes", 1000, screens::boxes);
    growth("animator signals", 2000, screens::animator_signals);
    for (name, action, bytes) in [
        ("typing", "text ten bytes.", 10),
        ("pasting", "paste ten bytes.", 10),
        ("typing with corrections", "text ten bytes.|tap backspace", 9),
    ] {
        growth(name, 5000, |count| screens::typing(action, bytes, count));
    }
    for (edit, keys) in editing::EDITS {
        for (controls, source) in editing::SOURCES {
            let name = format!("the editor's {edit}, {controls} controls,");
            growth(&name, 500, |count| editing::edit(&source(count), keys));
        }
    }
}

/// The growth that the caches alone cause: one pass in order, which reads and writes every word.
fn plain_pass(count: usize, bytes_each: usize) {
    growth(&format!("a plain pass over {bytes_each} bytes each"), count, |count| {
        let mut words = vec![0_u64; count * bytes_each / size_of::<u64>()];
        move || black_box(&mut words).iter_mut().for_each(|word| *word += 1)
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
