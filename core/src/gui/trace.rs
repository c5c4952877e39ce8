//! What a layout's code did, noted as it runs so that the editor can find the text behind a value.

use std::collections::{BTreeMap, BTreeSet};

use super::control::{ControlId, Origin, Property};
use super::diagnostic::Span;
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
}

/// The trace of a screen that keeps none.
pub(super) static NO_TRACE: Trace = Trace {
    settings: BTreeMap::new(),
    returns: BTreeSet::new(),
    calls: BTreeMap::new(),
    paths: BTreeMap::new(),
    riders: BTreeMap::new(),
};
