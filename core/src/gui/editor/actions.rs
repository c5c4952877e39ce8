//! The actions that `editor.gui` sends, and what each one means.

use super::command::EditorCommand;
use super::fields::{Field, color};
use super::gesture::Grab;
use super::panes::{
    animation, code, context_menu, function, palette, pickers, screen, source, toolbar, tree,
};
use super::prompt::Prompt;
use super::workspace::Workspace;
use crate::draw::Rect;
use crate::gui::{Action, Value};
use crate::kit_rules;
use crate::math::Vec2;
use crate::time::Millis;

/// Carries out the interface's actions. Returns whether there were any.
pub(super) fn handle(workspace: &mut Workspace) -> bool {
    let actions = workspace.interface.take_actions();
    for action in &actions {
        match EditorCommand::for_action(action) {
            Some(command) => workspace.perform(command),
            None => _ = handle_pane_action(workspace, action),
        }
    }
    !actions.is_empty()
}

/// The actions that are not commands. One whose arguments are wrong returns `None`.
fn handle_pane_action(workspace: &mut Workspace, action: &Action) -> Option<()> {
    let [first, second] = [0, 1].map(|at| action.args.get(at).unwrap_or(&Value::Nothing));
    let name = first.as_str().unwrap_or_default();
    let (field, kind) = (
        Field::named(&workspace.document, name),
        workspace.document.scene().screen.layout().program.class(name),
    );
    match action.name.as_str() {
        "add" => workspace.perform(EditorCommand::Add(kind?)),
        "pick" => pick_up(workspace, Grab::New(kind?))?,
        "type" => {
            workspace.status.report(field?.propose_text(&mut workspace.document, second.as_str()?));
        }
        "set" => {
            let field = field?;
            workspace.end_edit();
            workspace.status.report(field.set(&mut workspace.document, second));
        }
        "done" => workspace.interface.clear_focus(),
        "menu" => open_menu(workspace, first.as_str()?, field, second)?,
        "choose" => {
            workspace.withdraw_choice();
            let command = workspace.prompt.take()?.choose(first.as_number()? as usize)?;
            workspace.perform(command);
        }
        "snap" => workspace.snaps = first.is_true(),
        "time" => {
            let time = Millis(first.as_number()? as u64);
            workspace.end_edit();
            workspace.document.scrub(time);
        }
        "arguments" => workspace.document.set_arguments(first.as_str()?),
        "line" => {
            let line = first.as_number()? as usize;
            workspace.end_edit();
            source::select_line(&mut workspace.document, line);
        }
        name if kit_rules::has_first_screens() => complain(workspace, name),
        "scrub" => pick_up(workspace, Grab::Number(field?))?,
        "handler" => {
            let Field::Property(event) = field? else { return None };
            match pickers::handler_command(&workspace.document, event) {
                Ok(command) => workspace.perform(command),
                Err(reason) => workspace.status.warn(reason),
            }
        }
        "tint" => {
            let value = color::to_text(color::from_hsva(second.floats().ok()?));
            workspace.status.report(field?.propose(&mut workspace.document, &value));
        }
        "point" => {
            let (_, command) =
                workspace.prompt.as_ref()?.choices.get(first.as_number()? as usize)?;
            workspace.document.cancel();
            let (field, value) = command.setting()?;
            workspace.status.report(field.propose(&mut workspace.document, value));
        }
        name => {
            workspace.end_edit();
            handle_choice(workspace, name, first, second)?;
        }
    }
    Some(())
}

/// The actions of the tree, the tracks and the errors, once no edit is in progress.
fn handle_choice(
    workspace: &mut Workspace,
    name: &str,
    first: &Value,
    second: &Value,
) -> Option<()> {
    let Workspace { document, status, .. } = workspace;
    match name {
        "keep" => {}
        "select" => tree::select(document, first.as_list()?),
        "badge" => {
            status.report(tree::toggle_badge(document, first, second.as_number()? as usize)?);
        }
        "drop" => status.report(tree::drop_on(document, first, second.as_str()?)),
        "track" => document.select_track(document.tracks().get(first.as_number()? as usize)?.id),
        "ownTrack" => document.selection.track = first.as_number()? as usize,
        "error" => {
            let (bytes, _) = code::errors(document.scene()).next()?;
            workspace.perform(EditorCommand::GoTo(bytes.start));
        }
        name => complain(workspace, name),
    }
    Some(())
}

fn complain(workspace: &mut Workspace, action: &str) {
    workspace.status.say(format!("The interface sent `{action}`, which the editor does not know"));
}

fn pick_up(workspace: &mut Workspace, grab: Grab) -> Option<()> {
    workspace.end_edit();
    workspace.gestures.pick_up(grab, workspace.interface.pointer?, workspace.view());
    Some(())
}

/// `opener` is the control that the menu goes under, or a point.
fn open_menu(
    workspace: &mut Workspace,
    name: &str,
    field: Option<Field>,
    opener: &Value,
) -> Option<()> {
    workspace.end_edit();
    let Workspace { document, interface, library, .. } = &*workspace;
    let under = match opener.floats() {
        Ok(point) => Rect::around(point.into(), Vec2::ZERO),
        Err(_) => interface.rect(opener.control().ok()?)?,
    };
    let items = match name {
        "alignment" => toolbar::alignment_menu(),
        "function" => function::menu(document),
        "kinds" => palette::menu(document.scene()),
        "context" => context_menu::menu(document),
        "animations" => animation::menu(),
        "sizes" => screen::size_menu(document),
        "themes" => screen::theme_menu(document, library),
        "languages" => screen::language_menu(document),
        _ => pickers::menu(document, library, &field?),
    };
    workspace.prompt = Prompt::menu(under, items);
    Some(())
}
