//! For a few ticks after a bite nothing moves. Buttons pressed meanwhile count when it is over.

use crate::game::Controls;
use crate::game::context::Context;

/// The controls to play this tick with, or `None` if it stands still.
pub(super) fn hold(cx: &mut Context, controls: Controls) -> Option<Controls> {
    let controls = controls.with_buttons(std::mem::take(&mut cx.extras.pressed));
    if cx.extras.stop == 0 {
        return Some(controls);
    }
    cx.extras.stop -= 1;
    cx.extras.pressed = controls.buttons();
    None
}
