//! What stands between the player and the exit.

use super::context::{Context, Fish};
use super::objects::{Body, Hunter, HunterKind, Prey, Prop};
use crate::sim::World;

/// The first thing that the level still asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
        let mut hunters = world.query::<&Hunter>();
        let boss = hunters.iter().find(|hunter| hunter.kind == HunterKind::Leviathan);
        match (keys, boss, cx.level.plan().quota.saturating_sub(cx.tally.food)) {
            (1.., _, _) => Self::Collect(keys),
            (0, Some(boss), _) => Self::Slay(cx.tuning.boss.wounds.saturating_sub(boss.wounds)),
            (0, None, 0) => Self::Leave,
            (0, None, food) => Self::Eat(food),
        }
    }
}

/// The nearest thing that serves the objective. The view points the player to it.
pub(super) fn beacon(world: &World, cx: &Context) -> Option<Body> {
    let fish = Fish::of(world).body.at;
    let nearest = |bodies: &mut dyn Iterator<Item = Body>| {
        bodies.min_by(|a, b| a.at.distance_squared(fish).total_cmp(&b.at.distance_squared(fish)))
    };
    let nearest_prop = |wanted: Prop| {
        let mut props = world.query::<(&Body, &Prop)>();
        nearest(&mut props.iter().filter(|(_, prop)| **prop == wanted).map(|(body, _)| *body))
    };
    match Objective::of(world, cx) {
        Objective::Collect(_) => nearest_prop(Prop::Pearl { key: true }),
        Objective::Slay(_) => {
            let mut hunters = world.query::<(&Body, &Hunter)>();
            let bosses = hunters.iter().filter(|(_, hunter)| hunter.kind == HunterKind::Leviathan);
            nearest(&mut bosses.map(|(body, _)| *body))
        }
        Objective::Eat(_) => nearest(&mut world.query::<&Body>().with::<&Prey>().iter().copied()),
        Objective::Leave => nearest_prop(Prop::Exit { open: true }),
    }
}
