//! A chaser follows its line to the end. It keeps close, and the lantern's light spurs it on.

use super::steering::turn;
use crate::game::context::Context;
use crate::game::happening::HappeningKind;
use crate::game::level::{Device, Placement};
use crate::game::objects::{Body, Chaser, Origin};
use crate::game::team::Team;
use crate::hecs::Entity;
use crate::math::Vec2;
use crate::sim::World;
use crate::time::TICK_SECONDS;

pub(super) fn pursue(world: &mut World, cx: &mut Context) {
    let Some(tuning) = cx.tuning.devices.map(|devices| devices.chaser) else { return };
    let (level, mut arrived) = (cx.level.clone(), Vec::new());
    let team = Team::of_mut(world);
    for (entity, body, origin, chaser) in
        world.query_mut::<(Entity, &mut Body, &Origin, &mut Chaser)>()
    {
        let device = level.placement(origin.0).and_then(Placement::device);
        let Some(Device::Chaser { line, speed }) = device else { continue };
        let Some(&goal) = line.get(chaser.leg as usize) else {
            cx.announce(HappeningKind::BossCrashed, body);
            arrived.push(entity);
            continue;
        };
        let fish = team.minded_from(body.at, |_| false);
        let pace = match () {
            () if !fish.is_alive() || cx.within(chaser.bit, tuning.chew) => 0.0,
            () if body.gap(&fish.body) > tuning.leash => tuning.catch_up,
            () if team.active().any(|fish| fish.lantern.on) => tuning.lit,
            () => 1.0,
        };
        let (way, stride) = (body.towards(goal), speed * pace * TICK_SECONDS);
        if body.at.distance(goal) <= stride {
            chaser.leg += 1;
        }
        body.velocity = way * speed * pace;
        body.at = body.at.move_towards(goal, stride);
        turn(body, way, 5.0);
    }
    for entity in arrived {
        _ = world.despawn(entity);
    }
}

/// Puts each chaser back at the start of its line.
pub(super) fn recall(world: &mut World, cx: &Context) {
    for (body, origin, chaser) in world.query_mut::<(&mut Body, &Origin, &mut Chaser)>() {
        let start = cx.level.placement(origin.0).map_or(Vec2::ZERO, |placement| placement.at);
        (*body, *chaser) = (Body::new(start, body.radius, body.facing), Chaser::default());
    }
}
