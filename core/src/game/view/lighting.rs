//! Daylight, the lantern's pool and the shadows that rock casts in it.

use std::f32::consts::TAU;

use super::painter::{DivePainter, HAZY, depth};
use crate::draw::Color;
use crate::game::art;
use crate::game::happening::HappeningKind;
use crate::game::team::Fish;
use crate::math::{self, Vec2, smoothstep};

pub(super) const LANTERN: Color = Color::hex(0xFF_E6_B4);

/// Rays cast for the lantern's shadows.
const RAYS: usize = 240;

/// Light soaks this far into rock, so that the walls' faces are lit.
const SOAK: f32 = 30.0;

pub(super) fn draw(painter: &mut DivePainter<'_>) {
    let (view, team) = (painter.stage.camera.view(), painter.team);
    let (top, bottom) = (ambient(painter, view.min()), ambient(painter, view.max()));
    painter.stage.shade(depth::SHADE, top, bottom);
    for fish in team.iter() {
        light_around(painter, fish);
    }
}

fn light_around(painter: &mut DivePainter<'_>, fish: &Fish) {
    let tuning = &painter.dive.cx.tuning;
    // Even a dark fish senses what is right beside it.
    let darkness = smoothstep(0.5, 0.1, painter.dive.level().daylight(fish.body.at));
    let near = (fish.body.radius + tuning.sight.dark) * 2.0;
    painter.stage.light(
        painter.at(&fish.body),
        near,
        painter.theme.dusk.fade(0.45 * darkness),
        &[],
    );

    let strength = lantern_strength(painter, fish);
    // The light fades out towards its edge, so it is drawn wider than the rules' range.
    let (at, radius) = (
        painter.at(&fish.bulb),
        tuning.stage(fish.player.stage).light * 1.4 * (0.6 + 0.4 * strength),
    );
    if strength > 0.0 && painter.stage.shows(at, radius) {
        let reach: [f32; RAYS] = std::array::from_fn(|ray| {
            let direction = Vec2::from_angle(ray as f32 * TAU / RAYS as f32);
            painter.dive.cx.walls.distance(at, direction, radius) + SOAK
        });
        painter.stage.light(at, radius, LANTERN.fade(strength), &reach);
        painter.stage.light(at, radius * 0.75, LANTERN.fade(strength * 0.6), &reach);
        // Water lit by the lantern, behind the shade so that shadows cut into it. Amber added to
        // blue is grey, so in the dark it replaces the blue instead.
        let daylight = painter.dive.level().daylight(at);
        let amber = Color::hex(0xF8_B0_40).fade(strength);
        let haze = painter.frame(&art::GLOW, 0, at, radius * 1.9);
        painter.add(depth::HAZE, haze.tint(amber.fade(0.5 - 0.42 * daylight)).soft(HAZY));
    }
}

/// The light that falls on a point with no lantern near.
pub(super) fn ambient(painter: &DivePainter<'_>, at: Vec2) -> Color {
    let daylight = painter.dive.level().daylight(at);
    // Even the blackest water is bright enough for rock and creatures to stand out against.
    let floor = math::lerp(0.14, 0.7, painter.options.brightness * painter.options.brightness);
    let level = math::lerp(floor, 1.0, math::pow(daylight, 1.1 - 0.7 * painter.options.brightness));
    Color::BLACK.lerp(painter.theme.dusk.lerp(Color::WHITE, daylight), level)
}

/// How brightly the lantern burns, from 0 to 1. It warms up and dies down, and gutters when low.
pub(super) fn lantern_strength(painter: &DivePainter<'_>, fish: &Fish) -> f32 {
    let lantern = fish.lantern;
    let mut switches = painter.dive.cx.happenings.iter().rev().filter(|it| {
        it.seat == Some(lantern.seat)
            && matches!(
                it.kind,
                HappeningKind::LightOn | HappeningKind::LightOff | HappeningKind::LightOut
            )
    });
    let since = switches.next().map_or(1.0, |switch| painter.since(switch.tick));
    if !lantern.on {
        return smoothstep(0.14, 0.0, since);
    }
    let low = if painter.options.flashes { smoothstep(18.0, 4.0, lantern.energy) } else { 0.0 };
    let gutter = low * 0.25 * (1.0 + painter.wave(17.0, 0.0) * painter.wave(5.3, 1.0)) / 2.0;
    let life = fish.player.died.map_or(1.0, |died| smoothstep(0.5, 0.0, painter.since(died)));
    life * smoothstep(-0.03, 0.14, since) * (0.98 + 0.02 * painter.wave(2.3, 0.0) - gutter)
}
