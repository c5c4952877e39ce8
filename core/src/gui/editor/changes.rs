//! The commands that take an argument and change only the document.

use std::ops::Range;

use super::command::EditorCommand;
use super::document::Document;
use super::edit::{self, Reordering};
use super::panes::palette;
use super::scene::Track;
use crate::gui::Kind;
use crate::gui::control::Property;
use crate::gui::syntax::NodeExt;
use crate::math::Vec2;

/// Carries out such a command, as one step of undo. Any other does nothing.
pub(super) fn make(document: &mut Document, command: &EditorCommand) -> Result<(), String> {
    if let Some((field, value)) = command.setting() {
        return field.set(document, value);
    }
    let outcome = match *command {
        EditorCommand::Nudge { by, resize, is_repeat } => {
            let outcome = nudge(document, by, resize);
            document.commit_joining(is_repeat);
            outcome
        }
        EditorCommand::Add(kind) => document.propose(|scene, ids| palette::add(scene, ids, kind)),
        EditorCommand::Align { axis, at } => {
            document.propose(|scene, ids| edit::align(scene, ids, axis, at))
        }
        EditorCommand::Spread { axis } => {
            document.propose(|scene, ids| edit::spread(scene, ids, axis))
        }
        EditorCommand::Paste(ref text) => paste(document, text),
        EditorCommand::Animate(preset) => {
            let outcome = document
                .propose(|scene, ids| edit::add_animation(scene, ids, edit::PRESETS[preset].1));
            let old = document.begin_edit().tracks;
            // The new one is the first whose method is not that of the old one with its number.
            let is_new = |track: &&_| !old.iter().any(|it| is_alike(it, track));
            let own = document.tracks();
            let new = own
                .iter()
                .filter(|track| document.selection.last() == Some(&track.id.control))
                .find(is_new);
            document.selection.track = new.map_or(0, |track| track.id.number);
            outcome
        }
        EditorCommand::RemoveTrack => document.propose_to_selected_tracks(edit::remove_track),
        EditorCommand::RemoveKeyPoint(ref point) => {
            document.propose(|scene, _| edit::remove_key_point(scene, point))
        }
        _ => Ok(()),
    };
    document.commit();
    outcome
}

/// One that takes the file's function in place of its own stands, and returns a warning.
fn paste(document: &mut Document, text: &str) -> Result<(), String> {
    document.propose(|scene, ids| edit::paste(scene, ids, text))?;
    document.amend(edit::make_room);
    edit::differing_function(document.scene(), text).map_or(Ok(()), |name| {
        Err(format!("Pasted, but with this file's own `{name}`, which differs"))
    })
}

fn is_alike(a: &Track, b: &Track) -> bool {
    a.id == b.id && a.call.name == b.call.name
}

/// In a box, an arrow that points along it moves a child past its neighbour.
fn nudge(document: &mut Document, by: Vec2, resize: bool) -> Result<(), String> {
    let scene = document.scene();
    let parent = document
        .selection
        .first()
        .and_then(|&id| scene.control(scene.parent(id)))
        .filter(|it| it.is_box());
    let is_along = parent.is_some_and(|it| (it.kind == Kind::Column) == (by.x == 0.0));
    if is_along && !resize {
        let how = if by.element_sum() > 0.0 { Reordering::Raise } else { Reordering::Lower };
        return document.propose(|scene, ids| edit::reorder(scene, ids, how));
    }
    let nudge = if resize { edit::grow_by } else { edit::move_by };
    document.propose_move(|scene, ids| nudge(scene, ids, by))
}

/// The source of the selection.
pub(super) fn copy(document: &Document) -> Result<String, String> {
    if document.selection.is_empty() {
        return Err("Select some controls first".into());
    }
    edit::copy(document.scene(), &document.selection)
}

/// Gives the selection a new handler. Returns the bytes of the statement in it.
pub(super) fn add_handler(
    document: &mut Document,
    event: Property,
) -> Result<Range<usize>, String> {
    let first = *document.selection.first().ok_or("Select a control first")?;
    let name = edit::handler_name(document.scene(), first, event);
    document.edit(|scene, ids| edit::add_handler(scene, ids, event, &name))?;
    Ok(document
        .scene()
        .body_of(&name)
        .and_then(|body| body.first_child())
        .map(|it| it.range())
        .unwrap_or_default())
}
