//! A shape with a place and a filter.

use super::Shape;
use crate::math::Vec2;
use crate::stable_hash::hashed_struct;

/// The mask that accepts every layer.
pub const ALL_LAYERS: u32 = u32::MAX;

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
pub struct Collider {
    /// Its outline.
    pub shape: Shape,
    /// Where the shape's centre is.
    pub position: Vec2,
    /// The layers it is on, one bit each.
    pub layer: u32,
    /// The layers it meets. A query brings its own mask and ignores this one.
    pub mask: u32,
    /// A sensor reports what enters and leaves it. It has no contacts and blocks nothing.
    pub sensor: bool,
}

hashed_struct!(Collider { shape, position, layer, mask, sensor });

impl Collider {
    /// A solid collider on layer `1` that meets every layer.
    #[inline]
    pub fn new(shape: Shape, position: Vec2) -> Self {
        Self { shape, position, layer: 1, mask: ALL_LAYERS, sensor: false }
    }

    /// An upright rectangle from its top left corner to its bottom right one, otherwise as
    /// [`new`](Self::new).
    pub fn between(min: Vec2, max: Vec2) -> Self {
        let half = (max - min) / 2.0;
        Self::new(Shape::rect(half), min + half)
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
