//! The blend modes that need more than a sum: a sprite is painted aside, and then combined.

use super::geometry::Area;
use super::lanes::{ARGB, RGB};
use super::sprite;
use super::surface::{Buffer, Surface};
use crate::draw::{Blend, Instance, Sprite};
use crate::math::{max, min};
use crate::pixels::blend;

/// Paints a copy of `sprite` at each of `instances`.
pub(super) fn draw(
    surface: &mut Surface<'_>,
    aside: &mut Buffer,
    sprite: &Sprite,
    instances: &[Instance],
) {
    let size = sprite.reach();
    let (half, combine) = (size * surface.scale / 2.0 + 1.0, combiner(sprite.blend));
    for instance in instances {
        let center = instance.center * surface.scale;
        let Some(area) = surface.visible(Area::between(center - half, center + half)) else {
            continue;
        };
        let mut alone = aside.surface(surface.instructions, surface.frame, area, surface.scale);
        (alone.kept, alone.sampling) = (ARGB, surface.sampling);
        area.rows().for_each(|y| alone.row(y, area.left..area.right).fill(0));
        sprite::draw(&mut alone, sprite, &[*instance]);
        let is_opaque = surface.kept == RGB;
        for y in area.rows() {
            let columns = area.left..area.right;
            combine(surface.row(y, columns.clone()), alone.row(y, columns), is_opaque);
        }
    }
}

/// Each mode gets a loop of its own, which the compiler can turn into vector code.
fn combiner(mode: Blend) -> fn(&mut [u32], &[u32], bool) {
    macro_rules! by_channel {
        ($formula:expr) => {
            |under, over, is_opaque| combine(under, over, is_opaque, $formula)
        };
    }
    match mode {
        Blend::Alpha | Blend::Add => by_channel!(|_, over| over),
        Blend::Multiply => by_channel!(blend::multiply),
        Blend::Screen => by_channel!(blend::screen),
        Blend::Overlay => by_channel!(blend::overlay),
        Blend::Darken => by_channel!(min),
        Blend::Lighten => by_channel!(max),
        Blend::ColorDodge => by_channel!(blend::color_dodge),
        Blend::ColorBurn => by_channel!(blend::color_burn),
        Blend::HardLight => by_channel!(blend::hard_light),
        Blend::SoftLight => by_channel!(blend::soft_light),
        Blend::Difference => by_channel!(blend::difference),
        Blend::Exclusion => by_channel!(blend::exclusion),
    }
}

/// Where only one of two pixels covers, it shows as it is. Where both do, `formula` decides.
#[inline(always)]
fn combine(under: &mut [u32], over: &[u32], is_opaque: bool, formula: impl Fn(f32, f32) -> f32) {
    let missing_alpha = if is_opaque { !RGB } else { 0 };
    let channel = |pixel: u32, shift: u32| (pixel >> shift & 0xFF) as i32 as f32;
    for (under, &over) in under.iter_mut().zip(over) {
        let (below, above) = (channel(*under | missing_alpha, 24), channel(over, 24));
        let both = below * above / 255.0;
        let mixed = |shift: u32| {
            let (u, o) = (channel(*under, shift), channel(over, shift));
            let straight = |value: f32, alpha: f32| min(value / max(alpha, 1.0), 1.0);
            let alone = (u * (255.0 - above) + o * (255.0 - below)) / 255.0;
            byte(alone + both * formula(straight(u, below), straight(o, above))) << shift
        };
        let alpha = byte(below + above - both) << 24;
        *under = (alpha & !missing_alpha) | mixed(16) | mixed(8) | mixed(0);
    }
}

#[inline(always)]
fn byte(value: f32) -> u32 {
    super::geometry::nearest(min(max(0.0, value), 255.0)) as u32
}
