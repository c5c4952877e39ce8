//! The way through open water to what the level asks for next. The view shows it, and the bot follows it.
//!
//! It goes round shut gates and never up a strong current. Where that leaves no way, it leads to the
//! nearest switch or trigger instead. No rule reads it.

mod field;
mod goals;

use std::sync::{Arc, Mutex, PoisonError};

use self::field::Field;
use self::goals::Spot;
use super::chart::Node;
use super::context::Context;
use super::level::Device;
use super::objects::{Breakable, DoorKind, Origin};
use super::team::Fish;
use super::ways::Ways;
use crate::math::Vec2;
use crate::sim::{StateHash, StateHasher, World};

/// The most points in a [`Lead`].
const AHEAD: usize = 32;

/// Keeps its searches. Copies of a dive share one, and what it says depends only on the dive.
#[derive(Clone, Default)]
pub(super) struct Guide(Arc<Mutex<Searches>>);

#[derive(Default)]
struct Searches {
    /// The ways, with a hash of the state that they and the senders are for.
    ways: Option<(StateHash, Arc<Ways>)>,
    spots: Vec<Spot>,
    /// Kept only for its memory.
    fresh_spots: Vec<Spot>,
    to_spots: Option<Field>,
    /// To those that have never sent, and to all that are not sending now.
    to_senders: [Option<Field>; 2],
}

/// The start of the way.
pub(super) struct Lead {
    pub ways: Arc<Ways>,
    /// What is left of the way, in the units of [`Ways::steps`].
    pub cost: u32,
    nodes: [Node; AHEAD],
    count: usize,
}

impl Lead {
    /// From the point nearest the fish.
    pub(super) fn nodes(&self) -> &[Node] {
        &self.nodes[..self.count]
    }

    /// The place `index` points on, or the last.
    pub(super) fn point(&self, index: usize) -> Vec2 {
        self.ways.chart.position(self.nodes[index.min(self.count - 1)])
    }
}

impl Guide {
    /// `None` if there is nothing that the fish can get to.
    pub(super) fn lead(&self, world: &World, cx: &Context, fish: &Fish) -> Option<Lead> {
        let searches = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let mut state = StateHasher::new();
        state.write(&(fish.player.stage, cx.extras.signals, cx.log.sent));
        for origin in &mut world.query::<&Origin>().with::<&Breakable>() {
            state.write(origin);
        }
        let key = state.finish();
        if searches.ways.as_ref().is_none_or(|(known, _)| *known != key) {
            searches.ways = Some((key, Arc::new(open_ways(world, fish, cx))));
            (searches.to_spots, searches.to_senders) = Default::default();
        }
        goals::spots(world, cx, &mut searches.fresh_spots);
        if searches.spots != searches.fresh_spots {
            searches.spots.clone_from(&searches.fresh_spots);
            searches.to_spots = None;
        }

        let (ways, spots) = (&searches.ways.as_ref()?.1, &searches.spots);
        let (chart, start) = (&ways.chart, ways.nearest(fish.body.at, &cx.walls)?);
        let follow = |field: &mut Field| {
            let (cost, mut nodes) = (field.cost(ways, start)?, [start; AHEAD]);
            let count =
                nodes.iter_mut().zip(field.path(start)).map(|(slot, node)| *slot = node).count();
            Some(Lead { ways: Arc::clone(ways), cost, nodes, count })
        };
        let near_spots =
            spots.iter().flat_map(|&(at, radius)| chart.around(at, chart.touch(radius)));
        follow(searches.to_spots.get_or_insert_with(|| Field::new(ways, near_spots))).or_else(
            || {
                searches.to_senders.iter_mut().zip([cx.log.sent, cx.extras.signals]).find_map(
                    |(field, sent)| {
                        follow(field.get_or_insert_with(|| {
                            Field::new(ways, goals::senders(cx, chart, sent).into_iter())
                        }))
                    },
                )
            },
        )
    }
}

/// Puffers and rock that the fish can break are no obstacle: it opens them as it comes.
fn open_ways(world: &World, fish: &Fish, cx: &Context) -> Ways {
    let mut ways = Ways::new(cx.level.chart(fish.body.radius));
    let speed = cx.tuning.stage(fish.player.stage).speed;
    for (_, placement) in cx.level.wired().filter(|(_, it)| it.condition.holds(cx.extras.signals)) {
        match placement.device() {
            Some(Device::Door { area, kind: DoorKind::Gate }) => ways.shut(*area),
            Some(Device::Current { streams, speed: flow }) => ways.flow(streams, flow / speed),
            _ => {}
        }
    }
    for origin in &mut world.query::<&Origin>().with::<&Breakable>() {
        if let Some(rock) = cx.level.placement(origin.0)
            && let Some(Device::Breakable { area, stage }) = rock.device()
            && (rock.is_secret || *stage > fish.player.stage)
        {
            ways.shut(*area);
        }
    }
    ways
}
