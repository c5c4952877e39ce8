//! Draws the rows and the scroll bar of a list, a pop-up or a text area.

use super::common::Common;
use super::painter::ControlPainter;
use super::scrolling::Scrolling;
use super::surface::Surface;
use crate::draw::{Color, Hint, Rect};
use crate::gui::defaults;
use crate::gui::look::Part;
use crate::math::max;

/// The height of a row that suits a control's type. It is 30 for the default size.
pub(super) fn usual_height(common: &Common) -> f32 {
    max(8.0, (1.875 * common.style.size()).round())
}

/// Draws those rows of the painter's rectangle that can be seen.
pub(super) fn draw_rows<'a>(
    painter: &mut ControlPainter<'_>,
    scrolling: Scrolling,
    selected: Option<usize>,
    text: impl Fn(usize) -> &'a str,
) {
    let (glow, rect) = (painter.glow, painter.rect);
    let pointed = painter.situation.pointer.and_then(|at| scrolling.row_at(at.y - rect.y));
    let (shown, padding) =
        (rect.intersect(painter.clip), painter.padding(defaults::PADDING).across());
    let window = Rect { y: rect.y + scrolling.inset, h: rect.h - 2.0 * scrolling.inset, ..rect };
    // All rows keep to the side at which the first starts.
    let rows = scrolling.rows_within(shown.y - rect.y, shown.h);
    let first = Some(text(0)).filter(|it| !it.is_empty()).unwrap_or_else(|| text(rows.start));
    let align = painter.typeset(Part::Main, first, rect, defaults::INK).align;
    painter.within(window.intersect(rect.inflate(-1.0)), |painter| {
        for index in rows {
            let row = scrolling.row(index, rect);
            // It keeps as far from the frame at the sides as the rows do at the top.
            let backing =
                Rect { x: row.x + scrolling.inset, w: row.w - 2.0 * scrolling.inset, ..row }
                    .inflate(-2.0);
            let backing = if scrolling.inset > 0.0 { backing.inflate(2.0) } else { backing };
            let mut part = Part::Main;
            if selected == Some(index) {
                part = Part::Selection;
                painter.surface(Surface::piece(part, backing, painter.selection_fill(), 5.0));
                painter.hint(
                    if glow.focus > 0.5 { Hint::Focus } else { Hint::Button },
                    row,
                    Color::WHITE,
                );
            } else if pointed == Some(index) {
                part = Part::Highlight;
                let fill =
                    painter.themed_accent().unwrap_or(defaults::HOVER).fade(0.14 * glow.hover);
                painter.surface(Surface::piece(part, backing, fill, 5.0));
            }
            painter.text(
                painter.typeset(part, text(index), padding.inside(row), defaults::INK).align(align),
            );
        }
    });
}

pub(super) fn draw_scroll_bar(
    painter: &mut ControlPainter<'_>,
    scrolling: Scrolling,
    content: f32,
) {
    if let Some(thumb) = scrolling.thumb(painter.rect, content) {
        let fill = painter.themed_accent().unwrap_or(defaults::HOVER).fade(0.5);
        let thumb = Rect {
            x: thumb.x - scrolling.inset / 2.0,
            y: thumb.y + scrolling.inset / 2.0,
            h: thumb.h - scrolling.inset,
            ..thumb
        };
        painter.surface(Surface::piece(Part::Thumb, thumb.inflate(-3.0), fill, 3.0));
    }
}
