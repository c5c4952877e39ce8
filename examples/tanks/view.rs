//! The field from above, at dusk. Drawing only reads the duel, so flames and smoke rewind with it.

use anglerfish::collision::Space;
use anglerfish::draw::{Blend, Color, Draw, DrawList, Rect};
use anglerfish::math::{Vec2, noise, smoothstep, vec2};
use anglerfish::time::Tick;
use anglerfish::transparency::{Fire, Plane, Stage};

use crate::duel::{Body, Duel, FIELD};

/// How far above the ground the camera hangs. A thing's depth is its distance from there.
const ALTITUDE: f32 = 700.0;
/// The depth of all that lies on the ground, which is behind any smoke.
const GROUND: f32 = 5000.0;
const SIDES: [Color; 2] = [Color::hex(0x4F_C0FF), Color::hex(0xFF_5A48)];

impl Draw for Duel {
    fn draw(&self, list: &mut DrawList, blend: f32) {
        let place = |body: &Body| body.was.lerp(body.at, blend);
        let mut stage = Stage::new(self.camera.at(blend));
        scenery(&mut stage, &self.cover);
        for (seed, &(lit, Body { at, heading, .. })) in (0..).zip(&self.wrecks) {
            let age = self.tick - lit;
            tank(stage.world(GROUND), at, heading, Color::hex(0x4A_403A));
            stage.light(at, 300.0 + 20.0 * noise(age.0 as u32 / 5, 0), Color::hex(0x90_4400), &[]);
            burn(&mut stage, at, seed, age.seconds() + Tick(1).seconds() * blend);
        }
        for (body, color) in self.tanks.iter().zip(SIDES) {
            tank(stage.world(GROUND), place(body), body.heading, color);
            stage.light(place(body) + body.heading * 70.0, 300.0, Color::hex(0x48_4430), &[]);
        }
        stage.shade(GROUND, Color::hex(0x90_94B8), Color::hex(0x78_78A0));
        for (at, way) in self.shells.iter().map(|(_, shell)| (place(shell), shell.heading)) {
            stage.world(GROUND).line(at - way * 26.0, at, 6.0, Color::hex(0xFF_A040).fade(0.5));
            stage.world(GROUND).disc(at, 6.0, Color::hex(0xFF_F1B8));
        }
        stage.draw(list);
    }

    fn draw_colliders(&self, list: &mut DrawList) {
        list.through(self.camera.at(1.0), |list| self.cover.draw(list, 1.0));
    }
}

/// Flames and smoke rise towards the camera, so which puff covers which changes as it moves.
fn burn(stage: &mut Stage, at: Vec2, seed: u32, time: f32) {
    let blast = 1.0 + 2.0 * smoothstep(0.4, 0.0, time);
    let flames = Fire::new(at, vec2(40.0, -70.0), 40.0 * blast).seed(seed);
    let flames = flames.particles(time).map(|mut puff| {
        puff.color = puff.color.tint(Color::rgba(255, 150, 90, 130));
        (puff, 110.0 * puff.age)
    });
    let smoke = Fire::new(at, vec2(190.0, -150.0), 56.0).seed(seed).lifetime(4.0);
    let smoke = smoke.particles(time).filter(|puff| puff.age * 4.0 < time).map(|mut puff| {
        let grey = Color::hex(0x18_1414).lerp(Color::hex(0xA0_9CA4), puff.age);
        (puff.color, puff.blend) = (grey.fade(1.6 * puff.age * (1.0 - puff.age)), Blend::Alpha);
        (puff, 260.0 * puff.age)
    });
    let camera = stage.camera;
    for (puff, height) in flames.chain(smoke) {
        let depth = (puff.at - camera.center).extend(ALTITUDE - height).length();
        stage.canvas(depth).sprite(puff.sprite(camera.depth(-height / ALTITUDE)));
    }
}

fn scenery(stage: &mut Stage, cover: &Space) {
    stage.canvas(GROUND).fill(Rect::CANVAS, Color::hex(0x3C_3428));
    stage.world(GROUND).fill(FIELD, Color::hex(0xB0_9468));
    for patch in 0..500 {
        let at = vec2(noise(patch, 0), noise(patch, 1)) * FIELD.size();
        let color = Color::hex(0x74_7440).lerp(Color::hex(0xD0_B888), noise(patch, 2));
        stage.world(GROUND).disc(at, 2.0 + 4.0 * noise(patch, 3), color);
    }
    // Each wall is a pile of slices, which perspective turns into sides. Wrecks have no corners.
    for height in (0..=12_u8).map(|slice| f32::from(slice) * 3.0) {
        let color = Color::hex(if height < 36.0 { 0x58_5C64 } else { 0xC0_C4CC });
        for (_, wall) in cover.iter().filter(|(_, it)| it.shape.corners().is_some()) {
            let rect = Rect::around(wall.position, wall.shape.extent() * 2.0);
            stage.perspective(GROUND, -height / ALTITUDE).fill(rect, color);
        }
    }
}

fn tank(mut plane: Plane<'_>, at: Vec2, ahead: Vec2, color: Color) {
    let shade = |darkness| color.lerp(Color::BLACK, darkness);
    plane.disc(at + 4.0, 30.0, Color::BLACK.fade(0.25));
    for track in [at + ahead.perp() * 18.0, at - ahead.perp() * 18.0] {
        plane.line(track - ahead * 20.0, track + ahead * 20.0, 13.0, shade(0.8));
    }
    plane.line(at - ahead * 8.0, at + ahead * 8.0, 34.0, shade(0.25));
    plane.line(at, at + ahead * 40.0, 7.0, shade(0.55));
    plane.disc(at, 12.0, color);
}
