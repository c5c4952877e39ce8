//! Prey and hunters, and the marks that tell what each is about to do.

use hecs::Entity;

use super::art;
use super::stage::{Item, Stage, depth, on_swimmer, quirk};
use crate::draw::{Color, Hint, Rect};
use crate::game::objects::{Body, Hunter, HunterKind, Mood, Prey, PreyKind};
use crate::math::{self, Vec2, smoothstep, vec2};

pub(super) const GLIMMER: Color = Color::hex(0x58_F0_D0);
pub(super) const DANGER: Color = Color::hex(0xFF_48_38);
const ALERT: Color = Color::hex(0xFF_D0_48);
const EDIBLE: Color = Color::hex(0xB8_FF_90);

pub(super) fn draw(stage: &mut Stage<'_>) {
    let world = &stage.dive.world;
    for (entity, body, prey) in &mut world.query::<(Entity, &Body, &Prey)>() {
        if stage.shows(body.at, 60.0) {
            let beat = if prey.fleeing { 24.0 } else { 11.0 };
            let frame = (stage.time * beat + quirk(entity) * 8.0) as usize % 8;
            match prey.kind {
                PreyKind::Glimmer => glimmer(stage, body, frame, quirk(entity)),
                PreyKind::Hatchet => stage.add(
                    depth::CREATURES + quirk(entity),
                    stage.swimmer(&art::HATCHET, frame, body, 1.0),
                ),
            }
        }
    }
    for (entity, body, it) in &mut world.query::<(Entity, &Body, &Hunter)>() {
        if stage.shows(body.at, body.radius * 3.0 + 200.0) {
            hunter(stage, body, it, quirk(entity));
        }
    }
}

/// A glimmer, or the bait that a snare makes to look like one.
pub(super) fn glimmer(stage: &mut Stage<'_>, body: &Body, frame: usize, quirk: f32) {
    let pulse = 0.85 + 0.15 * stage.wave(3.0, quirk * 9.0);
    stage.glow(stage.at(body), body.radius * 3.6, GLIMMER.fade(0.42 * pulse));
    stage.light(stage.at(body), body.radius * 7.0, GLIMMER.fade(0.22), &[]);
    stage.add(depth::GLOWING + quirk, stage.swimmer(&art::GLIMMER, frame, body, 1.0));
}

fn hunter(stage: &mut Stage<'_>, body: &Body, hunter: &Hunter, quirk: f32) {
    let (mood, progress, at) = (hunter.phase.mood, hunter.phase.progress, stage.at(body));
    let sheet = match hunter.kind {
        HunterKind::Viper => &art::VIPER,
        HunterKind::Stonejaw => &art::STONEJAW,
        HunterKind::Gulper => &art::GULPER,
        HunterKind::Leviathan => &art::LEVIATHAN,
    };
    let stroke = |beat: f32| (stage.time * beat + quirk * 8.0) as usize % 8;
    let is_edible = hunter.is_food_for(&stage.fish.player);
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
        Mood::Strike | Mood::Charge => (9, 1.12),
        Mood::Rest => (10, 1.0 + 0.02 * stage.wave(6.0, 0.0)),
        Mood::Flee | Mood::Stunned => (11, 1.0 + 0.04 * stage.wave(14.0, 0.0)),
    };
    // An ambusher takes the colour of the rock until light shows it up.
    let hidden = if hunter.kind == HunterKind::Stonejaw && mood == Mood::Calm {
        1.0 - hunter.lit
    } else {
        0.0
    };
    let tint = Color::WHITE.lerp(stage.theme.rock[0].lerp(Color::WHITE, 0.3), hidden * 0.8);
    stage
        .add(depth::CREATURES - 1.0 - quirk, stage.swimmer(sheet, frame, body, stretch).tint(tint));

    let above = at + Vec2::NEG_Y * (body.radius * 1.35 + 12.0 + 2.0 * stage.wave(5.0, quirk * 9.0));
    match mood {
        Mood::WindUp | Mood::Roar | Mood::Strike | Mood::Charge => {
            stage.light(at, body.radius * 4.5, Color::hex(0xFF_A0_90), &[]);
            stage.glow(at + on_swimmer(body, vec2(0.8, 0.0)), body.radius * 1.8, DANGER.fade(0.4));
            if matches!(mood, Mood::WindUp | Mood::Roar) {
                aim(stage, body, hunter);
                alert(stage, above, progress);
            }
        }
        _ if is_edible || mood == Mood::Stunned => {
            let depth = if mood == Mood::Stunned { depth::MARKS } else { depth::SHADE + 1.0 };
            stage.add(
                depth,
                stage.frame(&art::BITE, 0, above, 16.0 + body.radius * 0.3).tint(EDIBLE),
            );
        }
        _ if hunter.kind == HunterKind::Stonejaw && hunter.lit > 0.0 => {
            stage.glow(
                at + on_swimmer(body, vec2(0.45, -0.3)),
                body.radius * 0.7,
                DANGER.fade(hunter.lit * 0.8),
            );
        }
        _ => {}
    }
    if hunter.kind == HunterKind::Leviathan {
        stage.light(at, body.radius * 3.6, Color::hex(0xE0_A0_D8).fade(0.8), &[]);
    }
}

/// The "!" of something that is about to strike.
pub(super) fn alert(stage: &mut Stage<'_>, at: Vec2, progress: f32) {
    let pop = smoothstep(0.0, 0.15, progress) * (1.0 + 0.3 * smoothstep(0.4, 0.1, progress));
    stage.add(
        depth::MARKS,
        stage.frame(&art::ALERT, 0, at, 38.0 * pop / stage.camera.zoom).tint(ALERT),
    );
    let rect = Rect::around(stage.camera.to_canvas(at), Vec2::splat(38.0));
    stage.hint(Hint::Symbol("!!"), rect, ALERT);
}

/// Dashes along the line of the coming strike.
fn aim(stage: &mut Stage<'_>, body: &Body, hunter: &Hunter) {
    let tuning = stage.dive.cx.tuning.hunter(hunter.kind);
    let range = if hunter.phase.mood == Mood::Roar {
        900.0
    } else {
        tuning.dash * tuning.strike + body.radius
    };
    let (at, zoom) = (stage.at(body), stage.camera.zoom);
    let range = stage.dive.level().walls().distance(at, body.facing, range);
    let first = body.radius * 1.5 + (stage.time * 4.0).fract() * 24.0;
    for start in
        (0..40_u8).map(|dash| first + f32::from(dash) * 24.0).take_while(|&start| start < range)
    {
        let [from, to] = [start, math::min(start + 10.0, range)]
            .map(|along| stage.camera.to_canvas(at + body.facing * along));
        let color = DANGER.fade(hunter.phase.progress * 0.8 * (1.0 - 0.7 * start / range));
        stage.schedule(
            depth::GLOWING,
            Item::Line { from, to, width: body.radius.sqrt() * 0.7 * zoom, color },
        );
    }
}
