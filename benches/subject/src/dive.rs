//! Headless ticks of a crowded level, recorded and rewindable as they are in play.

use anglerfish_core::game::{Controls, Dive};
use anglerfish_core::math::Vec2;
use anglerfish_core::replay::Session;
use anglerfish_core::sim::Simulation;
use anglerfish_core::time::TICK_RATE;

use crate::cave::{Cave, PREY};

/// How many ticks [`play`] steps.
pub const TICKS: u32 = 5 * TICK_RATE;

/// Small enough that every creature is near the player, and so awake.
const ROOMS: [usize; 2] = [4, 3];
const LIVE_FISH: usize = 200;

/// A cave with 252 fish, at tick 0.
pub fn start() -> Session<Dive> {
    Dive::session(&Cave::new(ROOMS[0], ROOMS[1]).load(), 1).expect("it starts")
}

/// The player circles with the lantern lit, so that every fish in range looks for it.
pub fn play(mut session: Session<Dive>) -> Session<Dive> {
    for tick in 0..TICKS {
        session.step(&Controls::swim(Vec2::from_angle(tick as f32 / 8.0)));
    }
    session
}

/// The end of that play. It panics unless the play was sound, and stayed crowded.
pub fn checked(start: &Session<Dive>) -> Session<Dive> {
    let end = play(start.clone());
    assert_eq!(end.replay().verify(), Ok(end.state_hash()));
    assert_eq!(end.sim().audit(), Ok(()));
    // Whatever is eaten is at least one food.
    let left = ROOMS[0] * ROOMS[1] * (PREY + 1) - end.sim().player().food as usize;
    assert!(left >= LIVE_FISH, "only {left} fish are left");
    end
}
