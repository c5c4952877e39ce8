//! What follows when the user works a control: handlers, bound values and actions.

use super::{Screen, theme};
use crate::draw::caret_x;
use crate::gui::control::{Control, ControlId, Kind, Property, Widget};
use crate::gui::stage::Action;
use crate::gui::value::Value;
use crate::math::{max, min};

/// The value that the user can change.
fn content(control: &Control) -> Value {
    match &control.widget {
        Widget::Check(checked) => (*checked).into(),
        Widget::Gauge(gauge) => gauge.value().into(),
        Widget::Rows(rows) => rows.selected.into(),
        _ => control.text().clone().into(),
    }
}

/// Scrolls a field just enough to keep its caret in view.
fn reveal_caret(control: &mut Control) {
    let (style, width) = (control.style, control.frame.rect().w - 2.0 * theme::PADDING);
    if let Widget::Field(field) = &mut control.widget {
        let x = |offset| caret_x(field.text(), style.size, style.bold, offset);
        let (caret, end) = (x(field.caret()), x(field.text().len()));
        field.scroll = max(0.0, min(min(caret, end - width), max(field.scroll, caret - width)));
    }
}

impl Screen {
    /// Follows a caret that the layout moved, by focusing a field or by setting its text.
    pub(super) fn follow_caret(&mut self) {
        if let Some(id) = self.stage.focus {
            _ = self.stage.tree.edit(id, reveal_caret);
        }
    }

    /// Lets the user change a control. If its value is then new, all who care are told.
    pub(super) fn operate<R>(
        &mut self,
        id: ControlId,
        change: impl FnOnce(&mut Widget) -> R,
    ) -> Option<R> {
        self.touched = self.stage.now;
        let edited = self.stage.tree.edit(id, |control| {
            let before = content(control);
            let result = change(&mut control.widget);
            reveal_caret(control);
            (result, Some(content(control)).filter(|after| *after != before), control.bind.clone())
        });
        let (result, changed, bind) = edited.ok()?;
        if let Some(value) = changed {
            self.stage.fire(id, Property::OnChange, std::slice::from_ref(&value));
            if let Some(name) = bind {
                self.given.insert(name.clone());
                // A list that is bound to its items reports the row, and keeps the items.
                let holds_items = self.get(&name).is_some_and(|old| old.as_list().is_some());
                let published =
                    if holds_items { Ok(()) } else { self.stage.publish(&name, &value) };
                let sent = published.and(self.stage.act(Action::new(&*name, vec![value])));
                self.report(sent);
            }
        }
        Some(result)
    }

    /// A click on a control, or Enter while it has the focus.
    pub(super) fn click(&mut self, id: ControlId) {
        self.operate(id, |widget| {
            if let Widget::Check(checked) = widget {
                *checked = !*checked;
            }
        });
        self.flash(id);
        self.stage.fire(id, Property::OnClick, &[]);
        if let Ok(control) = self.stage.tree.get(id)
            && !matches!(control.kind, Kind::TextField | Kind::List)
        {
            self.send_action(id, control.tag.clone());
        }
    }

    /// Enter in a field or a list, or a double click on a row.
    pub(super) fn submit(&mut self, id: ControlId) {
        let value = self.stage.tree.get(id).map(content).unwrap_or_default();
        if value != Value::Nothing {
            self.stage.fire(id, Property::OnSubmit, std::slice::from_ref(&value));
            self.send_action(id, value);
        }
    }

    fn send_action(&mut self, id: ControlId, argument: Value) {
        if let Some(name) = self.stage.tree.get(id).ok().and_then(|control| control.action.clone())
        {
            let arguments = if argument == Value::Nothing { Vec::new() } else { vec![argument] };
            let sent = self.stage.act(Action::new(&*name, arguments));
            self.report(sent);
        }
    }
}
