//! The canvas: the layout, with the selection, paths and guides drawn over it.

use super::marks::{LINKED, highlight, symbol};
use crate::draw::{Align, Color, DrawList, Rect, Text};
use crate::gui::control::ControlId;
use crate::gui::defaults;
use crate::gui::editor::document::{Document, Preview};
use crate::gui::editor::gesture::{Drag, Grab, control_at, handle_at, handles};
use crate::gui::editor::interface::{Interface, PaneValues};
use crate::gui::editor::scene::{Flag, Scene, key_points, midpoints, rect_between};
use crate::gui::view::View;
use crate::math::{Vec2, vec2};

const GUIDE: Color = Color::hex(0xFF_6FAE);
const PATH: Color = Color::hex(0x7F_E3B8);

pub(crate) fn values(scene: &Scene) -> PaneValues {
    vec![("empty", (scene.index.order.is_empty() && scene.error.is_none()).into())]
}

pub(crate) fn paint(
    list: &mut DrawList,
    view: View,
    document: &Document,
    interface: &Interface,
    drag: Option<&Drag>,
) {
    paint_layout(list, view, document);
    if document.preview().is_none() {
        let hover = interface.pointer_on_canvas().filter(|_| drag.is_none());
        let handle = hover.and_then(|at| handle_at(document, view, at));
        let hovered =
            hover.filter(|_| handle.is_none()).and_then(|at| control_at(document, view, at));
        paint_related(list, view, document, hovered, drag);
        paint_selection(list, view, document, handle);
    }
    paint_paths(list, view, document);
    if let Some(drag) = drag.filter(|drag| drag.moved) {
        paint_drag(list, view, drag, interface.pointer);
    }
}

fn paint_layout(list: &mut DrawList, view: View, document: &Document) {
    let preview = document.preview();
    let screen = document
        .last_good()
        .unwrap_or_else(|| preview.map_or(&document.presentation().screen, Preview::screen));
    let page = view.rect(screen.state().tree.root().rect);
    let edge = if preview.is_some() { PATH } else { defaults::HOVER.fade(0.3) };
    list.outline(page.inflate(1.0), 0.0, 1.0, edge);
    list.gradient(page, defaults::BACKDROP[0], defaults::BACKDROP[1]);
    screen.paint(list, view, &mut |placed, list| {
        if placed.control.widget.is_blank() && preview.is_none() {
            list.outline(view.rect(placed.rect), 0.0, 1.0, defaults::HOVER.fade(0.28));
        }
    });
    if document.last_good().is_some() {
        list.fill(page, defaults::BACKDROP[1].fade(0.45));
    }
}

/// Marks the control under the pointer, the container being entered, and the linked controls.
fn paint_related(
    list: &mut DrawList,
    view: View,
    document: &Document,
    hovered: Option<ControlId>,
    drag: Option<&Drag>,
) {
    let rect = |id| view.rect(document.scene().rect(id));
    if let Some(id) = hovered {
        list.outline(rect(id).inflate(1.0), 0.0, 1.0, defaults::HOVER);
    }
    // Ids shift as statements move, so the container is found again as the parent of what is dragged.
    let is_entering = drag.is_some_and(|drag| drag.container.is_some());
    let container = document.selection.first().map(|&id| document.scene().parent(id));
    if let Some(id) = container.filter(|&id| is_entering && id != ControlId::ROOT) {
        highlight(list, rect(id), defaults::HOVER, 0.2);
    }
    for &id in &document.presentation().linked {
        highlight(list, rect(id), LINKED, 0.14);
        symbol(list, "◇", vec2(rect(id).x - 12.0, rect(id).center().y), LINKED);
    }
}

/// `hovered` is the side whose handle is under the pointer.
fn paint_selection(list: &mut DrawList, view: View, document: &Document, hovered: Option<Vec2>) {
    let rects: Vec<_> =
        document.selection.iter().map(|&id| view.rect(document.scene().rect(id))).collect();
    for rect in &rects {
        // There is no tint, which would falsify the colours that are being chosen.
        list.outline(rect.inflate(1.0), 0.0, 1.5, defaults::ACCENT);
    }
    if let [rect] = rects[..]
        && !document.scene().has_flag(document.selection[0], Flag::Locked)
    {
        for (side, at) in handles(rect) {
            let size = if hovered == Some(side) { 12.0 } else { 6.0 };
            let knob = Rect::around(at.round(), Vec2::splat(size));
            list.fill(knob.inflate(1.0), defaults::BACKDROP[1]);
            list.fill(knob, defaults::ACCENT);
        }
    }
    let all_handles = rects.iter().flat_map(|rect| handles(rect.inflate(4.0)));
    for (side, at) in all_handles.filter(|(side, _)| side.x != 0.0 && side.y != 0.0) {
        let corner = usize::from(side.x > 0.0) + 2 * usize::from(side.y > 0.0);
        symbol(list, ["┌", "┐", "└", "┘"][corner], at, defaults::ACCENT);
    }
}

fn paint_paths(list: &mut DrawList, view: View, document: &Document) {
    let points = key_points(document.screen());
    for pair in points.windows(2).filter(|pair| pair[1].index > 0) {
        list.line(view.point(pair[0].at), view.point(pair[1].at), 1.5, PATH.fade(0.7));
    }
    for at in midpoints(document.screen(), view).iter().map(|point| view.point(point.at)) {
        list.disc(at, 5.5, defaults::BACKDROP[1]);
        for arm in [vec2(7.0, 1.5), vec2(1.5, 7.0)] {
            list.fill(Rect::around(at, arm), PATH);
        }
        symbol(list, "+", at, PATH);
    }
    for (place, point) in points.iter().enumerate() {
        let (at, number) = (view.point(point.at), (point.index + 1).to_string());
        list.disc(
            at,
            8.0,
            if document.selection.key_point == Some(place) { defaults::ACCENT } else { PATH },
        );
        let label = Text::new(&number, Rect::around(at, Vec2::splat(16.0))).size(11.0).bold(true);
        list.text(label.color(defaults::BACKDROP[1]).align(Align::Center));
    }
}

fn paint_drag(list: &mut DrawList, view: View, drag: &Drag, pointer: Option<Vec2>) {
    for ends in &drag.guides {
        let [a, b] = ends.map(|end| view.point(end));
        list.fill(rect_between(a, b).inflate(0.5), GUIDE);
    }
    if let (Grab::Band { .. }, Some(at)) = (&drag.grab, pointer) {
        highlight(list, rect_between(view.point(drag.from), at), defaults::HOVER, 0.2);
    }
}
