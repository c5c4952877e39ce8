//! What the mouse does to a screen.

use std::collections::BTreeSet;

use super::hit_test::hits;
use super::runtime::Runtime;
use super::tool_input::{self, is_tool};
use super::wheel::{self, ROWS_PER_NOTCH};
use crate::gui::control::{
    Activation, Control, ControlId, ControlInput, HeldButton, Kind, Placed, Property, Scrolling,
    Tree,
};
use crate::gui::defaults::CELL;
use crate::gui::state::ScreenState;
use crate::input::{Button, Event, InputSnapshot, Modifiers};
use crate::kit_rules;
use crate::math::{Vec2, max};
use crate::stable_hash::hashed_struct;
use crate::time::Millis;

pub(super) const TOOLTIP_DELAY: Millis = Millis(500);
const DOUBLE_CLICK: Millis = Millis(400);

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
    /// How far from the middle of a knob, or from the top of a thumb, it took hold. All that this decides is
    /// hashed, so it is left out, and a screen that uses nothing new hashes as it always has.
    grip: Option<Vec2>,
    /// Whether it has ever been off the middle of a cell, and so is not a terminal's. It is left out likewise.
    is_fine: bool,
}

hashed_struct!(Pointer { at, hovered, pressed, resting, last_press, clicks, on_scroll_bar } skipped { grip, is_fine });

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
    pub(super) fn catch_up(&mut self, state: &mut ScreenState, input: &InputSnapshot) {
        if !input.events().any(|(event, _)| matches!(event, Event::Pointer(_))) {
            self.place(input.pointer());
        }
        if !input.is_down(Button::Left) && !input.released(Button::Left) {
            tool_input::cancel(state, &std::mem::take(&mut self.pressed));
        }
    }

    pub(super) fn handle(&mut self, runtime: &mut Runtime, event: &Event, held: Modifiers) {
        self.end_lost_drags(&mut runtime.state);
        match *event {
            Event::Pointer(at) => self.moved(runtime, at),
            Event::ButtonDown(Button::Left) => self.press(runtime, held),
            Event::ButtonUp(Button::Left) => self.release(runtime),
            Event::ButtonDown(Button::Right) => self.right_press(runtime),
            Event::Wheel(notches) => {
                let sideways = |held| ControlInput::Wheel(notches * ROWS_PER_NOTCH, held);
                if !(held.shift && self.tell_hovered(runtime, Kind::CodeField, sideways)) {
                    self.wheel(runtime, notches);
                }
            }
            Event::Blur => {
                tool_input::cancel(&mut runtime.state, &std::mem::take(&mut self.pressed));
            }
            _ => {}
        }
    }

    /// Whether the button is held on a tool control, which may scroll while the pointer rests.
    pub(super) fn holds_tool(&self, state: &ScreenState) -> bool {
        self.pressed.iter().any(|&id| is_tool(&state.tree, id))
    }

    pub(super) fn end_tick(&self, runtime: &mut Runtime) {
        for &id in &self.pressed {
            if is_tool(&runtime.state.tree, id) && !self.on_scroll_bar {
                self.tell(runtime, id, ControlInput::StillHeld);
            }
        }
    }

    /// Lets go of each control that has been hidden, disabled or covered by a dialog since it was pressed.
    pub(super) fn end_lost_drags(&mut self, state: &mut ScreenState) {
        if self.pressed.is_empty() || kit_rules::has_first_screens() {
            return;
        }
        let (tree, dialog) = (&state.tree, state.tree.modal());
        let is_held = |placed: Placed<'_>| {
            placed.visible && placed.enabled && tree.is_within(placed.id, dialog)
        };
        let lost: Vec<_> =
            self.pressed.extract_if(.., |id| !tree.placed(*id).is_none_or(is_held)).collect();
        tool_input::cancel(state, &lost);
        self.fire(state, &lost, Property::OnMouseUp);
    }

    /// Finds what is under the pointer, which changes when either of them moves.
    pub(super) fn hover(&mut self, state: &mut ScreenState) {
        let tree = &state.tree;
        let mut hits = self.at.map(|at| hits(state, at)).unwrap_or_default();
        if let Some(at) = self.at.filter(|_| !self.is_fine) {
            tool_input::catch_splitter(state, at, &mut hits);
        }
        let has_tip = |id: &ControlId| tree.get(*id).is_ok_and(|it| it.common.tooltip.is_some());
        let tip = hits.iter().copied().find(has_tip).filter(|_| state.popup().is_none());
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

    fn place(&mut self, at: Option<Vec2>) {
        self.at = at;
        self.is_fine |= at.is_some_and(|at| !tool_input::is_middle_of_cell(at));
    }

    fn moved(&mut self, runtime: &mut Runtime, at: Option<Vec2>) {
        self.place(at);
        runtime.reached = None;
        self.hover(&mut runtime.state);
        if self.pressed.is_empty() {
            self.fire(&mut runtime.state, &self.hovered, Property::OnMouseMove);
            self.tell_popup(runtime, ControlInput::Hover);
            self.tell_hovered(runtime, Kind::Menu, ControlInput::Hover);
        } else if let Some(at) = at {
            self.fire(&mut runtime.state, &self.pressed, Property::OnMouseDragged);
            for &id in &self.pressed {
                self.drag(runtime, id, at, Modifiers { shift: true, ..Modifiers::default() });
            }
        }
    }

    fn press(&mut self, runtime: &mut Runtime, held: Modifiers) {
        let Some(at) = self.at else { return };
        self.hover(&mut runtime.state);
        if tool_input::dismiss_menu(runtime, &self.hovered) {
            return;
        }
        let state = &mut runtime.state;
        let (tree, now) = (&state.tree, state.now);
        let again =
            |(time, place): (Millis, Vec2)| now - time < DOUBLE_CLICK && place.distance(at) < 5.0;
        let repeated = self.last_press.replace((now, at)).is_some_and(again);
        self.clicks = if repeated { self.clicks % 3 + 1 } else { 1 };

        let mut placed = self.hovered.iter().filter_map(|&id| tree.placed(id));
        let target = placed.find(|placed| placed.control.kind.takes_focus());
        let thumb = target.and_then(|it| {
            it.control.widget.scrolling()?.thumb(it.rect, tree.content_height(it.control))
        });
        self.on_scroll_bar =
            thumb.is_some() && target.is_some_and(|it| at.x >= it.rect.max().x - Scrolling::BAR);
        let on_thumb = thumb.filter(|it| self.on_scroll_bar && (it.y..it.max().y).contains(&at.y));
        let is_first_rules = kit_rules::has_first_screens();
        let grip = on_thumb
            .map(|thumb| at - thumb.min())
            .or_else(|| target.and_then(|it| it.control.widget.grip(it.rect, at)));
        self.grip = grip.filter(|_| !is_first_rules);
        // A click on the background ends typing, but leaves a menu its highlighted button.
        let target = target.filter(|it| is_first_rules || !it.control.is_pane()).map(|it| it.id);
        if target.is_some() || (state.is_typing() && !self.on_scroll_bar) {
            state.set_focus(target);
        }
        self.fire(state, &self.hovered, Property::OnMouseDown);
        // A press on a knob or a thumb only takes hold of it.
        for &id in self.hovered.iter().filter(|_| self.grip.is_none()) {
            self.drag(runtime, id, at, held);
        }
        self.pressed.clone_from(&self.hovered);
    }

    /// A press outside a menu closes that and goes on, so that it can open the next.
    fn right_press(&mut self, runtime: &mut Runtime) {
        if !self.pressed.is_empty() {
            return;
        }
        if tool_input::dismiss_menu(runtime, &self.hovered) {
            self.hover(&mut runtime.state);
        }
        for &id in &self.hovered {
            let listens = |it: &Control| it.common.handlers.contains_key(&Property::OnRightClick);
            if runtime.state.tree.get(id).is_ok_and(|it| it.kind.is_tool() && listens(it)) {
                self.tell(runtime, id, ControlInput::RightPress);
            }
        }
        self.fire(&mut runtime.state, &self.hovered, Property::OnRightClick);
    }

    /// Works a control with the button held at a point. Shift keeps a selection anchored.
    fn drag(&self, runtime: &mut Runtime, id: ControlId, pointer: Vec2, keys: Modifiers) {
        let tree = &mut runtime.state.tree;
        let Some(Placed { control, rect, enabled: true, .. }) = tree.placed(id) else { return };
        if let Some(scrolling) = control.widget.scrolling().filter(|_| self.on_scroll_bar) {
            let content = tree.content_height(control);
            let offset = match self.grip {
                Some(grip) => scrolling.offset_for_thumb(rect, content, pointer.y - grip.y),
                None => (pointer.y - rect.y) / max(1.0, rect.h) * content - rect.h / 2.0,
            };
            tree.scroll(id, |_| offset);
        } else if let Some(held) = self.held(tree, id, pointer) {
            runtime.operate(
                id,
                ControlInput::Held(HeldButton { extends: keys.shift, toggles: keys.ctrl, ..held }),
            );
        }
    }

    /// The mouse as a control sees it, if that takes drags.
    fn held(&self, tree: &Tree, id: ControlId, pointer: Vec2) -> Option<HeldButton> {
        let rect =
            tree.placed(id).filter(|it| it.enabled && it.control.kind.spec().takes_drags)?.rect;
        let (pointer, canvas) = (pointer - self.grip.unwrap_or_default(), tree.root().rect);
        Some(HeldButton {
            pointer,
            rect,
            canvas,
            is_press: self.pressed.is_empty(),
            clicks: self.clicks,
            extends: false,
            toggles: false,
            cell_width: (!self.is_fine).then_some(CELL.x),
        })
    }

    /// Sends a control an input about the pointer. Returns whether it could.
    fn tell(
        &self,
        runtime: &mut Runtime,
        id: ControlId,
        input: impl FnOnce(HeldButton) -> ControlInput<'static>,
    ) -> bool {
        let held = self.at.and_then(|at| self.held(&runtime.state.tree, id, at));
        held.map(|held| runtime.operate(id, input(held))).is_some()
    }

    /// The same for the control under it, if that is this kind of tool control.
    fn tell_hovered(
        &self,
        runtime: &mut Runtime,
        kind: Kind,
        input: impl FnOnce(HeldButton) -> ControlInput<'static>,
    ) -> bool {
        let is_wanted =
            |id: &_| runtime.state.tree.get(*id).is_ok_and(|it| it.kind.is_tool_of(kind));
        self.hovered
            .first()
            .copied()
            .filter(is_wanted)
            .is_some_and(|id| self.tell(runtime, id, input))
    }

    /// Sends an input to the control whose pop-up is open. Returns whether there is one.
    fn tell_popup(
        &self,
        runtime: &mut Runtime,
        input: impl FnOnce(HeldButton) -> ControlInput<'static>,
    ) -> bool {
        let Some(id) = runtime.state.popup().map(|owner| owner.id) else { return false };
        self.tell(runtime, id, input);
        true
    }

    fn release(&mut self, runtime: &mut Runtime) {
        self.hover(&mut runtime.state);
        let pressed = std::mem::take(&mut self.pressed);
        for &id in &pressed {
            let tree = &runtime.state.tree;
            let chooses =
                tree.get(id).is_ok_and(|it| it.kind.spec().activation == Activation::Choose);
            if chooses || (is_tool(tree, id) && !self.on_scroll_bar) {
                self.tell(runtime, id, ControlInput::Released);
            }
        }
        // Off the canvas there is no place to release at.
        tool_input::cancel(&mut runtime.state, &pressed);
        self.grip = None;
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
        let list = tree.placed(list).filter(|it| !it.control.kind.spec().takes_text);
        let list = list.filter(|it| it.control.kind.spec().activation != Activation::Own)?;
        list.control.widget.scrolling()?.row_at(self.over(&list)?.y - list.rect.y)
    }

    /// Turns the wheel on an open pop-up, or else on what is under the pointer.
    fn wheel(&mut self, runtime: &mut Runtime, notches: f32) {
        if self.tell_popup(runtime, |held| ControlInput::Wheel(notches * ROWS_PER_NOTCH, held)) {
            return;
        }
        let (state, is_first_rules) = (&mut runtime.state, kit_rules::has_first_screens());
        self.hover(state);
        let under = self
            .at
            .filter(|_| !is_first_rules)
            .map_or_else(|| self.hovered.clone(), |at| hits(state, at));
        wheel::scroll(&mut state.tree, &under, notches);
    }
}

/// The controls of `all` that are not among `some`, in order.
fn without(all: &[ControlId], some: &[ControlId]) -> Vec<ControlId> {
    let some: BTreeSet<_> = some.iter().collect();
    all.iter().copied().filter(|id| !some.contains(id)).collect()
}
