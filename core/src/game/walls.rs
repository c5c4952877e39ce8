//! The rock and the barriers of a level, and the questions that swimmers ask of it.

use std::sync::Arc;

use super::clearance::Clearance;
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

/// Clones share their shapes.
#[derive(Clone)]
pub(super) struct Walls {
    rock: Arc<Space>,
    clearance: Arc<Clearance>,
    /// Shut doors and unbroken rock. They are few, so a change rebuilds them all.
    barriers: Option<Arc<Space>>,
}

impl Walls {
    /// The rocks, in a frame of rock around `bounds` that is thicker than any view is wide. With a
    /// `surface`, all above that height is air, which is as solid but is not drawn.
    pub(super) fn new(rocks: &[Rock], bounds: Rect, surface: Option<f32>) -> Self {
        let rocks =
            rocks.iter().map(|rock| rock.collider.layer(if rock.coral { CORAL } else { PAINTED }));
        let mut frame = frame(bounds, 2048.0);
        if let Some(surface) = surface {
            let air = frame[0].bounds();
            frame[0] = Collider::between(air.min(), vec2(air.max().x, surface)).layer(PAINTED);
        }
        let rock: Space = rocks.chain(frame).collect();
        let clearance =
            Clearance::new(bounds, rock.iter().map(|(_, rock)| (rock.bounds(), is_full(rock))));
        Self { rock: Arc::new(rock), clearance: Arc::new(clearance), barriers: None }
    }

    /// The same rock, with these barriers in place of any others.
    pub(super) fn with_barriers(&self, areas: impl Iterator<Item = Rect>) -> Self {
        let barriers: Space = areas.map(|area| Collider::between(area.min(), area.max())).collect();
        let barriers = (!barriers.is_empty()).then(|| Arc::new(barriers));
        Self { barriers, ..self.clone() }
    }

    fn spaces(&self) -> impl Iterator<Item = &Space> {
        std::iter::once(&*self.rock).chain(self.barriers.as_deref())
    }

    /// Where a circle ends after sliding by `motion`, and the normal of the last wall that it met.
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "a call would take as long as most slides do")]
    pub(super) fn slide(&self, at: Vec2, radius: f32, motion: Vec2) -> (Vec2, Option<Vec2>) {
        // This holds the whole way. The way is measured without a square root, so it is a little long.
        let (halfway, reach) = (at + motion / 2.0, radius + motion.abs().element_sum() / 2.0);
        let free = if radius >= 0.0 && self.clearance.holds(halfway, reach) {
            (if motion == Vec2::ZERO { at } else { at + motion }, None)
        } else {
            self.slide_along_rock(at, radius, motion)
        };
        let barred = self.barriers.as_deref().and_then(|it| self.bar(it, at, radius, free.0));
        barred.unwrap_or(free)
    }

    #[inline(never)]
    fn slide_along_rock(&self, at: Vec2, radius: f32, motion: Vec2) -> (Vec2, Option<Vec2>) {
        let slide = self.rock.slide(Shape::circle(radius), at, motion, ALL_LAYERS);
        (slide.position, slide.normal)
    }

    /// The end of a slide that the rock lets get to `free`, if `barriers` are in its way.
    fn bar(
        &self,
        barriers: &Space,
        at: Vec2,
        radius: f32,
        free: Vec2,
    ) -> Option<(Vec2, Option<Vec2>)> {
        let circle = Shape::circle(radius);
        barriers.sweep(circle, at, free - at, ALL_LAYERS)?;
        // A creature that a door has shut on is let out.
        if barriers.overlaps(circle, at, ALL_LAYERS) {
            return None;
        }
        // Where a barrier meets the rock, each may deflect it into the other. Then it stays put.
        let barred = barriers.slide(circle, at, free - at, ALL_LAYERS);
        let end = self.rock.slide(circle, at, barred.position - at, ALL_LAYERS).position;
        Some((if barriers.overlaps(circle, end, ALL_LAYERS) { at } else { end }, barred.normal))
    }

    /// Whether there is a line of sight between two points.
    pub(super) fn is_clear(&self, from: Vec2, to: Vec2) -> bool {
        let known = self.clearance.sees(from, to);
        let mut spaces = self.spaces().skip(known.is_some().into());
        known != Some(false)
            && spaces.all(|it| it.ray(from, to - from, from.distance(to), ALL_LAYERS).is_none())
    }

    /// How much water there is in a direction, up to `most`.
    pub(super) fn distance(&self, from: Vec2, direction: Vec2, most: f32) -> f32 {
        self.spaces().fold(most, |most, space| {
            space.ray(from, direction, most, ALL_LAYERS).map_or(most, |hit| hit.distance)
        })
    }

    pub(super) fn fits(&self, at: Vec2, radius: f32) -> bool {
        let mut spaces = self.spaces().skip(self.clearance.holds(at, radius).into());
        spaces.all(|space| !space.overlaps(Shape::circle(radius), at, ALL_LAYERS))
    }

    /// Whether a circle can swim straight from one point to another.
    pub(super) fn passes(&self, from: Vec2, to: Vec2, radius: f32) -> bool {
        self.spaces()
            .all(|it| it.sweep(Shape::circle(radius), from, to - from, ALL_LAYERS).is_none())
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
        self.rock.overlaps(Shape::circle(radius), at, CORAL)
    }

    /// The rocks within `bounds`, with a thin frame in place of the thick one.
    pub(super) fn within(&self, bounds: Rect) -> Vec<Collider> {
        let rocks = self.rock.iter().map(|(_, rock)| *rock);
        rocks.filter(|rock| bounds.contains(rock.position)).chain(frame(bounds, 8.0)).collect()
    }

    pub(super) fn each_within(&self, area: Rect, visit: impl FnMut(Vec2, Shape)) {
        self.each(area, ALL_LAYERS, visit);
    }

    pub(super) fn each_coral_within(&self, area: Rect, visit: impl FnMut(Vec2, Shape)) {
        self.each(area, CORAL, visit);
    }

    fn each(&self, area: Rect, layers: u32, mut visit: impl FnMut(Vec2, Shape)) {
        for space in self.spaces().take(if layers == CORAL { 1 } else { 2 }) {
            space.overlapping(Shape::rect(area.size() / 2.0), area.center(), layers, |id, _| {
                space.get(id).into_iter().for_each(|wall| visit(wall.position, wall.shape));
            });
        }
    }
}

/// Whether a collider stops all that enters its bounds.
fn is_full(rock: &Collider) -> bool {
    rock.shape == Shape::rect(rock.shape.extent()) && rock.one_way.is_none() && !rock.sensor
}

/// The point of `area` that is nearest to `at`.
pub(super) fn nearest_in(area: Rect, at: Vec2) -> Vec2 {
    at.max(area.min()).min(area.max())
}

/// The top comes first.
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
