//! The screen as a whole: its theme and its sample values, and the sizes, themes and languages to try it in.

use std::collections::BTreeMap;

use super::form::{Aid, FormRow};
use super::pickers::theme_name;
use crate::assets::sibling;
use crate::gui::editor::command::EditorCommand;
use crate::gui::editor::document::Document;
use crate::gui::editor::fields::display_sample;
use crate::gui::editor::interface::{Interface, PaneValues};
use crate::gui::editor::library::Library;
use crate::gui::editor::path::file_name;
use crate::gui::editor::prompt::MenuItems;
use crate::gui::editor::scene::Trial;
use crate::gui::resources::Role;
use crate::gui::translations::LANGUAGE;
use crate::gui::{Value, samples};
use crate::math::{Vec2, vec2};

/// A longer form is of no use.
const MOST_SAMPLES: usize = 256;

pub(crate) fn values(document: &Document, interface: &Interface) -> PaneValues {
    let mut values = Vec::new();
    if interface.wants("screen") && document.selection.is_empty() && document.scene().compiles {
        values.push(("screen", rows(document)));
    }
    if interface.wants("window") {
        values.push(("window", interface.screen().size().to_array().into()));
    }
    if interface.wants("trial") {
        let (screen, trial) = (document.screen(), &document.call().trial);
        let language =
            screen.layout().translations.choose(screen.get(LANGUAGE)).map(|it| it.id.to_string());
        // Themes often differ only by their folders.
        let theme =
            trial.theme.as_deref().map(|path| file_name(path.trim_end_matches("/theme.toml")));
        values.push((
            "trial",
            [
                Value::from(size_label(screen.size())),
                theme.into(),
                language.into(),
                trial.size.is_some().into(),
            ]
            .into(),
        ));
    }
    values
}

/// The theme, then each value that has a sample or that the layout asked for in vain.
fn rows(document: &Document) -> Value {
    let scene = document.scene();
    let missing =
        scene.screen.state().missing.iter().flatten().map(|name| (name.clone(), Value::Nothing));
    let all: BTreeMap<_, _> =
        missing.chain(samples::of(&scene.blank()).unwrap_or_default()).collect();
    let sample = |(name, value): (&_, &Value)| FormRow {
        actual: "no sample".into(),
        ..FormRow::field(
            format!("sample.{name}"),
            display_sample(value),
            "SAMPLE VALUES",
            Aid::None,
        )
    };
    let theme = FormRow::field("screen.theme".into(), theme_name(scene), "SCREEN", Aid::Picker);
    [theme].into_iter().chain(all.iter().take(MOST_SAMPLES).map(sample)).collect()
}

fn size_label(size: Vec2) -> String {
    format!("{} × {}", size.x, size.y)
}

/// The layout's own size, that grown to other shapes as an expanding canvas grows, and that scaled.
pub(crate) fn size_menu(document: &Document) -> MenuItems {
    let (own, trial) = (document.screen().canvas().design(), &document.call().trial);
    let shapes = [
        ("16:9", vec2(16.0, 9.0)),
        ("16:10", vec2(16.0, 10.0)),
        ("4:3", vec2(4.0, 3.0)),
        ("21:9", vec2(21.0, 9.0)),
        ("9:16", vec2(9.0, 16.0)),
    ];
    let grown = shapes.map(|(name, shape)| (name, shape * (own / shape).max_element()));
    let others = grown
        .into_iter()
        .chain([("75%", own * 0.75), ("150%", own * 1.5)])
        .map(|(name, size)| (name, size.round()));
    let others = others.filter(|(_, size)| *size != own).map(|(name, size)| (name, Some(size)));
    let label = |name, size: Option<Vec2>| format!("{}\t{name}", size_label(size.unwrap_or(own)));
    let all: Vec<_> = [("its own", None)].into_iter().chain(others).collect();
    MenuItems {
        current: all
            .iter()
            .find(|it| it.1 == trial.size)
            .map(|&(name, size)| label(name, size))
            .unwrap_or_default(),
        ..all
            .iter()
            .map(|&(name, size)| {
                (label(name, size), EditorCommand::Try(Trial { size, ..trial.clone() }))
            })
            .collect()
    }
}

pub(crate) fn theme_menu(document: &Document, library: &Library) -> MenuItems {
    let (path, trial) = (document.screen().layout().path(), &document.call().trial);
    let others = library.names(Role::Theme).map(|name| (name, Some(sibling(path, name))));
    let all: Vec<_> = [("Its own theme", None)].into_iter().chain(others).collect();
    MenuItems {
        current: all
            .iter()
            .find(|it| it.1 == trial.theme)
            .map(|it| it.0.to_owned())
            .unwrap_or_default(),
        ..all
            .into_iter()
            .map(|(name, theme)| {
                (name.to_owned(), EditorCommand::Try(Trial { theme, ..trial.clone() }))
            })
            .collect()
    }
}

pub(crate) fn language_menu(document: &Document) -> MenuItems {
    let trial = &document.call().trial;
    let choice = |id: String| {
        (id.clone(), EditorCommand::Try(Trial { language: Some(id), ..trial.clone() }))
    };
    MenuItems {
        current: trial.language.clone().unwrap_or_default(),
        ..document.screen().layout().languages().map(choice).collect()
    }
}
