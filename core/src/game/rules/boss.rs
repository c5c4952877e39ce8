//! The leviathan can be bitten only while it is stunned, and each round it takes more to stun it.

use super::steering::{accelerate, rear_back, turn};
use crate::game::context::{Context, Feat};
use crate::game::happening::HappeningKind;
use crate::game::objects::{Body, Chaser, Hunter, HunterKind, Mood, Phase, Player};
use crate::game::team::Fish;
use crate::hecs::Entity;
use crate::math::{self, Vec2};
use crate::sim::World;
use crate::time::TICK_SECONDS;

/// A flash dazzles eyes that have taken in less light than this.
const DARK_ADAPTED: f32 = 0.3;

/// A phase of the fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::game) enum Round {
    /// It charges the light, and is stunned if it meets rock.
    Charge,
    /// It closes in and inhales, and is stunned by a flash.
    Stalk,
    /// It charges, shrugs the rock off, and wheels round to inhale.
    Frenzy,
}

pub(in crate::game) fn round(boss: &Hunter, cx: &Context) -> Round {
    let third = u32::from(boss.wounds) * 3 / u32::from(cx.tuning.boss.wounds.max(1));
    match third {
        _ if cx.tuning.duel.is_none() || boss.kind != HunterKind::Leviathan => Round::Charge,
        0 => Round::Charge,
        1 => Round::Stalk,
        _ => Round::Frenzy,
    }
}

/// What a hunter's speed in a chase is multiplied by.
pub(super) fn haste(hunter: &Hunter, cx: &Context) -> f32 {
    cx.tuning.duel.filter(|_| round(hunter, cx) == Round::Stalk).map_or(1.0, |duel| duel.stalk)
}

/// Whether this is a boss that can be dazzled, and it can see the lantern.
pub(super) fn faces_light(body: &Body, hunter: &Hunter, fish: &Fish, cx: &Context) -> bool {
    round(hunter, cx) != Round::Charge
        && fish.shows_to(cx, body.at, cx.tuning.hunters.leviathan.sense)
}

/// Starts an attack if this is the boss and the fish has given it cause.
pub(super) fn is_provoked(body: &Body, hunter: &mut Hunter, fish: &Fish, cx: &mut Context) -> bool {
    if hunter.kind != HunterKind::Leviathan {
        return false;
    }
    if let Some(duel) = cx.tuning.duel.filter(|_| round(hunter, cx) == Round::Stalk) {
        let is_near = body.gap(&fish.body) < duel.reach && cx.walls.is_clear(body.at, fish.body.at);
        if is_near {
            hunter.phase = Phase::start(Mood::Inhale);
            cx.announce(HappeningKind::BossInhaled, body);
        }
        return is_near;
    }
    let sees_light = fish.shows_to(cx, body.at, cx.tuning.hunters.leviathan.sense);
    if sees_light {
        hunter.phase = Phase::start(Mood::Roar);
        hunter.goal = fish.bulb.at;
        cx.announce(HappeningKind::BossRoared, body);
    }
    sees_light
}

/// Spends a tick in one of the moods that only the boss has.
pub(super) fn act(body: &mut Body, hunter: &mut Hunter, fish: &Fish, cx: &mut Context) {
    let boss = cx.tuning.boss;
    let fury = 1.0 + boss.fury * f32::from(hunter.wounds);
    match hunter.phase.mood {
        Mood::Roar => {
            // It aims where it last saw the light, so dousing the lantern fools it.
            if fish.lantern.on {
                hunter.goal = fish.body.at;
                turn(body, body.towards(hunter.goal), 22.0);
            }
            rear_back(body, hunter, hunter.goal);
            hunter.phase.run(boss.wind_up / fury, Mood::Charge);
        }
        Mood::Charge => {
            if fish.lantern.on && body.facing.dot(fish.body.at - body.at) > 0.0 {
                turn(body, body.towards(fish.body.at), boss.homing);
            }
            accelerate(body, body.facing * boss.charge * fury, 7.0);
            hunter.phase.run(boss.charge_time, Mood::Rest);
        }
        Mood::Inhale => {
            turn(body, body.towards(fish.body.at), 7.0);
            accelerate(body, Vec2::ZERO, 5.0);
            if hunter.lit < DARK_ADAPTED && faces_light(body, hunter, fish, cx) {
                hunter.phase = Phase::start(Mood::Stunned);
                cx.announce(HappeningKind::BossDazzled, body);
                cx.hit_stop(|feast| feast.stop_hunter);
            } else if hunter.phase.run(cx.tuning.duel.map_or(0.0, |duel| duel.inhale), Mood::Strike)
            {
                cx.announce(HappeningKind::Snapped, body);
            }
        }
        _ => {
            accelerate(body, Vec2::ZERO, 3.0);
            hunter.phase.run(boss.stun, Mood::Rest);
        }
    }
}

/// Stuns a charging boss from which rock has just taken `impact` of its speed. A graze does not.
pub(super) fn crash(body: &mut Body, hunter: &mut Hunter, impact: f32, cx: &mut Context) {
    if hunter.phase.mood == Mood::Charge && impact > cx.tuning.boss.charge * 0.3 {
        hunter.phase = Phase::start(Mood::Stunned);
        body.velocity = -body.facing * 140.0;
        cx.announce(HappeningKind::BossCrashed, body);
        if round(hunter, cx) == Round::Frenzy {
            hunter.phase = Phase::start(Mood::Inhale);
            cx.announce(HappeningKind::BossInhaled, body);
        }
    }
}

/// An inhaling boss drags the fish towards its mouth.
pub(super) fn inhale(world: &mut World, cx: &Context) {
    let Some(duel) = cx.tuning.duel else { return };
    let mut hunters = world.query::<(&Body, &Hunter)>();
    let inhaling = hunters.iter().find(|(_, hunter)| hunter.phase.mood == Mood::Inhale);
    let Some((&boss, progress)) = inhaling.map(|(body, hunter)| (body, hunter.phase.progress))
    else {
        return;
    };
    drop(hunters);
    for (body, player) in world.query_mut::<(&mut Body, &Player)>() {
        if !player.is_away
            && body.gap(&boss) < cx.tuning.hunters.leviathan.sense
            && cx.walls.is_clear(body.at, boss.at)
        {
            let pull = duel.pull * math::smoothstep(0.0, 0.4, progress) * TICK_SECONDS;
            body.at = cx.walls.slide(body.at, body.radius, body.towards(boss.at) * pull).0;
        }
    }
}

/// The boss and chasers are solid. They push the fish aside, and the boss gives way if rock pins it.
pub(super) fn jostle(world: &mut World, cx: &mut Context, jostled: &Fish) {
    if cx.tuning.duel.is_none() {
        return;
    }
    let (mut fish, mut is_pushed) = (jostled.body, false);
    let mut push = |giant: &Body| {
        let (away, depth) = (giant.towards(fish.at), -giant.gap(&fish));
        if depth > 0.0 {
            is_pushed = true;
            fish.at = cx.walls.slide(fish.at, fish.radius, away * depth).0;
            fish.velocity -= away * math::min(fish.velocity.dot(away), 0.0);
        }
        -away * math::max(0.0, -giant.gap(&fish))
    };
    for (body, _) in world.query_mut::<(&Body, &Chaser)>() {
        push(body);
    }
    for (body, hunter) in world.query_mut::<(&mut Body, &Hunter)>() {
        if hunter.kind == HunterKind::Leviathan {
            body.at = cx.walls.slide(body.at, body.radius, push(body)).0;
        }
    }
    if is_pushed {
        jostled.update(world, |jostled| jostled.body = fish);
    }
}

/// When every fish has died, the boss goes home and the round starts again.
pub(super) fn recover(world: &mut World, cx: &Context) {
    for (body, hunter) in world.query_mut::<(&mut Body, &mut Hunter)>() {
        if cx.tuning.duel.is_none() || hunter.kind != HunterKind::Leviathan {
            continue;
        }
        (*body, hunter.phase) =
            (Body::new(hunter.home, body.radius, body.facing), Phase::start(Mood::Calm));
        let now = round(hunter, cx);
        while hunter.wounds > 0
            && round(&Hunter { wounds: hunter.wounds - 1, ..*hunter }, cx) == now
        {
            hunter.wounds -= 1;
        }
    }
}

pub(super) fn take_bites(world: &mut World, cx: &mut Context, fish: &Fish) {
    if !fish.is_biting(cx) {
        return;
    }
    let mouth = fish.mouth(cx);
    let (mut slain, mut shove) = (Vec::new(), None);
    for (entity, body, hunter) in world.query_mut::<(Entity, &Body, &mut Hunter)>() {
        if hunter.phase.mood != Mood::Stunned || body.gap(&mouth) > 0.0 {
            continue;
        }
        let before = round(hunter, cx);
        hunter.wounds = hunter.wounds.saturating_add(1);
        hunter.phase = Phase::start(Mood::Rest);
        cx.announce_for(&fish.player, HappeningKind::BossBitten, &mouth);
        cx.hit_stop(|feast| feast.stop_boss);
        if hunter.wounds >= cx.tuning.boss.wounds {
            cx.award(Feat::Boss, cx.tuning.score.boss);
            cx.announce(HappeningKind::BossDied, body);
            slain.push(entity);
        } else if round(hunter, cx) != before {
            cx.announce(HappeningKind::BossEnraged, body);
            shove = cx.tuning.duel.map(|duel| body.towards(fish.body.at) * duel.shove);
        }
    }
    if let Some(shove) = shove {
        fish.update(world, |fish| fish.body.velocity = shove);
    }
    for entity in slain {
        _ = world.despawn(entity);
    }
}
