//! Cuts the columns of an upright image into runs, and leaves out what would not show.

use std::ops::Range;

use crate::pixels::{Ink, Opacity};
use crate::raster::cover::{self, Hidden};
use crate::raster::geometry::Area;
use crate::raster::lanes::Paint;
use crate::raster::scratch::TALLEST;
use crate::raster::surface::Surface;
use crate::raster::texture::Texture;

/// The most rows of cells that a column reaches into.
const MOST: usize = (TALLEST / cover::SIDE + 1) as usize;

/// An area's rows, in the groups that are asked about together.
pub(super) struct Blocks<'a> {
    /// For each, its first row of pixels and the one after its last, and the rows of texels that they read.
    all: [(i32, i32, [usize; 2]); MOST],
    count: usize,
    hidden: Hidden<'a>,
    /// Absent where asking would not pay. Every block is then `usual`.
    ink: Option<&'a Ink>,
    usual: Opacity,
    may_copy: bool,
}

impl<'a> Blocks<'a> {
    /// The blocks of `area`, which reads the columns and rows `texels`, unless those are all blank.
    #[inline(always)]
    pub(super) fn new<'s: 'a>(
        surface: &Surface<'s>,
        area: Area,
        texture: &Texture<'a>,
        [columns, rows]: [[usize; 2]; 2],
        paint: Paint,
        texel_rows: impl Fn(Range<i32>) -> [usize; 2],
    ) -> Option<Self> {
        let (hidden, may_copy) = (surface.hidden.within(area), paint.is_opaque());
        let ink = texture.ink.filter(|ink| ink.has_blank || ink.has_solid && may_copy);
        let usual = ink.map_or(Opacity::Mixed, |ink| ink.opacity(columns, rows));
        let ink = ink.filter(|_| usual == Opacity::Mixed);
        let (mut all, mut count) = ([(area.top, area.bottom, rows); MOST], 1);
        if ink.is_some() || !hidden.is_empty() {
            for (index, rows) in cover::parts(area.rows(), surface.strip.top).enumerate() {
                (all[index], count) = ((rows.start, rows.end, texel_rows(rows)), index + 1);
            }
        }
        (usual != Opacity::Blank).then_some(Self { all, count, hidden, ink, usual, may_copy })
    }

    /// The runs of the `columns` that read the columns of texels `read`. Each is its rows of pixels, its
    /// first and last row of texels, and whether it replaces what is behind it.
    #[inline(always)]
    pub(super) fn runs(
        &self,
        columns: &Range<i32>,
        read: [usize; 2],
    ) -> impl Iterator<Item = (Range<i32>, [usize; 2], bool)> + use<'_, 'a> {
        // A bit for each block.
        let (mut shown, mut copied) = (0_u32, 0_u32);
        for (index, &(top, _, rows)) in self.all[..self.count].iter().enumerate() {
            let known = self.ink.map_or(self.usual, |ink| ink.opacity(read, rows));
            shown |=
                u32::from((known != Opacity::Blank) & !self.hidden.holds(columns, top)) << index;
            copied |= u32::from((known == Opacity::Solid) & self.may_copy) << index;
        }
        std::iter::from_fn(move || {
            let start = shown.trailing_zeros();
            let &(top, _, first) = self.all.get(start as usize)?;
            let is_copied = copied >> start & 1 != 0;
            let alike = shown & if is_copied { copied } else { !copied };
            let end = start + (alike >> start).trailing_ones();
            let (_, bottom, last) = self.all[end as usize - 1];
            shown &= u32::MAX << end;
            Some((top..bottom, [first[0].min(last[0]), first[1].max(last[1])], is_copied))
        })
    }
}
