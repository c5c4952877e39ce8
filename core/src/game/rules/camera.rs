//! The view follows the fish, looks ahead of it, and pulls back as it grows. No rule reads it.

use crate::draw::{Camera, FollowCamera, Rect};
use crate::game::context::Context;
use crate::game::objects::{Body, Chaser, Hunter, HunterKind};
use crate::game::team::{Fish, Team};
use crate::math::{self, Vec2, vec2};
use crate::sim::World;

/// Canvas pixels per world unit at each stage.
const ZOOM: [f32; 3] = [1.8, 1.4, 1.1];

/// How quickly the zoom changes. A shared view must keep up with two fish that part.
const ZOOM_RATE: f32 = 1.2;
const SHARED_ZOOM_RATE: f32 = 6.0;

/// The zoom while the boss is near.
const BOSS_ZOOM: f32 = 0.9;

/// The part of the canvas that a shared view keeps two fish in. It is clear of the gauges and the caption.
const SHARED_FRAME: Rect = Rect::new(140.0, 235.0, 1000.0, 340.0);

/// The furthest apart that two fish can be in one view, in world units.
pub(in crate::game) const SHARED_SPAN: Vec2 = vec2(1400.0, 480.0);

pub(super) fn begin(world: &World, cx: &mut Context) {
    cx.camera = FollowCamera::new().within(cx.level.bounds()).zoom_rate(ZOOM_RATE);
    cx.own_cameras = [cx.camera; 2];
    follow(world, cx);
}

pub(super) fn follow(world: &World, cx: &mut Context) {
    let team = Team::of(world);
    let mut shared = view_of(world, &team.seen_from(None));
    if let [first, second] = &team[..] {
        let views = [first, second].map(|fish| view_of(world, fish));
        cx.own_cameras.iter_mut().zip(views).for_each(|(camera, view)| camera.follow(view));
        let span = (first.body.at - second.body.at).abs();
        if span.cmplt(SHARED_SPAN * 1.1).all() {
            let fit = (SHARED_FRAME.size() / span.clamp(Vec2::ONE, SHARED_SPAN)).min_element();
            let zoom = math::min(math::min(views[0].zoom, views[1].zoom), fit);
            // The more of the frame the two fill, the less room there is to look ahead.
            let ahead = views[0].center.midpoint(views[1].center);
            let [a, b] = [first, second].map(|fish| fish.body.at + fish.body.velocity * 0.25);
            let framed = a.midpoint(b) + (Rect::CANVAS.center() - SHARED_FRAME.center()) / zoom;
            let filled = (span * zoom / SHARED_FRAME.size()).max_element();
            shared =
                Camera { center: ahead.lerp(framed, math::smoothstep(0.2, 0.8, filled)), zoom };
        }
    }
    cx.camera = cx.camera.zoom_rate(if cx.has_partner { SHARED_ZOOM_RATE } else { ZOOM_RATE });
    cx.camera.follow(shared);
}

fn view_of(world: &World, Fish { body, player, .. }: &Fish) -> Camera {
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
    Camera { center, zoom }
}
