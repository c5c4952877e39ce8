//! How every swimmer moves.

use crate::game::objects::{Body, Hunter};
use crate::game::walls::Walls;
use crate::math::{self, Vec2};
use crate::sim::World;
use crate::time::TICK_SECONDS;

/// Creatures further than this from the fish wait, so a vast level costs no more than a small one.
/// It is beyond the edge of the widest view and every creature's senses.
pub(super) const AWAKE: f32 = 1100.0;

/// A hunter aims for this part of its wind-up, and is then committed, so that it can be dodged.
const AIMING: f32 = 0.5;

pub(super) fn remember_positions(world: &mut World) {
    for body in world.query_mut::<&mut Body>() {
        body.before = body.at;
    }
}

/// The fraction of a gap that closes in one tick, at `rate` per second.
pub(super) fn share(rate: f32) -> f32 {
    math::min(rate * TICK_SECONDS, 1.0)
}

/// Eases the velocity towards `wanted`. This is both thrust and drag.
#[inline]
pub(super) fn accelerate(body: &mut Body, wanted: Vec2, rate: f32) {
    body.velocity += (wanted - body.velocity) * share(rate);
    // Drag alone would creep on through ever smaller, slower floats and never stop.
    if wanted == Vec2::ZERO && body.velocity.length_squared() < 0.01 {
        body.velocity = Vec2::ZERO;
    }
}

/// Eases the facing towards the unit vector `wanted`.
#[inline]
pub(super) fn turn(body: &mut Body, wanted: Vec2, rate: f32) {
    // Easing straight at something behind would only shorten the vector, so go by way of the side.
    let side = body.facing.perp();
    let via = match (body.facing.dot(wanted) < 0.0, side.dot(wanted) < 0.0) {
        (false, _) => wanted,
        (true, false) => side,
        (true, true) => -side,
    };
    body.facing = (body.facing + (via - body.facing) * share(rate)).normalize_or(wanted);
}

/// Faces the way it is moving.
#[inline]
pub(super) fn face_ahead(body: &mut Body, rate: f32) {
    let speed = body.velocity.length();
    if speed > 6.0 {
        turn(body, body.velocity / speed, rate);
    }
}

/// The velocity that reaches `goal`, slowing on arrival.
#[inline]
pub(super) fn seek(body: &Body, goal: Vec2, speed: f32) -> Vec2 {
    ((goal - body.at) * 4.0).clamp_length_max(speed)
}

/// Moves for one tick, sliding along rock. Returns the speed that the rock took away.
#[inline]
pub(super) fn advance(body: &mut Body, walls: &Walls) -> f32 {
    let (at, normal) = walls.slide(body.at, body.radius, body.velocity * TICK_SECONDS);
    body.at = at;
    let Some(normal) = normal else { return 0.0 };
    let impact = math::max(0.0, -body.velocity.dot(normal));
    body.velocity += normal * impact;
    impact
}

/// Warns of a strike: the hunter draws back and takes aim.
pub(super) fn rear_back(body: &mut Body, hunter: &Hunter, target: Vec2) {
    if hunter.phase.progress < AIMING {
        turn(body, body.towards(target), 22.0);
    }
    accelerate(body, -body.facing * 28.0, 9.0);
}

/// Moves a camouflaged thing's `lit` towards 1 in the lantern's light and back to 0 out of it.
pub(super) fn soak_light(lit: &mut f32, in_light: bool) {
    *lit = (*lit + if in_light { 4.0 } else { -0.8 } * TICK_SECONDS).clamp(0.0, 1.0);
}
