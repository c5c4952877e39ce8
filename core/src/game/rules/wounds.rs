//! Strikes and traps hurt a fish. When none is left alive, all return to the last checkpoint.

use super::senders::settle_triggers;
use super::traps::harm_gap;
use super::{boss, chasers};
use crate::game::context::Context;
use crate::game::happening::HappeningKind;
use crate::game::objects::{
    Body, Cause, Chaser, Hunter, HunterKind, Mood, Player, Trap, TrapKind, Trigger,
};
use crate::game::team::{Fish, Team};
use crate::math::{self, Vec2};
use crate::sim::World;

/// `shield` is the percentage of damage that the fish is spared.
pub(super) fn suffer(world: &mut World, cx: &mut Context, fish: &Fish, shield: u8) {
    if !fish.is_alive() || cx.within(fish.player.hurt, cx.tuning.fish.mercy) {
        return;
    }
    let Some((source, damage, cause)) = harm(world, fish, cx) else { return };
    let damage = damage * (f32::from(100 - shield.min(100)) / 100.0);
    cx.log.cause = Some(cause);

    fish.update(world, |Fish { body, player, .. }| {
        cx.tally.damage += math::min(damage, player.health);
        player.health = math::max(0.0, player.health - damage);
        player.hurt = Some(cx.tick);
        body.velocity = -body.towards(source) * cx.tuning.fish.knockback;
        cx.announce_for(player, HappeningKind::Hurt, body);
        if player.health == 0.0 {
            player.died = Some(cx.tick);
            cx.tally.deaths += 1;
            cx.tally.score = cx.tally.score.saturating_sub(cx.tuning.score.death);
            cx.announce_for(player, HappeningKind::Died, body);
        }
    });
}

/// The place, damage and kind of something that is hurting the fish.
fn harm(world: &mut World, fish: &Fish, cx: &Context) -> Option<(Vec2, f32, Cause)> {
    let unshielded = |body: &Body| cx.walls.is_clear(fish.body.at, body.at);
    for (body, hunter) in world.query_mut::<(&Body, &Hunter)>() {
        let attacking = matches!(hunter.phase.mood, Mood::Strike | Mood::Charge);
        if attacking
            && body.gap(&fish.body) < 0.0
            && !hunter.is_food_for(&fish.player)
            && unshielded(body)
        {
            return Some((
                body.at,
                cx.tuning.hunter(hunter.kind).damage,
                Cause::Hunter(hunter.kind),
            ));
        }
    }
    for (body, chaser) in world.query_mut::<(&Body, &mut Chaser)>() {
        if let Some(devices) = cx.tuning.devices.filter(|_| body.gap(&fish.body) < 0.0) {
            chaser.bit = Some(cx.tick);
            return Some((body.at, devices.chaser.damage, Cause::Hunter(HunterKind::Leviathan)));
        }
    }
    let traps = &cx.tuning.traps;
    world.query_mut::<(&Body, &Trap)>().into_iter().find_map(|(body, trap)| {
        let damage = match (trap.kind, trap.phase.mood) {
            (TrapKind::Urchin, _) => traps.urchin.damage,
            (TrapKind::Jelly, _) => traps.jelly.damage,
            (TrapKind::Snare, Mood::Strike) => traps.snare.damage,
            (TrapKind::Vent, Mood::Strike) => traps.vent.damage,
            _ => return None,
        };
        (harm_gap(body, trap, &fish.body, cx) < 0.0).then_some((
            body.at,
            damage,
            Cause::Trap(trap.kind),
        ))
    })
}

pub(super) fn revive(world: &mut World, cx: &mut Context) {
    let team = Team::of_mut(world);
    let revival = cx.tuning.fish.revival;
    if team.iter().any(|fish| fish.is_alive() || cx.within(fish.player.died, revival)) {
        return;
    }
    for fish in team.iter() {
        fish.update(world, |Fish { body, player, bulb, lantern }| {
            *body = Body::new(cx.checkpoint, body.radius, Vec2::X);
            *bulb = Body::new(cx.checkpoint, bulb.radius, Vec2::X);
            *player = Player { hurt: Some(cx.tick), ..player.renewed(cx.tuning.fish.health) };
            let tuning = &cx.tuning.lantern;
            lantern.energy =
                math::max(lantern.energy, math::min(tuning.after_revival, tuning.energy));
            cx.announce_for(player, HappeningKind::Revived, body);
        });
    }
    settle_triggers(world, Trigger::Armed);
    chasers::recall(world, cx);
    boss::recover(world, cx);
}
