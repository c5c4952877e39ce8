//! Draws a screen: its controls, then a tooltip, then any error.

use super::brush::Brush;
use super::glow::Glow;
use super::{Screen, theme};
use crate::draw::{Align, Color, Draw, DrawList, Rect, Text, measure};
use crate::gui::control::{Kind, Placed};
use crate::math::{Vec2, max, min, vec2};

/// Where a screen's canvas lies on the one that is drawn to.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
pub(in crate::gui) struct View {
    pub offset: Vec2,
    pub scale: f32,
}

impl View {
    pub(in crate::gui) const WHOLE: Self = Self { offset: Vec2::ZERO, scale: 1.0 };

    pub(in crate::gui) fn point(self, point: Vec2) -> Vec2 {
        self.offset + point * self.scale
    }

    pub(in crate::gui) fn rect(self, rect: Rect) -> Rect {
        let (corner, size) = (self.point(rect.min()), rect.size() * self.scale);
        Rect::new(corner.x, corner.y, size.x, size.y)
    }
}

impl Draw for Screen {
    fn draw(&self, list: &mut DrawList, _blend: f32) {
        self.paint(list, View::WHOLE, &mut |_, _| {});
    }
}

impl Screen {
    /// Draws through a view. `after` may draw over each control, under those that follow it.
    pub(in crate::gui) fn paint(
        &self,
        list: &mut DrawList,
        view: View,
        after: &mut dyn FnMut(&Placed<'_>, &mut DrawList),
    ) {
        self.stage.tree.walk(|placed| {
            let Placed { control, rect, clip, enabled, .. } = *placed;
            // A turned picture reaches past its rectangle, by less than its longer side.
            let reach = if control.kind == Kind::Bitmap { max(rect.w, rect.h) } else { 0.0 };
            if placed.visible
                && placed.alpha > 0.0
                && !rect.inflate(reach).intersect(clip).is_empty()
            {
                list.clipped(view.rect(clip), |list| {
                    let glow = if enabled { self.glow(placed.id) } else { Glow::default() };
                    let alpha = placed.alpha * if enabled { 1.0 } else { 0.42 };
                    Brush { list, view, control, rect, clip, alpha, glow }.paint(self, placed.id);
                    after(placed, list);
                });
            }
        });
        self.paint_tooltip(list, view);
        if let Some((_, text)) = &self.error {
            paint_error(list, view, text);
        }
    }

    fn paint_tooltip(&self, list: &mut DrawList, view: View) {
        let owner =
            self.pointer.tooltip(self.stage.now).and_then(|id| self.stage.tree.get(id).ok());
        let tip = owner.and_then(|control| control.tooltip.as_ref());
        let (Some(tip), Some(at)) = (tip, self.pointer.at) else { return };
        let (size, room) = (measure(tip, 15.0, false) + vec2(20.0, 12.0), self.size());
        let y = if at.y + 22.0 + size.y <= room.y { at.y + 22.0 } else { at.y - 8.0 - size.y };
        let rect =
            view.rect(Rect::new(max(0.0, min(at.x + 10.0, room.x - size.x)), y, size.x, size.y));
        list.rounded(rect, 6.0, Color { a: 250, ..theme::WELL });
        list.outline(rect, 6.0, 1.0, theme::ACCENT.fade(0.6));
        list.text(
            Text::new(tip, rect).size(15.0 * view.scale).color(theme::INK).align(Align::Center),
        );
    }
}

/// Shows the first lines of an error along the bottom, spaced as a terminal's rows are.
pub(in crate::gui) fn paint_error(list: &mut DrawList, view: View, text: &str) {
    const ROW: f32 = 30.0;
    const SIZE: f32 = 16.0;
    let lines = || text.lines().filter(|line| !matches!(line.trim(), "" | "|")).take(9);
    let height = lines().count() as f32 * ROW;
    let top = Rect::CANVAS.h - height;
    list.fill(view.rect(Rect { y: top, h: height, ..Rect::CANVAS }), theme::ERROR);
    list.fill(view.rect(Rect { y: top, h: 2.0, ..Rect::CANVAS }), theme::ALARM);
    let mut previous = "";
    for (row, line) in lines().enumerate() {
        let marks = Some(line.trim_start_matches([' ', '|'])).filter(|rest| rest.starts_with('^'));
        let shown = marks.unwrap_or(line);
        // The type is proportional, so marks are placed by the width of the source above them.
        let above = previous.char_indices().nth(line.len() - shown.len());
        let indent = measure(above.map_or(previous, |(at, _)| &previous[..at]), SIZE, false).x;
        let rect =
            view.rect(Rect::new(16.0 + indent, top + row as f32 * ROW, Rect::CANVAS.w - 32.0, ROW));
        let is_title = line.starts_with("error");
        let color = if is_title || marks.is_some() { theme::ALARM } else { theme::INK };
        list.text(Text::new(shown, rect).size(SIZE * view.scale).bold(is_title).color(color));
        previous = line;
    }
}
