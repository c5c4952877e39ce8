//! Gates obey their signals, and puffers swell in the light. Neither shuts on a fish.

use crate::draw::Rect;
use crate::game::context::Context;
use crate::game::happening::HappeningKind;
use crate::game::level::Device;
use crate::game::objects::{Body, Breakable, Door, DoorKind, Origin};
use crate::game::team::{Fish, Team};
use crate::game::walls::nearest_in;
use crate::math;
use crate::sim::World;
use crate::time::TICK_SECONDS;

pub(super) fn swing(world: &mut World, cx: &mut Context) {
    let Some(tuning) = cx.tuning.devices.map(|devices| devices.door) else { return };
    let (team, level, mut has_changed) = (Team::of_mut(world), cx.level.clone(), false);
    for (body, origin, door) in world.query_mut::<(&Body, &Origin, &mut Door)>() {
        let Some(placement) = level.placement(origin.0) else { continue };
        let Some(&Device::Door { area, kind }) = placement.device() else { continue };
        let (was_solid, mut is_shutting) =
            (door.is_solid(), placement.condition.holds(cx.extras.signals));
        let (seconds, noise) = match kind {
            DoorKind::Gate => (tuning.gate_time, HappeningKind::GateMoved),
            DoorKind::Puffers => {
                if team.active().any(|fish| sees_lantern(area, fish, tuning.sense, cx)) {
                    door.startled = Some(cx.tick);
                }
                is_shutting &= cx.within(door.startled, tuning.calm);
                (tuning.puff_time, HappeningKind::Puffed)
            }
        };
        if std::mem::replace(&mut door.is_shutting, is_shutting) != is_shutting
            && (is_shutting || kind == DoorKind::Gate)
        {
            cx.announce(noise, body);
        }
        let step = TICK_SECONDS / math::max(seconds, TICK_SECONDS);
        door.shut = math::move_towards(door.shut, u8::from(is_shutting).into(), step);
        // A fish that pushes at a solid door touches it, but only a revival can put it inside.
        let is_inside =
            |fish: &Body| holds(area, fish) && !(was_solid && cx.walls.fits(fish.at, fish.radius));
        if team.iter().any(|fish| is_inside(&fish.body)) {
            door.shut = math::min(door.shut, Door::AJAR);
        }
        has_changed |= door.is_solid() != was_solid;
    }
    if has_changed {
        raise_barriers(world, cx);
    }
}

fn sees_lantern(area: Rect, fish: &Fish, sense: f32, cx: &Context) -> bool {
    // A door's ends are buried in the rock, so it looks from its middle.
    fish.lantern.on
        && nearest_in(area, fish.bulb.at).distance(fish.bulb.at) < sense
        && cx.level.walls().is_clear(fish.bulb.at, area.center())
}

/// Whether a body is in an area, or touches it.
pub(super) fn holds(area: Rect, body: &Body) -> bool {
    nearest_in(area, body.at).distance(body.at) <= body.radius + 1.0
}

/// Makes the context's walls those that the world's doors and breakable rock leave.
pub(super) fn raise_barriers(world: &World, cx: &mut Context) {
    let (mut doors, mut rocks) =
        (world.query::<(&Origin, &Door)>(), world.query::<&Origin>().with::<&Breakable>());
    let shut = doors.iter().filter(|(_, door)| door.is_solid()).map(|(origin, _)| origin);
    let areas =
        shut.chain(&mut rocks).filter_map(|origin| cx.level.placement(origin.0)?.device()?.area());
    cx.walls = cx.level.walls().with_barriers(areas);
}
