//! Decides who gets a key.

use super::command::EditorCommand;
use super::document::Preview;
use super::operations::{self, KeyPress};
use crate::input::Key;
use crate::kit_rules;
use crate::math::Vec2;

/// What has the keyboard. A drag comes before the interface, and that before a preview.
#[derive(Clone, Copy)]
pub(crate) enum KeyOwner<'a> {
    Drag,
    /// One of the interface's controls, such as a field.
    Interface,
    /// The source pane, whose undo is the document's.
    Source,
    Preview(&'a Preview),
    Canvas,
}

/// What to do with a key.
pub(crate) enum KeyRoute {
    Perform(EditorCommand),
    /// Drop the drag, or what is being typed.
    Cancel,
    /// The key may be a modifier, which changes what the drag does.
    UpdateDrag,
    ToPreview,
    ToInterface,
    Ignore,
}

pub(crate) fn route(press: KeyPress, owner: KeyOwner<'_>) -> KeyRoute {
    if let Some(command) = global_shortcut(press) {
        return if press.is_repeat { KeyRoute::Ignore } else { KeyRoute::Perform(command) };
    }
    let is_escape = press.key == Key::Escape;
    let undo = || {
        let operation = operations::for_key(press).filter(|it| it.works_in_preview);
        operation.map(|it| KeyRoute::Perform(EditorCommand::Run(it)))
    };
    match owner {
        KeyOwner::Drag | KeyOwner::Interface | KeyOwner::Source if is_escape => KeyRoute::Cancel,
        KeyOwner::Drag => KeyRoute::UpdateDrag,
        KeyOwner::Interface => KeyRoute::ToInterface,
        KeyOwner::Preview(preview) if is_escape && !preview.uses_escape() => {
            KeyRoute::Perform(EditorCommand::TogglePreview)
        }
        KeyOwner::Source => undo().unwrap_or(KeyRoute::ToInterface),
        KeyOwner::Preview(_) => undo().unwrap_or(KeyRoute::ToPreview),
        // The interface may have shortcuts of its own.
        KeyOwner::Canvas => canvas_shortcut(press).map_or(KeyRoute::ToInterface, KeyRoute::Perform),
    }
}

/// The shortcuts that also work in a drag, a field and a preview.
fn global_shortcut(KeyPress { key, held, .. }: KeyPress) -> Option<EditorCommand> {
    Some(match key {
        Key::S if held.ctrl => EditorCommand::Save { then_quit: false },
        Key::Q if held.ctrl => EditorCommand::Close,
        Key::F5 => EditorCommand::TogglePreview,
        _ => return None,
    })
}

fn canvas_shortcut(press: KeyPress) -> Option<EditorCommand> {
    let KeyPress { key, held, is_repeat } = press;
    let nudge = |direction: Vec2| EditorCommand::Nudge {
        by: direction * if held.shift { 10.0 } else { 1.0 },
        resize: held.ctrl,
        is_repeat,
    };
    let newer = match key {
        Key::C | Key::Insert if held.ctrl => Some(EditorCommand::Copy { cuts: false }),
        Key::X if held.ctrl => Some(EditorCommand::Copy { cuts: true }),
        Key::Delete if held.shift => Some(EditorCommand::Copy { cuts: true }),
        Key::V if held.ctrl => Some(EditorCommand::FetchClipboard),
        Key::Insert if held.shift => Some(EditorCommand::FetchClipboard),
        Key::F10 if held.shift => Some(EditorCommand::ContextMenu(None)),
        _ => None,
    };
    if newer.is_some() && !is_repeat && !kit_rules::has_first_screens() {
        return newer;
    }
    Some(match key {
        Key::Left => nudge(Vec2::NEG_X),
        Key::Right => nudge(Vec2::X),
        Key::Up => nudge(Vec2::NEG_Y),
        Key::Down => nudge(Vec2::Y),
        Key::Equal => EditorCommand::Zoom(1.0),
        Key::Minus => EditorCommand::Zoom(-1.0),
        Key::Digit0 if !is_repeat => EditorCommand::Fit,
        Key::Enter | Key::F2 if !is_repeat => EditorCommand::EditText,
        _ => EditorCommand::Run(operations::for_key(press)?),
    })
}
