//! The cheapest way from any point to the nearest of some goals.
//!
//! It is Dijkstra's search, run backwards from the goals and only as far as it has been asked about.
//! Points are settled in a fixed order, so no answer depends on what was asked before.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::game::chart::Node;
use crate::game::ways::Ways;

pub(super) struct Field {
    /// For each point, the cost to a goal and the next point on the way. A goal's next is itself.
    points: Vec<(u32, u32)>,
    open: BinaryHeap<Reverse<(u32, u32)>>,
}

impl Field {
    pub(super) fn new(ways: &Ways, goals: impl Iterator<Item = Node>) -> Self {
        let mut field =
            Self { points: vec![(u32::MAX, 0); ways.chart.len()], open: BinaryHeap::new() };
        for goal in goals.filter(|&goal| ways.is_open(goal)) {
            field.points[goal] = (0, goal as u32);
            field.open.push(Reverse((0, goal as u32)));
        }
        field
    }

    /// The cost from `start` to a goal; `None` if there is no way.
    pub(super) fn cost(&mut self, ways: &Ways, start: Node) -> Option<u32> {
        while let Some(&Reverse((cost, node))) = self.open.peek() {
            if self.points[start].0 <= cost {
                break;
            }
            self.open.pop();
            if cost > self.points[node as usize].0 {
                continue;
            }
            for (earlier, step) in ways.steps(node as Node, true) {
                if cost + step < self.points[earlier].0 {
                    self.points[earlier] = (cost + step, node);
                    self.open.push(Reverse((cost + step, earlier as u32)));
                }
            }
        }
        Some(self.points[start].0).filter(|&cost| cost < u32::MAX)
    }

    /// The way from a point that has a [`cost`](Self::cost), that point first.
    pub(super) fn path(&self, start: Node) -> impl Iterator<Item = Node> {
        let next = |&node: &Node| Some(self.points[node].1 as Node).filter(|&next| next != node);
        std::iter::successors(Some(start), next)
    }
}
