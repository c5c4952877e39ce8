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
pub(super) use traps::flame;

use super::Controls;
use super::context::{Context, Fish};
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
    let controls =
        if Fish::of_own(world).is_alive() && !cx.won { controls } else { Controls::default() };
    let Some(controls) = hit_stop::hold(cx, controls) else {
        return camera::follow(world, cx);
    };

    swimming::swim(world, cx, controls);
    lantern::burn(world, cx, controls.light);
    lantern::dangle(world, cx);

    prey::school_and_flee(world, cx);
    hunters::hunt(world, cx);
    boss::inhale(world, cx);
    chasers::pursue(world, cx);
    traps::cycle(world, cx);

    if !cx.won {
        feeding::eat(world, cx);
        boss::take_bites(world, cx);
        shattering::smash(world, cx);
        wounds::suffer(world, cx, controls.shield);
        boss::jostle(world, cx);
        growth::grow(world, cx);
        props::touch(world, cx);
        wounds::revive(world, cx);
        spawning::regrow(world, cx);
        senders::sense(world, cx);
    }
    doors::swing(world, cx);
    trail::mark(world, cx);
    camera::follow(world, cx);
}
