//! Sorts commands into the strips of rows that they may touch.

use std::ops::Range;

use super::blit::Blit;
use super::geometry::Area;
use super::{rounded, text};
use crate::assets::Image;
use crate::draw::{Command, DrawList};
use crate::math::Vec2;

/// A strip holds at most about this many pixels, which leaves room for images in a 512 KiB cache.
const STRIP_PIXELS: i32 = 96 * 1024;

/// Every strip has room for the whole list, up to this many steps, so that things which only move
/// between strips do not allocate.
const RESERVED_STEPS: usize = 4096;

/// One thing to paint in a strip. Commands are named by their index in the list.
#[derive(Clone, Debug)]
pub(super) enum Step {
    /// A run of the strip's blits, which all read the image of the sprite at `image`.
    Blits {
        image: usize,
        run: Range<usize>,
    },
    Command {
        index: usize,
        clip: Area,
    },
}

/// What to paint in one strip, in order.
#[derive(Default)]
pub(super) struct Strip {
    pub(super) steps: Vec<Step>,
    pub(super) blits: Vec<Blit>,
}

impl Strip {
    #[inline(always)]
    fn add_blit(&mut self, image: usize, blit: Blit) {
        let at = self.blits.len();
        self.blits.push(blit);
        match self.steps.last_mut() {
            Some(Step::Blits { image: last, run }) if *last == image => run.end = at + 1,
            _ => self.steps.push(Step::Blits { image, run: at..at + 1 }),
        }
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
    pub(super) fn make(&mut self, list: &DrawList, band: Area, scale: Vec2) {
        self.reset(band, list.commands.capacity());
        let mut clip = Some(band);
        let mut shared: Option<(usize, &Image)> = None;
        for (index, command) in list.commands.iter().enumerate() {
            if let Command::Clip(rect) = command {
                clip = Area::of(*rect, scale).intersect(band);
            }
            let Some(clip) = clip else { continue };
            if let Command::Sprite(sprite) = command
                && let Some(blit) = Blit::of(sprite, scale)
            {
                // Blits that name the same command are painted as one batch.
                shared = shared.filter(|(_, image)| image.is(&sprite.image));
                let &mut (image, _) = shared.get_or_insert((index, &sprite.image));
                if let Some(area) = blit.area.intersect(clip) {
                    for strip in self.touched(area) {
                        strip.add_blit(image, Blit { area, ..blit });
                    }
                }
            } else if let Some(area) = bounds(list, command, scale).intersect(clip) {
                for strip in self.touched(area) {
                    strip.steps.push(Step::Command { index, clip });
                }
            }
        }
    }

    /// Each strip from the top, with its rows.
    pub(super) fn strips(&self) -> impl Iterator<Item = (Area, &Strip)> {
        let height = 1 << self.shift;
        self.band.rows().step_by(height).zip(&self.strips).map(move |(top, strip)| {
            let bottom = self.band.bottom.min(top + height as i32);
            (Area { top, bottom, ..self.band }, strip)
        })
    }

    fn reset(&mut self, band: Area, commands: usize) {
        self.band = band;
        self.shift = (STRIP_PIXELS / band.right).max(32).ilog2();
        let count = band.rows().len().div_ceil(1 << self.shift);
        self.strips.resize_with(count.max(self.strips.len()), Strip::default);
        for Strip { steps, blits } in &mut self.strips {
            steps.clear();
            steps.reserve(commands.min(RESERVED_STEPS));
            blits.clear();
            blits.reserve(commands.min(RESERVED_STEPS));
        }
    }

    #[inline(always)]
    fn touched(&mut self, area: Area) -> &mut [Strip] {
        let strip = |y: i32| ((y - self.band.top) >> self.shift) as usize;
        &mut self.strips[strip(area.top)..=strip(area.bottom - 1)]
    }
}

/// An area that holds every pixel that `command` may change.
fn bounds(list: &DrawList, command: &Command, scale: Vec2) -> Area {
    // The margin of a pixel allows for rounding.
    let around = |center: Vec2, half: Vec2| {
        Area::between((center - half) * scale - 1.0, (center + half) * scale + 1.0)
    };
    match command {
        Command::Clip(_) => Area::default(),
        Command::Sprite(sprite) if sprite.angle == 0.0 => around(sprite.center, sprite.size / 2.0),
        Command::Sprite(sprite) => around(sprite.center, Vec2::splat(sprite.size.length() / 2.0)),
        Command::Rounded(shape) => {
            let (half, axis) = (shape.size / 2.0 + rounded::blur(scale), shape.axis);
            around(shape.center, (axis * half.x).abs() + (axis.perp() * half.y).abs())
        }
        Command::Gradient { rect, .. } => Area::of(*rect, scale),
        Command::Text(index) => text::bounds(&list.text_at(*index), scale),
        Command::Shade { .. } => Area::between(Vec2::ZERO, Vec2::INFINITY),
    }
}
