//! The blend modes that work a channel at a time, as the W3C's *Compositing and Blending* has them.
//!
//! Each takes a channel of what is under and of what is drawn over it, from 0 to 1, with straight alpha.

use crate::math::max;

#[inline]
pub(crate) fn multiply(under: f32, over: f32) -> f32 {
    under * over
}

#[inline]
pub(crate) fn screen(under: f32, over: f32) -> f32 {
    under + over - under * over
}

#[inline]
pub(crate) fn overlay(under: f32, over: f32) -> f32 {
    hard_light(over, under)
}

#[inline]
pub(crate) fn color_dodge(under: f32, over: f32) -> f32 {
    divide(under, 1.0 - over)
}

#[inline]
pub(crate) fn color_burn(under: f32, over: f32) -> f32 {
    1.0 - divide(1.0 - under, over)
}

#[inline]
pub(crate) fn hard_light(under: f32, over: f32) -> f32 {
    if over <= 0.5 { multiply(under, 2.0 * over) } else { screen(under, 2.0 * over - 1.0) }
}

#[inline]
pub(crate) fn soft_light(under: f32, over: f32) -> f32 {
    // The result goes from `under` towards its square for a dark `over`, or its root for a light one.
    let goal = match (over <= 0.5, under <= 0.25) {
        (true, _) => under * under,
        (false, true) => ((16.0 * under - 12.0) * under + 4.0) * under,
        (false, false) => under.sqrt(),
    };
    under + (2.0 * over - 1.0).abs() * (goal - under)
}

#[inline]
pub(crate) fn difference(under: f32, over: f32) -> f32 {
    (under - over).abs()
}

#[inline]
pub(crate) fn exclusion(under: f32, over: f32) -> f32 {
    under + over - 2.0 * under * over
}

#[inline]
pub(crate) fn divide(under: f32, over: f32) -> f32 {
    if under == 0.0 { 0.0 } else { under / max(under, over) }
}
