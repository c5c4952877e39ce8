//! Signs, checkpoints, pearls, the exit, and the arrow that points to the objective.

use std::f32::consts::TAU;

use super::art::{self, Art};
use super::stage::{Stage, depth};
use crate::draw::{Color, Hint, Rect};
use crate::game::objective::beacon;
use crate::game::objects::{Body, Prop};
use crate::game::signs;
use crate::math::{Vec2, smoothstep};

pub(super) const GOLD: Color = Color::hex(0xFF_D8_70);
pub(super) const SAFE: Color = Color::hex(0x90_FF_C0);
pub(super) const PORTAL: Color = Color::hex(0x80_E0_FF);

pub(super) fn draw(stage: &mut Stage<'_>) {
    for (body, prop) in &mut stage.dive.world.query::<(&Body, &Prop)>() {
        if !stage.shows(body.at, 260.0) {
            continue;
        }
        let (at, phase) = (body.at, body.at.x);
        match *prop {
            Prop::Sign { .. } => {
                let near = signs::nearness(at, &stage.fish.body);
                stage.add(depth::PROPS, stage.frame(&art::SIGN, 0, at, 62.0));
                stage.light(at, 80.0, GOLD.fade(0.35 + 0.55 * near), &[]);
                stage.glow(at, 40.0, GOLD.fade(0.3 * near));
            }
            Prop::Checkpoint { active } => {
                let frame = if active { 1 + (stage.time * 6.0) as usize % 7 } else { 0 };
                stage.add(depth::PROPS, stage.frame(&art::CHECKPOINT, frame, at, 76.0));
                stage.light(at, if active { 150.0 } else { 80.0 }, SAFE.fade(0.7), &[]);
                stage.glow(at, 52.0, SAFE.fade(if active { 0.35 } else { 0.1 }));
            }
            Prop::Pearl { key } => {
                let at = at + Vec2::Y * 3.0 * stage.wave(2.0, phase);
                let (color, scale) = if key { (GOLD, 1.3) } else { (Color::hex(0xFF_E8_F8), 1.0) };
                let sprite = stage.frame(
                    &art::PEARL,
                    (stage.time * 5.0) as usize % 4,
                    at,
                    body.radius * Art::RADII * scale,
                );
                stage.add(depth::GLOWING, sprite.tint(color));
                stage.glow(at, 32.0 * scale, color.fade(0.45));
                stage.light(at, 70.0, color.fade(0.5), &[]);
                if key {
                    let ripple = (stage.time * 0.7).fract();
                    stage.shine(
                        depth::GLOWING,
                        &art::RING,
                        at,
                        14.0 + 26.0 * ripple,
                        GOLD.fade(1.0 - ripple),
                    );
                }
            }
            Prop::Exit { open } => exit(stage, body, open),
        }
    }
    if stage.look.guide && stage.fish.is_alive() && !stage.dive.is_won() {
        guide(stage);
    }
}

fn exit(stage: &mut Stage<'_>, body: &Body, open: bool) {
    stage.add(
        depth::PROPS,
        stage.frame(&art::EXIT, usize::from(open), body.at, body.radius * Art::RADII),
    );
    stage.light(body.at, if open { 250.0 } else { 130.0 }, PORTAL.fade(0.8), &[]);
    if open {
        stage.glow(body.at, body.radius * 2.2, PORTAL.fade(0.4 + 0.1 * stage.wave(2.0, 0.0)));
        for mote in 0..18_u8 {
            let age = (stage.time * 0.5 + f32::from(mote) / 18.0).fract();
            let at = body.at
                + Vec2::from_angle(f32::from(mote) * 2.4 + age * TAU * 0.7)
                    * body.radius
                    * 2.2
                    * (1.0 - age);
            stage.shine(
                depth::GLOWING,
                &art::SPARK,
                at,
                5.0,
                PORTAL.fade(smoothstep(0.0, 0.4, age)),
            );
        }
    }
}

/// An arrow near the edge of the screen, while what the level asks for next is out of sight.
fn guide(stage: &mut Stage<'_>) {
    let Some(goal) = beacon(&stage.dive.world, &stage.dive.cx) else { return };
    // It keeps clear of the HUD's gauges and captions.
    let frame = Rect::CANVAS.inflate(-140.0);
    let away = stage.camera.to_canvas(goal.at) - frame.center();
    let beyond = (away.abs() / (frame.size() / 2.0)).max_element();
    if beyond > 1.1 {
        let direction = away.normalize();
        let at = frame.center() + away / beyond + direction * 4.0 * stage.wave(3.5, 0.0);
        let sprite = art::ARROW.frame(0, at, 40.0).rotate(direction.to_angle());
        let strength = smoothstep(1.1, 1.5, beyond);
        stage.add(depth::MARKS, sprite.tint(GOLD.fade(0.8 * strength)));
        let eighth = (direction.to_angle() / TAU * 8.0 + 8.5) as usize % 8;
        let arrow = ["→→", "↘↘", "↓↓", "↙↙", "←←", "↖↖", "↑↑", "↗↗"][eighth];
        stage.hint(Hint::Symbol(arrow), Rect::around(at, Vec2::splat(40.0)), GOLD.fade(strength));
    }
}
