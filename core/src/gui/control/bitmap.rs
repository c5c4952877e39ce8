//! The frames of a Bitmap, their playback and its spin, all as functions of the screen's clock.

use std::sync::Arc;

use serde::Serialize;

use crate::gui::diagnostic::Fault;
use crate::gui::pictures::Frames;
use crate::math::Vec2;
use crate::time::Millis;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
enum Playback {
    #[default]
    Stopped,
    Looping,
    Once,
}

#[derive(Clone, Debug, Default, Serialize)]
pub(in crate::gui) struct Bitmap {
    pub file: Arc<str>,
    #[serde(skip)]
    pub frames: Frames,
    /// How far the tiles are scrolled.
    pub offset: Vec2,
    pub glow: bool,
    fps: Option<f32>,
    playback: Playback,
    /// The frame, with the part of it that has passed, at the time `position_since`.
    position: f64,
    position_since: Millis,
    /// Degrees a second.
    pub spin: f32,
    angle: f64,
    angle_since: Millis,
}

impl Bitmap {
    pub(super) fn fps(&self) -> f32 {
        self.fps.unwrap_or(30.0)
    }

    fn count(&self) -> f64 {
        self.frames.len().max(1) as f64
    }

    fn position(&self, now: Millis) -> f64 {
        let running = if self.is_playing() { now - self.position_since } else { Millis(0) };
        let position = self.position + running.0 as f64 * f64::from(self.fps()) / 1000.0;
        match self.playback {
            Playback::Looping => libm::fmod(position, self.count()),
            _ if position >= self.count() => self.count() - 1.0,
            _ => position,
        }
    }

    pub(in crate::gui) fn frame(&self, now: Millis) -> usize {
        self.position(now) as usize
    }

    pub(in crate::gui) fn is_playing(&self) -> bool {
        self.playback != Playback::Stopped
    }

    /// Whether its picture changes with time.
    pub(in crate::gui) fn is_moving(&self) -> bool {
        self.spin != 0.0 || (self.is_playing() && self.fps() > 0.0)
    }

    /// When playing once will end: when the last frame has been shown for its full time.
    pub(in crate::gui) fn end(&self) -> Option<Millis> {
        let left = (self.count() - self.position) * 1000.0 / f64::from(self.fps());
        (self.playback == Playback::Once && self.fps() > 0.0)
            .then(|| self.position_since + Millis(left.ceil() as u64))
    }

    fn change(&mut self, now: Millis, playback: Playback) {
        (self.position, self.position_since) = (self.position(now), now);
        self.playback = playback;
    }

    pub(in crate::gui) fn play(&mut self, now: Millis, stop_at_end: bool) {
        self.change(now, if stop_at_end { Playback::Once } else { Playback::Looping });
    }

    pub(in crate::gui) fn stop(&mut self, now: Millis) {
        self.change(now, Playback::Stopped);
        (self.position, self.position_since) = (self.position.floor(), Millis(0));
    }

    /// Goes to a frame, or to the nearest that there is.
    pub(in crate::gui) fn seek(&mut self, now: Millis, frame: usize) {
        self.position = frame.min(self.frames.len().saturating_sub(1)) as f64;
        self.position_since = now;
    }

    pub(super) fn set_fps(&mut self, now: Millis, fps: f32) -> Result<(), Fault> {
        if fps < 0.0 {
            return Err("frames per second cannot be negative".into());
        }
        self.change(now, self.playback);
        self.fps = Some(fps);
        Ok(())
    }

    /// Degrees clockwise. While it spins, whole turns are taken off.
    pub(in crate::gui) fn rotation(&self, now: Millis) -> f32 {
        if self.spin == 0.0 {
            return self.angle as f32;
        }
        let turned = f64::from(self.spin) * (now - self.angle_since).0 as f64 / 1000.0;
        libm::fmod(self.angle + turned, 360.0) as f32
    }

    pub(super) fn turn(&mut self, now: Millis, angle: f32, spin: f32) {
        (self.angle, self.angle_since, self.spin) = (f64::from(angle), now, spin);
    }
}
