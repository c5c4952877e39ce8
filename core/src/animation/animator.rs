//! Plays timelines against a clock and delivers their events.
//!
//! A step may stop at many signals, and showing every animation at each would be quadratic. A handler
//! cannot see the target, so an animation is shown only where it stops and at the end of the step.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use serde::{Serialize, Serializer};

use super::Timeline;
use super::playhead::Playhead;
use super::scheduler::{self, Schedule};
use crate::time::Millis;

/// Names one playing of a timeline. An [`Animator`] never reuses one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct AnimationId(u64);

/// Something that an animation has reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Signal {
    /// A [`Timeline::event`] of this name.
    Event(AnimationId, &'static str),
    /// The end. It comes once, after the last event.
    Finished(AnimationId),
}

/// Plays any number of [`Timeline`]s on one target.
///
/// It stops its clock at each signal, so what a handler starts or cancels takes effect at that
/// millisecond, however long the step. It serialises as its clock and playheads, for state hashes.
///
/// ```
/// use anglerfish_core::animation::{Animator, Signal, Timeline, Tween};
/// use anglerfish_core::time::Millis;
///
/// let slide = |from, to| Timeline::of(|x: &mut f32| x, Tween::new(from, to, Millis(100)));
/// let (mut animator, mut x) = (Animator::new(), 0.0);
/// let out = animator.play(slide(0.0, 8.0));
/// animator.advance(Millis(125), &mut x, |animator, signal| {
///     if signal == Signal::Finished(out) {
///         animator.play(slide(8.0, 0.0));
///     }
/// });
/// assert_eq!(x, 6.0);
/// ```
pub struct Animator<T> {
    now: Millis,
    /// The first millisecond whose signals have not gone out.
    open: Millis,
    /// How many ids it has given out.
    issued: u64,
    /// In order of id. One that has stopped leaves a gap, until there are many.
    playing: Vec<(AnimationId, Option<Playhead<T>>)>,
    /// How many of those are not gaps.
    count: usize,
    /// When each animation next signals. An entry counts only if its playhead still agrees.
    due: BinaryHeap<Reverse<(Millis, AnimationId)>>,
    stop: Stop<T>,
}

impl<T> Serialize for Animator<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // This order is in users' replays.
        let Self { now, open, issued, playing: _, count: _, due: _, stop: _ } = self;
        let playheads = self.playheads().map(|(id, it)| (id, it.position(*now), it.next_event));
        (now, open, issued, playheads.collect::<Vec<_>>()).serialize(serializer)
    }
}

/// One stop of the clock. Its lists are empty between stops, and kept so that one allocates nothing.
struct Stop<T> {
    /// The first id that was not playing when it began. It is 0 between stops.
    first_new: u64,
    signalling: Vec<AnimationId>,
    signals: Vec<Signal>,
    /// The playheads that were taken away, in the order in which they were.
    taken: Vec<(AnimationId, usize, Playhead<T>)>,
}

impl<T> Stop<T> {
    fn new() -> Self {
        Self { first_new: 0, signalling: Vec::new(), signals: Vec::new(), taken: Vec::new() }
    }
}

impl<T> Animator<T> {
    /// An animator at time 0, with nothing playing.
    pub fn new() -> Self {
        Self {
            now: Millis(0),
            open: Millis(0),
            issued: 0,
            playing: Vec::new(),
            count: 0,
            due: BinaryHeap::new(),
            stop: Stop::new(),
        }
    }

    /// The time since it was made. In a handler, this is the time of the signal.
    pub fn now(&self) -> Millis {
        self.now
    }

    /// Starts a timeline now. Where two move one field, the later to be started wins.
    ///
    /// If this millisecond's signals have already gone out, those at the timeline's very start go
    /// out with the next millisecond's.
    pub fn play(&mut self, timeline: Timeline<T>) -> AnimationId {
        let id = AnimationId(self.issued);
        self.issued += 1;
        self.playing.push((id, None));
        self.put(id, Playhead::new(timeline, Millis(0), self.now));
        id
    }

    /// Stops an animation where it is, with no signal. One that has ended is left alone.
    pub fn cancel(&mut self, id: AnimationId) {
        self.take(id);
        self.tidy();
    }

    /// Moves an animation to a time in its timeline, skipping the events on the way.
    pub fn seek(&mut self, id: AnimationId, position: Millis) {
        if let Some(timeline) = self.take(id) {
            self.put(id, Playhead::new(timeline, position, self.now));
            self.tidy();
        }
    }

    /// Whether an animation has neither finished nor been cancelled.
    pub fn is_playing(&self, id: AnimationId) -> bool {
        self.playhead(id).is_some()
    }

    /// Whether nothing is playing.
    pub fn is_idle(&self) -> bool {
        self.count == 0
    }

    /// Moves the clock on, updates `target`, and calls `handle` for each signal on the way: in
    /// order of time, then in the order in which the animations were started.
    pub fn advance(&mut self, by: Millis, target: &mut T, handle: impl FnMut(&mut Self, Signal)) {
        scheduler::advance(&mut AnimatorStep { animator: self, target, handle }, by);
    }

    fn playheads(&self) -> impl Iterator<Item = (AnimationId, &Playhead<T>)> {
        self.playing.iter().filter_map(|(id, playhead)| Some((*id, playhead.as_ref()?)))
    }

    fn playhead(&self, id: AnimationId) -> Option<&Playhead<T>> {
        self.playing[self.playing.binary_search_by_key(&id, |entry| entry.0).ok()?].1.as_ref()
    }

    fn slot(&mut self, id: AnimationId) -> Option<&mut Option<Playhead<T>>> {
        let index = self.playing.binary_search_by_key(&id, |entry| entry.0).ok()?;
        Some(&mut self.playing[index].1)
    }

    /// Fills the gap of an id.
    fn put(&mut self, id: AnimationId, playhead: Playhead<T>) {
        self.due.extend(playhead.due().map(|time| Reverse((time, id))));
        if let Some(slot) = self.slot(id) {
            *slot = Some(playhead);
            self.count += 1;
        }
    }

    /// Leaves a gap in place of an animation. During a stop, it has yet to be shown where it was.
    fn take(&mut self, id: AnimationId) -> Option<Timeline<T>> {
        let playhead = self.slot(id)?.take()?;
        let timeline = playhead.timeline.clone();
        self.count -= 1;
        if id.0 < self.stop.first_new {
            self.stop.taken.push((id, self.stop.taken.len(), playhead));
        }
        Some(timeline)
    }

    /// Drops the gaps and the entries that no longer count, once they outnumber the rest.
    fn tidy(&mut self) {
        if self.playing.len().max(self.due.len()) > 2 * self.count {
            self.playing.retain(|(_, playhead)| playhead.is_some());
            let due = self.playing.iter().filter_map(|(id, it)| Some((it.as_ref()?.due()?, *id)));
            self.due.clear();
            self.due.extend(due.map(Reverse));
        }
    }

    fn first_due(&mut self) -> Option<(Millis, AnimationId)> {
        loop {
            let &Reverse((time, id)) = self.due.peek()?;
            if self.playhead(id).and_then(Playhead::due) == Some(time) {
                return Some((time, id));
            }
            self.due.pop();
        }
    }

    /// Lists the signals that are due, in the order in which their animations were started.
    fn gather(&mut self, signals: &mut Vec<Signal>) {
        let (now, mut ids) = (self.now, std::mem::take(&mut self.stop.signalling));
        while let Some((_, id)) = self.first_due().filter(|(time, _)| *time <= now) {
            ids.push(id);
            self.due.pop();
        }
        ids.sort_unstable();
        ids.dedup();
        for id in ids.drain(..) {
            let Some(Some(playhead)) = self.slot(id) else { continue };
            if playhead.pass_events(now, &mut |name| signals.push(Signal::Event(id, name))) {
                signals.push(Signal::Finished(id));
                self.take(id);
            } else if let Some(time) = playhead.due() {
                self.due.push(Reverse((time, id)));
            }
        }
        self.stop.signalling = ids;
    }
}

/// One call of [`Animator::advance`].
struct AnimatorStep<'a, T, H> {
    animator: &'a mut Animator<T>,
    target: &'a mut T,
    handle: H,
}

impl<T, H: FnMut(&mut Animator<T>, Signal)> Schedule for AnimatorStep<'_, T, H> {
    fn now(&self) -> Millis {
        self.animator.now
    }

    fn first_open(&self) -> Millis {
        self.animator.open
    }

    fn next_due(&mut self) -> Option<Millis> {
        self.animator.first_due().map(|(time, _)| time.max(self.animator.now))
    }

    fn stop_at(&mut self, moment: Millis) {
        let animator = &mut *self.animator;
        (animator.now, animator.open) = (moment, moment + Millis(1));
        animator.stop.first_new = animator.issued;
        // Gathered before any handler runs, so that none can lose or repeat another's signal.
        let mut signals = std::mem::take(&mut animator.stop.signals);
        animator.gather(&mut signals);
        signals.drain(..).for_each(|signal| (self.handle)(animator, signal));

        let stop = &mut animator.stop;
        (stop.first_new, stop.signals) = (0, signals);
        stop.taken.sort_unstable_by_key(|&(id, order, _)| (id, order));
        stop.taken.dedup_by_key(|(id, ..)| *id);
        for (.., playhead) in stop.taken.drain(..) {
            playhead.timeline.seek(playhead.position(moment), self.target);
        }
        animator.tidy();
    }

    fn finish_at(&mut self, end: Millis) {
        self.animator.now = self.animator.now.max(end);
        for (_, playhead) in self.animator.playheads() {
            playhead.timeline.seek(playhead.position(self.animator.now), self.target);
        }
    }
}

impl<T> Default for Animator<T> {
    fn default() -> Self {
        Self::new()
    }
}

// A derived clone would demand `T: Clone`.
impl<T> Clone for Animator<T> {
    fn clone(&self) -> Self {
        Self { playing: self.playing.clone(), due: self.due.clone(), stop: Stop::new(), ..*self }
    }
}
