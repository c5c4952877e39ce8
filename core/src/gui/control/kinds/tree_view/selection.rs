//! The selected rows of a tree.

use std::collections::BTreeSet;

use super::outline::Outline;
use crate::stable_hash::hashed_struct;

#[derive(Clone, Debug, Default)]
pub(super) struct Selection {
    /// In the order chosen, each once.
    rows: Vec<usize>,
    /// The row from which Shift takes a range.
    anchor: Option<usize>,
}

hashed_struct!(Selection { rows, anchor });

impl Selection {
    /// Those of some rows that are among the first `count`. One that comes twice keeps its later place.
    pub(super) fn of(mut rows: Vec<usize>, count: usize) -> Self {
        let mut seen = BTreeSet::new();
        rows.reverse();
        rows.retain(|&row| row < count && seen.insert(row));
        rows.reverse();
        Self { anchor: rows.last().copied(), rows }
    }

    pub(super) fn rows(&self) -> &[usize] {
        &self.rows
    }

    pub(super) fn current(&self) -> Option<usize> {
        self.rows.last().copied()
    }

    pub(super) fn contains(&self, row: usize) -> bool {
        self.rows.contains(&row)
    }

    /// Whether a row is selected, or lies inside one that is.
    pub(super) fn covers(&self, outline: &Outline, row: usize) -> bool {
        outline.lineage(row).any(|row| self.contains(row))
    }

    /// Forgets the rows from `count` on.
    pub(super) fn truncate(&mut self, count: usize) {
        self.rows.retain(|row| *row < count);
        self.anchor = self.anchor.filter(|row| *row < count).or(self.current());
    }

    pub(super) fn choose(&mut self, row: usize) {
        *self = Self { rows: vec![row], anchor: Some(row) };
    }

    pub(super) fn toggle(&mut self, row: usize) {
        match self.rows.iter().position(|it| *it == row) {
            Some(at) => _ = self.rows.remove(at),
            None => self.rows.push(row),
        }
        self.anchor = Some(row);
    }

    /// Selects the rows that show from the anchor to `row`.
    pub(super) fn extend_to(&mut self, outline: &Outline, row: usize) {
        let [from, to] = [*self.anchor.get_or_insert(row), row].map(|it| outline.line_of(it));
        self.rows = outline.lines()[from.min(to)..=from.max(to)].to_vec();
        if to < from {
            self.rows.reverse();
        }
    }
}
