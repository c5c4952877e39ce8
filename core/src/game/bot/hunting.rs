//! Catching food.

use super::intent::Intent;
use crate::game::Dive;
use crate::game::objective::{self, Objective};
use crate::game::objects::{Body, HunterKind, PreyKind};
use crate::game::sight::{Appearance, Sighting};
use crate::game::team::Fish;
use crate::hecs::Entity;
use crate::time::Tick;

#[derive(Clone, Default)]
pub(super) struct Appetite {
    /// What it is chasing, and since when.
    quarry: Option<(Entity, Tick)>,
    /// What got away, and until when it is left alone.
    escaped: Vec<(Entity, Tick)>,
    /// It saw a gulper, and does not lunge until then.
    quiet: Tick,
}

impl Appetite {
    /// What to do about food, if any is in sight and worth it.
    pub(super) fn feed(
        &mut self,
        dive: &Dive,
        fish: &Fish,
        seen: &[Sighting],
        objective: Objective,
    ) -> Option<Intent> {
        let (now, tuning) = (dive.tick(), &dive.cx.tuning);
        let is_gulper = |it: &Sighting| {
            matches!(
                it.appearance,
                Appearance::Hunter { kind: HunterKind::Gulper, edible: false, .. }
            )
        };
        if seen.iter().any(is_gulper) {
            self.quiet = now + Tick::from_seconds(6.0);
        }
        // There is no stopping for food in a chase, or for a mere snack in a current.
        let is_swept =
            dive.cx.flow(fish.body.at).length() > 100.0 && !matches!(objective, Objective::Eat(_));
        if objective::is_chased(&dive.world) || is_swept {
            return None;
        }
        let is_hungry = dive.cx.tally.food < dive.level().plan().quota
            || fish.player.health < tuning.fish.health * 0.7;
        let is_dim = fish.lantern.energy < tuning.lantern.energy * 0.7;
        let range = if matches!(objective, Objective::Eat(_)) { 420.0 } else { 300.0 };
        self.escaped.retain(|&(_, until)| now < until);

        let is_wanted = |sighting: &&Sighting| {
            let is_food = match sighting.appearance {
                Appearance::Prey(PreyKind::Glimmer) => is_hungry || is_dim,
                Appearance::Prey(PreyKind::Hatchet) | Appearance::Hunter { edible: true, .. } => {
                    is_hungry
                }
                _ => false,
            };
            is_food
                && sighting.body.gap(&fish.body) < range
                && self.escaped.iter().all(|(entity, _)| *entity != sighting.entity)
                && is_approachable(dive, fish, &sighting.body)
        };
        let effort = |sighting: &Sighting| {
            let is_quarry = self.quarry.is_some_and(|(entity, _)| entity == sighting.entity);
            sighting.body.gap(&fish.body) - if is_quarry { 40.0 } else { 0.0 }
        };
        let target =
            seen.iter().filter(is_wanted).min_by(|a, b| effort(a).total_cmp(&effort(b)))?;

        match self.quarry {
            Some((entity, since)) if entity == target.entity => {
                if now - since > Tick::from_seconds(4.0) {
                    self.escaped.push((entity, now + Tick::from_seconds(20.0)));
                    self.quarry = None;
                }
            }
            _ => self.quarry = Some((target.entity, now)),
        }
        let bite = bite(fish, &target.body);
        let light = match target.appearance {
            Appearance::Prey(PreyKind::Glimmer) => {
                Some(target.body.gap(&fish.body) < tuning.prey.glimmer.sense)
            }
            Appearance::Prey(PreyKind::Hatchet) => Some(false),
            _ => None,
        };
        Some(Intent { lunge: bite.lunge && now >= self.quiet, light, ..bite })
    }
}

/// Whether it can swim straight up to something.
fn is_approachable(dive: &Dive, fish: &Fish, body: &Body) -> bool {
    let (walls, from) = (&dive.cx.walls, fish.body);
    let short = body.at - from.towards(body.at) * from.radius * 1.3;
    walls.is_clear(from.at, body.at)
        && (body.gap(&from) < from.radius || walls.passes(from.at, short, from.radius - 1.0))
}

/// Swims at something, and lunges when that will reach it.
pub(super) fn bite(fish: &Fish, body: &Body) -> Intent {
    let swim = fish.body.towards(body.at + body.velocity * 0.15);
    Intent {
        swim,
        lunge: body.gap(&fish.body) < 70.0 && fish.body.facing.dot(swim) > 0.93,
        ..Intent::default()
    }
}
