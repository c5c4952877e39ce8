//! Recording, replay files, rewinding and the viewer, on a toy game.
#![cfg(test)]

mod diff;
#[cfg(feature = "game")]
mod dives;
mod files;
mod flow;
mod growth;
mod kit_rules;
mod limits;
mod links;
#[cfg(feature = "game")]
mod pinned;
mod rewind;
mod viewer;

use anglerfish_core::assets::FileError;
use anglerfish_core::draw::{Draw, DrawList};
use anglerfish_core::math::Rng;
use anglerfish_core::replay::{Replayable, Session};
use anglerfish_core::sim::{PlainState, Simulation};
use serde::Serialize;

/// A walk whose state remembers every input. Its rules' version is `RULES`, and from the second on
/// its stride doubles. At tick `SLIP` it stumbles, like a build with a fault.
#[derive(Clone, Debug, PartialEq, Serialize)]
struct Walk<const RULES: u32 = 1, const SLIP: u64 = { u64::MAX }> {
    tick: u64,
    trail: u64,
    stride: u64,
}

impl<const RULES: u32, const SLIP: u64> PlainState for Walk<RULES, SLIP> {
    type Input = [f32; 2];

    fn update(&mut self, input: &[f32; 2]) {
        assert!(input[0].is_finite(), "the walker fell off the world");
        self.tick += 1;
        for axis in input {
            let step = u64::from(axis.to_bits()) * self.stride + u64::from(self.tick == SLIP);
            self.trail = self.trail.wrapping_mul(31).wrapping_add(step);
        }
    }
}

impl<const RULES: u32, const SLIP: u64> Replayable for Walk<RULES, SLIP> {
    const GAME: &str = "walk";
    const RULES: u32 = RULES;
    type Setup = u64;

    fn start(seed: &u64, rules: u32) -> Result<Self, FileError> {
        Ok(Self { tick: 0, trail: *seed, stride: if rules < 2 { 1 } else { 2 } })
    }
}

impl<const RULES: u32, const SLIP: u64> Draw for Walk<RULES, SLIP> {
    fn draw(&self, _: &mut DrawList, _: f32) {}
}

/// A walk by someone who changes keys ten times a second.
fn walk(ticks: u64) -> Session<Walk> {
    let (mut session, mut rng, mut input) = (Session::new(7).unwrap(), Rng::new(1), [0.0; 2]);
    for _ in 0..ticks {
        if rng.below(6) == 0 {
            input = [(); 2].map(|()| rng.below(3) as f32 - 1.0);
        }
        session.step(&input);
    }
    session
}
