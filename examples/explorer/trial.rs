//! One thing to find, and the time that each method takes to find it.

use std::fmt;
use std::time::{Duration, Instant};

use anglerfish::input::Script;
use anglerfish::testkit::proptest::strategy::{Strategy, ValueTree};
use anglerfish::testkit::proptest::test_runner::TestRunner;
use anglerfish::testkit::{Exploration, Explore, Explorer, Player};

/// Random input starts again after five minutes of play, which is longer than any level takes.
const EPISODE: u64 = 18_000;

/// Sees each state of a random run, and says whether that has found the thing.
pub(crate) type Watcher<S> = Box<dyn FnMut(&S) -> bool>;

pub(crate) struct Trial<S> {
    pub start: Box<dyn Fn() -> S>,
    /// Whether a report names the thing.
    pub is_reported: fn(&Exploration) -> bool,
    /// The same keys as the explorer has.
    pub player: Player,
    /// Random input makes no report, so for a dead end it need only get there.
    pub watcher: fn() -> Watcher<S>,
}

impl<S: Explore> Trial<S> {
    pub(crate) fn explore(&self, ticks: u64) -> Exploration {
        Explorer::new(&self.start).ticks(ticks).run()
    }
}

/// A [`Trial`] of any game. Each method has the game's default budget.
pub(crate) trait Race {
    /// The time of the first search that reports it, with budgets that grow by half from 2,000 ticks.
    /// That includes shortening what was found.
    fn explorer(&self) -> Time;
    fn random(&self) -> Time;
}

impl<S: Explore> Race for Trial<S> {
    fn explorer(&self) -> Time {
        let mut ticks = 2000;
        loop {
            let started = Instant::now();
            let is_found = (self.is_reported)(&self.explore(ticks));
            if is_found || ticks >= S::TICKS {
                return Time { is_found, ticks, taken: started.elapsed() };
            }
            ticks = (ticks + ticks / 2).min(S::TICKS);
        }
    }

    fn random(&self) -> Time {
        let (started, mut runner) = (Instant::now(), TestRunner::deterministic());
        let (mut watch, mut ticks, mut is_found) = ((self.watcher)(), 0, false);
        while !is_found && ticks < S::TICKS {
            let scripts = self.player.scripts(EPISODE.min(S::TICKS - ticks));
            let script = scripts.new_tree(&mut runner).map_or(Script::default(), |it| it.current());
            let mut sim = (self.start)();
            is_found = script.snapshots().any(|keys| {
                ticks += 1;
                let input = sim.input(&keys);
                sim.step(&input);
                watch(&sim)
            });
        }
        Time { is_found, ticks, taken: started.elapsed() }
    }
}

pub(crate) struct Time {
    pub is_found: bool,
    ticks: u64,
    taken: Duration,
}

impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verb = if self.is_found { "within" } else { "not in" };
        write!(f, "{verb} {} ticks, {:.2} s", self.ticks, self.taken.as_secs_f32())
    }
}
