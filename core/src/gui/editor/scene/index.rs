//! Finds controls by the source text behind them, so that an edit to many is not quadratic.
//!
//! Code mostly runs in the order in which it is written, so each table is almost sorted as it is gathered.

use std::ops::Range;

use crate::gui::Screen;
use crate::gui::control::{ControlId, Property};
use crate::gui::diagnostic::Span;
use crate::gui::trace::{Assignment, Trace};

/// A screen's controls, by draw order and by the source behind them.
#[derive(Clone, Default)]
pub(crate) struct ControlIndex {
    /// Every control, in draw order.
    pub order: Vec<ControlId>,
    /// The position of each control in `order`.
    ranks: Vec<(ControlId, usize)>,
    /// The controls whose call stack holds each span.
    made: Vec<(Span, ControlId)>,
    /// The number in the trace of each assignment to each control.
    assigned: Vec<(ControlId, u32)>,
    /// The controls that had a property set with each span on the call stack.
    set: Vec<(Span, ControlId)>,
}

/// The entries of a sorted table whose keys are from `first` to `last`.
fn between<K: Ord, V>(table: &[(K, V)], [first, last]: [K; 2]) -> &[(K, V)] {
    let rest = &table[table.partition_point(|(key, _)| *key < first)..];
    &rest[..rest.partition_point(|(key, _)| *key <= last)]
}

impl ControlIndex {
    pub(crate) fn of(screen: &Screen) -> Self {
        let (mut index, trace) = (Self::default(), screen.trace());
        screen.state().tree.walk(|placed| {
            index.ranks.push((placed.id, index.order.len()));
            index.order.push(placed.id);
            index.made.extend(placed.control.origin.0.iter().map(|&span| (span, placed.id)));
        });
        for (assignment, number) in trace.assignments.iter().zip(0..) {
            index.assigned.push((assignment.control, number));
            index
                .set
                .extend(trace.calls_of(assignment).iter().map(|&span| (span, assignment.control)));
        }
        index.ranks.sort_by_key(|entry| entry.0);
        index.made.sort_by_key(|entry| entry.0);
        index.assigned.sort_by_key(|entry| entry.0);
        index.set.sort_by_key(|entry| entry.0);
        index.set.dedup();
        index
    }

    /// A control's position in draw order.
    pub(crate) fn rank(&self, id: ControlId) -> Option<usize> {
        self.ranks.binary_search_by_key(&id, |entry| entry.0).ok().map(|at| self.ranks[at].1)
    }

    /// The same controls once each, in draw order.
    pub(crate) fn sorted(&self, ids: impl IntoIterator<Item = ControlId>) -> Vec<ControlId> {
        let mut ranks: Vec<_> = ids.into_iter().filter_map(|id| self.rank(id)).collect();
        ranks.sort_unstable();
        ranks.dedup();
        ranks.into_iter().map(|rank| self.order[rank]).collect()
    }

    /// The last assignment to a property, in the trace that this was made from.
    pub(super) fn last_assignment<'a>(
        &self,
        trace: &'a Trace,
        id: ControlId,
        property: Property,
    ) -> Option<&'a Assignment> {
        let all = between(&self.assigned, [id; 2])
            .iter()
            .map(|entry| &trace.assignments[entry.1 as usize]);
        all.rev().find(|assignment| assignment.property == property)
    }

    /// The controls that were made while a span was on the call stack.
    pub(crate) fn made_through(&self, span: Span) -> &[(Span, ControlId)] {
        between(&self.made, [span; 2])
    }

    /// The controls that had any property set while a span was on the call stack. Some may be gone.
    pub(crate) fn set_through(&self, span: Span) -> &[(Span, ControlId)] {
        between(&self.set, [span; 2])
    }

    /// The controls made by the calls that start in these bytes of the file being edited.
    pub(crate) fn starting_in(&self, bytes: &Range<usize>) -> impl Iterator<Item = ControlId> {
        between(&self.made, [bytes.start, bytes.end].map(|at| Span::new(0, at..at)))
            .iter()
            .map(|entry| entry.1)
    }
}
