//! The sparks, rings, flashes and shakes that follow a happening.

use std::f32::consts::TAU;

use super::creatures::{DANGER, GLIMMER};
use super::lighting::LANTERN;
use super::painter::{DivePainter, depth};
use super::props::{GOLD, PORTAL, SAFE};
use crate::draw::{Color, Rect};
use crate::game::art;
use crate::game::happening::{Happening, HappeningKind};
use crate::game::objects::PreyKind;
use crate::math::{self, Vec2, noise, smoothstep, vec2};

/// What follows one kind of happening.
struct Burst {
    color: Color,
    sparks: u32,
    bubbles: u32,
    /// How far they fly, in world units.
    spread: f32,
    seconds: f32,
    /// How hard the view shakes, in canvas pixels.
    shake: f32,
}

impl Burst {
    fn of(kind: HappeningKind) -> Option<Self> {
        let (color, sparks, bubbles, spread, seconds, shake) = match kind {
            HappeningKind::AtePrey(PreyKind::Glimmer) => (GLIMMER, 9, 2, 34.0, 0.5, 1.5),
            HappeningKind::AtePrey(PreyKind::Hatchet) => (Color::WHITE, 12, 4, 44.0, 0.55, 2.5),
            HappeningKind::AteHunter(_) => (GOLD, 20, 10, 80.0, 0.8, 7.0),
            HappeningKind::Lunged | HappeningKind::Snapped => (Color::WHITE, 0, 7, 36.0, 0.6, 0.0),
            HappeningKind::Hurt => (DANGER, 16, 6, 60.0, 0.55, 12.0),
            HappeningKind::Died => (DANGER, 24, 20, 110.0, 1.3, 14.0),
            HappeningKind::Revived | HappeningKind::Joined | HappeningKind::Checkpoint => {
                (SAFE, 18, 6, 90.0, 1.0, 0.0)
            }
            HappeningKind::Grew => (GOLD, 44, 16, 190.0, 1.5, 9.0),
            HappeningKind::LightOut => (LANTERN, 5, 0, 16.0, 0.4, 0.0),
            HappeningKind::Pearl => (GOLD, 22, 0, 70.0, 0.9, 0.0),
            HappeningKind::BossRoared => (DANGER, 0, 18, 230.0, 1.1, 6.0),
            HappeningKind::BossCrashed => (LANTERN, 26, 26, 210.0, 1.1, 22.0),
            HappeningKind::BossBitten => (DANGER, 34, 12, 140.0, 0.8, 14.0),
            HappeningKind::BossDied => (GOLD, 90, 50, 420.0, 2.4, 24.0),
            HappeningKind::ExitOpened | HappeningKind::Won => (PORTAL, 36, 14, 170.0, 1.4, 0.0),
            HappeningKind::BossDazzled => (Color::WHITE, 40, 0, 300.0, 0.7, 10.0),
            HappeningKind::BossEnraged => (DANGER, 50, 40, 480.0, 1.3, 20.0),
            HappeningKind::SwitchWoke => (GOLD, 26, 0, 120.0, 0.9, 0.0),
            HappeningKind::GateMoved => (Color::WHITE, 0, 18, 90.0, 1.0, 3.0),
            HappeningKind::Shattered => (LANTERN, 12, 16, 130.0, 1.0, 12.0),
            HappeningKind::Rebuffed => (LANTERN, 6, 2, 30.0, 0.4, 4.0),
            HappeningKind::Rumbled => (Color::WHITE, 0, 40, 380.0, 1.6, 16.0),
            HappeningKind::LightOn
            | HappeningKind::Chained(_)
            | HappeningKind::LightPassed
            | HappeningKind::Ambushed
            | HappeningKind::BossInhaled
            | HappeningKind::Puffed
            | HappeningKind::LightOff
            | HappeningKind::Reversed
            | HappeningKind::Warned
            | HappeningKind::VentLit => {
                return None;
            }
        };
        Some(Self { color, sparks, bubbles, spread, seconds, shake })
    }
}

pub(super) fn draw(painter: &mut DivePainter<'_>) {
    for happening in &painter.dive.cx.happenings {
        let Some(burst) = Burst::of(happening.kind) else { continue };
        let age = painter.since(happening.tick) / burst.seconds;
        if age < 1.0 {
            scatter(painter, happening, &burst, age);
        }
        if matches!(happening.kind, HappeningKind::Shattered | HappeningKind::BossCrashed)
            && age < 1.0
        {
            rubble(painter, happening, age);
        }
        let is_hurt = happening.kind == HappeningKind::Hurt && painter.concerns(happening);
        if is_hurt && age < 1.0 && painter.options.flashes {
            let (edge, clear) = (DANGER.fade(0.4 * (1.0 - age)), DANGER.fade(0.0));
            for (y, top, bottom) in [(0.0, edge, clear), (Rect::CANVAS.h - 200.0, clear, edge)] {
                let rect = Rect::new(0.0, y, Rect::CANVAS.w, 200.0);
                painter.stage.canvas(depth::MARKS).gradient(rect, top, bottom);
            }
        }
    }
}

fn scatter(painter: &mut DivePainter<'_>, happening: &Happening, burst: &Burst, age: f32) {
    let (center, fading) = (happening.body.at, 1.0 - age);
    let flown = burst.spread * (1.0 - fading * fading * fading);
    if burst.sparks > 0 {
        painter.shine(
            depth::MARKS + 2.0,
            &art::RING,
            center,
            flown,
            burst.color.fade(0.6 * fading * fading),
        );
        let flash = if painter.options.flashes { 0.7 * fading } else { 0.0 };
        painter.stage.light(center, burst.spread * 2.0, burst.color.fade(flash), &[]);
    }
    for index in 0..burst.sparks + burst.bubbles {
        let random = |salt: u32| noise((happening.tick.0 as u32).wrapping_mul(256) + index, salt);
        let at = center + Vec2::from_angle(random(1) * TAU) * flown * (0.3 + 0.8 * random(2));
        let size = (0.6 + random(3)) * (2.0 + burst.spread.sqrt() * 0.4);
        if index < burst.sparks {
            painter.shine(
                depth::MARKS + 1.0,
                &art::SPARK,
                at,
                size * (0.4 + fading),
                burst.color.fade(smoothstep(0.0, 0.5, fading)),
            );
        } else {
            let risen = at + Vec2::NEG_Y * age * age * burst.seconds * 40.0;
            painter.add(
                depth::GLOWING,
                painter
                    .frame(&art::BUBBLE, 0, risen, size * 1.3)
                    .tint(Color::WHITE.fade(fading * 0.6)),
            );
        }
    }
}

fn rubble(painter: &mut DivePainter<'_>, happening: &Happening, age: f32) {
    let (center, radius) = (happening.body.at, math::min(happening.body.radius, 120.0));
    for chip in 0..22 {
        let random = |salt: u32| noise((happening.tick.0 as u32).wrapping_mul(64) + chip, salt);
        let flown = radius * random(1) + 110.0 * random(2) * (1.0 - (1.0 - age) * (1.0 - age));
        let at = center + Vec2::from_angle(random(3) * TAU) * flown + Vec2::Y * 70.0 * age * age;
        let sprite =
            painter.frame(&art::CHIP, 0, at, 10.0 + 20.0 * random(4)).rotate(age * 8.0 * random(5));
        painter.add(depth::CREATURES, sprite.tint(Color::WHITE.fade(smoothstep(1.0, 0.6, age))));
    }
}

/// How far the view is thrown at this moment, in canvas pixels.
pub(super) fn shake(painter: &DivePainter<'_>) -> Vec2 {
    let strength = |happening: &Happening| {
        let seconds = if happening.kind == HappeningKind::Rumbled { 1.5 } else { 0.35 };
        Some(
            Burst::of(happening.kind)?.shake
                * smoothstep(seconds, 0.0, painter.since(happening.tick)),
        )
    };
    let felt = painter.dive.cx.happenings.iter().filter(|happening| painter.concerns(happening));
    let strongest = felt.filter_map(strength).fold(0.0, math::max);
    vec2(painter.wave(71.0, 0.0), painter.wave(53.0, 1.0)) * strongest
}
