//! The mapping between a world and the canvas.

use serde::{Deserialize, Serialize};

use super::{CANVAS, Rect};
use crate::math::Vec2;

/// A view of a world. The default shows the world's top left corner at its own size.
///
/// Draw through it with [`DrawList::through`](super::DrawList::through). Its own mappings are for the
/// default canvas, and a [`Projection`](super::Projection) has those for any other.
///
/// ```
/// use anglerfish_core::{draw::Camera, math::vec2};
///
/// let camera = Camera { center: vec2(100.0, 100.0), zoom: 2.0 };
/// assert_eq!(camera.to_canvas(vec2(110.0, 100.0)), vec2(660.0, 360.0));
/// assert_eq!(camera.to_world(vec2(660.0, 360.0)), vec2(110.0, 100.0));
/// assert_eq!(camera.depth(1.0).to_canvas(vec2(110.0, 100.0)), vec2(650.0, 360.0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Camera {
    /// The point of the world at the middle of the canvas.
    pub center: Vec2,
    /// Canvas units to one world unit.
    pub zoom: f32,
}

impl Default for Camera {
    fn default() -> Self {
        Self { center: CANVAS / 2.0, zoom: 1.0 }
    }
}

impl Camera {
    /// Where a point of the world appears.
    #[inline]
    pub fn to_canvas(self, world: Vec2) -> Vec2 {
        (world - self.center) * self.zoom + CANVAS / 2.0
    }

    /// The point of the world that appears at `canvas`.
    #[inline]
    pub fn to_world(self, canvas: Vec2) -> Vec2 {
        (canvas - CANVAS / 2.0) / self.zoom + self.center
    }

    /// The part of the world that is in sight.
    pub fn view(self) -> Rect {
        Rect::around(self.center, CANVAS / self.zoom)
    }

    /// The view of a layer that passes `factor` times as fast as the world, and keeps its size. It is in
    /// its own place when the camera is on the origin.
    ///
    /// ```
    /// # use anglerfish_core::{draw::Camera, math::{Vec2, vec2}};
    /// let camera = Camera { center: vec2(600.0, 0.0), zoom: 2.0 };
    /// assert_eq!(camera.parallax(Vec2::splat(0.5)), Camera { center: vec2(300.0, 0.0), zoom: 2.0 });
    /// assert_eq!(camera.depth(1.0), Camera { center: vec2(600.0, 0.0), zoom: 1.0 });
    /// ```
    #[must_use]
    pub fn parallax(self, factor: Vec2) -> Self {
        Self { center: self.center * factor, ..self }
    }

    /// The view of a plane `z` behind this one, in perspective. Things there pass more slowly and are
    /// also **smaller**; [`parallax`](Self::parallax) leaves their size alone.
    ///
    /// The unit is the eye's distance from this plane: at `z = 1` things are half as large and pass
    /// half as fast. Between −1 and 0 they are in front.
    #[inline]
    #[must_use]
    pub fn depth(self, z: f32) -> Self {
        Self { zoom: self.zoom / (1.0 + z), ..self }
    }
}
