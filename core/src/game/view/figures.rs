//! The dive in characters, for a terminal with no colour. It shows only what [`Sight`] does.

use super::painter::DivePainter;
use crate::draw::{Color, Hint, Rect};
use crate::game::objects::{Body, HunterKind, Mood, PreyKind, Prop, TrapKind};
use crate::game::sight::{Appearance, Sight};
use crate::math::Vec2;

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
    Sight::of(painter.dive).sightings(&mut seen);
    for sighting in seen {
        show(painter, &sighting.body, figures(sighting.appearance));
    }

    let fish = painter.fish;
    let own = if fish.player.died.is_some() { ["<x))><", "><((x>"] } else { ["<@))><", "><((@>"] };
    show(painter, &fish.bulb, [if fish.lantern.on { "*" } else { "." }; 2]);
    show(painter, &fish.body, own);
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
