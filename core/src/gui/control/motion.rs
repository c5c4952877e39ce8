//! The animations running on one control. Each is a function of the screen's clock.

use crate::animation::scheduler::Scheduled;
use crate::animation::{KeyPoints, Tween};
use crate::math::Vec2;
use crate::stable_hash::{hashed_enum, hashed_struct};
use crate::time::Millis;

/// The ways to move a control's centre.
#[derive(Clone, Debug)]
pub(crate) enum Course {
    Straight(Tween<Vec2>),
    /// The control stays where it is during the delay.
    Path {
        delay: Millis,
        path: KeyPoints<Vec2>,
    },
}

hashed_enum!(Course { 0 => Straight(tween), 1 => Path { delay, path } });

/// The motion of one property, if it has one.
pub(super) type Track<M> = Option<Scheduled<M>>;

/// One track for each property. `bounds` never runs together with `center` or `extent`.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tracks {
    pub center: Track<Course>,
    pub extent: Track<Tween<Vec2>>,
    pub bounds: Track<Tween<[f32; 4]>>,
    pub alpha: Track<Tween<f32>>,
    pub color: Track<Tween<[f32; 3]>>,
    pub clip: Track<Tween<[f32; 4]>>,
    /// How far it still is from its place.
    pub glide: Track<Tween<[f32; 4]>>,
}

hashed_struct!(Tracks { center, extent, bounds, alpha, color, clip } added { 1 => glide = None });

impl Tracks {
    /// When the last track ends, if any is running.
    pub(crate) fn end(&self) -> Option<Millis> {
        let Self { center, extent, bounds, alpha, color, clip, glide } = self;
        let ends = [
            center.as_ref().map(Scheduled::end),
            extent.as_ref().map(Scheduled::end),
            bounds.as_ref().map(Scheduled::end),
            alpha.as_ref().map(Scheduled::end),
            color.as_ref().map(Scheduled::end),
            clip.as_ref().map(Scheduled::end),
            glide.as_ref().map(Scheduled::end),
        ];
        ends.into_iter().flatten().max()
    }
}

/// Shows a track at `now`, and drops it once it has ended.
pub(super) fn play<M>(track: &mut Track<M>, now: Millis, show: impl FnOnce(&M, Millis)) {
    if let Some(running) = track {
        show(&running.content, running.elapsed(now));
    }
    track.take_if(|running| running.end() <= now);
}
