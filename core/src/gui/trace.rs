//! What a layout's code did, noted as it runs so that the editor can find the text behind a value.

use std::collections::{BTreeMap, BTreeSet};

use super::control::{ControlId, Origin, Property};
use super::diagnostic::Span;
use super::limits;
use super::value::{Path, Value};

/// Only a screen in the editor keeps one.
#[derive(Clone, Debug, Default)]
pub(super) struct Trace {
    /// The code that last set each property, and the value that it gave.
    pub settings: BTreeMap<(ControlId, Property), (Origin, Value)>,
    /// The calls that returned each control.
    pub returns: BTreeSet<(ControlId, Span)>,
    /// The arguments of each function's first call, by its number.
    pub calls: BTreeMap<u32, Vec<Value>>,
    /// The path that each `KeyPoints` call last made.
    pub paths: BTreeMap<Span, Path>,
    /// The path that each control was last sent along.
    pub riders: BTreeMap<ControlId, Path>,
    /// The bytes of every value that was ever noted.
    noted: usize,
}

impl Trace {
    /// Counts a note that holds `bytes`, or refuses it. A trace outlives the controls in it, so it
    /// would grow for as long as a layout makes new ones.
    pub(super) fn admits(&mut self, bytes: usize) -> bool {
        const ENTRY_BYTES: usize = 128;
        let entries = self.settings.len() + self.returns.len() + self.riders.len();
        let fits = self.noted + bytes + entries * ENTRY_BYTES <= limits::STORED_BYTES;
        self.noted += if fits { bytes } else { 0 };
        fits
    }
}

/// The trace of a screen that keeps none.
pub(super) static NO_TRACE: Trace = Trace {
    settings: BTreeMap::new(),
    returns: BTreeSet::new(),
    calls: BTreeMap::new(),
    paths: BTreeMap::new(),
    riders: BTreeMap::new(),
    noted: 0,
};
