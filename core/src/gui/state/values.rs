//! The values that a layout shares with its host, by name.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Serialize, Serializer};

use crate::gui::value::Value;

/// The bytes that an entry of a map takes, apart from what it holds.
pub(super) const ENTRY_BYTES: usize = 64;

#[derive(Clone, Default)]
pub(in crate::gui) struct Values {
    by_name: BTreeMap<Arc<str>, Value>,
    bytes: usize,
}

impl Serialize for Values {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.by_name.serialize(serializer)
    }
}

impl Values {
    pub(in crate::gui) fn get(&self, name: &str) -> Option<&Value> {
        self.by_name.get(name)
    }

    pub(in crate::gui) fn iter(&self) -> impl Iterator<Item = (&Arc<str>, &Value)> {
        self.by_name.iter()
    }

    /// A copy with only some of the names.
    pub(in crate::gui) fn only<'a>(&self, names: impl IntoIterator<Item = &'a Arc<str>>) -> Self {
        let mut some = Self::default();
        for (name, value) in names.into_iter().filter_map(|it| self.by_name.get_key_value(it)) {
            some.set(name, value);
        }
        some
    }

    pub(super) fn set(&mut self, name: &Arc<str>, value: &Value) {
        self.bytes += Self::cost(name, value);
        let old = self.by_name.insert(name.clone(), value.clone());
        self.bytes -= old.map_or(0, |old| Self::cost(name, &old));
    }

    /// By how many bytes [`set`](Self::set) would grow it.
    pub(super) fn growth(&self, name: &str, value: &Value) -> usize {
        let old = self.get(name).map_or(0, |old| Self::cost(name, old));
        Self::cost(name, value).saturating_sub(old)
    }

    pub(super) fn bytes(&self) -> usize {
        self.bytes
    }

    fn cost(name: &str, value: &Value) -> usize {
        ENTRY_BYTES + name.len() + value.bytes()
    }
}
