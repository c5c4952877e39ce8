//! The lantern burns energy, and bobs on its stalk.

use super::steering::share;
use crate::game::context::Context;
use crate::game::happening::HappeningKind;
use crate::game::objects::{Body, Lantern};
use crate::game::team::{Fish, Team};
use crate::math;
use crate::sim::World;
use crate::time::TICK_SECONDS;

/// `toggled` is by seat.
pub(super) fn burn(world: &mut World, cx: &mut Context, toggled: [bool; 2]) {
    let (won, team) = (cx.won, Team::of_mut(world));
    for (bulb, lantern) in world.query_mut::<(&Body, &mut Lantern)>() {
        let Some(fish) = team.active().find(|fish| fish.player.seat == lantern.seat) else {
            continue;
        };
        if toggled[fish.seat()] {
            let kind = match (lantern.on, lantern.energy >= cx.tuning.lantern.spark) {
                (true, _) => HappeningKind::LightOff,
                (false, true) => HappeningKind::LightOn,
                (false, false) => HappeningKind::LightOut,
            };
            lantern.on = kind == HappeningKind::LightOn;
            cx.announce_for(&fish.player, kind, bulb);
        }

        let tuning = &cx.tuning.lantern;
        let flow = if lantern.on && !won { -tuning.drain } else { tuning.trickle };
        let flow = flow + tuning.sunlight * math::smoothstep(0.6, 0.9, cx.level.daylight(bulb.at));
        lantern.energy = math::min(lantern.energy + flow * TICK_SECONDS, tuning.energy);
        if lantern.on && lantern.energy <= 0.0 {
            (lantern.on, lantern.energy) = (false, 0.0);
            cx.announce_for(&fish.player, HappeningKind::LightOut, bulb);
        }
    }
}

pub(super) fn dangle(world: &mut World, cx: &Context) {
    let team = Team::of_mut(world);
    for (bulb, lantern) in world.query_mut::<(&mut Body, &Lantern)>() {
        let Fish { body, player, .. } = team.seated()[usize::from(lantern.seat)];
        let up = body.facing.perp() * -1.0_f32.copysign(body.facing.x);
        // In reverse it hangs level with the mouth, so that what follows it swims in.
        let (ahead, above) = if player.reverse { (2.0, 0.15) } else { (1.7, 1.0) };
        let rest = (body.facing * ahead + up * above) * body.radius;

        // It is carried most of the way with the fish and catches up the rest, which makes it sway.
        let stalk = bulb.at + (body.at - body.before) * 0.7 - body.at;
        let stalk = (stalk + (rest - stalk) * share(13.0)).clamp_length_max(body.radius * 2.6);
        // Inside rock it would light nothing.
        let direction = stalk.normalize_or(body.facing);
        let room = cx.walls.distance(body.at, direction, stalk.length() + bulb.radius);
        bulb.at = body.at + direction * math::max(0.0, room - bulb.radius);
        bulb.velocity = body.velocity;
        bulb.facing = body.facing;
    }
}
