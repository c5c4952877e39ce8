//! The inputs of every tick, with a state hash for each second.

use std::iter::repeat_n;
use std::sync::Arc;

use serde::Serialize;

use crate::sim::StateHash;
use crate::time::{TICK_RATE, Tick};

const SECOND: u64 = TICK_RATE as u64;

/// Clones share the seconds, so a snapshot costs the same however long the log is.
#[derive(Clone)]
pub(super) struct Log<I> {
    /// Every second but the last. All are full.
    earlier: Arc<Vec<Arc<Second<I>>>>,
    /// Kept apart, so that a tick after a snapshot copies only this.
    last: Option<Arc<Second<I>>>,
    /// About how many bytes the earlier seconds take in a file.
    earlier_bytes: usize,
}

#[derive(Clone)]
pub(super) struct Second<I> {
    /// Of the state before the first input.
    pub(super) hash: StateHash,
    /// Each input with the number of ticks in a row that had it.
    pub(super) runs: Vec<(u8, I)>,
}

impl<I: Serialize> Second<I> {
    fn bytes(&self) -> usize {
        encoded_size(&(self.hash, &self.runs))
    }

    fn len(&self) -> u64 {
        self.runs.iter().map(|(ticks, _)| u64::from(*ticks)).sum()
    }

    fn inputs(&self) -> impl Iterator<Item = &I> {
        self.runs.iter().flat_map(|(ticks, input)| repeat_n(input, usize::from(*ticks)))
    }
}

impl<I: Clone + Serialize> Log<I> {
    pub(super) fn new() -> Self {
        Self { earlier: Arc::default(), last: None, earlier_bytes: 0 }
    }

    pub(super) fn len(&self) -> Tick {
        Tick(
            self.earlier.len() as u64 * SECOND
                + self.last.as_ref().map_or(0, |second| second.len()),
        )
    }

    /// About how many bytes it takes in a file, without the second that is under way.
    pub(super) fn bytes(&self) -> usize {
        self.earlier_bytes
    }

    pub(super) fn seconds(&self) -> impl Iterator<Item = &Second<I>> {
        self.earlier.iter().chain(&self.last).map(Arc::as_ref)
    }

    pub(super) fn inputs(&self) -> impl Iterator<Item = &I> {
        self.seconds().flat_map(Second::inputs)
    }

    /// The input that leads from `tick` to the next.
    pub(super) fn input(&self, tick: Tick) -> Option<&I> {
        self.second(tick)?.inputs().nth((tick.0 % SECOND) as usize)
    }

    /// The hash of the state at `tick`, if that starts a second.
    pub(super) fn hash(&self, tick: Tick) -> Option<StateHash> {
        self.second(tick).filter(|_| tick.0.is_multiple_of(SECOND)).map(|second| second.hash)
    }

    /// Adds a tick. `hash` gives the state before it, and is called once a second.
    pub(super) fn push(&mut self, input: &I, hash: impl FnOnce() -> StateHash) {
        if self.len().0.is_multiple_of(SECOND) {
            self.append(Second { hash: hash(), runs: Vec::new() });
        }
        if let Some(second) = self.last.as_mut().map(Arc::make_mut) {
            match second.runs.last_mut() {
                Some((ticks, last)) if same_bits(last, input) => *ticks += 1,
                _ => second.runs.push((1, input.clone())),
            }
        }
    }

    /// Adds a second from a file, or says that it cannot follow the others.
    #[must_use]
    pub(super) fn push_second(&mut self, second: Second<I>) -> bool {
        let fits = self.len().0.is_multiple_of(SECOND)
            && (1..=SECOND).contains(&second.len())
            && second.runs.iter().all(|(ticks, _)| *ticks > 0);
        if fits {
            self.append(second);
        }
        fits
    }

    /// Keeps the first `length` ticks.
    pub(super) fn truncate(&mut self, length: Tick) {
        let seconds = length.0.div_ceil(SECOND) as usize;
        if seconds <= self.earlier.len() {
            let earlier = Arc::make_mut(&mut self.earlier);
            let dropped = earlier[seconds.saturating_sub(1)..].iter().map(|second| second.bytes());
            self.earlier_bytes = self.earlier_bytes.saturating_sub(dropped.sum());
            earlier.truncate(seconds);
            self.last = earlier.pop();
        }
        let mut room = length.0 - self.earlier.len() as u64 * SECOND;
        if let Some(second) = &mut self.last {
            Arc::make_mut(second).runs.retain_mut(|(ticks, _)| {
                *ticks = room.min((*ticks).into()) as u8;
                room -= u64::from(*ticks);
                *ticks > 0
            });
        }
    }

    fn append(&mut self, second: Second<I>) {
        let bytes = self.last.as_ref().map_or(0, |last| last.bytes());
        self.earlier_bytes = self.earlier_bytes.saturating_add(bytes);
        Arc::make_mut(&mut self.earlier).extend(self.last.replace(Arc::new(second)));
    }

    fn second(&self, tick: Tick) -> Option<&Arc<Second<I>>> {
        let index = usize::try_from(tick.0 / SECOND).ok()?;
        self.earlier.get(index).or(self.last.as_ref().filter(|_| index == self.earlier.len()))
    }
}

pub(super) fn encoded_size(value: &impl Serialize) -> usize {
    postcard::serialize_with_flavor(value, postcard::ser_flavors::Size::default()).unwrap_or(0)
}

/// `==` would not do: it takes −0.0 for 0.0, and a simulation may tell them apart.
fn same_bits<I: Serialize>(a: &I, b: &I) -> bool {
    postcard::to_allocvec(a).is_ok_and(|a| postcard::to_allocvec(b) == Ok(a))
}
