//! The values that the interface shows. `editor.gui` lists them.

use std::ops::Range;
use std::sync::Arc;

use super::Look;
use crate::gui::Value;
use crate::gui::control::{Control, Property};
use crate::gui::editor::command::{Form, Prompt};
use crate::gui::editor::drag::Hold;
use crate::gui::editor::{Editor, file_name};

/// The most characters of a line or a label that a pane is given.
const WIDEST: usize = 160;

/// The bytes of each line, whatever the line ends.
fn lines(text: &str) -> Vec<Range<usize>> {
    let (mut lines, mut start) = (Vec::new(), 0);
    for (at, end) in text.match_indices(['\r', '\n']) {
        if end == "\r" || !text[..at].ends_with('\r') {
            lines.push(start..at);
        }
        start = at + 1;
    }
    lines.extend(Some(start..text.len()).filter(|last| !last.is_empty()));
    lines
}

/// Text as one short line.
fn shorten(text: &str) -> String {
    let characters = text.trim_start_matches('\u{feff}').chars().take(WIDEST);
    characters.map(|it| if it.is_control() { ' ' } else { it }).collect()
}

fn title(control: &Control) -> String {
    let kind = control.kind.name();
    match (control.name.as_ref().or(control.bind.as_ref()), &**control.text()) {
        (Some(name), _) => format!("{kind} {}", shorten(name)),
        (None, "") => kind.to_owned(),
        (None, text) => format!("{kind} “{}”", shorten(text)),
    }
}

impl Editor {
    /// Brings all that is shown up to date.
    pub(in crate::gui::editor) fn publish(&mut self) {
        self.look = Arc::new(Look::of(&self.scene, &self.selection, self.field));
        let scene = self.scene.clone();
        let holds_point =
            self.drag.as_ref().is_some_and(|drag| matches!(drag.hold, Hold::Point(_)));
        self.landmark = self.landmark.filter(|_| holds_point || self.selection.is_empty());
        let controls = scene.index.order.iter().filter_map(|&id| scene.control(id));
        let rows = controls
            .map(|it| format!("{}{}", "\u{2007} ".repeat(it.depth.clamp(1, 12) - 1), title(it)));
        let row = self.selection.last().and_then(|&id| scene.index.rank(id));
        let heading = match self.selection[..] {
            [] => String::new(),
            [id] => scene.control(id).map(title).unwrap_or_default(),
            ref several => format!("{} controls", several.len()),
        };
        let program = &scene.screen.layout().program;
        let function = program.find(&self.entry.function).ok();
        let parameters = function.map(|id| program.functions[id.0 as usize].parameters.join(", "));
        let [can_undo, can_redo] = self.history.reach();
        let (menu, question) = self.prompt.as_ref().map(describe).unwrap_or_default();
        let values = [
            ("tree", [rows.collect::<Value>(), row.map_or(-1.0, |row| row as f64).into()].into()),
            ("source", self.source()),
            ("errors", self.error_lines()),
            ("heading", heading.into()),
            ("selected", self.selection.len().into()),
            ("properties", self.properties()),
            ("function", self.entry.function.as_str().into()),
            ("parameters", parameters.unwrap_or_default().into()),
            ("arguments", self.entry.arguments.as_str().into()),
            ("empty", (scene.index.order.is_empty() && scene.error.is_none()).into()),
            ("file", self.name().into()),
            ("modified", self.is_modified().into()),
            ("canUndo", can_undo.into()),
            ("canRedo", can_redo.into()),
            ("snap", self.snaps.into()),
            ("zoom", self.view().scale.into()),
            ("menu", menu),
            ("question", question),
        ];
        for (name, value) in values {
            self.ui.set(name, value);
        }
        self.publish_status();
    }

    /// The values that change from tick to tick in a preview.
    pub(in crate::gui::editor) fn publish_status(&mut self) {
        let (time, length) = match &self.preview {
            Some(preview) => (preview.now.millis(), preview.end.millis().max(self.length)),
            None => (self.entry.time, self.length.max(self.entry.time)),
        };
        let (news, is_bad) = self.news.clone().unwrap_or_else(|| (self.hint(), false));
        self.ui.set("status", [Value::from(shorten(&news)), is_bad.into()]);
        self.ui.set("previewing", self.preview.is_some());
        self.ui.set("playing", self.preview.as_ref().is_some_and(|preview| !preview.is_still()));
        self.ui.set("length", length.0);
        self.ui.set("time", time.0);
    }

    /// What the status line says when there is no news.
    fn hint(&self) -> String {
        let holder = self.drag.as_ref().and_then(|drag| drag.holder);
        match (&self.scene.error, holder.and_then(|id| self.scene.control(id)), self.look.kin.len())
        {
            (Some(errors), ..) => format!("Line {}: {}", errors[0].line, errors[0].message),
            _ if self.preview.is_some() => "Preview. F5 goes back to editing".into(),
            (_, Some(holder), _) if holder.depth > 0 => format!("Into {}", title(holder)),
            (.., 1) => "The same code makes 1 more, which changes too".into(),
            (.., kin @ 2..) => format!("The same code makes {kin} more, which change too"),
            _ if self.field == Some(Property::Items) => "Put | between the rows".into(),
            _ if self.field.is_some() => "Enter keeps it. Escape takes it back".into(),
            _ if self.drag.as_ref().is_some_and(|drag| drag.moved) => {
                "Escape takes it back. Ctrl drags freely".into()
            }
            _ => String::new(),
        }
    }

    /// The lines of the file, and the one to show.
    fn source(&self) -> Value {
        let (text, lines) = (self.text(), lines(self.text()));
        let offset =
            self.landmark.or_else(|| self.scene.offset_of(*self.selection.last()?, self.field));
        let line = offset.map_or(-1.0, |at| lines.partition_point(|line| line.end < at) as f64);
        let width = lines.len().to_string().len();
        let numbered = lines.into_iter().zip(1..).map(|(line, number)| {
            // A figure space is as wide as a digit.
            format!("{number:\u{2007}>width$}   {}", shorten(&text[line].replace('\t', "    ")))
        });
        [numbered.collect(), Value::from(line)].into()
    }

    fn error_lines(&self) -> Value {
        let errors = self.scene.error.iter().flat_map(|errors| errors.iter());
        let lines = errors.flat_map(|error| {
            let place = format!("{}:{}:{}", file_name(&error.path), error.line, error.column);
            let help = error.help.iter().chain(&error.stack).map(|note| format!("    {note}"));
            let quoted = Some(error.source_line().trim()).filter(|line| !line.is_empty());
            let quoted = quoted.map(|line| format!("    {line}"));
            [format!("{place}: {}", error.message)].into_iter().chain(quoted).chain(help)
        });
        lines.map(|line| shorten(&line)).collect()
    }

    /// Selects what a line of the file makes.
    pub(in crate::gui::editor) fn select_line(&mut self, line: usize) {
        self.settle();
        let Some(line) = lines(self.text()).get(line).cloned() else { return };
        (self.landmark, self.pointed) = (Some(line.start), None);
        self.selection = self.scene.outermost(&self.scene.made_by(&[line]));
    }
}

/// The values `menu` and `question`.
fn describe(prompt: &Prompt) -> (Value, Value) {
    let labels: Value = prompt.choices.iter().map(|(label, _)| label.as_str()).collect();
    match &prompt.form {
        Form::Menu { under, current } => {
            let current = current.map_or(-1.0, |row| row as f64);
            (
                [labels, current.into(), [under.x, under.y, under.w, under.h].into()].into(),
                Value::Nothing,
            )
        }
        Form::Question { title, text } => {
            (Value::Nothing, [labels, title.as_str().into(), text.as_str().into()].into())
        }
    }
}
