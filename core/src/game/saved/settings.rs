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
    /// A gamepad shakes at wounds and crashes.
    pub vibration: bool,
    /// An action that is left out has its usual keys.
    keys: StoredKeys,
    /// The same for a gamepad's buttons. They have a table of their own, which the first release passes over.
    pad: StoredKeys,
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

impl StoredKeys {
    /// Each action's buttons on a gamepad, or else its keys, as its `source` has them.
    fn of<'a>(is_pad: bool, source: impl Fn(Action) -> &'a Keys) -> Self {
        Self(
            Action::ALL
                .map(|action| (action.name(), source(action).on(is_pad, action).collect()))
                .into(),
        )
    }

    fn get(&self, action: Action) -> Option<&[Switch]> {
        self.0.get(action.name()).map(Vec::as_slice)
    }
}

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
            vibration: true,
            keys: StoredKeys::default(),
            pad: StoredKeys::default(),
        }
    }
}

impl SaveFormat for Settings {
    const NAME: &str = "settings.toml";
    const IGNORES_CASE: bool = true;

    /// Binding one key writes out those of every action, which is no change to the others.
    fn reconcile(&mut self, base: &Self, ours: &Self, theirs: &Self) {
        if (&ours.keys.0, &ours.pad.0) != (&base.keys.0, &base.pad.0) {
            let [base, ours, theirs] = [base, ours, theirs].map(Self::keys);
            [self.keys, self.pad] = [false, true].map(|is_pad| {
                StoredKeys::of(is_pad, |action| {
                    if ours.on(is_pad, action).eq(base.on(is_pad, action)) {
                        &theirs
                    } else {
                        &ours
                    }
                })
            });
        }
    }
}

impl Settings {
    pub(in crate::game) fn keys(&self) -> Keys {
        Keys::new(|action| self.keys.get(action), |action| self.pad.get(action))
    }

    pub(in crate::game) fn set_keys(&mut self, keys: &Keys) {
        [self.keys, self.pad] = [false, true].map(|is_pad| StoredKeys::of(is_pad, |_| keys));
    }
}
