//! What two fish are to one another: light that is passed, a rescue, and the way to a partner out of sight.

use std::f32::consts::{FRAC_PI_2, TAU};

use super::lighting::LANTERN;
use super::painter::{DivePainter, depth};
use super::props::SAFE;
use crate::draw::{Color, Hint, Rect};
use crate::game::art;
use crate::game::team::Fish;
use crate::math::{self, Vec2, smoothstep};

/// Each seat's colour, as its fish has it.
const COLORS: [Color; 2] = [Color::hex(0xFF_A0_58), Color::hex(0xFF_98_E8)];

/// A partner out of sight is shown on the edge of this, which is clear of the HUD.
const RIM: Rect = Rect::new(56.0, 230.0, 1168.0, 340.0);

pub(super) fn draw(painter: &mut DivePainter<'_>) {
    let team = painter.team;
    let [first, second] = &team[..] else { return };
    if let Some((giver, when)) = painter.dive.cx.log.passed {
        let strength = smoothstep(0.35, 0.05, painter.since(when));
        let [giver, taker] = if giver == 0 { [first, second] } else { [second, first] };
        stream(painter, [giver, taker].map(|fish| painter.at(&fish.bulb)), strength);
    }
    for fish in [first, second] {
        if !painter.stage.shows(fish.body.at, 0.0) {
            pointer(painter, fish);
        } else if !fish.is_alive() && painter.is_watched_over(fish) {
            rescue_ring(painter, fish);
        }
    }
}

/// Sparks that arch from one lantern to the other.
fn stream(painter: &mut DivePainter<'_>, [from, to]: [Vec2; 2], strength: f32) {
    const SPARKS: u8 = 7;
    for spark in 0..SPARKS {
        let along = (painter.time * 1.8 + f32::from(spark) / f32::from(SPARKS)).fract();
        let at = from.lerp(to, along) + Vec2::NEG_Y * 70.0 * along * (1.0 - along);
        painter.glow(at, 11.0, LANTERN.fade(0.5 * strength));
        painter.shine(depth::MARKS + 1.0, &art::SPARK, at, 6.0, LANTERN.fade(strength));
    }
}

/// A ring that calls for help, and fills as it comes.
fn rescue_ring(painter: &mut DivePainter<'_>, fish: &Fish) {
    let (at, radius) = (painter.at(&fish.body), fish.body.radius * 2.0 + 8.0);
    let pulse = 0.4 + 0.15 * painter.wave(4.0, 0.0);
    for (share, width, color) in [(1.0, 1.5, SAFE.fade(pulse)), (fish.player.rescue, 4.0, SAFE)] {
        let points: [Vec2; 33] = std::array::from_fn(|step| {
            at + Vec2::from_angle(step as f32 / 32.0 * share * TAU - FRAC_PI_2) * radius
        });
        if share > 0.0 {
            painter.stage.world(depth::MARKS + 2.0).polyline(&points, width, color);
        }
    }
}

fn pointer(painter: &mut DivePainter<'_>, fish: &Fish) {
    let away = painter.stage.camera.to_canvas(painter.at(&fish.body)) - RIM.center();
    let reach = (away.abs() / (RIM.size() / 2.0)).max_element();
    let (at, way) = (RIM.center() + away / math::max(reach, 1.0), away.normalize_or(Vec2::X));
    let (color, frame) = (COLORS[fish.seat()], if fish.is_alive() { 0 } else { 11 });
    let badge = Rect::around(at, Vec2::splat(46.0));
    let mut list = painter.stage.canvas(depth::MARKS);
    list.disc(at, 25.0, color);
    list.disc(at, 23.0, Color::hex(0x06_12_1F));
    list.sprite(
        art::fish(fish.player.stage, fish.seat()).frame(frame, at, 42.0).flip(way.x < 0.0, false),
    );
    list.sprite(art::ARROW.frame(0, at + way * 35.0, 24.0).rotate(way.to_angle()).tint(color));
    painter.hint(Hint::Symbol(["P1", "P2"][fish.seat()]), badge, color);
}
