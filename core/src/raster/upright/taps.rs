//! Filters the texels of one column across, a row at a time.

use std::ops::Range;

use fearless_simd::prelude::*;

use crate::raster::filter::{Across, Pairs, Tint};
use crate::raster::intrinsics::{permute, permute_two, permutes_bytes};
use crate::raster::lanes::{self, MAX_LANES, Wide};
use crate::raster::texture::{Ramp, Texture, gather_pairs};

/// Where one column of pixels finds its texels within any row.
pub(super) struct Taps<'a, S: Simd> {
    simd: S,
    /// The lanes that are in the column.
    pub(super) inside: S::mask32s,
    /// From the leftmost tap of the first row on.
    texels: &'a [u32],
    pub(super) stride: usize,
    /// Each lane's left texel, counted from the leftmost.
    offsets: S::i32s,
    /// No offset is greater, and no texel after it has any weight.
    spread: usize,
    across: Across<S>,
    tint: Tint<S>,
    even_bytes: S::u16s,
}

/// The less an image is shrunk, the fewer loads and shuffles fetch every tap. Each loop is given a
/// constant, and so is compiled for one way alone.
#[derive(Clone, Copy)]
enum Fetch {
    /// All taps are in one vector.
    OneVector,
    /// All left taps are.
    Near,
    TwoVectors,
    OneByOne,
}

impl<'a, S: Simd> Taps<'a, S> {
    /// For `columns`, which read no texels outside `first..=last`.
    #[inline(always)]
    pub(super) fn new(
        simd: S,
        texture: &Texture<'a>,
        u: Ramp,
        columns: &Range<i32>,
        [first, last]: [usize; 2],
        tint: u32,
    ) -> Self {
        let x = lanes::indices(simd) + columns.start;
        let (inside, u) =
            (x.simd_lt(columns.end), texture.columns.clamp::<S>(x * u.step + u.origin));
        Self {
            simd,
            inside,
            texels: &texture.texels[first..],
            stride: texture.stride,
            offsets: ((u >> 16) - first as i32) & inside.to_vector(),
            spread: last - first,
            across: Across::new(u),
            // The compiler would make a constant again for each row.
            even_bytes: S::u16s::splat(simd, std::hint::black_box(0xFF)),
            // The other lanes are tinted to nothing, so blending leaves them as they are.
            tint: Tint::new(inside.to_vector().bitcast::<S::u32s>() & tint),
        }
    }

    /// Whether all left taps are in one vector.
    #[inline(always)]
    pub(super) fn are_near(&self) -> bool {
        self.offsets.simd_lt(lanes::count::<S>() as i32).all_true()
    }

    /// The row that starts at `texels[at]`, if the taps [are near](Self::are_near).
    #[inline(always)]
    pub(super) fn near_row(&self, at: u32) -> Wide<S> {
        self.row(at as usize, Fetch::Near)
    }

    /// Filters the rows from `first` on into `slots`, and says whether any texel in them shows.
    #[inline(always)]
    pub(super) fn filter(&self, first: usize, slots: &mut [[u32; 2 * MAX_LANES]]) -> bool {
        if self.spread < lanes::count::<S>() && permutes_bytes(self.simd) {
            self.rows(first, slots, Fetch::OneVector)
        } else if self.are_near() {
            self.rows(first, slots, Fetch::Near)
        } else if self.spread < 2 * lanes::count::<S>() {
            self.rows(first, slots, Fetch::TwoVectors)
        } else {
            self.rows(first, slots, Fetch::OneByOne)
        }
    }

    #[inline(always)]
    fn rows(&self, first: usize, slots: &mut [[u32; 2 * MAX_LANES]], fetch: Fetch) -> bool {
        let (mut at, mut seen) = (first * self.stride, S::i16s::splat(self.simd, 0));
        for slot in slots {
            let colors = self.row(at, fetch);
            seen |= colors.blue_red | colors.green_alpha;
            colors.store(slot);
            at += self.stride;
        }
        seen.simd_ne(0).any_true()
    }

    /// The row that starts at `texels[at]`, filtered and tinted.
    #[inline(always)]
    fn row(&self, at: usize, fetch: Fetch) -> Wide<S> {
        let (simd, offsets, count) = (self.simd, self.offsets, lanes::count::<S>());
        // A right texel past the vectors has no weight, so any other will do.
        let shuffle = Pairs::<S>::shuffle(offsets);
        let (blue_red, green_alpha) = match fetch {
            Fetch::OneVector => {
                let (texels, shuffle) =
                    (lanes::load(simd, self.texels, at), shuffle & (4 * count - 1) as u8);
                (texels.swizzle_dyn(shuffle), texels.swizzle_dyn(shuffle + 1))
            }
            Fetch::Near => {
                let Pairs { blue_red, green_alpha } =
                    Pairs::<S>::load(self.even_bytes, self.texels, at);
                (
                    permute::<S>(blue_red.bitcast(), offsets),
                    permute::<S>(green_alpha.bitcast(), offsets),
                )
            }
            Fetch::TwoVectors => {
                let (a, b) = (
                    lanes::load(simd, self.texels, at),
                    lanes::load(simd, self.texels, at + count),
                );
                if !permutes_bytes(simd) {
                    let right = permute_two::<S>([a, b], offsets + 1);
                    return self.mix(Pairs::new(permute_two::<S>([a, b], offsets), right));
                }
                let shuffle = shuffle & (8 * count - 1) as u8;
                (a.concat_swizzle_dyn(b, shuffle), a.concat_swizzle_dyn(b, shuffle + 1))
            }
            Fetch::OneByOne => {
                let (left, right) = gather_pairs(simd, &self.texels[at..], offsets);
                return self.mix(Pairs::new(left, right));
            }
        };
        self.mix(Pairs { blue_red: blue_red.bitcast(), green_alpha: green_alpha.bitcast() })
    }

    #[inline(always)]
    fn mix(&self, pairs: Pairs<S>) -> Wide<S> {
        self.tint.apply(self.across.mix(pairs))
    }
}
