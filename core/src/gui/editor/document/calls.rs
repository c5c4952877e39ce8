//! Chooses the function to show on the canvas, and arguments to call it with.

use crate::gui::control::{ControlId, Placed};
use crate::gui::editor::scene::{CanvasCall, Scene};
use crate::gui::editor::text::constant;
use crate::gui::syntax::{Node, NodeExt, Syntax, quote};
use crate::gui::{Screen, Value};

/// A call to `Main`, or else to the first function that takes no arguments, or else to the first.
pub(super) fn for_opening(scene: &Scene) -> CanvasCall {
    let rank = |(name, node): &(String, Node)| {
        let parameters = node.child(Syntax::Parameters);
        (name != "Main", parameters.is_some_and(|list| list.name().is_some()))
    };
    let first = scene.functions().min_by_key(rank).map(|(name, _)| name);
    for_function(scene, first.as_deref().unwrap_or("Main"))
}

/// A call to one of the file's functions. Each argument is the one that the layout gave it, or for a
/// handler the control that it handles, or else a guess.
pub(super) fn for_function(scene: &Scene, function: &str) -> CanvasCall {
    let program = &scene.start.layout().program;
    let mut call = CanvasCall { function: function.into(), ..CanvasCall::default() };
    let Ok(id) = program.find(function) else { return call };
    let parameters = &program.functions[id.0 as usize].parameters;
    let seen = scene.trace().calls.get(&id.0).map_or(&[][..], Vec::as_slice);
    let handles =
        |it: &Placed<'_>| it.control.common.handlers.values().any(|handler| *handler == id);
    let owner = scene.all(handles).first().copied().map(Value::Control);
    let argument = |(at, parameter): (usize, &String)| {
        let value = seen.get(at).or(owner.as_ref().filter(|_| at == 0));
        value
            .and_then(|value| expression_for(scene, value))
            .unwrap_or_else(|| guess_argument(parameter))
    };
    call.arguments = parameters.iter().enumerate().map(argument).collect::<Vec<_>>().join(", ");
    let mut alone = Screen::on(scene.start.canvas(), scene.start.layout());
    alone.state_mut().files.clone_from(&scene.start.state().files);
    let fills = call.run(&mut alone).is_ok() && !alone.controls().is_empty();
    CanvasCall { after_main: !fills && function != "Main" && program.has("Main"), ..call }
}

/// Source text that evaluates to a value.
fn expression_for(scene: &Scene, value: &Value) -> Option<String> {
    let Value::Control(id) = value else { return constant::literal(value) };
    let control = scene.control(*id)?;
    if let Some(name) = &control.name {
        return Some(format!("find ({})", quote(name)));
    }
    if *id == ControlId::ROOT {
        return Some("getRoot ()".into());
    }
    let place = scene.control(control.parent)?.children.iter().position(|child| child == id)?;
    Some(format!(
        "{}.getChildren ()[{place}]",
        expression_for(scene, &Value::Control(control.parent))?
    ))
}

/// An argument for a parameter, going by its name.
fn guess_argument(parameter: &str) -> String {
    match parameter {
        "x" | "y" | "h" | "dx" | "dy" | "height" => "40".into(),
        "w" | "width" => "320".into(),
        "color" | "fill" => quote("#ffc45c"),
        "text" | "label" | "title" | "name" | "action" => quote(parameter),
        _ => "1".into(),
    }
}
