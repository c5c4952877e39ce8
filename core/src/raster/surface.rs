//! The rows being painted.

use std::ops::Range;

use fearless_simd::Level;

use super::InstructionSet;
use super::geometry::Area;
use super::lanes::{MAX_LANES, RGB};
use crate::assets::Image;
use crate::draw::Sampling;
use crate::math::Vec2;

/// Memory for a [`Surface`], kept between frames.
#[derive(Default)]
pub(super) struct Buffer(Vec<u32>);

impl Buffer {
    /// A surface for the rows `strip` of `frame`. Its pixels are whatever was painted last.
    pub(super) fn surface(
        &mut self,
        instructions: InstructionSet,
        frame: Area,
        strip: Area,
        scale: Vec2,
    ) -> Surface<'_> {
        // An odd number of cache lines spreads a column of pixels over all the cache's sets.
        let stride = (((frame.right as usize).div_ceil(MAX_LANES) + 1) | 1) * MAX_LANES;
        let length = stride * (strip.rows().len() + 1) + Image::PADDING + MAX_LANES;
        if self.0.len() < length {
            self.0.resize(length, 0);
        }
        let aligned = self.0.as_ptr().align_offset(MAX_LANES * 4).min(MAX_LANES);
        Surface::new(instructions, frame, strip, scale, &mut self.0[aligned..], stride)
    }
}

/// A strip of a frame. Positions are those of the whole frame.
///
/// A spare vector follows the last row, so kernels load and store whole vectors at any pixel, and put
/// back what they found in the lanes outside their shape.
pub(super) struct Surface<'a> {
    pub(super) instructions: InstructionSet,
    /// Pixels to one canvas unit.
    pub(super) scale: Vec2,
    /// The bits of a premultiplied `0xAARRGGBB` that it keeps. The others are 0.
    pub(super) kept: u32,
    /// That of the canvas. With `Nearest`, the scale is 1 and shapes have hard edges.
    pub(super) sampling: Sampling,
    pub(super) frame: Area,
    strip: Area,
    clip: Area,
    pub(super) stride: usize,
    pub(super) pixels: &'a mut [u32],
}

impl<'a> Surface<'a> {
    pub(super) fn new(
        instructions: InstructionSet,
        frame: Area,
        strip: Area,
        scale: Vec2,
        pixels: &'a mut [u32],
        stride: usize,
    ) -> Self {
        let sampling = Sampling::Smooth;
        Self { instructions, scale, kept: RGB, sampling, frame, strip, clip: frame, stride, pixels }
    }

    #[inline]
    pub(super) fn level(&self) -> Level {
        self.instructions.level
    }

    #[inline]
    pub(super) fn set_clip(&mut self, clip: Area) {
        self.clip = clip;
    }

    /// Calls `paint` with the clip narrowed to `area`, unless none of that may be painted.
    pub(super) fn within(&mut self, area: Area, paint: impl FnOnce(&mut Self)) {
        if let Some(area) = self.visible(area) {
            let outer = std::mem::replace(&mut self.clip, area);
            paint(self);
            self.clip = outer;
        }
    }

    /// The part of `area` that may be painted now.
    #[inline]
    pub(super) fn visible(&self, area: Area) -> Option<Area> {
        area.intersect(self.clip)?.intersect(self.strip)
    }

    /// Whether `area` holds the whole strip.
    pub(super) fn is_within(&self, area: Area) -> bool {
        area.intersect(self.strip) == Some(self.strip)
    }

    /// Where a pixel of the strip is in `pixels`.
    #[inline]
    pub(super) fn index(&self, x: i32, y: i32) -> usize {
        (y - self.strip.top) as usize * self.stride + x as usize
    }

    /// `area` cut into columns at most `count` pixels wide, a power of two.
    ///
    /// Aligned vectors are faster, which pays for a narrow first column if there are many.
    #[inline(always)]
    pub(super) fn columns(
        &self,
        area: Area,
        count: i32,
    ) -> impl Iterator<Item = Range<i32>> + use<> {
        let address = self.pixels.as_ptr().addr() / 4 + self.index(area.left, area.top);
        let skew =
            if area.right - area.left > 4 * count { address as i32 & (count - 1) } else { 0 };
        let starts = (area.left - skew..area.right).step_by(count as usize);
        starts.map(move |left| left.max(area.left)..area.right.min(left + count))
    }

    /// Some pixels of row `y`.
    #[inline]
    pub(super) fn row(&mut self, y: i32, columns: Range<i32>) -> &mut [u32] {
        let start = self.index(columns.start, y);
        &mut self.pixels[start..][..columns.len()]
    }

    /// Paints the strip black, or clear if it keeps alpha.
    pub(super) fn clear(&mut self) {
        self.pixels[..self.stride * self.strip.rows().len()].fill(0);
    }
}
