//! What is true of every dive at the end of every tick.

use super::context::{Context, Fish};
use super::objects::Body;
use crate::sim::World;

/// Fails with the first invariant that is broken, in words.
pub(super) fn check(world: &World, cx: &Context) -> Result<(), String> {
    let (fish, tuning, level) = (Fish::of(world), &cx.tuning, &cx.level);
    let mut bodies = world.query::<&Body>();
    let is_finite =
        |body: &Body| body.at.is_finite() && body.velocity.is_finite() && body.facing.is_finite();
    // Eaten prey waits to regrow, and the lantern is the one entity that no placement makes.
    let population = u64::from(world.len()) + cx.regrowth.len() as u64;
    let placed: u64 = level.placements().iter().map(|placement| placement.what.count()).sum();

    let invariants = [
        (bodies.iter().all(is_finite), "every position, velocity and facing is finite"),
        (cx.walls.fits(fish.body.at, fish.body.radius), "the fish is not inside a wall"),
        ((0.0..=tuning.fish.health).contains(&fish.player.health), "health is in range"),
        ((0.0..=tuning.lantern.energy).contains(&fish.lantern.energy), "energy is in range"),
        (population <= placed + 1, "there are no more objects than the level placed"),
    ];
    match invariants.into_iter().find(|(holds, _)| !holds) {
        Some((_, broken)) => Err(format!("at tick {} it is not true that {broken}", cx.tick.0)),
        None => Ok(()),
    }
}
