//! The dive in a terminal's cells: characters where there is no colour, and else marks that tell creatures
//! apart. It shows only what [`Sight`] does.

use std::f32::consts::TAU;

use super::creatures::{DANGER, EDIBLE};
use super::painter::{DivePainter, depth};
use crate::draw::{Color, Hint, Rect};
use crate::game::objects::{Body, HunterKind, Mood, PreyKind, Prop, TrapKind};
use crate::game::sight::{Appearance, Sight};
use crate::math::Vec2;

const WARNING: Color = Color::hex(0xFF_C8_C0);
const FOOD: Color = Color::hex(0x28_C8_48);

pub(super) fn draw(painter: &mut DivePainter<'_>) {
    for (body, prop) in &mut painter.dive.world.query::<(&Body, &Prop)>() {
        let figure = match *prop {
            Prop::Sign { .. } => "[?]",
            Prop::Checkpoint { active: false } => "\\_/",
            Prop::Checkpoint { active: true } => "\\Y/",
            Prop::Pearl { key: false } => "(o)",
            Prop::Pearl { key: true } => "($)",
            Prop::Exit { open: false } => "SHUT",
            Prop::Exit { open: true } => "EXIT",
        };
        show(painter, body, [figure; 2]);
    }

    let mut seen = Vec::new();
    Sight::of(painter.dive, painter.options.seat).sightings(&mut seen);
    for sighting in seen {
        show(painter, &sighting.body, figures(sighting.appearance));
        if painter.coarseness > 0.0 && painter.stage.shows(sighting.body.at, sighting.body.radius) {
            mark(painter, &sighting.body, sighting.appearance);
        }
    }

    let team = painter.team;
    for fish in team.iter().rev() {
        let alive = [["<@))><", "><((@>"], ["<&))><", "><((&>"]][fish.seat()];
        show(painter, &fish.bulb, [if fish.lantern.on { "*" } else { "." }; 2]);
        show(painter, &fish.body, if fish.is_alive() { alive } else { ["<x))><", "><((x>"] });
    }
}

/// Rings a creature in the colour of food or of danger, and writes its figure on it if it is too small for
/// blocks to show what it is.
fn mark(painter: &mut DivePainter<'_>, body: &Body, appearance: Appearance) {
    /// On the canvas, in the coarsest cells.
    const LEGIBLE_RADIUS: f32 = 75.0;
    const RING: f32 = 14.0;

    let (at, camera, strength) = (painter.at(body), painter.stage.camera, painter.coarseness);
    let [ring, ink] = match appearance {
        Appearance::Hunter { edible: false, phase, .. } if phase.mood != Mood::Stunned => {
            [DANGER, WARNING]
        }
        Appearance::Trap { .. } => [DANGER, WARNING],
        _ => [FOOD, EDIBLE],
    };
    if body.radius * camera.zoom < LEGIBLE_RADIUS * strength {
        let figure = figures(appearance)[usize::from(body.facing.x >= 0.0)];
        painter.hint(Hint::Symbol(figure), Rect::around(camera.to_canvas(at), Vec2::ONE), ink);
    }
    if !matches!(appearance, Appearance::Prey(_)) {
        let radius = body.radius * 1.3 + RING / 2.0 / camera.zoom;
        let points: [Vec2; 17] =
            std::array::from_fn(|step| at + Vec2::from_angle(step as f32 * TAU / 16.0) * radius);
        painter.stage.world(depth::ROCK + 1.0).polyline(
            &points,
            RING / camera.zoom,
            ring.fade(strength),
        );
        painter.stage.light(at, radius * 2.2, Color::WHITE.fade(0.8 * strength), &[]);
    }
}

/// Facing left and facing right. Whatever can hurt has an `X`, and no food does.
fn figures(appearance: Appearance) -> [&'static str; 2] {
    match appearance {
        Appearance::Prey(PreyKind::Glimmer) => ["<><", "><>"],
        Appearance::Prey(PreyKind::Hatchet) => ["<|<", ">|>"],
        Appearance::Hunter { edible: true, .. } => ["<oo><", "><oo>"],
        Appearance::Hunter { phase, .. } if phase.mood == Mood::Stunned => ["<zzz><", "><zzz>"],
        Appearance::Hunter { kind, .. } => match kind {
            HunterKind::Viper => [">X==<", ">==X<"],
            HunterKind::Stonejaw => [">X##]", "[##X<"],
            HunterKind::Gulper => [">X))~~", "~~((X<"],
            HunterKind::Leviathan => [">>XXX)))><", "><(((XXX<<"],
        },
        Appearance::Trap { kind, .. } => match kind {
            TrapKind::Urchin => ["*X*"; 2],
            TrapKind::Jelly => ["(X)"; 2],
            TrapKind::Snare => ["\\X/"; 2],
            TrapKind::Vent => ["/X\\"; 2],
        },
    }
}

fn show(painter: &mut DivePainter<'_>, body: &Body, [left, right]: [&'static str; 2]) {
    if painter.stage.shows(body.at, body.radius) {
        let size = Vec2::splat(2.6 * body.radius * painter.stage.camera.zoom);
        let rect = Rect::around(painter.stage.camera.to_canvas(painter.at(body)), size);
        let figure = if body.facing.x < 0.0 { left } else { right };
        painter.hint(Hint::Figure(figure), rect, Color::WHITE);
    }
}
