//! Upright rectangles, and the size of the default canvas.

use serde::{Deserialize, Serialize};

use crate::math::{Vec2, max, min, vec2};

/// The size of the default [`Canvas`](super::Canvas).
pub const CANVAS: Vec2 = Vec2::new(1280.0, 720.0);

/// An upright rectangle. It holds its top and left edges but not its bottom and right ones.
///
/// ```
/// use anglerfish_core::{draw::Rect, math::vec2};
///
/// let button = Rect::around(vec2(50.0, 20.0), vec2(100.0, 40.0));
/// assert!(button.contains(vec2(0.0, 0.0)));
/// assert!(!button.contains(vec2(100.0, 0.0)));
/// assert_eq!(button.inflate(-5.0), Rect::new(5.0, 5.0, 90.0, 30.0));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rect {
    /// The left edge.
    pub x: f32,
    /// The top edge.
    pub y: f32,
    /// The width.
    pub w: f32,
    /// The height.
    pub h: f32,
}

impl Rect {
    /// The whole of the default canvas. [`Canvas::rect`](super::Canvas::rect) gives that of any.
    pub const CANVAS: Self = Self::new(0.0, 0.0, CANVAS.x, CANVAS.y);

    /// The rectangle whose top left corner is (`x`, `y`).
    #[inline]
    pub const fn new(x: f32, y: f32, w: f32, h: f32) -> Self {
        Self { x, y, w, h }
    }

    /// The rectangle of `size` centred on `center`.
    #[inline]
    pub fn around(center: Vec2, size: Vec2) -> Self {
        Self::new(center.x - size.x / 2.0, center.y - size.y / 2.0, size.x, size.y)
    }

    /// The middle.
    #[inline]
    pub fn center(self) -> Vec2 {
        self.min() + self.size() / 2.0
    }

    /// The width and height.
    #[inline]
    pub fn size(self) -> Vec2 {
        vec2(self.w, self.h)
    }

    /// The top left corner.
    #[inline]
    pub fn min(self) -> Vec2 {
        vec2(self.x, self.y)
    }

    /// The bottom right corner.
    #[inline]
    pub fn max(self) -> Vec2 {
        self.min() + self.size()
    }

    /// Whether `point` is inside.
    #[inline]
    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.min()).all() && point.cmplt(self.max()).all()
    }

    /// The part that lies in both rectangles. It is empty if they do not overlap.
    #[inline]
    #[must_use]
    pub fn intersect(self, other: Self) -> Self {
        if self.is_empty() || other.is_empty() {
            return Self::new(self.x, self.y, 0.0, 0.0);
        }
        let (x, y) = (max(self.x, other.x), max(self.y, other.y));
        let (a, b) = (self.max(), other.max());
        Self::new(x, y, max(0.0, min(a.x, b.x) - x), max(0.0, min(a.y, b.y) - y))
    }

    /// The least rectangle around both.
    #[must_use]
    pub fn union(self, other: Self) -> Self {
        let (x, y) = (min(self.x, other.x), min(self.y, other.y));
        let (a, b) = (self.max(), other.max());
        Self::new(x, y, max(a.x, b.x) - x, max(a.y, b.y) - y)
    }

    /// Whether it contains no point: a side is zero or negative, or a number is NaN.
    #[inline]
    pub fn is_empty(self) -> bool {
        !self.max().cmpgt(self.min()).all()
    }

    /// The rectangle with each edge moved outwards by `margin`.
    #[inline]
    #[must_use]
    pub fn inflate(self, margin: f32) -> Self {
        Self::new(self.x - margin, self.y - margin, self.w + 2.0 * margin, self.h + 2.0 * margin)
    }
}
