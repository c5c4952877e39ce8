//! Runs of [soft](Sprite::soft) sprites, painted on a coarse grid that is then stretched over the frame.

use super::geometry::Area;
use super::lanes::{ARGB, Paint, RGB};
use super::sprite;
use super::surface::{Buffer, Surface};
use super::texture::{Limits, ONE, Ramp, Texture};
use super::upright;
use crate::draw::{Blend, Instance, Sampling, Sprite};
use crate::math::{Vec2, min};

/// Past this, the sprites cost nothing beside the stretching.
const COARSEST: f32 = 16.0;

/// How many pixels apart `sprite` may be sampled, if that is more than one.
#[inline]
pub(super) fn spacing(sprite: &Sprite, scale: Vec2) -> Option<i32> {
    let pixels = sprite.softness * min(scale.x, scale.y);
    let is_plain = matches!(sprite.blend, Blend::Alpha | Blend::Add);
    (pixels >= 2.0 && is_plain && sprite.sampling != Some(Sampling::Nearest))
        .then(|| min(pixels, COARSEST) as i32)
}

/// How many pixels beyond its own a sprite on such a grid may change.
pub(super) fn reach(spacing: i32) -> f32 {
    2.0 * spacing as f32
}

/// Paints some sprites, each at its instances, on an opaque surface.
pub(super) fn draw<'a>(
    surface: &mut Surface<'_>,
    memory: &mut Buffer,
    spacing: i32,
    sprites: impl Iterator<Item = (&'a Sprite, &'a [Instance])> + Clone,
) {
    let (mut low, mut high) = (Vec2::INFINITY, Vec2::NEG_INFINITY);
    for (sprite, instances) in sprites.clone() {
        let half = sprite.reach() * surface.scale / 2.0 + reach(spacing);
        for center in instances.iter().map(|it| it.center * surface.scale) {
            (low, high) = (low.min(center - half), high.max(center + half));
        }
    }
    let Some(area) = surface.visible(Area::between(low, high)) else { return };
    if surface.hidden.holds_all(area) {
        return;
    }

    // A node is a pixel of a frame that is `spacing` times smaller.
    let step = (ONE + spacing / 2) / spacing;
    let ramp = Ramp::new(0, (step - ONE) / 2, step);
    let [last_column, last_row] =
        [surface.frame.right, surface.frame.bottom].map(|it| (it - 1) / spacing);
    let grid = Area { left: 0, top: 0, right: last_column + 1, bottom: last_row + 1 };
    let (columns, rows) = (Limits::new(0, last_column), Limits::new(0, last_row));
    let [left, right] = columns.read(ramp.ends(area.left..area.right + 1)).map(|it| it as i32);
    // Rows that are less than half a spacing apart differ too little to be worth mixing apart.
    let alike = 1 << (spacing / 2).ilog2();
    let down = ramp.plus(step * (alike - 1) / 2);
    let [top, bottom] = rows.read(down.ends(area.top & -alike..area.bottom)).map(|it| it as i32);
    let nodes = Area { left, top, right: right + 1, bottom: bottom + 1 };

    let mut layer =
        memory.surface(surface.instructions, grid, nodes, surface.scale / spacing as f32);
    layer.clear();
    for (sprite, instances) in sprites {
        // Light hides nothing, so it leaves the alpha as it is.
        layer.kept = if sprite.blend == Blend::Add { RGB } else { ARGB };
        sprite::draw(&mut layer, sprite, instances);
    }
    let rows = Limits::new(0, bottom - top);
    let texture = Texture { ink: None, texels: layer.pixels, stride: layer.stride, columns, rows };
    upright::draw(
        surface,
        area,
        &texture,
        [ramp, down.plus(-top * ONE)],
        Paint::plain(Blend::Alpha),
        alike,
    );
}
