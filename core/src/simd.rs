//! Running vector code with the instructions that the CPU has.

#[cfg(any(
    not(target_arch = "x86_64"),
    not(debug_assertions),
    feature = "every-instruction-set"
))]
#[cfg(not(all(target_feature = "simd128", feature = "streamed")))]
pub(crate) use fearless_simd::dispatch;

/// `fearless_simd::dispatch!` for a small download. A browser that loads the program has vector
/// instructions, so this leaves out the scalar copy of each loop, which gives the same bits.
#[cfg(all(target_feature = "simd128", feature = "streamed"))]
macro_rules! dispatch {
    ($level:expr, $simd:pat => $work:expr) => {{
        let _: fearless_simd::Level = $level;
        let Some($simd) = fearless_simd::Level::baseline().as_wasm_simd128() else {
            unreachable!("the program is compiled for SIMD128");
        };
        $work
    }};
}

#[cfg(all(target_feature = "simd128", feature = "streamed"))]
pub(crate) use dispatch;

/// `fearless_simd::dispatch!` for a quick debug build. That compiles each loop for five x86-64
/// instruction sets, which is half of the time that the core takes to build. This keeps two. All
/// five give the same bits, so only speed differs.
#[cfg(all(target_arch = "x86_64", debug_assertions, not(feature = "every-instruction-set")))]
macro_rules! dispatch {
    ($level:expr, $simd:pat => $work:expr) => {
        match ($level.as_avx2(), fearless_simd::Level::baseline().as_sse2()) {
            (Some(avx2), _) => $crate::simd::dispatch!(@with avx2, $simd => $work),
            (None, Some(sse2)) => $crate::simd::dispatch!(@with sse2, $simd => $work),
            (None, None) => unreachable!("every x86-64 CPU has SSE2"),
        }
    };
    (@with $token:ident, $simd:pat => $work:expr) => {{
        let $simd = $token;
        fearless_simd::Simd::vectorize($token, #[inline(always)] || $work)
    }};
}

#[cfg(all(target_arch = "x86_64", debug_assertions, not(feature = "every-instruction-set")))]
pub(crate) use dispatch;
