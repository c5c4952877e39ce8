//! The field from above, at dusk. Drawing only reads the duel, so flames and smoke rewind with it.

use anglerfish::draw::{Blend, Camera, Color, Draw, DrawList, Light, Rect};
use anglerfish::math::{Vec2, noise, smoothstep, vec2};
use anglerfish::time::Tick;
use anglerfish::transparency::{Fire, OrderTree};

use crate::duel::{Body, Duel, FIELD, WALLS};

/// How far above the ground the camera hangs.
const ALTITUDE: f32 = 700.0;
const SIDES: [Color; 2] = [Color::hex(0x4F_C0FF), Color::hex(0xFF_5A48)];

impl Draw for Duel {
    fn draw(&self, list: &mut DrawList, blend: f32) {
        let place = |body: &Body| body.was.lerp(body.at, blend);
        let camera = Camera { center: place(&self.tanks[0]).lerp(FIELD.center(), 0.65), zoom: 1.0 };
        let glow = |list: &mut DrawList, at, radius, color| {
            list.light(
                Light { center: camera.to_canvas(at), radius, color: Color::hex(color) },
                &[],
            );
        };
        scenery(list, camera);
        for (lit, wreck) in &self.wrecks {
            tank(list, camera.to_canvas(wreck.at), wreck.heading, Color::hex(0x4A_403A));
            glow(
                list,
                wreck.at,
                300.0 + 20.0 * noise((self.tick - *lit).0 as u32 / 5, 0),
                0x90_4400,
            );
        }
        for (body, color) in self.tanks.iter().zip(SIDES) {
            tank(list, camera.to_canvas(place(body)), body.heading, color);
            glow(list, place(body) + body.heading * 70.0, 300.0, 0x48_4430);
        }
        list.shade(Color::hex(0x90_94B8), Color::hex(0x78_78A0));
        for (at, way) in self.shells.iter().map(|(_, shell)| (place(shell), shell.heading)) {
            let at = camera.to_canvas(at);
            list.line(at - way * 26.0, at, 6.0, Color::hex(0xFF_A040).fade(0.5));
            list.disc(at, 6.0, Color::hex(0xFF_F1B8));
        }
        self.burn(list, camera, blend);
    }
}

impl Duel {
    /// Flames and smoke rise towards the camera. A puff's depth is its distance from there, so
    /// which one covers which changes as the camera moves.
    fn burn(&self, list: &mut DrawList, camera: Camera, blend: f32) {
        let mut tree = OrderTree::new();
        for (seed, (lit, wreck)) in (0..).zip(&self.wrecks) {
            let time = (self.tick - *lit).seconds() + Tick(1).seconds() * blend;
            let blast = 1.0 + 2.0 * smoothstep(0.4, 0.0, time);
            let flames = Fire::new(wreck.at, vec2(40.0, -70.0), 40.0 * blast).seed(seed);
            let smoke = Fire::new(wreck.at, vec2(190.0, -150.0), 56.0).seed(seed).lifetime(4.0);
            let smoke =
                smoke.particles(time).filter(|puff| puff.age * 4.0 < time).map(|mut puff| {
                    let grey = Color::hex(0x18_1414).lerp(Color::hex(0xA0_9CA4), puff.age);
                    (puff.color, puff.blend) =
                        (grey.fade(1.6 * puff.age * (1.0 - puff.age)), Blend::Alpha);
                    (puff, 260.0 * puff.age)
                });
            let flames = flames.particles(time).map(|mut puff| {
                puff.color = puff.color.tint(Color::rgba(255, 150, 90, 130));
                (puff, 110.0 * puff.age)
            });
            for (id, (puff, height)) in (u64::from(seed) << 32..).zip(flames.chain(smoke)) {
                let depth = (puff.at - camera.center).extend(ALTITUDE - height).length();
                tree.schedule(id, depth, puff.sprite(camera.depth(-height / ALTITUDE)));
            }
        }
        tree.walk().for_each(|puff| list.sprite(puff.clone()));
    }
}

fn scenery(list: &mut DrawList, camera: Camera) {
    let seen = |rect: Rect, eye: Camera| {
        Rect::around(eye.to_canvas(rect.center()), rect.size() * eye.zoom)
    };
    list.fill(Rect::CANVAS, Color::hex(0x3C_3428));
    list.fill(seen(FIELD, camera), Color::hex(0xB0_9468));
    for patch in 0..500 {
        let at = camera.to_canvas(vec2(noise(patch, 0), noise(patch, 1)) * FIELD.size());
        let color = Color::hex(0x74_7440).lerp(Color::hex(0xD0_B888), noise(patch, 2));
        list.disc(at, 2.0 + 4.0 * noise(patch, 3), color);
    }
    // Each wall is a pile of slices, which perspective turns into sides.
    for height in (0..=12_u8).map(|slice| f32::from(slice) * 3.0) {
        let color = Color::hex(if height < 36.0 { 0x58_5C64 } else { 0xC0_C4CC });
        for wall in WALLS {
            list.fill(seen(wall, camera.depth(-height / ALTITUDE)), color);
        }
    }
}

fn tank(list: &mut DrawList, at: Vec2, ahead: Vec2, color: Color) {
    let shade = |darkness| color.lerp(Color::BLACK, darkness);
    list.disc(at + 4.0, 30.0, Color::BLACK.fade(0.25));
    for track in [at + ahead.perp() * 18.0, at - ahead.perp() * 18.0] {
        list.line(track - ahead * 20.0, track + ahead * 20.0, 13.0, shade(0.8));
    }
    list.line(at - ahead * 8.0, at + ahead * 8.0, 34.0, shade(0.25));
    list.line(at, at + ahead * 40.0, 7.0, shade(0.55));
    list.disc(at, 12.0, color);
}
