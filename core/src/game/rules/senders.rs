//! Switches wake in the light and triggers trip. Their signals bring creatures out or take them away.

use super::spawning;
use crate::game::context::{Context, Fish};
use crate::game::happening::HappeningKind;
use crate::game::level::{Device, Placement};
use crate::game::objects::{Body, Origin, Switch, Trigger};
use crate::game::walls::nearest_in;
use crate::math;
use crate::sim::World;
use crate::time::TICK_SECONDS;

pub(super) fn sense(world: &mut World, cx: &mut Context) {
    let (fish, level) = (Fish::of_own(world), cx.level.clone());
    let mut signals = cx.extras.latched;
    for (body, origin, switch) in world.query_mut::<(&Body, &Origin, &mut Switch)>() {
        let Some(placement) = level.placement(origin.0) else { continue };
        bask(body, switch, placement, &fish, cx);
        if switch.woken.is_some() {
            signals |= placement.sends;
        }
    }
    for (origin, trigger) in world.query_mut::<(&Origin, &mut Trigger)>() {
        let Some(placement) = level.placement(origin.0) else { continue };
        if *trigger == Trigger::Armed && fish.is_alive() {
            trip(trigger, *origin, placement, &fish.body, cx);
        }
        if *trigger != Trigger::Armed {
            signals |= placement.sends;
        }
    }

    cx.log.sent |= signals;
    let before = std::mem::replace(&mut cx.extras.signals, signals);
    if before != signals {
        spawning::obey(world, cx, before);
    }
}

fn bask(body: &Body, switch: &mut Switch, placement: &Placement, fish: &Fish, cx: &mut Context) {
    let (Some(devices), Some(Device::Switch { hold })) = (cx.tuning.devices, placement.device())
    else {
        return;
    };
    let is_lit = fish.is_alive() && fish.shows_to(cx, body.at, devices.switch.reach);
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

fn trip(
    trigger: &mut Trigger,
    origin: Origin,
    placement: &Placement,
    fish: &Body,
    cx: &mut Context,
) {
    let Some(Device::Trigger { area, words, rumbles }) = placement.device() else { return };
    if nearest_in(*area, fish.at).distance(fish.at) < fish.radius {
        *trigger = Trigger::Tripped;
        if !words.is_empty() {
            cx.log.told = Some((origin.0, cx.tick));
        }
        if *rumbles {
            cx.announce(HappeningKind::Rumbled, fish);
        }
    }
}

/// Changes every trigger that was tripped since the last checkpoint.
pub(super) fn settle_triggers(world: &mut World, to: Trigger) {
    for trigger in world.query_mut::<&mut Trigger>() {
        if *trigger == Trigger::Tripped {
            *trigger = to;
        }
    }
}
