//! A well-fed fish grows, but only where the larger body fits and can still finish the level.
//! Two fish grow in the same tick, so each fits wherever the other does.

use crate::game::chart::Chart;
use crate::game::context::Context;
use crate::game::happening::HappeningKind;
use crate::game::objects::{Body, Hunter, HunterKind, Prey, Prop};
use crate::game::team::{Fish, Team};
use crate::math::Vec2;
use crate::sim::World;

/// A fish that is due to grow tries this often, in ticks.
const INTERVAL: u64 = 20;

pub(super) fn grow(world: &mut World, cx: &mut Context) {
    let team = Team::of_mut(world);
    let fish = team[0];
    let earned = cx.tuning.stage_for(fish.player.food).min(cx.level.plan().max_stage);
    let is_due = earned > fish.player.stage && cx.tick.0.is_multiple_of(INTERVAL);
    if !is_due || !team.iter().all(Fish::is_alive) {
        return;
    }
    let stage = fish.player.stage + 1;
    let radius = cx.tuning.stage(stage).radius;
    let room = |at: Vec2| cx.walls.nearest_room(at, radius, fish.body.radius);
    let places: Option<Vec<Vec2>> = team.iter().map(|fish| room(fish.body.at)).collect();
    let Some(places) = places else { return };
    let chart = cx.level.chart(radius);
    if !places.iter().all(|&at| can_finish(world, cx, &chart, at)) {
        return;
    }

    // A checkpoint that the new body would be wedged in, or cut off at, moves here.
    let checkpoint = room(cx.checkpoint).filter(|&it| chart.connects(places[0], it, 0.0));
    cx.checkpoint = checkpoint.unwrap_or(places[0]);
    for (fish, at) in team.iter().zip(places) {
        fish.update(world, |Fish { body, player, .. }| {
            (body.at, body.radius, player.stage) = (at, radius, stage);
            player.health = cx.tuning.fish.health;
            cx.announce_for(player, HappeningKind::Grew, body);
        });
    }
    cx.hit_stop(|feast| feast.stop_boss);
    cx.log.grew = Some(cx.tick);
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
