//! A well-fed fish grows, but only where the larger body fits and can still finish the level.

use crate::game::chart::Chart;
use crate::game::context::{Context, Fish};
use crate::game::happening::HappeningKind;
use crate::game::objects::{Body, Hunter, HunterKind, Player, Prey, Prop};
use crate::math::Vec2;
use crate::sim::World;

/// A fish that is due to grow tries this often, in ticks.
const INTERVAL: u64 = 20;

pub(super) fn grow(world: &mut World, cx: &mut Context) {
    let fish = Fish::of_own(world);
    let earned = cx.tuning.stage_for(fish.player.food).min(cx.level.plan().max_stage);
    if earned <= fish.player.stage || !fish.is_alive() || !cx.tick.0.is_multiple_of(INTERVAL) {
        return;
    }
    let stage = fish.player.stage + 1;
    let radius = cx.tuning.stage(stage).radius;
    let walls = &cx.walls;
    let Some(at) = walls.nearest_room(fish.body.at, radius, fish.body.radius) else { return };
    let chart = cx.level.chart(radius);
    if !can_finish(world, cx, &chart, at) {
        return;
    }

    // A checkpoint that the new body would be wedged in, or cut off at, moves here.
    let checkpoint = walls.nearest_room(cx.checkpoint, radius, fish.body.radius);
    cx.checkpoint =
        checkpoint.filter(|&checkpoint| chart.connects(at, checkpoint, 0.0)).unwrap_or(at);
    for (body, player) in world.query_mut::<(&mut Body, &mut Player)>() {
        (body.at, body.radius, player.stage) = (at, radius, stage);
        player.health = cx.tuning.fish.health;
        cx.announce(HappeningKind::Grew, body);
        cx.hit_stop(|feast| feast.stop_boss);
        cx.log.grew = Some(cx.tick);
    }
}

/// Whether a body of the chart's size can get from `at` to all that the level still asks of it.
fn can_finish(world: &World, cx: &Context, chart: &Chart, at: Vec2) -> bool {
    let reaches = |body: &Body| chart.connects(at, body.at, body.radius);
    let (mut exits, mut exit_reached) = (0, false);
    for (body, prop) in &mut world.query::<(&Body, &Prop)>() {
        match prop {
            Prop::Pearl { key: true } if !reaches(body) => return false,
            Prop::Exit { .. } => (exits, exit_reached) = (exits + 1, exit_reached || reaches(body)),
            _ => {}
        }
    }
    let boss_is_reached = world
        .query::<(&Body, &Hunter)>()
        .iter()
        .all(|(body, hunter)| hunter.kind != HunterKind::Leviathan || reaches(body));
    // Prey regrows, so one school is enough for any quota.
    let feeds = |home: Vec2| chart.connects(at, home, 0.0);
    let can_be_fed = cx.tally.food >= cx.level.plan().quota
        || world.query::<&Prey>().iter().any(|prey| feeds(prey.home))
        || cx.regrowth.iter().any(|regrowth| feeds(regrowth.home));
    (exits == 0 || exit_reached) && boss_is_reached && can_be_fed
}
