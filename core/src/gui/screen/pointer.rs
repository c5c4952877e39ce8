//! What the mouse does to a screen.

use std::collections::BTreeSet;

use serde::Serialize;

use super::{Screen, theme};
use crate::draw::caret_offset;
use crate::gui::control::{Control, ControlId, Kind, Property, Rows, Widget};
use crate::input::{Button, Event, InputSnapshot, Modifiers};
use crate::math::{Vec2, max};
use crate::time::Millis;

const TOOLTIP_DELAY: Millis = Millis(500);
const DOUBLE_CLICK: Millis = Millis(400);
const ROWS_PER_NOTCH: f32 = 3.0;

#[derive(Clone, Debug, Default, Serialize)]
pub(super) struct Pointer {
    pub at: Option<Vec2>,
    /// The enabled controls under it, topmost first.
    pub hovered: Vec<ControlId>,
    /// The controls on which the held button went down.
    pub pressed: Vec<ControlId>,
    /// The control under it that has a tooltip, and since when.
    resting: Option<(ControlId, Millis)>,
    last_press: Option<(Millis, Vec2)>,
    /// How many presses came in quick succession.
    clicks: u32,
    on_scroll_bar: bool,
}

impl Pointer {
    /// Whether a tooltip is about to show.
    pub(super) fn is_waiting(&self, now: Millis) -> bool {
        self.resting.is_some_and(|(_, since)| now - since < TOOLTIP_DELAY)
    }

    pub(super) fn tooltip(&self, now: Millis) -> Option<ControlId> {
        self.resting.filter(|_| !self.is_waiting(now) && self.pressed.is_empty()).map(|(id, _)| id)
    }
}

fn wants_mouse(control: &Control) -> bool {
    let handlers = control.handlers.keys().any(|handler| handler.is_mouse_handler());
    handlers || control.action.is_some() || control.tooltip.is_some()
}

/// The controls of `all` that are not among `some`, in order.
fn without(all: &[ControlId], some: &[ControlId]) -> Vec<ControlId> {
    let some: BTreeSet<_> = some.iter().collect();
    all.iter().copied().filter(|id| !some.contains(id)).collect()
}

impl Screen {
    /// The controls that the mouse reaches at a point: the topmost, and those that it passes through to.
    pub(in crate::gui) fn hits(&self, point: Vec2) -> Vec<ControlId> {
        let tree = &self.stage.tree;
        let mut hits = Vec::new();
        tree.walk(|placed| {
            let control = placed.control;
            // A group is only a container, and a label or an icon is part of the button that holds it.
            let inert = || match control.kind {
                Kind::Group => true,
                Kind::Text | Kind::Bitmap => {
                    tree.get(control.parent).is_ok_and(|parent| parent.kind == Kind::Button)
                }
                _ => false,
            };
            if placed.shown().contains(point) && (wants_mouse(control) || !inert()) {
                if !control.pass_thru {
                    hits.clear();
                }
                hits.push(placed.id);
            }
        });
        let modal = self.modal();
        hits.retain(|&id| self.is_within(id, modal));
        hits.reverse();
        hits
    }

    pub(super) fn pointer_event(&mut self, event: &Event, held: Modifiers) {
        match *event {
            Event::Pointer(at) => self.moved(at),
            Event::ButtonDown(Button::Left) => self.press(held),
            Event::ButtonUp(Button::Left) => self.release(),
            Event::Wheel(notches) => self.wheel(notches),
            Event::Blur => self.pointer.pressed.clear(),
            _ => {}
        }
    }

    /// Catches up with what the mouse did while this screen was new or not being stepped.
    pub(super) fn find_pointer(&mut self, input: &InputSnapshot) {
        if !input.events().any(|(event, _)| matches!(event, Event::Pointer(_))) {
            self.pointer.at = input.pointer();
        }
        if !input.is_down(Button::Left) && !input.released(Button::Left) {
            self.pointer.pressed.clear();
        }
    }

    fn fire_mouse(&mut self, controls: &[ControlId], handler: Property) {
        let at = self.pointer.at.unwrap_or_default();
        for &id in controls {
            self.stage.fire(id, handler, &[at.x.into(), at.y.into()]);
        }
    }

    /// Finds what is under the pointer, which changes when either of them moves.
    pub(super) fn hover(&mut self) {
        let tree = &self.stage.tree;
        let mut hits = self.pointer.at.map(|at| self.hits(at)).unwrap_or_default();
        let has_tip = |id: &ControlId| tree.get(*id).is_ok_and(|control| control.tooltip.is_some());
        let tip = hits.iter().copied().find(has_tip);
        if tip != self.pointer.resting.map(|(id, _)| id) {
            self.pointer.resting = tip.map(|id| (id, self.stage.now));
        }
        hits.retain(|&id| tree.placed(id).is_some_and(|placed| placed.enabled));
        if hits != self.pointer.hovered {
            let before = std::mem::replace(&mut self.pointer.hovered, hits.clone());
            self.fire_mouse(&without(&before, &hits), Property::OnMouseLeave);
            self.fire_mouse(&without(&hits, &before), Property::OnMouseEnter);
        }
    }

    fn moved(&mut self, at: Option<Vec2>) {
        self.pointer.at = at;
        self.hover();
        let (hovered, pressed) = (self.pointer.hovered.clone(), self.pointer.pressed.clone());
        if pressed.is_empty() {
            self.fire_mouse(&hovered, Property::OnMouseMove);
        } else if let Some(at) = at {
            self.fire_mouse(&pressed, Property::OnMouseDragged);
            for id in pressed {
                self.drag(id, at, true);
            }
        }
    }

    fn press(&mut self, held: Modifiers) {
        let Some(at) = self.pointer.at else { return };
        self.hover();
        let now = self.stage.now;
        let again =
            |(time, place): (Millis, Vec2)| now - time < DOUBLE_CLICK && place.distance(at) < 5.0;
        let repeated = self.pointer.last_press.replace((now, at)).is_some_and(again);
        self.pointer.clicks = if repeated { self.pointer.clicks % 3 + 1 } else { 1 };

        let (tree, pressed) = (&self.stage.tree, self.pointer.hovered.clone());
        let mut placed = pressed.iter().filter_map(|&id| tree.placed(id));
        let target = placed.find(|placed| placed.control.kind.takes_focus());
        self.pointer.on_scroll_bar = target.is_some_and(|list| {
            at.x >= list.rect.max().x - Rows::BAR && tree.content_height(list.control) > list.rect.h
        });
        // A click on the background ends typing, but leaves a menu its highlighted button.
        let target = target.map(|placed| placed.id);
        if target.is_some() || self.is_typing() {
            self.stage.set_focus(target);
        }
        self.fire_mouse(&pressed, Property::OnMouseDown);
        for &id in &pressed {
            self.drag(id, at, held.shift);
        }
        self.pointer.pressed = pressed;
    }

    /// Works a control with the button held at a point. `extend` keeps a field's selection anchored.
    fn drag(&mut self, id: ControlId, at: Vec2, extend: bool) {
        let Some(placed) = self.stage.tree.placed(id).filter(|placed| placed.enabled) else {
            return;
        };
        let (rect, style, clicks) = (placed.rect, placed.control.style, self.pointer.clicks);
        match placed.control.kind {
            Kind::List if self.pointer.on_scroll_bar => {
                let content = self.stage.tree.content_height(placed.control);
                let middle = (at.y - rect.y) / max(1.0, rect.h) * content;
                return self.stage.tree.scroll(id, |_| middle - rect.h / 2.0);
            }
            Kind::List | Kind::Slider | Kind::TextField => {}
            _ => return,
        }
        let first = self.pointer.pressed.is_empty();
        self.operate(id, |widget| match widget {
            Widget::Gauge(gauge) => gauge.drag(rect, at.x),
            Widget::Rows(rows) if first => {
                rows.select(rows.at(at.y - rect.y).or(rows.selected), rect.h);
            }
            Widget::Field(field) if first || clicks == 1 => {
                let x = at.x - rect.x - theme::PADDING + field.scroll;
                field.move_to(caret_offset(field.text(), style.size, style.bold, x), extend);
                match clicks {
                    2 => field.select_word(),
                    3 => field.select_all(),
                    _ => {}
                }
            }
            _ => {}
        });
    }

    fn release(&mut self) {
        self.hover();
        let pressed = std::mem::take(&mut self.pointer.pressed);
        self.fire_mouse(&pressed, Property::OnMouseUp);
        let left = without(&pressed, &self.pointer.hovered);
        for id in without(&pressed, &left) {
            self.click(id);
            if self.pointer.clicks == 2 && self.row_under_pointer(id).is_some() {
                self.submit(id);
            }
        }
    }

    pub(in crate::gui) fn row_under_pointer(&self, list: ControlId) -> Option<usize> {
        let (placed, at) = (self.stage.tree.placed(list)?, self.pointer.at?);
        let Widget::Rows(rows) = &placed.control.widget else { return None };
        let on_rows = placed.shown().contains(at) && !self.pointer.on_scroll_bar;
        rows.at(at.y - placed.rect.y).filter(|_| on_rows)
    }

    /// Scrolls the innermost list that holds what is under the pointer.
    fn wheel(&mut self, notches: f32) {
        self.hover();
        let row_height = |(id, control): (ControlId, &Control)| match &control.widget {
            Widget::Rows(rows) => Some((id, rows.height)),
            _ => None,
        };
        let list = self
            .pointer
            .hovered
            .iter()
            .find_map(|&id| self.stage.tree.lineage(id).find_map(row_height));
        if let Some((id, row)) = list {
            self.stage.tree.scroll(id, |scroll| scroll - notches * ROWS_PER_NOTCH * row);
        }
    }
}
