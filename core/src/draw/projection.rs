//! The mapping between a world and a canvas of any size.

use super::{Camera, Canvas, Rect, Sampling};
use crate::math::Vec2;

/// A [`Camera`] on a [`Canvas`]. On a canvas for pixel art, the world's pixels fall on the canvas's.
///
/// ```
/// use anglerfish_core::draw::{Camera, Canvas, Projection};
/// use anglerfish_core::math::vec2;
///
/// let camera = Camera { center: vec2(500.3, 90.0), zoom: 1.0 };
/// let projection = Projection::new(camera, Canvas::pixels(320, 180));
/// assert_eq!(projection.to_canvas(vec2(510.0, 100.0)), vec2(170.0, 100.0));
/// assert_eq!(projection.to_world(vec2(0.0, 0.0)), vec2(340.0, 0.0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Projection {
    center: Vec2,
    zoom: f32,
    size: Vec2,
}

impl Projection {
    /// What `camera` shows on `canvas`.
    #[inline]
    pub fn new(Camera { mut center, zoom }: Camera, canvas: Canvas) -> Self {
        let size = canvas.size();
        if canvas.sampling() == Sampling::Nearest {
            let corner = (center * zoom - size / 2.0 + 0.5).floor();
            center = (corner + size / 2.0) / zoom;
        }
        Self { center, zoom, size }
    }

    /// Where a point of the world appears.
    #[inline]
    pub fn to_canvas(self, world: Vec2) -> Vec2 {
        (world - self.center) * self.zoom + self.size / 2.0
    }

    /// The point of the world that appears at `canvas`, such as the one under the pointer.
    #[inline]
    pub fn to_world(self, canvas: Vec2) -> Vec2 {
        (canvas - self.size / 2.0) / self.zoom + self.center
    }

    /// The part of the world that is in sight.
    pub fn view(self) -> Rect {
        Rect::around(self.center, self.size / self.zoom)
    }

    #[inline]
    pub(crate) fn zoom(self) -> f32 {
        self.zoom
    }

    /// The size of the canvas.
    #[inline]
    pub(crate) fn size(self) -> Vec2 {
        self.size
    }

    /// Where a rectangle of the world appears.
    pub(crate) fn rect_to_canvas(self, rect: Rect) -> Rect {
        let corner = self.to_canvas(rect.min());
        Rect::new(corner.x, corner.y, rect.w * self.zoom, rect.h * self.zoom)
    }

    /// The rectangle of the world that appears at `rect`.
    pub(super) fn rect_to_world(self, rect: Rect) -> Rect {
        let corner = self.to_world(rect.min());
        Rect::new(corner.x, corner.y, rect.w / self.zoom, rect.h / self.zoom)
    }
}
