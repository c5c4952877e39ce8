//! Which call fills the canvas, and at what time after it.

use serde::Serialize;

use super::scene::Scene;
use super::text::constant;
use crate::gui::control::{ControlId, Placed};
use crate::gui::syntax::quote;
use crate::gui::{Diagnostics, Screen, Value};
use crate::time::Millis;

/// How far the scrubber reaches into a layout that never comes to rest.
const LONGEST: Millis = Millis(10_000);
/// The longest that a control is waited for.
const ENTRANCE: Millis = Millis(5000);

/// What is run to fill the canvas, and for how long.
#[derive(Clone, Debug, Default, Serialize)]
pub(super) struct Entry {
    pub function: String,
    /// As they would be written in a call. They are never saved.
    pub arguments: String,
    /// Whether the function works on the controls that `Main` makes, as a handler does.
    pub after_main: bool,
    pub time: Millis,
}

impl Entry {
    pub(super) fn run(&self, screen: &mut Screen) -> Result<(), Diagnostics> {
        if self.after_main {
            screen.call("Main", &[])?;
            rest(screen);
        }
        if screen.layout().has_function(&self.function) {
            screen.run(&format!("{} ({})", self.function, self.arguments))?;
        }
        Ok(())
    }
}

impl Scene {
    /// How long after the call something is still changing.
    pub(super) fn length(&self) -> Millis {
        let (mut screen, mut length) = (self.start.clone(), Millis(0));
        while !screen.stage.is_still() && length < LONGEST {
            screen.advance(Millis(100));
            length += Millis(100);
        }
        length
    }

    /// The time at which to edit: 0, unless controls are still to fade or slide into view.
    pub(super) fn best_time(&self) -> Millis {
        let shown = |screen: &Screen| {
            let mut count = 0;
            screen.stage.tree.walk(|placed| count += usize::from(!placed.shown().is_empty()));
            count
        };
        let mut rested = self.start.clone();
        let time = rest(&mut rested);
        if shown(&rested) > shown(&self.start) { time } else { Millis(0) }
    }

    /// The way to show one of the file's functions.
    pub(super) fn entry_for(&self, function: &str) -> Entry {
        let program = &self.start.layout().program;
        let mut entry = Entry { function: function.into(), ..Entry::default() };
        let Ok(id) = program.find(function) else { return entry };
        let parameters = &program.functions[id.0 as usize].parameters;
        let seen = self.trace().calls.get(&id.0).map_or(&[][..], Vec::as_slice);
        let handles = |it: &Placed<'_>| it.control.handlers.values().any(|handler| *handler == id);
        let owner = self.all(handles).first().copied().map(Value::Control);
        let argument = |(at, parameter): (usize, &String)| {
            let value = seen.get(at).or(owner.as_ref().filter(|_| at == 0));
            value.and_then(|value| self.spell(value)).unwrap_or_else(|| guess(parameter))
        };
        entry.arguments =
            parameters.iter().enumerate().map(argument).collect::<Vec<_>>().join(", ");
        let mut alone = Screen::new(self.start.layout());
        alone.stage.files.clone_from(&self.start.stage.files);
        let fills = entry.run(&mut alone).is_ok() && !alone.controls().is_empty();
        Entry { after_main: !fills && function != "Main" && program.has("Main"), ..entry }
    }

    /// An expression that comes to a value.
    fn spell(&self, value: &Value) -> Option<String> {
        let Value::Control(id) = value else { return constant::literal(value) };
        let control = self.control(*id)?;
        if let Some(name) = &control.name {
            return Some(format!("find ({})", quote(name)));
        }
        if *id == ControlId::ROOT {
            return Some("getRoot ()".into());
        }
        let place = self.control(control.parent)?.children.iter().position(|child| child == id)?;
        Some(format!("{}.getChildren ()[{place}]", self.spell(&Value::Control(control.parent))?))
    }
}

/// Lets the animations that are now running end, but for those too slow to be an entrance. Returns
/// how long that took.
fn rest(screen: &mut Screen) -> Millis {
    let (mut time, now) = (Millis(0), screen.time());
    screen.stage.tree.walk(|placed| {
        let left = placed.control.tracks.as_ref().and_then(|it| it.end()).map(|end| end - now);
        time = time.max(left.filter(|left| *left <= ENTRANCE).unwrap_or(time));
    });
    screen.advance(time);
    time
}

/// An argument for a parameter, going by its name.
fn guess(parameter: &str) -> String {
    match parameter {
        "x" | "y" | "h" | "dx" | "dy" | "height" => "40".into(),
        "w" | "width" => "320".into(),
        "color" | "fill" => quote("#ffc45c"),
        "text" | "label" | "title" | "name" | "action" => quote(parameter),
        _ => "1".into(),
    }
}
