//! A search that finds its way through any game, after Go-Explore (Ecoffet et al., 2019) and IJON
//! (Aschermann et al., 2020).
//!
//! The `archive` keeps the best state of each cell. In each round of the `search`, `selection` picks
//! some cells, and a `rollout` of random moves goes on from each. A round's rollouts read only what
//! was known before it, and are merged in order, so threads cannot change the result. `summing_up`
//! then shortens what was found, and writes the report.

mod archive;
mod coverage;
mod dead_ends;
mod driver;
mod exploration;
mod explore;
mod finding;
mod guide;
mod landmark;
mod menus;
mod moves;
mod picture;
mod rollout;
mod search;
mod selection;
mod shorten;
mod summing_up;
mod trail;
mod verdict;

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use driver::{Driver, PlayRound};
pub use exploration::Exploration;
pub use explore::{Explore, LevelSetup};
pub use finding::Finding;
pub use landmark::Landmark;
pub use menus::{MenuCell, Menus};
pub use moves::Moves;
use rollout::{Known, Rollout};
use search::Search;
use verdict::Verdict;

use crate::time::Tick;

/// Searches a game for a win, for faults, and for what cannot be reached, with no bot written for it.
///
/// ```
/// use anglerfish_core::input::{InputSnapshot, Key};
/// use anglerfish_core::sim::PlainState;
/// use anglerfish_core::testkit::{Explore, Explorer, Moves};
///
/// /// A lock that opens to Left, Right, Right, Left, and so on. A wrong key resets it.
/// #[derive(Clone, serde::Serialize)]
/// struct Lock(u32);
///
/// impl PlainState for Lock {
///     type Input = InputSnapshot;
///     fn update(&mut self, keys: &InputSnapshot) {
///         let wanted = [Key::Left, Key::Right][self.0.count_ones() as usize % 2];
///         for key in keys.presses() {
///             self.0 = if key == wanted.into() { self.0 + 1 } else { 0 };
///         }
///     }
/// }
///
/// impl Explore for Lock {
///     type Cell = u32;
///     fn moves(&self) -> Moves {
///         Moves::new().taps([Key::Left, Key::Right])
///     }
///     fn input(&self, keys: &InputSnapshot) -> InputSnapshot {
///         keys.clone()
///     }
///     fn cell(&self) -> u32 {
///         self.0
///     }
///     fn is_goal(&self) -> bool {
///         self.0 == 40
///     }
/// }
///
/// // Random keys would need some trillion tries.
/// let found = Explorer::new(|| Lock(0)).until_won().run();
/// let presses = found.win.unwrap().script.snapshots().map(|it| it.presses().count()).sum::<usize>();
/// assert_eq!(presses, 40);
/// ```
#[must_use = "an explorer does nothing until it is run"]
pub struct Explorer<'a, F> {
    start: F,
    settings: Settings,
    progress: Box<dyn FnMut(f32) -> ControlFlow<()> + 'a>,
}

impl<'a, S: Explore, F: Fn() -> S> Explorer<'a, F> {
    /// `start` makes the first state, the same each time.
    pub fn new(start: F) -> Self {
        let budget = Tick(S::TICKS);
        let settings = Settings { budget, seed: 0, snapshots: 4096, stops_at_win: false };
        Self { start, settings, progress: Box::new(|_| ControlFlow::Continue(())) }
    }

    /// How many ticks to search for, in place of [`Explore::TICKS`]. Shortening takes up to a third as
    /// many again for a win, an eighth for dead ends, and as many again, or a million, for faults.
    pub fn ticks(mut self, ticks: u64) -> Self {
        self.settings.budget = Tick(ticks);
        self
    }

    /// Picks another search. With the same seed and settings, the report is always the same.
    pub fn seed(mut self, seed: u64) -> Self {
        self.settings.seed = seed;
        self
    }

    /// Bounds the memory. It keeps this many snapshots, 4,096 by default, and up to 1,024 more within
    /// a round. It remembers 32 times as many cells.
    pub fn snapshots(mut self, most: usize) -> Self {
        self.settings.snapshots = most.max(1);
        self
    }

    /// Ends the search at the first win. What it has not reached by then means little.
    pub fn until_won(mut self) -> Self {
        self.settings.stops_at_win = true;
        self
    }

    /// Tells `progress` what fraction of the work is done, from 0 to 1. If that breaks, the report
    /// is of the search so far.
    pub fn progress(self, progress: impl FnMut(f32) -> ControlFlow<()> + 'a) -> Self {
        Self { progress: Box::new(progress), ..self }
    }

    /// Searches on this thread.
    pub fn run(mut self) -> Exploration {
        let (start, mut slot) = (&self.start, None);
        let mut play_round = |rollouts: &[Rollout], known: &Known<S>| {
            rollouts.iter().map(|rollout| rollout.play(known, &mut slot, start)).collect()
        };
        self.settings.explore(start, &mut play_round, &mut *self.progress)
    }

    /// Searches on the host's threads, with the same result as [`run`](Self::run).
    ///
    /// `threads` calls the function that it is given on any number of threads, and returns once all
    /// are done. `anglerfish::host::all_cores` is one such.
    pub fn run_on(mut self, threads: impl Fn(&(dyn Fn() + Sync))) -> Exploration
    where
        F: Sync,
        S: Send + Explore<Snapshot: Send + Sync, Cell: Send + Sync>,
    {
        let (start, spares) = (&self.start, Mutex::new(Vec::new()));
        let mut play_round = |rollouts: &[Rollout], known: &Known<S>| {
            let (next, done) = (AtomicUsize::new(0), Mutex::new(Vec::new()));
            let work = || {
                let mut slot = lock(&spares).pop();
                let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
                for index in indices.take_while(|&index| index < rollouts.len()) {
                    let outcome = rollouts[index].play(known, &mut slot, start);
                    lock(&done).push((index, outcome));
                }
                lock(&spares).extend(slot);
            };
            threads(&work);
            // Whatever the threads have left.
            work();
            let mut done = done.into_inner().unwrap_or_else(PoisonError::into_inner);
            done.sort_by_key(|(index, _)| *index);
            done.into_iter().map(|(_, outcome)| outcome).collect()
        };
        self.settings.explore(start, &mut play_round, &mut *self.progress)
    }
}

#[derive(Clone, Copy)]
struct Settings {
    budget: Tick,
    seed: u64,
    snapshots: usize,
    stops_at_win: bool,
}

impl Settings {
    fn explore<'a, S: Explore>(
        self,
        start: &'a dyn Fn() -> S,
        play_round: &'a mut PlayRound<'a, S>,
        progress: &mut dyn FnMut(f32) -> ControlFlow<()>,
    ) -> Exploration {
        let [for_win, ..] = summing_up::allowances(self.budget);
        let whole = self.budget.0.saturating_add(for_win).max(1);
        let mut progress = |spent: Tick| progress(spent.0.min(whole) as f32 / whole as f32);
        let (first, mut driver) = (start(), Driver::new(start, play_round, &mut progress));
        let mut search = Search::new(&first, self.seed, self.snapshots, None);
        let is_done = |it: &Search<S>| self.stops_at_win && it.find(&Verdict::Won).is_some();
        driver.search(&mut search, self.budget, is_done);
        summing_up::sum_up(&mut driver, &first, search, self.budget)
    }
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
