//! Strikes and traps hurt the player, and death returns it to the last checkpoint.

use super::traps::harm_gap;
use crate::game::context::{Context, Fish};
use crate::game::happening::HappeningKind;
use crate::game::objects::{Body, Hunter, Lantern, Mood, Player, Trap, TrapKind};
use crate::math::{self, Vec2};
use crate::sim::World;

pub(super) fn suffer(world: &mut World, cx: &mut Context) {
    let fish = Fish::of(world);
    if !fish.is_alive() || cx.within(fish.player.hurt, cx.tuning.fish.mercy) {
        return;
    }
    let Some((source, damage)) = harm(world, &fish, cx) else { return };

    for (body, player) in world.query_mut::<(&mut Body, &mut Player)>() {
        cx.tally.damage += math::min(damage, player.health);
        player.health = math::max(0.0, player.health - damage);
        player.hurt = Some(cx.tick);
        body.velocity = -body.towards(source) * cx.tuning.fish.knockback;
        cx.announce(HappeningKind::Hurt, body);
        if player.health == 0.0 {
            player.died = Some(cx.tick);
            cx.tally.deaths += 1;
            cx.tally.score = cx.tally.score.saturating_sub(cx.tuning.score.death);
            cx.announce(HappeningKind::Died, body);
        }
    }
}

/// The place and damage of something that is hurting the fish.
fn harm(world: &mut World, fish: &Fish, cx: &Context) -> Option<(Vec2, f32)> {
    let unshielded = |body: &Body| cx.level.walls().is_clear(fish.body.at, body.at);
    for (body, hunter) in world.query_mut::<(&Body, &Hunter)>() {
        let attacking = matches!(hunter.phase.mood, Mood::Strike | Mood::Charge);
        if attacking
            && body.gap(&fish.body) < 0.0
            && !hunter.is_food_for(&fish.player)
            && unshielded(body)
        {
            return Some((body.at, cx.tuning.hunter(hunter.kind).damage));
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
        (harm_gap(body, trap, &fish.body, cx) < 0.0).then_some((body.at, damage))
    })
}

pub(super) fn revive(world: &mut World, cx: &mut Context) {
    let fish = Fish::of(world);
    if fish.is_alive() || cx.within(fish.player.died, cx.tuning.fish.revival) {
        return;
    }
    for (body, player) in world.query_mut::<(&mut Body, &mut Player)>() {
        *body = Body::new(cx.checkpoint, body.radius, Vec2::X);
        let (health, hurt) = (cx.tuning.fish.health, Some(cx.tick));
        *player =
            Player { stage: player.stage, food: player.food, health, hurt, ..Player::default() };
        cx.announce(HappeningKind::Revived, body);
    }
    let tuning = &cx.tuning.lantern;
    for (bulb, lantern) in world.query_mut::<(&mut Body, &mut Lantern)>() {
        *bulb = Body::new(cx.checkpoint, bulb.radius, Vec2::X);
        lantern.energy = math::max(lantern.energy, math::min(tuning.after_revival, tuning.energy));
    }
}
