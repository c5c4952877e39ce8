//! What the mouse does to a screen.

use std::collections::BTreeSet;

use super::hit_test::hits;
use super::runtime::Runtime;
use crate::gui::control::{ControlId, ControlInput, HeldButton, Placed, Property, Scrolling, Tree};
use crate::gui::state::ScreenState;
use crate::input::{Button, Event, InputSnapshot, Modifiers};
use crate::math::{Vec2, max};
use crate::stable_hash::hashed_struct;
use crate::time::Millis;

const TOOLTIP_DELAY: Millis = Millis(500);
const DOUBLE_CLICK: Millis = Millis(400);
const ROWS_PER_NOTCH: f32 = 3.0;

#[derive(Clone, Debug, Default)]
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

hashed_struct!(Pointer { at, hovered, pressed, resting, last_press, clicks, on_scroll_bar });

impl Pointer {
    /// Whether a tooltip is about to show.
    pub(super) fn is_waiting(&self, now: Millis) -> bool {
        self.resting.is_some_and(|(_, since)| now - since < TOOLTIP_DELAY)
    }

    pub(super) fn tooltip(&self, now: Millis) -> Option<ControlId> {
        self.resting.filter(|_| !self.is_waiting(now) && self.pressed.is_empty()).map(|(id, _)| id)
    }

    /// Where it is, if that is over a control and it is not working a scroll bar.
    pub(super) fn over(&self, placed: &Placed<'_>) -> Option<Vec2> {
        self.at.filter(|at| placed.shown().contains(*at) && !self.on_scroll_bar)
    }

    /// Catches up with what the mouse did while this screen was new or not being stepped.
    pub(super) fn catch_up(&mut self, input: &InputSnapshot) {
        if !input.events().any(|(event, _)| matches!(event, Event::Pointer(_))) {
            self.at = input.pointer();
        }
        if !input.is_down(Button::Left) && !input.released(Button::Left) {
            self.pressed.clear();
        }
    }

    pub(super) fn handle(&mut self, runtime: &mut Runtime, event: &Event, held: Modifiers) {
        match *event {
            Event::Pointer(at) => self.moved(runtime, at),
            Event::ButtonDown(Button::Left) => self.press(runtime, held),
            Event::ButtonUp(Button::Left) => self.release(runtime),
            Event::Wheel(notches) => self.wheel(&mut runtime.state, notches),
            Event::Blur => self.pressed.clear(),
            _ => {}
        }
    }

    /// Finds what is under the pointer, which changes when either of them moves.
    pub(super) fn hover(&mut self, state: &mut ScreenState) {
        let tree = &state.tree;
        let mut hits = self.at.map(|at| hits(tree, at)).unwrap_or_default();
        let has_tip = |id: &ControlId| tree.get(*id).is_ok_and(|it| it.common.tooltip.is_some());
        let tip = hits.iter().copied().find(has_tip);
        if tip != self.resting.map(|(id, _)| id) {
            self.resting = tip.map(|id| (id, state.now));
        }
        hits.retain(|&id| tree.placed(id).is_some_and(|placed| placed.enabled));
        if hits != self.hovered {
            let before = std::mem::replace(&mut self.hovered, hits);
            self.fire(state, &without(&before, &self.hovered), Property::OnMouseLeave);
            self.fire(state, &without(&self.hovered, &before), Property::OnMouseEnter);
        }
    }

    fn fire(&self, state: &mut ScreenState, controls: &[ControlId], handler: Property) {
        let at = self.at.unwrap_or_default();
        for &id in controls {
            state.fire(id, handler, &[at.x.into(), at.y.into()]);
        }
    }

    fn moved(&mut self, runtime: &mut Runtime, at: Option<Vec2>) {
        self.at = at;
        self.hover(&mut runtime.state);
        if self.pressed.is_empty() {
            self.fire(&mut runtime.state, &self.hovered, Property::OnMouseMove);
        } else if let Some(at) = at {
            self.fire(&mut runtime.state, &self.pressed, Property::OnMouseDragged);
            for &id in &self.pressed {
                self.drag(runtime, id, at, true);
            }
        }
    }

    fn press(&mut self, runtime: &mut Runtime, held: Modifiers) {
        let (Some(at), state) = (self.at, &mut runtime.state) else { return };
        self.hover(state);
        let (tree, now) = (&state.tree, state.now);
        let again =
            |(time, place): (Millis, Vec2)| now - time < DOUBLE_CLICK && place.distance(at) < 5.0;
        let repeated = self.last_press.replace((now, at)).is_some_and(again);
        self.clicks = if repeated { self.clicks % 3 + 1 } else { 1 };

        let mut placed = self.hovered.iter().filter_map(|&id| tree.placed(id));
        let target = placed.find(|placed| placed.control.kind.takes_focus());
        self.on_scroll_bar = target.is_some_and(|list| {
            at.x >= list.rect.max().x - Scrolling::BAR
                && tree.content_height(list.control) > list.rect.h
        });
        // A click on the background ends typing, but leaves a menu its highlighted button.
        let target = target.map(|placed| placed.id);
        if target.is_some() || state.is_typing() {
            state.set_focus(target);
        }
        self.fire(state, &self.hovered, Property::OnMouseDown);
        for &id in &self.hovered {
            self.drag(runtime, id, at, held.shift);
        }
        self.pressed.clone_from(&self.hovered);
    }

    /// Works a control with the button held at a point. `extends` keeps a selection anchored.
    fn drag(&self, runtime: &mut Runtime, id: ControlId, pointer: Vec2, extends: bool) {
        let tree = &mut runtime.state.tree;
        let Some(Placed { control, rect, enabled: true, .. }) = tree.placed(id) else { return };
        if self.on_scroll_bar && control.widget.scrolling().is_some() {
            let middle = (pointer.y - rect.y) / max(1.0, rect.h) * tree.content_height(control);
            tree.scroll(id, |_| middle - rect.h / 2.0);
        } else if control.kind.spec().takes_drags {
            let (is_press, clicks) = (self.pressed.is_empty(), self.clicks);
            let held = HeldButton { pointer, rect, is_press, clicks, extends };
            runtime.operate(id, ControlInput::Held(held));
        }
    }

    fn release(&mut self, runtime: &mut Runtime) {
        self.hover(&mut runtime.state);
        let pressed = std::mem::take(&mut self.pressed);
        self.fire(&mut runtime.state, &pressed, Property::OnMouseUp);
        let left = without(&pressed, &self.hovered);
        for id in without(&pressed, &left) {
            runtime.click(id);
            if self.clicks == 2 && self.row(&runtime.state.tree, id).is_some() {
                runtime.submit(id);
            }
        }
    }

    /// The row of a list that it is on.
    fn row(&self, tree: &Tree, list: ControlId) -> Option<usize> {
        let list = tree.placed(list)?;
        list.control.widget.scrolling()?.row_at(self.over(&list)?.y - list.rect.y)
    }

    /// Scrolls the innermost list that holds what is under the pointer.
    fn wheel(&mut self, state: &mut ScreenState, notches: f32) {
        self.hover(state);
        let list = (self.hovered.iter().flat_map(|&id| state.tree.lineage(id)))
            .find_map(|(id, control)| Some((id, control.widget.scrolling()?.row_height)));
        if let Some((id, row_height)) = list {
            state.tree.scroll(id, |scroll| scroll - notches * ROWS_PER_NOTCH * row_height);
        }
    }
}

/// The controls of `all` that are not among `some`, in order.
fn without(all: &[ControlId], some: &[ControlId]) -> Vec<ControlId> {
    let some: BTreeSet<_> = some.iter().collect();
    all.iter().copied().filter(|id| !some.contains(id)).collect()
}
