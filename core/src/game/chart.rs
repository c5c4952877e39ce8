//! Where a body of one size can swim: a lattice of points, joined where it can pass between them.

use super::walls::Walls;
use crate::draw::Rect;
use crate::glam::{IVec2, ivec2};
use crate::math::{self, Vec2, vec2};

/// A level with more points than this is charted only in a square around its start.
const MOST_POINTS: f32 = 2048.0 * 2048.0;

/// The index of a point.
pub(super) type Node = usize;

#[derive(Clone, Copy, Default)]
struct Point {
    /// Points that can reach one another share a region. It is 0 where the body does not fit.
    region: u32,
    /// There is a whole spacing of water around the body here.
    roomy: bool,
    east: bool,
    south: bool,
}

pub(super) struct Chart {
    origin: Vec2,
    spacing: f32,
    size: IVec2,
    radius: f32,
    points: Vec<Point>,
}

impl Chart {
    /// Charts `bounds` for a circle. With a spacing of half a tile, every tunnel has a centre line.
    pub(super) fn new(walls: &Walls, bounds: Rect, start: Vec2, spacing: f32, radius: f32) -> Self {
        let mut origin = vec2(bounds.x, bounds.y);
        let mut size = (vec2(bounds.w, bounds.h) / spacing).floor() + 1.0;
        if size.x * size.y > MOST_POINTS {
            size = Vec2::splat(MOST_POINTS.sqrt());
            origin += (((start - origin) / spacing).floor() - size / 2.0) * spacing;
        }
        let size = size.as_ivec2();
        let points = vec![Point::default(); (size.x * size.y) as usize];
        let mut chart = Self { origin, spacing, size, radius, points };
        chart.find_open_water(walls);
        chart.label_regions();
        chart
    }

    /// Finds where the body fits and where it can pass.
    fn find_open_water(&mut self, walls: &Walls) {
        for node in 0..self.points.len() {
            let (cell, at) = (self.cell(node), self.position(node));
            if !walls.fits(at, self.radius) {
                continue;
            }
            let roomy = walls.fits(at, self.radius + self.spacing);
            self.points[node] = Point { region: u32::MAX, roomy, ..Point::default() };
            let joins = |step: IVec2| {
                let other = self.node(cell + step).filter(|&other| self.fits(other))?;
                let easy = roomy || self.points[other].roomy;
                (easy || walls.passes(at, self.position(other), self.radius)).then_some(other)
            };
            let (west, north) = (joins(IVec2::NEG_X), joins(IVec2::NEG_Y));
            if let Some(west) = west {
                self.points[west].east = true;
            }
            if let Some(north) = north {
                self.points[north].south = true;
            }
        }
    }

    fn label_regions(&mut self) {
        let (mut region, mut pending) = (0, Vec::new());
        for seed in 0..self.points.len() {
            if self.points[seed].region == u32::MAX {
                region += 1;
                pending.push(seed);
            }
            while let Some(node) = pending.pop() {
                if self.points[node].region == u32::MAX {
                    self.points[node].region = region;
                    pending.extend(self.exits(node).into_iter().flatten());
                }
            }
        }
    }

    pub(super) fn len(&self) -> usize {
        self.points.len()
    }

    pub(super) fn radius(&self) -> f32 {
        self.radius
    }

    pub(super) fn spacing(&self) -> f32 {
        self.spacing
    }

    /// How many points it has across and down.
    pub(super) fn size(&self) -> IVec2 {
        self.size
    }

    pub(super) fn cell(&self, node: Node) -> IVec2 {
        ivec2(node as i32 % self.size.x, node as i32 / self.size.x)
    }

    pub(super) fn node(&self, cell: IVec2) -> Option<Node> {
        let inside = cell.cmpge(IVec2::ZERO).all() && cell.cmplt(self.size).all();
        inside.then(|| (cell.y * self.size.x + cell.x) as Node)
    }

    pub(super) fn position(&self, node: Node) -> Vec2 {
        self.origin + self.cell(node).as_vec2() * self.spacing
    }

    pub(super) fn fits(&self, node: Node) -> bool {
        self.points[node].region != 0
    }

    pub(super) fn is_roomy(&self, node: Node) -> bool {
        self.points[node].roomy
    }

    /// The neighbours that can be reached to the east, south, west and north.
    pub(super) fn exits(&self, node: Node) -> [Option<Node>; 4] {
        let (point, row) = (self.points[node], self.size.x as usize);
        [
            point.east.then_some(node + 1),
            point.south.then_some(node + row),
            node.checked_sub(1).filter(|&west| self.points[west].east),
            node.checked_sub(row).filter(|&north| self.points[north].south),
        ]
    }

    /// The points where the body fits, in `area` and up to a spacing above and left of it.
    pub(super) fn within(&self, area: Rect) -> impl Iterator<Item = Node> {
        self.between(area.min(), area.max())
    }

    fn between(&self, from: Vec2, to: Vec2) -> impl Iterator<Item = Node> {
        let cell = |at: Vec2| {
            ((at - self.origin) / self.spacing).as_ivec2().clamp(IVec2::ZERO, self.size - 1)
        };
        let (first, last) = (cell(from), cell(to));
        (first.y..=last.y)
            .flat_map(move |y| (first.x..=last.x).map(move |x| (y * self.size.x + x) as Node))
            .filter(move |&node| self.fits(node))
    }

    /// The points within `range` of `center` where the body fits.
    pub(super) fn around(&self, center: Vec2, range: f32) -> impl Iterator<Item = Node> {
        self.between(center - range, center + range)
            .filter(move |&node| self.position(node).distance_squared(center) <= range * range)
    }

    /// The point closest to a body at `at`. Any within its radius is on its side of every wall.
    pub(super) fn nearest(&self, at: Vec2) -> Option<Node> {
        let distance = |node: &Node| self.position(*node).distance_squared(at);
        self.around(at, self.touch(0.0)).min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    /// How close a point must be to a thing of this radius for the body to touch it from there.
    pub(super) fn touch(&self, radius: f32) -> f32 {
        math::max(self.radius + radius - 1.0, self.spacing * 0.75)
    }

    /// Whether the body can swim from `from` to touch a thing of `radius` at `to`.
    pub(super) fn connects(&self, from: Vec2, to: Vec2, radius: f32) -> bool {
        self.nearest(from).is_some_and(|from| {
            self.around(to, self.touch(radius))
                .any(|node| self.points[node].region == self.points[from].region)
        })
    }
}
