//! Headless ticks of a crowded level, recorded and rewindable as they are in play.

use std::time::Duration;

use anglerfish_core::game::{Controls, Dive};
use anglerfish_core::math::Vec2;
use anglerfish_core::replay::Session;
use anglerfish_core::sim::Simulation;
use anglerfish_core::time::TICK_RATE;

use crate::cave::{Cave, PREY};
use crate::measure::{race, report};

/// Small enough that every creature is near the player, and so awake.
const ROOMS: [usize; 2] = [4, 3];
const LIVE_FISH: usize = 200;
const SECONDS: u32 = 5;

/// Runs `dive`.
pub fn run() {
    let start = Dive::session(&Cave::new(ROOMS[0], ROOMS[1]).load(), 1).expect("it starts");
    let end = play(start.clone());
    assert_eq!(end.replay().verify(), Ok(end.state_hash()));
    assert_eq!(end.sim().audit(), Ok(()));
    // Whatever is eaten is at least one food.
    let left = ROOMS[0] * ROOMS[1] * (PREY + 1) - end.sim().player().food as usize;
    assert!(left >= LIVE_FISH, "only {left} fish are left");

    let [ours] = race([&mut || _ = play(start.clone())]);
    let ticks = SECONDS * TICK_RATE;
    report("dive", "realtime", ours / ticks, Duration::from_secs(SECONDS.into()) / ticks);
}

/// The player circles with the lantern lit, so that every fish in range looks for it.
fn play(mut session: Session<Dive>) -> Session<Dive> {
    for tick in 0..SECONDS * TICK_RATE {
        session.step(&Controls::swim(Vec2::from_angle(tick as f32 / 8.0)));
    }
    session
}
