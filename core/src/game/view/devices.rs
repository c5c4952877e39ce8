//! Switches, gates, puffers and breakable rock.

use std::f32::consts::{FRAC_PI_2, TAU};

use super::painter::{DivePainter, depth};
use super::props::GOLD;
use crate::draw::{Color, Hint, Rect};
use crate::game::art;
use crate::game::level::{Device, Placement};
use crate::game::objects::{Body, Door, DoorKind, Origin, Switch};
use crate::math::{self, Vec2, noise, vec2};

const PUFFER: Color = Color::hex(0xB8_F0_A0);

pub(super) fn draw(painter: &mut DivePainter<'_>) {
    let (world, level) = (&painter.dive.world, painter.dive.level());
    let mut devices = world.query::<(&Body, &Origin, Option<&Switch>, Option<&Door>)>();
    for (body, origin, it_switch, door) in &mut devices {
        if !painter.stage.shows(body.at, body.radius + 200.0) {
            continue;
        }
        match (level.placement(origin.0).and_then(Placement::device), it_switch, door) {
            (Some(&Device::Switch { hold }), Some(it), _) => switch(painter, body.at, it, hold),
            (Some(&Device::Door { area, kind: DoorKind::Gate }), _, Some(door)) => {
                gate(painter, area, door);
            }
            (Some(&Device::Door { area, .. }), _, Some(door)) => puffers(painter, area, door),
            (Some(&Device::Breakable { area, stage }), ..) => boulders(painter, area, stage),
            _ => {}
        }
    }
}

fn switch(painter: &mut DivePainter<'_>, at: Vec2, switch: &Switch, hold: Option<f32>) {
    let is_awake = switch.woken.is_some();
    let (side, spin) =
        if is_awake { (68.0, painter.time * 0.4) } else { (58.0 + 12.0 * switch.charge, 0.0) };
    painter.add(
        depth::GLOWING + 2.0,
        painter.frame(&art::SWITCH, is_awake.into(), at, side).rotate(spin),
    );
    let strength =
        if is_awake { 0.8 } else { 0.3 + 0.1 * painter.wave(2.5, 0.0) + 0.4 * switch.charge };
    painter.glow(at, 60.0, GOLD.fade(strength * 0.6));
    painter.stage.light(at, if is_awake { 220.0 } else { 90.0 }, GOLD.fade(strength), &[]);
    figure(painter, at, if is_awake { "{*}" } else { "{ }" });

    // A ring of sparks counts down the time that it stays awake.
    if let Some((woken, hold)) = switch.woken.zip(hold) {
        let left = 1.0 - painter.since(woken) / hold;
        for spark in (0..16_u8).map(|spark| f32::from(spark) / 16.0).take_while(|&turn| turn < left)
        {
            let place = at + Vec2::from_angle(spark * TAU - FRAC_PI_2) * 44.0;
            painter.shine(depth::GLOWING, &art::SPARK, place, 7.0, GOLD);
        }
    }
}

/// The middle of each of the roughly square cells of `area` that is near the view, with their size.
fn cells(view: Rect, area: Rect, largest: f32) -> impl Iterator<Item = (Vec2, Vec2)> {
    let side = area.size().min_element().clamp(24.0, largest);
    let count = (area.size() / side).round().max(Vec2::ONE);
    let size = area.size() / count;
    let [first, last] = [view.min() - size, view.max() + size]
        .map(|corner| ((corner - area.min()) / size).clamp(Vec2::ZERO, count - 1.0).as_ivec2());
    (first.y..=last.y)
        .flat_map(move |y| (first.x..=last.x).map(move |x| vec2(x as f32, y as f32)))
        .map(move |cell| (area.min() + (cell + 0.5) * size, size))
}

/// Its two halves draw back into the sockets at its ends.
fn gate(painter: &mut DivePainter<'_>, area: Rect, door: &Door) {
    let (along, turn) = if area.h >= area.w { (Vec2::Y, 0.0) } else { (Vec2::X, FRAC_PI_2) };
    let (half, shut) = (area.size().max_element() / 2.0, math::smoothstep(0.0, 1.0, door.shut));
    let upright = |size: Vec2| if turn == 0.0 { size } else { vec2(size.y, size.x) };
    for (at, size) in cells(painter.stage.camera.view(), area, 64.0).filter(|_| shut > 0.0) {
        let offset = along.dot(at - area.center());
        let drawn_back = (half.copysign(offset) - offset) * (1.0 - shut);
        let sprite =
            art::GATE.frame(0, at + along * drawn_back, 1.0).size(upright(size) * vec2(1.0, shut));
        painter.stage.world(depth::PROPS).sprite(sprite.rotate(turn));
        if door.is_solid() {
            figure(painter, at, "|H|");
        }
    }
    let side = math::min(area.size().min_element(), 64.0) + 14.0;
    for end in [-half, half] {
        let socket = painter.frame(&art::GATE, 1, area.center() + along * end, side);
        painter.add(depth::ROCK - 2.0, socket.rotate(turn));
    }
    painter.stage.light(area.center(), half + 90.0, GOLD.fade(0.25 + 0.35 * shut), &[]);
}

fn puffers(painter: &mut DivePainter<'_>, area: Rect, door: &Door) {
    for (at, size) in cells(painter.stage.camera.view(), area, 56.0) {
        let phase = at.x + at.y * 1.7;
        let at = at
            + vec2(painter.wave(1.1, phase) * 7.0, painter.wave(1.7, phase) * 3.0)
                * (1.2 - door.shut);
        let (frame, side) = ((door.shut * 3.0).round() as usize, size.max_element() * 1.25);
        let sprite = painter.frame(&art::PUFFER, frame, at, side * (0.8 + 0.2 * door.shut));
        painter.add(depth::GLOWING + 3.0, sprite.flip(painter.fish.body.at.x < at.x, false));
        painter.glow(at, side * 0.7, PUFFER.fade(0.2));
        figure(painter, at, if door.is_solid() { "(OO)" } else { "~o" });
    }
    painter.stage.light(area.center(), area.size().max_element(), PUFFER.fade(0.4), &[]);
}

/// Harder rock is darker, and made of larger stones.
fn boulders(painter: &mut DivePainter<'_>, area: Rect, stage: u8) {
    let tint = Color::WHITE.lerp(painter.theme.rock[0], 0.1 + 0.15 * f32::from(stage));
    for (at, size) in cells(painter.stage.camera.view(), area, 30.0 + 18.0 * f32::from(stage)) {
        let random = |salt: u32| noise((at.x + at.y * 31.0).to_bits(), salt);
        let sprite =
            painter.frame(&art::BOULDER, (random(1) * 3.0) as usize, at, size.max_element() * 1.25);
        painter.add(depth::PROPS - random(2), sprite.rotate(random(3) * TAU).tint(tint));
        figure(painter, at, "%%%");
    }
    painter.stage.light(area.center(), area.size().max_element() * 0.9, GOLD.fade(0.45), &[]);
}

fn figure(painter: &mut DivePainter<'_>, at: Vec2, figure: &'static str) {
    let rect = Rect::around(painter.stage.camera.to_canvas(at), Vec2::splat(48.0));
    painter.hint(Hint::Figure(figure), rect, Color::WHITE);
}
