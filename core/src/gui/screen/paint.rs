//! Draws a screen: its controls, then a pop-up, the on-screen keyboard or a tooltip, then any error.

use unicode_segmentation::UnicodeSegmentation;

use super::key_grid::KeyGrid;
use super::keys::Keyboard;
use super::pointer::{Pointer, TOOLTIP_DELAY};
use super::runtime::Runtime;
use crate::draw::{DrawList, Rect, Text, measure};
use crate::gui::control::{
    Control, ControlId, ControlInput, ControlPainter, Glow, Placed, Property, Situation,
    paint_key_caps, paint_tooltip,
};
use crate::gui::defaults;
use crate::gui::look::{Part, Setting, State};
use crate::gui::view::View;
use crate::input::{Key, Modifiers};
use crate::math::Vec2;
use crate::time::Millis;

/// A caret blinks for this long after the last touch, and then the screen can rest.
pub(super) const BLINKING: Millis = Millis(5000);

/// How much of its opacity a disabled control keeps.
const DISABLED_ALPHA: f32 = 0.42;

/// `after` may draw over each control, under those that follow it.
pub(super) fn paint(
    runtime: &Runtime,
    pointer: &Pointer,
    keyboard: &Keyboard,
    glow: impl Fn(ControlId) -> Glow,
    list: &mut DrawList,
    view: View,
    after: &mut dyn FnMut(&Placed<'_>, &mut DrawList),
) {
    let (state, idle) = (&runtime.state, runtime.state.now - runtime.touched);
    let paint_with =
        |placed: &Placed<'_>, list: &mut DrawList, draw: &dyn Fn(&mut ControlPainter<'_>)| {
            let Placed { id, control, rect, clip, enabled, .. } = *placed;
            let (common, filled) = (&control.common, control.kind.spec().filled);
            let dimmed = common
                .style
                .themed(Part::Main, State::Disabled, Property::Alpha)
                .and_then(Setting::number);
            let (glow, alpha) = if enabled {
                (glow(id), placed.alpha)
            } else {
                (Glow::default(), placed.alpha * dimmed.unwrap_or(DISABLED_ALPHA))
            };
            let situation = Situation {
                now: state.now,
                is_focused: state.focus == Some(id),
                is_disabled: !enabled,
                caret_is_lit: idle >= BLINKING || idle.0 % 1000 < 600,
                pointer: pointer.over(placed),
                content_height: state.tree.content_height(control),
            };
            draw(&mut ControlPainter {
                list,
                view,
                common,
                filled,
                rect,
                clip,
                alpha,
                glow,
                situation,
            });
        };
    state.tree.walk(|placed| {
        let reach = placed.rect.inflate(placed.control.widget.overhang(placed.rect));
        if placed.visible && placed.alpha > 0.0 && !reach.intersect(placed.clip).is_empty() {
            list.clipped(view.rect(placed.clip), |list| {
                let is_composing = !keyboard.composition.is_empty()
                    && state.focus == Some(placed.id)
                    && state.is_typing();
                let composed =
                    is_composing.then(|| composed(placed.control, &keyboard.composition));
                let control = composed.as_ref().unwrap_or(placed.control);
                paint_with(placed, list, &|painter| control.widget.draw(painter));
                after(placed, list);
            });
        }
    });
    let (room, scale) = (state.tree.root().rect, runtime.canvas.notice_scale());
    if let Some(owner) = state.popup() {
        paint_with(&Placed { clip: room, ..owner }, list, &|painter| {
            owner.control.widget.draw_popup(painter);
        });
    } else if let Some((grid, field)) = keyboard.grid.as_ref().zip(state.focused()) {
        let (panel, scale) = KeyGrid::place(field.rect, room.size(), scale);
        let view = View { offset: view.point(panel.min()), scale: view.scale * scale };
        let panel = Rect::new(0.0, 0.0, panel.w / scale, panel.h / scale);
        paint_key_caps(list, view, &field.control.common, panel, grid.keys());
    } else if let Some((owner, under)) = tooltip(runtime, pointer, scale) {
        paint_tooltip(list, view, &owner.control.common, under, room.size(), scale);
    }
    // It keeps its size on the display, whatever the canvas.
    let (canvas, view) =
        (runtime.canvas.resized(room.size()), View { scale: view.scale * scale, ..view });
    if let Some((_, text)) = &runtime.error {
        paint_error(list, view, canvas.size() / scale, text);
    }
}

/// A copy of a field with an input method's unfinished text at its caret, marked as a selection is.
fn composed(field: &Control, composition: &str) -> Control {
    let mut copy = field.clone();
    copy.handle(ControlInput::Paste(composition));
    copy.follow_caret();
    for _ in composition.graphemes(true) {
        copy.handle(ControlInput::Key(
            Key::Left,
            Modifiers { shift: true, ..Modifiers::default() },
        ));
    }
    copy
}

/// The control whose tooltip shows, and what that must not cover: the pointer, or the control itself if a
/// key has brought the focus to it.
fn tooltip<'a>(runtime: &'a Runtime, pointer: &Pointer, scale: f32) -> Option<(Placed<'a>, Rect)> {
    let state = &runtime.state;
    let reached = runtime
        .reached
        .filter(|&(id, since)| state.focus == Some(id) && state.now - since >= TOOLTIP_DELAY);
    if let Some(owner) = reached.and(state.focused()) {
        return Some((
            owner,
            Rect { y: owner.rect.y - 4.0 * scale, h: owner.rect.h + 8.0 * scale, ..owner.rect },
        ));
    }
    let (owner, at) = (state.tree.placed(pointer.tooltip(state.now)?)?, pointer.at?);
    Some((owner, Rect::new(at.x + 10.0 * scale, at.y - 8.0 * scale, 0.0, 30.0 * scale)))
}

/// Shows the first lines of an error along the bottom, spaced as a terminal's rows are.
fn paint_error(list: &mut DrawList, view: View, canvas: Vec2, text: &str) {
    const ROW: f32 = 30.0;
    const SIZE: f32 = 16.0;
    let lines = || text.lines().filter(|line| !matches!(line.trim(), "" | "|")).take(9);
    let height = lines().count() as f32 * ROW;
    let top = canvas.y - height;
    list.fill(view.rect(Rect::new(0.0, top, canvas.x, height)), defaults::ERROR);
    list.fill(view.rect(Rect::new(0.0, top, canvas.x, 2.0)), defaults::ALARM);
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
        let color = if is_title || marks.is_some() { defaults::ALARM } else { defaults::INK };
        list.text(Text::new(shown, rect).size(SIZE * view.scale).bold(is_title).color(color));
        previous = line;
    }
}
