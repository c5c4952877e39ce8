//! The call that fills the canvas, and the time after it that is shown.

use std::collections::BTreeSet;

use crate::gui::control::{ControlId, Property};
use crate::gui::diagnostic::Diagnostic;
use crate::gui::state::{boxes, setters};
use crate::gui::translations::LANGUAGE;
use crate::gui::{Diagnostics, Screen, samples};
use crate::kit_rules;
use crate::math::Vec2;
use crate::stable_hash::hashed_struct;
use crate::time::Millis;

/// An animation that ends later than this is not waited for: it is not a control coming into view.
const LONGEST_ENTRANCE: Millis = Millis(5000);

/// How the canvas differs from what the layout says, to try it out. None of it is saved.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Trial {
    /// The size that the screen is given after the call, as by a window.
    pub size: Option<Vec2>,
    /// The path of a theme for the whole screen.
    pub theme: Option<String>,
    pub language: Option<String>,
}
hashed_struct!(Trial { size, theme, language });

/// What is run to fill the canvas, and for how long.
#[derive(Clone, Debug, Default)]
pub(crate) struct CanvasCall {
    pub function: String,
    /// As they would be written in a call. They are never saved.
    pub arguments: String,
    /// Whether the function works on the controls that `Main` makes, as a handler does.
    pub after_main: bool,
    /// How long after the call the canvas shows the layout.
    pub time: Millis,
    /// The path of the theme that `Main` gives the screen, for a function that is shown without `Main`.
    pub main_theme: Option<String>,
    pub trial: Trial,
}
hashed_struct!(CanvasCall { function, arguments, after_main, time }
    added { 1 => main_theme = None, 2 => trial = Trial::default() });

impl CanvasCall {
    /// Makes the call on an empty screen, if the layout has the function.
    pub(crate) fn run(&self, screen: &mut Screen) -> Result<(), Diagnostics> {
        if !kit_rules::has_first_screens() {
            screen.state_mut().missing = Some(BTreeSet::new());
            samples::give(screen)?;
        }
        if let Some(language) = &self.trial.language {
            screen.set(LANGUAGE, language.as_str());
        }
        dress(screen, self.main_theme.as_deref())?;
        let has_function = screen.layout().has_function(&self.function);
        let is_main = has_function && self.function == "Main" && self.arguments.is_empty();
        if self.after_main || is_main {
            screen.start()?;
        }
        if self.after_main {
            finish_entrances(screen);
        }
        if has_function && !is_main {
            screen.run(&format!("{} ({})", self.function, self.arguments))?;
        }
        dress(screen, self.trial.theme.as_deref())?;
        if let Some(size) = self.trial.size {
            screen.resize(size);
        }
        Ok(())
    }
}

/// Gives the whole screen the theme at a path.
fn dress(screen: &mut Screen, theme: Option<&str>) -> Result<(), Diagnostics> {
    let (Some(path), state) = (theme, screen.state_mut()) else { return Ok(()) };
    let set = setters::set(state, ControlId::ROOT, Property::Theme, &path.into(), "");
    Ok(set
        .and_then(|()| boxes::arrange(state))
        .map_err(|fault| Diagnostic::in_file(path, fault))?)
}

/// Advances a screen until the short animations that are running have ended. Returns how long that
/// took.
pub(super) fn finish_entrances(screen: &mut Screen) -> Millis {
    let (mut time, now) = (Millis(0), screen.time());
    screen.state().tree.walk(|placed| {
        let left =
            placed.control.common.tracks.as_ref().and_then(|it| it.end()).map(|end| end - now);
        time = time.max(left.filter(|left| *left <= LONGEST_ENTRANCE).unwrap_or(time));
    });
    screen.advance(time);
    time
}
