//! The rows being painted.

use std::ops::Range;

use fearless_simd::Level;

use super::InstructionSet;
use super::geometry::Area;
use super::lanes::MAX_LANES;
use crate::assets::Image;
use crate::math::Vec2;

/// The bits of a pixel that a surface keeps.
pub(super) const RGB: u32 = 0x00FF_FFFF;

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
        let pixels = &mut self.0[aligned..];
        Surface { instructions, scale, frame, strip, clip: frame, stride, pixels }
    }
}

/// A strip of a frame. Positions are those of the whole frame.
///
/// Every row has a spare vector after it, so kernels load and store whole vectors at any pixel. Pixels
/// are `0x00RRGGBB`, as the target wants them.
pub(super) struct Surface<'a> {
    pub(super) instructions: InstructionSet,
    /// Pixels to one canvas unit.
    pub(super) scale: Vec2,
    pub(super) frame: Area,
    strip: Area,
    clip: Area,
    pub(super) stride: usize,
    pub(super) pixels: &'a mut [u32],
}

impl Surface<'_> {
    #[inline]
    pub(super) fn level(&self) -> Level {
        self.instructions.level
    }

    #[inline]
    pub(super) fn set_clip(&mut self, clip: Area) {
        self.clip = clip;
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

    /// Some pixels of row `y`.
    #[inline]
    pub(super) fn row(&mut self, y: i32, columns: Range<i32>) -> &mut [u32] {
        let start = self.index(columns.start, y);
        &mut self.pixels[start..][..columns.len()]
    }

    /// Paints the strip black.
    pub(super) fn clear(&mut self) {
        self.pixels[..self.stride * self.strip.rows().len()].fill(0);
    }
}
