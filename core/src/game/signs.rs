//! What the nearest sign says.

use super::Dive;
use super::level::Placed;
use super::objects::{Body, Prop};
use crate::math::{Vec2, smoothstep};

/// How plainly a sign at `at` can be read, from 0 far away to 1 beside it.
pub(super) fn nearness(at: Vec2, fish: &Body) -> f32 {
    smoothstep(250.0, 170.0, at.distance(fish.at) - fish.radius)
}

/// The words of the nearest sign that can be read, as the level has them, and its [`nearness`].
pub(super) fn nearest(dive: &Dive) -> Option<(&str, f32)> {
    let (fish, level) = (dive.fish().body, dive.level());
    let mut props = dive.world.query::<(&Body, &Prop)>();
    let signs = props.iter().filter_map(|(body, prop)| match *prop {
        Prop::Sign { origin } if nearness(body.at, &fish) > 0.0 => Some((body.at, origin)),
        _ => None,
    });
    let (at, origin) =
        signs.min_by(|a, b| a.0.distance(fish.at).total_cmp(&b.0.distance(fish.at)))?;
    match &level.placements().get(origin as usize)?.what {
        Placed::Sign(words) => Some((words, nearness(at, &fish))),
        _ => None,
    }
}
