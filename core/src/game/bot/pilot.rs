//! Finding the way through rock that is only known where it has been seen.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::Arc;

use super::dodging::Hazard;
use crate::game::Dive;
use crate::game::chart::{Chart, Node};
use crate::game::context::Fish;
use crate::game::objects::Body;
use crate::game::sight::{Sight, Sighting};
use crate::hecs::Entity;
use crate::math::Vec2;
use crate::time::Tick;

/// Costs of a step between points.
const STRAIGHT: u32 = 10;
const DIAGONAL: u32 = 14;
const BESIDE_ROCK: u32 = 5;
const IN_DANGER: u32 = 120;

/// Unseen water is taken to be this many times as far across as it appearance, since caves wind.
const WINDING: f32 = 1.6;

/// After a search through more points than this, the path is followed to its end. Improving it at
/// every glance would make a vast level take hours.
const LONG_SEARCH: usize = 25_000;

#[derive(Clone, Copy, Default)]
struct Note {
    seen: bool,
    dangerous: bool,
    /// The search that `cost` and `from` belong to. Counting searches saves clearing them.
    search: u32,
    cost: u32,
    from: u32,
}

#[derive(Clone, Default)]
pub(super) struct Pilot {
    chart: Option<Arc<Chart>>,
    notes: Vec<Note>,
    searches: u32,
    /// Dangers that stay where they are, remembered after they go out of sight.
    lurkers: Vec<(Entity, Hazard)>,
    /// The way ahead, last point first.
    path: Vec<Node>,
    /// The path ends in unseen water, rather than at its goal.
    exploring: bool,
    /// The last search found neither the goal nor unseen water.
    hopeless: bool,
    /// How many points the last search settled.
    effort: usize,
    goal: Vec2,
    planned: Tick,
    /// Where it was when it last made headway, and when.
    headway: (Vec2, Tick),
    reckless: Tick,
}

impl Pilot {
    /// Takes in what can be seen. Tells whether any of the water was new.
    pub(super) fn look(
        &mut self,
        dive: &Dive,
        fish: &Fish,
        sight: &Sight<'_>,
        seen: &[Sighting],
    ) -> bool {
        let chart = self.chart_for(dive, fish);
        let mut discovered = false;
        for node in chart.around(fish.body.at, sight.range()) {
            if !self.notes[node].seen && sight.shows(chart.position(node), 0.0) {
                (self.notes[node].seen, discovered) = (true, true);
            }
        }
        for sighting in seen {
            let is_new = || self.lurkers.iter().all(|(known, _)| *known != sighting.entity);
            if let Some(hazard) = Hazard::lurking(dive, sighting).filter(|_| is_new()) {
                self.lurkers.push((sighting.entity, hazard));
                self.mark(&chart, hazard);
            }
        }
        discovered
    }

    /// The chart for the fish's size. What it knew at a smaller size, it still knows.
    fn chart_for(&mut self, dive: &Dive, fish: &Fish) -> Arc<Chart> {
        if let Some(chart) = self.chart.as_ref().filter(|chart| chart.radius() == fish.body.radius)
        {
            return Arc::clone(chart);
        }
        let chart = dive.level().chart(fish.body.radius);
        self.notes.resize(chart.len(), Note::default());
        for (_, hazard) in self.lurkers.clone() {
            self.mark(&chart, hazard);
        }
        self.path.clear();
        Arc::clone(self.chart.insert(chart))
    }

    fn mark(&mut self, chart: &Chart, hazard: Hazard) {
        for node in chart.around(hazard.center(), hazard.extent() + chart.radius() + 12.0) {
            self.notes[node].dangerous |=
                hazard.gap(chart.position(node), 0.0) < chart.radius() + 12.0;
        }
        self.planned = Tick(0);
    }

    pub(super) fn lurkers(&self) -> impl Iterator<Item = Hazard> {
        self.lurkers.iter().map(|(_, hazard)| *hazard)
    }

    /// The way to swim to get to `beacon`, or to see more of the cave if there is no known way.
    pub(super) fn steer(&mut self, dive: &Dive, fish: &Fish, beacon: Option<Body>) -> Vec2 {
        let (now, at) = (dive.tick(), fish.body.at);
        let (Some(chart), Some(beacon)) = (self.chart.clone(), beacon) else { return Vec2::ZERO };
        let distance = |node: Node| chart.position(node).distance(at);
        let is_open = |node: Node| {
            dive.level().walls().passes(at, chart.position(node), fish.body.radius - 1.0)
        };

        let recent = self.path.len().saturating_sub(12);
        let closest = (recent..self.path.len())
            .min_by(|&a, &b| distance(self.path[a]).total_cmp(&distance(self.path[b])));
        self.path.truncate(closest.map_or(0, |closest| closest + 1));
        let is_lost = self.path.last().is_none_or(|&node| distance(node) > chart.spacing() * 2.5);
        let is_curious = self.exploring && self.effort < LONG_SEARCH;
        let is_done = self.path.len() < 2 || (is_curious && self.notes[self.path[0]].seen);
        // Keeping to a plan for a while stops two equally near beacons from pulling it to and fro.
        let is_stale = now - self.planned
            > Tick::from_seconds(if self.goal == beacon.at { 20.0 } else { 4.0 });
        // A search that found no way has been through all that is known, and is not soon repeated.
        if is_stale || (!self.hopeless && (is_lost || is_done)) {
            (self.goal, self.planned) = (beacon.at, now);
            self.plan(&chart, at, &beacon);
            self.hopeless = self.path.is_empty();
        }

        if at.distance(self.headway.0) > 80.0 {
            self.headway = (at, now);
        } else if now - self.headway.1 > Tick::from_seconds(7.0) {
            (self.headway.1, self.reckless) = (now, now + Tick::from_seconds(1.5));
        }

        let next =
            self.path.iter().rev().take(5).rfind(|&&node| is_open(node)).or(self.path.last());
        let target = match next {
            Some(&node) if self.exploring || self.path.len() > 2 => chart.position(node),
            _ => beacon.at,
        };
        (target - at).normalize_or_zero()
    }

    /// Best-first search through seen water, to the beacon or to the unseen point that promises most.
    fn plan(&mut self, chart: &Chart, at: Vec2, beacon: &Body) {
        self.path.clear();
        self.effort = 0;
        let Some(start) = chart.nearest(at) else { return };
        self.searches += 1;
        let (search, touch) = (self.searches, chart.touch(beacon.radius));
        let remaining = |node: Node| chart.position(node).distance(beacon.at);
        let estimate = |node: Node| (remaining(node) / chart.spacing() * WINDING) as u32 * STRAIGHT;

        self.notes[start] =
            Note { seen: true, search, cost: 0, from: start as u32, ..self.notes[start] };
        let mut open = BinaryHeap::from([Reverse((0, start, 0))]);
        while let Some(Reverse((_, node, cost))) = open.pop() {
            if cost > self.notes[node].cost {
                continue;
            }
            self.exploring = !self.notes[node].seen;
            if self.exploring || remaining(node) <= touch {
                let previous =
                    |&node: &Node| (node != start).then_some(self.notes[node].from as Node);
                self.path = std::iter::successors(Some(node), previous).collect();
                return;
            }
            // Settled points are not reopened: a slightly longer way is better than a slow search.
            self.notes[node].cost = 0;
            self.effort += 1;
            let exits = chart.exits(node);
            for side in 0..4 {
                let turn = (side + 1) % 4;
                let corner = exits[side]
                    .zip(exits[turn])
                    .and_then(|(a, b)| chart.exits(a)[turn].and(chart.exits(b)[side]));
                for (next, step) in [(exits[side], STRAIGHT), (corner, DIAGONAL)] {
                    let Some(next) = next else { continue };
                    let note = &mut self.notes[next];
                    let cost = cost
                        + step
                        + if chart.is_roomy(next) { 0 } else { BESIDE_ROCK }
                        + if note.dangerous { IN_DANGER } else { 0 };
                    if note.search != search || cost < note.cost {
                        *note = Note { search, cost, from: node as u32, ..*note };
                        open.push(Reverse((cost.saturating_add(estimate(next)), next, cost)));
                    }
                }
            }
        }
    }

    /// Whether its path is about to run into water that it has not seen.
    pub(super) fn is_nearly_blind(&self, fish: &Fish) -> bool {
        let end =
            self.chart.as_ref().zip(self.path.first()).map(|(chart, &end)| chart.position(end));
        self.exploring
            && end.is_some_and(|end| end.distance(fish.body.at) < fish.body.radius + 110.0)
    }

    /// Whether no way at all leads to `goal`, seen or unseen.
    pub(super) fn is_cut_off(&self, fish: &Fish, goal: &Body) -> bool {
        self.chart.as_ref().is_some_and(|chart| !chart.connects(fish.body.at, goal.at, goal.radius))
    }

    /// Whether it is out of any tunnel.
    pub(super) fn can_turn(&self, fish: &Fish) -> bool {
        self.chart.as_ref().is_some_and(|chart| {
            chart.nearest(fish.body.at).is_some_and(|node| chart.is_roomy(node))
        })
    }

    /// Whether it has been held up for so long that it will take a wound to get by.
    pub(super) fn is_reckless(&self, now: Tick) -> bool {
        now < self.reckless
    }
}
