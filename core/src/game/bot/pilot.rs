//! Following the guide, and going round the dangers that lie on its way.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use super::dodging::Hazard;
use crate::game::Dive;
use crate::game::chart::Node;
use crate::game::guide::Lead;
use crate::game::objects::Body;
use crate::game::sight::Sighting;
use crate::hecs::Entity;
use crate::math::{self, Vec2};
use crate::time::Tick;

/// What a step in danger costs, beside the 10 of a plain one.
const IN_DANGER: u32 = 120;

/// A search for a way round gives up after this many points.
const LONGEST_SEARCH: usize = 1500;

#[derive(Clone, Default)]
pub(super) struct Pilot {
    /// Dangers that stay where they are, remembered after they go out of sight.
    lurkers: Vec<(Entity, Hazard)>,
    /// Where it was when it last made headway, and when.
    headway: (Vec2, Tick),
    reckless: Tick,
}

impl Pilot {
    pub(super) fn remember(&mut self, dive: &Dive, seen: &[Sighting]) {
        for sighting in seen {
            let is_new = self.lurkers.iter().all(|(known, _)| *known != sighting.entity);
            let hazard = Hazard::lurking(dive, sighting).filter(|_| is_new);
            self.lurkers.extend(hazard.map(|hazard| (sighting.entity, hazard)));
        }
    }

    pub(super) fn lurkers(&self) -> impl Iterator<Item = Hazard> {
        self.lurkers.iter().map(|(_, hazard)| *hazard)
    }

    /// The way to swim.
    pub(super) fn steer(&mut self, dive: &Dive, fish: &Body, lead: &Lead) -> Vec2 {
        let now = dive.tick();
        if fish.at.distance(self.headway.0) > 80.0 {
            self.headway = (fish.at, now);
        } else if now - self.headway.1 > Tick::from_seconds(7.0) {
            (self.headway.1, self.reckless) = (now, now + Tick::from_seconds(1.5));
        }

        let detour = self.detour(fish, lead);
        let path = detour.as_deref().unwrap_or(lead.nodes());
        let points = path.iter().take(6).map(|&node| lead.ways.chart.position(node));
        let is_open =
            |point: &Vec2| dive.level().walls().passes(fish.at, *point, fish.radius - 1.0);
        let target = points.clone().rfind(is_open).or_else(|| points.clone().next());
        let way = (target.unwrap_or(fish.at) - fish.at).normalize_or_zero();
        // It heads into a current that would set it aside.
        let speed = math::max(1.0, dive.cx.tuning.stage(dive.fish().player.stage).speed);
        let drift = way.perp() * way.perp_dot(dive.cx.flow(fish.at)) / speed;
        (way - drift).normalize_or_zero()
    }

    /// A* to the end of the lead, if there is danger on it.
    fn detour(&self, fish: &Body, lead: &Lead) -> Option<Vec<Node>> {
        let (ways, chart) = (&lead.ways, &lead.ways.chart);
        let near: Vec<Hazard> = self.lurkers().filter(|it| it.gap(fish.at, 0.0) < 600.0).collect();
        let is_dangerous = |node: &Node| {
            near.iter().any(|hazard| hazard.gap(chart.position(*node), 0.0) < fish.radius + 14.0)
        };
        lead.nodes().iter().take(14).find(|node| is_dangerous(node))?;
        let (start, goal) = (lead.nodes()[0], *lead.nodes().last()?);
        let estimate = |node| {
            (chart.position(node).distance(chart.position(goal)) / chart.spacing()) as u32 * 12
        };

        let mut best = BTreeMap::from([(start, (0, start))]);
        let mut open = BinaryHeap::from([Reverse((0, start, 0))]);
        while let Some(Reverse((_, node, cost))) =
            open.pop().filter(|_| best.len() < LONGEST_SEARCH)
        {
            if node == goal {
                let previous = |node: &Node| (*node != start).then(|| best[node].1);
                let mut path: Vec<Node> = std::iter::successors(Some(goal), previous).collect();
                path.reverse();
                return Some(path);
            }
            for (next, step) in ways.steps(node, false) {
                let cost = cost + step + if is_dangerous(&next) { IN_DANGER } else { 0 };
                if best.get(&next).is_none_or(|known| cost < known.0) {
                    best.insert(next, (cost, node));
                    open.push(Reverse((cost + estimate(next), next, cost)));
                }
            }
        }
        None
    }

    /// Whether it has been held up for so long that it will take a wound to get by.
    pub(super) fn is_reckless(&self, now: Tick) -> bool {
        now < self.reckless
    }
}
