//! What stands between the player and the exit.

use super::context::Context;
use super::objects::{Body, Chaser, Hunter, HunterKind, Prop};
use super::team::Team;
use crate::sim::World;

/// The first thing that the level still asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Objective {
    /// Take this many more key pearls.
    Collect(usize),
    /// Bite the boss this many more times.
    Slay(u8),
    /// Eat this much more.
    Eat(u32),
    /// Nothing: the exit is open.
    Leave,
}

impl Objective {
    pub(super) fn of(world: &World, cx: &Context) -> Self {
        let keys = world
            .query::<&Prop>()
            .iter()
            .filter(|prop| **prop == Prop::Pearl { key: true })
            .count();
        match (keys, boss(world), cx.level.plan().quota.saturating_sub(cx.tally.food)) {
            (1.., _, _) => Self::Collect(keys),
            (0, Some((_, boss)), _) => {
                Self::Slay(cx.tuning.boss.wounds.saturating_sub(boss.wounds))
            }
            (0, None, 0) => Self::Leave,
            (0, None, food) => Self::Eat(food),
        }
    }

    /// As the player is told it.
    pub(super) fn words(self) -> String {
        match self {
            Self::Collect(1) => "Find the last golden pearl".to_owned(),
            Self::Collect(pearls) => format!("Find {pearls} golden pearls"),
            Self::Slay(_) => "Defeat the leviathan".to_owned(),
            Self::Eat(food) => format!("Eat {food} more"),
            Self::Leave => "Find the way out".to_owned(),
        }
    }
}

/// The leviathan, while it lives.
pub(super) fn boss(world: &World) -> Option<(Body, Hunter)> {
    let mut hunters = world.query::<(&Body, &Hunter)>();
    let boss = hunters.iter().find(|(_, hunter)| hunter.kind == HunterKind::Leviathan);
    boss.map(|(body, hunter)| (*body, *hunter))
}

/// The leviathan, if a fish is near enough to be fighting it.
pub(super) fn opponent(world: &World) -> Option<(Body, Hunter)> {
    const ARENA: f32 = 900.0;
    let is_near =
        |boss: &Body| Team::of(world).iter().any(|it| boss.at.distance(it.body.at) < ARENA);
    boss(world).filter(|(body, _)| is_near(body))
}

pub(super) fn is_chased(world: &World) -> bool {
    world.query::<&Chaser>().iter().next().is_some()
}
