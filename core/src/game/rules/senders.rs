//! Switches wake in the light and triggers trip. Their signals bring creatures out or take them away.

use super::{partners, spawning};
use crate::game::context::Context;
use crate::game::happening::HappeningKind;
use crate::game::level::{Device, Placement};
use crate::game::objects::{Body, Origin, Switch, Trigger};
use crate::game::signals::Signals;
use crate::game::team::{Fish, Team};
use crate::game::walls::nearest_in;
use crate::math;
use crate::sim::World;
use crate::time::TICK_SECONDS;

pub(super) fn sense(world: &mut World, cx: &mut Context) {
    let (team, level) = (Team::of_mut(world), cx.level.clone());
    let (mut signals, mut leader) = (cx.extras.latched, None);
    for (body, origin, switch) in world.query_mut::<(&Body, &Origin, &mut Switch)>() {
        let Some(placement) = level.placement(origin.0) else { continue };
        bask(body, switch, placement, &team, cx);
        if switch.woken.is_some() {
            signals |= placement.sends;
        }
    }
    for (origin, trigger) in world.query_mut::<(&Origin, &mut Trigger)>() {
        let Some(placement) = level.placement(origin.0) else { continue };
        for fish in team.iter().filter(|fish| fish.is_alive()) {
            if *trigger == Trigger::Armed && trip(*origin, placement, &fish.body, cx) {
                *trigger = Trigger::Tripped;
                leader = leader.or((placement.sends != Signals::NONE).then_some(fish));
            }
        }
        if *trigger != Trigger::Armed {
            signals |= placement.sends;
        }
    }
    // A door may be about to shut behind it, and must not part the two.
    if let Some(leader) = leader {
        partners::gather(world, cx, leader);
    }

    cx.log.sent |= signals;
    let before = std::mem::replace(&mut cx.extras.signals, signals);
    if before != signals {
        spawning::obey(world, cx, before);
    }
}

fn bask(body: &Body, switch: &mut Switch, placement: &Placement, team: &Team, cx: &mut Context) {
    let (Some(devices), Some(Device::Switch { hold })) = (cx.tuning.devices, placement.device())
    else {
        return;
    };
    let shines = |fish: &Fish| fish.is_alive() && fish.shows_to(cx, body.at, devices.switch.reach);
    let is_lit = team.iter().any(shines);
    let step = TICK_SECONDS / math::max(devices.switch.time, TICK_SECONDS);
    switch.charge = math::move_towards(switch.charge, u8::from(is_lit).into(), step);
    if switch.charge == 1.0 {
        if switch.woken.replace(cx.tick).is_none() {
            cx.announce(HappeningKind::SwitchWoke, body);
        }
    } else if hold.is_some_and(|hold| !cx.within(switch.woken, hold)) {
        switch.woken = None;
    }
}

/// Whether the fish is in a trigger's area, which then says its words.
fn trip(origin: Origin, placement: &Placement, fish: &Body, cx: &mut Context) -> bool {
    let Some(Device::Trigger { area, words, rumbles }) = placement.device() else { return false };
    let is_inside = nearest_in(*area, fish.at).distance(fish.at) < fish.radius;
    if is_inside {
        if !words.is_empty() {
            cx.log.told = Some((origin.0, cx.tick));
        }
        if *rumbles {
            cx.announce(HappeningKind::Rumbled, fish);
        }
    }
    is_inside
}

/// Changes every trigger that was tripped since the last checkpoint.
pub(super) fn settle_triggers(world: &mut World, to: Trigger) {
    for trigger in world.query_mut::<&mut Trigger>() {
        if *trigger == Trigger::Tripped {
            *trigger = to;
        }
    }
}
