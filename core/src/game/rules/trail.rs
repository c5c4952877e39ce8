//! Where the fish has been, for the map. No rule reads it.

use std::sync::Arc;

use crate::game::context::Context;
use crate::game::team::Team;
use crate::sim::World;

/// The side of a square.
const SQUARE: f32 = 128.0;

/// In ticks. Not even a current carries the fish across a square in so few.
const INTERVAL: u64 = 10;

pub(super) fn mark(world: &World, cx: &mut Context) {
    if cx.tick.0 % INTERVAL == 1 {
        for at in Team::of(world).iter().map(|fish| fish.body.at) {
            let square = (at / SQUARE).floor().as_ivec2().to_array();
            if !cx.log.visited.contains_key(&square) {
                Arc::make_mut(&mut cx.log.visited).insert(square, at);
            }
        }
    }
}
