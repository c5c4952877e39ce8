//! Signs, checkpoints, pearls and the exit.

use std::f32::consts::TAU;

use super::painter::{DivePainter, depth};
use crate::draw::Color;
use crate::game::art::{self, Art};
use crate::game::objects::{Body, Prop};
use crate::game::signs;
use crate::math::{Vec2, smoothstep};

pub(super) const GOLD: Color = Color::hex(0xFF_D8_70);
pub(super) const SAFE: Color = Color::hex(0x90_FF_C0);
pub(super) const PORTAL: Color = Color::hex(0x80_E0_FF);

pub(super) fn draw(painter: &mut DivePainter<'_>) {
    for (body, prop) in &mut painter.dive.world.query::<(&Body, &Prop)>() {
        if !painter.stage.shows(body.at, 260.0) {
            continue;
        }
        let (at, phase) = (body.at, body.at.x);
        match *prop {
            Prop::Sign { .. } => {
                let near = signs::nearness(at, &painter.fish.body);
                painter.add(depth::PROPS, painter.frame(&art::SIGN, 0, at, 62.0));
                painter.stage.light(at, 80.0, GOLD.fade(0.35 + 0.55 * near), &[]);
                painter.glow(at, 40.0, GOLD.fade(0.3 * near));
            }
            Prop::Checkpoint { active } => {
                let frame = if active { 1 + (painter.time * 6.0) as usize % 7 } else { 0 };
                painter.add(depth::PROPS, painter.frame(&art::CHECKPOINT, frame, at, 76.0));
                painter.stage.light(at, if active { 150.0 } else { 80.0 }, SAFE.fade(0.7), &[]);
                painter.glow(at, 52.0, SAFE.fade(if active { 0.35 } else { 0.1 }));
            }
            Prop::Pearl { key } => {
                let at = at + Vec2::Y * 3.0 * painter.wave(2.0, phase);
                let (color, scale) = if key { (GOLD, 1.7) } else { (Color::hex(0xFF_E8_F8), 1.0) };
                let sprite = painter.frame(
                    if key { &art::KEY } else { &art::PEARL },
                    (painter.time * 5.0) as usize % 4,
                    at,
                    body.radius * Art::RADII * scale,
                );
                painter.add(depth::GLOWING, sprite);
                painter.glow(at, 32.0 * scale, color.fade(0.45));
                painter.stage.light(at, 70.0, color.fade(0.5), &[]);
                if key {
                    let ripple = (painter.time * 0.7).fract();
                    painter.shine(
                        depth::GLOWING,
                        &art::RING,
                        at,
                        14.0 + 26.0 * ripple,
                        GOLD.fade(1.0 - ripple),
                    );
                }
            }
            Prop::Exit { open } => exit(painter, body, open),
        }
    }
}

fn exit(painter: &mut DivePainter<'_>, body: &Body, open: bool) {
    painter.add(
        depth::PROPS,
        painter.frame(&art::EXIT, usize::from(open), body.at, body.radius * Art::RADII),
    );
    painter.stage.light(body.at, if open { 250.0 } else { 130.0 }, PORTAL.fade(0.8), &[]);
    if open {
        painter.glow(body.at, body.radius * 2.2, PORTAL.fade(0.4 + 0.1 * painter.wave(2.0, 0.0)));
        for mote in 0..18_u8 {
            let age = (painter.time * 0.5 + f32::from(mote) / 18.0).fract();
            let at = body.at
                + Vec2::from_angle(f32::from(mote) * 2.4 + age * TAU * 0.7)
                    * body.radius
                    * 2.2
                    * (1.0 - age);
            painter.shine(
                depth::GLOWING,
                &art::SPARK,
                at,
                5.0,
                PORTAL.fade(smoothstep(0.0, 0.4, age)),
            );
        }
    }
}
