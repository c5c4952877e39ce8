//! Chooses the function to show on the canvas, and arguments to call it with.

use crate::gui::Value;
use crate::gui::control::{ControlId, Placed};
use crate::gui::editor::scene::{CanvasCall, Scene};
use crate::gui::editor::text::constant;
use crate::gui::syntax::{Node, NodeExt, Syntax, quote};
use crate::kit_rules;

/// A call to `Main`, or else to the first function that makes controls. Those that take no arguments come first.
pub(super) fn for_opening(scene: &Scene) -> CanvasCall {
    /// Each try runs a function.
    const MOST_TRIES: usize = 20;
    let rank = |(name, node): &(String, Node)| {
        let parameters = node.child(Syntax::Parameters);
        (name != "Main", parameters.is_some_and(|list| list.name().is_some()))
    };
    let mut functions: Vec<_> = scene.functions().collect();
    functions.sort_by_key(rank);
    let first = for_function(scene, functions.first().map_or("Main", |(name, _)| name), None);
    if first.function == "Main" || kit_rules::has_first_screens() {
        return first;
    }
    let mut calls =
        functions.iter().take(MOST_TRIES).map(|(name, _)| for_function(scene, name, None));
    calls.find(|call| !call.after_main && fills(scene, call)).unwrap_or(first)
}

fn fills(scene: &Scene, call: &CanvasCall) -> bool {
    let mut screen = scene.blank();
    call.run(&mut screen).is_ok() && !screen.state().tree.root().control.children.is_empty()
}

/// A call to one of the file's functions. Each argument is the one that the layout gave it, or for a
/// handler the control that it handles, or else a guess.
pub(super) fn for_function(
    scene: &Scene,
    function: &str,
    main_theme: Option<String>,
) -> CanvasCall {
    let program = &scene.start.layout().program;
    let mut call = CanvasCall { function: function.into(), ..CanvasCall::default() };
    let Ok(id) = program.find(function) else { return call };
    let parameters = &program.functions[id.0 as usize].parameters;
    let seen = scene.trace().calls.get(&id.0).map_or(&[][..], Vec::as_slice);
    let handles =
        |it: &Placed<'_>| it.control.common.handlers.values().any(|handler| *handler == id);
    let owner = scene.all(handles).first().copied().map(Value::Control);
    let arguments = |unknown: fn(&str) -> String| {
        let argument = |(at, parameter): (usize, &String)| {
            let value = seen.get(at).or(owner.as_ref().filter(|_| at == 0));
            let known = value.and_then(|value| expression_for(scene, value));
            known.or_else(|| guess_argument(parameter)).unwrap_or_else(|| unknown(parameter))
        };
        parameters.iter().enumerate().map(argument).collect::<Vec<_>>().join(", ")
    };
    call.arguments = arguments(|_| "1".into());
    if function == "Main" {
        return call;
    }
    let mut calls =
        vec![call.clone(), CanvasCall { after_main: program.has("Main"), ..call.clone() }];
    if kit_rules::has_first_screens() {
        return calls.swap_remove(usize::from(!fills(scene, &call)));
    }
    // A 1 will not do for a list or a control, and a placeholder will do for anything.
    let vague = arguments(|parameter| format!("Get ({})", quote(parameter)));
    calls.extend(
        calls.clone().into_iter().map(|call| CanvasCall { arguments: vague.clone(), ..call }),
    );
    let mut call = calls.swap_remove(calls.iter().position(|call| fills(scene, call)).unwrap_or(1));
    call.main_theme = main_theme.filter(|_| !call.after_main);
    call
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
fn guess_argument(parameter: &str) -> Option<String> {
    Some(match parameter {
        "x" | "y" | "h" | "dx" | "dy" | "height" => "40".into(),
        "w" | "width" => "320".into(),
        "color" | "fill" => quote("#ffc45c"),
        "text" | "label" | "title" | "name" | "action" => quote(parameter),
        _ => return None,
    })
}
