//! Draws a tree.

use super::landing::Landing;
use super::outline::Outline;
use super::places::{self, BADGE_TYPE, Badge};
use super::selection::Selection;
use crate::draw::{Align, Color, Hint, Rect};
use crate::gui::control::painter::ControlPainter;
use crate::gui::control::rows::{
    draw_backing, draw_scroll_bar, pointed_row, row_part, rows_in_sight, window,
};
use crate::gui::control::scrolling::Scrolling;
use crate::gui::control::surface::Surface;
use crate::gui::defaults::{self, CELL};
use crate::gui::look::Part;
use crate::math::{min, vec2};

/// `landing` is where the rows that are being dragged would go.
pub(super) fn draw(
    painter: &mut ControlPainter<'_>,
    outline: &Outline,
    selection: &Selection,
    lines: Scrolling,
    landing: Option<Landing>,
) {
    painter.surface(Surface::main(painter.rect, painter.shaded(defaults::WELL)));
    painter.describe(Hint::Panel);
    let pointed = pointed_row(painter, lines).filter(|_| landing.is_none());
    painter.within(window(painter.rect, lines), |painter| {
        for line in rows_in_sight(painter, lines) {
            let (row, is_pointed) = (outline.lines()[line], pointed == Some(line));
            let part = row_part(selection.contains(row), is_pointed);
            let rect = draw_backing(painter, lines, line, part);
            draw_row(painter, outline, row, rect, part, is_pointed);
        }
        if let Some(landing) = landing {
            draw_landing(painter, outline, lines, landing);
        }
    });
    draw_scroll_bar(painter, lines, painter.situation.content_height);
}

fn draw_row(
    painter: &mut ControlPainter<'_>,
    outline: &Outline,
    row: usize,
    rect: Rect,
    part: Part,
    is_pointed: bool,
) {
    let (common, label) = (painter.common, outline.label(row));
    let arrow = places::arrow(common, rect, outline.depth(row));
    let text = painter.typeset(part, &label, rect, defaults::INK).align(Align::Left);
    let ink = text.color.tint(painter.tint());
    // A guide hangs from the arrow of each ancestor.
    let mut guide = places::arrow(common, rect, 0).center().x;
    while guide < arrow.x && part != Part::Selection {
        painter.rounded(Rect { x: guide, w: 1.0, ..rect }, 0.0, ink.fade(0.1));
        guide += CELL.x;
    }
    if outline.has_children(row) {
        draw_arrow(painter, arrow, outline.is_open(row), ink.fade(0.7));
    }
    let mut right = rect.max().x - 4.0;
    for badge in places::badges(common, rect, outline.badges(row)) {
        if is_pointed || !badge.is_hidden {
            right = min(right, badge.rect.x);
            draw_badge(painter, &badge, part);
        }
    }
    let room = Rect { x: arrow.max().x, w: right - arrow.max().x, ..rect };
    let is_cut = text.bounds().w > room.w;
    let shortened = is_cut.then(|| {
        let ellipsis = text.clone().with_string("…").bounds().w;
        let line = text.set_lines().next();
        let end = line.map_or(0, |line| line.grapheme_at((room.w - ellipsis) / text.size));
        format!("{}…", &label[..end])
    });
    let mut text = text.with_string(shortened.as_deref().unwrap_or(&label));
    text.rect = room;
    painter.within(room, |painter| painter.text(text));
}

fn draw_arrow(painter: &mut ControlPainter<'_>, rect: Rect, is_open: bool, ink: Color) {
    let corners = [vec2(-2.0, -4.0), vec2(2.0, 0.0), vec2(-2.0, 4.0)];
    let turned = corners.into_iter().map(|it| if is_open { it.perp() } else { it });
    painter.polyline(turned.map(|it| rect.center() + it + vec2(0.5, 0.0)), 1.6, ink);
    painter.hint(Hint::Symbol(if is_open { "▾" } else { "▸" }), rect, ink);
}

fn draw_badge(painter: &mut ControlPainter<'_>, badge: &Badge, part: Part) {
    let text = painter.typeset(part, &badge.text, badge.rect, defaults::INK).align(Align::Center);
    let is_pointed = painter.situation.pointer.is_some_and(|at| badge.rect.contains(at));
    let (backing, strength) = match (is_pointed, badge.is_hidden) {
        (true, _) => (0.24, 1.0),
        (_, true) => (0.0, 0.45),
        _ => (0.1, 0.85),
    };
    let size = vec2(badge.rect.w - 3.0, min(badge.rect.h - 4.0, (1.25 * text.size).round()));
    let (ink, type_size) = (text.color, BADGE_TYPE * text.size);
    painter.rounded(Rect::around(badge.rect.center(), size), 5.0, ink.fade(backing));
    painter.text(text.size(type_size).color(ink.fade(strength)));
}

fn draw_landing(
    painter: &mut ControlPainter<'_>,
    outline: &Outline,
    lines: Scrolling,
    landing: Landing,
) {
    let (line, depth) =
        landing.row().map_or((lines.rows, 0), |row| (outline.line_of(row), outline.depth(row)));
    let (rect, accent) = (lines.row(line, painter.rect), painter.accent());
    let symbol = if let Landing::Inside(_) = landing {
        painter.rounded(rect.inflate(-2.0), 5.0, accent.fade(0.14));
        painter.outline(rect.inflate(-2.0), 5.0, 2.0, accent);
        "◀"
    } else {
        let is_after = matches!(landing, Landing::After(_));
        let y = if is_after { rect.max().y } else { rect.y };
        // At the very top or bottom it would be cut off.
        let inside = window(painter.rect, lines).inflate(-1.0);
        let y = if (y - painter.rect.y).abs() < 2.0 { inside.y } else { min(y, inside.max().y) };
        let start = vec2(places::arrow(painter.common, rect, depth).max().x - 4.0, y);
        painter.rounded(
            Rect::new(start.x, y - 1.0, rect.max().x - 6.0 - start.x, 2.0),
            1.0,
            accent,
        );
        painter.rounded(Rect::around(start, vec2(7.0, 7.0)), 3.5, accent);
        if is_after { "▼" } else { "▲" }
    };
    painter.hint(
        Hint::Symbol(symbol),
        Rect { x: rect.max().x - CELL.x, w: CELL.x, ..rect },
        accent,
    );
}
