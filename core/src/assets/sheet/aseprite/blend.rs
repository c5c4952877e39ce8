//! Aseprite's blend modes. All but the last three are those of the W3C's *Compositing and Blending*.

use glam::Vec3;

use crate::math::{max, min};
use crate::pixels::blend::{
    color_burn, color_dodge, difference, divide, exclusion, hard_light, multiply, overlay, screen,
    soft_light,
};
use crate::pixels::product;

/// How a layer's colours combine with what is under it.
#[derive(Clone, Copy)]
pub(super) enum BlendMode {
    Normal,
    /// A function of one channel under and the same channel over, from 0 to 1.
    ByChannel(fn(f32, f32) -> f32),
    /// A function of the colour under and the colour over.
    ByColor(fn(Vec3, Vec3) -> Vec3),
}

impl BlendMode {
    /// Each mode with its name in an export, by the number that a file gives it.
    pub(super) const ALL: [(&str, Self); 19] = [
        ("normal", Self::Normal),
        ("multiply", Self::ByChannel(multiply)),
        ("screen", Self::ByChannel(screen)),
        ("overlay", Self::ByChannel(overlay)),
        ("darken", Self::ByChannel(min)),
        ("lighten", Self::ByChannel(max)),
        ("color_dodge", Self::ByChannel(color_dodge)),
        ("color_burn", Self::ByChannel(color_burn)),
        ("hard_light", Self::ByChannel(hard_light)),
        ("soft_light", Self::ByChannel(soft_light)),
        ("difference", Self::ByChannel(difference)),
        ("exclusion", Self::ByChannel(exclusion)),
        ("hsl_hue", Self::ByColor(hue)),
        ("hsl_saturation", Self::ByColor(saturation)),
        ("hsl_color", Self::ByColor(color)),
        ("hsl_luminosity", Self::ByColor(luminosity)),
        ("addition", Self::ByChannel(addition)),
        ("subtract", Self::ByChannel(subtract)),
        ("divide", Self::ByChannel(divide)),
    ];

    /// Draws `over` on `under`. Alpha is straight, in both and in the result.
    pub(super) fn apply(self, under: [u8; 4], over: [u8; 4], opacity: u8) -> [u8; 4] {
        let alpha = product(over[3], opacity);
        if alpha == 0 {
            return under;
        }
        let rgb = |[r, g, b, _]: [u8; 4]| Vec3::from([r, g, b].map(unit));
        let blended = match self {
            Self::Normal => return normal(under, over, alpha),
            Self::ByChannel(blend) => {
                Vec3::from([0, 1, 2].map(|at| blend(unit(under[at]), unit(over[at]))))
            }
            Self::ByColor(blend) => blend(rgb(under), rgb(over)),
        };
        // The W3C weighs the blended colour by the alpha under it. Aseprite then moves on towards
        // it, by the product of both alphas.
        let cover = unit(under[3]);
        let weight = cover + (1.0 - cover) * cover * unit(alpha);
        let [r, g, b] =
            rgb(over).lerp(blended, weight).to_array().map(|it| (it * 255.0 + 0.5) as u8);
        normal(under, [r, g, b, 0], alpha)
    }
}

fn unit(channel: u8) -> f32 {
    f32::from(channel) / 255.0
}

/// The colour of `over`, drawn with an `alpha` that is not 0.
fn normal(under: [u8; 4], over: [u8; 4], alpha: u8) -> [u8; 4] {
    let total = alpha + (under[3] - product(under[3], alpha));
    let channel = |at: usize| {
        let (under, over) = (i32::from(under[at]), i32::from(over[at]));
        (under + (over - under) * i32::from(alpha) / i32::from(total)) as u8
    };
    [channel(0), channel(1), channel(2), total]
}

fn addition(under: f32, over: f32) -> f32 {
    min(under + over, 1.0)
}

fn subtract(under: f32, over: f32) -> f32 {
    max(under - over, 0.0)
}

fn hue(under: Vec3, over: Vec3) -> Vec3 {
    with_luma(with_range(over, range(under)), luma(under))
}

fn saturation(under: Vec3, over: Vec3) -> Vec3 {
    with_luma(with_range(under, range(over)), luma(under))
}

fn color(under: Vec3, over: Vec3) -> Vec3 {
    with_luma(over, luma(under))
}

fn luminosity(under: Vec3, over: Vec3) -> Vec3 {
    with_luma(under, luma(over))
}

fn luma(color: Vec3) -> f32 {
    color.dot(Vec3::new(0.3, 0.59, 0.11))
}

/// How far apart its channels are, which these modes take for saturation.
fn range(color: Vec3) -> f32 {
    color.max_element() - color.min_element()
}

fn with_range(color: Vec3, wanted: f32) -> Vec3 {
    let range = range(color);
    if range > 0.0 { (color - color.min_element()) * wanted / range } else { Vec3::ZERO }
}

/// A colour that would leave the range from 0 to 1 is moved towards the grey of that luma.
fn with_luma(color: Vec3, wanted: f32) -> Vec3 {
    let tint = color - luma(color);
    let fit = |room: f32, reach: f32| if reach > max(room, 0.0) { room / reach } else { 1.0 };
    wanted + tint * min(fit(wanted, -tint.min_element()), fit(1.0 - wanted, tint.max_element()))
}
