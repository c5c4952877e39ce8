//! How a Bitmap is drawn: stretched or tiled, and turned.

use super::brush::Brush;
use crate::draw::{Blend, Rect, Sprite};
use crate::gui::control::Bitmap;
use crate::math::{Vec2, vec2};
use crate::time::Millis;

impl Brush<'_> {
    pub(super) fn bitmap(&mut self, bitmap: &Bitmap, now: Millis) {
        /// Enough for a canvas of 4-pixel tiles.
        const MOST_TILES: usize = 65_536;
        let Some(image) = bitmap.frames.get(bitmap.frame(now)) else { return };
        let (view, rect, angle) = (self.view, self.rect, bitmap.rotation(now).to_radians());
        let (tint, turn) = (self.tint().fade(self.alpha), Vec2::from_angle(angle));
        let blend = if bitmap.glow { Blend::Add } else { Blend::Alpha };
        let sprite = |center: Vec2, size: Vec2| {
            let center = view.point(rect.center() + turn.rotate(center - rect.center()));
            Sprite::new(image, center).size(size * view.scale).rotate(angle).tint(tint).blend(blend)
        };
        if !self.control.style.wrap {
            return self.list.sprite(sprite(rect.center(), rect.size()));
        }
        // The tiles that cover what shows, found by turning that back into the picture's own frame.
        let (shown, tile) = (rect.intersect(self.clip), image.size());
        let center = rect.center() + vec2(turn.x, -turn.y).rotate(shown.center() - rect.center());
        let area = Rect::around(center, turn.abs() * shown.w + turn.perp().abs() * shown.h);
        let origin = rect.min() - bitmap.offset.rem_euclid(tile);
        let first = ((area.min() - origin) / tile).floor();
        let count = (((area.max() - origin) / tile).ceil() - first).as_uvec2();
        let cells =
            (0..count.y).flat_map(|row| (0..count.x).map(move |at| vec2(at as f32, row as f32)));
        self.list.clipped(view.rect(rect), |list| {
            for cell in cells.take(MOST_TILES) {
                list.sprite(sprite(origin + (first + cell + 0.5) * tile, tile));
            }
        });
    }
}
