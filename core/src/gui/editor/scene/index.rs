//! Finds controls by the source text behind them, so that an edit to many is not quadratic.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use crate::gui::Screen;
use crate::gui::control::{ControlId, Property};
use crate::gui::diagnostic::Span;

/// A screen's controls, by draw order and by the source behind them.
#[derive(Clone, Default)]
pub(crate) struct ControlIndex {
    /// Every control, in draw order.
    pub order: Vec<ControlId>,
    /// The position of each control in `order`.
    ranks: BTreeMap<ControlId, usize>,
    /// The controls whose call stack holds each span.
    made: BTreeMap<Span, Vec<ControlId>>,
    /// The controls whose property was set with each span on the call stack.
    set: BTreeMap<(Span, Property), Vec<ControlId>>,
}

impl ControlIndex {
    pub(crate) fn of(screen: &Screen) -> Self {
        let mut index = Self::default();
        screen.state().tree.walk(|placed| {
            index.ranks.insert(placed.id, index.order.len());
            index.order.push(placed.id);
            for &span in placed.control.origin.0.iter() {
                index.made.entry(span).or_default().push(placed.id);
            }
        });
        for (&(id, property), (origin, _)) in &screen.trace().settings {
            for &span in origin.0.iter().filter(|_| index.ranks.contains_key(&id)) {
                index.set.entry((span, property)).or_default().push(id);
            }
        }
        index
    }

    /// A control's position in draw order.
    pub(crate) fn rank(&self, id: ControlId) -> Option<usize> {
        self.ranks.get(&id).copied()
    }

    /// The same controls once each, in draw order.
    pub(crate) fn sorted(&self, ids: impl IntoIterator<Item = ControlId>) -> Vec<ControlId> {
        let ranks: BTreeSet<_> = ids.into_iter().filter_map(|id| self.rank(id)).collect();
        ranks.into_iter().map(|rank| self.order[rank]).collect()
    }

    /// The controls that were made, or had `property` set, while a span was on the call stack.
    pub(crate) fn through(&self, span: Span, property: Option<Property>) -> &[ControlId] {
        let found = property.map_or(self.made.get(&span), |it| self.set.get(&(span, it)));
        found.map_or(&[], Vec::as_slice)
    }

    /// The controls made by the calls that start in these bytes of the file being edited.
    pub(crate) fn starting_in(&self, bytes: &Range<usize>) -> impl Iterator<Item = ControlId> {
        let [first, last] = [bytes.start, bytes.end].map(|at| Span::new(0, at..at));
        self.made.range(first..last).flat_map(|(_, ids)| ids).copied()
    }
}
