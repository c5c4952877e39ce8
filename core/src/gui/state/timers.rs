//! The calls that a layout has put off with `After`.

use std::collections::BTreeMap;

use crate::gui::diagnostic::Fault;
use crate::gui::ids::FunctionId;
use crate::gui::limits;
use crate::gui::value::Value;
use crate::stable_hash::hashed_struct;
use crate::time::Millis;

/// A handler with its arguments.
pub(crate) type Call = (FunctionId, Vec<Value>);

/// The bytes that the arguments of a call hold.
pub(super) fn bytes((_, arguments): &Call) -> usize {
    arguments.iter().map(Value::bytes).sum()
}

#[derive(Clone, Default)]
pub(super) struct Timers {
    /// By when each is due, then by when it was set.
    waiting: BTreeMap<(Millis, u64), Call>,
    ever_set: u64,
    bytes: usize,
}

hashed_struct!(Timers { waiting, ever_set } skipped { bytes });

impl Timers {
    pub(super) fn add(&mut self, due: Millis, call: Call) -> Result<(), Fault> {
        if self.is_full() {
            return Err(Fault::limit("timer", "100,000"));
        }
        self.ever_set += 1;
        self.bytes += bytes(&call);
        self.waiting.insert((due, self.ever_set), call);
        Ok(())
    }

    pub(super) fn is_full(&self) -> bool {
        self.waiting.len() >= limits::CONTROLS
    }

    /// When the first is due.
    pub(super) fn next(&self) -> Option<Millis> {
        self.waiting.keys().next().map(|&(due, _)| due)
    }

    pub(super) fn take_due(&mut self, now: Millis) -> Option<Call> {
        let call = self.waiting.first_entry().filter(|timer| timer.key().0 <= now)?.remove();
        self.bytes -= bytes(&call);
        Some(call)
    }

    pub(super) fn bytes(&self) -> usize {
        self.bytes
    }

    pub(super) fn clear(&mut self) {
        self.waiting.clear();
        self.bytes = 0;
    }
}
