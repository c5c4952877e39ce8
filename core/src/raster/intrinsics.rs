//! The two instructions for which `fearless_simd` has no portable name.

use fearless_simd::prelude::*;

/// `(value × weight + 2¹⁴) >> 15` in each lane: the one multiplication that colours need. Values must
/// be within ±8,191.
#[inline(always)]
pub(super) fn product<S: Simd>(values: S::i16s, weights: S::i16s) -> S::i16s {
    let simd = values.token();
    // The level is a constant of `S`, so one arm remains and the trips through slices vanish.
    #[allow(unused_macros, reason = "some targets have only the last arm")]
    macro_rules! with {
        ($kernel:path, $token:ident, $vector:ident) => {{
            let native = fearless_simd::$vector::from_slice;
            let (a, b) = (native($token, values.as_slice()), native($token, weights.as_slice()));
            let result: fearless_simd::$vector<_> =
                $kernel($token, a.into(), b.into()).simd_into($token);
            S::i16s::from_slice(simd, result.as_slice())
        }};
    }
    match simd.level() {
        #[cfg(target_arch = "x86_64")]
        fearless_simd::Level::Avx512(token) => with!(x86::avx512, token, i16x32),
        #[cfg(target_arch = "x86_64")]
        fearless_simd::Level::Avx2(token) => with!(x86::avx2, token, i16x16),
        #[cfg(target_arch = "x86_64")]
        fearless_simd::Level::Sse4_2(token) => with!(x86::sse4, token, i16x8),
        #[cfg(target_arch = "x86_64")]
        fearless_simd::Level::Sse2(token) => with!(x86::sse2, token, i16x8),
        #[cfg(target_arch = "aarch64")]
        fearless_simd::Level::Neon(token) => with!(arm::neon, token, i16x8),
        _ => {
            let mut result = values;
            for (value, &weight) in result.as_mut_slice().iter_mut().zip(weights.as_slice()) {
                *value = ((i32::from(*value) * i32::from(weight) + (1 << 14)) >> 15) as i16;
            }
            result
        }
    }
}

/// Starts bringing `texels[at]` into the cache. It need not exist.
#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
pub(super) fn prefetch<S: Simd>(simd: S, texels: &[u32], at: isize) {
    #[cfg(target_arch = "x86_64")]
    if let Some(token) = simd.level().as_sse2() {
        x86::prefetch(token, texels.as_ptr().wrapping_offset(at));
    }
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::{
        __m128i, __m256i, __m512i, _MM_HINT_T1, _mm_add_epi16, _mm_mulhi_epi16, _mm_mulhrs_epi16,
        _mm_prefetch, _mm_set1_epi16, _mm_slli_epi16, _mm_srai_epi16, _mm256_mulhrs_epi16,
        _mm512_mulhrs_epi16,
    };

    use fearless_simd::kernel;

    kernel!(
        #[inline(always)]
        pub(super) fn prefetch(token: Sse2, address: *const u32) {
            _mm_prefetch::<_MM_HINT_T1>(address.cast());
        }
    );

    kernel!(
        #[inline(always)]
        pub(super) fn avx512(token: Avx512, a: __m512i, b: __m512i) -> __m512i {
            _mm512_mulhrs_epi16(a, b)
        }
    );

    kernel!(
        #[inline(always)]
        pub(super) fn avx2(token: Avx2, a: __m256i, b: __m256i) -> __m256i {
            _mm256_mulhrs_epi16(a, b)
        }
    );

    kernel!(
        #[inline(always)]
        pub(super) fn sse4(token: Sse4_2, a: __m128i, b: __m128i) -> __m128i {
            _mm_mulhrs_epi16(a, b)
        }
    );

    kernel!(
        #[inline(always)]
        pub(super) fn sse2(token: Sse2, a: __m128i, b: __m128i) -> __m128i {
            let halves = _mm_mulhi_epi16(_mm_slli_epi16::<2>(a), b);
            _mm_srai_epi16::<1>(_mm_add_epi16(halves, _mm_set1_epi16(1)))
        }
    );
}

#[cfg(target_arch = "aarch64")]
mod arm {
    use std::arch::aarch64::{int16x8_t, vqrdmulhq_s16};

    fearless_simd::kernel!(
        #[inline(always)]
        pub(super) fn neon(token: Neon, a: int16x8_t, b: int16x8_t) -> int16x8_t {
            vqrdmulhq_s16(a, b)
        }
    );
}
