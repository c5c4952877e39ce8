//! Sorts commands into the strips of rows that they may touch.

use std::ops::Range;

use super::geometry::{Area, nearest};
use super::surface::STRIP_PIXELS;
use super::{path, rounded, soft, sprite, text};
use crate::draw::{DrawCommand, DrawList, Instance, RoundedBox};
use crate::math::{Vec2, max, min};

/// In a strip of fewer rows, starting on each column of a sprite costs more than missing the cache does.
const FEWEST_ROWS: i32 = 64;

/// Every strip has room for the whole list, up to this many steps, so that things which only move
/// between strips do not allocate.
const RESERVED_STEPS: usize = 4096;

/// Bounds are this many pixels wider on each side, to allow for rounding.
const MARGIN: f32 = 0.25;

/// One command to paint in a strip.
#[derive(Clone, Debug)]
pub(super) struct Step {
    /// Its index in the list.
    pub(super) command: usize,
    pub(super) clip: Area,
    /// For a run of sprites, the strip's instances that belong to it.
    instances: Range<usize>,
    /// Whether it may hide what earlier steps paint.
    pub(super) may_cover: bool,
    pub(super) layer: Option<Layer>,
}

/// A run of soft sprites that are painted together. It follows from the list, and not from the strip.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Layer {
    first_command: usize,
    /// Pixels between its samples.
    pub(super) spacing: i32,
}

/// What to paint in one strip, in order.
#[derive(Default)]
pub(super) struct Strip {
    pub(super) steps: Vec<Step>,
    instances: Vec<Instance>,
}

impl Strip {
    /// The instances that no step has taken yet.
    fn new_instances(&self) -> Range<usize> {
        self.steps.last().map_or(0, |last| last.instances.end)..self.instances.len()
    }

    fn add(&mut self, step: &Step) {
        self.steps.push(Step { instances: self.new_instances(), ..*step });
    }

    pub(super) fn instances_of(&self, step: &Step) -> &[Instance] {
        &self.instances[step.instances.clone()]
    }
}

/// A band of a frame, cut into strips.
#[derive(Default)]
pub(super) struct Plan {
    band: Area,
    /// A strip has `1 << shift` rows.
    shift: u32,
    strips: Vec<Strip>,
}

impl Plan {
    /// Plans the painting of `list` on `band`, which must not be zero pixels wide.
    pub(super) fn make(&mut self, list: &DrawList, band: Area, scale: Vec2, may_soften: bool) {
        self.reset(band, list);
        let (mut clip, mut layer) = (Some(band), None::<Layer>);
        for (index, command) in list.commands().enumerate() {
            let (mut spacing, mut may_cover) = (None, false);
            match command {
                DrawCommand::Clip(rect) => clip = Area::of(rect, scale).intersect(band),
                DrawCommand::Gradient { top, bottom, .. } => {
                    may_cover = top.a & bottom.a == u8::MAX;
                }
                DrawCommand::Sprites { sprite, .. } => {
                    spacing = soft::spacing(sprite, scale).filter(|_| may_soften);
                    may_cover = spacing.is_none()
                        && sprite::may_cover(sprite, scale, list.canvas().sampling());
                }
                _ => {}
            }
            layer = spacing.map(|spacing| {
                let same = layer.filter(|layer| layer.spacing == spacing);
                same.unwrap_or(Layer { first_command: index, spacing })
            });
            let Some(clip) = clip else { continue };
            let step = Step { command: index, clip, instances: 0..0, may_cover, layer };
            if let DrawCommand::Sprites { sprite, instances } = command {
                let margin = spacing.map_or(MARGIN, soft::reach);
                // Rounding errors grow with the size, since only a huge sprite shows from far away.
                let half = sprite.reach() * scale * (0.5 + 1e-6) + margin;
                let strips = self.bin_instances(instances, half, clip, scale);
                for strip in strips.iter_mut().filter(|it| !it.new_instances().is_empty()) {
                    strip.add(&step);
                }
            } else if let Some(area) = bounds(command, scale).intersect(clip) {
                self.touched(area).iter_mut().for_each(|strip| strip.add(&step));
            }
        }
    }

    /// Gives each instance to the strips within `half` of it. Returns all strips that got one, and
    /// those between.
    fn bin_instances(
        &mut self,
        instances: &[Instance],
        half: Vec2,
        clip: Area,
        scale: Vec2,
    ) -> &mut [Strip] {
        let (mut highest, mut lowest) = (i32::MAX, -1);
        let middle = (clip.left + clip.right) as f32 / 2.0;
        let reach = (clip.right - clip.left) as f32 / 2.0 + half.x;
        // Rows count from the top of the band. Those whose centres it may cover are nearest to these.
        let band = self.band.top as f32;
        let (above, below) = (band + half.y, band + 1.0 - half.y);
        let (first, last) = (clip.top as f32 - band, (clip.bottom - 1) as f32 - band);
        let (strips, shift) = (&mut self.strips[..], self.shift);
        for instance in instances {
            let center = instance.center * scale;
            let (top, bottom) = (max(center.y - above, first), min(center.y - below, last));
            if top <= bottom + 1.0 && (center.x - middle).abs() <= reach {
                let (mut strip, end) = (nearest(top) >> shift, nearest(bottom) >> shift);
                (highest, lowest) = (highest.min(strip), lowest.max(end));
                while strip <= end {
                    strips[strip as usize].instances.push(*instance);
                    strip += 1;
                }
            }
        }
        strips.get_mut(highest as usize..(lowest + 1) as usize).unwrap_or_default()
    }

    /// Each strip from the top, with its rows.
    pub(super) fn strips(&self) -> impl Iterator<Item = (Area, &Strip)> {
        let height = 1 << self.shift;
        self.band.rows().step_by(height).zip(&self.strips).map(move |(top, strip)| {
            let bottom = self.band.bottom.min(top + height as i32);
            (Area { top, bottom, ..self.band }, strip)
        })
    }

    fn reset(&mut self, band: Area, list: &DrawList) {
        self.band = band;
        self.shift = (STRIP_PIXELS / band.right).max(FEWEST_ROWS).ilog2();
        let count = band.rows().len().div_ceil(1 << self.shift);
        self.strips.resize_with(count.max(self.strips.len()), Strip::default);
        let [most_steps, most_instances] = list.capacity().map(|room| room.min(RESERVED_STEPS));
        for Strip { steps, instances } in &mut self.strips {
            steps.clear();
            steps.reserve(most_steps);
            instances.clear();
            instances.reserve(most_instances);
        }
    }

    fn touched(&mut self, area: Area) -> &mut [Strip] {
        let strip = |y: i32| ((y - self.band.top) >> self.shift) as usize;
        &mut self.strips[strip(area.top)..=strip(area.bottom - 1)]
    }
}

/// An area that holds every pixel that `command` may change. Sprites are
/// [binned one by one](Plan::bin_instances) instead.
fn bounds(command: DrawCommand<'_>, scale: Vec2) -> Area {
    match command {
        DrawCommand::Clip(_) | DrawCommand::Sprites { .. } => Area::default(),
        DrawCommand::Rounded(RoundedBox { center, size, axis, .. }) => {
            let half = size / 2.0 + rounded::blur(scale);
            let half = (axis * half.x).abs() + (axis.perp() * half.y).abs();
            Area::between((center - half) * scale - MARGIN, (center + half) * scale + MARGIN)
        }
        DrawCommand::Gradient { rect, .. } => Area::of(rect, scale),
        DrawCommand::Path(path) => path::bounds(&path, scale),
        DrawCommand::Text(text) => text::bounds(&text, scale),
        DrawCommand::Shade { .. } => Area::between(Vec2::ZERO, Vec2::INFINITY),
    }
}
