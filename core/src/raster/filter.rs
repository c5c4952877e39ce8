//! The first half of a bilinear filter: mixing each texel with the one to its right.
//!
//! With the same channel of the two side by side in a 16-bit lane, one instruction weighs and adds them.
//! Its weights are signed bytes, which reach −128 but not 128. So the sums are *fine* channels, −128
//! times the true ones, and a [`Tint`] brings them back as it colours them.

use fearless_simd::prelude::*;

use super::intrinsics::{pair_sums, shuffle_blocks, shuffles_bytes};
use super::lanes::{self, Wide};

/// Half of the least weight, in fixed point. Added to a coordinate, it makes [`Across`] round.
pub(super) const ROUNDING: i32 = 1 << 8;

/// For each pixel, the channels of its left and its right texel, side by side.
#[derive(Clone, Copy)]
pub(super) struct Pairs<S: Simd> {
    pub(super) blue_red: S::u16s,
    pub(super) green_alpha: S::u16s,
}

impl<S: Simd> Pairs<S> {
    #[inline(always)]
    pub(super) fn new(left: S::u32s, right: S::u32s) -> Self {
        let (left, right): (S::u16s, S::u16s) = (left.bitcast(), right.bitcast());
        Self { blue_red: (left & 0xFF) | (right << 8), green_alpha: (left >> 8) | (right & 0xFF00) }
    }

    /// From two vectors that hold each pixel's left texel and then its right one.
    #[inline(always)]
    pub(super) fn from_neighbours(first: S::u32s, second: S::u32s) -> Self {
        const SORTED: [u8; 16] = [0, 4, 2, 6, 1, 5, 3, 7, 8, 12, 10, 14, 9, 13, 11, 15];
        if !shuffles_bytes(first.token()) {
            let (left, right) = first.deinterleave(second);
            return Self::new(left, right);
        }
        let (blue_red, green_alpha) =
            shuffle_blocks::<S>(first, &SORTED).deinterleave(shuffle_blocks::<S>(second, &SORTED));
        Self { blue_red: blue_red.bitcast(), green_alpha: green_alpha.bitcast() }
    }

    /// Each of a vector of texels from `texels[at]` on, with the one after it.
    #[inline(always)]
    pub(super) fn load(even_bytes: S::u16s, texels: &[u32], at: usize) -> Self {
        let (at, count) = (at as u32 as usize, lanes::count::<S>());
        let bytes: &[u8] = bytemuck::cast_slice(&texels[at..=at + count]);
        // Loads that start within a texel bring each channel to its place, with no shuffle.
        Self {
            blue_red: alternate::<S>(even_bytes, bytes, 0, 3),
            green_alpha: alternate::<S>(even_bytes, bytes, 1, 4),
        }
    }

    /// The shuffle of bytes that makes `blue_red` from a vector of texels, given each lane's left one.
    /// That for `green_alpha` is one more.
    #[inline(always)]
    pub(super) fn shuffle(offsets: S::i32s) -> S::u8s {
        (offsets * 0x0404_0404 + 0x0602_0400).bitcast()
    }
}

/// The even bytes of the vector at `bytes[even]`, and the odd bytes of that at `bytes[odd]`.
#[inline(always)]
fn alternate<S: Simd>(even_bytes: S::u16s, bytes: &[u8], even: usize, odd: usize) -> S::u16s {
    let simd = even_bytes.token();
    let even: S::u16s = S::u8s::from_slice(simd, &bytes[even..even + S::u8s::LEN]).bitcast();
    let odd: S::u16s = S::u8s::from_slice(simd, &bytes[odd..odd + S::u8s::LEN]).bitcast();
    (even & even_bytes) | (odd & !even_bytes)
}

/// The weights of each pixel's left and right texel, in 128ths.
#[derive(Clone, Copy)]
pub(super) struct Across<S: Simd>(S::i16s);

impl<S: Simd> Across<S> {
    /// From the low 16 bits of each lane, read as the right texel's share.
    #[inline(always)]
    pub(super) fn new(fixed: S::i32s) -> Self {
        let share: S::i16s = (lanes::low_halves::<S>(fixed) >> 9).bitcast();
        // The low byte is share − 128, and the high byte is −share.
        Self(share * -255 + 128)
    }

    /// Fine channels.
    #[inline(always)]
    pub(super) fn mix(self, pairs: Pairs<S>) -> Wide<S> {
        Wide {
            blue_red: pair_sums::<S>(pairs.blue_red, self.0),
            green_alpha: pair_sums::<S>(pairs.green_alpha, self.0),
        }
    }
}

/// A colour to multiply fine channels by, in −256ths.
#[derive(Clone, Copy)]
pub(super) struct Tint<S: Simd>(Wide<S>);

impl<S: Simd> Tint<S> {
    /// From premultiplied pixels.
    #[inline(always)]
    pub(super) fn new(colors: S::u32s) -> Self {
        let Wide { blue_red, green_alpha } = Wide::<S>::new(colors);
        Self(Wide {
            blue_red: -(blue_red + (blue_red >> 7)),
            green_alpha: -(green_alpha + (green_alpha >> 7)),
        })
    }

    /// Channels of 0 to 255. White changes nothing.
    #[inline(always)]
    pub(super) fn apply(self, fine: Wide<S>) -> Wide<S> {
        fine.modulate(self.0)
    }
}
