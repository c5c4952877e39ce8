//! Daylight, the lantern's pool and the shadows that rock casts in it.

use std::f32::consts::TAU;

use super::art;
use super::stage::{Item, Stage, depth};
use crate::draw::Color;
use crate::game::happening::What;
use crate::math::{self, Vec2, smoothstep};

pub(super) const LANTERN: Color = Color::hex(0xFF_E6_B4);

/// Rays cast for the lantern's shadows.
const RAYS: usize = 240;

/// Light soaks this far into rock, so that the walls' faces are lit.
const SOAK: f32 = 30.0;

pub(super) fn draw(stage: &mut Stage<'_>) {
    let (view, fish, tuning) = (stage.camera.view(), stage.fish, &stage.dive.cx.tuning);
    let (top, bottom) = (ambient(stage, view.min()), ambient(stage, view.max()));
    stage.schedule(depth::SHADE, Item::Shade { top, bottom });
    // Even a dark fish senses what is right beside it.
    let darkness = smoothstep(0.5, 0.1, stage.dive.level().daylight(fish.body.at));
    let near = (fish.body.radius + tuning.sight.dark) * 2.4;
    stage.light(stage.at(&fish.body), near, stage.theme.dusk.fade(0.45 * darkness), &[]);

    let strength = lantern_strength(stage);
    if strength > 0.0 {
        // The light fades out towards its edge, so it is drawn wider than the rules' range.
        let (at, radius) = (
            stage.at(&fish.bulb),
            tuning.stage(fish.player.stage).light * 1.4 * (0.6 + 0.4 * strength),
        );
        let reach: [f32; RAYS] = std::array::from_fn(|ray| {
            let direction = Vec2::from_angle(ray as f32 * TAU / RAYS as f32);
            (stage.dive.level().walls().distance(at, direction, radius) + SOAK) * stage.camera.zoom
        });
        stage.light(at, radius, LANTERN.fade(strength), &reach);
        stage.light(at, radius * 0.75, LANTERN.fade(strength * 0.6), &reach);
        // Water lit by the lantern, behind the shade so that shadows cut into it. Amber added to
        // blue is grey, so in the dark it replaces the blue instead.
        let daylight = stage.dive.level().daylight(at);
        let amber = Color::hex(0xF8_B0_40).fade(strength);
        let haze = stage.frame(&art::GLOW, 0, at, radius * 1.9);
        stage.add(depth::HAZE, haze.tint(amber.fade(0.5 - 0.42 * daylight)));
    }
}

/// The light that falls on a point with no lantern near.
pub(super) fn ambient(stage: &Stage<'_>, at: Vec2) -> Color {
    let daylight = stage.dive.level().daylight(at);
    let floor = math::lerp(0.035, 0.2, stage.look.brightness * stage.look.brightness);
    let level = math::lerp(floor, 1.0, math::pow(daylight, 1.1 - 0.7 * stage.look.brightness));
    Color::BLACK.lerp(stage.theme.dusk.lerp(Color::WHITE, daylight), level)
}

/// How brightly the lantern burns, from 0 to 1. It warms up and dies down, and gutters when low.
pub(super) fn lantern_strength(stage: &Stage<'_>) -> f32 {
    let lantern = stage.fish.lantern;
    let mut switches = stage
        .dive
        .cx
        .happenings
        .iter()
        .rev()
        .filter(|it| matches!(it.what, What::LightOn | What::LightOff | What::LightOut));
    let since = switches.next().map_or(1.0, |switch| stage.since(switch.tick));
    if !lantern.on {
        return smoothstep(0.14, 0.0, since);
    }
    let low = if stage.look.calm { 0.0 } else { smoothstep(18.0, 4.0, lantern.energy) };
    let gutter = low * 0.25 * (1.0 + stage.wave(17.0, 0.0) * stage.wave(5.3, 1.0)) / 2.0;
    let life = stage.fish.player.died.map_or(1.0, |died| smoothstep(0.5, 0.0, stage.since(died)));
    life * smoothstep(-0.03, 0.14, since) * (0.98 + 0.02 * stage.wave(2.3, 0.0) - gutter)
}
