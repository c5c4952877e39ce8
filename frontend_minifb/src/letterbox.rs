//! Where the canvas lies in a window of another shape.

use anglerfish_core::draw::CANVAS;
use anglerfish_core::glam::Vec2;

/// The largest centred rectangle of a window that has the canvas's shape, in whole pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Letterbox {
    origin: Vec2,
    size: Vec2,
}

impl Letterbox {
    pub(crate) fn new((width, height): (usize, usize)) -> Self {
        let window = Vec2::new(width as f32, height as f32);
        let size = (CANVAS * (window / CANVAS).min_element()).round().max(Vec2::ONE);
        Self { origin: ((window - size) / 2.0).floor(), size }
    }

    pub(crate) fn size(self) -> (usize, usize) {
        (self.size.x as usize, self.size.y as usize)
    }

    /// The canvas point under a window pixel, unless that is in a bar or outside the window.
    pub(crate) fn to_canvas(self, (x, y): (f32, f32)) -> Option<Vec2> {
        let point = (Vec2::new(x, y) - self.origin) * CANVAS / self.size;
        (point.cmpge(Vec2::ZERO) & point.cmplt(CANVAS)).all().then_some(point)
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case::corner((0.0, 120.0), Some(Vec2::ZERO))]
    #[case::middle((320.0, 300.0), Some(Vec2::new(640.0, 360.0)))]
    #[case::top_bar((320.0, 119.0), None)]
    #[case::bottom_bar((320.0, 480.0), None)]
    #[case::outside((-1.0, 300.0), None)]
    fn the_pointer_allows_for_the_bars(#[case] pixel: (f32, f32), #[case] point: Option<Vec2>) {
        assert_eq!(Letterbox::new((640, 600)).to_canvas(pixel), point);
    }

    #[rstest]
    #[case((640, 600), (640, 360))]
    #[case((3000, 1080), (1920, 1080))]
    #[case((0, 0), (1, 1))]
    fn the_picture_keeps_its_shape(#[case] window: (usize, usize), #[case] size: (usize, usize)) {
        assert_eq!(Letterbox::new(window).size(), size);
    }
}
