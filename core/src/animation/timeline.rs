//! Motions and events arranged in time.

use std::sync::Arc;

use super::Motion;
use super::scheduler::Scheduled;
use crate::time::Millis;

/// The length of a timeline that never ends. Sums of times saturate at it.
const FOR_EVER: Millis = Millis(u64::MAX);

/// A script for the fields of a `T`: motions and named events, in sequence, in parallel, repeated
/// or reversed. It holds no clock, and clones share it.
///
/// [`seek`](Self::seek) shows any moment; an [`Animator`](super::Animator) plays it and delivers
/// its events.
///
/// ```
/// use anglerfish_core::animation::{Timeline, Tween};
/// use anglerfish_core::time::Millis;
///
/// #[derive(Default)]
/// struct Door { height: f32, glow: f32 }
///
/// let rise = Timeline::of(|door: &mut Door| &mut door.height, Tween::new(0.0, 80.0, Millis(400)));
/// let glow = Timeline::of(|door: &mut Door| &mut door.glow, Tween::new(0.0, 1.0, Millis(200)));
/// let open = Timeline::parallel([rise, glow]);
/// let open_and_shut = Timeline::sequence([open.clone(), Timeline::event("open"), open.reverse()?]);
///
/// let mut door = Door::default();
/// open_and_shut.seek(Millis(700), &mut door);
/// assert_eq!((door.height, door.glow), (20.0, 0.5));
/// # Ok::<(), anglerfish_core::animation::TimelineError>(())
/// ```
pub struct Timeline<T> {
    /// In order of their starts.
    clips: Arc<[Clip<T>]>,
    length: Millis,
}

type Clip<T> = Scheduled<Content<T>>;

/// Sets one field to its value at a time.
type Setter<T> = Arc<dyn Fn(Millis, &mut T) + Send + Sync>;

enum Content<T> {
    Motion {
        set: Setter<T>,
        backwards: bool,
    },
    Event(&'static str),
    /// A timeline of non-zero length that fills the clip a whole number of times.
    Loop(Timeline<T>),
}

/// Why a timeline cannot be built.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TimelineError {
    /// Time would never get past its start.
    #[error("a timeline of zero length cannot repeat for ever")]
    EmptyLoop,
    /// It has no end to start from.
    #[error("a timeline that never ends cannot be reversed")]
    Endless,
}

impl<T> Timeline<T> {
    /// Moves one field by a [`Tween`](super::Tween) or along [`KeyPoints`](super::KeyPoints).
    pub fn of<M: Motion + Send + Sync + 'static>(
        field: impl Fn(&mut T) -> &mut M::Value + Send + Sync + 'static,
        motion: M,
    ) -> Self {
        let length = motion.end();
        let set = Arc::new(move |time, target: &mut T| *field(target) = motion.at(time));
        Self::single(length, Content::Motion { set, backwards: false })
    }

    /// A named moment, which takes no time.
    pub fn event(name: &'static str) -> Self {
        Self::single(Millis(0), Content::Event(name))
    }

    /// A pause.
    pub fn wait(length: Millis) -> Self {
        Self::arrange(Vec::new(), length)
    }

    /// Each part starts when the one before ends.
    pub fn sequence(parts: impl IntoIterator<Item = Self>) -> Self {
        let (mut clips, mut length) = (Vec::new(), Millis(0));
        for part in parts {
            let reachable = part.clips.iter().filter(|_| length != FOR_EVER);
            clips.extend(reachable.map(|clip| Clip { start: length + clip.start, ..clip.clone() }));
            length += part.length;
        }
        Self::arrange(clips, length)
    }

    /// All parts start together. Where two motions move one field, the later to start wins.
    pub fn parallel(parts: impl IntoIterator<Item = Self>) -> Self {
        let (mut clips, mut length) = (Vec::new(), Millis(0));
        for part in parts {
            clips.extend_from_slice(&part.clips);
            length = length.max(part.length);
        }
        Self::arrange(clips, length)
    }

    /// Plays `times` times in all. A timeline of zero length plays at most once.
    #[must_use]
    pub fn repeat(self, times: u32) -> Self {
        match Millis(self.length.0.saturating_mul(times.into())) {
            _ if times == 0 => Self::wait(Millis(0)),
            length if length == self.length => self,
            length => Self::single(length, Content::Loop(self)),
        }
    }

    /// Plays again and again.
    ///
    /// # Errors
    /// If its length is zero.
    pub fn repeat_for_ever(self) -> Result<Self, TimelineError> {
        match self.length {
            Millis(0) => Err(TimelineError::EmptyLoop),
            _ => Ok(Self::single(FOR_EVER, Content::Loop(self))),
        }
    }

    /// Plays from the end to the start, events included.
    ///
    /// # Errors
    /// If it never ends.
    pub fn reverse(&self) -> Result<Self, TimelineError> {
        let length = self.length().ok_or(TimelineError::Endless)?;
        let mirror = |clip: &Clip<T>| {
            let content = match clip.content.clone() {
                Content::Motion { set, backwards } => {
                    Content::Motion { set, backwards: !backwards }
                }
                Content::Event(name) => Content::Event(name),
                Content::Loop(body) => Content::Loop(body.reverse()?),
            };
            Ok(Clip { start: length - clip.start - clip.length, length: clip.length, content })
        };
        Ok(Self::arrange(self.clips.iter().rev().map(mirror).collect::<Result<_, _>>()?, length))
    }

    /// How long it lasts, or `None` if it never ends.
    pub fn length(&self) -> Option<Millis> {
        (self.length != FOR_EVER).then_some(self.length)
    }

    /// Sets every animated field to its value at `time`, whatever it held before.
    /// A field whose first motion is still to come gets that motion's start value.
    pub fn seek(&self, time: Millis, target: &mut T) {
        let (begun, waiting) = self.clips.split_at(self.clips.partition_point(|c| c.start <= time));
        for clip in waiting.iter().rev() {
            clip.content.show_start(clip.length, target);
        }
        for clip in begun {
            clip.content.show(clip.elapsed(time), clip.length, target);
        }
    }

    /// The time of the first event at or after `from`.
    pub(super) fn next_event(&self, from: Millis) -> Option<Millis> {
        let next_in = |clip: &Clip<T>| match &clip.content {
            Content::Motion { .. } => None,
            Content::Event(_) => Some(clip.start),
            Content::Loop(body) => {
                let mut laps = body.laps(clip, from);
                laps.find_map(|lap| Some(lap + body.next_event(from - lap)?))
            }
        };
        self.clips.iter().filter_map(next_in).filter(|time| *time >= from).min()
    }

    /// Visits the events at exactly `time`, in order.
    pub(super) fn events_at(&self, time: Millis, visit: &mut dyn FnMut(&'static str)) {
        for clip in self.clips.iter().take_while(|clip| clip.start <= time) {
            match &clip.content {
                Content::Event(name) if clip.start == time => visit(name),
                Content::Loop(body) => {
                    let begun = body.laps(clip, time).filter(|lap| *lap <= time);
                    begun.for_each(|lap| body.events_at(time - lap, visit));
                }
                _ => {}
            }
        }
    }

    /// Where this timeline repeats to fill `clip`: the starts of the first two laps that are not over
    /// before `time`. One moment can belong to two laps, as the end of one and the start of the next.
    fn laps(&self, clip: &Clip<T>, time: Millis) -> impl Iterator<Item = Millis> {
        let first = (clip.elapsed(time) - Millis(1)).0 / self.length.0 * self.length.0;
        let laps = [Millis(first), Millis(first) + self.length];
        laps.into_iter().filter(|lap| *lap < clip.length).map(|lap| clip.start + lap)
    }

    fn single(length: Millis, content: Content<T>) -> Self {
        Self::arrange(vec![Clip { start: Millis(0), length, content }], length)
    }

    fn arrange(mut clips: Vec<Clip<T>>, length: Millis) -> Self {
        clips.sort_by_key(|clip| clip.start);
        Self { clips: clips.into(), length }
    }
}

impl<T> Content<T> {
    /// Sets the values from before the start of a clip of this `length`.
    fn show_start(&self, length: Millis, target: &mut T) {
        match self {
            Self::Loop(body) => {
                for clip in body.clips.iter().rev() {
                    clip.content.show_start(clip.length, target);
                }
            }
            _ => self.show(Millis(0), length, target),
        }
    }

    /// Sets the values at a time `elapsed` into a clip of this `length`.
    fn show(&self, elapsed: Millis, length: Millis, target: &mut T) {
        match self {
            Self::Motion { set, backwards: false } => set(elapsed, target),
            Self::Motion { set, backwards: true } => set(length - elapsed, target),
            Self::Event(_) => {}
            Self::Loop(body) if elapsed >= length => body.seek(body.length, target),
            Self::Loop(body) => body.seek(Millis(elapsed.0 % body.length.0), target),
        }
    }
}

// Derived clones would demand `T: Clone`.
impl<T> Clone for Timeline<T> {
    fn clone(&self) -> Self {
        Self { clips: Arc::clone(&self.clips), length: self.length }
    }
}

impl<T> Clone for Content<T> {
    fn clone(&self) -> Self {
        match self {
            Self::Motion { set, backwards } => {
                Self::Motion { set: Arc::clone(set), backwards: *backwards }
            }
            Self::Event(name) => Self::Event(name),
            Self::Loop(body) => Self::Loop(body.clone()),
        }
    }
}
