//! Describes a screen's controls to a screen reader.

use crate::draw::{Description, DrawList, Rect, Role};
use crate::gui::control::{ControlId, Kind, Placed, Property, row_label};
use crate::gui::state::ScreenState;
use crate::gui::value::Value;
use crate::gui::view::View;

/// Adds all that shows, in the order of the layout. An open dialog hides the rest.
pub(super) fn describe(state: &ScreenState, list: &mut DrawList, view: View) {
    let (tree, dialog) = (&state.tree, state.tree.modal());
    let mut all: Vec<(ControlId, Description)> = Vec::new();
    tree.walk(|placed| {
        let is_shown = !placed.shown().is_empty() && tree.is_within(placed.id, dialog);
        let Some(mut new) = is_shown.then(|| of_control(state, placed)).flatten() else { return };
        let is_words = matches!(new.role, Role::Text | Role::Picture);
        match all.last_mut() {
            // The words on a button are its label.
            Some((id, last))
                if is_words
                    && last.role == Role::Button
                    && tree.is_within(placed.id, Some(*id)) =>
            {
                last.label += if last.label.is_empty() { "" } else { ", " };
                last.label += &new.label;
                return;
            }
            // Words before a control, on its row, say what it is for.
            Some((_, last))
                if !is_words
                    && placed.control.kind != Kind::Splitter
                    && last.role == Role::Text
                    && share_a_row(last.rect, new.rect) =>
            {
                let own =
                    if new.label.is_empty() { String::new() } else { format!(": {}", new.label) };
                new.label = format!("{}{own}", last.label);
                all.pop();
            }
            _ => {}
        }
        all.push((placed.id, new));
    });
    for (id, mut description) in all {
        if let Some(control) = tree.get(id).ok().filter(|_| description.label.is_empty()) {
            let placeholder = control
                .kind
                .has(Property::Placeholder)
                .then(|| control.get(Property::Placeholder, state.now));
            let others = [
                placeholder.as_ref().and_then(Value::as_str),
                control.common.tooltip.as_deref(),
                control.name.as_deref(),
            ];
            description.label.extend(others.into_iter().flatten().find(|it| !it.is_empty()));
        }
        list.describe(|| Description { rect: view.rect(description.rect), ..description });
    }
}

fn share_a_row(words: Rect, control: Rect) -> bool {
    (control.y..control.max().y).contains(&words.center().y)
}

/// A control by itself, unless it has nothing to say.
fn of_control(state: &ScreenState, placed: &Placed<'_>) -> Option<Description> {
    let control = placed.control;
    let get = |property| {
        if control.kind.has(property) { control.get(property, state.now) } else { Value::Nothing }
    };
    let number = |property| get(property).as_number().unwrap_or_default();
    let range = || [Property::Min, Property::Value, Property::Max].map(number);
    let text = control.widget.text(&control.common);
    let (role, label) = match control.kind.kind() {
        Kind::TextField => (Role::Field(text.to_owned()), ""),
        Kind::TextArea | Kind::CodeField => (Role::Lines(text.to_owned()), ""),
        Kind::Checkbox => (Role::Checkbox(get(Property::Checked).is_true()), text),
        Kind::Slider => (Role::Slider(range()), ""),
        Kind::Splitter => {
            let room = state.tree.get(control.parent).ok()?.common.frame.rect();
            let length = if placed.rect.w <= placed.rect.h { room.w } else { room.h };
            (Role::Slider([0.0, number(Property::Value), length.into()]), "")
        }
        Kind::Meter => {
            let [least, value, greatest] = range();
            (Role::Meter((100.0 * (value - least) / (greatest - least)).round() as u8), "")
        }
        Kind::List | Kind::DropDown | Kind::Tabs | Kind::RadioGroup | Kind::Tree | Kind::Menu => {
            let (items, row) = (get(Property::Items), number(Property::Selected));
            // A list that makes its rows on demand has only their numbers.
            let chosen = items.as_list().and_then(|items| items.get(row as usize));
            let chosen = chosen.map(row_label);
            let chosen = chosen.map_or_else(|| (row + 1.0).to_string(), Value::to_string);
            (Role::Choice(if row >= 0.0 { chosen } else { String::new() }), "")
        }
        // A sign says less than a tooltip.
        Kind::Button if !text.contains(char::is_alphanumeric) => {
            (Role::Button, control.common.tooltip.as_deref().unwrap_or(text))
        }
        Kind::Button => (Role::Button, text),
        Kind::Custom if control.kind.takes_focus() => (Role::Button, text),
        // What has no letter or digit is a terminal's stand-in for a picture.
        _ if !text.contains(char::is_alphanumeric) => return None,
        Kind::Bitmap => (Role::Picture, text),
        _ => (Role::Text, text),
    };
    let (is_focused, is_enabled) = (state.focus == Some(placed.id), placed.enabled);
    Some(Description { is_focused, is_enabled, ..Description::new(role, label, placed.shown()) })
}
