//! `Bitmap`: a picture. Its playback and its spin are functions of the screen's clock.

use std::sync::Arc;

use crate::draw::{Blend, Hint, Rect, Sprite};
use crate::gui::control::Property as P;
use crate::gui::control::common::Common;
use crate::gui::control::painter::ControlPainter;
use crate::gui::control::reel::Reel;
use crate::gui::control::widget::{HitTest, OwnMethod, OwnResult, Spec, Widget, downcast, if_set};
use crate::gui::diagnostic::Fault;
use crate::gui::resources::Picture;
use crate::gui::value::Value;
use crate::kit_rules;
use crate::math::{Vec2, max, vec2};
use crate::stable_hash::{hashed_enum, hashed_struct};
use crate::time::Millis;

pub(super) static SPEC: Spec = Spec {
    name: "Bitmap",
    signature: "x, y, w, h, file",
    properties: &[
        P::Text,
        P::File,
        P::Dml,
        P::CellSize,
        P::Animation,
        P::Frame,
        P::Fps,
        P::Rotation,
        P::DeltaRotation,
        P::Glow,
        P::Value,
        P::Wrap,
        P::OnStoppedAtEnd,
    ],
    methods: &METHODS,
    hit_test: HitTest::Decoration,
    sample_size: vec2(100.0, 100.0),
    sample_arguments: &[r#""""#],
    ..Spec::BASE
};

static METHODS: [OwnMethod; 6] = [
    OwnMethod::new("play", "stopAtEnd?", |widget, arguments, now| {
        let stop_at_end = arguments.first().map_or(Ok(false), Value::flag)?;
        change(widget, |bitmap| bitmap.play(now, stop_at_end))
    }),
    OwnMethod::new("stop", "", |widget, _, now| change(widget, |bitmap| bitmap.stop(now))),
    OwnMethod::new("rewind", "", |widget, _, now| change(widget, |bitmap| bitmap.seek(now, 0))),
    OwnMethod::new("isPlaying", "", |widget, _, _| Ok(Some(bitmap(widget)?.is_playing().into()))),
    OwnMethod::new("getFrames", "", |widget, _, now| Ok(Some(bitmap(widget)?.frame(now).into()))),
    OwnMethod::new("getTotalFrames", "", |widget, _, _| {
        Ok(Some(bitmap(widget)?.frames.len().into()))
    }),
];

fn bitmap(widget: &mut dyn Widget) -> Result<&mut Bitmap, Fault> {
    downcast(widget, "a Bitmap has frames")
}

fn change(widget: &mut dyn Widget, change: impl FnOnce(&mut Bitmap)) -> OwnResult {
    change(bitmap(widget)?);
    Ok(None)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Playback {
    #[default]
    Stopped,
    Looping,
    Once,
}

hashed_enum!(Playback { 0 => Stopped, 1 => Looping, 2 => Once });

#[derive(Clone, Debug, Default)]
pub(crate) struct Bitmap {
    file: Arc<str>,
    picture: Picture,
    cell_size: Option<Vec2>,
    /// The tag of its sheet that it shows.
    animation: Option<Arc<str>>,
    /// What those three come to.
    frames: Reel,
    /// How far the tiles are scrolled.
    offset: Vec2,
    glow: bool,
    fps: Option<f32>,
    playback: Playback,
    /// The frame, with the part of it that has passed, at the time `position_since`.
    position: f64,
    position_since: Millis,
    /// Degrees a second.
    spin: f32,
    angle: f64,
    angle_since: Millis,
}

hashed_struct!(Bitmap {
    file, offset, glow, fps, playback, position, position_since, spin, angle, angle_since,
} added { 1 => cell_size = None, 2 => animation = None } skipped { picture, frames });

impl Bitmap {
    fn fps(&self) -> f32 {
        self.fps.unwrap_or(30.0)
    }

    fn count(&self) -> f64 {
        self.frames.len().max(1) as f64
    }

    fn position(&self, now: Millis) -> f64 {
        let running = if self.is_playing() { now - self.position_since } else { Millis(0) };
        let start = self
            .frames
            .time_of(self.position)
            .filter(|_| self.fps.is_none() && running > Millis(0));
        let timed = start.and_then(|it| {
            self.frames.position_at(it + running.0 as f64, self.playback == Playback::Looping)
        });
        let position =
            timed.unwrap_or(self.position + running.0 as f64 * f64::from(self.fps()) / 1000.0);
        match self.playback {
            Playback::Looping => libm::fmod(position, self.count()),
            _ if position >= self.count() => self.count() - 1.0,
            _ => position,
        }
    }

    fn frame(&self, now: Millis) -> usize {
        self.position(now) as usize
    }

    fn is_playing(&self) -> bool {
        self.playback != Playback::Stopped
    }

    fn change(&mut self, now: Millis, playback: Playback) {
        (self.position, self.position_since) = (self.position(now), now);
        self.playback = playback;
    }

    fn play(&mut self, now: Millis, stop_at_end: bool) {
        self.change(now, if stop_at_end { Playback::Once } else { Playback::Looping });
    }

    /// Goes to a frame, or to the nearest that there is.
    fn seek(&mut self, now: Millis, frame: usize) {
        self.position = frame.min(self.frames.len().saturating_sub(1)) as f64;
        self.position_since = now;
    }

    /// Plays a tag from its start, unless it shows that already.
    fn animate(&mut self, now: Millis, name: &Arc<str>) -> Result<(), Fault> {
        let tag = Some(name.clone()).filter(|name| !name.is_empty());
        // A file that is still to be given may have it.
        if tag != self.animation && !self.file.is_empty() {
            self.frames = Reel::new(&self.picture, self.cell_size, tag.as_deref())?;
            self.seek(now, 0);
            if tag.is_some() { self.play(now, self.frames.plays_once) } else { self.stop(now) }
        }
        self.animation = tag;
        Ok(())
    }

    fn cut(&mut self, now: Millis, cell_size: Vec2) -> Result<(), Fault> {
        self.cell_size = Some(cell_size).filter(|size| size.min_element() >= 1.0);
        self.frames = Reel::new(
            &self.picture,
            self.cell_size,
            self.animation.as_deref().filter(|_| !self.file.is_empty()),
        )?;
        self.seek(now, 0);
        Ok(())
    }

    fn set_fps(&mut self, now: Millis, fps: f32) -> Result<(), Fault> {
        if fps < 0.0 {
            return Err("frames per second cannot be negative".into());
        }
        self.change(now, self.playback);
        self.fps = Some(fps);
        Ok(())
    }

    /// Degrees clockwise. While it spins, whole turns are taken off.
    fn rotation(&self, now: Millis) -> f32 {
        if self.spin == 0.0 {
            return self.angle as f32;
        }
        let turned = f64::from(self.spin) * (now - self.angle_since).0 as f64 / 1000.0;
        libm::fmod(self.angle + turned, 360.0) as f32
    }

    fn turn(&mut self, now: Millis, angle: f32, spin: f32) {
        (self.angle, self.angle_since, self.spin) = (f64::from(angle), now, spin);
    }

    /// Draws the picture, stretched or tiled, and turned.
    fn draw_picture(&self, painter: &mut ControlPainter<'_>) {
        /// Enough for a canvas of 4-pixel tiles.
        const MOST_TILES: usize = 65_536;
        /// In a frame this full, a picture gets one tile.
        const MOST_SPRITES: usize = 16 * MOST_TILES;
        let now = painter.situation.now;
        let Some(mut frame) = self.frames.sprite(self.frame(now)) else { return };
        frame.sampling = painter.sampling();
        let (view, rect, angle) = (painter.view, painter.rect, self.rotation(now).to_radians());
        let (tint, turn) = (painter.tint().fade(painter.alpha), Vec2::from_angle(angle));
        let blend = if self.glow { Blend::Add } else { Blend::Alpha };
        let sprite = |center: Vec2, size: Vec2| {
            let center = view.point(rect.center() + turn.rotate(center - rect.center()));
            Sprite { center, ..frame.clone() }
                .size(size * view.scale)
                .rotate(angle)
                .tint(tint)
                .blend(blend)
        };
        if !painter.common.style.wrap {
            return painter.list.sprite(sprite(rect.center(), rect.size()));
        }
        // The tiles that cover what shows, found by turning that back into the picture's own frame.
        let (shown, tile) = (rect.intersect(painter.clip), frame.size);
        let center = rect.center() + vec2(turn.x, -turn.y).rotate(shown.center() - rect.center());
        let area = Rect::around(center, turn.abs() * shown.w + turn.perp().abs() * shown.h);
        let origin = rect.min() - self.offset.rem_euclid(tile);
        let first = ((area.min() - origin) / tile).floor();
        let count = (((area.max() - origin) / tile).ceil() - first).as_uvec2();
        let cells =
            (0..count.y).flat_map(|row| (0..count.x).map(move |at| vec2(at as f32, row as f32)));
        painter.list.clipped(view.rect(rect), |list| {
            for cell in
                cells.take(MOST_SPRITES.saturating_sub(list.sprite_count()).clamp(1, MOST_TILES))
            {
                list.sprite(sprite(origin + (first + cell + 0.5) * tile, tile));
            }
        });
    }
}

impl Widget for Bitmap {
    fn spec(&self) -> &'static Spec {
        &SPEC
    }

    fn draw(&self, painter: &mut ControlPainter<'_>) {
        self.draw_picture(painter);
        let common = painter.common;
        if !common.text.is_empty() {
            painter.describe(Hint::Figure(&common.text));
        }
    }

    fn bound(&self, value: Value) -> Option<(P, Value)> {
        if_set(P::Frame, value)
    }

    fn set(
        &mut self,
        common: &mut Common,
        property: P,
        value: &Value,
        now: Millis,
    ) -> Result<(), Fault> {
        match property {
            P::Frame => self.seek(now, value.float()? as usize),
            P::CellSize => self.cut(now, value.floats()?.into())?,
            P::Animation => self.animate(now, value.string()?)?,
            P::Fps => self.set_fps(now, value.float()?)?,
            P::Rotation => self.turn(now, value.float()?, self.spin),
            P::DeltaRotation => self.turn(now, self.rotation(now), value.float()?),
            P::Glow => self.glow = value.flag()?,
            P::Value => self.offset = Vec2::from(value.floats()?),
            _ => common.set(property, value)?,
        }
        Ok(())
    }

    fn get(&self, common: &Common, property: P, now: Millis) -> Value {
        match property {
            P::File | P::Dml => self.file.clone().into(),
            P::Frame => self.frame(now).into(),
            P::CellSize => self.cell_size.unwrap_or_default().to_array().into(),
            P::Animation => self.animation.clone().into(),
            P::Fps => self.fps().into(),
            P::Rotation => self.rotation(now).into(),
            P::DeltaRotation => self.spin.into(),
            P::Glow => self.glow.into(),
            P::Value => self.offset.to_array().into(),
            _ => common.get(property),
        }
    }

    fn bytes(&self) -> usize {
        self.file.len() + self.animation.as_deref().map_or(0, str::len) + self.frames.bytes()
    }

    fn show_picture(&mut self, name: &Arc<str>, picture: Picture, now: Millis) {
        let tag = self.animation.take();
        self.frames = Reel::new(&picture, self.cell_size, None).unwrap_or_default();
        (self.file, self.picture) = (name.clone(), picture);
        self.seek(now, 0);
        // It keeps its tag if the new sheet has that too.
        _ = tag.map(|tag| self.animate(now, &tag));
    }

    fn content_size(&self, _: &Common, _: Option<f32>) -> Vec2 {
        self.frames.sprite(0).map_or(Vec2::ZERO, |frame| frame.size)
    }

    /// Tiles turn inside its rectangle, and a single picture turns with it.
    fn covers(&self, common: &Common, rect: Rect, point: Vec2, now: Millis) -> bool {
        let angle = self.rotation(now).to_radians();
        if angle == 0.0 || common.style.wrap || kit_rules::has_first_screens() {
            return rect.contains(point);
        }
        rect.contains(rect.center() + Vec2::from_angle(-angle).rotate(point - rect.center()))
    }

    fn is_blank(&self) -> bool {
        self.frames.len() == 0
    }

    /// A turned picture reaches past its rectangle, by less than its longer side.
    fn overhang(&self, rect: Rect) -> f32 {
        max(rect.w, rect.h)
    }

    fn is_moving(&self) -> bool {
        self.spin != 0.0 || (self.is_playing() && self.fps() > 0.0)
    }

    /// Playing once ends when the last frame has been shown for its full time.
    fn playback_end(&self) -> Option<Millis> {
        let timed = self
            .frames
            .time_of(self.count())
            .zip(self.frames.time_of(self.position))
            .filter(|_| self.fps.is_none());
        let left = timed.map_or(
            (self.count() - self.position) * 1000.0 / f64::from(self.fps()),
            |(end, start)| end - start,
        );
        (self.playback == Playback::Once && self.fps() > 0.0)
            .then(|| self.position_since + Millis(left.ceil() as u64))
    }

    fn stop(&mut self, now: Millis) {
        self.change(now, Playback::Stopped);
        (self.position, self.position_since) = (self.position.floor(), Millis(0));
    }
}
