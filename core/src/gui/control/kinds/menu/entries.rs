//! The rows of a menu. Separators are rows but take no room, so the others stand on numbered lines.

use std::sync::Arc;

use serde::{Serialize, Serializer};

use crate::gui::control::row_view::{row_label, row_parts};
use crate::gui::diagnostic::Fault;
use crate::gui::value::Value;

#[derive(Clone, Debug, Default)]
pub(super) struct Entries {
    items: Value,
    /// The row on each line.
    lines: Arc<[usize]>,
}

impl Serialize for Entries {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.rows().serialize(serializer)
    }
}

impl Entries {
    pub(super) fn parse(items: &Value) -> Result<Self, Fault> {
        let advice = r#"a row is a label, [label, shortcut], [label, shortcut, enabled] or "-""#;
        let mut lines = Vec::new();
        for (row, item) in items.items()?.iter().enumerate() {
            match row_parts(item) {
                [_] | [_, _] => Ok(()),
                [_, _, enabled] => enabled.flag().map(drop),
                parts => Err(format!("row {row} has {} parts", parts.len()).into()),
            }
            .map_err(|fault: Fault| fault.help(advice))?;
            lines.extend((row_label(item).as_str() != Some("-")).then_some(row));
        }
        Ok(Self { items: items.clone(), lines: lines.into() })
    }

    pub(super) fn rows(&self) -> &[Value] {
        self.items.as_list().unwrap_or_default()
    }

    pub(super) fn to_value(&self) -> Value {
        if self.rows().is_empty() { Vec::<Value>::new().into() } else { self.items.clone() }
    }

    pub(super) fn bytes(&self) -> usize {
        self.items.bytes() + 8 * self.lines.len()
    }

    pub(super) fn line_count(&self) -> usize {
        self.lines.len()
    }

    pub(super) fn row_on(&self, line: usize) -> usize {
        self.lines[line]
    }

    /// A separator is on none.
    pub(super) fn line_of(&self, row: usize) -> Option<usize> {
        self.lines.binary_search(&row).ok()
    }

    pub(super) fn has_rule_above(&self, line: usize) -> bool {
        line > 0 && self.lines[line] > self.lines[line - 1] + 1
    }

    /// The label and the shortcut on a line.
    pub(super) fn texts(&self, line: usize) -> [Arc<str>; 2] {
        [0, 1].map(|part| self.parts(line).get(part).map(Value::label).unwrap_or_default())
    }

    pub(super) fn is_enabled(&self, line: usize) -> bool {
        self.parts(line).get(2).is_none_or(Value::is_true)
    }

    fn parts(&self, line: usize) -> &[Value] {
        row_parts(&self.rows()[self.lines[line]])
    }

    /// Each enabled line once, going round from the one beside `from`.
    pub(super) fn round_from(
        &self,
        from: Option<usize>,
        is_downwards: bool,
    ) -> impl Iterator<Item = usize> {
        let count = self.lines.len();
        let line = move |step: usize| {
            if is_downwards {
                (from.map_or(0, |from| from + 1) + step) % count
            } else {
                (from.unwrap_or(0) + count - 1 - step) % count
            }
        };
        (0..count).map(line).filter(|&line| self.is_enabled(line))
    }
}
