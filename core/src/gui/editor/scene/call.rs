//! The call that fills the canvas, and the time after it that is shown.

use crate::gui::{Diagnostics, Screen};
use crate::stable_hash::hashed_struct;
use crate::time::Millis;

/// An animation that ends later than this is not waited for: it is not a control coming into view.
const LONGEST_ENTRANCE: Millis = Millis(5000);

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
}
hashed_struct!(CanvasCall { function, arguments, after_main, time });

impl CanvasCall {
    /// Makes the call on a screen, if the layout has the function.
    pub(crate) fn run(&self, screen: &mut Screen) -> Result<(), Diagnostics> {
        if self.after_main {
            screen.call("Main", &[])?;
            finish_entrances(screen);
        }
        if screen.layout().has_function(&self.function) {
            screen.run(&format!("{} ({})", self.function, self.arguments))?;
        }
        Ok(())
    }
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
