//! The layout language, its controls, text input and animation.
#![cfg(test)]

mod animation;
mod bindings;
mod bitmap;
mod controls;
mod diagnostics;
mod fields;
mod files;
mod focus;
mod gallery;
mod keyboards;
mod language;
mod leaps;
mod limits;
mod looks;
mod manual;
mod mouse;
mod paths;
mod rig;
mod sizing;
mod syntax;
mod totals;

use proptest::test_runner::{Config, RngSeed};

fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
