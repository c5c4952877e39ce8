//! Makes the way to a win, a fault or a dead end short enough to read.

use super::driver::Driver;
use super::explore::Explore;
use super::guide::Guide;
use super::search::Search;
use super::verdict::Verdict;
use crate::input::Script;
use crate::testkit::shrink;
use crate::time::Tick;

/// A search along a guide needs only the states at its front.
const GUIDED_SNAPSHOTS: usize = 1024;

/// Guided searches end once this many in a row have saved nothing.
const MOST_FAILURES: u32 = 2;

/// On the way to a fault, saving one event is worth this many ticks.
const EVENT_COST: u64 = 100;

/// Searches along `script` for a better way to a verdict like this one, until `deadline`. A win
/// should be quick, and a fault should have few lines.
pub(super) fn reroute<S: Explore>(
    driver: &mut Driver<'_, S>,
    start: &S,
    (mut script, verdict): (Script, &Verdict),
    (deadline, most_snapshots): (Tick, usize),
) -> Script {
    let (mut failures, event_cost) = (0, if *verdict == Verdict::Won { 0 } else { EVENT_COST });
    let cost = |script: &Script| script.length().0 + event_cost * script.events().len() as u64;
    while failures < MOST_FAILURES && driver.left(deadline) > script.length() {
        let mut guide = Guide::new(event_cost);
        driver.play(&script, |sim, tick| guide.add(sim, tick));
        let snapshots = most_snapshots.min(GUIDED_SNAPSHOTS);
        let mut search = Search::new(start, driver.spent.0, snapshots, Some(guide));
        // One that is stuck must leave ticks for another.
        let enough = driver.spent + Tick(100 * script.length().0 + 10_000);
        driver.search(&mut search, deadline.min(enough), |it| it.find(verdict).is_some());
        let found = search.find(verdict).map(|find| find.trail.script());
        match found.filter(|found| cost(found) < cost(&script)) {
            Some(better) => (script, failures) = (better, 0),
            None => failures += 1,
        }
    }
    script
}

/// Shrinks `script`, until `deadline`. `arrival` plays a candidate, and gives the tick at which it
/// does what `script` does.
pub(super) fn trim<S: Explore>(
    driver: &mut Driver<'_, S>,
    script: &Script,
    deadline: Tick,
    mut arrival: impl FnMut(&mut Driver<'_, S>, &Script) -> Option<Tick>,
) -> Script {
    let mut length = script.length();
    let shrunk = shrink::within(script, |candidate| {
        let can_afford = driver.left(deadline) >= candidate.length();
        can_afford.then(|| arrival(driver, candidate).map(|tick| length = tick).is_some())
    });
    // A snapshot leaves out what says nothing, such as the release of a key that is not held.
    let ticks = (0..).map(Tick).zip(shrunk.snapshots());
    let events = ticks.flat_map(|(tick, keys)| {
        keys.events().map(|(event, _)| (tick, event.clone())).collect::<Vec<_>>()
    });
    Script::new(events, length)
}
