//! One advance of a screen's clock, which may stop many times for handlers.
//!
//! Updating every animation at every stop would be quadratic. An animation is a function of the
//! clock, so a control may lag behind until a handler touches it, or until the leap ends.

use std::collections::BTreeSet;

use crate::gui::control::{Control, ControlId, Property};
use crate::time::Millis;

/// When a control's animations end and when its frames do, for each that has a handler waiting.
pub(super) type Ends = [Option<Millis>; 2];

pub(super) fn ends(control: &Control) -> Ends {
    let handled = |handler| control.common.handlers.contains_key(&handler);
    let tracks = control.common.tracks.as_ref().filter(|_| handled(Property::OnAnimationStopped));
    let played = control.widget.playback_end().filter(|_| handled(Property::OnStoppedAtEnd));
    [tracks.and_then(|tracks| tracks.end()), played]
}

#[derive(Clone)]
pub(super) struct Leap {
    pub end: Millis,
    /// The [`ends`] that lie within the leap.
    due: BTreeSet<(Millis, ControlId)>,
    /// The controls that are known not to lag at this stop, nor to lie in one that does.
    pub caught_up: BTreeSet<ControlId>,
    /// The outermost boxes of which that is known for all that they arrange.
    pub boxes_caught_up: BTreeSet<ControlId>,
}

impl Leap {
    pub(super) fn until(end: Millis) -> Self {
        Self {
            end,
            due: BTreeSet::new(),
            caught_up: BTreeSet::new(),
            boxes_caught_up: BTreeSet::new(),
        }
    }

    pub(super) fn reschedule(&mut self, id: ControlId, old: Ends, new: Ends) {
        for time in old.into_iter().flatten() {
            self.due.remove(&(time, id));
        }
        let within = new.into_iter().flatten().filter(|time| *time <= self.end);
        self.due.extend(within.map(|time| (time, id)));
    }

    /// The next end. Those of controls that no longer `exist` are dropped on the way.
    pub(super) fn next(&mut self, exist: impl Fn(ControlId) -> bool) -> Option<Millis> {
        while self.due.first().is_some_and(|&(_, id)| !exist(id)) {
            self.due.pop_first();
        }
        self.due.first().map(|&(time, _)| time)
    }

    /// Starts a stop, and gives the controls that have come to an end by then.
    pub(super) fn stop_at(&mut self, now: Millis) -> BTreeSet<ControlId> {
        self.caught_up.clear();
        self.boxes_caught_up.clear();
        let is_due =
            |due: &BTreeSet<(Millis, _)>| due.first().is_some_and(|(time, _)| *time <= now);
        std::iter::from_fn(|| Some(is_due(&self.due).then(|| self.due.pop_first())??.1)).collect()
    }
}
