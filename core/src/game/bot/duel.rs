//! Fighting the leviathan.

use super::dodging::compass;
use super::hunting::bite;
use super::intent::Intent;
use crate::game::objects::{HunterKind, Mood};
use crate::game::rules::{Round, round};
use crate::game::sight::{Appearance, Sighting};
use crate::game::team::Fish;
use crate::game::{Dive, objective};
use crate::math::Vec2;

/// Nearer than this, there is no time to get out of its way.
const TOO_NEAR: f32 = 130.0;

/// Baits it from a distance, steps aside in the dark, flashes it as it inhales, and bites it while it is
/// stunned. `None` when it is out of sight, or there is time to eat instead.
pub(super) fn fight(dive: &Dive, fish: &Fish, seen: &[Sighting]) -> Option<Intent> {
    let (boss, phase) = seen.iter().find_map(|sighting| match sighting.appearance {
        Appearance::Hunter { kind: HunterKind::Leviathan, phase, .. } => {
            Some((&sighting.body, phase))
        }
        _ => None,
    })?;
    // The HUD names the round.
    let round = round(&objective::boss(&dive.world)?.1, &dive.cx);
    let (walls, tuning, gap) = (&dive.cx.walls, &dive.cx.tuning, boss.gap(&fish.body));
    let is_clear = walls.is_clear(fish.body.at, boss.at);
    let act = |swim: Vec2, light: bool| {
        Some(Intent { swim, lunge: false, light: Some(light), is_urgent: true })
    };
    // To wherever nearby is safest.
    let evade = |safety: &dyn Fn(Vec2) -> f32| {
        let outcome = |way: &Vec2| {
            safety(walls.slide(fish.body.at, fish.body.radius, *way * 140.0).0 - boss.at)
        };
        compass().max_by(|a, b| outcome(a).total_cmp(&outcome(b))).unwrap_or_default()
    };
    match phase.mood {
        Mood::Stunned if is_clear => Some(Intent { light: Some(false), ..bite(fish, boss) }),
        Mood::Roar | Mood::Charge => {
            act(evade(&|offset| offset.perp_dot(boss.facing).abs()), false)
        }
        Mood::Inhale => act(evade(&Vec2::length), is_clear && !fish.lantern.on),
        _ if gap < TOO_NEAR && is_clear => act(evade(&Vec2::length), false),
        Mood::Calm | Mood::Chase
            if is_clear && fish.lantern.energy >= tuning.lantern.spark * 2.0 =>
        {
            let is_near = gap < tuning.hunters.leviathan.sense * 0.6;
            let swim = if is_near { Vec2::ZERO } else { fish.body.towards(boss.at) };
            act(swim, is_near && round != Round::Stalk)
        }
        _ => None,
    }
}
