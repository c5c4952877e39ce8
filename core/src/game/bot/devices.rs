//! Working switches, puffers and breakable rock.

use super::intent::Intent;
use crate::game::Dive;
use crate::game::guide::Lead;
use crate::game::level::{Device, Placement};
use crate::game::objective;
use crate::game::objects::{Breakable, DoorKind, Origin};
use crate::game::team::Fish;
use crate::game::walls::nearest_in;

/// Adds what the devices near the fish call for to what it meant to do.
pub(super) fn work(dive: &Dive, fish: &Fish, lead: Option<&Lead>, intent: &mut Intent) {
    let (Some(tuning), cx, at) = (dive.cx.tuning.devices, &dive.cx, fish.body.at) else { return };
    let is_ahead = |area, points: usize| {
        let on_way =
            |lead: &Lead, index| nearest_in(area, lead.point(index)).distance(lead.point(index));
        lead.is_some_and(|lead| (0..points).any(|index| on_way(lead, index) < fish.body.radius))
    };
    let (mut must_shine, mut must_hide) = (false, objective::is_chased(&dive.world));
    for (_, placement) in cx.level.wired() {
        match placement.device() {
            Some(Device::Switch { .. }) if !cx.extras.signals.contains(placement.sends) => {
                must_shine |= at.distance(placement.at) < tuning.switch.reach + fish.body.radius
                    && cx.walls.is_clear(at, placement.at);
            }
            Some(&Device::Door { area, kind: DoorKind::Puffers }) => {
                must_hide |= is_ahead(area, 26);
            }
            _ => {}
        }
    }
    if must_shine || must_hide {
        intent.light = Some(must_shine);
        intent.is_urgent = true;
    }

    for origin in &mut dive.world.query::<&Origin>().with::<&Breakable>() {
        let area = cx.level.placement(origin.0).and_then(Placement::device).and_then(Device::area);
        let Some(area) = area.filter(|&area| is_ahead(area, 8)) else { continue };
        let away = nearest_in(area, at) - at;
        intent.lunge |= away.length() < fish.body.radius + 50.0 && fish.body.facing.dot(away) > 0.0;
    }
}
