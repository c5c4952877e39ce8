//! Urchins, jellies, snares and vents.

use hecs::Entity;

use super::art::{self, Art};
use super::creatures::{DANGER, alert, glimmer};
use super::stage::{Item, Stage, depth, quirk, upright};
use crate::draw::Color;
use crate::game::objects::{Body, Mood, Trap, TrapKind};
use crate::game::rules::flame;
use crate::math::{Vec2, noise, smoothstep};
use crate::transparency::Fire;

const JELLY: Color = Color::hex(0xE0_80_FF);
const EMBER: Color = Color::hex(0xFF_80_30);

pub(super) fn draw(stage: &mut Stage<'_>) {
    for (entity, body, trap) in &mut stage.dive.world.query::<(Entity, &Body, &Trap)>() {
        if !stage.shows(body.at, trap.range + 160.0) {
            continue;
        }
        let (at, side, quirk) = (stage.at(body), body.radius * Art::RADII, quirk(entity));
        let frame = |rate: f32, count: usize| (stage.time * rate + quirk * 8.0) as usize % count;
        match trap.kind {
            TrapKind::Urchin => {
                let sprite =
                    stage.frame(&art::URCHIN, frame(4.0, 4), at, side).rotate(upright(body.facing));
                stage.add(depth::CREATURES + 2.0 + quirk, sprite);
            }
            TrapKind::Jelly => {
                stage.add(
                    depth::GLOWING + 1.0 + quirk,
                    stage.frame(&art::JELLY, frame(7.0, 8), at, side),
                );
                stage.glow(at, side * 0.7, JELLY.fade(0.3));
                stage.light(at, side * 1.4, JELLY.fade(0.5), &[]);
            }
            TrapKind::Snare => snare(stage, body, trap, quirk),
            TrapKind::Vent => vent(stage, body, trap, entity.id()),
        }
    }
}

fn snare(stage: &mut Stage<'_>, body: &Body, trap: &Trap, quirk: f32) {
    let (tuning, progress) = (&stage.dive.cx.tuning, trap.phase.progress);
    let frame = match trap.phase.mood {
        Mood::WindUp => 1,
        Mood::Strike if progress < 0.25 => 2,
        Mood::Strike => 3,
        Mood::Rest => 3 - (smoothstep(0.7, 1.0, progress) * 3.0) as usize,
        _ => 0,
    };
    let sprite = stage.frame(&art::SNARE, frame, body.at, body.radius * Art::RADII);
    stage.add(depth::CREATURES + 3.0 + quirk, sprite.rotate(upright(body.facing)));

    let bait = body.at
        + body.facing * tuning.traps.snare.bait
        + body.facing.perp() * 4.0 * stage.wave(1.3, quirk * 9.0);
    if frame <= 1 {
        // The thread that gives it away shows only in the light.
        let [from, to] = [body.at, bait].map(|end| stage.camera.to_canvas(end));
        let color = Color::hex(0xFF_90_90).fade(0.2 + 0.8 * trap.lit);
        stage.schedule(
            depth::CREATURES + 4.0,
            Item::Line { from, to, width: 1.4 * stage.camera.zoom, color },
        );
        glimmer(
            stage,
            &Body::new(bait, tuning.prey.glimmer.radius, Vec2::X),
            (stage.time * 5.0) as usize % 8,
            quirk,
        );
        stage.glow(body.at, body.radius * 1.2, DANGER.fade(0.35 * trap.lit));
    }
    if matches!(trap.phase.mood, Mood::WindUp | Mood::Strike) {
        stage.light(body.at, body.radius * 4.0, Color::hex(0xFF_A0_90), &[]);
    }
    if trap.phase.mood == Mood::WindUp {
        alert(stage, bait + Vec2::NEG_Y * 24.0, progress);
    }
}

fn vent(stage: &mut Stage<'_>, body: &Body, trap: &Trap, seed: u32) {
    let (up, progress) = (body.facing, trap.phase.progress);
    stage.add(
        depth::CREATURES + 4.0,
        stage.frame(&art::VENT, 0, body.at, body.radius * Art::RADII).rotate(upright(up)),
    );
    let (heat, burning) = match trap.phase.mood {
        Mood::WindUp => (0.2 + 0.8 * progress, 0.0),
        Mood::Strike => (1.0, 1.0),
        _ => (0.2 + 0.8 * smoothstep(0.3, 0.0, progress), smoothstep(0.1, 0.0, progress)),
    };
    stage.glow(body.at, body.radius * (0.8 + 1.2 * heat), EMBER.fade(heat * 0.8));
    stage.light(body.at, body.radius * 4.5, EMBER.fade(heat), &[]);

    if trap.phase.mood == Mood::WindUp {
        // Sparks climb the whole way that the fire will.
        for spark in 0..12 {
            let (age, random) = (
                (stage.time * 1.6 + noise(spark, seed)).fract(),
                noise(spark, seed.wrapping_add(1)),
            );
            let at =
                body.at + up * trap.range * age + up.perp() * (random - 0.5) * body.radius * 1.6;
            stage.shine(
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
            .particles(stage.time)
        {
            let sprite =
                stage.frame(&art::FLAME, 0, particle.at, particle.size * 1.5).rotate(upright(up));
            // Half of the particles are behind a fish that swims through, and half in front.
            stage.add(
                depth::PLAYER + particle.depth / body.radius * 4.0,
                sprite.tint(particle.color.fade(burning * 0.7)).blend(particle.blend),
            );
        }
        stage.shine(
            depth::HAZE,
            &art::GLOW,
            body.at + up * length / 2.0,
            length * 0.6 + 60.0,
            EMBER.fade(burning * 0.5),
        );
        stage.light(
            body.at + up * length / 2.0,
            length * 0.6 + 90.0,
            Color::hex(0xFF_B0_70).fade(burning),
            &[],
        );
    }
}
