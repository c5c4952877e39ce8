//! Plays timelines against a clock and delivers their events.

use serde::Serialize;

use super::Timeline;
use super::scheduler::{self, Schedule};
use crate::stable_hash::hashed_struct;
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
    playing: Vec<Playing<T>>,
    /// Empty between steps. It is kept so that a step allocates nothing.
    signals: Vec<Signal>,
}

hashed_struct!(Animator<T> { now, open, issued, playing } skipped { signals });

struct Playing<T> {
    id: AnimationId,
    timeline: Timeline<T>,
    position: Millis,
    next_event: Option<Millis>,
}

hashed_struct!(Playing<T> { id, position, next_event } skipped { timeline });

impl<T> Animator<T> {
    /// An animator at time 0, with nothing playing.
    pub fn new() -> Self {
        Self {
            now: Millis(0),
            open: Millis(0),
            issued: 0,
            playing: Vec::new(),
            signals: Vec::new(),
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
        let (id, position) = (AnimationId(self.issued), Millis(0));
        self.issued += 1;
        let next_event = timeline.next_event(position);
        self.playing.push(Playing { id, timeline, position, next_event });
        id
    }

    /// Stops an animation where it is, with no signal. One that has ended is left alone.
    pub fn cancel(&mut self, id: AnimationId) {
        self.playing.retain(|playing| playing.id != id);
    }

    /// Moves an animation to a time in its timeline, skipping the events on the way.
    pub fn seek(&mut self, id: AnimationId, position: Millis) {
        if let Some(playing) = self.playing.iter_mut().find(|playing| playing.id == id) {
            playing.position = position;
            playing.next_event = playing.timeline.next_event(position);
        }
    }

    /// Whether an animation has neither finished nor been cancelled.
    pub fn is_playing(&self, id: AnimationId) -> bool {
        self.playing.iter().any(|playing| playing.id == id)
    }

    /// Whether nothing is playing.
    pub fn is_idle(&self) -> bool {
        self.playing.is_empty()
    }

    /// Moves the clock on, updates `target`, and calls `handle` for each signal on the way: in
    /// order of time, then in the order in which the animations were started.
    pub fn advance(&mut self, by: Millis, target: &mut T, handle: impl FnMut(&mut Self, Signal)) {
        scheduler::advance(&mut AnimatorStep { animator: self, target, handle }, by);
    }

    fn move_to(&mut self, moment: Millis, target: &mut T) {
        for playing in &mut self.playing {
            playing.position += moment - self.now;
            playing.timeline.seek(playing.position, target);
        }
        self.now = self.now.max(moment);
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

    fn next_due(&self) -> Option<Millis> {
        Some(self.now() + self.animator.playing.iter().filter_map(Playing::wait).min()?)
    }

    fn stop_at(&mut self, moment: Millis) {
        let animator = &mut *self.animator;
        animator.move_to(moment, self.target);
        animator.open = moment + Millis(1);
        // Gathered before any handler runs, so that none can lose or repeat another's signal.
        let mut signals = std::mem::take(&mut animator.signals);
        animator.playing.retain_mut(|playing| playing.gather(&mut signals));
        signals.drain(..).for_each(|signal| (self.handle)(animator, signal));
        animator.signals = signals;
    }

    fn finish_at(&mut self, end: Millis) {
        self.animator.move_to(end, self.target);
    }
}

impl<T> Playing<T> {
    /// The time until its next signal, if it has one to come.
    fn wait(&self) -> Option<Millis> {
        Some(self.next_event.or(self.timeline.length())? - self.position)
    }

    /// Adds the signals that are due, and says whether the animation goes on.
    fn gather(&mut self, signals: &mut Vec<Signal>) -> bool {
        while let Some(time) = self.next_event.filter(|time| *time <= self.position) {
            self.timeline.events_at(time, &mut |name| signals.push(Signal::Event(self.id, name)));
            let after = time.0.checked_add(1).map(Millis);
            self.next_event = after.and_then(|after| self.timeline.next_event(after));
        }
        let finished = self.timeline.length().is_some_and(|length| length <= self.position);
        signals.extend(finished.then_some(Signal::Finished(self.id)));
        !finished
    }
}

impl<T> Default for Animator<T> {
    fn default() -> Self {
        Self::new()
    }
}

// Derived clones would demand `T: Clone`.
impl<T> Clone for Animator<T> {
    fn clone(&self) -> Self {
        Self { playing: self.playing.clone(), signals: Vec::new(), ..*self }
    }
}

impl<T> Clone for Playing<T> {
    fn clone(&self) -> Self {
        Self { timeline: self.timeline.clone(), ..*self }
    }
}
