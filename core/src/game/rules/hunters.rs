//! Hunters sense the player, each in its own way, then wind up, strike and rest.

use super::boss;
use super::steering::{AWAKE, accelerate, advance, face_ahead, rear_back, seek, soak_light, turn};
use crate::game::context::Context;
use crate::game::happening::HappeningKind;
use crate::game::objects::{Body, Hunter, HunterKind, Mood, Phase};
use crate::game::team::{Fish, Team};
use crate::math::Vec2;
use crate::sim::World;

pub(super) fn hunt(world: &mut World, cx: &mut Context) {
    let team = Team::of_mut(world);
    for (body, hunter) in world.query_mut::<(&mut Body, &mut Hunter)>() {
        if team.iter().all(|fish| body.at.distance_squared(fish.body.at) > AWAKE * AWAKE) {
            continue;
        }
        let fish = team.minded_from(body.at, |fish| is_drawn_to(body, hunter, fish, cx));
        let is_lit = team.active().any(|fish| fish.lights(cx, body.at))
            || boss::faces_light(body, hunter, fish, cx);
        soak_light(&mut hunter.lit, is_lit);
        if matches!(hunter.phase.mood, Mood::Calm | Mood::Chase | Mood::Flee) {
            notice(body, hunter, fish, cx);
        }
        act(body, hunter, fish, cx);
        let impact = advance(body, &cx.walls);
        boss::crash(body, hunter, impact, cx);
    }
}

/// Whether a fish draws a hunter away from another that is nearer.
fn is_drawn_to(body: &Body, hunter: &Hunter, fish: &Fish, cx: &Context) -> bool {
    let sense = cx.tuning.hunter(hunter.kind).sense;
    match hunter.kind {
        HunterKind::Viper | HunterKind::Leviathan => fish.shows_to(cx, body.at, sense),
        HunterKind::Gulper => fish.is_biting(cx) && body.gap(&fish.body) < sense,
        HunterKind::Stonejaw => false,
    }
}

/// Changes a hunter's mind when it senses the player.
fn notice(body: &Body, hunter: &mut Hunter, fish: &Fish, cx: &mut Context) {
    if !fish.is_alive() || cx.won || boss::is_provoked(body, hunter, fish, cx) {
        return;
    }
    let gap = body.gap(&fish.body);
    let in_sight = |range: f32| gap < range && cx.walls.is_clear(body.at, fish.body.at);
    let (all, kind) = (&cx.tuning.hunters, cx.tuning.hunter(hunter.kind));
    let senses = match hunter.kind {
        HunterKind::Viper => {
            let is_ahead = body.facing.dot(fish.body.at - body.at) > 0.0;
            let sight = all.dim_sight + all.day_sight * cx.level.daylight(fish.body.at);
            fish.shows_to(cx, body.at, kind.sense) || (is_ahead && in_sight(sight))
        }
        HunterKind::Stonejaw => in_sight(kind.reach),
        HunterKind::Gulper => {
            let stirred = fish.is_biting(cx) && gap < kind.sense;
            stirred || in_sight(if hunter.phase.mood == Mood::Chase { kind.reach } else { 14.0 })
        }
        HunterKind::Leviathan => in_sight(kind.sense),
    };
    if !senses {
        return;
    }

    if hunter.is_food_for(&fish.player) {
        if hunter.kind != HunterKind::Stonejaw && gap < kind.reach * 2.0 {
            hunter.phase = Phase::start(Mood::Flee);
        }
    } else if in_sight(kind.reach) {
        hunter.phase = Phase::start(Mood::WindUp);
        cx.announce(HappeningKind::Warned, body);
    } else if hunter.home.distance(fish.body.at) < all.leash {
        hunter.phase = Phase::start(Mood::Chase);
        hunter.goal = fish.body.at;
    }
}

/// Spends a tick in the hunter's present mood.
fn act(body: &mut Body, hunter: &mut Hunter, fish: &Fish, cx: &mut Context) {
    let (kind, memory) = (cx.tuning.hunter(hunter.kind), cx.tuning.hunters.memory);
    // A viper cannot be shaken off or dodged while it sees the lantern.
    let follows_light = hunter.kind == HunterKind::Viper
        && matches!(hunter.phase.mood, Mood::WindUp | Mood::Strike)
        && fish.shows_to(cx, body.at, kind.sense);
    match hunter.phase.mood {
        Mood::Calm => patrol(body, hunter, cx),
        Mood::Chase => {
            accelerate(body, seek(body, hunter.goal, kind.chase * boss::haste(hunter, cx)), 3.0);
            face_ahead(body, 7.0);
            hunter.phase.run(memory, Mood::Calm);
        }
        Mood::Flee => {
            accelerate(body, -body.towards(fish.body.at) * kind.chase * 0.75, 3.0);
            face_ahead(body, 7.0);
            hunter.phase.run(memory, Mood::Calm);
        }
        Mood::WindUp => {
            if follows_light {
                turn(body, body.towards(fish.body.at), 22.0);
                accelerate(body, fish.body.velocity, 9.0);
            } else {
                rear_back(body, hunter, fish.body.at);
            }
            let dazzled = hunter.kind == HunterKind::Stonejaw && hunter.lit > 0.5;
            let seconds = kind.wind_up * if dazzled { cx.tuning.dazzle.wind_up } else { 1.0 };
            if hunter.phase.run(seconds, Mood::Strike) {
                cx.announce(HappeningKind::Snapped, body);
            }
        }
        Mood::Strike => {
            if follows_light {
                turn(body, body.towards(fish.body.at), cx.tuning.hunters.homing);
            }
            body.velocity = body.facing * kind.dash;
            hunter.phase.run(kind.strike, Mood::Rest);
        }
        Mood::Rest => {
            accelerate(body, Vec2::ZERO, 6.0);
            hunter.phase.run(kind.rest, Mood::Calm);
        }
        Mood::Roar | Mood::Charge | Mood::Stunned | Mood::Inhale => {
            boss::act(body, hunter, fish, cx);
        }
    }
}

/// Follows the route that the level gives it, or lies at home if there is none.
fn patrol(body: &mut Body, hunter: &mut Hunter, cx: &Context) {
    /// A leg that takes longer than this many seconds is blocked by rock, and is given up.
    const PATIENCE: f32 = 14.0;
    let route = cx.level.route(hunter.origin);
    let cruise = cx.tuning.hunter(hunter.kind).cruise;
    if route.len() < 2 {
        accelerate(body, seek(body, hunter.home, cruise), 4.0);
        return turn(body, Vec2::X * 1.0_f32.copysign(body.facing.x), 3.0);
    }

    // It goes to the end of the route and back.
    let lap = 2 * (route.len() - 1);
    let step = hunter.leg as usize % lap;
    hunter.goal = route[step.min(lap - step)];
    if body.at.distance(hunter.goal) < body.radius || hunter.phase.run(PATIENCE, Mood::Calm) {
        hunter.leg = hunter.leg.wrapping_add(1);
        hunter.phase = Phase::start(Mood::Calm);
    }
    accelerate(body, body.towards(hunter.goal) * cruise, 2.0);
    face_ahead(body, 5.0);
}
