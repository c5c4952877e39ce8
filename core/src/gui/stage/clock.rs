//! Moving a stage's clock: timers, and the handlers of animations that end.

use super::{Call, Stage};
use crate::gui::control::{Property, Widget};
use crate::gui::diagnostic::Fault;
use crate::gui::limits;
use crate::gui::value::{FunctionId, Value};
use crate::time::Millis;

impl Stage {
    pub(in crate::gui) fn after(
        &mut self,
        delay: Millis,
        handler: FunctionId,
        arguments: Vec<Value>,
    ) -> Result<(), Fault> {
        if self.timers.len() >= limits::CONTROLS {
            return Err(Fault::limit("timer", "100,000"));
        }
        self.timers_set += 1;
        self.timers.insert((self.now + delay, self.timers_set), (handler, arguments));
        Ok(())
    }

    /// The next moment at which a handler is due.
    pub(in crate::gui) fn next_event(&self) -> Option<Millis> {
        let controls = self.moving.iter().filter_map(|&id| self.tree.get(id).ok());
        let ends = controls.flat_map(|control| {
            let handled = |handler| control.handlers.contains_key(&handler);
            let tracks = control.tracks.as_ref().filter(|_| handled(Property::OnAnimationStopped));
            let played = match &control.widget {
                Widget::Bitmap(bitmap) if handled(Property::OnStoppedAtEnd) => bitmap.end(),
                _ => None,
            };
            [tracks.and_then(|tracks| tracks.end()), played]
        });
        ends.flatten().chain(self.timers.keys().next().map(|&(due, _)| due)).min()
    }

    /// Moves the clock, and queues the handlers that are then due, in the order their controls were made.
    pub(in crate::gui) fn set_time(&mut self, now: Millis) {
        self.now = now;
        let mut next = self.moving.first().copied();
        while let Some(id) = next {
            let ended = self.change(id, |control, now| match &mut control.widget {
                Widget::Bitmap(bitmap) if bitmap.end().is_some_and(|end| end <= now) => {
                    bitmap.stop(now);
                    Ok(true)
                }
                _ => Ok(false),
            });
            match ended {
                Ok(true) => self.fire(id, Property::OnStoppedAtEnd, &[]),
                Ok(false) => {}
                Err(_) => drop(self.moving.remove(&id)),
            }
            next = self.moving.range(id..).find(|&&later| later != id).copied();
        }
        // Only a layout's own code counts towards the step limit.
        (self.steps, self.tree.work) = (0, 0);
    }

    /// Takes the next handler that should run now: those of events first, then timers.
    pub(in crate::gui) fn next_due(&mut self) -> Option<Call> {
        let timer = self.timers.first_entry().filter(|timer| timer.key().0 <= self.now);
        self.queue.pop_front().or_else(|| Some(timer?.remove()))
    }

    /// Drops all waiting handlers if a limit was reached, or the timers would run into it again
    /// every millisecond.
    pub(in crate::gui) fn abandon_if_runaway(&mut self) {
        if self.steps > limits::STEPS || self.timers.len() >= limits::CONTROLS {
            self.queue.clear();
            self.timers.clear();
        }
    }

    /// Whether nothing will change unless there is input.
    pub(in crate::gui) fn is_still(&self) -> bool {
        self.moving.is_empty() && self.timers.is_empty()
    }
}
