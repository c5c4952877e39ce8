//! The choice of vector instructions.

use std::fmt;

use fearless_simd::Level;

/// Instructions that this CPU is known to have. The default is the fastest set.
///
/// ```
/// use anglerfish_core::raster::{InstructionSet, Rasterizer};
///
/// let slowest = InstructionSet::available().next().unwrap();
/// assert_eq!(slowest.to_string(), "scalar");
/// let rasterizer = Rasterizer::new().with_instructions(slowest);
/// ```
#[derive(Clone, Copy)]
pub struct InstructionSet {
    name: &'static str,
    pub(super) level: Level,
}

impl InstructionSet {
    /// No vector instructions: plain arithmetic, one lane at a time.
    pub const SCALAR: Self = Self { name: "scalar", level: Level::fallback() };

    /// Every set that this CPU can run, slowest first.
    pub fn available() -> impl Iterator<Item = Self> {
        let levels = [
            ("scalar", Some(Level::fallback())),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            ("SSE2", Level::new().as_sse2().map(Level::Sse2)),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            ("SSE4.2", Level::new().as_sse4_2().map(Level::Sse4_2)),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            ("AVX2", Level::new().as_avx2().map(Level::Avx2)),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            ("AVX-512", Level::new().as_avx512().map(Level::Avx512)),
            #[cfg(target_arch = "aarch64")]
            ("NEON", Level::new().as_neon().map(Level::Neon)),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            ("SIMD128", Level::new().as_wasm_simd128().map(Level::WasmSimd128)),
        ];
        levels.into_iter().filter_map(|(name, level)| Some(Self { name, level: level? }))
    }

    /// The level to use for rows of `width` pixels. A half-empty 512-bit vector is slower than a full
    /// 256-bit one, chiefly because it always straddles two cache lines.
    #[inline]
    #[cfg_attr(not(any(target_arch = "x86", target_arch = "x86_64")), expect(unused_variables))]
    pub(super) fn for_width(self, width: i32) -> Level {
        match self.level {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            level if width <= 8 => level.as_avx2().map_or(level, Level::Avx2),
            level => level,
        }
    }
}

impl Default for InstructionSet {
    fn default() -> Self {
        Self::available().last().unwrap_or(Self::SCALAR)
    }
}

impl fmt::Display for InstructionSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}

impl fmt::Debug for InstructionSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}
