//! The ways in which a character gets from one place to another.

use super::body::{Body, Touch};
use super::footing;
use crate::collision::cast::impact;
use crate::collision::platforms::Platforms;
use crate::collision::slide::slide;
use crate::collision::{Collider, ColliderId};
use crate::math::{Vec2, max, min};

/// How many surfaces one move can turn along.
const MAX_TURNS: usize = 12;

/// Where a body is after the platforms' moves since `seen`. It was standing on one that moved by `ride`.
pub(super) fn with_platforms(
    body: &Body<'_>,
    platforms: &Platforms,
    seen: u64,
    start: Vec2,
    ride: Option<Vec2>,
) -> Vec2 {
    // They are at the ends of their moves already, where they may be in the way of the body's.
    let has_moved = |id: ColliderId| (body.ignores)(id) || platforms.motion(id, seen).is_some();
    let among_the_rest = Body { ignores: &has_moved, ..*body };
    let mut at = ride.map_or(start, |ride| fly(&among_the_rest, start, ride));
    for (id, motion) in platforms.motions(seen).filter(|&(id, _)| !(body.ignores)(id)) {
        let Some(platform) = body.colliders.slots.get(id).map(|slot| &slot.collider) else {
            continue;
        };
        // As the platform sees it, it is the body that moves.
        let (mover, relative) = (Collider::new(body.inner, start + motion), at - start - motion);
        if platform.layer & body.mask != 0
            && !platform.sensor
            && id != body.id
            && let Some((time, normal)) = impact(&mover, relative, platform)
            && body.is_blocked_by(platform, normal)
        {
            let depth = body.margin(normal) - relative.dot(normal) * (1.0 - time);
            at = fly(&among_the_rest, at, body.way_out(normal, depth));
        }
    }
    at
}

/// A clear place for a body that may have been put inside a wall.
///
/// Freeing may jump over things, so it is not for a body that is only under a platform.
pub(super) fn free(body: &Body<'_>, platforms: &Platforms, mut at: Vec2) -> Vec2 {
    if body.is_in(at, |id| !platforms.contains(id)) {
        at = slide(body.colliders, body.inner, at, Vec2::ZERO, body.mask, Some(body.id)).position;
    }
    body.clear(at)
}

/// Moves through the air, and along whatever is met.
pub(super) fn fly(body: &Body<'_>, at: Vec2, motion: Vec2) -> Vec2 {
    travel(body, at, motion, motion, false)
}

/// Moves along ground that faces `normal`, up steps and down drops. Gives the new ground too.
pub(super) fn walk(body: &Body<'_>, at: Vec2, motion: Vec2, normal: Vec2) -> (Vec2, Option<Touch>) {
    let across = motion.reject_from_normalized(body.up);
    let normal = if body.is_ground(normal) { normal } else { body.up };
    let end = travel(body, at, across, across + body.up * rise_along(body, normal, across), true);
    // Over a crest, the first slope lifts it and the second falls away.
    let lifted = max(0.0, (end - at).dot(body.up));
    match footing::find(body, end, body.snap + lifted + across.length() * body.gradient()) {
        Some(footing) => (footing.at, Some(footing.ground)),
        None => footing::land(body, fly(body, end, motion - across)),
    }
}

/// Sets out with `step`, and at each surface turns what remains of the `wanted` motion along it.
///
/// Each turn starts from what was wanted, not from what the last surface left. So if a seam's corner
/// is met just before the true surface, that surface gives the motion back.
fn travel(body: &Body<'_>, mut at: Vec2, mut wanted: Vec2, mut step: Vec2, walks: bool) -> Vec2 {
    for _ in 0..MAX_TURNS {
        if step == Vec2::ZERO {
            break;
        }
        let Some(impact) = body.cast(at, step) else { return body.clear(at + step) };
        let done = max(0.0, impact.fraction);
        at = body.clear(at + step * done);
        wanted *= 1.0 - done;
        if walks
            && !body.is_ground(impact.normal)
            && let Some((top, left)) = step_up(body, at, wanted)
        {
            (at, wanted, step) = (top, left, left);
        } else {
            step = turn(body, wanted, impact.normal);
        }
    }
    at
}

/// What a surface leaves of a motion.
fn turn(body: &Body<'_>, wanted: Vec2, normal: Vec2) -> Vec2 {
    let (across, rise) = (wanted.reject_from_normalized(body.up), wanted.dot(body.up));
    if body.is_ground(normal) {
        across + body.up * max(rise, rise_along(body, normal, across))
    } else if body.is_ground(-normal) {
        across + body.up * min(rise, rise_along(body, normal, across))
    } else {
        // Pushing against a steep slope neither climbs it nor slows the way down.
        let kept = if across.dot(normal) < 0.0 { body.up * rise } else { wanted };
        kept - normal * min(0.0, kept.dot(normal))
    }
}

/// How far a surface that is no wall rises over the distance `across`.
fn rise_along(body: &Body<'_>, normal: Vec2, across: Vec2) -> f32 {
    -across.dot(normal) / body.up.dot(normal)
}

/// The place on top of a step that blocks the motion `across`, and what is left of that.
fn step_up(body: &Body<'_>, at: Vec2, across: Vec2) -> Option<(Vec2, Vec2)> {
    let way = across.try_normalize().filter(|_| body.step_height > 0.0)?;
    // However slowly it walks, it must get far enough onto the step to stand there.
    let distance = max(across.length(), 4.0 * body.slack);
    let raised = body.advance(at, body.up * body.step_height);
    let over = body.advance(raised, way * distance);
    let gained = (over - raised).dot(way);
    let reach = (raised - at).dot(body.up) + body.snap;
    let footing = footing::find(body, over, reach).filter(|_| gained > 2.0 * body.slack)?;
    let is_low = footing::height(body, at, footing.point) <= body.step_height + body.slack;
    is_low.then(|| (footing.at, way * max(0.0, across.length() - gained)))
}
