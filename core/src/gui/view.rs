//! The placing of one canvas on another.

use crate::draw::Rect;
use crate::math::Vec2;

/// Where a screen's canvas lies on the one that is drawn to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct View {
    pub offset: Vec2,
    pub scale: f32,
}

impl View {
    pub(crate) const WHOLE: Self = Self { offset: Vec2::ZERO, scale: 1.0 };

    pub(crate) fn point(self, point: Vec2) -> Vec2 {
        self.offset + point * self.scale
    }

    pub(crate) fn rect(self, rect: Rect) -> Rect {
        let (corner, size) = (self.point(rect.min()), rect.size() * self.scale);
        Rect::new(corner.x, corner.y, size.x, size.y)
    }
}
