//! A shape with a place and a filter.

use super::Shape;
use super::rim::Rim;
use super::shape::in_range;
use crate::draw::{Color, DrawList, Rect};
use crate::math::Vec2;
use crate::stable_hash::hashed_struct;

/// The mask that accepts every layer.
pub const ALL_LAYERS: u32 = u32::MAX;

/// A surface counts as facing a direction if its normal leans that way by more than this cosine.
const LEAN: f32 = 1e-3;

/// A shape at a position, with the layers that decide what it meets.
///
/// ```
/// use anglerfish_core::collision::{Collider, Shape};
/// use anglerfish_core::math::Vec2;
///
/// const SHIPS: u32 = 1 << 0;
/// const SHOTS: u32 = 1 << 1;
/// let ship = Collider::new(Shape::circle(8.0), Vec2::ZERO).layer(SHIPS);
/// let shot = Collider::new(Shape::circle(1.0), Vec2::ZERO).layer(SHOTS).mask(SHIPS);
/// assert!(shot.meets(&ship));
/// assert!(!shot.meets(&shot));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[repr(C)]
pub struct Collider {
    /// A value of your own, such as an entity's bits or the index of a material. It starts as 0.
    pub user: u64,
    /// Its outline.
    pub shape: Shape,
    /// The side from which alone it blocks, if it is [one-way](Self::one_way).
    pub one_way: Option<Vec2>,
    /// The layers it is on, one bit each.
    pub layer: u32,
    /// The layers it meets. A query brings its own mask and ignores this one.
    pub mask: u32,
    /// A sensor reports what enters and leaves it. It has no contacts and blocks nothing.
    pub sensor: bool,
    /// Where the shape's origin is.
    pub position: Vec2,
}

hashed_struct!(Collider { shape, position, layer, mask, sensor }
    added { 1 => user = 0, 2 => one_way = None });

impl Collider {
    /// A solid collider on layer `1` that meets every layer.
    #[inline]
    pub fn new(shape: Shape, position: Vec2) -> Self {
        Self { shape, position, layer: 1, mask: ALL_LAYERS, sensor: false, user: 0, one_way: None }
    }

    /// An upright rectangle from its top left corner to its bottom right one, otherwise as
    /// [`new`](Self::new).
    pub fn between(min: Vec2, max: Vec2) -> Self {
        let half = (max - min) / 2.0;
        Self::new(Shape::rect(half), min + half)
    }

    /// A line with no thickness, which is solid from both sides.
    pub fn segment(from: Vec2, to: Vec2) -> Self {
        if !in_range(from) || !in_range(to) {
            return Self::new(Shape::POINT, Vec2::INFINITY);
        }
        let middle = from.midpoint(to);
        Self::new(Shape::segment(from - middle, to - middle), middle)
    }

    /// A [`segment`](Self::segment) from each point to the next, for ground of any form. Nothing
    /// catches on the joints or slips through them.
    ///
    /// ```
    /// # use anglerfish_core::{collision::*, math::{Vec2, vec2}};
    /// let valley = [vec2(-50.0, 0.0), vec2(0.0, 20.0), vec2(50.0, 0.0)];
    /// let space: Space = Collider::chain(&valley).map(|link| link.user(7)).collect();
    /// let hit = space.ray(Vec2::ZERO, Vec2::Y, 100.0, ALL_LAYERS).unwrap();
    /// assert_eq!((hit.distance, hit.user), (20.0, 7));
    /// ```
    pub fn chain(points: &[Vec2]) -> impl Iterator<Item = Self> + use<'_> {
        let links = points.array_windows().filter(|[from, to]| from != to);
        links.map(|&[from, to]| Self::segment(from, to))
    }

    /// Any closed outline: one solid [polygon](Shape::polygon) if it can be that, and otherwise a
    /// closed [`chain`](Self::chain), which is hollow.
    pub fn outline(points: &[Vec2]) -> Vec<Self> {
        let corner = |pick: fn(Vec2, Vec2) -> Vec2| points.iter().copied().reduce(pick);
        let (Some(low), Some(high)) = (corner(Vec2::min), corner(Vec2::max)) else {
            return Vec::new();
        };
        // Adding zero settles the sign of a zero, on which CPUs differ.
        let middle = low.midpoint(high) + 0.0;
        match Shape::polygon(&points.iter().map(|&point| point - middle).collect::<Vec<_>>()) {
            Ok(shape) => vec![Self::new(shape, middle)],
            Err(_) => Self::chain(&[points, &points[..1]].concat()).collect(),
        }
    }

    /// The same collider with a [value](#structfield.user) of your own.
    #[must_use]
    pub fn user(self, user: u64) -> Self {
        Self { user, ..self }
    }

    /// The same collider, blocking only what comes onto it from the side that `facing` points to.
    /// For a platform that is −y.
    ///
    /// Rays, sweeps, slides and characters pass through it from any other side, and out of it. Its
    /// only [contacts](super::Space::contacts) are those that push the other collider that way.
    ///
    /// ```
    /// # use anglerfish_core::{collision::*, math::{Vec2, vec2}};
    /// let plank = Collider::segment(vec2(-9.0, 0.0), vec2(9.0, 0.0)).one_way(Vec2::NEG_Y);
    /// let space = Space::from_iter([plank]);
    /// assert!(space.ray(vec2(0.0, -5.0), Vec2::Y, 10.0, ALL_LAYERS).is_some());
    /// assert!(space.ray(vec2(0.0, 5.0), Vec2::NEG_Y, 10.0, ALL_LAYERS).is_none());
    /// ```
    #[must_use]
    pub fn one_way(self, facing: Vec2) -> Self {
        Self { one_way: Some(facing), ..self }
    }

    /// The least upright rectangle around it.
    pub fn bounds(&self) -> Rect {
        let reach = |sign: f32| Vec2::from(Vec2::AXES.map(|axis| self.shape.span(axis * sign)));
        let (corner, size) = (self.position - reach(-1.0), reach(-1.0) + reach(1.0));
        Rect::new(corner.x, corner.y, size.x, size.y)
    }

    /// Paints it in world units, for a game that has no art yet. A segment is a thin line.
    pub fn fill(&self, list: &mut DrawList, color: Color) {
        let width = 2.0 * list.hairline();
        if list.shows(self.bounds().inflate(width)) {
            match *Rim::of(&self.shape, self.position).points() {
                [from, to] => list.line(from, to, width, color),
                ref points => list.polygon(points, color),
            }
        }
    }

    /// Whether its surface blocks where it faces `normal`.
    #[inline]
    pub(super) fn blocks(&self, normal: Vec2) -> bool {
        self.one_way.is_none_or(|facing| facing.normalize_or_zero().dot(normal) > LEAN)
    }

    /// The same collider on the layers `layer`.
    #[must_use]
    pub fn layer(self, layer: u32) -> Self {
        Self { layer, ..self }
    }

    /// The same collider, meeting only the layers in `mask`.
    #[must_use]
    pub fn mask(self, mask: u32) -> Self {
        Self { mask, ..self }
    }

    /// The same collider as a sensor.
    #[must_use]
    pub fn sensor(self) -> Self {
        Self { sensor: true, ..self }
    }

    /// Whether each collider's mask accepts a layer of the other.
    #[inline]
    pub fn meets(&self, other: &Self) -> bool {
        self.mask & other.layer != 0 && other.mask & self.layer != 0
    }
}
