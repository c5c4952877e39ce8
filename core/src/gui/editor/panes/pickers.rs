//! The menus of values for a field: words, handlers, pictures, fonts, styles, themes and eases.

use crate::animation::Ease;
use crate::draw::Font;
use crate::gui::Value;
use crate::gui::control::{ControlId, Property as P};
use crate::gui::editor::command::EditorCommand;
use crate::gui::editor::document::Document;
use crate::gui::editor::fields::{Field, FieldKind, selected_kinds};
use crate::gui::editor::library::Library;
use crate::gui::editor::path::file_name;
use crate::gui::editor::prompt::MenuItems;
use crate::gui::editor::scene::Scene;
use crate::gui::resources::Role;
use crate::gui::samples;
use crate::kit_rules;

const FONTS: [&str; 4] = ["sans", "serif", "mono", "display"];

/// Whether the text field of a property also has a menu.
pub(super) fn has_picker(property: P) -> bool {
    matches!(property, P::File | P::Picture | P::Font | P::Style | P::Theme)
}

pub(crate) fn menu(document: &Document, library: &Library, field: &Field) -> MenuItems {
    let (scene, layout) = (document.scene(), document.scene().screen.layout());
    let first = document.selection.first().copied();
    let offer = |blank: &str, names: Vec<&str>, current: String| {
        let blank_value =
            if *field == Field::Property(P::File) { "".into() } else { Value::Nothing };
        let choices = names.into_iter().map(|name| (name, Value::from(name)));
        let choices = [(blank, blank_value)].into_iter().chain(choices);
        let choices = choices
            .map(|(label, value)| (label.to_owned(), EditorCommand::SetField(field.clone(), value)))
            .collect();
        MenuItems { choices, current: if current.is_empty() { blank.to_owned() } else { current } }
    };
    match (field, selected_kinds(document).next().zip(first)) {
        (Field::Theme, _) => {
            offer("(none)", library.names(Role::Theme).collect(), theme_name(scene))
        }
        (Field::Track(_), _) => {
            let names: Vec<_> = Ease::names().skip(1).collect();
            let track = document.selected_track().and_then(|id| {
                Some(document.tracks().iter().find(|it| it.id == id)?.ease().to_owned())
            });
            offer("linear", names.iter().map(String::as_str).collect(), track.unwrap_or_default())
        }
        (&Field::Property(property), Some((kind, id))) => {
            let field = FieldKind::of(property, kind);
            let current = field.display(&scene.written(id, property), layout);
            let set =
                |word: &&str| ((*word).to_owned(), EditorCommand::Set(property, (*word).into()));
            match (field, property) {
                (FieldKind::Choice(words), _) => {
                    MenuItems { choices: words.iter().map(set).collect(), current }
                }
                (_, P::File | P::Picture) => {
                    offer("(none)", library.names(Role::Picture).collect(), current)
                }
                (_, P::Theme) => offer("(none)", library.names(Role::Theme).collect(), current),
                (_, P::Style) => offer(
                    "(none)",
                    scene.control(id).into_iter().flat_map(|it| it.common.style.styles()).collect(),
                    current,
                ),
                (_, P::Font) => {
                    let built_in = FONTS.into_iter().filter(|name| Font::built_in(name).is_some());
                    offer(
                        "(inherited)",
                        built_in.chain(library.names(Role::Font)).collect(),
                        current,
                    )
                }
                _ => handlers(scene, property, current),
            }
        }
        _ => MenuItems::default(),
    }
}

/// The theme of the whole screen, as it is written.
pub(super) fn theme_name(scene: &Scene) -> String {
    scene.setting(ControlId::ROOT, P::Theme).map(|(_, name)| name.to_string()).unwrap_or_default()
}

/// The functions that can handle an event.
fn handlers(scene: &Scene, event: P, current: String) -> MenuItems {
    let (program, most) =
        (&scene.screen.layout().program, event.handler_signature().split(',').count());
    let choice = |label: &str, value| (label.to_owned(), EditorCommand::Set(event, value));
    let is_first_rules = kit_rules::has_first_screens();
    let fitting =
        program.functions.iter().filter(|it| it.parameters.len() <= most && it.name != "Main");
    let fitting = fitting.filter(|it| it.name != samples::FUNCTION || is_first_rules);
    let known = fitting
        .filter_map(|it| Some(choice(&it.name, Value::Function(program.find(&it.name).ok()?))));
    MenuItems { current, ..[choice("(none)", Value::Nothing)].into_iter().chain(known).collect() }
}

/// What the button beside an event does: it goes to the selection's handler, or else makes one.
pub(crate) fn handler_command(document: &Document, event: P) -> Result<EditorCommand, String> {
    let (scene, program) = (document.scene(), &document.scene().screen.layout().program);
    let Some(Value::Function(id)) = document.selection.first().map(|&id| scene.written(id, event))
    else {
        return Ok(EditorCommand::NewHandler(event));
    };
    let function = &program.functions[id.0 as usize];
    let (name, span) = (&function.name, function.span);
    let file = file_name(&program.sources[span.source as usize].path);
    (span.source == 0)
        .then_some(EditorCommand::GoTo(span.range().start))
        .ok_or_else(|| format!("`{name}` is in {file}"))
}
