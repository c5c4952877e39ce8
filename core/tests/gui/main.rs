//! The layout language, its controls, text input and animation.
#![cfg(test)]

mod analysis;
mod animation;
mod bindings;
mod bitmap;
mod boxes;
mod choices;
mod code_fields;
mod controls;
mod custom;
mod descriptions;
mod diagnostics;
#[path = "../hashes/digest.rs"]
mod digest;
mod drags;
mod fields;
mod files;
mod focus;
mod formats;
mod gallery;
mod gamepads;
mod kept_focus;
mod keyboards;
mod language;
mod leaps;
mod limits;
mod looks;
mod manual;
mod menus;
mod mouse;
mod panes;
mod paths;
mod pins;
mod rig;
mod sheets;
mod sizing;
mod splitters;
mod syntax;
mod text_areas;
mod themes;
mod totals;
mod translations;
mod trees;
mod typing;

use proptest::test_runner::{Config, RngSeed};

fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
