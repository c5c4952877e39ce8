//! A level's placements become entities, and eaten prey comes back.

use crate::game::context::{Context, Fish, Regrowth};
use crate::game::level::{Placed, Placement};
use crate::game::objects::{
    Body, Hunter, Lantern, Mood, Phase, Player, Prey, PreyKind, Prop, Trap, TrapKind,
};
use crate::math::Vec2;
use crate::sim::World;
use crate::time::Tick;

/// Fills an empty world, with the player at the context's checkpoint.
pub(super) fn populate(world: &mut World, cx: &mut Context, food: u32, stage: u8) {
    let (level, tuning) = (cx.level.clone(), cx.tuning.clone());
    let body = Body::new(cx.checkpoint, tuning.stage(stage).radius, Vec2::X);
    world.spawn((body, Player { stage, food, health: tuning.fish.health, ..Player::default() }));
    let lantern = Lantern { on: true, energy: tuning.lantern.energy };
    world.spawn((Body::new(body.at, 4.0, Vec2::X), lantern));

    for (origin, Placement { at, facing, what, .. }) in (0..).zip(level.placements()) {
        let prop = |radius: f32, prop: Prop| (Body::new(*at, radius, Vec2::NEG_Y), prop);
        match *what {
            Placed::Player => {}
            Placed::Prey { kind, count } => {
                (0..count).for_each(|_| hatch(world, cx, (kind, origin, *at), false));
            }
            Placed::Hunter { kind, size, .. } => {
                let numbers = tuning.hunter(kind);
                let size = size.unwrap_or(numbers.size);
                let radius =
                    (numbers.size..size).fold(numbers.radius, |r, _| r * tuning.hunters.size_step);
                let home = level.walls().nearest_room(*at, radius, 0.0).unwrap_or(*at);
                let phase = Phase::start(Mood::Calm);
                let hunter = Hunter {
                    kind,
                    origin,
                    size,
                    phase,
                    home,
                    goal: home,
                    leg: 0,
                    lit: 0.0,
                    wounds: 0,
                };
                world.spawn((Body::new(home, radius, *facing), hunter));
            }
            Placed::Trap { kind, range, offset } => {
                let radius = match kind {
                    TrapKind::Urchin => tuning.traps.urchin.radius,
                    TrapKind::Jelly => tuning.traps.jelly.radius,
                    TrapKind::Snare => tuning.traps.snare.radius,
                    TrapKind::Vent => tuning.traps.vent.radius,
                };
                let offset = offset.unwrap_or_else(|| cx.rng.range(0.0, 1.0));
                let trap = Trap {
                    kind,
                    phase: Phase::start(Mood::Calm),
                    home: *at,
                    range,
                    offset,
                    lit: 0.0,
                };
                world.spawn((Body::new(*at, radius, *facing), trap));
            }
            Placed::Sign(_) => _ = world.spawn(prop(20.0, Prop::Sign { origin })),
            Placed::Checkpoint => _ = world.spawn(prop(220.0, Prop::Checkpoint { active: false })),
            Placed::Pearl { key } => _ = world.spawn(prop(9.0, Prop::Pearl { key })),
            Placed::Exit => _ = world.spawn(prop(40.0, Prop::Exit { open: false })),
        }
    }
}

/// Adds one fish to a school.
fn hatch(
    world: &mut World,
    cx: &mut Context,
    (kind, school, home): (PreyKind, u32, Vec2),
    regrown: bool,
) {
    let (walls, radius) = (cx.level.walls(), cx.tuning.prey(kind).radius);
    let home = walls.nearest_room(home, radius, 0.0).unwrap_or(home);
    let facing = cx.rng.direction();
    let (at, _) = walls.slide(home, radius, facing * cx.rng.range(0.0, 6.0));
    world.spawn((
        Body::new(at, radius, facing),
        Prey { kind, school, home, wander_goal: home, fleeing: false, regrown },
    ));
}

pub(super) fn regrow(world: &mut World, cx: &mut Context) {
    let (now, unseen) = (cx.tick, cx.tuning.prey.regrow_distance);
    let fish = Fish::of(world);
    // A fish with nowhere to go must not starve, so long overdue prey returns even in plain view.
    let overdue = Tick::from_seconds(cx.tuning.prey.regrow_time);
    let is_ready = |waiting: &Regrowth| {
        now >= waiting.due
            && (waiting.home.distance(fish.body.at) > unseen || now >= waiting.due + overdue)
    };
    if let Some(index) = cx.regrowth.iter().position(is_ready) {
        let Regrowth { kind, school, home, .. } = cx.regrowth.remove(index);
        hatch(world, cx, (kind, school, home), true);
    }
}
