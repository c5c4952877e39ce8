//! Which cells to return to.
//!
//! Each choice has one aim, drawn at random, and takes the cell that serves it for the least effort
//! so far. One formula for all aims would need weights that suit every game. The shares here were
//! tuned on the fish's five levels.

use std::collections::BTreeMap;

use super::archive::{Archive, Record};
use super::coverage::Coverage;
use super::dead_ends;
use super::explore::Explore;
use super::landmark::Landmark;
use crate::draw::Rect;
use crate::math::{Rng, Vec2};

/// What the search is after.
#[derive(Clone, Copy)]
pub(super) enum Phase {
    Seeking,
    /// The goal is found, and the rest of the budget is for all else.
    Won,
    Shortening,
}

/// What a choice depends on, besides the archive.
pub(super) struct Situation<'a> {
    pub phase: Phase,
    pub untouched: &'a [Landmark],
    /// The records that may be dead ends, in order.
    pub shut_in: &'a [u32],
    pub coverage: &'a Coverage,
}

/// A reason to return to a cell.
#[derive(Clone, Copy)]
enum Aim {
    /// Fewer than this many cells rank higher.
    Leading(u32),
    /// It ranks high.
    Rank,
    /// Little time has been spent around it, in any state.
    Rarity,
    /// It is near a landmark that has not been touched.
    Near(Vec2),
    /// No way out of it is known yet.
    Escape,
}

impl Aim {
    fn draw(situation: &Situation<'_>, rng: &mut Rng) -> Self {
        let landmark =
            situation.untouched.get(rng.below(situation.untouched.len() as u32) as usize);
        let near =
            landmark.and_then(|it| it.area).map_or(Self::Rarity, |it| Self::Near(it.center()));
        match (situation.phase, rng.below(100)) {
            (Phase::Seeking, ..60) => Self::Leading(1 << (2 * rng.below(5))),
            (Phase::Shortening, ..60) => Self::Leading(1 << rng.below(6)),
            (Phase::Seeking, ..75) | (Phase::Won, ..5) => Self::Rank,
            (Phase::Seeking, ..85) | (Phase::Won, ..30) => near,
            (Phase::Seeking, ..95) | (Phase::Won, ..55) | (Phase::Shortening, _) => Self::Rarity,
            _ => Self::Escape,
        }
    }
}

/// A cell that has a snapshot.
struct Candidate {
    record: u32,
    /// Its tries and visits, and one. It is lowest at the edge of the search.
    effort: f32,
    /// How many cells rank higher.
    outranked_by: u32,
    at: Option<Vec2>,
    /// The ticks that were spent in its square of the level.
    crowding: f32,
    /// If it may be a dead end, the tries that it takes to settle that.
    tries_owed: u32,
}

impl Candidate {
    /// The lowest is chosen. `near` is a distance that counts as being there.
    fn cost(&self, aim: Aim, near: f32) -> f32 {
        if matches!(aim, Aim::Escape) && self.tries_owed > 0 {
            // Those that are nearly settled come first, and those that draw rollouts in, as pits do.
            return -self.effort / self.tries_owed as f32;
        }
        self.effort
            * match aim {
                Aim::Leading(count) if self.outranked_by < count => 1.0,
                Aim::Leading(_) => f32::INFINITY,
                Aim::Rank => (self.outranked_by as f32 + 1.0).sqrt(),
                Aim::Rarity | Aim::Escape => (self.crowding + 10.0).sqrt(),
                Aim::Near(goal) => self.at.map_or(1e20, |at| at.distance(goal) + near),
            }
    }
}

/// Drops the snapshots that there is no room for. Then chooses `count` records, and counts a try on each.
pub(super) fn choose<S: Explore>(
    archive: &mut Archive<S>,
    situation: &Situation<'_>,
    count: u64,
    rng: &mut Rng,
) -> Vec<u32> {
    let mut candidates = candidates(&archive.records, situation);
    make_room(archive, &mut candidates);
    let mut choose_one = |_| {
        let (aim, near) = (Aim::draw(situation, rng), situation.coverage.side());
        let costs = candidates.iter_mut().map(|it| (it.cost(aim, near) * rng.range(1.0, 1.3), it));
        let (_, best) = costs.min_by(|a, b| a.0.total_cmp(&b.0))?;
        best.effort += 1.0;
        let tries = &mut archive.records[best.record as usize].tries;
        *tries = tries.saturating_add(1);
        // One try shows the way out of most cells.
        best.tries_owed = if *tries == 1 { 0 } else { best.tries_owed.saturating_sub(1) };
        Some(best.record)
    };
    (0..count).map_while(&mut choose_one).collect()
}

fn candidates<S: Explore>(records: &[Record<S>], situation: &Situation<'_>) -> Vec<Candidate> {
    let live = || (0..).zip(records).filter(|(_, record)| record.saved.is_some());
    let (mut outranked_by, mut higher) = (BTreeMap::new(), 0);
    live().for_each(|(_, record)| *outranked_by.entry(record.rank).or_insert(0) += 1);
    for count in outranked_by.values_mut().rev() {
        (*count, higher) = (higher, higher + *count);
    }
    let coverage = situation.coverage;
    let candidate = |(index, record): (u32, &Record<S>)| {
        let at = record.body.map(Rect::center);
        let ticks = at.and_then(|at| coverage.visited.get(&coverage.square(at)));
        let is_shut_in = record.survivals >= 0 && situation.shut_in.binary_search(&index).is_ok();
        Candidate {
            record: index,
            effort: record.tries as f32 + record.visits as f32 + 1.0,
            outranked_by: outranked_by[&record.rank],
            at,
            crowding: ticks.map_or(0.0, |&ticks| ticks as f32),
            tries_owed: if is_shut_in { dead_ends::TRIES.saturating_sub(record.tries) } else { 0 },
        }
    };
    live().map(candidate).collect()
}

/// Drops the snapshots of cells that rank low and are well known.
fn make_room<S: Explore>(archive: &mut Archive<S>, candidates: &mut Vec<Candidate>) {
    if candidates.len() > archive.most_snapshots {
        let staleness = |it: &Candidate| {
            if it.tries_owed > 0 { 0.0 } else { it.effort * (it.outranked_by as f32 + 1.0) }
        };
        candidates.sort_by(|a, b| staleness(a).total_cmp(&staleness(b)));
        for dropped in candidates.drain(archive.most_snapshots..) {
            archive.records[dropped.record as usize].saved = None;
        }
    }
}
