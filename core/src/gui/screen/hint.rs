//! What each kind of control is, for a terminal that cannot show how it looks.

use super::brush::Brush;
use crate::draw::{Color, Hint, Rect};
use crate::gui::control::{Kind, Widget};

impl Brush<'_> {
    /// Describes the control, once it is painted.
    pub(super) fn describe(&mut self, is_focused: bool) {
        let control = self.control;
        let hint = match (&control.widget, control.kind) {
            (Widget::Gauge(gauge), _) => Some(Hint::Meter(gauge.fraction())),
            (Widget::Bitmap(_), _) if !control.text().is_empty() => {
                Some(Hint::Figure(control.text()))
            }
            (_, Kind::Button | Kind::TextField) => Some(Hint::Button),
            (_, Kind::Panel) => Some(Hint::Panel),
            _ => None,
        };
        // A panel that can be seen through hides nothing.
        let fill = control.style.fill.filter(|_| control.kind == Kind::Panel);
        if let Some(hint) = hint {
            self.hint(hint, self.rect, fill.unwrap_or(Color::WHITE));
        }
        // A field has its caret, and a list its row.
        if is_focused && !matches!(control.kind, Kind::TextField | Kind::List) {
            self.hint(Hint::Focus, self.rect, Color::WHITE);
        }
    }

    pub(super) fn hint(&mut self, hint: Hint<'_>, rect: Rect, color: Color) {
        self.list.hint(hint, self.view.rect(rect), color.fade(self.alpha));
    }
}
