//! Finds controls by the source text behind them, so that an edit to many is not quadratic.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::Selection;
use crate::gui::Screen;
use crate::gui::control::{ControlId, Property};
use crate::gui::diagnostic::Span;
use crate::gui::trace::Trace;

#[derive(Clone, Default)]
pub(super) struct Index {
    /// Every control, in draw order.
    pub order: Selection,
    ranks: BTreeMap<ControlId, usize>,
    /// The controls that each place helped to make.
    made: BTreeMap<Span, Vec<ControlId>>,
    /// The controls whose property each place helped to set.
    set: BTreeMap<(Span, Property), Vec<ControlId>>,
}

impl Index {
    pub(super) fn of(screen: &Screen) -> Self {
        let mut index = Self::default();
        screen.stage.tree.walk(|placed| {
            index.ranks.insert(placed.id, index.order.len());
            index.order.push(placed.id);
            for &span in placed.control.origin.0.iter() {
                index.made.entry(span).or_default().push(placed.id);
            }
        });
        for (&(id, property), (origin, _)) in &Trace::of(screen).settings {
            for &span in origin.0.iter().filter(|_| index.ranks.contains_key(&id)) {
                index.set.entry((span, property)).or_default().push(id);
            }
        }
        index
    }

    /// A control's position in draw order.
    pub(super) fn rank(&self, id: ControlId) -> Option<usize> {
        self.ranks.get(&id).copied()
    }

    /// The same controls once each, in draw order.
    pub(super) fn sorted(&self, ids: impl IntoIterator<Item = ControlId>) -> Selection {
        let ranks: BTreeSet<_> = ids.into_iter().filter_map(|id| self.rank(id)).collect();
        ranks.into_iter().map(|rank| self.order[rank]).collect()
    }

    /// The controls that a place helped to make, or whose `property` it helped to set.
    pub(super) fn through(&self, span: Span, property: Option<Property>) -> &[ControlId] {
        let found = property.map_or(self.made.get(&span), |it| self.set.get(&(span, it)));
        found.map_or(&[], Vec::as_slice)
    }

    /// The controls made by the calls that start in these bytes of the file being edited.
    pub(super) fn starting_in(&self, bytes: &Range<usize>) -> impl Iterator<Item = ControlId> {
        let [first, last] = [bytes.start, bytes.end].map(|at| Span::new(0, at..at));
        self.made.range(first..last).flat_map(|(_, ids)| ids).copied()
    }
}
