//! Draws the on-screen keyboard, with the buttons of its field's theme.

use super::Property as P;
use super::common::Common;
use super::frame::Frame;
use super::painter::{ControlPainter, Glow, Situation};
use super::surface::Surface;
use crate::draw::{Color, DrawList, Hint, Rect};
use crate::gui::defaults;
use crate::gui::look::{Part, Setting};
use crate::gui::view::View;

/// `view` takes the corner of `panel` to its place. Each key is a label, a rectangle and whether it is chosen.
pub(crate) fn paint_key_caps<'a>(
    list: &mut DrawList,
    view: View,
    field: &Common,
    panel: Rect,
    keys: impl Iterator<Item = (&'a str, Rect, bool)>,
) {
    let (shown, radius) = (view.rect(panel), defaults::PANEL_RADIUS * view.scale);
    list.rounded(shown, radius, Color { a: 250, ..defaults::WELL });
    list.outline(shown, radius, 2.0 * view.scale, defaults::EDGE);
    list.hint(Hint::Panel, shown, Color::WHITE);

    let mut common = Common::new(Frame::new(panel.size()), field.style.for_popup("Button"));
    // A theme's type is sized for its canvas, and these keys are scaled to that.
    common.style.insert(P::Size, Setting::Number(24.0));
    for (label, rect, is_focused) in keys {
        let mut painter = ControlPainter {
            clip: panel,
            glow: Glow { focus: is_focused.into(), ..Glow::default() },
            situation: Situation { is_focused, ..Situation::default() },
            ..ControlPainter::for_popup(list, view, &common, rect)
        };
        painter.surface(Surface::main(rect, painter.button_fill()));
        painter.text(painter.typeset(Part::Main, label, rect, defaults::INK));
        painter.describe_focus(rect);
    }
}
