//! What the nearest sign says, and the news that takes its place.

use super::Dive;
use super::objects::{Body, Prop};
use crate::math::{Vec2, smoothstep};
use crate::time::Tick;

/// How plainly a sign at `at` can be read, from 0 far away to 1 beside it.
pub(super) fn nearness(at: Vec2, fish: &Body) -> f32 {
    smoothstep(250.0, 170.0, at.distance(fish.at) - fish.radius)
}

/// The words to show under the picture, with their placeholders, and how plainly from 0 to 1.
pub(super) fn caption(dive: &Dive, seat: Option<usize>) -> Option<(&str, f32)> {
    let (cx, team) = (&dive.cx, dive.team());
    let fish = team.seen_from(seat);
    let news = |when: Option<Tick>, words| {
        let age = (cx.tick - when?).seconds();
        Some((words, smoothstep(5.5, 5.0, age))).filter(|(_, plainness)| *plainness > 0.0)
    };
    let told = cx
        .log
        .told
        .and_then(|(origin, when)| news(Some(when), &**cx.level.placement(origin)?.words()?));
    let stuck =
        fish.player.stuck.then_some(("Too tight to turn. Press {reverse} to back out.", 1.0));
    let fallen = team.partner_of(&fish).and_then(|it| match (fish.is_alive(), it.is_alive()) {
        (true, false) => Some(("A fish has fallen. Swim to it and stay close, to revive it.", 1.0)),
        (false, true) => {
            Some(("You have fallen. Your partner can revive you by staying close.", 1.0))
        }
        _ => None,
    });
    let welcome = "One lures, and the other hunts in the dark. Swim close to share light.";
    stuck
        .or(fallen)
        .or_else(|| news(cx.has_partner.then_some(Tick(0)), welcome))
        .or_else(|| {
            news(
                cx.log.grew,
                "You have grown! A hunter with jaws over it is food now: lunge at it.",
            )
        })
        .or_else(|| {
            news(
                cx.log.rebuffed,
                "This rock is too hard for so small a fish. Eat, grow and come back.",
            )
        })
        .or(told)
        .or_else(|| nearest_sign(dive, &fish.body))
}

fn nearest_sign<'a>(dive: &'a Dive, fish: &Body) -> Option<(&'a str, f32)> {
    let mut props = dive.world.query::<(&Body, &Prop)>();
    let signs = props.iter().filter_map(|(body, prop)| match *prop {
        Prop::Sign { origin } if nearness(body.at, fish) > 0.0 => Some((body.at, origin)),
        _ => None,
    });
    let (at, origin) =
        signs.min_by(|a, b| a.0.distance(fish.at).total_cmp(&b.0.distance(fish.at)))?;
    Some((dive.level().placement(origin)?.words()?, nearness(at, fish)))
}
