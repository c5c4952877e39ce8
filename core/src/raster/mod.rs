//! Turns a [`DrawList`] into pixels, on the CPU.
//!
//! A frame is painted a strip of rows at a time, so that it stays in the cache meanwhile. Commands are
//! first sorted into the strips that they touch, and read backwards to find what opaque ones hide. Each
//! then goes to a kernel that works on a vector of pixels at once, in premultiplied 8-bit channels.
//!
//! For a GPU, a [`Flattener`] makes the same decisions and stops short of the pixels.
//!
//! **Invariant:** a pixel depends only on the list, the target's size and its own position. Kernels
//! use integers or exactly rounded floats, and never accumulate across lanes or strips, so every
//! [`InstructionSet`] and every split into bands gives the same bytes.

#![expect(
    clippy::inline_always,
    reason = "a kernel gets its instruction set only by being inlined"
)]

mod blended;
mod blit;
mod cover;
mod enlarge;
mod fill;
mod filter;
mod flatten;
mod geometry;
mod glyphs;
mod instructions;
mod intrinsics;
mod lanes;
mod light;
mod multiply;
mod nearest;
mod painter;
mod patch;
mod path;
mod plan;
mod rotated;
mod rounded;
mod scratch;
mod soft;
mod sprite;
mod stamp;
mod surface;
mod text;
mod texture;
mod tiny_sprites;
mod upright;

use std::ops::Range;

use cover::Cover;
use enlarge::{Side, enlarge};
pub use flatten::Flattener;
use geometry::Area;
pub use instructions::InstructionSet;
use lanes::{ARGB, MAX_LANES, RGB};
use painter::Painter;
pub use patch::{Fill, Patch};
use plan::Plan;
use surface::Buffer;

use crate::draw::{DrawList, Sampling};
use crate::math::vec2;

/// Paints draw lists. It keeps its buffers and glyphs, so a steady frame allocates nothing.
///
/// ```
/// use anglerfish_core::draw::{Color, DrawList, Rect};
/// use anglerfish_core::raster::Rasterizer;
///
/// let mut list = DrawList::new();
/// list.fill(Rect::new(640.0, 0.0, 640.0, 720.0), Color::hex(0x20A0FF));
///
/// let mut pixels = [0; 4];
/// Rasterizer::new().render(&list, &mut pixels, 2, 2);
/// assert_eq!(pixels, [0, 0x20A0FF, 0, 0x20A0FF]);
/// ```
#[derive(Default)]
pub struct Rasterizer {
    instructions: InstructionSet,
    keeps_alpha: bool,
    plan: Plan,
    buffer: Buffer,
    cover: Cover,
    painter: Painter,
    /// Pixel art at its own size.
    art: Vec<u32>,
}

impl Rasterizer {
    /// The greatest width or height of a target. A larger one is left as it is.
    pub const LIMIT: usize = 16_384;

    /// A rasteriser that uses the best instructions this CPU has.
    pub fn new() -> Self {
        Self::default()
    }

    /// Leaves text out, for a frontend that sets the list's [labels](DrawList::labels) itself.
    #[must_use]
    pub fn without_text(mut self) -> Self {
        self.painter.omit_text = true;
        self
    }

    /// Paints on a clear background in place of black. Pixels are then `0xAARRGGBB`, premultiplied.
    ///
    /// ```
    /// # use anglerfish_core::{draw::*, raster::Rasterizer};
    /// let (mut list, mut pixels) = (DrawList::new(), [0; 2]);
    /// list.fill(Rect::new(0.0, 0.0, 640.0, 720.0), Color::rgba(255, 0, 0, 128));
    /// Rasterizer::new().with_alpha().render(&list, &mut pixels, 2, 1);
    /// assert_eq!(pixels, [0x8080_0000, 0]);
    /// ```
    #[must_use]
    pub fn with_alpha(self) -> Self {
        Self { keeps_alpha: true, ..self }
    }

    /// Uses other instructions. They change the speed, never the pixels.
    #[must_use]
    pub fn with_instructions(self, instructions: InstructionSet) -> Self {
        Self { instructions, ..self }
    }

    /// Paints `list` on black, with the canvas stretched to `width` × `height`. A canvas for pixel art
    /// is painted at its own size first, so at a whole multiple of that each pixel is an exact block.
    ///
    /// `pixels` takes rows of `0x00RRGGBB`. If it is too short, it takes the whole rows that fit.
    pub fn render(&mut self, list: &DrawList, pixels: &mut [u32], width: usize, height: usize) {
        self.render_band(list, pixels, width, height, 0);
    }

    /// Paints only the rows of a `width` × `height` frame that `band` holds, from `first_row` on.
    ///
    /// To use several threads, give each a band and a rasteriser of its own.
    ///
    /// ```
    /// # use anglerfish_core::{draw::DrawList, raster::Rasterizer};
    /// # let list = DrawList::new();
    /// let mut pixels = vec![0; 1280 * 720];
    /// let mut rasterizers = [Rasterizer::new(), Rasterizer::new()];
    /// std::thread::scope(|threads| {
    ///     let bands = pixels.chunks_mut(1280 * 360).zip([0, 360]);
    ///     for (rasterizer, (band, row)) in rasterizers.iter_mut().zip(bands) {
    ///         let list = &list;
    ///         threads.spawn(move || rasterizer.render_band(list, band, 1280, 720, row));
    ///     }
    /// });
    /// ```
    pub fn render_band(
        &mut self,
        list: &DrawList,
        band: &mut [u32],
        width: usize,
        height: usize,
        first_row: usize,
    ) {
        if width == 0 || first_row >= height || width.max(height) > Self::LIMIT {
            return;
        }
        let rows = first_row..first_row + (band.len() / width).min(height - first_row);
        let own = list.canvas().size().to_array().map(|side| side as usize);
        if list.canvas().sampling() == Sampling::Smooth || own == [width, height] || rows.is_empty()
        {
            return self.paint(list, band, [width, height], rows);
        }
        let sides = [Side { art: own[0], target: width }, Side { art: own[1], target: height }];
        let (mut art, art_rows) = (std::mem::take(&mut self.art), sides[1].sources(&rows));
        art.resize(art_rows.len() * own[0] + MAX_LANES, 0);
        self.paint(list, &mut art, own, art_rows);
        enlarge(&art, band, rows, sides);
        self.art = art;
    }

    /// Paints `rows` of a frame into `band`, which has room for them.
    fn paint(
        &mut self,
        list: &DrawList,
        band: &mut [u32],
        [width, height]: [usize; 2],
        rows: Range<usize>,
    ) {
        let frame = Area { left: 0, top: 0, right: width as i32, bottom: height as i32 };
        let area = Area { top: rows.start as i32, bottom: rows.end as i32, ..frame };
        let scale = vec2(width as f32, height as f32) / list.canvas().size();
        let kept = if self.keeps_alpha { ARGB } else { RGB };

        // Soft sprites are combined in a layer, which would lose the alpha of light.
        let may_soften = !self.keeps_alpha && list.canvas().sampling() == Sampling::Smooth;
        self.plan.make(list, area, scale, may_soften);
        for (rows, strip) in self.plan.strips() {
            let target = &mut band[(rows.top - area.top) as usize * width..];
            // Kernels reach up to a vector past the last pixel, so the last strip is painted aside.
            if target.len() >= rows.rows().len() * width + MAX_LANES {
                let mut surface =
                    self.buffer.surface_on(self.instructions, frame, rows, scale, target);
                (surface.kept, surface.sampling) = (kept, list.canvas().sampling());
                self.painter.paint(&mut surface, &mut self.cover, list, strip);
            } else {
                let mut surface = self.buffer.surface(self.instructions, frame, rows, scale);
                (surface.kept, surface.sampling) = (kept, list.canvas().sampling());
                self.painter.paint(&mut surface, &mut self.cover, list, strip);
                for (y, row) in rows.rows().zip(target.chunks_exact_mut(width)) {
                    row.copy_from_slice(surface.row(y, 0..frame.right));
                }
            }
        }
    }
}

impl std::fmt::Debug for Rasterizer {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Rasterizer")
            .field("instructions", &self.instructions)
            .finish_non_exhaustive()
    }
}
