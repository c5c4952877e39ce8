//! A run as pictures. Drawing only reads the state, so all of it rewinds.

use anglerfish::assets::{Asset, map::Layer, map::Object};
use anglerfish::draw::{Color, Draw, DrawList, Rect, Text};
use anglerfish::math::vec2;

use crate::rules::{COIN, Crab, GOAL, RAFT, Run};

const ROCK: Color = Color::hex(0xB0_6A56);

impl Draw for Run {
    fn draw(&self, list: &mut DrawList, _blend: f32) {
        let Self { space, world, hero, state, art, map } = self;
        let [sprites, parts] = art.each_ref().map(Asset::get);
        let (camera, time) = (state.camera.at(1.0), state.tick.millis());
        list.fill(list.canvas().rect(), map.background.unwrap_or(Color::hex(0x5C_4F94)));
        let layers =
            |is_water| map.layers.iter().filter(move |it| it.is_named("water") == is_water);
        layers(false).for_each(|layer| map.draw_at(layer, camera, time, list));
        list.through(camera, |list| {
            let walls = layers(false).filter(|it| it.is_named("walls")).flat_map(Layer::objects);
            let is_bare = |it: &&Object| !(it.has_picture() || it.is("mover") || it.is("oneway"));
            walls.filter(is_bare).for_each(|shape| shape.fill(list, ROCK));
            for (_, it) in space.iter() {
                match (it.user, it.one_way) {
                    (COIN, _) => list.sprite(sprites.animated("coin", time, it.position)),
                    (GOAL, _) => list.sprite(sprites.animated("flag", time, it.position)),
                    (RAFT, _) | (_, Some(_)) if it.shape.corners().is_none() => it.fill(list, ROCK),
                    (RAFT, _) => parts.draw_slice("raft", it.bounds(), list),
                    (_, Some(_)) => parts.draw_slice("plank", it.bounds(), list),
                    _ => {}
                }
            }
            for Crab(crab, way) in &mut world.query::<&Crab>() {
                list.sprite(sprites.animated("crab", time, crab.position).flip(*way < 0.0, false));
            }
            let pose = match hero.ground() {
                Some(_) => ["idle", "run"][usize::from(hero.velocity.x.abs() > 10.0)],
                None => ["jump", "fall"][usize::from(hero.velocity.y > 0.0)],
            };
            let sprite = sprites.animated(pose, time, hero.position).flip(state.faces_left, false);
            list.sprite(sprite.tint(Color::WHITE.fade(f32::from(state.stunned % 8 < 5))));
            for &(name, tick, at) in &state.events {
                let tag = if matches!(name, "coin" | "win") { "sparkle" } else { "puff" };
                list.sprite(sprites.animated(tag, (state.tick - tick).millis(), at));
            }
        });
        layers(true).for_each(|layer| map.draw_at(layer, camera, time, list));

        let (panel, clock) =
            (Rect::new(4.0, 4.0, 78.0, 18.0), state.finished.unwrap_or(state.tick));
        parts.draw_slice("panel", panel, list);
        list.sprite(sprites.animated("coin", time, vec2(14.0, 13.0)));
        for (x, text) in
            [(22.0, state.coins.to_string()), (40.0, format!("{:.1} s", clock.seconds()))]
        {
            list.text(Text::new(&text, Rect { x, ..panel }).size(9.0).color(Color::hex(0xFF_F4DC)));
        }
    }

    fn draw_colliders(&self, list: &mut DrawList) {
        list.through(self.state.camera.at(1.0), |list| self.space.draw(list, 1.0));
    }
}
