//! Draws and measures a menu.

use super::entries::Entries;
use crate::draw::{Align, Color, Hint, Rect};
use crate::gui::control::common::Common;
use crate::gui::control::painter::ControlPainter;
use crate::gui::control::rows::{
    draw_backing, draw_scroll_bar, pointed_row, row_part, rows_in_sight, window,
};
use crate::gui::control::scrolling::Scrolling;
use crate::gui::control::surface::Surface;
use crate::gui::defaults::{self, CELL};
use crate::gui::look::{Part, Sides};
use crate::math::max;

const PADDING: Sides = Sides::both(CELL.x, 0.0);

/// The least room between a label and its shortcut.
const GAP: f32 = 2.0 * CELL.x;

/// A menu that fits its rows measures only this many.
const MEASURED: usize = 200;

/// The width that its widest line needs.
pub(super) fn width(entries: &Entries, common: &Common) -> f32 {
    let measure = |text: &str| common.style.text(text, Rect::default()).bounds().w;
    let line = |line| {
        let [label, shortcut] = entries.texts(line);
        // A terminal's characters are wider than most type, and must not be cut off there.
        let cells = label.chars().count() + shortcut.chars().count();
        let [gap, space] = if shortcut.is_empty() { [0.0; 2] } else { [GAP, CELL.x] };
        max(measure(&label) + gap + measure(&shortcut), cells as f32 * CELL.x + space)
    };
    let widest = (0..entries.line_count().min(MEASURED)).map(line).fold(4.0 * CELL.x, max);
    (widest + common.style.padding(PADDING).total().x).ceil()
}

pub(super) fn draw(
    painter: &mut ControlPainter<'_>,
    entries: &Entries,
    lines: Scrolling,
    selected: Option<usize>,
) {
    let rect = painter.rect;
    // It floats over other controls, so it is opaque, and a ring for the focus would say nothing.
    let fill = Color { a: 255, ..painter.shaded(defaults::PANEL) };
    painter.list.fill(painter.view.rect(rect.inflate(-6.0)), fill.fade(painter.alpha));
    let edge = defaults::HOVER.fade(0.4);
    painter.surface(Surface { edge, is_lit: false, ..Surface::main(rect, fill) });
    painter.describe(Hint::Panel);
    let (padding, pointed) = (painter.padding(PADDING).across(), pointed_row(painter, lines));
    painter.within(window(rect, lines), |painter| {
        for line in rows_in_sight(painter, lines) {
            let is_enabled = entries.is_enabled(line);
            let part = row_part(selected == Some(line), is_enabled && pointed == Some(line));
            let row = draw_backing(painter, lines, line, part);
            if entries.has_rule_above(line) {
                let rule = Rect::new(row.x + 8.0, row.y - 1.0, row.w - 16.0, 1.0);
                painter.rounded(rule, 0.0, painter.ink().fade(0.2));
            }
            let ([label, shortcut], inside) = (entries.texts(line), padding.inside(row));
            let strength = if is_enabled { 1.0 } else { 0.4 };
            let label = painter.typeset(part, &label, inside, defaults::INK);
            let (ink, side) =
                (label.color, if label.align == Align::Right { Align::Left } else { Align::Right });
            painter.text(label.color(ink.fade(strength)));
            if !shortcut.is_empty() {
                let faint = if part == Part::Selection { 0.8 } else { 0.55 };
                let shortcut = painter.typeset(part, &shortcut, inside, defaults::INK).align(side);
                painter.text(shortcut.color(ink.fade(faint * strength)));
            }
        }
    });
    draw_scroll_bar(painter, lines, painter.situation.content_height);
}
