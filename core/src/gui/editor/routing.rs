//! Who gets each event: a prompt, a drag, the preview, the canvas or the interface.

use super::actions;
use super::command::EditorCommand;
use super::gesture::PressTarget;
use super::keys::{self, KeyOwner, KeyRoute};
use super::operations::KeyPress;
use super::panes::{code, inspector};
use super::viewport::to_layout;
use super::workspace::Workspace;
use crate::input::{Button, Event, InputSnapshot, Key, Modifiers};
use crate::kit_rules;

/// Hands out one tick's events, in order.
pub(super) fn route(workspace: &mut Workspace, input: &InputSnapshot) {
    let is_move = |event: &Event| matches!(event, Event::Pointer(Some(_)));
    let mut events = input.events().peekable();
    while let Some((event, held)) = events.next() {
        // Each step of a drag evaluates the layout, so of several moves only the last counts.
        if !(is_move(event) && events.peek().is_some_and(|(next, _)| is_move(next))) {
            handle_event(workspace, event, held, input.is_down(Key::Space));
        }
    }
    workspace.interface.end_tick(input.modifiers());
    if actions::handle(workspace) {
        workspace.refresh();
    }
}

fn handle_event(workspace: &mut Workspace, event: &Event, held: Modifiers, is_space_down: bool) {
    let field_before = workspace.interface.focused_field();
    let mut has_typed = false;
    if !intercept(workspace, event, held, is_space_down) {
        let caret =
            code::selection(&workspace.interface).filter(|_| workspace.interface.is_in_source());
        workspace.interface.handle(event, held);
        has_typed = workspace.interface.is_in_source()
            && code::read(&workspace.interface, &mut workspace.document, caret);
    }
    if has_typed {
        workspace.status.clear();
    }
    let had_actions = actions::handle(workspace) || has_typed;
    // What was typed in a field is kept when the field is left.
    if workspace.interface.follow_focus(event, field_before) && !workspace.gestures.is_dragging() {
        workspace.document.commit();
    }
    workspace.typing = inspector::focused_property(&workspace.interface, &workspace.document);
    if had_actions || workspace.gestures.is_dragging() || !matches!(event, Event::Pointer(_)) {
        workspace.refresh();
    }
}

/// Gives an event to the parts that see it before the interface does. Returns whether it is
/// kept from the interface.
fn intercept(
    workspace: &mut Workspace,
    event: &Event,
    held: Modifiers,
    is_space_down: bool,
) -> bool {
    match *event {
        Event::Notice(ref notice) => workspace.handle_notice(notice),
        Event::Pointer(at) => {
            workspace.interface.pointer = at;
            update_drag(workspace, held);
            send_to_preview(workspace, event, held);
            return false;
        }
        Event::Blur => {
            workspace.end_edit();
            send_to_preview(workspace, event, held);
            return false;
        }
        Event::Resize(size) if !kit_rules::has_first_screens() => workspace.interface.resize(size),
        Event::KeyDown(Key::Escape) if workspace.prompt.is_some() => {
            workspace.withdraw_choice();
            workspace.prompt = None;
        }
        Event::KeyDown(Key::S)
            if held.ctrl && workspace.prompt.is_none() && !kit_rules::has_first_screens() =>
        {
            workspace.perform(EditorCommand::Save { then_quit: false });
        }
        _ if workspace.prompt.is_some() || workspace.interface.is_modal() => return false,
        Event::ButtonDown(button) => return press(workspace, button, held, is_space_down),
        Event::ButtonUp(button) => {
            release(workspace, button);
            send_to_preview(workspace, event, held);
            return false;
        }
        Event::Wheel(notches) => {
            let Some(at) = workspace.interface.pointer_on_canvas() else { return false };
            if workspace.document.preview().is_some() && !held.ctrl {
                send_to_preview(workspace, event, held);
            } else {
                workspace.viewport.zoom_about(workspace.interface.canvas_rect(), notches / 2.0, at);
            }
        }
        Event::KeyDown(key) | Event::KeyRepeat(key) => {
            let is_repeat = matches!(event, Event::KeyRepeat(_));
            return press_key(workspace, event, KeyPress { key, held, is_repeat });
        }
        _ if workspace.interface.has_focus() => return false,
        Event::Paste(ref text)
            if workspace.document.preview().is_none() && !kit_rules::has_first_screens() =>
        {
            workspace.perform(EditorCommand::Paste(text.clone()));
        }
        _ => send_to_preview(workspace, event, held),
    }
    true
}

/// Returns whether the key is kept from the interface.
fn press_key(workspace: &mut Workspace, event: &Event, press: KeyPress) -> bool {
    let owner = match workspace.document.preview() {
        _ if workspace.gestures.is_dragging() => KeyOwner::Drag,
        _ if workspace.interface.is_in_source() => KeyOwner::Source,
        _ if workspace.interface.has_focus() => KeyOwner::Interface,
        Some(preview) => KeyOwner::Preview(preview),
        None => KeyOwner::Canvas,
    };
    match keys::route(press, owner) {
        KeyRoute::Perform(command) => workspace.perform(command),
        KeyRoute::Cancel => {
            workspace.gestures.cancel(&mut workspace.document);
            workspace.document.cancel();
            workspace.status.clear();
            workspace.interface.clear_focus();
        }
        KeyRoute::UpdateDrag => update_drag(workspace, press.held),
        KeyRoute::ToPreview => send_to_preview(workspace, event, press.held),
        KeyRoute::ToInterface => return false,
        KeyRoute::Ignore => {}
    }
    true
}

/// Returns whether the press is kept from the interface.
fn press(workspace: &mut Workspace, button: Button, held: Modifiers, is_space_down: bool) -> bool {
    if workspace.gestures.is_dragging() {
        return true;
    }
    let target =
        PressTarget::find(button, is_space_down, &workspace.document, &workspace.interface);
    let Some((target, at)) = target.zip(workspace.interface.pointer) else { return false };
    workspace.document.commit();
    workspace.interface.clear_focus();
    workspace.status.clear();
    let view = workspace.view();
    workspace.gestures.press(
        target,
        at,
        held,
        view,
        (&mut workspace.document, &workspace.interface),
    );
    send_to_preview(workspace, &Event::ButtonDown(button), held);
    true
}

fn update_drag(workspace: &mut Workspace, held: Modifiers) {
    let Workspace { gestures, document, viewport, interface, snaps, status, .. } = workspace;
    if let Some(outcome) = gestures.update(held, *snaps, document, viewport, interface) {
        status.report(outcome);
    }
}

fn release(workspace: &mut Workspace, button: Button) {
    let view = workspace.view();
    let Workspace { gestures, document, interface, status, .. } = workspace;
    if let Some(command) = gestures.release(button, document, (interface, view), status) {
        workspace.perform(command);
    }
}

/// A preview gets no input during a drag.
fn send_to_preview(workspace: &mut Workspace, event: &Event, held: Modifiers) {
    if let Some(preview) =
        workspace.document.preview_mut().filter(|_| !workspace.gestures.is_dragging())
    {
        let view = workspace.viewport.view(workspace.interface.canvas_rect());
        let pointer = workspace.interface.pointer_on_canvas().map(|at| to_layout(view, at));
        preview.send(event, held, pointer);
    }
}
