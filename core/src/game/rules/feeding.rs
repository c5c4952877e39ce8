//! The player swallows prey that meets its mouth, and bites hunters that it has outgrown.

use crate::game::context::{Context, Fish, Regrowth};
use crate::game::happening::HappeningKind;
use crate::game::objects::{Body, Hunter, Lantern, Player, Prey, PreyKind};
use crate::hecs::Entity;
use crate::math;
use crate::sim::World;
use crate::time::Tick;

pub(super) fn eat(world: &mut World, cx: &mut Context) {
    let fish = Fish::of(world);
    if !fish.is_alive() {
        return;
    }
    let (mouth, level) = (fish.mouth(cx), cx.level.clone());
    let is_caught = |body: &Body| {
        let reach = body.radius + mouth.radius;
        body.at.distance_squared(mouth.at) < reach * reach
            && level.walls().is_clear(fish.body.at, body.at)
    };
    let (mut eaten, mut food, mut energy) = (Vec::new(), 0, 0.0);

    for (entity, body, prey) in world.query_mut::<(Entity, &Body, &Prey)>() {
        if is_caught(body) {
            let worth = cx.tuning.prey(prey.kind).food;
            cx.award(if prey.regrown { 0 } else { worth * cx.tuning.score.per_food });
            cx.announce(HappeningKind::AtePrey(prey.kind), body);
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
                cx.award(worth * cx.tuning.score.per_food);
                cx.announce(HappeningKind::AteHunter(hunter.kind), body);
                food = worth.saturating_add(food);
                eaten.push(entity);
            }
        }
    }

    if !eaten.is_empty() {
        for entity in eaten {
            _ = world.despawn(entity);
        }
        digest(world, cx, food, energy);
    }
}

fn digest(world: &mut World, cx: &mut Context, food: u32, energy: f32) {
    let tuning = &cx.tuning;
    cx.tally.food = cx.tally.food.saturating_add(food);
    for player in world.query_mut::<&mut Player>() {
        player.food = player.food.saturating_add(food);
        player.health =
            math::min(player.health + food as f32 * tuning.fish.heal_per_food, tuning.fish.health);
    }
    for lantern in world.query_mut::<&mut Lantern>() {
        lantern.energy = math::min(lantern.energy + energy, tuning.lantern.energy);
    }
}
