//! Draws the rows and the scroll bar of a list, a pop-up or a text area.

use std::ops::Range;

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
    let (pointed, rows) = (pointed_row(painter, scrolling), rows_in_sight(painter, scrolling));
    let (rect, padding) = (painter.rect, painter.padding(defaults::PADDING).across());
    // All rows keep to the side at which the first starts.
    let first = Some(text(0)).filter(|it| !it.is_empty()).unwrap_or_else(|| text(rows.start));
    let align = painter.typeset(Part::Main, first, rect, defaults::INK).align;
    painter.within(window(rect, scrolling), |painter| {
        for index in rows {
            let part = row_part(selected == Some(index), pointed == Some(index));
            let row = draw_backing(painter, scrolling, index, part);
            painter.text(
                painter.typeset(part, text(index), padding.inside(row), defaults::INK).align(align),
            );
        }
    });
}

pub(super) fn pointed_row(painter: &ControlPainter<'_>, scrolling: Scrolling) -> Option<usize> {
    painter.situation.pointer.and_then(|at| scrolling.row_at(at.y - painter.rect.y))
}

pub(super) fn rows_in_sight(painter: &ControlPainter<'_>, scrolling: Scrolling) -> Range<usize> {
    let shown = painter.rect.intersect(painter.clip);
    scrolling.rows_within(shown.y - painter.rect.y, shown.h)
}

/// The part of a control at `rect` in which its rows show.
pub(super) fn window(rect: Rect, scrolling: Scrolling) -> Rect {
    Rect { y: rect.y + scrolling.inset, h: rect.h - 2.0 * scrolling.inset, ..rect }
        .intersect(rect.inflate(-1.0))
}

pub(super) fn row_part(is_selected: bool, is_pointed: bool) -> Part {
    match (is_selected, is_pointed) {
        (true, _) => Part::Selection,
        (_, true) => Part::Highlight,
        _ => Part::Main,
    }
}

/// Draws what lies behind a row that is a selection or a highlight. Returns where the row is.
pub(super) fn draw_backing(
    painter: &mut ControlPainter<'_>,
    scrolling: Scrolling,
    index: usize,
    part: Part,
) -> Rect {
    let (glow, row) = (painter.glow, scrolling.row(index, painter.rect));
    // It keeps as far from the frame at the sides as the rows do at the top.
    let backing =
        Rect { x: row.x + scrolling.inset, w: row.w - 2.0 * scrolling.inset, ..row }.inflate(-2.0);
    let backing = if scrolling.inset > 0.0 { backing.inflate(2.0) } else { backing };
    if part == Part::Selection {
        painter.surface(Surface::piece(part, backing, painter.selection_fill(), 5.0));
        painter.hint(if glow.focus > 0.5 { Hint::Focus } else { Hint::Button }, row, Color::WHITE);
    } else if part == Part::Highlight {
        let fill = painter.themed_accent().unwrap_or(defaults::HOVER).fade(0.14 * glow.hover);
        painter.surface(Surface::piece(part, backing, fill, 5.0));
    }
    row
}

pub(super) fn draw_scroll_bar(
    painter: &mut ControlPainter<'_>,
    scrolling: Scrolling,
    content: f32,
) {
    if let Some(thumb) = scrolling.thumb(painter.rect, content) {
        let thumb = Rect {
            x: thumb.x - scrolling.inset / 2.0,
            y: thumb.y + scrolling.inset / 2.0,
            h: thumb.h - scrolling.inset,
            ..thumb
        };
        draw_thumb(painter, thumb);
    }
}

pub(super) fn draw_thumb(painter: &mut ControlPainter<'_>, thumb: Rect) {
    let fill = painter.themed_accent().unwrap_or(defaults::HOVER).fade(0.5);
    painter.surface(Surface::piece(Part::Thumb, thumb.inflate(-3.0), fill, 3.0));
}
