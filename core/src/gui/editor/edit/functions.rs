//! Edits to what a file has besides controls: its handlers, its sample values and its theme.

use super::site::find_site;
use super::statements::{format_of, in_another_file, statements_around};
use super::values::write;
use crate::gui::control::{ControlId, Property};
use crate::gui::editor::scene::Scene;
use crate::gui::editor::text::statement::{Gap, Snippet};
use crate::gui::editor::text::{EditResult, Splice, constant};
use crate::gui::syntax::{Node, NodeExt, quote};
use crate::gui::{Value, samples};

/// What a control is called, as up to three words of a name: its name, or else its text, or else its kind.
fn words(scene: &Scene, id: ControlId) -> Vec<String> {
    let Some(control) = scene.control(id) else { return Vec::new() };
    let words = |text: &str| {
        let words =
            text.split(|it: char| !it.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
        let words =
            words.skip_while(|word| word.starts_with(|it: char| it.is_ascii_digit())).take(3);
        let capital = |word: &str| word[..1].to_uppercase() + &word[1..word.len().min(24)];
        Some(words.map(capital).collect::<Vec<_>>())
            .filter(|words| !words.is_empty() && text.is_ascii())
    };
    let sources =
        [control.name.as_deref().unwrap_or_default(), control.text(), control.kind.name()];
    sources.into_iter().find_map(words).unwrap_or_default()
}

fn lower_first(name: &str) -> String {
    name.char_indices()
        .map(|(at, letter)| if at == 0 { letter.to_ascii_lowercase() } else { letter })
        .collect()
}

/// A name for a new handler that no function has, such as `ResumeClicked`.
pub(crate) fn handler_name(scene: &Scene, id: ControlId, event: Property) -> String {
    let happening = match event {
        Property::OnClick => "Clicked",
        Property::OnChange => "Changed",
        Property::OnSubmit => "Submitted",
        Property::RowText => "Row",
        _ => event.name().trim_start_matches("on"),
    };
    let (stem, program) = (words(scene, id).concat() + happening, &scene.screen.layout().program);
    let mut names =
        std::iter::once(stem.clone()).chain((2..).map(|number| format!("{stem}{number}")));
    names.find(|name| !program.has(name) && program.class(name).is_none()).unwrap_or_default()
}

/// Adds a function that sends an action, and makes it the handler of an event.
pub(crate) fn add_handler(
    scene: &Scene,
    ids: &[ControlId],
    event: Property,
    name: &str,
) -> EditResult {
    let control = ids.first().and_then(|&id| scene.control(id)).ok_or("Select a control first")?;
    let (own, rest) =
        (lower_first(control.kind.name()), event.handler_signature().trim_start_matches("control"));
    let action = quote(&lower_first(&words(scene, ids[0]).concat()));
    let statement = match event {
        Property::RowText => r#"return "Row " + (row + 1);"#.to_owned(),
        _ if rest == ", value" => format!("Action ({action}, value);"),
        _ => format!("Action ({action});"),
    };
    let function = format_of(scene)
        .insert(&Gap::NewFunction(format!("{name} ({own}{rest})")), &[Snippet::line(statement)]);
    let mut splices: Vec<_> =
        function.into_iter().map(|splice| Splice { selects: false, ..splice }).collect();
    for &id in ids {
        splices.extend(write(&find_site(scene, id, event)?.kind, event, name, true));
    }
    splices.sort_by_key(|splice| splice.range.start);
    splices.dedup();
    Ok(splices)
}

/// Gives a value its sample. [`Value::Nothing`] takes the sample out.
pub(crate) fn set_sample(scene: &Scene, name: &str, value: &Value) -> EditResult {
    let (format, body) = (format_of(scene), scene.body_of(samples::FUNCTION));
    if body.is_none() && scene.screen.layout().has_function(samples::FUNCTION) {
        return Err(format!(
            "`{}` is in an included file. Open that file to change it",
            samples::FUNCTION
        ));
    }
    let old_value = |statement: Node| {
        let call = statement.first_child().filter(|it| it.is_named("Set"))?;
        let [key, value] = <[Node; 2]>::try_from(call.arguments().0).ok()?;
        (key.string()? == name).then_some((statement, value))
    };
    Ok(
        match (
            body.iter().flat_map(Node::children).filter_map(old_value).last(),
            constant::literal(value),
        ) {
            (Some((_, old)), Some(source)) => vec![Splice::replace(old.range(), source)],
            (Some((statement, _)), None) => vec![format.remove(&statement)],
            (None, Some(source)) => {
                let gap = body.map_or_else(
                    || Gap::NewFunction(format!("{} ()", samples::FUNCTION)),
                    Gap::EndOf,
                );
                format.insert(&gap, &[Snippet::line(format!("Set ({}, {source});", quote(name)))])
            }
            (None, None) => Vec::new(),
        },
    )
}

/// Gives the whole screen a theme, or with [`Value::Nothing`] takes that out.
pub(crate) fn set_theme(scene: &Scene, name: &Value) -> EditResult {
    let (format, source) = (format_of(scene), constant::literal(name));
    if let Some((calls, _)) = scene.setting(ControlId::ROOT, Property::Theme) {
        let old = calls.first().and_then(|&span| scene.own_node(span));
        let old = old.ok_or_else(|| in_another_file(scene, "The theme is set", calls))?;
        return Ok(match source {
            Some(source) => vec![Splice::replace(old.range(), source)],
            None => Vec::from_iter(
                statements_around(&old).next().map(|statement| format.remove(&statement)),
            ),
        });
    }
    let gap = match scene.body_of("Main").or_else(|| scene.body_of(&scene.call.function)) {
        Some(body) => body.first_child().map_or(Gap::EndOf(body), Gap::Before),
        None => Gap::NewFunction("Main ()".into()),
    };
    Ok(source
        .map(|source| format.insert(&gap, &[Snippet::line(format!("Theme ({source});"))]))
        .unwrap_or_default())
}
