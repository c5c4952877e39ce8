//! The setup and the controls as replays of each version of the rules hold them.
//!
//! These types never change. To add a field to [`Controls`] or [`DiveSetup`], raise [`RULES`], give
//! the field its old meaning here, and decode the new version as the type itself.

use serde::{Deserialize, Deserializer};

use super::{Controls, DiveSetup};
use crate::assets::Bundle;

/// The version of the rules under which new dives are played. No rule asks for it: each newer
/// one is switched on by the tuning that a replay carries.
pub(super) const RULES: u32 = 2;

#[derive(Deserialize)]
struct SetupV1 {
    seed: u64,
    food: u32,
    tuning: String,
    level: String,
    files: Bundle,
}

#[derive(Deserialize)]
struct ControlsV1 {
    swim: [i8; 2],
    light: bool,
    reverse: bool,
    lunge: bool,
}

pub(super) fn setup<'de, D: Deserializer<'de>>(
    rules: u32,
    stored: D,
) -> Result<DiveSetup, D::Error> {
    match rules {
        ..=1 => {
            let SetupV1 { seed, food, tuning, level, files } = Deserialize::deserialize(stored)?;
            Ok(DiveSetup { seed, food, tuning, level, files })
        }
        _ => Deserialize::deserialize(stored),
    }
}

pub(super) fn controls<'de, D: Deserializer<'de>>(
    rules: u32,
    stored: D,
) -> Result<Controls, D::Error> {
    match rules {
        ..=1 => {
            let ControlsV1 { swim, light, reverse, lunge } = Deserialize::deserialize(stored)?;
            Ok(Controls { swim, light, reverse, lunge, shield: 0 })
        }
        _ => Deserialize::deserialize(stored),
    }
}
