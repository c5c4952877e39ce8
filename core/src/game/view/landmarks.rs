//! The great pictures that give a place its face.

use super::painter::{DivePainter, depth};
use crate::draw::{Color, Sprite};
use crate::game::art;
use crate::game::level::Device;

pub(super) fn draw(painter: &mut DivePainter<'_>) {
    for (_, placement) in painter.dive.level().wired() {
        let Some(&Device::Landmark { area, picture, is_mirrored }) = placement.device() else {
            continue;
        };
        if painter.stage.camera.view().intersect(area.inflate(area.w / 2.0)).is_empty() {
            continue;
        }
        // The water between tints it, which sets it apart from what the fish can touch.
        let haze = Color::WHITE.lerp(painter.theme.water[0], 0.3).fade(0.86);
        let sprite = Sprite::new(art::LANDMARKS[picture].image(), area.center()).size(area.size());
        painter.stage.world(depth::LANDMARKS).sprite(sprite.flip(is_mirrored, false).tint(haze));
        let glow = painter.theme.dusk.fade(0.62 + 0.06 * painter.wave(0.7, area.x));
        painter.stage.light(area.center(), area.size().max_element() * 0.85, glow, &[]);
    }
}
