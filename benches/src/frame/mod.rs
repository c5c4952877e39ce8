//! Frames of the real game: the busiest, and the first.

mod bands;

use std::collections::HashSet;
use std::hint::black_box;
use std::time::Duration;

use anglerfish_core::raster::InstructionSet;
use anglerfish_subject::frame::{LONGEST, SIZES, Target, busiest, second_least};
use anglerfish_subject::pilot::Pilot;
use cpu_time::ThreadTime;

use crate::measure::{race, race_timed, report};
use crate::release::{self, Subject};

const WIDTH: usize = SIZES[0].1[0];
const HEIGHT: usize = SIZES[0].1[1];

/// A frame of the game has more colours than this, and one that failed to draw has fewer.
const FEWEST_COLORS: usize = 1000;

/// Runs `frame` and its three sizes, and measures the painting of rock and the gain from a second thread.
pub fn run() {
    let mut target = Target::new([WIDTH, HEIGHT], InstructionSet::default());
    let (name, game) = busiest(&mut target);
    eprintln!("    frame: {name}, tick {}, {} commands", game.report().tick, target.list.len());

    let mut scalar = Target::new([WIDTH, HEIGHT], InstructionSet::SCALAR);
    scalar.show(&game);
    let mut copy = vec![0; WIDTH * HEIGHT];
    let [ours, memcpy] = race([&mut || target.show(&game), &mut || {
        black_box(&mut copy).copy_from_slice(black_box(&scalar.pixels));
    }]);
    assert!(target.pixels == copy, "frame: differs from the scalar path's");
    report("frame", "memcpy", ours, memcpy);

    let [one, two] = bands::race([1, 2], &target.list, &target.pixels);
    report("frame-two-threads", "one thread (ours)", two, one);

    let times = describing(&mut target, name);
    let [median, rare, worst] = [500, 999, 1000].map(|rank| times[(times.len() - 1) * rank / 1000]);
    eprintln!(
        "    frame: making the lists of {name}, new rock included: median {median:.1?}, \
         99.9th percentile {rare:.1?}, worst {worst:.1?}"
    );

    // The games differ, so each subject checks its frame against its own scalar path.
    for (workload, size) in SIZES {
        release::compare(workload, |ours, theirs| {
            [ours, theirs].into_iter().for_each(|frame| assert_drawn(frame, size));
        });
    }
}

/// Runs `first-frame`: from starting a process until it has the title's pixels.
pub fn first() {
    let [mut today, mut release] = release::programs().map(|program| {
        move || {
            let mut subject = Subject::start(program.clone(), "first-frame");
            subject.finish();
            assert_drawn(&subject.result(), [WIDTH, HEIGHT]);
            subject.start_up
        }
    });
    let [ours, theirs] = race_timed([&mut today, &mut release]);
    report("first-frame", "release", ours, theirs);
}

fn assert_drawn(result: &[u8], [width, height]: [usize; 2]) {
    let pixels = release::pixels(result);
    assert_eq!(pixels.len(), width * height);
    assert!(HashSet::<u32>::from_iter(pixels).len() > FEWEST_COLORS, "the frame is nearly blank");
}

/// The time to make each frame's list as the bot plays a level, sorted. A still frame paints no rock,
/// so this is what moving adds. The first frame, which paints a whole screen of it, is left out.
fn describing(target: &mut Target, name: &str) -> Vec<Duration> {
    let [first, second, third] = [(); 3].map(|()| {
        let mut pilot = Pilot::new(name);
        let frame = |_| {
            let (game, start) = (pilot.fly(1)?, ThreadTime::now());
            target.describe(game);
            Some(start.elapsed())
        };
        (0..LONGEST).map_while(frame).collect::<Vec<_>>()
    });
    let mut times: Vec<_> =
        (1..first.len()).map(|at| second_least([first[at], second[at], third[at]])).collect();
    times.sort();
    times
}
