//! The game's balance, as data. `assets/tuning.toml` explains each number.

use serde::Deserialize;

use super::objects::{HunterKind, PreyKind};
use crate::assets::FileError;

/// The tuning that the game ships with.
pub(super) const BUILT_IN: &str = include_str!("../../assets/tuning.toml");

/// Tuning comes in with replays. Within this range no rule can overflow or divide by zero.
const RANGE: std::ops::RangeInclusive<f64> = 0.0..=10_000.0;

#[derive(Debug, Deserialize)]
pub(super) struct Tuning {
    pub fish: Fish,
    pub stages: [GrowthStage; 3],
    pub lantern: Lantern,
    pub sight: Sight,
    pub score: Score,
    pub prey: AllPrey,
    pub hunters: Hunters,
    pub dazzle: Dazzle,
    pub boss: Boss,
    pub traps: Traps,
    // A replay's tuning may be older than these tables. It then plays without their rules.
    pub feast: Option<Feast>,
    pub duel: Option<Duel>,
    pub devices: Option<Devices>,
    pub partners: Option<Partners>,
}

impl Tuning {
    pub(super) fn parse(text: &str) -> Result<Self, FileError> {
        let error = |cause: &dyn std::fmt::Display| FileError::new("tuning.toml", cause);
        let table = toml::Value::Table(text.parse().map_err(|cause| error(&cause))?);
        if let Some(number) = out_of_range(&table) {
            return Err(error(&format_args!("{number} is outside {RANGE:?}")));
        }
        table.try_into().map_err(|cause| error(&cause))
    }

    /// The numbers for a stage, counted from 1.
    pub(super) fn stage(&self, stage: u8) -> &GrowthStage {
        &self.stages[usize::from(stage.clamp(1, 3)) - 1]
    }

    /// The stage that this much food is enough for.
    pub(super) fn stage_for(&self, food: u32) -> u8 {
        1 + self.stages[1..].iter().filter(|stage| food >= stage.food).count() as u8
    }

    pub(super) fn prey(&self, kind: PreyKind) -> &Prey {
        match kind {
            PreyKind::Glimmer => &self.prey.glimmer,
            PreyKind::Hatchet => &self.prey.hatchet,
        }
    }

    pub(super) fn hunter(&self, kind: HunterKind) -> &Hunter {
        match kind {
            HunterKind::Viper => &self.hunters.viper,
            HunterKind::Stonejaw => &self.hunters.stonejaw,
            HunterKind::Gulper => &self.hunters.gulper,
            HunterKind::Leviathan => &self.hunters.leviathan,
        }
    }
}

fn out_of_range(value: &toml::Value) -> Option<f64> {
    let outside = |number: f64| Some(number).filter(|number| !RANGE.contains(number));
    match value {
        toml::Value::Integer(number) => outside(*number as f64),
        toml::Value::Float(number) => outside(*number),
        toml::Value::Array(values) => values.iter().find_map(out_of_range),
        toml::Value::Table(table) => table.values().find_map(out_of_range),
        _ => None,
    }
}

/// Declares plain tables of numbers.
macro_rules! tables {
    ($($name:ident { $($(#[$meta:meta])? $field:ident: $type:ty),* $(,)? })*) => {$(
        #[derive(Clone, Copy, Debug, Deserialize)]
        pub(super) struct $name { $($(#[$meta])? pub $field: $type),* }
    )*};
}

tables! {
    Fish {
        health: f32, heal_per_food: f32, grip: f32, drag: f32, turn_rate: f32, reverse: f32,
        turning_room: f32, lunge_speed: f32, lunge_time: f32, lunge_cooldown: f32, mercy: f32,
        knockback: f32, revival: f32,
    }
    GrowthStage { food: u32, radius: f32, speed: f32, light: f32 }
    Lantern {
        energy: f32, drain: f32, trickle: f32, spark: f32, per_glimmer: f32, after_revival: f32,
        #[serde(default)] sunlight: f32,
    }
    Sight { daylight: f32, dark: f32 }
    Score { per_food: u32, pearl: u32, boss: u32, death: u32, per_second: u32 }
    AllPrey { regrow_time: f32, regrow_distance: f32, roam: f32, glimmer: Prey, hatchet: Prey }
    Prey { radius: f32, cruise: f32, dash: f32, sense: f32, food: u32 }
    Hunters {
        size_step: f32, leash: f32, memory: f32, dim_sight: f32, day_sight: f32, homing: f32,
        viper: Hunter, stonejaw: Hunter, gulper: Hunter, leviathan: Hunter,
    }
    Hunter {
        size: u8, radius: f32, cruise: f32, chase: f32, sense: f32, reach: f32, wind_up: f32,
        dash: f32, strike: f32, rest: f32, damage: f32, food: u32,
    }
    Dazzle { wind_up: f32 }
    Boss { wounds: u8, wind_up: f32, charge: f32, charge_time: f32, stun: f32, fury: f32, homing: f32 }
    Feast {
        chain_time: f32, per_link: u32, best_link: u32, scatter_range: f32, scatter_time: f32,
        stop_prey: f32, stop_hunter: f32, stop_boss: f32,
    }
    Duel { stalk: f32, reach: f32, inhale: f32, pull: f32, shove: f32 }
    Partners {
        reach: f32, pass_rate: f32, level_within: f32, ambush: u32, rescue_time: f32,
        rescued_health: f32, faint_time: f32, faint_health: f32,
    }
    Devices { switch: Switch, door: Door, chaser: Chaser }
    Switch { reach: f32, time: f32 }
    Door { gate_time: f32, puff_time: f32, sense: f32, calm: f32 }
    Chaser { radius: f32, damage: f32, lit: f32, leash: f32, catch_up: f32, chew: f32 }
    Traps { urchin: Urchin, jelly: Jelly, snare: Snare, vent: Vent }
    Urchin { radius: f32, damage: f32 }
    Jelly { radius: f32, damage: f32, period: f32 }
    Snare { radius: f32, damage: f32, bait: f32, wind_up: f32, strike: f32, rest: f32 }
    Vent { radius: f32, damage: f32, period: f32, wind_up: f32, strike: f32 }
}
