//! The rules of a dive, one file each.

mod boss;
mod camera;
mod chasers;
mod doors;
mod feeding;
mod growth;
mod hit_stop;
mod hunters;
mod lantern;
mod partners;
mod prey;
mod props;
mod senders;
mod shattering;
mod spawning;
mod steering;
mod swimming;
mod trail;
mod traps;
mod wounds;

pub(super) use boss::{Round, round};
pub(super) use camera::SHARED_SPAN;
pub(super) use traps::flame;

use super::Controls;
use super::context::Context;
use super::team::{Fish, Team};
use crate::sim::World;

/// Sets up an empty world for tick 0.
pub(super) fn begin(world: &mut World, cx: &mut Context, food: u32, stage: u8) {
    spawning::populate(world, cx, food, stage);
    doors::raise_barriers(world, cx);
    // The lantern starts at rest on its stalk.
    (0..30).for_each(|_| lantern::dangle(world, cx));
    steering::remember_positions(world);
    camera::begin(world, cx);
}

/// One tick of the game.
pub(super) fn tick(world: &mut World, cx: &mut Context, controls: Controls) {
    steering::remember_positions(world);
    let (team, mut controls) = partners::muster(world, cx, controls);
    // Only a lone fish has hit-stop, and it may be in either seat.
    let lone = &mut controls[team[0].seat()];
    let Some(held) = hit_stop::hold(cx, *lone) else {
        return camera::follow(world, cx);
    };
    *lone = held;

    swimming::swim(world, cx, controls);
    lantern::burn(world, cx, controls.map(|it| it.light));
    partners::pass_light(world, cx);
    lantern::dangle(world, cx);

    prey::school_and_flee(world, cx);
    hunters::hunt(world, cx);
    boss::inhale(world, cx);
    chasers::pursue(world, cx);
    traps::cycle(world, cx);

    if !cx.won {
        each_fish(world, cx, feeding::eat);
        each_fish(world, cx, boss::take_bites);
        each_fish(world, cx, shattering::smash);
        each_fish(world, cx, |world, cx, fish| {
            wounds::suffer(world, cx, fish, controls[fish.seat()].shield);
        });
        each_fish(world, cx, boss::jostle);
        growth::grow(world, cx);
        each_fish(world, cx, props::touch);
        partners::rescue(world, cx);
        wounds::revive(world, cx);
        spawning::regrow(world, cx);
        senders::sense(world, cx);
    }
    doors::swing(world, cx);
    trail::mark(world, cx);
    camera::follow(world, cx);
}

/// Applies a rule to one fish after the other, each as the world has it by then.
fn each_fish(world: &mut World, cx: &mut Context, rule: impl Fn(&mut World, &mut Context, &Fish)) {
    for index in 0..=usize::from(cx.has_partner) {
        let fish = Team::of_mut(world)[index];
        rule(world, cx, &fish);
    }
}
