//! Each anglerfish with its stalk and its lantern, and the ghost that one races.

use super::lighting::{LANTERN, ambient, lantern_strength};
use super::painter::{DivePainter, depth, on_swimmer};
use crate::draw::{Blend, Color, Hint, Rect};
use crate::game::art;
use crate::game::ghost::Pose;
use crate::game::happening::HappeningKind;
use crate::game::objects::Body;
use crate::game::team::Fish;
use crate::math::{self, Vec2, noise, smoothstep, vec2};

pub(super) fn draw(painter: &mut DivePainter<'_>) {
    let team = painter.team;
    for fish in team.iter().rev() {
        if painter.stage.shows(fish.body.at, fish.body.radius * 4.0 + 100.0) {
            anglerfish(painter, fish);
        }
    }
    if let Some(pose) = painter.options.ghost {
        ghost(painter, &pose);
    }
}

fn anglerfish(painter: &mut DivePainter<'_>, fish: &Fish) {
    let (Fish { mut body, player, .. }, cx) = (*fish, &painter.dive.cx);
    // The second fish is a little behind the first, with all its parts.
    let depth = depth::PLAYER + 2.0 * f32::from(player.seat);
    let since = |wanted: fn(HappeningKind) -> bool| {
        cx.happenings
            .iter()
            .rev()
            .find(|it| wanted(it.kind) && it.seat.is_none_or(|seat| seat == player.seat))
            .map_or(f32::INFINITY, |it| painter.since(it.tick))
    };
    let fed = since(|kind| {
        matches!(
            kind,
            HappeningKind::AtePrey(_) | HappeningKind::AteHunter(_) | HappeningKind::BossBitten
        )
    });
    let (hurt, lunged, grew) = (
        since(|kind| kind == HappeningKind::Hurt),
        since(|kind| kind == HappeningKind::Lunged),
        since(|kind| kind == HappeningKind::Grew),
    );
    let dead = player
        .died
        .filter(|_| !painter.is_watched_over(fish))
        .map_or(0.0, |died| smoothstep(0.3, cx.tuning.fish.revival, painter.since(died)));
    // After the win it shrinks into the exit.
    let gone =
        if cx.won { smoothstep(0.0, 0.8, since(|kind| kind == HappeningKind::Won)) } else { 0.0 };

    let beat = if body.velocity.length() > 60.0 { 17.0 } else { 8.0 };
    let frame = match () {
        () if player.died.is_some() => 11,
        () if hurt < 0.35 => 10,
        () if (0.04..cx.tuning.fish.lunge_time).contains(&lunged) || fed < 0.07 => 9,
        () if lunged < cx.tuning.fish.lunge_time + 0.06 || fed < 0.15 => 8,
        () => (painter.time * beat) as usize % 8,
    };
    let wobble = |since: f32, strength: f32| {
        if since < 0.6 { strength * math::exp(-8.0 * since) * math::cos(24.0 * since) } else { 0.0 }
    };
    let stretch = 1.0 + 0.2 * smoothstep(0.4, 0.0, lunged) - wobble(fed, 0.16) - wobble(hurt, 0.25);
    body.radius *= (1.0 - gone) * (1.0 - 0.35 * smoothstep(0.25, 0.0, grew) + wobble(grew, 0.1));

    // It fills out as it eats.
    body.radius *= 0.94 + 0.2 * cx.growth(&player).unwrap_or(0.3);

    let strength = lantern_strength(painter, fish);
    // The player is never lost in the dark, so it is lit here and not by the shade.
    let lit = ambient(painter, body.at).lerp(Color::WHITE, math::lerp(0.74, 0.97, strength));
    let blink = cx.within(player.hurt, cx.tuning.fish.mercy)
        && player.died.is_none()
        && painter.wave(22.0, 0.0) > 0.0;
    let opacity = (1.0 - dead) * if blink && painter.options.flashes { 0.55 } else { 1.0 };
    let tint = lit.lerp(Color::hex(0xFF_50_50), smoothstep(0.35, 0.0, hurt)).fade(opacity);
    let sheet = art::fish(player.stage, fish.seat());
    painter.add(depth, painter.swimmer(sheet, frame, &body, stretch).tint(tint));
    lantern(painter, fish, &body, depth, strength * (1.0 - gone), tint.fade(1.0 - gone));
    wake(painter, &body);
}

fn ghost(painter: &mut DivePainter<'_>, Pose { body, stage, is_lit }: &Pose) {
    const SPIRIT: Color = Color::hex(0xA0_E0_FF);
    if painter.stage.shows(body.at, body.radius * 3.0) {
        let sprite =
            painter.swimmer(art::fish(*stage, 0), (painter.time * 12.0) as usize % 8, body, 1.0);
        painter.add(depth::PLAYER + 2.0, sprite.tint(SPIRIT.fade(0.45)).blend(Blend::Add));
        let bulb = painter.at(body) + on_swimmer(body, vec2(1.7, -1.0));
        painter.glow(bulb, body.radius * if *is_lit { 1.1 } else { 0.3 }, SPIRIT.fade(0.6));
        let rect =
            Rect::around(painter.stage.camera.to_canvas(painter.at(body)), Vec2::splat(48.0));
        painter.hint(Hint::Figure("(..)"), rect, SPIRIT);
    }
}

/// `body` is the fish's as it is drawn.
fn lantern(
    painter: &mut DivePainter<'_>,
    fish: &Fish,
    body: &Body,
    depth: f32,
    strength: f32,
    tint: Color,
) {
    const SEGMENTS: u8 = 8;
    let (center, zoom) = (painter.at(body), painter.stage.camera.zoom);
    let bulb = center + (painter.at(&fish.bulb) - center) * body.radius / fish.body.radius;
    let root = center + on_swimmer(body, vec2(0.4, -0.85));
    let bend = root.lerp(bulb, 0.45) + on_swimmer(body, vec2(0.0, -1.05));
    let point = |step: u8| {
        let t = f32::from(step) / f32::from(SEGMENTS);
        root.lerp(bend, t).lerp(bend.lerp(bulb, t), t)
    };
    for step in 0..SEGMENTS {
        let [from, to] = [step, step + 1].map(|step| painter.stage.camera.to_canvas(point(step)));
        let width = body.radius * zoom * (0.15 - 0.011 * f32::from(step));
        let color = Color::hex([0xE8_78_48, 0xE8_60_C0][fish.seat()])
            .lerp(LANTERN, f32::from(step) / 12.0)
            .tint(tint);
        painter.stage.canvas(depth + 0.5).line(from, to, width, color);
    }
    let side = 9.0 + body.radius * 0.55;
    painter.add(
        depth - 0.5,
        painter.frame(&art::BULB, usize::from(strength > 0.4), bulb, side).tint(tint),
    );
    painter.shine(
        depth - 1.0,
        &art::GLOW,
        bulb,
        side * 1.7,
        Color::hex(0xFF_B0_40).fade(strength * 0.7),
    );
}

/// A few bubbles that leave the tail, more the faster it swims.
fn wake(painter: &mut DivePainter<'_>, body: &Body) {
    const BUBBLES: u32 = 7;
    let effort = smoothstep(40.0, 260.0, body.velocity.length());
    for index in 0..BUBBLES {
        let lives = painter.time * 1.7 + index as f32 / BUBBLES as f32;
        let (age, random) =
            (lives.fract(), |salt: u32| noise(lives as u32 * BUBBLES + index, salt));
        let tail = painter.at(body) + on_swimmer(body, vec2(-1.4, random(1) - 0.5));
        let at = tail - body.velocity * age * 0.35 + Vec2::NEG_Y * age * age * 22.0;
        let color = Color::WHITE.fade(effort * 0.7 * (1.0 - age));
        painter.add(
            depth::CREATURES,
            painter.frame(&art::BUBBLE, 0, at, 3.0 + 5.0 * random(2)).tint(color),
        );
    }
}
