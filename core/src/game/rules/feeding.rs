//! The player swallows prey that meets its mouth, and bites hunters that it has outgrown.

use crate::game::context::{Context, Feat, Regrowth};
use crate::game::happening::HappeningKind;
use crate::game::objects::{Body, Hunter, Player, Prey, PreyKind};
use crate::game::team::{Fish, Team};
use crate::hecs::Entity;
use crate::math;
use crate::sim::World;
use crate::time::Tick;

pub(super) fn eat(world: &mut World, cx: &mut Context, fish: &Fish) {
    if !fish.is_alive() {
        return;
    }
    let (mouth, walls) = (fish.mouth(cx), cx.walls.clone());
    let is_caught = |body: &Body| {
        let reach = body.radius + mouth.radius;
        body.at.distance_squared(mouth.at) < reach * reach && walls.is_clear(fish.body.at, body.at)
    };
    let lure = cx.has_partner.then(|| Team::of_mut(world).partner_of(fish).copied()).flatten();
    let lure = lure.filter(|lure| lure.is_alive() && !fish.lantern.on);
    let (mut eaten, mut food, mut energy) = (Vec::new(), 0, 0.0);

    for (entity, body, prey) in world.query_mut::<(Entity, &Body, &Prey)>() {
        if is_caught(body) {
            let worth = cx.tuning.prey(prey.kind).food;
            cx.award(Feat::Food, if prey.regrown { 0 } else { worth * cx.tuning.score.per_food });
            cx.announce_for(&fish.player, HappeningKind::AtePrey(prey.kind), body);
            reward_ambush(cx, lure.as_ref().filter(|_| !prey.regrown), body);
            lengthen_chain(cx, body, !prey.regrown);
            cx.hit_stop(|feast| feast.stop_prey);
            let due = cx.tick + Tick::from_seconds(cx.tuning.prey.regrow_time);
            cx.regrowth.push(Regrowth {
                due,
                kind: prey.kind,
                school: prey.school,
                home: prey.home,
            });
            energy +=
                if prey.kind == PreyKind::Glimmer { cx.tuning.lantern.per_glimmer } else { 0.0 };
            food = worth.saturating_add(food);
            eaten.push(entity);
        }
    }
    if fish.is_biting(cx) {
        for (entity, body, hunter) in world.query_mut::<(Entity, &Body, &Hunter)>() {
            if hunter.is_food_for(&fish.player) && is_caught(body) {
                let worth = cx.tuning.hunter(hunter.kind).food;
                cx.award(Feat::Food, worth * cx.tuning.score.per_food);
                cx.announce_for(&fish.player, HappeningKind::AteHunter(hunter.kind), body);
                reward_ambush(cx, lure.as_ref(), body);
                lengthen_chain(cx, body, true);
                cx.hit_stop(|feast| feast.stop_hunter);
                food = worth.saturating_add(food);
                eaten.push(entity);
            }
        }
    }

    if !eaten.is_empty() {
        for entity in eaten {
            _ = world.despawn(entity);
        }
        digest(world, cx, fish, food, energy);
    }
}

/// A mouthful in the light of a partner who lures is worth more.
fn reward_ambush(cx: &mut Context, lure: Option<&Fish>, mouthful: &Body) {
    if let Some((_, tuning)) = lure.filter(|it| it.lights(cx, mouthful.at)).zip(cx.tuning.partners)
    {
        cx.award(Feat::Food, tuning.ambush);
        cx.announce(HappeningKind::Ambushed, mouthful);
    }
}

/// Mouthfuls in quick succession are worth more and more.
fn lengthen_chain(cx: &mut Context, mouthful: &Body, scores: bool) {
    let Some(feast) = cx.tuning.feast else { return };
    let links = cx.chain();
    cx.extras.chain = links.saturating_add(1);
    cx.extras.last_bite = Some((cx.tick, mouthful.at));
    cx.log.best_chain = cx.log.best_chain.max(cx.extras.chain);
    if links > 0 {
        let bonus = links.saturating_mul(feast.per_link).min(feast.best_link);
        cx.award(Feat::Chain, if scores { bonus } else { 0 });
        cx.announce(HappeningKind::Chained(cx.extras.chain), mouthful);
    }
}

/// Only the fish that ate is healed and recharged, but both grow from it.
fn digest(world: &mut World, cx: &mut Context, fish: &Fish, food: u32, energy: f32) {
    let tuning = &cx.tuning;
    cx.tally.food = cx.tally.food.saturating_add(food);
    fish.update(world, |Fish { player, lantern, .. }| {
        player.health =
            math::min(player.health + food as f32 * tuning.fish.heal_per_food, tuning.fish.health);
        lantern.energy = math::min(lantern.energy + energy, tuning.lantern.energy);
    });
    for player in world.query_mut::<&mut Player>() {
        player.food = player.food.saturating_add(food);
    }
}
