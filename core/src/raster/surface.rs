//! The rows being painted.

use std::ops::Range;

use fearless_simd::Level;

use super::InstructionSet;
use super::cover::Hidden;
use super::geometry::Area;
use super::lanes::{MAX_LANES, RGB};
use super::scratch::Scratch;
use crate::assets::Image;
use crate::draw::Sampling;
use crate::math::Vec2;

/// A strip holds at most about this many pixels, which leaves room for images in a 512 KiB cache.
pub(super) const STRIP_PIXELS: i32 = 96 * 1024;

/// Memory for a [`Surface`], kept between frames.
#[derive(Default)]
pub(super) struct Buffer {
    pixels: Vec<u32>,
    scratch: Box<Scratch>,
}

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
        if self.pixels.len() < length {
            self.pixels.resize(length, 0);
        }
        let aligned = self.pixels.as_ptr().align_offset(MAX_LANES * 4).min(MAX_LANES);
        let pixels = &mut self.pixels[aligned..];
        Surface::new(instructions, [frame, strip], scale, pixels, stride, &mut self.scratch)
    }

    /// The same on `pixels`, which are rows as wide as the frame and a spare vector.
    pub(super) fn surface_on<'a>(
        &'a mut self,
        instructions: InstructionSet,
        frame: Area,
        strip: Area,
        scale: Vec2,
        pixels: &'a mut [u32],
    ) -> Surface<'a> {
        Surface::new(
            instructions,
            [frame, strip],
            scale,
            pixels,
            frame.right as usize,
            &mut self.scratch,
        )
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
    pub(super) strip: Area,
    clip: Area,
    /// What will be painted over. A kernel may leave anything there.
    pub(super) hidden: Hidden<'a>,
    pub(super) scratch: &'a mut Scratch,
    pub(super) stride: usize,
    pub(super) pixels: &'a mut [u32],
}

impl<'a> Surface<'a> {
    fn new(
        instructions: InstructionSet,
        [frame, strip]: [Area; 2],
        scale: Vec2,
        pixels: &'a mut [u32],
        stride: usize,
        scratch: &'a mut Scratch,
    ) -> Self {
        let (sampling, hidden) = (Sampling::Smooth, Hidden::default());
        Self {
            instructions,
            scale,
            kept: RGB,
            sampling,
            frame,
            strip,
            clip: frame,
            hidden,
            scratch,
            stride,
            pixels,
        }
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

    /// From a pixel to the same one in the next strip, for a kernel to ask for while it works. It is 0 for
    /// a strip so large that the next would push it out of the cache.
    #[inline]
    pub(super) fn to_next_strip(&self) -> usize {
        Some(self.strip.rows().len() * self.stride)
            .filter(|&it| it <= STRIP_PIXELS as usize)
            .unwrap_or(0)
    }

    /// How many pixels before the first one an aligned vector starts.
    pub(super) fn skew(&self) -> i32 {
        (self.pixels.as_ptr().addr() / 4 % MAX_LANES) as i32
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
        let mut next = area.left - skew;
        std::iter::from_fn(move || {
            let left = next;
            next += count;
            (left < area.right).then(|| left.max(area.left)..area.right.min(next))
        })
    }

    /// Some pixels of row `y`.
    #[inline]
    pub(super) fn row(&mut self, y: i32, columns: Range<i32>) -> &mut [u32] {
        let start = self.index(columns.start, y);
        &mut self.pixels[start..][..columns.len()]
    }

    /// Paints the strip black, or clear if it keeps alpha.
    pub(super) fn clear(&mut self) {
        self.hidden.each_shown(self.strip, |area| {
            area.rows().for_each(|y| self.row(y, area.left..area.right).fill(0));
        });
    }
}
