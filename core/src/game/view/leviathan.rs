//! What the leviathan has beyond other hunters: its chase, the water that it sucks in, and its daze.

use std::f32::consts::TAU;

use super::creatures::DANGER;
use super::painter::{DivePainter, depth, on_swimmer};
use super::props::GOLD;
use crate::draw::{Blend, Color, Hint, Rect};
use crate::game::objects::{Body, Chaser, Mood};
use crate::game::{art, objective};
use crate::math::{Vec2, noise, smoothstep, vec2};

pub(super) fn draw(painter: &mut DivePainter<'_>) {
    for body in &mut painter.dive.world.query::<&Body>().with::<&Chaser>() {
        if painter.stage.shows(body.at, body.radius * 4.0) {
            chaser(painter, body);
        }
    }
    match objective::opponent(&painter.dive.world).map(|(body, boss)| (body, boss.phase)) {
        Some((body, phase)) if phase.mood == Mood::Inhale => {
            suction(painter, &body, phase.progress);
        }
        Some((body, phase)) if phase.mood == Mood::Stunned => daze(painter, &body, phase.progress),
        _ => {}
    }
}

/// It is behind the rock, so it seems to plough through it.
fn chaser(painter: &mut DivePainter<'_>, body: &Body) {
    let (at, frame) = (painter.at(body), [8, 9, 9, 10][(painter.time * 5.0) as usize % 4]);
    let stretch = 1.0 + 0.04 * painter.wave(9.0, 0.0);
    painter.add(depth::ROCK + 1.0, painter.swimmer(&art::LEVIATHAN, frame, body, stretch));
    painter.stage.light(at, body.radius * 4.5, Color::hex(0xFF_B0_A0), &[]);
    painter.glow(at + on_swimmer(body, vec2(0.8, 0.0)), body.radius * 1.5, DANGER.fade(0.3));
    for chip in 0..14 {
        let age = (painter.time * 1.5 + noise(chip, 0)).fract();
        let way = Vec2::from_angle((noise(chip, 1) - 0.5) * 3.6).rotate(body.facing);
        let sprite = painter.frame(
            &art::CHIP,
            0,
            at + way * body.radius * (0.9 + age),
            10.0 + 16.0 * noise(chip, 2),
        );
        painter.add(
            depth::CREATURES,
            sprite.rotate(age * 6.0).tint(painter.theme.rock[0].fade(1.0 - age)),
        );
    }
    let rect = Rect::around(painter.stage.camera.to_canvas(at), Vec2::splat(body.radius * 2.0));
    painter.hint(Hint::Figure(">>XXXXXX<<"), rect, Color::WHITE);
}

/// Streaks run into its mouth, and a ring closes on its eye as the time for a flash runs out.
fn suction(painter: &mut DivePainter<'_>, body: &Body, progress: f32) {
    let mouth = painter.at(body) + body.facing * body.radius * 0.8;
    for streak in 0..36 {
        let age = (painter.time * 1.4 + noise(streak, 0)).fract();
        let way = Vec2::from_angle((noise(streak, 1) - 0.5) * 1.9).rotate(body.facing);
        let sprite = painter.frame(
            &art::STREAK,
            0,
            mouth + way * 420.0 * (1.0 - age * age),
            40.0 + 50.0 * age,
        );
        let color =
            Color::WHITE.fade(0.7 * smoothstep(0.0, 0.3, age) * smoothstep(0.0, 0.15, progress));
        painter.add(depth::GLOWING, sprite.rotate((-way).to_angle()).tint(color).blend(Blend::Add));
    }
    let eye = painter.at(body) + on_swimmer(body, vec2(0.45, -0.55));
    painter.shine(depth::MARKS, &art::RING, eye, 18.0 + 90.0 * (1.0 - progress), GOLD);
    painter.glow(eye, 46.0, GOLD.fade(0.8));
}

/// Stars circle its head, and go out one by one as it comes round.
fn daze(painter: &mut DivePainter<'_>, body: &Body, progress: f32) {
    for star in
        (0..6_u8).map(|star| f32::from(star) / 6.0).take_while(|&turn| turn < 1.0 - progress)
    {
        let orbit =
            Vec2::from_angle(star * TAU + painter.time * 3.0) * vec2(0.8, 0.25) + vec2(0.0, -1.1);
        painter.shine(
            depth::MARKS,
            &art::SPARK,
            painter.at(body) + orbit * body.radius,
            16.0,
            GOLD,
        );
    }
}
