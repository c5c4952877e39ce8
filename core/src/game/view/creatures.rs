//! Prey and hunters, and the marks that tell what each is about to do.

use super::painter::{DivePainter, depth, on_swimmer, variation};
use crate::draw::{Color, Hint, Rect};
use crate::game::art;
use crate::game::objects::{Body, Hunter, HunterKind, Mood, Prey, PreyKind};
use crate::hecs::Entity;
use crate::math::{self, Vec2, smoothstep, vec2};

pub(super) const GLIMMER: Color = Color::hex(0x58_F0_D0);
pub(super) const DANGER: Color = Color::hex(0xFF_48_38);
const ALERT: Color = Color::hex(0xFF_D0_48);
pub(super) const EDIBLE: Color = Color::hex(0xB8_FF_90);

pub(super) fn draw(painter: &mut DivePainter<'_>) {
    let world = &painter.dive.world;
    for (entity, body, prey) in &mut world.query::<(Entity, &Body, &Prey)>() {
        if painter.stage.shows(body.at, 60.0) {
            let beat = if prey.fleeing { 24.0 } else { 11.0 };
            let frame = (painter.time * beat + variation(entity) * 8.0) as usize % 8;
            match prey.kind {
                PreyKind::Glimmer => glimmer(painter, body, frame, variation(entity)),
                PreyKind::Hatchet => painter.add(
                    depth::CREATURES + variation(entity),
                    painter.swimmer(&art::HATCHET, frame, body, 1.0),
                ),
            }
        }
    }
    for (entity, body, it) in &mut world.query::<(Entity, &Body, &Hunter)>() {
        if painter.stage.shows(body.at, body.radius * 3.0 + 200.0) {
            hunter(painter, body, it, variation(entity));
        }
    }
}

/// A glimmer, or the bait that a snare makes to look like one.
pub(super) fn glimmer(painter: &mut DivePainter<'_>, body: &Body, frame: usize, variation: f32) {
    let pulse = 0.85 + 0.15 * painter.wave(3.0, variation * 9.0);
    painter.glow(painter.at(body), body.radius * 3.6, GLIMMER.fade(0.42 * pulse));
    painter.stage.light(painter.at(body), body.radius * 7.0, GLIMMER.fade(0.22), &[]);
    painter.add(depth::GLOWING + variation, painter.swimmer(&art::GLIMMER, frame, body, 1.0));
}

fn hunter(painter: &mut DivePainter<'_>, body: &Body, hunter: &Hunter, variation: f32) {
    let (mood, progress, at) = (hunter.phase.mood, hunter.phase.progress, painter.at(body));
    let sheet = match hunter.kind {
        HunterKind::Viper => &art::VIPER,
        HunterKind::Stonejaw => &art::STONEJAW,
        HunterKind::Gulper => &art::GULPER,
        HunterKind::Leviathan => &art::LEVIATHAN,
    };
    let stroke = |beat: f32| (painter.time * beat + variation * 8.0) as usize % 8;
    let is_edible = hunter.is_food_for(&painter.fish.player);
    let (frame, stretch) = match mood {
        // A stonejaw's swimming frames show it as a rock, which must not be seen to swim.
        Mood::Calm | Mood::Chase
            if hunter.kind == HunterKind::Stonejaw && body.velocity.length() > 8.0 =>
        {
            (10, 1.0)
        }
        Mood::Calm => (stroke(7.0), 1.0),
        Mood::Chase => (stroke(16.0), 1.03),
        Mood::WindUp | Mood::Roar => (8, 1.0 - 0.14 * progress),
        Mood::Inhale => (9, 1.0 - 0.16 * progress),
        Mood::Strike | Mood::Charge => (9, 1.12),
        Mood::Rest => (10, 1.0 + 0.02 * painter.wave(6.0, 0.0)),
        Mood::Flee | Mood::Stunned => (11, 1.0 + 0.04 * painter.wave(14.0, 0.0)),
    };
    // An ambusher takes the colour of the rock until light shows it up.
    let hidden = if hunter.kind == HunterKind::Stonejaw && mood == Mood::Calm {
        1.0 - hunter.lit
    } else {
        0.0
    };
    let tint = Color::WHITE.lerp(painter.theme.rock[0].lerp(Color::WHITE, 0.3), hidden * 0.8);
    painter.add(
        depth::CREATURES - 1.0 - variation,
        painter.swimmer(sheet, frame, body, stretch).tint(tint),
    );

    let above =
        at + Vec2::NEG_Y * (body.radius * 1.35 + 12.0 + 2.0 * painter.wave(5.0, variation * 9.0));
    match mood {
        Mood::WindUp | Mood::Roar | Mood::Strike | Mood::Charge | Mood::Inhale => {
            painter.stage.light(at, body.radius * 4.5, Color::hex(0xFF_A0_90), &[]);
            painter.glow(
                at + on_swimmer(body, vec2(0.8, 0.0)),
                body.radius * 1.8,
                DANGER.fade(0.4),
            );
            if matches!(mood, Mood::WindUp | Mood::Roar) {
                aim(painter, body, hunter);
            }
            if !matches!(mood, Mood::Strike | Mood::Charge) {
                alert(painter, above, progress);
            }
        }
        _ if is_edible || mood == Mood::Stunned => {
            painter.stage.light(at, body.radius * 3.0, EDIBLE.fade(0.5), &[]);
            painter.add(
                depth::MARKS,
                painter.frame(&art::BITE, 0, above, 16.0 + body.radius * 0.3).tint(EDIBLE),
            );
        }
        _ if hunter.kind == HunterKind::Stonejaw && hunter.lit > 0.0 => {
            painter.glow(
                at + on_swimmer(body, vec2(0.45, -0.3)),
                body.radius * 0.7,
                DANGER.fade(hunter.lit * 0.8),
            );
        }
        // Its own faint lights give it away in the dark.
        _ if hunter.kind != HunterKind::Stonejaw => {
            painter.glow(
                at + on_swimmer(body, vec2(0.7, -0.25)),
                body.radius * 0.45,
                DANGER.fade(0.7),
            );
            painter.stage.light(at, body.radius * 2.6, DANGER.fade(0.3), &[]);
        }
        _ => {}
    }
    if hunter.kind == HunterKind::Leviathan {
        painter.stage.light(at, body.radius * 3.6, Color::hex(0xE0_A0_D8).fade(0.8), &[]);
    }
}

/// The "!" of something that is about to strike.
pub(super) fn alert(painter: &mut DivePainter<'_>, at: Vec2, progress: f32) {
    let pop = smoothstep(0.0, 0.15, progress) * (1.0 + 0.3 * smoothstep(0.4, 0.1, progress));
    painter.add(
        depth::MARKS,
        painter.frame(&art::ALERT, 0, at, 38.0 * pop / painter.stage.camera.zoom).tint(ALERT),
    );
    let rect = Rect::around(painter.stage.camera.to_canvas(at), Vec2::splat(38.0));
    painter.hint(Hint::Symbol("!!"), rect, ALERT);
}

/// Dashes along the line of the coming strike.
fn aim(painter: &mut DivePainter<'_>, body: &Body, hunter: &Hunter) {
    let tuning = painter.dive.cx.tuning.hunter(hunter.kind);
    let range = if hunter.phase.mood == Mood::Roar {
        900.0
    } else {
        tuning.dash * tuning.strike + body.radius
    };
    let at = painter.at(body);
    let range = painter.dive.cx.walls.distance(at, body.facing, range);
    let first = body.radius * 1.5 + (painter.time * 4.0).fract() * 24.0;
    for start in
        (0..40_u8).map(|dash| first + f32::from(dash) * 24.0).take_while(|&start| start < range)
    {
        let [from, to] =
            [start, math::min(start + 10.0, range)].map(|along| at + body.facing * along);
        let color = ALERT.fade((0.3 + 0.7 * hunter.phase.progress) * (1.0 - 0.7 * start / range));
        painter.stage.world(depth::GLOWING).line(from, to, body.radius.sqrt() * 0.7, color);
    }
}
