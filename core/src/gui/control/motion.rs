//! The animations running on one control. Each is a function of the screen's clock.

use std::sync::Arc;

use serde::Serialize;

use super::Control;
use crate::animation::{Ease, KeyPoints, Motion, Tween};
use crate::draw::Rect;
use crate::gui::diagnostic::Fault;
use crate::gui::value::Value;
use crate::math::{Vec2, max, min};
use crate::time::Millis;

/// A delay or a duration, rounded to whole milliseconds.
pub(in crate::gui) fn millis(value: &Value) -> Result<Millis, Fault> {
    match value.exact()? {
        time if time >= 0.0 => Ok(Millis(time.round() as u64)),
        _ => Err(format!("a time cannot be negative, and this is {value}").into()),
    }
}

pub(in crate::gui) fn ease(value: &Value) -> Result<Ease, Fault> {
    Ok(value.string()?.parse::<Ease>().map_err(|error| error.to_string())?)
}

/// A key-point path in two dimensions, as `KeyPoints (…)` makes it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Path(pub(in crate::gui) Arc<KeyPoints<Vec2>>);

impl Path {
    /// Arguments that were left out are nothing.
    pub(in crate::gui) fn new(
        values: &Value,
        times: &Value,
        seconds: &Value,
        easing: &Value,
    ) -> Result<Self, Fault> {
        let points = values.items()?.iter().map(|point| point.floats().map(Vec2::from));
        let points = points.collect::<Result<Vec<_>, _>>()?;
        let path = if *times == Value::Nothing {
            KeyPoints::new(&points)
        } else {
            let times = times.items()?.iter().map(Value::float).collect::<Result<Vec<_>, _>>()?;
            KeyPoints::timed(&points, &times)
        };
        let mut path = path.map_err(|error| error.to_string())?;
        if *seconds != Value::Nothing {
            path = path.duration(millis(&Value::Number(seconds.number()? * 1000.0))?);
        }
        if *easing != Value::Nothing {
            path = path.ease(ease(easing)?);
        }
        Ok(Self(path.into()))
    }

    pub(in crate::gui) fn len(&self) -> usize {
        self.0.values().len()
    }
}

/// The ways to move a control's centre.
#[derive(Clone, Debug, Serialize)]
pub(in crate::gui) enum Course {
    Straight(Tween<Vec2>),
    /// The control stays where it is during the delay.
    Path {
        delay: Millis,
        path: KeyPoints<Vec2>,
    },
}

/// The part of a control's rectangle that is about to be given a new value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::gui) enum Halt {
    Center,
    Extent,
    Bounds,
}

/// A motion, with the times on the screen's clock at which it starts and ends.
#[derive(Clone, Debug, Serialize)]
pub(in crate::gui) struct Running<M> {
    motion: M,
    start: Millis,
    end: Millis,
}

impl<M> Running<M> {
    pub(in crate::gui) fn new(motion: M, start: Millis, length: Millis) -> Self {
        Self { motion, start, end: start + length }
    }
}

/// One track for each property. `bounds` never runs together with `center` or `extent`.
#[derive(Clone, Debug, Default, Serialize)]
pub(in crate::gui) struct Tracks {
    pub center: Option<Running<Course>>,
    pub extent: Option<Running<Tween<Vec2>>>,
    pub bounds: Option<Running<Tween<[f32; 4]>>>,
    pub alpha: Option<Running<Tween<f32>>>,
    pub color: Option<Running<Tween<[f32; 3]>>>,
    pub clip: Option<Running<Tween<[f32; 4]>>>,
}

impl Tracks {
    /// When the last track ends, if any is running.
    pub(in crate::gui) fn end(&self) -> Option<Millis> {
        fn end<M>(track: Option<&Running<M>>) -> Option<Millis> {
            track.map(|running| running.end)
        }
        let Self { center, extent, bounds, alpha, color, clip } = self;
        let looks = end(alpha.as_ref()).max(end(color.as_ref())).max(end(clip.as_ref()));
        looks.max(end(center.as_ref())).max(end(extent.as_ref())).max(end(bounds.as_ref()))
    }
}

/// Shows a track at `now`, and drops it once it has ended.
fn play<M>(track: &mut Option<Running<M>>, now: Millis, show: impl FnOnce(&M, Millis)) {
    if let Some(running) = track {
        show(&running.motion, now - running.start);
    }
    track.take_if(|running| running.end <= now);
}

pub(super) fn within(value: f32, limit: f32) -> f32 {
    min(limit, max(0.0, value))
}

impl Control {
    /// Gives each animated property its value at `now`.
    pub(in crate::gui) fn play_tracks(&mut self, now: Millis) {
        let Some(tracks) = &mut self.tracks else { return };
        let frame = &mut self.frame;
        play(&mut tracks.center, now, |course, elapsed| match course {
            Course::Straight(center) => frame.center_on(center.at(elapsed)),
            Course::Path { delay, .. } if elapsed < *delay => {}
            Course::Path { delay, path } => frame.center_on(path.at(elapsed - *delay)),
        });
        play(&mut tracks.extent, now, |size, elapsed| frame.resize_about_center(size.at(elapsed)));
        play(&mut tracks.bounds, now, |bounds, elapsed| {
            let [x, y, w, h] = bounds.at(elapsed);
            frame.place(Rect { x, y, w, h });
        });
        play(&mut tracks.alpha, now, |alpha, elapsed| self.alpha = within(alpha.at(elapsed), 1.0));
        play(&mut tracks.color, now, |color, elapsed| {
            self.color = color.at(elapsed).map(|channel| within(channel, 255.0));
        });
        play(&mut tracks.clip, now, |clip, elapsed| self.unit_clip = clip.at(elapsed));
        self.tracks.take_if(|tracks| tracks.end().is_none());
    }

    /// Stops one track where it is.
    pub(super) fn cancel<M>(&mut self, track: fn(&mut Tracks) -> &mut Option<Running<M>>) {
        if let Some(tracks) = &mut self.tracks {
            *track(tracks) = None;
        }
    }

    /// Stops the tracks that move a part of the rectangle, ready for it to be set.
    pub(in crate::gui) fn halt(&mut self, part: Halt) {
        self.cancel(|tracks| &mut tracks.bounds);
        if part != Halt::Extent {
            self.cancel(|tracks| &mut tracks.center);
        }
        if part != Halt::Center {
            self.cancel(|tracks| &mut tracks.extent);
        }
        self.frame.rebase();
    }
}
