//! A level's placements become entities, and eaten prey comes back.

use super::doors;
use crate::game::context::{Context, Regrowth};
use crate::game::happening::HappeningKind;
use crate::game::level::{Device, Placed, Placement};
use crate::game::objects::{
    Body, Breakable, Chaser, Door, DoorKind, Hunter, HunterKind, Lantern, Mood, Origin, Phase,
    Player, Prey, PreyKind, Prop, Switch, Trap, TrapKind, Trigger,
};
use crate::game::signals::Signals;
use crate::game::team::Team;
use crate::hecs::Entity;
use crate::math::Vec2;
use crate::sim::World;
use crate::time::Tick;

/// Fills an empty world, with the player at the context's checkpoint.
pub(super) fn populate(world: &mut World, cx: &mut Context, food: u32, stage: u8) {
    let (level, tuning) = (cx.level.clone(), cx.tuning.clone());
    let body = Body::new(cx.checkpoint, tuning.stage(stage).radius, Vec2::X);
    world.spawn((body, Player { stage, food, health: tuning.fish.health, ..Player::default() }));
    let lantern = Lantern { seat: 0, on: true, energy: tuning.lantern.energy };
    world.spawn((Body::new(body.at, 4.0, Vec2::X), lantern));

    for (origin, placement) in (0..).zip(level.placements()) {
        if !comes_and_goes(placement) || placement.condition.holds(Signals::NONE) {
            place(world, cx, origin, placement);
        }
    }
}

/// Whether its condition says if it exists. That of a door says only if it is shut.
fn comes_and_goes(placement: &Placement) -> bool {
    placement.device().is_none_or(|device| matches!(device, Device::Chaser { .. }))
}

/// Brings out, or takes away, whatever has a condition that has changed since the signals `before`.
pub(super) fn obey(world: &mut World, cx: &mut Context, before: Signals) {
    let level = cx.level.clone();
    for (origin, placement) in level.wired().filter(|(_, placement)| comes_and_goes(placement)) {
        match [before, cx.extras.signals].map(|signals| placement.condition.holds(signals)) {
            // A school that has come out stays, and so comes only once.
            [false, true] if !has_school(world, cx, origin) => place(world, cx, origin, placement),
            [true, false] => {
                let entities = world.query_mut::<(Entity, &Origin)>().into_iter();
                let entity =
                    entities.filter(|(_, it)| it.0 == origin).map(|(entity, _)| entity).next();
                _ = entity.map(|entity| world.despawn(entity));
            }
            _ => {}
        }
    }
}

fn has_school(world: &World, cx: &Context, origin: u32) -> bool {
    world.query::<&Prey>().iter().any(|prey| prey.school == origin)
        || cx.regrowth.iter().any(|eaten| eaten.school == origin)
}

fn place(world: &mut World, cx: &mut Context, origin: u32, placement: &Placement) {
    let Placement { at, facing, .. } = *placement;
    let mut prop =
        |radius: f32, prop: Prop| world.spawn((Body::new(at, radius, Vec2::NEG_Y), prop));
    let entity = match placement.what {
        Placed::Player => return,
        Placed::Prey { kind, count } => {
            return (0..count).for_each(|_| hatch(world, cx, (kind, origin, at), false));
        }
        Placed::Device(ref device) => return install(world, cx, Origin(origin), placement, device),
        Placed::Sign(_) => prop(20.0, Prop::Sign { origin }),
        Placed::Checkpoint => prop(220.0, Prop::Checkpoint { active: false }),
        Placed::Pearl { key } => prop(Prop::PEARL_RADIUS, Prop::Pearl { key }),
        Placed::Exit => prop(Prop::EXIT_RADIUS, Prop::Exit { open: false }),
        Placed::Hunter { kind, size, .. } => world.spawn(hunter(cx, origin, placement, kind, size)),
        Placed::Trap { kind, range, offset } => {
            let traps = &cx.tuning.traps;
            let radius = match kind {
                TrapKind::Urchin => traps.urchin.radius,
                TrapKind::Jelly => traps.jelly.radius,
                TrapKind::Snare => traps.snare.radius,
                TrapKind::Vent => traps.vent.radius,
            };
            let offset = offset.unwrap_or_else(|| cx.rng.range(0.0, 1.0));
            let trap =
                Trap { kind, phase: Phase::start(Mood::Calm), home: at, range, offset, lit: 0.0 };
            world.spawn((Body::new(at, radius, facing), trap))
        }
    };
    if placement.is_wired() {
        _ = world.insert_one(entity, Origin(origin));
    }
}

fn hunter(
    cx: &Context,
    origin: u32,
    placement: &Placement,
    kind: HunterKind,
    size: Option<u8>,
) -> (Body, Hunter) {
    let numbers = cx.tuning.hunter(kind);
    let size = size.unwrap_or(numbers.size);
    let radius = (numbers.size..size).fold(numbers.radius, |r, _| r * cx.tuning.hunters.size_step);
    let home = cx.walls.nearest_room(placement.at, radius, 0.0).unwrap_or(placement.at);
    let phase = Phase::start(Mood::Calm);
    let hunter =
        Hunter { kind, origin, size, phase, home, goal: home, leg: 0, lit: 0.0, wounds: 0 };
    (Body::new(home, radius, placement.facing), hunter)
}

fn install(
    world: &mut World,
    cx: &mut Context,
    origin: Origin,
    placement: &Placement,
    device: &Device,
) {
    let radius = device.area().map_or(20.0, |area| area.size().max_element() / 2.0);
    let body = Body::new(placement.at, radius, Vec2::NEG_Y);
    // A barrier that the fish starts in gives way.
    let is_clear = |area| !doors::holds(area, &Team::of(world)[0].body);
    match *device {
        Device::Switch { .. } => _ = world.spawn((body, origin, Switch::default())),
        Device::Trigger { .. } => _ = world.spawn((body, origin, Trigger::Armed)),
        Device::Breakable { area, .. } if is_clear(area) => {
            _ = world.spawn((body, origin, Breakable));
        }
        Device::Door { area, kind } => {
            let is_shutting = kind == DoorKind::Gate && placement.condition.holds(Signals::NONE);
            let shut = u8::from(is_shutting && is_clear(area)).into();
            world.spawn((body, origin, Door { shut, is_shutting, startled: None }));
        }
        Device::Chaser { ref line, .. } => {
            let radius = cx.tuning.devices.map_or(0.0, |devices| devices.chaser.radius);
            let body = Body::new(body.at, radius, body.towards(*line.get(1).unwrap_or(&body.at)));
            cx.announce(HappeningKind::BossRoared, &body);
            world.spawn((body, origin, Chaser::default()));
        }
        Device::Breakable { .. } | Device::Current { .. } | Device::Landmark { .. } => {}
    }
}

/// Adds one fish to a school.
fn hatch(
    world: &mut World,
    cx: &mut Context,
    (kind, school, home): (PreyKind, u32, Vec2),
    regrown: bool,
) {
    let (walls, radius) = (&cx.walls, cx.tuning.prey(kind).radius);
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
    let team = Team::of_mut(world);
    // A fish with nowhere to go must not starve, so long overdue prey returns even in plain view.
    let overdue = Tick::from_seconds(cx.tuning.prey.regrow_time);
    let is_ready = |waiting: &Regrowth| {
        let is_unseen = || team.iter().all(|fish| waiting.home.distance(fish.body.at) > unseen);
        now >= waiting.due && (is_unseen() || now >= waiting.due + overdue)
    };
    if let Some(index) = cx.regrowth.iter().position(is_ready) {
        let Regrowth { kind, school, home, .. } = cx.regrowth.remove(index);
        hatch(world, cx, (kind, school, home), true);
    }
}
