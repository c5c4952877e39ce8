//! A lunge shatters breakable rock, if the fish is big enough.

use super::doors::raise_barriers;
use crate::game::context::Context;
use crate::game::happening::HappeningKind;
use crate::game::level::Device;
use crate::game::objects::{Body, Breakable, Origin};
use crate::game::team::Fish;
use crate::game::walls::nearest_in;
use crate::hecs::Entity;
use crate::sim::World;

pub(super) fn smash(world: &mut World, cx: &mut Context, fish: &Fish) {
    if !fish.is_biting(cx) {
        return;
    }
    let (mouth, level, mut broken) = (fish.mouth(cx), cx.level.clone(), Vec::new());
    for (entity, body, origin, _) in world.query_mut::<(Entity, &Body, &Origin, &Breakable)>() {
        let Some(placement) = level.placement(origin.0) else { continue };
        let Some(&Device::Breakable { area, stage }) = placement.device() else { continue };
        let struck = nearest_in(area, mouth.at);
        if struck.distance(mouth.at) > mouth.radius {
            continue;
        }
        if fish.player.stage >= stage {
            cx.extras.latched |= placement.sends;
            cx.announce(HappeningKind::Shattered, body);
            cx.hit_stop(|feast| feast.stop_hunter);
            broken.push(entity);
        } else if !cx.within(cx.log.rebuffed, cx.tuning.fish.lunge_time) {
            cx.log.rebuffed = Some(cx.tick);
            cx.announce(HappeningKind::Rebuffed, &Body { at: struck, ..*body });
        }
    }
    if !broken.is_empty() {
        for entity in broken {
            _ = world.despawn(entity);
        }
        raise_barriers(world, cx);
    }
}
