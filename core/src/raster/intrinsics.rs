//! The instructions for which `fearless_simd` has no portable name. Each has a portable twin that gives
//! the same bits.

use fearless_simd::prelude::*;

/// Calls a kernel that takes and gives the CPU's own vectors, which it sees as `$native`.
///
/// The level is a constant of `S`, so one arm of each match remains, and the trips through slices vanish.
#[allow(unused_macros, reason = "some targets have only the portable twins")]
macro_rules! native {
    ($kernel:path, $token:ident, $native:ident, $simd:ident, $($vector:expr),+) => {{
        let result: fearless_simd::$native<_> = $kernel(
            $token,
            $(fearless_simd::$native::from_slice($token, $vector.bitcast::<S::u32s>().as_slice()).into()),+
        )
        .simd_into($token);
        S::u32s::from_slice($simd, result.as_slice()).bitcast()
    }};
}

/// `(value × weight + 2¹⁴) >> 15` in each lane: the one multiplication that colours need. The two may
/// not both be −32,768.
#[inline(always)]
pub(super) fn product<S: Simd>(values: S::i16s, weights: S::i16s) -> S::i16s {
    let simd = values.token();
    match simd.level() {
        #[cfg(target_arch = "x86_64")]
        fearless_simd::Level::Avx512(it) => {
            native!(x86::product_512, it, u32x16, simd, values, weights)
        }
        #[cfg(target_arch = "x86_64")]
        fearless_simd::Level::Avx2(it) => {
            native!(x86::product_256, it, u32x8, simd, values, weights)
        }
        #[cfg(target_arch = "x86_64")]
        fearless_simd::Level::Sse4_2(it) => {
            native!(x86::product_128, it, u32x4, simd, values, weights)
        }
        #[cfg(target_arch = "x86_64")]
        fearless_simd::Level::Sse2(it) => {
            native!(x86::product_sse2, it, u32x4, simd, values, weights)
        }
        #[cfg(target_arch = "aarch64")]
        fearless_simd::Level::Neon(it) => native!(arm::product, it, u32x4, simd, values, weights),
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        fearless_simd::Level::WasmSimd128(it) => {
            native!(wasm::product, it, u32x4, simd, values, weights)
        }
        _ => {
            let mut result = values;
            for (value, &weight) in result.as_mut_slice().iter_mut().zip(weights.as_slice()) {
                *value = ((i32::from(*value) * i32::from(weight) + (1 << 14)) >> 15) as i16;
            }
            result
        }
    }
}

/// In each 16-bit lane, the sum of its two bytes times their signed weights. The sum must fit.
#[inline(always)]
pub(super) fn pair_sums<S: Simd>(pairs: S::u16s, weights: S::i16s) -> S::i16s {
    let simd = pairs.token();
    match simd.level() {
        #[cfg(target_arch = "x86_64")]
        fearless_simd::Level::Avx512(it) => {
            native!(x86::sums_512, it, u32x16, simd, pairs, weights)
        }
        #[cfg(target_arch = "x86_64")]
        fearless_simd::Level::Avx2(it) => native!(x86::sums_256, it, u32x8, simd, pairs, weights),
        #[cfg(target_arch = "x86_64")]
        fearless_simd::Level::Sse4_2(it) => native!(x86::sums_128, it, u32x4, simd, pairs, weights),
        _ => {
            let (low, high): (S::i16s, S::i16s) =
                ((pairs & 0xFF).bitcast(), (pairs >> 8).bitcast());
            low * ((weights << 8) >> 8) + high * (weights >> 8)
        }
    }
}

/// Brings pixel `offsets[i]` to lane `i`. Each offset must be a lane's.
#[inline(always)]
pub(super) fn permute<S: Simd>(pixels: S::u32s, offsets: S::i32s) -> S::u32s {
    let simd = pixels.token();
    match simd.level() {
        #[cfg(target_arch = "x86_64")]
        fearless_simd::Level::Avx512(it) => {
            native!(x86::permute_512, it, u32x16, simd, pixels, offsets)
        }
        #[cfg(target_arch = "x86_64")]
        fearless_simd::Level::Avx2(it) => {
            native!(x86::permute_256, it, u32x8, simd, pixels, offsets)
        }
        _ => pixels.swizzle_dyn(shuffle::<S>(offsets)),
    }
}

/// The same from two vectors, one after the other. A lane with a greater offset gets any pixel.
#[inline(always)]
pub(super) fn permute_two<S: Simd>([a, b]: [S::u32s; 2], offsets: S::i32s) -> S::u32s {
    let count = S::u32s::LEN as i32;
    let within = offsets & (count - 1);
    offsets.simd_lt(count).select(permute::<S>(a, within), permute::<S>(b, within))
}

/// The shuffle of bytes that brings pixel `offsets[i]` to lane `i`.
#[inline(always)]
fn shuffle<S: Simd>(offsets: S::i32s) -> S::u8s {
    (offsets * 0x0404_0404 + 0x0302_0100).bitcast()
}

/// Whether a shuffle of bytes is quick. SSE2 has no instruction for it.
#[inline(always)]
pub(super) fn shuffles_bytes<S: Simd>(simd: S) -> bool {
    match simd.level() {
        #[cfg(target_arch = "x86_64")]
        fearless_simd::Level::Sse2(_) => false,
        _ => true,
    }
}

/// Whether a shuffle of bytes across a whole vector is as quick as one of pixels. AVX2 has none.
#[inline(always)]
pub(super) fn permutes_bytes<S: Simd>(simd: S) -> bool {
    match simd.level() {
        #[cfg(target_arch = "x86_64")]
        fearless_simd::Level::Avx2(_) => false,
        _ => true,
    }
}

/// Puts each 16 bytes in the same order.
#[inline(always)]
pub(super) fn shuffle_blocks<S: Simd>(lanes: S::u32s, order: &[u8; 16]) -> S::u32s {
    let order = fearless_simd::u8x16::from_slice(lanes.token(), order);
    lanes.swizzle_dyn_within_blocks(S::u8s::block_splat(order))
}

/// Starts bringing `pixels[at]` into the cache. It need not exist.
#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
pub(super) fn prefetch<S: Simd>(simd: S, pixels: &[u32], at: isize) {
    #[cfg(target_arch = "x86_64")]
    if let Some(token) = simd.level().as_sse2() {
        x86::prefetch(token, pixels.as_ptr().wrapping_offset(at));
    }
}

/// Defines functions that may use the instructions of their first argument's level.
#[allow(unused_macros, reason = "some targets have only the portable twins")]
macro_rules! kernels {
    ($($name:ident($level:ident; $($argument:ident),+): $vector:ty = $body:expr;)+) => {$(
        fearless_simd::kernel!(
            #[inline(always)]
            pub(super) fn $name(token: $level, $($argument: $vector),+) -> $vector {
                $body
            }
        );
    )+};
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    #[allow(clippy::wildcard_imports, reason = "every name in it has the same prefix")]
    use std::arch::x86_64::*;

    fearless_simd::kernel!(
        #[inline(always)]
        pub(super) fn prefetch(token: Sse2, address: *const u32) {
            _mm_prefetch::<_MM_HINT_T1>(address.cast());
        }
    );

    kernels! {
        product_512(Avx512; a, b): __m512i = _mm512_mulhrs_epi16(a, b);
        product_256(Avx2; a, b): __m256i = _mm256_mulhrs_epi16(a, b);
        product_128(Sse4_2; a, b): __m128i = _mm_mulhrs_epi16(a, b);
        product_sse2(Sse2; a, b): __m128i = {
            let (high, low) = (_mm_mulhi_epi16(a, b), _mm_mullo_epi16(a, b));
            let rounded = _mm_avg_epu16(_mm_srli_epi16::<14>(low), _mm_setzero_si128());
            _mm_add_epi16(_mm_add_epi16(high, high), rounded)
        };
        sums_512(Avx512; a, b): __m512i = _mm512_maddubs_epi16(a, b);
        sums_256(Avx2; a, b): __m256i = _mm256_maddubs_epi16(a, b);
        sums_128(Sse4_2; a, b): __m128i = _mm_maddubs_epi16(a, b);
        permute_512(Avx512; a, offsets): __m512i = _mm512_permutexvar_epi32(offsets, a);
        permute_256(Avx2; a, offsets): __m256i = _mm256_permutevar8x32_epi32(a, offsets);
    }
}

#[cfg(target_arch = "aarch64")]
mod arm {
    use std::arch::aarch64::{
        uint32x4_t, vqrdmulhq_s16, vreinterpretq_s16_u32, vreinterpretq_u32_s16,
    };

    kernels! {
        product(Neon; a, b): uint32x4_t =
            vreinterpretq_u32_s16(vqrdmulhq_s16(vreinterpretq_s16_u32(a), vreinterpretq_s16_u32(b)));
    }
}

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod wasm {
    use std::arch::wasm32::{i16x8_q15mulr_sat, v128};

    kernels! {
        product(WasmSimd128; a, b): v128 = i16x8_q15mulr_sat(a, b);
    }
}
