//! What is true of every dive at the end of every tick.

use super::context::Context;
use super::objects::Body;
use super::team::{Fish, Team};
use crate::sim::World;

/// Fails with the first invariant that is broken, in words.
pub(super) fn check(world: &World, cx: &Context) -> Result<(), String> {
    let (team, tuning, level) = (Team::of(world), &cx.tuning, &cx.level);
    let mut bodies = world.query::<&Body>();
    let is_finite =
        |body: &Body| body.at.is_finite() && body.velocity.is_finite() && body.facing.is_finite();
    // Eaten prey waits to regrow, and no placement makes a lantern or a second fish.
    let population = u64::from(world.len()) + cx.regrowth.len() as u64;
    let placed: u64 = level.placements().iter().map(|placement| placement.what.count()).sum();
    let unplaced = 2 * team.seated().len() as u64 - 1;
    let all = |holds: &dyn Fn(&Fish) -> bool| team.iter().all(holds);

    let invariants = [
        (bodies.iter().all(is_finite), "every position, velocity and facing is finite"),
        (
            all(&|fish| cx.walls.fits(fish.body.at, fish.body.radius)),
            "the fish is not inside a wall",
        ),
        (
            all(&|fish| (0.0..=tuning.fish.health).contains(&fish.player.health)),
            "health is in range",
        ),
        (
            all(&|fish| (0.0..=tuning.lantern.energy).contains(&fish.lantern.energy)),
            "energy is in range",
        ),
        (all(&|fish| fish.body.radius == team[0].body.radius), "the fish are of one size"),
        (population <= placed + unplaced, "there are no more objects than the level placed"),
    ];
    match invariants.into_iter().find(|(holds, _)| !holds) {
        Some((_, broken)) => Err(format!("at tick {} it is not true that {broken}", cx.tick.0)),
        None => Ok(()),
    }
}
