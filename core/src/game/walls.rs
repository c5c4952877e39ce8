//! The rock of a level, and the questions that swimmers ask of it.

use crate::collision::{ALL_LAYERS, Collider, Shape, Space};
use crate::draw::Rect;
use crate::math::{Vec2, vec2};

/// The layers of rock that has art of its own, and of rock that is drawn as coral.
const PAINTED: u32 = 1;
const CORAL: u32 = 2;

/// One solid shape.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rock {
    pub collider: Collider,
    /// Half the size of an upright box that holds it.
    pub extent: Vec2,
    /// It has no art of its own, and gets the built-in coral.
    pub coral: bool,
}

pub(super) struct Walls(Space);

impl Walls {
    /// The rocks, in a frame of rock around `bounds` that is thicker than any view is wide.
    pub(super) fn new(rocks: &[Rock], bounds: Rect) -> Self {
        let rocks =
            rocks.iter().map(|rock| rock.collider.layer(if rock.coral { CORAL } else { PAINTED }));
        Self(rocks.chain(frame(bounds, 2048.0)).collect())
    }

    /// Where a circle ends after sliding by `motion`, and the normal of the last rock that it met.
    pub(super) fn slide(&self, at: Vec2, radius: f32, motion: Vec2) -> (Vec2, Option<Vec2>) {
        let slide = self.0.slide(Shape::circle(radius), at, motion, ALL_LAYERS);
        (slide.position, slide.normal)
    }

    /// Whether there is a line of sight between two points.
    pub(super) fn is_clear(&self, from: Vec2, to: Vec2) -> bool {
        self.0.ray(from, to - from, from.distance(to), ALL_LAYERS).is_none()
    }

    /// How much water there is in a direction, up to `most`.
    pub(super) fn distance(&self, from: Vec2, direction: Vec2, most: f32) -> f32 {
        self.0.ray(from, direction, most, ALL_LAYERS).map_or(most, |hit| hit.distance)
    }

    pub(super) fn fits(&self, at: Vec2, radius: f32) -> bool {
        !self.0.overlaps(Shape::circle(radius), at, ALL_LAYERS)
    }

    /// Whether a circle can swim straight from one point to another.
    pub(super) fn passes(&self, from: Vec2, to: Vec2, radius: f32) -> bool {
        self.0.sweep(Shape::circle(radius), from, to - from, ALL_LAYERS).is_none()
    }

    /// Room for a circle at `at`, or where the rock pushes it out to, or else within `search` of it.
    pub(super) fn nearest_room(&self, at: Vec2, radius: f32, search: f32) -> Option<Vec2> {
        const RING: f32 = 8.0;
        let rings = (1..=(search / RING) as u16).flat_map(|ring| {
            let points = ring * 6;
            let angles = (0..points)
                .map(move |point| f32::from(point) / f32::from(points) * std::f32::consts::TAU);
            angles.map(move |angle| at + Vec2::from_angle(angle) * f32::from(ring) * RING)
        });
        [at, self.slide(at, radius, Vec2::ZERO).0]
            .into_iter()
            .chain(rings)
            .find(|&at| self.fits(at, radius))
    }

    /// Whether there is coral within `radius` of a point.
    pub(super) fn has_coral(&self, at: Vec2, radius: f32) -> bool {
        self.0.overlaps(Shape::circle(radius), at, CORAL)
    }

    /// The rocks within `bounds`, with a thin frame in place of the thick one.
    pub(super) fn within(&self, bounds: Rect) -> Vec<Collider> {
        let rocks = self.0.iter().map(|(_, rock)| *rock);
        rocks.filter(|rock| bounds.contains(rock.position)).chain(frame(bounds, 8.0)).collect()
    }

    pub(super) fn each_within(&self, area: Rect, visit: impl FnMut(Vec2, Shape)) {
        self.each(area, ALL_LAYERS, visit);
    }

    pub(super) fn each_coral_within(&self, area: Rect, visit: impl FnMut(Vec2, Shape)) {
        self.each(area, CORAL, visit);
    }

    fn each(&self, area: Rect, layers: u32, mut visit: impl FnMut(Vec2, Shape)) {
        self.0.overlapping(Shape::rect(area.size() / 2.0), area.center(), layers, |id, _| {
            self.0.get(id).into_iter().for_each(|rock| visit(rock.position, rock.shape));
        });
    }
}

fn frame(inner: Rect, thickness: f32) -> [Collider; 4] {
    let outer = inner.inflate(thickness);
    let sides = [
        (outer.min(), vec2(outer.max().x, inner.y)),
        (vec2(outer.x, inner.max().y), outer.max()),
        (outer.min(), vec2(inner.x, outer.max().y)),
        (vec2(inner.max().x, outer.y), outer.max()),
    ];
    sides.map(|(from, to)| Collider::between(from, to).layer(CORAL))
}
