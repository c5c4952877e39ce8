//! The busiest frame of the real game, against a copy of one frame's memory.

mod bands;

use std::hint::black_box;
use std::time::Duration;

use anglerfish_core::draw::{Draw, DrawList};
use anglerfish_core::game::{Game, Level};
use anglerfish_core::raster::{InstructionSet, Rasterizer};
use cpu_time::ThreadTime;

use crate::measure::{race, report};
use crate::pilot::Pilot;

const WIDTH: usize = 1280;
const HEIGHT: usize = 720;

/// The search looks at one tick in this many, for at most five minutes of each level.
const SAMPLE_EVERY: usize = 60;
const LONGEST: usize = 5 * 60 * 60;

/// The view paints the rock around the screen over this many frames, at most, after a jump.
const SETTLING_FRAMES: usize = 200;

/// Runs `frame`, then measures the painting of rock and the gain from a second thread.
pub fn run() {
    let mut target = Target::new(InstructionSet::default());
    let finalists: Vec<_> = Level::names().flat_map(|name| busiest(&mut target, name)).collect();
    // They take turns, as in a race, so that a slow spell of the machine cannot choose the winner.
    let mut times = vec![[Duration::ZERO; 5]; finalists.len()];
    for turn in 0..5 {
        for ((_, game), times) in finalists.iter().zip(&mut times) {
            target.settle(game);
            times[turn] = target.time_over(game, Duration::ZERO).unwrap_or_default();
        }
    }
    let slowest = finalists.iter().zip(times).max_by_key(|&(_, times)| second_least(times));
    let ((name, game), _) = slowest.expect("the bot plays for a while");
    target.settle(game);
    eprintln!("    frame: {name}, tick {}, {} commands", game.report().tick, target.list.len());

    let mut scalar = Target::new(InstructionSet::SCALAR);
    scalar.show(game);
    let mut copy = vec![0; WIDTH * HEIGHT];
    let [ours, memcpy] = race([&mut || target.show(game), &mut || {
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
}

/// All that a host keeps for drawing.
struct Target {
    list: DrawList,
    rasterizer: Rasterizer,
    pixels: Vec<u32>,
}

impl Target {
    fn new(instructions: InstructionSet) -> Self {
        let rasterizer = Rasterizer::new().with_instructions(instructions);
        Self { list: DrawList::new(), rasterizer, pixels: vec![0; WIDTH * HEIGHT] }
    }

    fn describe(&mut self, game: &Game) {
        self.list.clear();
        game.draw(&mut self.list, 0.5);
    }

    /// One whole frame: from the game's state to pixels.
    fn show(&mut self, game: &Game) {
        self.describe(game);
        self.rasterizer.render(&self.list, &mut self.pixels, WIDTH, HEIGHT);
    }

    fn settle(&mut self, game: &Game) {
        (0..SETTLING_FRAMES).for_each(|_| self.describe(game));
    }

    /// The least time that a frame takes in several tries, unless one takes under `floor`.
    fn time_over(&mut self, game: &Game, floor: Duration) -> Option<Duration> {
        (0..8).try_fold(Duration::MAX, |least, _| {
            let start = ThreadTime::now();
            self.show(game);
            Some(start.elapsed().min(least)).filter(|&time| time > floor)
        })
    }
}

/// The moments of a level that take longest to draw while the bot plays it, with the lantern dark
/// and lit.
fn busiest(target: &mut Target, name: &'static str) -> Vec<(&'static str, Game)> {
    let mut records = [(None, Duration::ZERO), (None, Duration::ZERO)];
    let mut pilot = Pilot::new(name);
    for _ in 0..LONGEST / SAMPLE_EVERY {
        let Some(game) = pilot.fly(SAMPLE_EVERY) else { break };
        let is_lit = game.dive().is_some_and(|dive| dive.player().light);
        let (worst, longest) = &mut records[usize::from(is_lit)];
        if target.time_over(game, *longest).is_some() {
            target.settle(game);
            if let Some(time) = target.time_over(game, *longest) {
                (*worst, *longest) = (Some((name, game.clone())), time);
            }
        }
    }
    records.into_iter().filter_map(|(worst, _)| worst).collect()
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

/// Not the very least, for the reason that [`race`] gives.
fn second_least<const N: usize>(mut times: [Duration; N]) -> Duration {
    times.sort();
    times[1]
}
