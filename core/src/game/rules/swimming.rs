//! The player swims with momentum, reverses without turning, and lunges.

use super::steering::{accelerate, advance, turn};
use crate::game::Controls;
use crate::game::context::Context;
use crate::game::happening::HappeningKind;
use crate::game::objects::{Body, Player};
use crate::math::{Vec2, vec2};
use crate::sim::World;

pub(super) fn swim(world: &mut World, cx: &mut Context, seats: [Controls; 2]) {
    for (body, player) in world.query_mut::<(&mut Body, &mut Player)>() {
        if player.is_away {
            continue;
        }
        let controls = seats[usize::from(player.seat)];
        if controls.reverse {
            player.reverse = !player.reverse;
            cx.announce_for(player, HappeningKind::Reversed, body);
        }

        let mut wanted = controls.direction();
        player.stuck = false;
        if !player.reverse && wanted != Vec2::ZERO {
            let mut heading = heading(body, wanted);
            if let Some(ahead) = tunnel(body, cx) {
                let backwards = wanted.dot(ahead);
                if backwards < 0.0 {
                    wanted -= ahead * backwards;
                    player.stuck = backwards < -0.3;
                }
                heading = ahead;
            }
            turn(body, heading, cx.tuning.fish.turn_rate);
        }

        if controls.lunge && !cx.within(player.lunged, cx.tuning.fish.lunge_cooldown) {
            player.lunged = Some(cx.tick);
            body.velocity = body.facing * cx.tuning.fish.lunge_speed;
            cx.announce_for(player, HappeningKind::Lunged, body);
        }

        let fish = &cx.tuning.fish;
        let speed =
            cx.tuning.stage(player.stage).speed * if player.reverse { fish.reverse } else { 1.0 };
        let coasting = wanted == Vec2::ZERO || cx.within(player.lunged, fish.lunge_time);
        let flow = cx.flow(body.at);
        // A current takes hold of a drifting fish as firmly as of a swimming one.
        let rate = if coasting && flow == Vec2::ZERO { fish.drag } else { fish.grip };
        accelerate(body, wanted * speed + flow, rate);
        advance(body, &cx.walls);
    }
}

/// The way to face when swimming along `wanted`. Seen from the side, a fish that climbs or dives
/// still faces left or right, and keeps the side it had.
fn heading(body: &Body, wanted: Vec2) -> Vec2 {
    const LEAN: f32 = 0.12;
    let wanted = wanted.normalize_or(body.facing);
    if wanted.x.abs() < LEAN {
        vec2(LEAN.copysign(body.facing.x), wanted.y).normalize()
    } else {
        wanted
    }
}

/// In a tunnel too tight to turn in, the way along it that the fish faces.
fn tunnel(body: &Body, cx: &Context) -> Option<Vec2> {
    let room = body.radius * cx.tuning.fish.turning_room;
    let reach = |direction: Vec2| cx.walls.distance(body.at, direction, room);
    let is_tight = |across: Vec2| reach(across) + reach(-across) < room;
    match (is_tight(Vec2::Y), is_tight(Vec2::X)) {
        (true, false) => Some(Vec2::X * 1.0_f32.copysign(body.facing.x)),
        (false, true) => Some(Vec2::Y * 1.0_f32.copysign(body.facing.y)),
        // Open water, or a pocket with no way along it.
        _ => None,
    }
}
