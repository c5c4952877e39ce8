//! The shapes of the eases, after Robert Penner's equations.
//!
//! They use only exactly rounded arithmetic and call nothing, so they give the same bits on every
//! CPU and a loop over them vectorises.

use std::f32::consts::{LN_2, TAU};

use crate::stable_hash::hashed_enum;

/// The shape of an [`Ease`](super::Ease). The order is that of the numbers in an ease's text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Curve {
    /// Constant speed.
    #[default]
    Linear,
    /// `t²`.
    Quadratic,
    /// `t³`.
    Cubic,
    /// `t⁴`.
    Quartic,
    /// `t⁵`.
    Quintic,
    /// A quarter of a sine wave.
    Sine,
    /// Doubles ten times.
    Exponential,
    /// A quarter of a circle.
    Circular,
    /// Swings like a spring. Its parameters are the amplitude and the period.
    Elastic,
    /// Backs up before it sets off. Its parameter is the overshoot.
    Back,
    /// Bounces like a dropped ball.
    Bounce,
}

hashed_enum!(Curve {
    0 => Linear, 1 => Quadratic, 2 => Cubic, 3 => Quartic, 4 => Quintic, 5 => Sine,
    6 => Exponential, 7 => Circular, 8 => Elastic, 9 => Back, 10 => Bounce,
});

#[inline]
pub(super) fn sine(t: f32) -> f32 {
    1.0 - sin_turns(0.25 - 0.25 * t)
}

#[inline]
pub(super) fn exponential(t: f32) -> f32 {
    exp2(10.0 * (t - 1.0))
}

#[inline]
pub(super) fn circular(t: f32) -> f32 {
    1.0 - ((1.0 - t) * (1.0 + t)).sqrt()
}

/// `phase` is in turns.
#[inline]
pub(super) fn elastic(t: f32, amplitude: f32, period: f32, phase: f32) -> f32 {
    amplitude * exponential(t) * sin_turns((1.0 - t) / period + phase)
}

#[inline]
pub(super) fn back(t: f32, overshoot: f32) -> f32 {
    t * t * (t + overshoot * (t - 1.0))
}

/// Four parabolas, each a quarter as high as the next.
#[inline]
pub(super) fn bounce(t: f32) -> f32 {
    let x = 2.75 * (1.0 - t);
    let (apex, height) = if x < 1.0 { (0.0, 1.0) } else { (1.5, 0.25) };
    let (apex, height) = if x < 2.0 { (apex, height) } else { (2.25, 0.0625) };
    let (apex, height) = if x < 2.5 { (apex, height) } else { (2.625, 0.015_625) };
    height - (x - apex) * (x - apex)
}

/// Adding this leaves no bits for a fraction, so the sum holds the nearest integer in its low bits.
const ROUNDER: f32 = 1.5 * (1 << 23) as f32;

/// The sine of an angle in turns, within 1e-6.
#[inline]
fn sin_turns(turns: f32) -> f32 {
    let turn = (turns - ((turns + ROUNDER) - ROUNDER)).clamp(-0.5, 0.5);
    // sin(π − x) = sin(x) folds the angle into ±π/2, where the Taylor series converges quickly.
    let x = TAU * (0.25 - (turn.abs() - 0.25).abs()).copysign(turn);
    let series =
        [-1.0 / 39_916_800.0, 1.0 / 362_880.0, -1.0 / 5040.0, 1.0 / 120.0, -1.0 / 6.0, 1.0];
    x * polynomial(series, x * x)
}

/// 2ˣ within a relative 1e-6, for `x` within ±126.
#[inline]
fn exp2(x: f32) -> f32 {
    let rounded = x + ROUNDER;
    let whole = f32::from_bits(rounded.to_bits().wrapping_add(127) << 23);
    let series = [1.0 / 720.0, 1.0 / 120.0, 1.0 / 24.0, 1.0 / 6.0, 0.5, 1.0, 1.0];
    whole * polynomial(series, LN_2 * (x - (rounded - ROUNDER)))
}

/// Horner's rule, highest power first.
#[inline]
fn polynomial<const N: usize>(coefficients: [f32; N], x: f32) -> f32 {
    coefficients[1..].iter().fold(coefficients[0], |sum, coefficient| sum * x + coefficient)
}
