//! The input that leads to a state, stored as a tree so that states share their common past.

use std::sync::Arc;

use crate::input::{Event, Script};
use crate::time::Tick;

/// All the input from the start to one state. The default leads to the start itself.
#[derive(Clone, Default)]
pub(super) struct Trail {
    last: Option<Arc<Leg>>,
    pub length: Tick,
}

struct Leg {
    before: Trail,
    /// Their ticks count from the start. They may go on past the end of a trail that uses them.
    events: Vec<(Tick, Event)>,
}

impl Trail {
    /// This trail followed by `events`, up to `length`.
    pub(super) fn then(&self, events: Vec<(Tick, Event)>, length: Tick) -> Self {
        Self { last: Some(Arc::new(Leg { before: self.clone(), events })), length }
    }

    /// The same, ending sooner within its last leg.
    pub(super) fn until(&self, length: Tick) -> Self {
        Self { last: self.last.clone(), length }
    }

    pub(super) fn script(&self) -> Script {
        let (mut events, mut trail) = (Vec::new(), self);
        while let Some(leg) = &trail.last {
            events.extend(leg.events.iter().filter(|(tick, _)| *tick < trail.length).cloned());
            trail = &leg.before;
        }
        Script::new(events, self.length)
    }
}

/// The default would recurse once for each leg, and overflow the stack on a long trail.
impl Drop for Leg {
    fn drop(&mut self) {
        let mut next = self.before.last.take();
        while let Some(mut leg) = next.and_then(Arc::into_inner) {
            next = leg.before.last.take();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_trail_of_a_million_legs_is_read_and_dropped() {
        let leg = |trail: Trail, tick| trail.then(vec![(Tick(tick), Event::Blur)], Tick(tick + 1));
        assert_eq!((0..1_000_000).fold(Trail::default(), leg).script().events().len(), 1_000_000);
    }
}
