//! The properties that few controls are given, kept apart so that the others stay small.

use std::collections::BTreeMap;

use super::Property;
use super::arrangement::Alignment;
use crate::gui::value::Value;
use crate::stable_hash::hashed_struct;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Extras {
    /// Whether the width and the height are `"auto"`, and so follow the content.
    pub fits: [bool; 2],
    /// Its shares of the spare room in a box.
    pub grow: f32,
    pub align_self: Option<Alignment>,
    /// The columns of a grid that it takes beyond its first.
    pub more_columns: u16,
    /// The values that were made by `tr`, to be set again in another language.
    pub translated: BTreeMap<Property, Value>,
}

hashed_struct!(Extras { fits, grow, align_self, more_columns, translated });

pub(super) static NO_EXTRAS: Extras = Extras {
    fits: [false; 2],
    grow: 0.0,
    align_self: None,
    more_columns: 0,
    translated: BTreeMap::new(),
};
