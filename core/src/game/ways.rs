//! A chart as things stand: less what barriers shut, and one-way where currents are too strong.

use std::sync::Arc;

use super::chart::{Chart, Node};
use super::current::{self, Stream};
use super::walls::{Walls, nearest_in};
use crate::draw::Rect;
use crate::math::Vec2;

/// The directions of a point's exits, in their order.
const SIDES: [Vec2; 4] = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];

/// A point's flag for lying in a barrier. The four bits below it bar one side each.
const SHUT: u8 = 1 << 4;

/// A swimmer makes headway against a current of up to this share of its own speed.
const STEMMED: f32 = 0.85;

/// The costs of a step.
const STRAIGHT: u32 = 10;
const DIAGONAL: u32 = 14;
const BESIDE_ROCK: u32 = 8;
const ACROSS_CURRENT: u32 = 30;

pub(super) struct Ways {
    pub chart: Arc<Chart>,
    flags: Vec<u8>,
}

impl Ways {
    pub(super) fn new(chart: Arc<Chart>) -> Self {
        Self { flags: vec![0; chart.len()], chart }
    }

    pub(super) fn shut(&mut self, area: Rect) {
        let radius = self.chart.radius();
        for node in self.chart.within(area.inflate(radius)) {
            let at = self.chart.position(node);
            self.flags[node] |= if nearest_in(area, at).distance(at) < radius { SHUT } else { 0 };
        }
    }

    /// Bars the way up a current that is `strength` times as fast as the swimmer.
    pub(super) fn flow(&mut self, streams: &[Stream], strength: f32) {
        for stream in streams.iter().filter(|_| strength > STEMMED) {
            for node in self.chart.within(stream.bounds()) {
                let flow =
                    current::direction(streams, self.chart.position(node)).unwrap_or_default();
                for (side, way) in SIDES.into_iter().enumerate() {
                    self.flags[node] |= u8::from(flow.dot(way) < -0.5) << side;
                }
            }
        }
    }

    pub(super) fn is_open(&self, node: Node) -> bool {
        self.flags[node] & SHUT == 0
    }

    /// The closest open point that a body at `at` can see. It may be in a nook that holds none.
    pub(super) fn nearest(&self, at: Vec2, walls: &Walls) -> Option<Node> {
        let distance = |node: &Node| self.chart.position(*node).distance_squared(at);
        [1.0, 4.0].into_iter().find_map(|spacings| {
            let near = self.chart.around(at, self.chart.spacing() * spacings);
            near.filter(|&node| self.is_open(node) && walls.is_clear(at, self.chart.position(node)))
                .min_by(|a, b| distance(a).total_cmp(&distance(b)))
        })
    }

    /// The neighbour on one side, if a body can swim to it; or from it, going `upstream`.
    fn beside(&self, node: Node, side: usize, upstream: bool) -> Option<Node> {
        let other = self.chart.exits(node)[side]?;
        let (from, way) = if upstream { (other, (side + 2) % 4) } else { (node, side) };
        (self.is_open(other) && self.flags[from] & (1 << way) == 0).then_some(other)
    }

    /// Each of the eight points that a body can swim to from `node`, with the cost. With `upstream`
    /// they are those from which it can swim to `node`.
    pub(super) fn steps(&self, node: Node, upstream: bool) -> impl Iterator<Item = (Node, u32)> {
        let sides = [0, 1, 2, 3].map(|side| self.beside(node, side, upstream));
        let corners = [0, 1, 2, 3].map(|side| {
            let turn = (side + 1) % 4;
            self.beside(sides[side]?, turn, upstream).and(self.beside(sides[turn]?, side, upstream))
        });
        // Going straight across a strong current means being carried off, so the way slants down it.
        let flags = self.flags[node];
        let is_across = |side: usize| flags != 0 && flags & (1 << ((side + 2) % 4)) == 0;
        let straight = [0, 1, 2, 3].map(|side| {
            let way = if upstream { (side + 2) % 4 } else { side };
            (sides[side], STRAIGHT + if is_across(way) { ACROSS_CURRENT } else { 0 })
        });
        let steps = straight.into_iter().chain(corners.map(|corner| (corner, DIAGONAL)));
        steps.filter_map(|(next, cost)| {
            Some((next?, cost + if self.chart.is_roomy(next?) { 0 } else { BESIDE_ROCK }))
        })
    }

    /// For each point, whether a body can get there from `start`.
    pub(super) fn flood(&self, start: Vec2, walls: &Walls) -> Vec<bool> {
        let mut reached = vec![false; self.flags.len()];
        let mut pending = Vec::from_iter(self.nearest(start, walls));
        while let Some(node) = pending.pop() {
            if !std::mem::replace(&mut reached[node], true) {
                let beside = (0..4).filter_map(|side| self.beside(node, side, false));
                pending.extend(beside.filter(|&next| !reached[next]));
            }
        }
        reached
    }
}
