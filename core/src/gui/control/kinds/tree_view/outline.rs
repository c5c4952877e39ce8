//! The rows of a tree, and which of them are folded away. Those that show stand on numbered lines.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use serde::{Serialize, Serializer};

use crate::gui::control::row_view::{row_label, row_parts};
use crate::gui::diagnostic::Fault;
use crate::gui::value::Value;

#[derive(Clone, Debug)]
pub(super) struct Outline {
    /// A list.
    items: Value,
    depths: Arc<[u32]>,
    folded: BTreeSet<usize>,
    /// The row on each line.
    lines: Arc<[usize]>,
}

impl Serialize for Outline {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (&self.items, &self.folded).serialize(serializer)
    }
}

impl Default for Outline {
    fn default() -> Self {
        let (depths, folded, lines) = Default::default();
        Self { items: Vec::<Value>::new().into(), depths, folded, lines }
    }
}

fn parse_depth(row: &Value) -> Result<u32, Fault> {
    match row_parts(row) {
        [_] => Ok(0),
        [_, depth] => Ok(depth.exact()? as u32),
        [_, depth, badges] => badges.items().and(depth.exact()).map(|depth| depth as u32),
        parts => Err(format!("a row has {} parts", parts.len()).into()),
    }
}

impl Outline {
    pub(super) fn set_items(&mut self, items: &Value) -> Result<(), Fault> {
        let advice = "a row is a label, [label, depth] or [label, depth, badges]";
        let depths: Result<Vec<_>, _> = items.items()?.iter().map(parse_depth).collect();
        self.depths = depths.map_err(|fault| fault.help(advice))?.into();
        let items = if self.depths.is_empty() { Self::default().items } else { items.clone() };
        let old = std::mem::replace(&mut self.items, items);
        let (old, new) = (old.items()?, self.items.items()?);
        // A fold among the last rows, which are as they were, stays with its row when others come or go above it.
        let folded = std::mem::take(&mut self.folded);
        let same = old
            .iter()
            .rev()
            .zip(new.iter().rev())
            .take_while(|(a, b)| !folded.is_empty() && a == b)
            .count();
        let moved =
            |row: usize| if row + same >= old.len() { row + new.len() - old.len() } else { row };
        self.set_folded(folded.into_iter().map(moved).collect());
        Ok(())
    }

    pub(super) fn items(&self) -> &Value {
        &self.items
    }

    pub(super) fn len(&self) -> usize {
        self.depths.len()
    }

    pub(super) fn bytes(&self) -> usize {
        self.items.bytes() + 12 * self.len() + 16 * self.folded.len()
    }

    fn item(&self, row: usize) -> &Value {
        &self.items.as_list().unwrap_or_default()[row]
    }

    pub(super) fn label(&self, row: usize) -> Arc<str> {
        row_label(self.item(row)).label()
    }

    pub(super) fn badges(&self, row: usize) -> &[Value] {
        row_parts(self.item(row)).get(2).and_then(Value::as_list).unwrap_or_default()
    }

    pub(super) fn depth(&self, row: usize) -> u32 {
        self.depths[row]
    }

    // Relatives.

    pub(super) fn has_children(&self, row: usize) -> bool {
        self.depths.get(row + 1).is_some_and(|next| *next > self.depths[row])
    }

    fn descendants(&self, row: usize) -> Range<usize> {
        let later = self.depths[row + 1..].iter();
        row + 1..row + 1 + later.take_while(|depth| **depth > self.depths[row]).count()
    }

    pub(super) fn parent(&self, row: usize) -> Option<usize> {
        self.depths[..row].iter().rposition(|depth| *depth < self.depths[row])
    }

    /// A row, its parent, and so on.
    pub(super) fn lineage(&self, row: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(row), |&row| self.parent(row))
    }

    /// The next row at the same depth under the same parent, below or above.
    pub(super) fn sibling(&self, row: usize, is_below: bool) -> Option<usize> {
        let found = if is_below {
            self.descendants(row).end
        } else {
            self.depths[..row].iter().rposition(|depth| *depth <= self.depths[row])?
        };
        (self.depths.get(found) == Some(&self.depths[row])).then_some(found)
    }

    // Folding.

    pub(super) fn folded(&self) -> &BTreeSet<usize> {
        &self.folded
    }

    /// Whether it has children that show.
    pub(super) fn is_open(&self, row: usize) -> bool {
        self.has_children(row) && !self.folded.contains(&row)
    }

    pub(super) fn set_folded(&mut self, mut folded: BTreeSet<usize>) {
        folded.split_off(&self.len());
        self.folded = folded;
        let next = |&row: &usize| {
            Some(if self.folded.contains(&row) { self.descendants(row).end } else { row + 1 })
                .filter(|next| *next < self.len())
        };
        self.lines = std::iter::successors((self.len() > 0).then_some(0), next).collect();
    }

    pub(super) fn toggle(&mut self, row: usize) {
        self.set_folded(&self.folded ^ &BTreeSet::from([row]));
    }

    /// Unfolds the ancestors of some rows.
    pub(super) fn reveal(&mut self, rows: &[usize]) {
        if rows.iter().all(|row| self.lines.binary_search(row).is_ok()) {
            return;
        }
        let (wanted, mut folded) = (BTreeSet::from_iter(rows), self.folded.clone());
        // Going up, the rows that are shallower than all since a wanted one are its ancestors.
        let mut depth = 0;
        for row in (0..self.len()).rev() {
            if self.depths[row] < depth {
                folded.remove(&row);
                depth = self.depths[row];
            }
            if wanted.contains(&row) {
                depth = self.depths[row];
            }
        }
        self.set_folded(folded);
    }

    pub(super) fn lines(&self) -> &[usize] {
        &self.lines
    }

    /// The line of a row, or of the ancestor that it is folded into.
    pub(super) fn line_of(&self, row: usize) -> usize {
        self.lines.partition_point(|shown| *shown <= row).saturating_sub(1)
    }
}
