//! The view follows the fish, looks ahead of it, and pulls back as it grows. No rule reads it.

use crate::draw::{Camera, FollowCamera};
use crate::game::context::{Context, Fish};
use crate::game::objects::{Body, Chaser, Hunter, HunterKind};
use crate::math::vec2;
use crate::sim::World;

/// Canvas pixels per world unit at each stage.
const ZOOM: [f32; 3] = [1.8, 1.4, 1.1];

/// The zoom while the boss is near.
const BOSS_ZOOM: f32 = 0.9;

pub(super) fn begin(world: &World, cx: &mut Context) {
    cx.camera = FollowCamera::new().within(cx.level.bounds()).zoom_rate(1.2);
    follow(world, cx);
}

pub(super) fn follow(world: &World, cx: &mut Context) {
    let Fish { body, player, .. } = Fish::of(world);
    let mut zoom = ZOOM[usize::from(player.stage.clamp(1, 3)) - 1];
    let mut center = body.at + body.facing * vec2(60.0, 40.0) / zoom + body.velocity * 0.25;
    for (boss, hunter) in &mut world.query::<(&Body, &Hunter)>() {
        if hunter.kind == HunterKind::Leviathan && boss.at.distance(body.at) < 800.0 {
            (zoom, center) = (BOSS_ZOOM, body.at.lerp(boss.at, 0.25));
        }
    }
    if let Some(chaser) = world.query::<&Body>().with::<&Chaser>().iter().next() {
        (zoom, center) = (BOSS_ZOOM, body.at + (chaser.at - body.at).clamp_length_max(500.0) * 0.1);
    }
    cx.camera.follow(Camera { center, zoom });
}
