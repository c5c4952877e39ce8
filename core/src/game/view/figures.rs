//! The dive in characters, for a terminal with no colour. It shows only what [`Sight`] does.

use super::stage::Stage;
use crate::draw::{Color, Hint, Rect};
use crate::game::objects::{Body, HunterKind, Mood, PreyKind, Prop, TrapKind};
use crate::game::sight::{Looks, Sight};
use crate::math::Vec2;

pub(super) fn draw(stage: &mut Stage<'_>) {
    for (body, prop) in &mut stage.dive.world.query::<(&Body, &Prop)>() {
        let figure = match *prop {
            Prop::Sign { .. } => "[?]",
            Prop::Checkpoint { active: false } => "\\_/",
            Prop::Checkpoint { active: true } => "\\Y/",
            Prop::Pearl { key: false } => "(o)",
            Prop::Pearl { key: true } => "($)",
            Prop::Exit { open: false } => "SHUT",
            Prop::Exit { open: true } => "EXIT",
        };
        show(stage, body, [figure; 2]);
    }

    let mut seen = Vec::new();
    Sight::of(stage.dive).sightings(&mut seen);
    for sighting in seen {
        show(stage, &sighting.body, figures(sighting.looks));
    }

    let fish = stage.fish;
    let own = if fish.player.died.is_some() { ["<x))><", "><((x>"] } else { ["<@))><", "><((@>"] };
    show(stage, &fish.bulb, [if fish.lantern.on { "*" } else { "." }; 2]);
    show(stage, &fish.body, own);
}

/// Facing left and facing right. Whatever can hurt has an `X`, and no food does.
fn figures(looks: Looks) -> [&'static str; 2] {
    match looks {
        Looks::Prey(PreyKind::Glimmer) => ["<><", "><>"],
        Looks::Prey(PreyKind::Hatchet) => ["<|<", ">|>"],
        Looks::Hunter { edible: true, .. } => ["<oo><", "><oo>"],
        Looks::Hunter { phase, .. } if phase.mood == Mood::Stunned => ["<zzz><", "><zzz>"],
        Looks::Hunter { kind, .. } => match kind {
            HunterKind::Viper => [">X==<", ">==X<"],
            HunterKind::Stonejaw => [">X##]", "[##X<"],
            HunterKind::Gulper => [">X))~~", "~~((X<"],
            HunterKind::Leviathan => [">>XXX)))><", "><(((XXX<<"],
        },
        Looks::Trap { kind, .. } => match kind {
            TrapKind::Urchin => ["*X*"; 2],
            TrapKind::Jelly => ["(X)"; 2],
            TrapKind::Snare => ["\\X/"; 2],
            TrapKind::Vent => ["/X\\"; 2],
        },
    }
}

fn show(stage: &mut Stage<'_>, body: &Body, [left, right]: [&'static str; 2]) {
    if stage.shows(body.at, body.radius) {
        let size = Vec2::splat(2.6 * body.radius * stage.camera.zoom);
        let rect = Rect::around(stage.camera.to_canvas(stage.at(body)), size);
        let figure = if body.facing.x < 0.0 { left } else { right };
        stage.hint(Hint::Figure(figure), rect, Color::WHITE);
    }
}
