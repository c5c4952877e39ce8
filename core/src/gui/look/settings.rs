//! Some properties of a look, each with its value.

use super::setting::Setting;
use crate::gui::property::Property;

/// In the order of their properties.
#[derive(Clone, Debug, Default)]
pub(super) struct Settings(Vec<(Property, Setting)>);

impl Settings {
    pub(super) fn get(&self, property: Property) -> Option<&Setting> {
        self.iter().find(|(known, _)| *known == property).map(|(_, setting)| setting)
    }

    pub(super) fn insert(&mut self, property: Property, setting: Setting) {
        match self.0.binary_search_by_key(&property, |(known, _)| *known) {
            Ok(at) => self.0[at].1 = setting,
            Err(at) => {
                // A screen may have 100,000 of these, most with one or two entries.
                self.0.reserve_exact(1);
                self.0.insert(at, (property, setting));
            }
        }
    }

    /// Takes those of `other` that are `wanted`, in place of its own.
    pub(super) fn overlay(&mut self, other: &Self, wanted: impl Fn(Property) -> bool) {
        for (property, setting) in other.iter().filter(|(property, _)| wanted(*property)) {
            self.insert(*property, setting.clone());
        }
    }

    /// Forgets each property that `other` has.
    pub(super) fn remove_all(&mut self, other: &Self) {
        self.0.retain(|(property, _)| other.get(*property).is_none());
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &(Property, Setting)> {
        self.0.iter()
    }
}
