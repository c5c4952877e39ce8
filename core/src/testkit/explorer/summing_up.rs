//! Turns a finished search into its report.

use std::collections::BTreeSet;

use super::archive::Record;
use super::coverage::Coverage;
use super::driver::Driver;
use super::exploration::Exploration;
use super::explore::Explore;
use super::finding::Finding;
use super::picture::Survey;
use super::search::{Find, Search};
use super::verdict::Verdict;
use super::{dead_ends, shorten};
use crate::collision::{Collider, Space};
use crate::draw::Rect;
use crate::math::Vec2;
use crate::time::Tick;

const MOST_DEAD_ENDS: usize = 16;

/// However short the search was, faults may take this long to shrink.
const LEAST_FOR_FAULTS: u64 = 1_000_000;

/// The ticks for shortening the win, all the faults together, and all the dead ends together.
pub(super) fn allowances(budget: Tick) -> [u64; 3] {
    [budget.0 / 3, budget.0.max(LEAST_FOR_FAULTS), budget.0 / 8]
}

pub(super) fn sum_up<S: Explore>(
    driver: &mut Driver<'_, S>,
    start: &S,
    mut search: Search<S>,
    budget: Tick,
) -> Exploration {
    let [for_win, for_faults, for_dead_ends] = allowances(budget);
    let archive = &mut search.known.archive;
    // Shortening takes snapshots of its own.
    archive.records.iter_mut().for_each(|record| record.saved = None);
    let (records, snapshots) = (&archive.records, archive.most_snapshots);

    let (wins, faults): (Vec<&Find>, Vec<&Find>) =
        search.finds.iter().partition(|find| find.verdict == Verdict::Won);
    let win = wins.first().map(|win| shortened(driver, start, win, (for_win, snapshots)));
    let each = (for_faults / faults.len().max(1) as u64, snapshots);
    let faults = faults.iter().map(|fault| shortened(driver, start, fault, each)).collect();

    let groups = suspects(records, win.is_some());
    let each = for_dead_ends / groups.len().max(1) as u64;
    let dead_ends =
        groups.iter().map(|group| dead_end(driver, group, each, search.spent)).collect();

    let best = records.iter().max_by_key(|record| (record.score, record.trail.length));
    let furthest = Finding {
        description: format!("the highest score, {}", best.map_or(0, |it| it.score)),
        script: best.map(|it| it.trail.script()).unwrap_or_default(),
        area: best.and_then(|it| it.body),
        found_after: search.spent,
    };
    let mut path = Vec::new();
    let shown = &win.as_ref().unwrap_or(&furthest).script;
    driver.play(shown, |sim, _| path.extend(sim.body().map(Rect::center)));
    let (survey, regions) = survey(start, search.coverage, path);

    let mut unreached = search.known.untouched;
    unreached.extend(start.missed(&records.iter().map(|it| &it.cell).collect::<Vec<_>>()));
    let (ticks, cells, is_full) = (search.spent, records.len(), archive.is_full);
    Exploration {
        win,
        faults,
        dead_ends,
        furthest,
        unreached,
        regions,
        ticks,
        cells,
        is_full,
        survey,
    }
}

fn shortened<S: Explore>(
    driver: &mut Driver<'_, S>,
    start: &S,
    Find { verdict, trail, found_after }: &Find,
    (ticks, snapshots): (u64, usize),
) -> Finding {
    // A win is too long for shrinking to do much.
    let for_rerouting = if *verdict == Verdict::Won { ticks - ticks / 10 } else { ticks / 3 };
    let [midway, deadline] = [for_rerouting, ticks].map(|ticks| driver.spent + Tick(ticks));
    let script = shorten::reroute(driver, start, (trail.script(), verdict), (midway, snapshots));
    let script = shorten::trim(driver, &script, deadline, |driver, candidate| {
        let (tick, met) = driver.play(candidate, |_, _| {});
        met.is_some_and(|met| met.is_like(verdict)).then_some(tick)
    });
    let mut area = None;
    driver.start_afresh();
    let (_, met) = driver.play(&script, |sim, _| area = sim.body());
    let description = match (met, verdict) {
        (Some(Verdict::Fault(cause)), _) => cause,
        (_, Verdict::Fault(cause)) => format!("{cause}\n{UNSTEADY}"),
        (Some(Verdict::Won), _) => "the goal".to_owned(),
        _ if start.is_goal() => "the goal".to_owned(),
        _ => format!("the goal\n{UNSTEADY}"),
    };
    Finding { description, script, area, found_after: *found_after }
}

const UNSTEADY: &str = "Played from the start, this script ends otherwise. Run the sync test.";

/// The closed groups that were tried enough, and in which the player mostly stays alive.
fn suspects<S: Explore>(records: &[Record<S>], is_won: bool) -> Vec<Vec<&Record<S>>> {
    let start = records.first().and_then(|it| it.body);
    let is_at_start = |it: &&Record<S>| {
        let meets = |(body, start): (Rect, Rect)| !body.intersect(start).is_empty();
        it.trail.length == Tick(0) || it.body.zip(start).is_some_and(meets)
    };
    let groups = dead_ends::closed_groups(records).into_iter();
    let groups = groups.map(|group| group.iter().map(|&at| &records[at as usize]).collect());
    let is_suspect = |group: &Vec<&Record<S>>| {
        group.iter().all(|it| it.tries >= dead_ends::TRIES)
            && group.iter().map(|it| it.survivals).sum::<i64>() > 0
            // With no win, the level as a whole is such a group, which says nothing new.
            && (is_won || !group.iter().any(is_at_start))
    };
    groups.filter(is_suspect).take(MOST_DEAD_ENDS).collect()
}

fn dead_end<S: Explore>(
    driver: &mut Driver<'_, S>,
    group: &[&Record<S>],
    ticks: u64,
    found_after: Tick,
) -> Finding {
    let entry = group.iter().min_by_key(|it| it.trail.length);
    let script = entry.map(|it| it.trail.script()).unwrap_or_default();
    let deadline = driver.spent + Tick(ticks);
    let cells: BTreeSet<&S::Cell> = group.iter().map(|it| &it.cell).collect();
    let script = shorten::trim(driver, &script, deadline, |driver, candidate| {
        let mut arrival = None;
        driver.play(candidate, |sim, tick| {
            arrival = arrival.or_else(|| cells.contains(&sim.cell()).then_some(tick));
        });
        arrival
    });
    let area = group.iter().filter_map(|it| it.body).reduce(Rect::union);
    let place = match area.map(Rect::center) {
        Some(Vec2 { x, y }) => format!("around {x:.0}, {y:.0}"),
        None => entry.map(|it| format!("{:?}", it.cell)).unwrap_or_default(),
    };
    let tries: u64 = group.iter().map(|it| u64::from(it.tries)).sum();
    let description =
        format!("there may be no way on to the goal from {place}: {tries} tries found none");
    Finding { description, script, area, found_after }
}

/// The map, and the box around each region that was never entered.
fn survey<S: Explore>(start: &S, coverage: Coverage, path: Vec<Vec2>) -> (Survey, Vec<Rect>) {
    let (walls, landmarks) = (start.walls(), start.landmarks());
    let level = walls.iter().map(Collider::bounds).reduce(Rect::union);
    let solid: Space =
        walls.iter().filter(|it| !it.sensor && it.one_way.is_none()).copied().collect();
    let regions = level.map(|level| coverage.regions(level, &solid));
    let regions = regions.unwrap_or_default();
    let boxes =
        regions.iter().filter_map(|it| it.iter().map(|&it| coverage.rect(it)).reduce(Rect::union));

    let seen = coverage.visited.keys().map(|&square| coverage.rect(square));
    let all =
        seen.chain(landmarks.iter().filter_map(|it| it.area)).chain(level).chain(start.body());
    let bounds = all.filter(|it| it.size().is_finite()).reduce(Rect::union).unwrap_or_default();
    let (boxes, unentered) = (boxes.collect(), regions.concat());
    (Survey { bounds, walls, coverage, unentered, landmarks, path }, boxes)
}
