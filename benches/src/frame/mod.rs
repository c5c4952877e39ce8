//! The busiest frame of the real game, against a copy of one frame's memory.

mod bands;

use std::hint::black_box;
use std::time::Duration;

use anglerfish_core::draw::{Draw, DrawList};
use anglerfish_core::game::{Game, Level};
use anglerfish_core::raster::{InstructionSet, Rasterizer};
use cpu_time::ThreadTime;

use crate::measure::{note, race, report};
use crate::pilot::Pilot;

const WIDTH: usize = 1280;
const HEIGHT: usize = 720;

/// The search looks at one tick in this many, for at most five minutes of each level.
const SAMPLE_EVERY: usize = 60;
const LONGEST: usize = 5 * 60 * 60;

/// The view paints the rock around the screen over this many frames, at most, after a jump.
const SETTLING_FRAMES: usize = 100;

/// Runs `frame`, then measures the gain from a second thread.
pub fn run() {
    let mut screen = Screen::new(InstructionSet::default());
    let game = busiest(&mut screen);
    screen.settle(&game);
    let mut scalar = Screen::new(InstructionSet::SCALAR);
    scalar.show(&game);

    let mut copy = vec![0; WIDTH * HEIGHT];
    let [ours, memcpy] = race([&mut || screen.show(&game), &mut || {
        black_box(&mut copy).copy_from_slice(black_box(&scalar.pixels));
    }]);
    assert!(screen.pixels == copy, "frame: differs from the scalar path's");
    report("frame", "memcpy", ours, memcpy);

    let [one, two] = bands::race([1, 2], &screen.list, &screen.pixels);
    note("frame on two threads, by the wall clock", "one thread", two, one);
}

/// All that a host keeps for drawing.
struct Screen {
    list: DrawList,
    rasterizer: Rasterizer,
    pixels: Vec<u32>,
}

impl Screen {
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

/// The moment of play that takes longest to draw, while the bot plays every level.
fn busiest(screen: &mut Screen) -> Game {
    let (mut worst, mut longest) = (None, Duration::ZERO);
    for name in Level::names() {
        let mut pilot = Pilot::new(name);
        for _ in 0..LONGEST / SAMPLE_EVERY {
            let Some(game) = pilot.fly(SAMPLE_EVERY) else { break };
            if screen.time_over(game, longest).is_some() {
                screen.settle(game);
                if let Some(time) = screen.time_over(game, longest) {
                    (worst, longest) = (Some((name, game.clone(), screen.list.len())), time);
                }
            }
        }
    }
    let (name, game, commands) = worst.expect("the bot plays for a while");
    eprintln!("    frame: {name}, tick {}, {commands} commands", game.report().tick);
    game
}
