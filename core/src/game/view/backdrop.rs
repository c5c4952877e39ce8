//! Water and sky, distant rock, shafts of sunlight, marine snow and plankton.

use super::painter::{DivePainter, HAZY, depth};
use crate::draw::{Blend, CANVAS, Color, Rect, Sprite};
use crate::game::art::{self, Art};
use crate::math::{self, Vec2, noise, vec2};

/// High up, and at the horizon.
const SKY: [Color; 2] = [Color::hex(0x78_C0_F8), Color::hex(0xFF_F0_D0)];

/// A blue that a terminal of 256 colours has.
const DEEP: Color = Color::hex(0x00_3C_78);

pub(super) fn draw(painter: &mut DivePainter<'_>) {
    let (view, level) = (painter.stage.camera.view(), painter.dive.level());
    let [top, bottom] = [view.min(), view.max()]
        .map(|at| painter.theme.water[0].lerp(painter.theme.water[1], level.depth(at)));
    let (top, bottom) = (top.lerp(Color::WHITE, 0.04), bottom.lerp(Color::BLACK, 0.12));
    painter.stage.canvas(depth::FAR + 9.0).gradient(Rect::CANVAS, top, bottom);
    let skyline = &art::SKYLINES[level.plan().theme];
    ridge(
        painter,
        if level.plan().theme == 0 { &art::FAR } else { skyline },
        5.0,
        130.0,
        bottom.lerp(painter.theme.rock[1], 0.1),
    );
    ridge(painter, skyline, 2.0, 290.0, bottom.lerp(painter.theme.rock[1], 0.3));
    // In cells, scenery would be taken for things that matter. So it fades into plain, darker water.
    if painter.coarseness > 0.0 {
        let [top, bottom] =
            [top, bottom].map(|it| it.lerp(DEEP, 0.6).fade(0.75 * painter.coarseness));
        painter.stage.canvas(depth::HAZE + 0.5).gradient(Rect::CANVAS, top, bottom);
    }
    shafts(painter);
    plankton(painter);
    if let Some(surface) = level.plan().surface.filter(|&surface| view.y < surface + 120.0) {
        sky(painter, surface, top.lerp(bottom, ((surface - view.y) / view.h).clamp(0.0, 1.0)));
    }
    // Between the shafts and the haze, it would part them into two soft layers. Cells have a veil there.
    let far = depth::HAZE + if painter.coarseness > 0.0 { 0.0 } else { 1.5 };
    for (z, depth, alpha) in [(0.8, far, 0.4), (-0.25, depth::SHADE + 1.0, 0.55)] {
        snow(painter, z, depth, alpha * (1.0 - 0.4 * painter.coarseness));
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
        painter
            .add(depth::HAZE + 1.0, sprite.rotate(0.26).tint(color).blend(Blend::Add).soft(HAZY));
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

/// Specks of living light that hang in dark water, and flare as the fish swims by.
fn plankton(painter: &mut DivePainter<'_>) {
    const APART: f32 = 78.0;
    let (view, fish) = (painter.stage.camera.view().inflate(30.0), painter.fish.body);
    let darkness = math::smoothstep(0.5, 0.15, painter.dive.level().daylight(view.center()));
    let [first, last] = [view.min(), view.max()].map(|corner| (corner / APART).floor().as_ivec2());
    for y in (first.y..=last.y).filter(|_| darkness > 0.0) {
        for x in first.x..=last.x {
            let random =
                |salt: u32| noise((x as u32).wrapping_mul(0x9E37).wrapping_add(y as u32), salt);
            let drift =
                vec2(painter.wave(0.4, random(1) * 9.0), painter.wave(0.3, random(2) * 9.0));
            let at = (vec2(x as f32 + random(3), y as f32 + random(4))) * APART + drift * 12.0;
            if !painter.dive.level().walls().fits(at, 6.0) {
                continue;
            }
            let stirred = math::smoothstep(130.0, 30.0, at.distance(fish.at) - fish.radius)
                * math::smoothstep(20.0, 160.0, fish.velocity.length());
            let twinkle = 0.4 + 0.25 * painter.wave(0.8 + random(5), random(6) * 9.0);
            let color = painter.theme.motes.fade(darkness * math::min(1.0, twinkle + stirred));
            painter.glow(at, (3.0 + 4.0 * random(7)) * (1.0 + stirred), color);
        }
    }
}

/// The air above the level's surface, the sun, and the waves.
fn sky(painter: &mut DivePainter<'_>, surface: f32, water: Color) {
    const POINTS: usize = 65;
    let (view, far) = (painter.stage.camera.view().inflate(40.0), depth::LAYERS + 2.0);
    let air = Rect::new(view.x, surface - 220.0, view.w, 228.0);
    painter.stage.world(far).fill(Rect::new(view.x, view.y, view.w, air.y + 1.0 - view.y), SKY[0]);
    painter.stage.world(far).gradient(air, SKY[0], SKY[1]);
    let sun = vec2(view.center().x + 190.0 - view.center().x * 0.04, surface - 78.0);
    painter.shine(far - 0.1, &art::GLOW, sun, 120.0, Color::hex(0xFF_D0_70).fade(0.45));
    painter.stage.world(far - 0.2).disc(sun, 24.0, Color::hex(0xFF_FC_E8));

    for (depth, lag, is_filled) in [(far - 0.3, 2.0, true), (depth::LANDMARKS - 2.0, 0.0, false)] {
        let mut outline = [vec2(view.x, surface + 10.0); POINTS + 2];
        outline[POINTS].x = view.max().x;
        for (index, point) in outline[..POINTS].iter_mut().enumerate() {
            let x = view.x + view.w * index as f32 / (POINTS - 1) as f32;
            let swell = painter.wave(1.3, x * 0.021 + lag) * 3.5
                + painter.wave(-2.1, x * 0.047 + lag) * 2.0;
            *point = vec2(x, surface + swell - lag);
        }
        if is_filled {
            painter.stage.world(depth).polygon(&outline, water);
        }
        painter.stage.world(depth - 0.01).polyline(&outline[..POINTS], 2.5, Color::WHITE.fade(0.8));
    }
}
