//! Where the player has been, on a grid.

use std::collections::{BTreeMap, BTreeSet};

use crate::collision::{ALL_LAYERS, Shape, Space};
use crate::draw::Rect;
use crate::math::{Vec2, max, vec2};

/// A column and a row.
pub(super) type Square = (i32, i32);

/// Past this many squares, no more are noted, and no regions are sought.
const MOST_SQUARES: usize = 1 << 20;

/// A patch of fewer squares is only a corner that the search happened to miss.
const SMALLEST_REGION: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Coverage {
    /// The size of the player at the start.
    body: Vec2,
    /// The ticks that were spent in each square.
    pub visited: BTreeMap<Square, u32>,
    pub losses: BTreeSet<Square>,
}

impl Coverage {
    pub(super) fn new(body: Option<Rect>) -> Self {
        let body = body.map(Rect::size).filter(|it| it.max_element() > 0.0 && it.is_finite());
        Self { body: body.unwrap_or(Vec2::ONE), visited: BTreeMap::new(), losses: BTreeSet::new() }
    }

    /// The side of a square.
    pub(super) fn side(&self) -> f32 {
        max(self.body.x, self.body.y)
    }

    pub(super) fn square(&self, at: Vec2) -> Square {
        (at / self.side()).floor().as_ivec2().into()
    }

    pub(super) fn rect(&self, (x, y): Square) -> Rect {
        Rect::around((vec2(x as f32, y as f32) + 0.5) * self.side(), Vec2::splat(self.side()))
    }

    /// Notes the places of one rollout.
    pub(super) fn add(&mut self, places: &[Vec2], is_lost: bool) {
        if self.visited.len() < MOST_SQUARES {
            for &at in places {
                let ticks = self.visited.entry(self.square(at)).or_default();
                *ticks = ticks.saturating_add(1);
            }
            self.losses.extend(places.last().filter(|_| is_lost).map(|&at| self.square(at)));
        }
    }

    /// The patches of `bounds` that have room for the player, and that it never came near. Those that
    /// are open to the outside, such as the sky, are left out.
    pub(super) fn regions(&self, bounds: Rect, walls: &Space) -> Vec<Vec<Square>> {
        let (first, last) = (self.square(bounds.min()), self.square(bounds.max()));
        let count = (bounds.size() / self.side() + 1.0).element_product();
        if !(0.0..MOST_SQUARES as f32).contains(&count) {
            return Vec::new();
        }
        let is_near = |(x, y): Square| {
            let around = (-1..=1).flat_map(|dx| (-1..=1).map(move |dy| (dx, dy)));
            let mut around = around.map(|(dx, dy)| (x.saturating_add(dx), y.saturating_add(dy)));
            around.any(|square| self.visited.contains_key(&square))
        };
        let has_room = |square: Square| {
            let at = self.rect(square).center();
            bounds.contains(at) && !walls.overlaps(Shape::rect(self.body / 2.0), at, ALL_LAYERS)
        };
        let squares = (first.0..=last.0).flat_map(|x| (first.1..=last.1).map(move |y| (x, y)));
        let mut left: BTreeSet<Square> =
            squares.filter(|&it| has_room(it) && !is_near(it)).collect();

        let leads_outside = |square: &Square| {
            let (at, side) = (self.rect(*square).center(), self.side());
            [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].into_iter().any(|way| {
                !bounds.contains(at + way * side) && walls.ray(at, way, side, ALL_LAYERS).is_none()
            })
        };

        let mut regions = Vec::new();
        while let Some(seed) = left.pop_first() {
            let (mut region, mut open) = (Vec::new(), vec![seed]);
            while let Some((x, y)) = open.pop() {
                region.push((x, y));
                let sides = [(-1, 0), (1, 0), (0, -1), (0, 1)];
                let sides = sides.map(|(dx, dy)| (x.saturating_add(dx), y.saturating_add(dy)));
                open.extend(sides.into_iter().filter(|square| left.remove(square)));
            }
            if region.len() >= SMALLEST_REGION && !region.iter().any(leads_outside) {
                regions.push(region);
            }
        }
        regions
    }
}
