//! Moving a screen's clock, and the handlers of the animations that end on the way.

use super::ScreenState;
use crate::gui::control::Property;
use crate::time::Millis;

/// The next moment at which a handler is due.
pub(in crate::gui) fn next_event(state: &ScreenState) -> Option<Millis> {
    let controls = state.moving.iter().filter_map(|&id| state.tree.get(id).ok());
    let ends = controls.flat_map(|control| {
        let handled = |handler| control.common.handlers.contains_key(&handler);
        let tracks =
            control.common.tracks.as_ref().filter(|_| handled(Property::OnAnimationStopped));
        let played = control.widget.playback_end().filter(|_| handled(Property::OnStoppedAtEnd));
        [tracks.and_then(|tracks| tracks.end()), played]
    });
    ends.flatten().chain(state.timers.next()).min()
}

/// Moves the clock, and queues the handlers that are then due, in the order their controls were made.
pub(in crate::gui) fn set_time(state: &mut ScreenState, now: Millis) {
    state.now = now;
    let mut next = state.moving.first().copied();
    while let Some(id) = next {
        let ended = state.change(id, |control, now| {
            let has_ended = control.widget.playback_end().is_some_and(|end| end <= now);
            if has_ended {
                control.widget.stop(now);
            }
            Ok(has_ended)
        });
        match ended {
            Ok(true) => state.fire(id, Property::OnStoppedAtEnd, &[]),
            Ok(false) => {}
            Err(_) => drop(state.moving.remove(&id)),
        }
        next = state.moving.range(id..).find(|&&later| later != id).copied();
    }
    // Only a layout's own code counts towards the step limit.
    (state.steps, state.tree.work) = (0, 0);
}
