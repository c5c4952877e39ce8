//! Turns presses, moves and releases of the pointer into drags, clicks and double clicks.

mod canvas;
mod drag;
mod rows;
mod slots;
mod snap;
mod spacing;
mod timeline;

pub(crate) use self::canvas::{control_at, handle_at, handles};
use self::drag::DragStep;
pub(crate) use self::drag::{Drag, Grab};
pub(crate) use self::rows::drop_at;
pub(crate) use self::timeline::TimeAxis;
use super::command::EditorCommand;
use super::document::Document;
use super::edit;
use super::interface::{CANVAS_PANE, Interface, RULER, TRACKS_PANE, TREE_PANE};
use super::scene::rect_between;
use super::status::StatusLine;
use super::viewport::{Viewport, to_layout};
use crate::gui::control::ControlId;
use crate::gui::view::View;
use crate::input::{Button, Modifiers};
use crate::kit_rules;
use crate::math::Vec2;
use crate::stable_hash::hashed_struct;
use crate::time::Millis;

/// How far the pointer must go for a press to become a drag, in pixels of the window.
const DRAG_THRESHOLD: f32 = 3.0;
const DOUBLE_CLICK: Millis = Millis(400);

/// What a press has landed on, of the things that the editor works itself.
#[derive(Clone, Copy)]
pub(crate) enum PressTarget {
    /// The row of this control in the tree.
    Row(ControlId),
    /// The canvas, to pan it with this button.
    Pan(Button),
    /// The layout on the canvas.
    Layout,
    /// The ruler, or the part of the tracks that has their bars.
    Timeline,
}

impl PressTarget {
    /// `None` if the press is for the interface.
    pub(crate) fn find(
        button: Button,
        is_space_down: bool,
        document: &Document,
        interface: &Interface,
    ) -> Option<Self> {
        let is_on_axis = TimeAxis::of(document, interface)
            .is_some_and(|axis| interface.pointer.is_some_and(|at| axis.holds(at)));
        if button == Button::Left
            && is_on_axis
            && (interface.is_over(TRACKS_PANE) || interface.is_over(RULER))
        {
            return Some(Self::Timeline);
        }
        let row = rows::row_at(document.scene(), interface, interface.pointer?);
        match row.filter(|_| button == Button::Left && interface.is_over(TREE_PANE)) {
            Some((id, _)) => Some(Self::Row(id)),
            None if !interface.is_over(CANVAS_PANE) => None,
            None if button != Button::Left || (is_space_down && document.preview().is_none()) => {
                Some(Self::Pan(button))
            }
            None => Some(Self::Layout),
        }
    }
}

/// What the pointer is in the middle of doing.
#[derive(Clone, Debug, Default)]
pub(crate) struct Gestures {
    drag: Option<Drag>,
    /// When a control was last clicked, and where in the window.
    last_click: Option<(Millis, Vec2)>,
}
hashed_struct!(Gestures { drag, last_click });

impl Gestures {
    pub(crate) fn drag(&self) -> Option<&Drag> {
        self.drag.as_ref()
    }

    pub(crate) fn is_dragging(&self) -> bool {
        self.drag.is_some()
    }

    pub(crate) fn holds_key_point(&self) -> bool {
        self.drag().is_some_and(|drag| matches!(drag.grab, Grab::KeyPoint(_) | Grab::Midpoint(_)))
    }

    /// Starts a drag at a point of the window, if there is something to take hold of.
    pub(crate) fn press(
        &mut self,
        target: PressTarget,
        at: Vec2,
        held: Modifiers,
        view: View,
        (document, interface): (&mut Document, &Interface),
    ) {
        document.selection.key_point = None;
        let grab = match target {
            PressTarget::Row(id) => Some(rows::press(document, id, held)),
            PressTarget::Pan(button) => Some(Grab::Pan(button)),
            PressTarget::Layout => canvas::press(document, view, at, held),
            PressTarget::Timeline => {
                Some(if let Some((track, part)) = timeline::bar_at(document, interface, at) {
                    document.select_track(track);
                    Grab::Bar(track, part)
                } else {
                    scrub(document, interface, at);
                    Grab::Playhead
                })
            }
        };
        self.drag = grab.map(|grab| Drag::new(grab, at, view));
    }

    /// Starts to drag something from the interface: a new control, or a number.
    pub(crate) fn pick_up(&mut self, grab: Grab, at: Vec2, view: View) {
        self.drag = Some(Drag::new(grab, at, view));
    }

    /// Brings the drag up to date with the pointer. If that proposes an edit, returns how it went.
    pub(crate) fn update(
        &mut self,
        held: Modifiers,
        snaps: bool,
        document: &mut Document,
        viewport: &mut Viewport,
        interface: &Interface,
    ) -> Option<Result<(), String>> {
        let (drag, at) = (self.drag.as_mut()?, interface.pointer?);
        drag.moved |= drag.pressed.distance(at) > DRAG_THRESHOLD;
        if !drag.moved {
            return None;
        }
        let view = viewport.view(interface.canvas_rect());
        let step = DragStep { to: to_layout(view, at), held, snaps, zoom: view.scale };
        match drag.grab.clone() {
            Grab::Controls { .. } => return drag.move_controls(document, step),
            Grab::Handle { side, .. } => return drag.resize(document, side, step),
            Grab::KeyPoint(point) | Grab::Midpoint(point) => {
                return Some(drag.move_key_point(document, &point, step));
            }
            Grab::Number(field) => {
                let steps = (at.x - drag.pressed.x).round() * if held.shift { 10.0 } else { 1.0 };
                return Some(field.propose_steps(document, steps.into()));
            }
            Grab::Bar(track, part) => {
                let axis = TimeAxis::of(document, interface)?;
                return Some(timeline::drag_bar(
                    document,
                    (track, part),
                    axis,
                    at.x - drag.pressed.x,
                ));
            }
            Grab::Playhead => scrub(document, interface, at),
            Grab::New(kind) if interface.is_over(CANVAS_PANE) => {
                return Some(drag.add(document, kind, step));
            }
            Grab::New(_) => drag.withdraw(document),
            Grab::Band { kept, .. } => {
                canvas::select_band(document, &kept, rect_between(drag.from, step.to));
            }
            Grab::Rows { .. } => {
                let position = rows::drop_position(document, interface, at);
                drag.grab = Grab::Rows { click: None, position };
            }
            Grab::Pan(_) => viewport.pan(interface.canvas_rect(), drag.from - step.to),
        }
        None
    }

    /// Ends the drag that a button holds, and keeps its edit. A double click or a right click returns a command.
    pub(crate) fn release(
        &mut self,
        button: Button,
        document: &mut Document,
        (interface, view): (&Interface, View),
        status: &mut StatusLine,
    ) -> Option<EditorCommand> {
        let drag = self.drag.take_if(|drag| drag.button() == button)?;
        let selection = &mut document.selection;
        match drag.grab {
            Grab::Rows { position: Some(position), .. } => {
                status.report(rows::drop_at(document, position));
            }
            Grab::New(_) => {
                selection.pointed = selection.last().copied();
                document.commit();
            }
            _ if drag.moved => document.commit(),
            // The pointer did not move, so the rest are clicks.
            Grab::Controls { click } | Grab::Rows { click: Some(click), .. } => {
                selection.set([click]);
                selection.pointed = Some(click).filter(|_| interface.is_over(CANVAS_PANE));
                let is_double = self.count_click(interface.screen().time(), drag.pressed);
                return is_double.then_some(EditorCommand::EditText);
            }
            Grab::Handle { click, .. } => selection.set(click),
            Grab::Band { kept, click } => {
                selection.set(kept);
                selection.pointed = click;
                if let Some(id) = click {
                    selection.toggle(id);
                }
            }
            _ if kit_rules::has_first_screens() => {}
            Grab::KeyPoint(point) => canvas::select_key_point(document, &point),
            Grab::Midpoint(point) => status
                .report(document.edit(|scene, _| edit::add_key_point(scene, &point, point.at))),
            Grab::Pan(Button::Right) => {
                canvas::select_for_menu(document, view, drag.pressed);
                let has_menu =
                    document.preview().is_none() || document.selection.key_point.is_some();
                return has_menu.then_some(EditorCommand::ContextMenu(Some(drag.pressed)));
            }
            Grab::Rows { .. } | Grab::Pan(_) | Grab::Number(_) | Grab::Bar(..) | Grab::Playhead => {
            }
        }
        None
    }

    /// Ends any drag, and drops its edit.
    pub(crate) fn cancel(&mut self, document: &mut Document) {
        if self.drag.take().is_some() {
            document.cancel();
        }
    }

    /// Records a click. Returns whether it is the second of a double click.
    fn count_click(&mut self, now: Millis, at: Vec2) -> bool {
        let last = self.last_click.replace((now, at));
        last.is_some_and(|(time, place)| {
            now - time < DOUBLE_CLICK && place.distance(at) < canvas::REACH
        })
    }
}

fn scrub(document: &mut Document, interface: &Interface, at: Vec2) {
    if let Some(axis) = TimeAxis::of(document, interface) {
        document.scrub(axis.time_at(at.x));
    }
}
