//! Urchins sit, jellies drift, snares snap and vents burn.

use std::f32::consts::TAU;

use super::steering::{AWAKE, soak_light};
use crate::game::context::Context;
use crate::game::happening::HappeningKind;
use crate::game::objects::{Body, Mood, Phase, Trap, TrapKind};
use crate::game::team::{Fish, Team};
use crate::math::{self, Vec2};
use crate::sim::World;
use crate::time::{TICK_SECONDS, Tick};

pub(super) fn cycle(world: &mut World, cx: &mut Context) {
    let team = Team::of_mut(world);
    for (body, trap) in world.query_mut::<(&mut Body, &mut Trap)>() {
        if team.iter().all(|fish| trap.home.distance(fish.body.at) > AWAKE + trap.range) {
            continue;
        }
        match trap.kind {
            TrapKind::Urchin => {}
            TrapKind::Jelly => {
                let turn = lap(cx.tick, cx.tuning.traps.jelly.period, trap.offset) * TAU;
                body.at = trap.home + body.facing * trap.range * math::sin(turn);
                body.velocity = (body.at - body.before) / TICK_SECONDS;
            }
            TrapKind::Snare => snare(body, trap, &team, cx),
            TrapKind::Vent => vent(body, trap, cx),
        }
    }
}

/// How far through a repeating cycle the dive is, from 0 to 1.
fn lap(now: Tick, period: f32, offset: f32) -> f32 {
    let ticks = Tick::from_seconds(period).0.max(1);
    ((now.0 % ticks) as f32 / ticks as f32 + offset).fract()
}

fn snare(body: &Body, trap: &mut Trap, team: &Team, cx: &mut Context) {
    let snare = &cx.tuning.traps.snare;
    let bait = body.at + body.facing * snare.bait;
    soak_light(&mut trap.lit, team.active().any(|fish| fish.lights(cx, bait)));
    let is_in_reach = |fish: &Fish| fish.is_alive() && harm_gap(body, trap, &fish.body, cx) < -4.0;
    match trap.phase.mood {
        Mood::WindUp => {
            let is_shutting = trap.phase.run(snare.wind_up, Mood::Strike);
            if is_shutting {
                cx.announce(HappeningKind::Snapped, body);
            }
        }
        Mood::Strike => _ = trap.phase.run(snare.strike, Mood::Rest),
        Mood::Rest => _ = trap.phase.run(snare.rest, Mood::Calm),
        _ if team.iter().any(is_in_reach) => {
            trap.phase = Phase::start(Mood::WindUp);
        }
        _ => {}
    }
}

/// A vent keeps the dive's time, so a row of them holds its rhythm whether or not anyone is near.
fn vent(body: &Body, trap: &mut Trap, cx: &mut Context) {
    let vent = &cx.tuning.traps.vent;
    let time = lap(cx.tick, vent.period, trap.offset) * vent.period;
    let burnt_out = vent.wind_up + vent.strike;
    let (mood, from, to) = match time {
        _ if time < vent.wind_up => (Mood::WindUp, 0.0, vent.wind_up),
        _ if time < burnt_out => (Mood::Strike, vent.wind_up, burnt_out),
        _ => (Mood::Rest, burnt_out, vent.period),
    };
    if (trap.phase.mood, mood) == (Mood::WindUp, Mood::Strike) {
        cx.announce(HappeningKind::VentLit, body);
    }
    trap.phase = Phase { mood, progress: (time - from) / math::max(to - from, TICK_SECONDS) };
}

/// How far a vent's fire reaches now. It takes a moment to climb.
pub(in crate::game) fn flame(trap: &Trap) -> f32 {
    if trap.phase.mood == Mood::Strike {
        trap.range * math::min(trap.phase.progress * 4.0, 1.0)
    } else {
        0.0
    }
}

/// The water between `other` and the part of a trap that can hurt.
pub(super) fn harm_gap(body: &Body, trap: &Trap, other: &Body, cx: &Context) -> f32 {
    // That part is a capsule, from the trap along its facing.
    let length = match trap.kind {
        TrapKind::Urchin | TrapKind::Jelly => 0.0,
        TrapKind::Snare => math::max(0.0, cx.tuning.traps.snare.bait - body.radius * 0.5),
        TrapKind::Vent => flame(trap),
    };
    let along: Vec2 = body.facing * body.facing.dot(other.at - body.at).clamp(0.0, length);
    (body.at + along).distance(other.at) - body.radius - other.radius
}
