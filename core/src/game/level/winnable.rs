//! What keeps a level from being won.
//!
//! It floods the water from the start, opens all that the signals in reach can open, and floods again.
//! It gives the level the benefit of every doubt: the fish keeps its first size but bites as at its last,
//! signals stay on, and no way back is needed. So a warning is sure, and the lack of one is no proof.

use std::sync::Arc;

use super::devices::Device;
use super::placement::{Placed, Placement};
use super::plan::Plan;
use super::survey::Survey;
use crate::game::chart::Chart;
use crate::game::objects::{DoorKind, HunterKind, Prop};
use crate::game::signals::Signals;
use crate::game::tuning::Tuning;
use crate::game::ways::Ways;

/// The most things of one kind that are named.
const MOST_NAMED: usize = 10;

/// All that the fish can get to.
struct Reach<'a> {
    survey: &'a Survey,
    tuning: &'a Tuning,
    chart: &'a Arc<Chart>,
    water: Vec<bool>,
    signals: Signals,
}

/// A warning for each.
pub(super) fn obstacles(
    plan: &Plan,
    survey: &Survey,
    tuning: &Tuning,
    chart: &Arc<Chart>,
) -> Vec<String> {
    let Some(reach) = Reach::of(plan, survey, tuning, chart) else { return Vec::new() };
    let mut warnings = Vec::new();
    let is_exit = |placement: &Placement| placement.what == Placed::Exit;
    let has_exit = survey.placements.iter().any(|it| is_exit(it) && reach.includes(it));
    let needed = survey.placements.iter().filter_map(|placement| match placement.what {
        Placed::Exit if !has_exit => Some(("exit", placement)),
        Placed::Pearl { key: true } => Some(("key pearl", placement)),
        Placed::Hunter { kind: HunterKind::Leviathan, .. } if placement.condition.is_always() => {
            Some(("leviathan", placement))
        }
        _ => None,
    });
    for (name, Placement { at, .. }) in
        needed.filter(|(_, it)| !reach.includes(it)).take(MOST_NAMED)
    {
        warnings.push(format!(
            "the {name} at ({}, {}) is walled off, so the level cannot be won",
            at.x, at.y
        ));
    }

    let (mut prey, mut hunters) = (0_u64, 0_u64);
    for placement in survey.placements.iter().filter(|_| plan.quota > 0) {
        match placement.what {
            Placed::Prey { kind, count } if reach.includes(placement) => {
                prey += u64::from(count * tuning.prey(kind).food);
            }
            Placed::Hunter { kind, size, .. } if reach.includes(placement) => {
                let numbers = tuning.hunter(kind);
                let is_edible = size.unwrap_or(numbers.size) < plan.max_stage;
                hunters += u64::from(numbers.food) * u64::from(is_edible);
            }
            _ => {}
        }
    }
    if prey + hunters < plan.quota.into() {
        let fate = if prey == 0 {
            "so the level cannot be won"
        } else {
            "so the player must wait for prey to grow back"
        };
        warnings.push(format!(
            "the map asks for {} `food`, but only {} is within reach, {fate}",
            plan.quota,
            prey + hunters
        ));
    }
    warnings
}

impl<'a> Reach<'a> {
    /// `None` for a level that is too large to chart whole, or that has no room for the fish.
    fn of(
        plan: &Plan,
        survey: &'a Survey,
        tuning: &'a Tuning,
        chart: &'a Arc<Chart>,
    ) -> Option<Self> {
        let is_whole = (chart.size().as_vec2() * chart.spacing()).cmpge(survey.bounds.size()).all();
        let start =
            survey.walls.nearest_room(survey.start, chart.radius(), 1024.0).filter(|_| is_whole)?;
        let wired = || survey.wired.iter().map(|&origin| &survey.placements[origin as usize]);
        let mut reach = Self { survey, tuning, chart, water: Vec::new(), signals: Signals::NONE };
        loop {
            let mut ways = Ways::new(Arc::clone(chart));
            for placement in wired() {
                let stays = placement.condition.when == Signals::NONE
                    && !placement.condition.is_ended_by(reach.signals);
                match placement.device() {
                    Some(Device::Door { area, kind: DoorKind::Gate }) if stays => ways.shut(*area),
                    Some(Device::Breakable { area, stage }) if *stage > plan.max_stage => {
                        ways.shut(*area);
                    }
                    Some(Device::Current { streams, speed }) if stays => {
                        // Lunge after lunge is about half as fast again as swimming.
                        ways.flow(streams, speed / (1.5 * tuning.stage(plan.max_stage).speed));
                    }
                    _ => {}
                }
            }
            reach.water = ways.flood(start, &survey.walls);
            let senders =
                wired().filter(|it| !reach.signals.contains(it.sends) && reach.includes(it));
            let signals = senders.fold(reach.signals, |all, sender| all | sender.sends);
            if std::mem::replace(&mut reach.signals, signals) == signals {
                return Some(reach);
            }
        }
    }

    fn includes(&self, placement: &Placement) -> bool {
        let is_near =
            |range: f32| self.chart.around(placement.at, range).any(|node| self.water[node]);
        let is_in_sight = |range: f32| {
            let mut near = self.chart.around(placement.at, range).filter(|&node| self.water[node]);
            near.any(|node| self.survey.walls.is_clear(self.chart.position(node), placement.at))
        };
        // The fish can be anywhere between two points.
        let touch = |radius: f32| self.chart.radius() + radius + self.chart.spacing() / 2.0;
        let is_reached = match &placement.what {
            Placed::Exit => is_near(touch(Prop::EXIT_RADIUS)),
            Placed::Pearl { .. } => is_near(touch(Prop::PEARL_RADIUS)),
            Placed::Device(Device::Trigger { area, .. } | Device::Breakable { area, .. }) => {
                self.chart.within(area.inflate(touch(0.0))).any(|node| self.water[node])
            }
            Placed::Device(_) => is_in_sight(self.tuning.devices.map_or(0.0, |it| it.switch.reach)),
            // Creatures roam, and come out of cracks.
            _ => is_near(touch(0.0)) || is_in_sight(self.tuning.prey.roam),
        };
        is_reached && self.signals.contains(placement.condition.when)
    }
}
