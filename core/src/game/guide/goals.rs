//! What the guide may lead to.

use crate::game::chart::{Chart, Node};
use crate::game::context::Context;
use crate::game::level::{Device, Placed, Placement};
use crate::game::objective::{self, Objective};
use crate::game::objects::{Body, Prey, PreyKind, Prop};
use crate::game::signals::Signals;
use crate::math::Vec2;
use crate::sim::World;

/// A point, and how near to it the fish's body must come.
pub(super) type Spot = (Vec2, f32);

/// The places that serve the objective. They stand still, so that the way to them can be kept.
pub(super) fn spots(world: &World, cx: &Context, spots: &mut Vec<Spot>) {
    spots.clear();
    let mut props = world.query::<(&Body, &Prop)>();
    let mut add_props = |wanted: Prop| {
        let found = props.iter().filter(|(_, prop)| **prop == wanted);
        spots.extend(found.map(|(body, _)| (body.at, body.radius)));
    };
    match Objective::of(world, cx) {
        Objective::Collect(_) => add_props(Prop::Pearl { key: true }),
        Objective::Leave => {
            add_props(Prop::Exit { open: false });
            add_props(Prop::Exit { open: true });
        }
        Objective::Slay(_) => {
            spots.extend(objective::boss(world).map(|(body, it)| (it.home, body.radius)));
        }
        Objective::Eat(_) => {
            // Glimmers come first, since a lit fish can chase hatchets for ever.
            let mut prey = world.query::<&Prey>();
            let has_glimmers = prey.iter().any(|prey| prey.kind == PreyKind::Glimmer);
            let wanted = prey.iter().filter(|prey| prey.kind == PreyKind::Glimmer || !has_glimmers);
            spots.extend(wanted.map(|prey| (prey.home, 20.0)));
        }
    }
    // A school is mostly one run, which leaves little to sort.
    spots.dedup();
    spots.sort_unstable_by(|(a, _), (b, _)| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)));
    spots.dedup();
}

/// The points from which the fish can send a signal other than those `sent`.
pub(super) fn senders(cx: &Context, chart: &Chart, sent: Signals) -> Vec<Node> {
    let is_wanted = |sender: &&Placement| {
        sender.sends != Signals::NONE && !sender.is_secret && !sent.contains(sender.sends)
    };
    let mut points = Vec::new();
    for sender in cx.level.wired().map(|(_, placement)| placement).filter(is_wanted) {
        match &sender.what {
            Placed::Device(Device::Trigger { area, .. } | Device::Breakable { area, .. }) => {
                points.extend(chart.within(area.inflate(chart.radius() / 2.0)));
            }
            Placed::Device(_) => {
                // Well within reach, since the lantern may hang on the far side of the fish.
                let reach = cx.tuning.devices.map_or(0.0, |devices| devices.switch.reach) / 2.0;
                let sees =
                    |&node: &Node| cx.level.walls().passes(chart.position(node), sender.at, 2.0);
                let near: Vec<Node> = chart.around(sender.at, reach).filter(sees).collect();
                let range = if near.is_empty() { reach * 2.0 } else { 0.0 };
                points.extend(near.into_iter().chain(chart.around(sender.at, range).filter(sees)));
            }
            _ => points.extend(chart.around(sender.at, chart.touch(Prop::PEARL_RADIUS))),
        }
    }
    points
}
