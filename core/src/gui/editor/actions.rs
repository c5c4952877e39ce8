//! The actions that `editor.gui` sends, and what each one means.

use super::command::EditorCommand;
use super::panes::{function, inspector, palette, source, toolbar};
use super::prompt::Prompt;
use super::workspace::Workspace;
use crate::gui::{Action, Value};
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
    let (program, name) =
        (&workspace.document.scene().screen.layout().program, first.as_str().unwrap_or_default());
    let (property, kind) = (program.property(name), program.class(name));
    match action.name.as_str() {
        "add" => workspace.perform(EditorCommand::Add(kind?)),
        "pick" => {
            workspace.end_edit();
            workspace.gestures.pick_up(kind?, workspace.interface.pointer?, workspace.view());
        }
        "type" => {
            let text = second.as_str()?;
            inspector::type_into(&mut workspace.document, property?, text, &mut workspace.status);
        }
        "set" => {
            let property = property?;
            workspace.end_edit();
            workspace.status.report(inspector::set(&mut workspace.document, property, second));
        }
        "done" => workspace.interface.clear_focus(),
        "menu" => open_menu(workspace, first.as_str()?, second)?,
        "choose" => {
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
        name => workspace
            .status
            .say(format!("The interface sent `{name}`, which the editor does not know")),
    }
    Some(())
}

fn open_menu(workspace: &mut Workspace, name: &str, opener: &Value) -> Option<()> {
    workspace.end_edit();
    let under = workspace.interface.rect(opener.control().ok()?)?;
    let items = match name {
        "alignment" => toolbar::alignment_menu(),
        "function" => function::menu(&workspace.document),
        "kinds" => palette::menu(workspace.document.scene()),
        name => inspector::menu(
            &workspace.document,
            workspace.document.scene().screen.layout().program.property(name)?,
        ),
    };
    workspace.prompt = Prompt::menu(under, items);
    Some(())
}
