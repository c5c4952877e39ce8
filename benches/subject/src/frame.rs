//! Finds and draws the busiest frame of the real game.

use std::time::Duration;

use anglerfish_core::draw::{Draw, DrawList};
use anglerfish_core::game::{Game, Level};
use anglerfish_core::raster::{InstructionSet, Rasterizer};
use cpu_time::ThreadTime;

use crate::pilot::Pilot;

/// Each workload's name, and the width and height of its frame.
pub const SIZES: [(&str, [usize; 2]); 3] =
    [("frame-720", [1280, 720]), ("frame-1080", [1920, 1080]), ("frame-4k", [3840, 2160])];

/// The bot plays each level for at most this many ticks.
pub const LONGEST: usize = 5 * 60 * 60;

/// The search looks at one tick in this many.
const SAMPLE_EVERY: usize = 60;

/// The view paints the rock around the screen over this many frames, at most, after a jump.
const SETTLING_FRAMES: usize = 200;

/// All that a host keeps for drawing.
pub struct Target {
    /// The last frame's commands.
    pub list: DrawList,
    /// Its pixels.
    pub pixels: Vec<u32>,
    rasterizer: Rasterizer,
    size: [usize; 2],
}

impl Target {
    /// For frames of this width and height.
    pub fn new(size: [usize; 2], instructions: InstructionSet) -> Self {
        let rasterizer = Rasterizer::new().with_instructions(instructions);
        Self { list: DrawList::new(), rasterizer, pixels: vec![0; size[0] * size[1]], size }
    }

    /// Makes a frame's list.
    pub fn describe(&mut self, game: &Game) {
        self.list.clear();
        game.draw(&mut self.list, 0.5);
    }

    /// One whole frame: from the game's state to pixels.
    pub fn show(&mut self, game: &Game) {
        self.describe(game);
        self.rasterizer.render(&self.list, &mut self.pixels, self.size[0], self.size[1]);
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

/// The moment of the campaign that takes `target` longest to draw, and its level. It is left drawn.
pub fn busiest(target: &mut Target) -> (&'static str, Game) {
    let finalists: Vec<_> = Level::names().flat_map(|name| busiest_of(target, name)).collect();
    // They take turns, so that a slow spell of the machine cannot choose the winner.
    let mut times = vec![[Duration::ZERO; 5]; finalists.len()];
    for turn in 0..5 {
        for ((_, game), times) in finalists.iter().zip(&mut times) {
            target.settle(game);
            times[turn] = target.time_over(game, Duration::ZERO).unwrap_or_default();
        }
    }
    let slowest = finalists.into_iter().zip(times).max_by_key(|&(_, times)| second_least(times));
    let ((name, game), _) = slowest.expect("the bot plays for a while");
    target.settle(&game);
    target.show(&game);
    (name, game)
}

/// The moments of a level that take longest to draw while the bot plays it, with the lantern dark
/// and lit.
fn busiest_of(target: &mut Target, name: &'static str) -> Vec<(&'static str, Game)> {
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

/// Not the very least, since a virtual machine's thread clock sometimes stands still.
pub fn second_least<const N: usize>(mut times: [Duration; N]) -> Duration {
    times.sort();
    times[1]
}
