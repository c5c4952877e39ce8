//! Moving a screen's clock, and the handlers of the animations that end on the way.

use super::ScreenState;
use super::leap::{self, Leap};
use crate::gui::limits;
use crate::time::Millis;

/// Starts a [`Leap`] to the time `end`.
pub(in crate::gui) fn begin(state: &mut ScreenState, end: Millis) {
    let mut leap = Leap::until(end);
    for &id in &state.moving {
        if let Ok(control) = state.tree.get(id) {
            leap.reschedule(id, [None; 2], leap::ends(control));
        }
    }
    state.leap = Some(leap);
}

/// The next moment at which a handler is due.
pub(in crate::gui) fn next_event(state: &mut ScreenState) -> Option<Millis> {
    let ends = state.leap.as_mut().and_then(|leap| leap.next(|id| state.tree.get(id).is_ok()));
    ends.into_iter().chain(state.timers.next()).min()
}

/// Moves the clock, and queues the handlers that are then due, in the order their controls were made.
/// The leap is over once the clock is at its end.
pub(in crate::gui) fn set_time(state: &mut ScreenState, now: Millis) {
    state.now = now;
    state.leap.take_if(|leap| leap.end <= now);
    let due = state.leap.as_mut().map(|leap| leap.stop_at(now));
    // Only a visit to all that moves forgets the controls that were removed.
    if let Some(due) = due.filter(|_| state.moving.len() < 2 * limits::CONTROLS) {
        for id in due {
            state.animate(id);
        }
    } else {
        let mut next = state.moving.first().copied();
        while let Some(id) = next {
            state.animate(id);
            next = state.moving.range(id.next()..).next().copied();
        }
    }
    // Only a layout's own code counts towards the step limit.
    (state.steps, state.tree.work) = (0, 0);
}
