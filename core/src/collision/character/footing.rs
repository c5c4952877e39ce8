//! What a character can stand on.

use super::body::{Body, Impact, Touch};
use crate::collision::contact::approach;
use crate::collision::{Collider, Shape};
use crate::math::Vec2;

/// Ground, and the place where a body rests on it.
pub(super) struct Footing {
    pub at: Vec2,
    pub ground: Touch,
    /// Where the two touch.
    pub point: Vec2,
}

/// Where a body is once it has settled on any ground that it touches, and that ground.
pub(super) fn land(body: &Body<'_>, at: Vec2) -> (Vec2, Option<Touch>) {
    find(body, at, 0.0).map_or((at, None), |footing| (footing.at, Some(footing.ground)))
}

/// The ground that is at most `reach` under a body.
pub(super) fn find(body: &Body<'_>, from: Vec2, reach: f32) -> Option<Footing> {
    let (impact, distance) = body.probe(from, -body.up, reach)?;
    // Leaving the last bits alone keeps a body at rest exactly still.
    let at = match distance {
        _ if distance.abs() < body.slack / 32.0 => from,
        ..0.0 => body.advance(from, body.up * -distance),
        _ => from - body.up * distance,
    };
    let point = approach(&Collider::new(body.shape, at), &impact.slot.collider).point;
    let ground = Some(impact.touch()).filter(|touch| body.is_ground(touch.normal));
    let ground =
        ground.or_else(|| ledge(body, at, point, &impact)).or_else(|| wedge(body, at, &impact));
    ground.map(|ground| Footing { at, ground, point })
}

/// How far `point` is above the feet of a body at `at`.
pub(super) fn height(body: &Body<'_>, at: Vec2, point: Vec2) -> f32 {
    (point - at).dot(body.up) + body.shape.span(-body.up)
}

/// The ground behind a corner that a round foot rests on. The contact there may be steep, but the
/// body has to stand on it to get up a step.
fn ledge(body: &Body<'_>, at: Vec2, corner: Vec2, impact: &Impact<'_>) -> Option<Touch> {
    if height(body, at, corner) > body.step_height + body.slack {
        return None;
    }
    let side = body.up.perp();
    let behind = corner - side * (2.0 * body.slack).copysign(impact.normal.dot(side));
    let drop = body.up * (8.0 * body.slack);
    let (slot, (_, normal)) =
        body.first_met(&Collider::new(Shape::POINT, behind + drop), -2.0 * drop)?;
    body.is_ground(normal).then(|| Impact { slot, normal, ..*impact }.touch())
}

/// Level ground in place of two walls that hold a body between them, so that it can jump out.
fn wedge(body: &Body<'_>, at: Vec2, impact: &Impact<'_>) -> Option<Touch> {
    let downhill = (-body.up).reject_from_normalized(impact.normal).try_normalize()?;
    let (other, side) = (body.touch(at, downhill)?, body.up.perp());
    if body.is_ground(other.normal) {
        return Some(other);
    }
    let are_opposed = other.normal.dot(side) * impact.normal.dot(side) < 0.0;
    are_opposed.then(|| Touch { normal: body.up, ..impact.touch() })
}
