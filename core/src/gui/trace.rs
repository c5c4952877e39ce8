//! What a layout's code did, noted as it runs so that the editor can find the text behind a value.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::control::{ControlId, Origin, Property};
use super::diagnostic::Span;
use super::limits;
use super::value::{Path, Value};
use crate::time::Millis;

/// A value that was given to a property.
#[derive(Clone, Debug)]
pub(crate) struct Assignment {
    pub control: ControlId,
    pub property: Property,
    pub value: Value,
    /// Its part of [`Trace::places`].
    places: Range<u32>,
}

/// A call of a method that moves a control or starts an animation.
#[derive(Clone, Debug)]
pub(crate) struct MethodCall {
    pub control: ControlId,
    pub name: &'static str,
    pub signature: &'static str,
    pub arguments: Vec<Value>,
    pub origin: Origin,
    pub time: Millis,
}

/// Only a screen in the editor keeps one.
#[derive(Clone, Debug, Default)]
pub(super) struct Trace {
    /// In the order in which they were made.
    pub assignments: Vec<Assignment>,
    /// The call stacks of the assignments, one after another.
    places: Vec<Span>,
    pub motions: Vec<MethodCall>,
    /// The calls that returned each control.
    pub returns: BTreeSet<(ControlId, Span)>,
    /// The arguments of each function's first call, by its number.
    pub calls: BTreeMap<u32, Vec<Value>>,
    /// The path that each `KeyPoints` call last made.
    pub paths: BTreeMap<Span, Path>,
    /// The path that each control was last sent along.
    pub riders: BTreeMap<ControlId, Path>,
    /// The first value of each variable where it is read. They are noted only if this starts as `Some`.
    pub variables: Option<BTreeMap<Span, Value>>,
    /// The bytes of all that was ever noted.
    noted: usize,
}

impl Trace {
    /// Counts a note that holds `bytes`, or refuses it. A trace outlives the controls in it, so it
    /// would grow for as long as a layout makes new ones.
    pub(super) fn admits(&mut self, bytes: usize) -> bool {
        const ENTRY_BYTES: usize = 128;
        let total = self.noted + bytes + ENTRY_BYTES;
        let fits = total + self.places.len() * size_of::<Span>() <= limits::STORED_BYTES;
        self.noted = if fits { total } else { self.noted };
        fits
    }

    /// `calls` are as in an [`Origin`].
    pub(super) fn assign(
        &mut self,
        (control, property, value): (ControlId, Property, Value),
        calls: impl Iterator<Item = Span>,
    ) {
        let start = self.places.len() as u32;
        self.places.extend(calls);
        self.assignments.push(Assignment {
            control,
            property,
            value,
            places: start..self.places.len() as u32,
        });
    }

    /// The code that made an assignment, as in an [`Origin`].
    pub(super) fn calls_of(&self, assignment: &Assignment) -> &[Span] {
        &self.places[assignment.places.start as usize..assignment.places.end as usize]
    }
}

/// The trace of a screen that keeps none.
pub(super) static NO_TRACE: Trace = Trace {
    assignments: Vec::new(),
    places: Vec::new(),
    motions: Vec::new(),
    returns: BTreeSet::new(),
    calls: BTreeMap::new(),
    paths: BTreeMap::new(),
    riders: BTreeMap::new(),
    variables: None,
    noted: 0,
};
