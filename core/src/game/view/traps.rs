//! Urchins, jellies, snares and vents.

use super::creatures::{DANGER, alert, glimmer};
use super::painter::{DivePainter, depth, upright, variation};
use crate::draw::Color;
use crate::game::art::{self, Art};
use crate::game::objects::{Body, Mood, Trap, TrapKind};
use crate::game::rules::flame;
use crate::hecs::Entity;
use crate::math::{Vec2, noise, smoothstep};
use crate::transparency::Fire;

const JELLY: Color = Color::hex(0xE0_80_FF);
const EMBER: Color = Color::hex(0xFF_80_30);

/// The finest detail in a flame, in world units.
const FLAME_DETAIL: f32 = 1.45;

pub(super) fn draw(painter: &mut DivePainter<'_>) {
    for (entity, body, trap) in &mut painter.dive.world.query::<(Entity, &Body, &Trap)>() {
        if !painter.stage.shows(body.at, trap.range + 160.0) {
            continue;
        }
        let (at, side, variation) = (painter.at(body), body.radius * Art::RADII, variation(entity));
        let frame =
            |rate: f32, count: usize| (painter.time * rate + variation * 8.0) as usize % count;
        match trap.kind {
            TrapKind::Urchin => {
                let sprite = painter
                    .frame(&art::URCHIN, frame(4.0, 4), at, side)
                    .rotate(upright(body.facing));
                painter.add(depth::CREATURES + 2.0 + variation, sprite);
            }
            TrapKind::Jelly => {
                painter.add(
                    depth::GLOWING + 1.0 + variation,
                    painter.frame(&art::JELLY, frame(7.0, 8), at, side),
                );
                painter.glow(at, side * 0.7, JELLY.fade(0.3));
                painter.stage.light(at, side * 1.4, JELLY.fade(0.5), &[]);
            }
            TrapKind::Snare => snare(painter, body, trap, variation),
            TrapKind::Vent => vent(painter, body, trap, entity.id()),
        }
    }
}

fn snare(painter: &mut DivePainter<'_>, body: &Body, trap: &Trap, variation: f32) {
    let (tuning, progress) = (&painter.dive.cx.tuning, trap.phase.progress);
    let frame = match trap.phase.mood {
        Mood::WindUp => 1,
        Mood::Strike if progress < 0.25 => 2,
        Mood::Strike => 3,
        Mood::Rest => 3 - (smoothstep(0.7, 1.0, progress) * 3.0) as usize,
        _ => 0,
    };
    let sprite = painter.frame(&art::SNARE, frame, body.at, body.radius * Art::RADII);
    painter.add(depth::CREATURES + 3.0 + variation, sprite.rotate(upright(body.facing)));

    let bait = body.at
        + body.facing * tuning.traps.snare.bait
        + body.facing.perp() * 4.0 * painter.wave(1.3, variation * 9.0);
    if frame <= 1 {
        // The thread that gives it away shows only in the light.
        let color = Color::hex(0xFF_90_90).fade(0.2 + 0.8 * trap.lit);
        painter.stage.world(depth::CREATURES + 4.0).line(body.at, bait, 1.4, color);
        glimmer(
            painter,
            &Body::new(bait, tuning.prey.glimmer.radius, Vec2::X),
            (painter.time * 5.0) as usize % 8,
            variation,
        );
        painter.glow(body.at, body.radius * 1.2, DANGER.fade(0.35 * trap.lit));
    }
    if matches!(trap.phase.mood, Mood::WindUp | Mood::Strike) {
        painter.stage.light(body.at, body.radius * 4.0, Color::hex(0xFF_A0_90), &[]);
    }
    if trap.phase.mood == Mood::WindUp {
        alert(painter, bait + Vec2::NEG_Y * 24.0, progress);
    }
}

fn vent(painter: &mut DivePainter<'_>, body: &Body, trap: &Trap, seed: u32) {
    let (up, progress) = (body.facing, trap.phase.progress);
    painter.add(
        depth::CREATURES + 4.0,
        painter.frame(&art::VENT, 0, body.at, body.radius * Art::RADII).rotate(upright(up)),
    );
    let (heat, burning) = match trap.phase.mood {
        Mood::WindUp => (0.2 + 0.8 * progress, 0.0),
        Mood::Strike => (1.0, 1.0),
        _ => (0.2 + 0.8 * smoothstep(0.3, 0.0, progress), smoothstep(0.1, 0.0, progress)),
    };
    painter.glow(body.at, body.radius * (0.8 + 1.2 * heat), EMBER.fade(heat * 0.8));
    painter.stage.light(body.at, body.radius * 4.5, EMBER.fade(heat), &[]);

    if trap.phase.mood == Mood::WindUp {
        // Sparks climb the whole way that the fire will.
        for spark in 0..12 {
            let (age, random) = (
                (painter.time * 1.6 + noise(spark, seed)).fract(),
                noise(spark, seed.wrapping_add(1)),
            );
            let at =
                body.at + up * trap.range * age + up.perp() * (random - 0.5) * body.radius * 1.6;
            painter.shine(
                depth::GLOWING,
                &art::SPARK,
                at,
                4.5,
                EMBER.fade(progress * (1.0 - age * age)),
            );
        }
    }
    if burning > 0.0 {
        let length = if trap.phase.mood == Mood::Strike { flame(trap) } else { trap.range };
        // Only the flame hurts, and the last quarter of the plume is smoke.
        for particle in Fire::new(body.at, up * length * 1.55, body.radius * 1.2)
            .lifetime(0.7)
            .seed(seed)
            .particles(painter.time)
        {
            let sprite =
                painter.frame(&art::FLAME, 0, particle.at, particle.size * 1.5).rotate(upright(up));
            // Half of the particles are behind a fish that swims through, and half in front.
            painter.add(
                depth::PLAYER + particle.depth / body.radius * 4.0,
                sprite
                    .tint(particle.color.fade(burning * 0.7))
                    .blend(particle.blend)
                    .soft(FLAME_DETAIL * painter.stage.camera.zoom),
            );
        }
        painter.shine(
            depth::HAZE,
            &art::GLOW,
            body.at + up * length / 2.0,
            length * 0.6 + 60.0,
            EMBER.fade(burning * 0.5),
        );
        painter.stage.light(
            body.at + up * length / 2.0,
            length * 0.6 + 90.0,
            Color::hex(0xFF_B0_70).fade(burning),
            &[],
        );
    }
}
