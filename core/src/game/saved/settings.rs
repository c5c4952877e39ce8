//! The player's options.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::game::keys::{Action, Keys};
use crate::input::Switch;
use crate::save::SaveFormat;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a switch of its own")]
pub(in crate::game) struct Settings {
    pub master: Percent,
    pub music: Percent,
    pub effects: Percent,
    pub brightness: Percent,
    pub reduced_motion: bool,
    /// Assists: how fast a dive runs, and how much of each wound is felt.
    pub speed: Percent,
    pub damage: Percent,
    pub shake: bool,
    pub flashes: bool,
    /// The fastest win of a level swims along.
    pub ghost: bool,
    /// An action that is left out has its usual keys.
    keys: StoredKeys,
}

/// A whole number from 0 to 100.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(try_from = "f64")]
pub(in crate::game) struct Percent(pub u8);

impl Percent {
    pub(in crate::game) fn fraction(self) -> f32 {
        f32::from(self.0) / 100.0
    }
}

impl TryFrom<f64> for Percent {
    type Error = String;

    fn try_from(number: f64) -> Result<Self, String> {
        let percent = (0.0..=100.0).contains(&number).then(|| Self(number.round() as u8));
        percent.ok_or_else(|| format!("{number} is not from 0 to 100"))
    }
}

/// The keys of the actions that this version has. Others stay in the file, unread.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(try_from = "toml::Table")]
struct StoredKeys(BTreeMap<&'static str, Vec<Switch>>);

impl TryFrom<toml::Table> for StoredKeys {
    type Error = toml::de::Error;

    fn try_from(mut table: toml::Table) -> Result<Self, Self::Error> {
        let known = Action::ALL.into_iter().filter_map(|action| {
            let switches = match table.remove(action.name())? {
                list @ toml::Value::Array(_) => list.try_into(),
                one => one.try_into().map(|switch| vec![switch]),
            };
            Some(switches.map(|switches| (action.name(), switches)))
        });
        known.collect::<Result<_, _>>().map(Self)
    }
}

impl Default for Settings {
    fn default() -> Self {
        let [master, music, effects, brightness, speed, damage] =
            [80, 70, 90, 50, 100, 100].map(Percent);
        Self {
            master,
            music,
            effects,
            brightness,
            reduced_motion: false,
            speed,
            damage,
            shake: true,
            flashes: true,
            ghost: true,
            keys: StoredKeys::default(),
        }
    }
}

impl SaveFormat for Settings {
    const NAME: &str = "settings.toml";
    const IGNORES_CASE: bool = true;

    /// Binding one key writes out those of every action, which is no change to the others.
    fn reconcile(&mut self, base: &Self, ours: &Self, theirs: &Self) {
        if ours.keys.0 != base.keys.0 {
            let [base, ours, theirs] = [base, ours, theirs].map(Self::keys);
            let newer = |action| if ours.of(action) == base.of(action) { &theirs } else { &ours };
            self.set_keys(&Keys::new(|action| Some(newer(action).of(action))));
        }
    }
}

impl Settings {
    pub(in crate::game) fn keys(&self) -> Keys {
        Keys::new(|action| self.keys.0.get(action.name()).map(Vec::as_slice))
    }

    pub(in crate::game) fn set_keys(&mut self, keys: &Keys) {
        self.keys.0 = Action::ALL
            .into_iter()
            .map(|action| (action.name(), keys.of(action).to_vec()))
            .collect();
    }
}
