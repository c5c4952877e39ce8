//! What the kit's explorer is told about a dive: the keys, and what counts as progress. It is told
//! nothing of how to play.

use std::sync::LazyLock;

use super::keys::Keys;
use super::level::{Device, Placed, Placement};
use super::objective;
use super::objects::{Body, Breakable, Chaser, Hunter, Mood, Origin, Prop, Switch, Trap};
use super::walls::nearest_in;
use super::{Controls, Dive};
use crate::collision::Collider;
use crate::draw::Rect;
use crate::hecs::Entity;
use crate::input::{InputSnapshot, Key};
use crate::math::Vec2;
use crate::sim::StateHash;
use crate::testkit::{Explore, Landmark, Moves};

/// The side of a cell. The smallest fish on each side of a wall of one tile are 60 apart.
const CELL: f32 = 48.0;

/// How much food a key pearl, a signal or a step against the boss, is worth.
const TASK: i64 = 40;

impl Explore for Dive {
    /// A hash of the place, the stage, the key pearls that are left, the signals and the state of the boss.
    type Cell = u64;

    fn moves(&self) -> Moves {
        let moves = Moves::new().holds([Key::Left, Key::Right]).holds([Key::Up, Key::Down]);
        let moves = moves.taps([Key::Space, Key::Space, Key::Space, Key::F, Key::R]);
        // Reverse is slow, so it is left more often than entered.
        moves.taps(self.fish().player.reverse.then_some(Key::R))
    }

    fn input(&self, keys: &InputSnapshot) -> Controls {
        static USUAL: LazyLock<Keys> = LazyLock::new(|| Keys::new(|_| None, |_| None));
        USUAL.controls(keys, self, None)
    }

    fn cell(&self) -> u64 {
        let fish = self.fish();
        let place = (fish.body.at / CELL).floor().as_ivec2();
        StateHash::of(&(
            place,
            fish.player.stage,
            keys_left(self).1,
            self.cx.extras.signals,
            boss_steps_left(self),
        ))
        .0
    }

    fn score(&self) -> i64 {
        let food = self.cx.tally.food.min(self.level().plan().quota);
        let sent = i64::from(self.cx.log.sent.0.count_ones());
        let rocks = self.world.query::<&Breakable>().iter().count() as i64;
        i64::from(food) - rocks + TASK * (sent - keys_left(self).0 - boss_steps_left(self))
    }

    fn is_goal(&self) -> bool {
        self.is_won()
    }

    fn is_lost(&self) -> bool {
        !self.fish().is_alive()
    }

    fn check(&self) -> Result<(), String> {
        self.audit()
    }

    fn body(&self) -> Option<Rect> {
        let Body { at, radius, .. } = self.fish().body;
        Some(Rect::around(at, Vec2::splat(2.0 * radius)))
    }

    fn landmarks(&self) -> Vec<Landmark> {
        let landmark = |(index, Placement { id, at, class, .. }): (u64, &Placement)| {
            let mut landmark = Landmark::new(*class, "").at(Rect::around(*at, Vec2::ZERO));
            (landmark.id, landmark.user) = (*id, index);
            landmark
        };
        let is_scenery = |it: &Placement| matches!(it.device(), Some(Device::Landmark { .. }));
        (0..)
            .zip(self.level().placements())
            .filter(|(_, it)| !is_scenery(it))
            .map(landmark)
            .collect()
    }

    fn touches(&self, landmark: &Landmark) -> bool {
        let index = landmark.user as u32;
        let placement = self.level().placements().get(index as usize);
        placement.is_some_and(|placement| touches(self, index, placement))
    }

    fn walls(&self) -> Vec<Collider> {
        self.level().walls().within(self.level().bounds())
    }
}

/// How many key pearls are left, and a number that tells which.
fn keys_left(dive: &Dive) -> (i64, u64) {
    let mut props = dive.world.query::<(Entity, &Prop)>();
    let keys = props.iter().filter(|(_, prop)| **prop == Prop::Pearl { key: true });
    keys.fold((0, 0), |(count, which), (key, _)| (count + 1, which ^ StateHash::of(&key.id()).0))
}

/// Each wound takes two steps: a stun, and a bite.
fn boss_steps_left(dive: &Dive) -> i64 {
    objective::boss(&dive.world).map_or(0, |(_, boss)| {
        let wounds = dive.cx.tuning.boss.wounds.saturating_sub(boss.wounds);
        2 * i64::from(wounds) - i64::from(boss.phase.mood == Mood::Stunned)
    })
}

/// Whether the fish has worked a device, or is in it.
fn works(dive: &Dive, origin: Origin, device: &Device) -> bool {
    let (world, fish) = (&dive.world, dive.fish().body);
    match device {
        Device::Switch { .. } => world
            .query::<(&Origin, &Switch)>()
            .iter()
            .any(|(it, switch)| *it == origin && switch.woken.is_some()),
        Device::Chaser { .. } => {
            world.query::<&Origin>().with::<&Chaser>().iter().any(|it| *it == origin)
        }
        Device::Current { streams, .. } => streams.iter().any(|stream| stream.contains(fish.at)),
        _ => device
            .area()
            .is_some_and(|area| nearest_in(area, fish.at).distance(fish.at) < fish.radius),
    }
}

/// Whether the fish is where a placement was made, meets what came of it, or has eaten or taken that.
fn touches(dive: &Dive, index: u32, Placement { at, what, condition, .. }: &Placement) -> bool {
    let (world, fish) = (&dive.world, dive.fish().body);
    // This is asked of every placement in every tick, and all that follows reads the whole world.
    let reach = match what {
        Placed::Prey { .. } | Placed::Hunter { .. } | Placed::Trap { .. } | Placed::Device(_) => {
            2500.0
        }
        _ => 300.0,
    };
    if at.distance(fish.at) > reach {
        return false;
    }
    let meets = |body: &Body| body.gap(&fish) <= 0.0;
    let prop = |is_it: &dyn Fn(&Body, &Prop) -> bool| {
        world
            .query::<(&Body, &Prop)>()
            .iter()
            .any(|(body, prop)| body.at == *at && is_it(body, prop))
    };
    at.distance(fish.at) <= fish.radius
        || match what {
            Placed::Player => true,
            Placed::Device(device) => works(dive, Origin(index), device),
            Placed::Prey { .. } => dive.cx.regrowth.iter().any(|eaten| eaten.school == index),
            Placed::Hunter { .. } => {
                let mut hunters = world.query::<(&Body, &Hunter)>();
                let hunter = hunters.iter().find(|(_, hunter)| hunter.origin == index);
                hunter.map_or(condition.holds(dive.cx.extras.signals), |(body, _)| meets(body))
            }
            Placed::Trap { .. } => {
                let mut traps = world.query::<(&Body, &Trap)>();
                traps.iter().any(|(body, trap)| trap.home == *at && meets(body))
            }
            Placed::Checkpoint => prop(&|_, prop| *prop == Prop::Checkpoint { active: true }),
            Placed::Pearl { .. } => !prop(&|_, prop| matches!(prop, Prop::Pearl { .. })),
            Placed::Sign(_) | Placed::Exit => prop(&|body, prop| {
                matches!(prop, Prop::Sign { .. } | Prop::Exit { .. }) && meets(body)
            }),
        }
}
