//! The leviathan charges the light, stuns itself on the rock, and can only then be bitten.

use super::steering::{accelerate, rear_back, turn};
use crate::game::context::{Context, Fish};
use crate::game::happening::HappeningKind;
use crate::game::objects::{Body, Hunter, HunterKind, Mood, Phase};
use crate::hecs::Entity;
use crate::math::Vec2;
use crate::sim::World;

/// Starts a roar if this is the boss and it can see the lantern.
pub(super) fn is_provoked(body: &Body, hunter: &mut Hunter, fish: &Fish, cx: &mut Context) -> bool {
    let provoked = hunter.kind == HunterKind::Leviathan
        && fish.shows_to(cx, body.at, cx.tuning.hunters.leviathan.sense);
    if provoked {
        hunter.phase = Phase::start(Mood::Roar);
        hunter.goal = fish.bulb.at;
        cx.announce(HappeningKind::BossRoared, body);
    }
    provoked
}

/// Spends a tick in one of the moods that only the boss has.
pub(super) fn act(body: &mut Body, hunter: &mut Hunter, fish: &Fish, cx: &Context) {
    let boss = &cx.tuning.boss;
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
    }
}

pub(super) fn take_bites(world: &mut World, cx: &mut Context) {
    let fish = Fish::of(world);
    if !fish.is_biting(cx) {
        return;
    }
    let mouth = fish.mouth(cx);
    let mut slain = Vec::new();
    for (entity, body, hunter) in world.query_mut::<(Entity, &Body, &mut Hunter)>() {
        if hunter.phase.mood != Mood::Stunned || body.gap(&mouth) > 0.0 {
            continue;
        }
        hunter.wounds = hunter.wounds.saturating_add(1);
        hunter.phase = Phase::start(Mood::Rest);
        cx.announce(HappeningKind::BossBitten, &mouth);
        if hunter.wounds >= cx.tuning.boss.wounds {
            cx.award(cx.tuning.score.boss);
            cx.announce(HappeningKind::BossDied, body);
            slain.push(entity);
        }
    }
    for entity in slain {
        _ = world.despawn(entity);
    }
}
