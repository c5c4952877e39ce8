//! A second fish joins and leaves. Two pass light to one another, and one revives the other.

use crate::game::Controls;
use crate::game::context::Context;
use crate::game::happening::HappeningKind;
use crate::game::objects::{Body, Lantern, Player};
use crate::game::team::{Fish, Team};
use crate::math::{self, vec2};
use crate::sim::World;
use crate::time::TICK_SECONDS;

/// Brings in the fish of those who have come, and takes out those of players who have left. Returns those in
/// play, and the controls of each seat.
pub(super) fn muster(
    world: &mut World,
    cx: &mut Context,
    controls: Controls,
) -> (Team, [Controls; 2]) {
    let seats =
        if cx.tuning.partners.is_some() { controls.seats() } else { [Some(controls), None] };
    let mut team = Team::of_mut(world);
    // Those who come are first, so that the dive is never empty.
    for (seat, is_here) in [(1, true), (0, true), (1, false), (0, false)] {
        let is_in_play = team.iter().any(|fish| fish.player.seat == seat);
        if seats[usize::from(seat)].is_some() == is_here && is_in_play != is_here {
            if is_here {
                join(world, cx, &team, seat);
            } else {
                team.seated()[usize::from(seat)].update(world, |fish| fish.player.is_away = true);
            }
            team = Team::of_mut(world);
        }
    }
    cx.has_partner = team.len() > 1;

    let mut obeyed = [Controls::default(); 2];
    let can_swim = !cx.won;
    for fish in team.iter().filter(|fish| fish.is_alive() && can_swim) {
        obeyed[fish.seat()] = seats[fish.seat()].unwrap_or_default();
    }
    let stray = team.iter().find(|fish| obeyed[fish.seat()].regroup);
    if let Some((stray, partner)) = stray.and_then(|fish| Some((fish, team.partner_of(fish)?))) {
        bring(world, cx, *stray, partner);
    }
    (team, obeyed)
}

fn join(world: &mut World, cx: &mut Context, team: &Team, seat: u8) {
    let (leader, tuning) = (team[0], &cx.tuning);
    let player = Player { seat, ..leader.player.renewed(tuning.fish.health) };
    let lantern = Lantern { seat, on: true, energy: tuning.lantern.energy };
    if team.seated().len() == 1 {
        world.spawn((leader.body, player));
        world.spawn((leader.bulb, lantern));
    }
    bring(world, cx, Fish { player, lantern, ..leader }, &leader);
}

/// Brings the other fish to this one, wherever it is.
pub(super) fn gather(world: &mut World, cx: &mut Context, leader: &Fish) {
    if let Some(partner) = Team::of_mut(world).partner_of(leader) {
        bring(world, cx, *partner, leader);
    }
}

/// Puts a fish just behind its partner. The two are always of one size, so it fits there.
fn bring(world: &mut World, cx: &mut Context, fish: Fish, partner: &Fish) {
    let Body { at, radius, facing, .. } = partner.body;
    let behind = cx.walls.slide(at, radius, (vec2(0.0, 1.0) - facing * 2.2) * radius).0;
    fish.update(world, |fish| {
        fish.body =
            Body::new(if cx.walls.fits(behind, radius) { behind } else { at }, radius, facing);
        fish.bulb = Body::new(fish.body.at, fish.bulb.radius, facing);
        cx.announce_for(&fish.player, HappeningKind::Joined, &fish.body);
    });
}

/// Between two fish that are close, light flows from the fuller lantern until they are nearly level.
pub(super) fn pass_light(world: &mut World, cx: &mut Context) {
    let Some(tuning) = cx.tuning.partners.filter(|_| cx.has_partner) else { return };
    let [first, second] = Team::of_mut(world)[..] else { return };
    let is_first_fuller = first.lantern.energy > second.lantern.energy;
    let (giver, taker) = if is_first_fuller { (first, second) } else { (second, first) };
    let excess = giver.lantern.energy - taker.lantern.energy - tuning.level_within;
    let energy = math::min(tuning.pass_rate * TICK_SECONDS, excess / 2.0);
    let is_flowing = energy >= tuning.pass_rate * TICK_SECONDS / 2.0;
    if !is_flowing || !giver.is_alive() || !taker.is_alive() || !are_close(&giver, &taker, cx) {
        return;
    }
    giver.update(world, |fish| fish.lantern.energy -= energy);
    taker.update(world, |fish| fish.lantern.energy += energy);
    if !cx.within(cx.log.passed.map(|(_, when)| when), 0.5) {
        cx.announce_for(&taker.player, HappeningKind::LightPassed, &taker.bulb);
    }
    cx.log.passed = Some((giver.seat(), cx.tick));
}

/// A fallen fish wakes where it lies: soon and strong if its partner stays close, and else late and weak.
pub(super) fn rescue(world: &mut World, cx: &mut Context) {
    let Some(tuning) = cx.tuning.partners.filter(|_| cx.has_partner) else { return };
    let team = Team::of_mut(world);
    let fallen = team.iter().find(|fish| !fish.is_alive());
    let Some((fallen, helper)) = fallen.zip(team.iter().find(|fish| fish.is_alive())) else {
        return;
    };
    fallen.update(world, |fish| {
        let is_helped = f32::from(are_close(fish, helper, cx));
        let step = TICK_SECONDS / math::max(tuning.rescue_time, TICK_SECONDS);
        fish.player.rescue = math::move_towards(fish.player.rescue, is_helped, step);
        let health = match fish.player.rescue {
            1.0 => tuning.rescued_health,
            _ if cx.within(fish.player.died, tuning.faint_time) => return,
            _ => tuning.faint_health,
        };
        let health = math::min(health, cx.tuning.fish.health);
        fish.player = Player { hurt: Some(cx.tick), ..fish.player.renewed(health) };
        cx.announce_for(&fish.player, HappeningKind::Revived, &fish.body);
    });
}

fn are_close(one: &Fish, other: &Fish, cx: &Context) -> bool {
    cx.tuning.partners.is_some_and(|tuning| one.body.gap(&other.body) < tuning.reach)
        && cx.walls.is_clear(one.body.at, other.body.at)
}
