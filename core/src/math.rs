//! Arithmetic and randomness that give the same bits on every CPU.
//!
//! `+ - * /`, `sqrt` and rounding are exact everywhere, and so is [`glam`] as this crate builds it.
//! std's `sin`, `powf`, `min` and their kin are not; use these instead.

pub use glam::{Vec2, vec2};
pub use libm::{atan2f as atan2, cosf as cos, expf as exp, powf as pow, sinf as sin};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng as _;
use serde::{Deserialize, Serialize};

/// The lesser of two numbers; `a` if they are equal or either is NaN.
#[inline]
pub fn min(a: f32, b: f32) -> f32 {
    if b < a { b } else { a }
}

/// The greater of two numbers; `a` if they are equal or either is NaN.
#[inline]
pub fn max(a: f32, b: f32) -> f32 {
    if b > a { b } else { a }
}

/// `a` at `t = 0`, `b` at `t = 1`, and the line through them elsewhere.
#[inline]
pub fn lerp(a: f32, b: f32, t: f32) -> f32 {
    a * (1.0 - t) + b * t
}

/// `from`, moved towards `to` by at most `step`. It is how a speed picks up and dies down.
#[inline]
pub fn move_towards(from: f32, to: f32, step: f32) -> f32 {
    min(max(to, from - step), from + step)
}

/// Rises from 0 at `from` to 1 at `to` along an S-curve. `from` may be the greater.
#[inline]
pub fn smoothstep(from: f32, to: f32, x: f32) -> f32 {
    let t = min(1.0, max(0.0, (x - from) / (to - from)));
    t * t * (3.0 - 2.0 * t)
}

/// A number in `0..1` that depends only on `key` and `salt`: randomness with no state, for art.
#[inline]
pub fn noise(key: u32, salt: u32) -> f32 {
    let mut bits = key.wrapping_mul(0x9E37_79B9) ^ salt.wrapping_add(1).wrapping_mul(0x85EB_CA6B);
    bits = (bits ^ (bits >> 16)).wrapping_mul(0x7FEB_352D);
    bits = (bits ^ (bits >> 15)).wrapping_mul(0x846C_A68B);
    unit(bits ^ (bits >> 16))
}

/// The top 24 bits, which an `f32` holds exactly, as a fraction.
fn unit(bits: u32) -> f32 {
    (bits >> 8) as f32 / (1 << 24) as f32
}

/// A seeded random number generator. It is plain data: keep it in your state and hash it.
///
/// ```
/// use anglerfish_core::math::Rng;
///
/// let (mut a, mut b) = (Rng::new(7), Rng::new(7));
/// assert_eq!(a.range(0.0, 10.0), b.range(0.0, 10.0));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rng(Pcg32);

/// The generator for seed 0.
impl Default for Rng {
    fn default() -> Self {
        Self::new(0)
    }
}

impl Rng {
    /// The generator for `seed`.
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, 0x0A02_BDBF_7BB3_C0A7))
    }

    /// A number between `low` and `high`.
    pub fn range(&mut self, low: f32, high: f32) -> f32 {
        lerp(low, high, unit(self.0.next_u32()))
    }

    /// A whole number in `0..count`, or 0 if `count` is 0.
    pub fn below(&mut self, count: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(count)) >> 32) as u32
    }

    /// A unit vector that points anywhere.
    pub fn direction(&mut self) -> Vec2 {
        Vec2::from_angle(self.range(0.0, std::f32::consts::TAU))
    }
}
