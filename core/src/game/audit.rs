//! What is true of every dive at the end of every tick.

use super::Dive;
use super::objects::Body;

impl Dive {
    /// Checks the invariants of the rules, for property tests and fuzzers.
    ///
    /// # Errors
    /// The first one that is broken, in words. That is always a fault of the game.
    pub fn audit(&self) -> Result<(), String> {
        let (fish, tuning, level) = (self.fish(), &self.cx.tuning, self.level());
        let mut bodies = self.world.query::<&Body>();
        let is_finite = |body: &Body| {
            body.at.is_finite() && body.velocity.is_finite() && body.facing.is_finite()
        };
        // Eaten prey waits to regrow, and the lantern is the one entity that no placement makes.
        let population = u64::from(self.world.len()) + self.cx.regrowth.len() as u64;
        let placed: u64 = level.placements().iter().map(|placement| placement.what.count()).sum();

        let invariants = [
            (bodies.iter().all(is_finite), "every position, velocity and facing is finite"),
            (level.walls().fits(fish.body.at, fish.body.radius), "the fish is not inside a wall"),
            ((0.0..=tuning.fish.health).contains(&fish.player.health), "health is in range"),
            ((0.0..=tuning.lantern.energy).contains(&fish.lantern.energy), "energy is in range"),
            (population <= placed + 1, "there are no more objects than the level placed"),
        ];
        match invariants.into_iter().find(|(holds, _)| !holds) {
            Some((_, broken)) => {
                Err(format!("at tick {} it is not true that {broken}", self.tick().0))
            }
            None => Ok(()),
        }
    }
}
