//! One playing of a timeline.

use super::Timeline;
use crate::time::Millis;

/// A place in a timeline, which moves with a clock without being told of each tick.
pub(super) struct Playhead<T> {
    pub timeline: Timeline<T>,
    /// Its place when the clock was at `since`.
    position: Millis,
    since: Millis,
    pub next_event: Option<Millis>,
}

impl<T> Playhead<T> {
    pub(super) fn new(timeline: Timeline<T>, position: Millis, now: Millis) -> Self {
        Self { next_event: timeline.next_event(position), timeline, position, since: now }
    }

    pub(super) fn position(&self, now: Millis) -> Millis {
        self.position + (now - self.since)
    }

    /// The time on the clock of its next event or its end, if it has one to come.
    pub(super) fn due(&self) -> Option<Millis> {
        Some(self.since + (self.next_event.or(self.timeline.length())? - self.position))
    }

    /// Visits the events that are due, and says whether it has finished.
    pub(super) fn pass_events(&mut self, now: Millis, visit: &mut dyn FnMut(&'static str)) -> bool {
        let position = self.position(now);
        while let Some(time) = self.next_event.filter(|time| *time <= position) {
            self.timeline.events_at(time, visit);
            let after = time.0.checked_add(1).map(Millis);
            self.next_event = after.and_then(|after| self.timeline.next_event(after));
        }
        self.timeline.length().is_some_and(|length| length <= position)
    }
}

// A derived clone would demand `T: Clone`.
impl<T> Clone for Playhead<T> {
    fn clone(&self) -> Self {
        Self { timeline: self.timeline.clone(), ..*self }
    }
}
