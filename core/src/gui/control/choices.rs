//! Some labels and the one that is chosen, for the kinds of control that offer a choice.

use super::Property as P;
use super::common::Common;
use super::widget::if_set;
use crate::draw::{Rect, typeset};
use crate::gui::diagnostic::Fault;
use crate::gui::value::{List, Value};
use crate::input::Key;
use crate::math::{Vec2, max, vec2};
use crate::stable_hash::hashed_struct;

/// A control that fits its labels measures only this many.
const MEASURED: usize = 200;

#[derive(Clone, Debug, Default)]
pub(crate) struct Choices {
    /// All are strings.
    pub items: List,
    pub selected: Option<usize>,
    /// What each row stands for, if that is not its number.
    values: Option<List>,
}

hashed_struct!(Choices { items, selected } added { 1 => values = None });

impl Choices {
    pub(super) fn label(&self, row: usize) -> &str {
        self.items.get(row).and_then(Value::as_str).unwrap_or_default()
    }

    /// Whether its first label is read from the right, so that labels side by side start there.
    pub(super) fn is_mirrored(&self) -> bool {
        typeset::is_right_to_left(self.label(0))
    }

    /// A key as it would be if its labels started at the left.
    pub(super) fn unmirrored(&self, key: Key) -> Key {
        match key {
            Key::Left if self.is_mirrored() => Key::Right,
            Key::Right if self.is_mirrored() => Key::Left,
            _ => key,
        }
    }

    /// Takes a rectangle in `within` to the other side, or back, if its labels start at the right.
    pub(super) fn mirror(&self, rect: Rect, within: Rect) -> Rect {
        if self.is_mirrored() {
            Rect { x: within.x + within.max().x - rect.max().x, ..rect }
        } else {
            rect
        }
    }

    pub(super) fn set_items(&mut self, value: &Value) -> Result<(), Fault> {
        self.items = value.items()?.iter().map(|item| Value::Text(item.label())).collect();
        self.selected = self.selected.filter(|row| *row < self.items.len());
        Ok(())
    }

    /// Sets a property of its own, and any other on `common`. The first rows that it gets choose the first.
    pub(super) fn set(
        &mut self,
        common: &mut Common,
        property: P,
        value: &Value,
    ) -> Result<(), Fault> {
        match property {
            P::Items => {
                let was_empty = self.items.is_empty();
                self.set_items(value)?;
                self.selected =
                    self.selected.or((was_empty && !self.items.is_empty()).then_some(0));
            }
            P::Selected => self.selected = row(value)?.filter(|row| *row < self.items.len()),
            P::Values => {
                self.values = Some(value.items()?.iter().cloned().collect())
                    .filter(|it: &List| !it.is_empty());
            }
            _ => common.set(property, value)?,
        }
        Ok(())
    }

    pub(super) fn get(&self, common: &Common, property: P) -> Value {
        match property {
            P::Items => Value::List(self.items.clone()),
            P::Selected => self.selected.map_or(-1.0, |row| row as f64).into(),
            P::Values => Value::List(self.values.clone().unwrap_or_default()),
            _ => common.get(property),
        }
    }

    /// What handlers, bindings and actions are told of the choice.
    pub(super) fn value(&self) -> Value {
        let stands_for = self.selected.and_then(|row| self.values.as_ref()?.get(row).cloned());
        stands_for.unwrap_or(self.selected.into())
    }

    pub(super) fn bound(&self, value: Value) -> Option<(P, Value)> {
        match &self.values {
            Some(values) if value.as_list().is_none() && value != Value::Nothing => Some((
                P::Selected,
                values.iter().position(|it| *it == value).map_or(-1.0, |row| row as f64).into(),
            )),
            _ => if_set(if value.as_number().is_some() { P::Selected } else { P::Items }, value),
        }
    }

    pub(super) fn bytes(&self) -> usize {
        self.items.bytes() + self.values.as_ref().map_or(0, List::bytes)
    }

    /// The room that its largest label needs.
    pub(super) fn label_size(&self, common: &Common) -> Vec2 {
        let size =
            |row| common.style.text(self.label(row), Rect::default()).wrap(false).bounds().size();
        (0..self.items.len().clamp(1, MEASURED))
            .map(size)
            .fold(Vec2::ZERO, |a, b| vec2(max(a.x, b.x), max(a.y, b.y)))
    }
}

/// A negative number is no row.
pub(super) fn row(value: &Value) -> Result<Option<usize>, Fault> {
    let row = value.float()?;
    Ok((row >= 0.0).then_some(row as usize))
}
