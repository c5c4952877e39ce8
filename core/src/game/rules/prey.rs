//! Glimmers school and come to the light. Hatchets keep to themselves and flee it. A bite scatters both.

use super::steering::{AWAKE, accelerate, advance, face_ahead, seek};
use crate::game::context::Context;
use crate::game::objects::{Body, Prey, PreyKind};
use crate::game::team::Team;
use crate::math::{Vec2, vec2};
use crate::sim::World;

/// Prey keep this far apart.
const SPACING: f32 = 19.0;

/// Each fish minds only this many of its school, so that a big school costs no more per fish.
const MATES: usize = 6;
const LANES: usize = MATES.next_power_of_two();

pub(super) fn school_and_flee(world: &mut World, cx: &mut Context) {
    let team = Team::of_mut(world);
    let mut awake = Vec::from_iter(world.query_mut::<(&mut Body, &mut Prey)>());
    awake.retain(|(body, _)| {
        team.iter().any(|fish| body.at.distance_squared(fish.body.at) < AWAKE * AWAKE)
    });
    awake.sort_by_key(|(_, prey)| prey.school);

    for school in awake.chunk_by_mut(|(_, a), (_, b)| a.school == b.school) {
        for group in school.chunks_mut(MATES) {
            steer_together(group, &team, cx);
        }
    }
    // In short loops of their own, the square roots and divisions of several fish overlap in the CPU.
    for (body, _) in &mut awake {
        face_ahead(body, 9.0);
    }
    for (body, _) in &mut awake {
        advance(body, &cx.walls);
    }
}

fn steer_together(group: &mut [(&mut Body, &mut Prey)], team: &Team, cx: &mut Context) {
    let leader = group[0].1.wander_goal;
    let crowding = crowding(group);
    let drift = group.iter().map(|(body, _)| body.velocity).sum::<Vec2>() / group.len() as f32;

    for (index, (body, prey)) in group.iter_mut().enumerate() {
        let (at, crowding) = (body.at, vec2(crowding[0][index], crowding[1][index]));
        if cx.rng.below(150) == 0 || body.at.distance_squared(prey.wander_goal) < SPACING * SPACING
        {
            prey.wander_goal =
                prey.home + cx.rng.direction() * cx.rng.range(0.0, cx.tuning.prey.roam);
        }

        let kind = cx.tuning.prey(prey.kind);
        let fish = team.minded_from(at, |fish| fish.shows_to(cx, at, kind.sense));
        let sees_light = fish.shows_to(cx, body.at, kind.sense);
        let is_within = |gap: f32| {
            let range = fish.body.radius + body.radius + gap;
            fish.is_alive() && at.distance_squared(fish.body.at) < range * range
        };
        prey.fleeing = match prey.kind {
            PreyKind::Glimmer => !sees_light && is_within(75.0),
            PreyKind::Hatchet => sees_light || is_within(12.0),
        };
        let bite = nearby_bite(at, cx);
        prey.fleeing |= bite.is_some();
        let (wanted, grip) = match prey.kind {
            _ if bite.is_some() => (-body.towards(bite.unwrap_or(at)) * kind.dash, 14.0),
            _ if prey.fleeing => (-body.towards(fish.body.at) * kind.dash, 6.0),
            PreyKind::Glimmer if sees_light => (seek(body, fish.bulb.at, kind.dash * 0.6), 3.5),
            PreyKind::Glimmer => (seek(body, leader, kind.cruise) * 0.7 + drift * 0.3, 2.0),
            PreyKind::Hatchet => (seek(body, prey.wander_goal, kind.cruise), 2.0),
        };
        accelerate(body, wanted + crowding * 7.0, grip);
    }
}

/// How hard its mates push each fish of a group, along x and along y.
///
/// The inner loop has no branch and a fixed length, so that it compiles to vector instructions.
fn crowding(group: &[(&mut Body, &mut Prey)]) -> [[f32; LANES]; 2] {
    let (mut places, mut pushes) = ([[0.0; LANES]; 2], [[0.0; LANES]; 2]);
    for (lane, (body, _)) in (0..LANES).zip(group) {
        (places[0][lane], places[1][lane]) = body.at.into();
    }
    for (mate, _) in group {
        for lane in 0..LANES {
            let away = vec2(places[0][lane], places[1][lane]) - mate.before;
            let push = away * (1.0 - away.length_squared() / (SPACING * SPACING));
            let is_near = away.length_squared() < SPACING * SPACING;
            pushes[0][lane] += if is_near { push.x } else { 0.0 };
            pushes[1][lane] += if is_near { push.y } else { 0.0 };
        }
    }
    pushes
}

/// Where something was eaten a moment ago, if that is near enough to scatter from.
fn nearby_bite(at: Vec2, cx: &Context) -> Option<Vec2> {
    let (feast, (when, bite)) = cx.tuning.feast.as_ref().zip(cx.extras.last_bite)?;
    (cx.within(Some(when), feast.scatter_time) && bite.distance(at) < feast.scatter_range)
        .then_some(bite)
}
