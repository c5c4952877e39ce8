//! The scheduler behind both an [`Animator`](super::Animator) and the animations of a GUI screen.
//!
//! Invariant: the clock stops at each millisecond at which something is due, and at most once. So
//! one big step equals many small ones, and a handler that keeps scheduling work for "now" cannot
//! hold up the clock.

use serde::{Serialize, Serializer};

use crate::time::Millis;

/// Something that takes up a stretch of time on a clock.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Scheduled<C> {
    pub content: C,
    pub start: Millis,
    pub length: Millis,
}

impl<C> Scheduled<C> {
    pub(crate) fn end(&self) -> Millis {
        self.start + self.length
    }

    /// The time since its start, or 0 before that.
    pub(crate) fn elapsed(&self, now: Millis) -> Millis {
        now - self.start
    }
}

/// A screen's hash holds the end, and not the length.
impl<C: Serialize> Serialize for Scheduled<C> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (&self.content, self.start, self.end()).serialize(serializer)
    }
}

/// A clock, with the values that are functions of it and the events that wait on it.
pub(crate) trait Schedule {
    /// The time on the clock.
    fn now(&self) -> Millis;

    /// The first millisecond whose events have not been delivered.
    fn first_open(&self) -> Millis;

    /// When the next event is due. It may be overdue.
    fn next_due(&mut self) -> Option<Millis>;

    /// Moves the clock and the values to `moment`, then delivers the events that are due.
    /// Afterwards, [`first_open`](Self::first_open) is past `moment`.
    fn stop_at(&mut self, moment: Millis);

    /// Moves the clock and the values to the end of a step, up to which nothing more is due.
    fn finish_at(&mut self, end: Millis);
}

/// Moves a schedule's clock on, and delivers each event on the way at its exact time.
pub(crate) fn advance(schedule: &mut impl Schedule, by: Millis) {
    let end = schedule.now() + by;
    while let Some(due) = schedule.next_due() {
        let moment = due.max(schedule.first_open());
        // Time saturates, so its last millisecond would stay open for ever.
        if moment > end || moment == Millis(u64::MAX) {
            break;
        }
        schedule.stop_at(moment);
    }
    schedule.finish_at(end);
}
