//! Water, distant rock, shafts of sunlight and marine snow.

use super::painter::{DivePainter, depth};
use crate::draw::{Blend, CANVAS, Color, Rect, Sprite};
use crate::game::art::{self, Art};
use crate::math::{self, Vec2, noise, vec2};

pub(super) fn draw(painter: &mut DivePainter<'_>) {
    let (view, level) = (painter.stage.camera.view(), painter.dive.level());
    let [top, bottom] = [view.min(), view.max()]
        .map(|at| painter.theme.water[0].lerp(painter.theme.water[1], level.depth(at)));
    let (top, bottom) = (top.lerp(Color::WHITE, 0.04), bottom.lerp(Color::BLACK, 0.12));
    painter.stage.canvas(depth::FAR + 9.0).gradient(Rect::CANVAS, top, bottom);
    ridge(painter, &art::FAR, 5.0, 130.0, bottom.lerp(painter.theme.rock[1], 0.1));
    ridge(painter, &art::NEAR, 2.0, 290.0, bottom.lerp(painter.theme.rock[1], 0.3));
    shafts(painter);
    for (z, depth, alpha) in [(0.8, depth::HAZE, 0.4), (-0.25, depth::SHADE + 1.0, 0.55)] {
        snow(painter, z, depth, alpha);
    }
}

/// A row of silhouettes `z` behind the level, whose top is at `top` when the view is halfway down it.
fn ridge(painter: &mut DivePainter<'_>, art: &Art, z: f32, top: f32, color: Color) {
    let (image, center) = (art.image(), painter.stage.camera.center);
    let size = image.size() * 1.4;
    let top = top + (0.5 - painter.dive.level().depth(center)) * 520.0 / z;
    let left = (-center.x * 1.5 / (1.0 + z)).rem_euclid(size.x) - size.x;
    for x in [left, left + size.x].into_iter().filter(|&x| x < CANVAS.x) {
        painter.add(
            depth::FAR + z,
            Sprite::new(image, vec2(x, top) + size / 2.0).size(size).tint(color),
        );
    }
}

fn shafts(painter: &mut DivePainter<'_>) {
    const APART: f32 = 330.0;
    let strength = math::smoothstep(
        0.2,
        0.9,
        painter.dive.level().daylight(painter.stage.camera.view().min()),
    );
    if strength == 0.0 {
        return;
    }
    let scroll = painter.stage.camera.center.x * 0.8;
    let first = (scroll / APART) as i32 - 1;
    for index in first..first + 6 {
        let random = |salt: u32| noise(index as u32, salt);
        let x = (index as f32 + random(1) * 0.6) * APART - scroll
            + painter.wave(0.25, random(2) * 9.0) * 24.0;
        let shimmer = 0.2 + 0.1 * painter.wave(0.6, random(3) * 9.0);
        let sprite = Sprite::new(art::SHAFT.image(), vec2(x, 290.0))
            .size(vec2(110.0 + 130.0 * random(4), 720.0));
        let color = Color::hex(0xE0_FF_F0).fade(strength * shimmer);
        painter.add(depth::HAZE + 1.0, sprite.rotate(0.26).tint(color).blend(Blend::Add));
    }
}

/// Flakes that sink for ever: a fixed set, wrapped around the canvas.
fn snow(painter: &mut DivePainter<'_>, z: f32, depth: f32, alpha: f32) {
    let (scale, field) = (1.5 / (1.0 + z), CANVAS + 40.0);
    for index in 0..if z > 0.0 { 110 } else { 36 } {
        let random = |salt: u32| noise(index, salt + z.to_bits() % 97);
        let drift =
            vec2(painter.wave(0.5, random(1) * 9.0) * 9.0, painter.time * (5.0 + 8.0 * random(2)));
        let at = vec2(random(3), random(4)) * field + (drift - painter.stage.camera.center) * scale;
        let at: Vec2 = at.rem_euclid(field) - 20.0;
        let sprite = art::GLOW.frame(0, at, (4.0 + 4.0 * random(5)) * scale);
        painter.add(depth, sprite.tint(Color::hex(0xE8_F6_FF).fade(alpha * (0.6 + random(6)))));
    }
}
