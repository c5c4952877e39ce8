//! The view follows the fish, looks ahead of it, and pulls back as it grows. No rule reads it.

use super::steering::share;
use crate::draw::{CANVAS, Rect};
use crate::game::context::{Context, Fish};
use crate::game::objects::{Body, Hunter, HunterKind};
use crate::math::{self, Vec2, vec2};
use crate::sim::World;

/// Canvas pixels per world unit at each stage.
const ZOOM: [f32; 3] = [1.8, 1.4, 1.1];

/// The zoom while the boss is near.
const BOSS_ZOOM: f32 = 0.9;

/// What is in view, at this tick and the one before.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::game) struct Lens {
    center: [Vec2; 2],
    zoom: [f32; 2],
}

impl Lens {
    /// The centre of the view and its zoom, `blend` of the way from the previous tick to this one.
    pub(in crate::game) fn at(&self, blend: f32) -> (Vec2, f32) {
        (self.center[0].lerp(self.center[1], blend), math::lerp(self.zoom[0], self.zoom[1], blend))
    }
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

    let lens = &mut cx.lens;
    let (was_center, was_zoom) = lens.at(1.0);
    // At the start and after a revival there is nothing to glide from.
    let cut = was_zoom == 0.0 || was_center.distance(center) * zoom > CANVAS.x;
    if !cut {
        zoom = math::lerp(was_zoom, zoom, share(1.2));
        center = was_center.lerp(center, share(4.0));
    }
    center = keep_inside(cx.level.bounds(), center, CANVAS / (2.0 * zoom));
    *lens = if cut {
        Lens { center: [center; 2], zoom: [zoom; 2] }
    } else {
        Lens { center: [was_center, center], zoom: [was_zoom, zoom] }
    };
}

/// Moves a view of half-size `half` inside the level, or to its middle where the level is smaller.
fn keep_inside(level: Rect, center: Vec2, half: Vec2) -> Vec2 {
    let axis = |start: f32, length: f32, center: f32, half: f32| {
        let slack = math::max(0.0, length / 2.0 - half);
        let middle = start + length / 2.0;
        middle + (center - middle).clamp(-slack, slack)
    };
    vec2(axis(level.x, level.w, center.x, half.x), axis(level.y, level.h, center.y, half.y))
}
