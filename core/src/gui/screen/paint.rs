//! Draws a screen: its controls, then a tooltip, then any error.

use super::pointer::Pointer;
use super::runtime::Runtime;
use crate::draw::{Align, Color, DrawList, Rect, Text, measure};
use crate::gui::control::{ControlId, ControlPainter, Glow, Placed, Situation};
use crate::gui::state::ScreenState;
use crate::gui::theme;
use crate::gui::view::View;
use crate::math::{Vec2, max, min, vec2};
use crate::time::Millis;

/// A caret blinks for this long after the last touch, and then the screen can rest.
pub(super) const BLINKING: Millis = Millis(5000);

/// How much of its opacity a disabled control keeps.
const DISABLED_ALPHA: f32 = 0.42;

/// `after` may draw over each control, under those that follow it.
pub(super) fn paint(
    runtime: &Runtime,
    pointer: &Pointer,
    glow: impl Fn(ControlId) -> Glow,
    list: &mut DrawList,
    view: View,
    after: &mut dyn FnMut(&Placed<'_>, &mut DrawList),
) {
    let (state, idle) = (&runtime.state, runtime.state.now - runtime.touched);
    state.tree.walk(|placed| {
        let Placed { id, control, rect, clip, enabled, .. } = *placed;
        let reach = rect.inflate(control.widget.overhang(rect));
        if !placed.visible || placed.alpha <= 0.0 || reach.intersect(clip).is_empty() {
            return;
        }
        let glow = if enabled { glow(id) } else { Glow::default() };
        let alpha = placed.alpha * if enabled { 1.0 } else { DISABLED_ALPHA };
        let situation = Situation {
            now: state.now,
            is_focused: state.focus == Some(id),
            caret_is_lit: idle >= BLINKING || idle.0 % 1000 < 600,
            pointer: pointer.over(placed),
            content_height: state.tree.content_height(control),
        };
        list.clipped(view.rect(clip), |list| {
            let common = &control.common;
            let mut painter =
                ControlPainter { list, view, common, rect, clip, alpha, glow, situation };
            control.widget.draw(&mut painter);
            after(placed, list);
        });
    });
    // These two keep their size on the display, whatever the canvas.
    let (canvas, scale) =
        (runtime.canvas.resized(state.tree.root().rect.size()), runtime.canvas.notice_scale());
    let view = View { scale: view.scale * scale, ..view };
    paint_tooltip(state, pointer, list, view, scale);
    if let Some((_, text)) = &runtime.error {
        paint_error(list, view, canvas.size() / scale, text);
    }
}

fn paint_tooltip(
    state: &ScreenState,
    pointer: &Pointer,
    list: &mut DrawList,
    view: View,
    scale: f32,
) {
    let owner = pointer.tooltip(state.now).and_then(|id| state.tree.get(id).ok());
    let tip = owner.and_then(|control| control.common.tooltip.as_ref());
    let (Some(tip), Some(at)) = (tip, pointer.at.map(|at| at / scale)) else { return };
    let (size, room) =
        (measure(tip, 15.0, false) + vec2(20.0, 12.0), state.tree.root().rect.size() / scale);
    let x = max(0.0, min(at.x + 10.0, room.x - size.x));
    let y = if at.y + 22.0 + size.y <= room.y { at.y + 22.0 } else { at.y - 8.0 - size.y };
    let rect = view.rect(Rect::new(x, y, size.x, size.y));
    list.rounded(rect, 6.0, Color { a: 250, ..theme::WELL });
    list.outline(rect, 6.0, 1.0, theme::ACCENT.fade(0.6));
    list.text(Text::new(tip, rect).size(15.0 * view.scale).color(theme::INK).align(Align::Center));
}

/// Shows the first lines of an error along the bottom, spaced as a terminal's rows are.
fn paint_error(list: &mut DrawList, view: View, canvas: Vec2, text: &str) {
    const ROW: f32 = 30.0;
    const SIZE: f32 = 16.0;
    let lines = || text.lines().filter(|line| !matches!(line.trim(), "" | "|")).take(9);
    let height = lines().count() as f32 * ROW;
    let top = canvas.y - height;
    list.fill(view.rect(Rect::new(0.0, top, canvas.x, height)), theme::ERROR);
    list.fill(view.rect(Rect::new(0.0, top, canvas.x, 2.0)), theme::ALARM);
    let mut previous = "";
    for (row, line) in lines().enumerate() {
        let marks = Some(line.trim_start_matches([' ', '|'])).filter(|rest| rest.starts_with('^'));
        let shown = marks.unwrap_or(line);
        // The type is proportional, so marks are placed by the width of the source above them.
        let above = previous.char_indices().nth(line.len() - shown.len());
        let indent = measure(above.map_or(previous, |(at, _)| &previous[..at]), SIZE, false).x;
        let rect =
            view.rect(Rect::new(16.0 + indent, top + row as f32 * ROW, canvas.x - 32.0, ROW));
        let is_title = line.starts_with("error");
        let color = if is_title || marks.is_some() { theme::ALARM } else { theme::INK };
        list.text(Text::new(shown, rect).size(SIZE * view.scale).bold(is_title).color(color));
        previous = line;
    }
}
