//! The two gradients of the colour picker.

use crate::draw::{Color, DrawList, Rect};
use crate::gui::editor::fields::color::from_hsva;

/// The square of saturations and values, whose `tag` is the hue.
pub(crate) const SPECTRUM: &str = "spectrum";
pub(crate) const HUES: &str = "hues";

/// Upright strips that fill a rectangle, each with how far along it is.
fn strips(rect: Rect) -> impl Iterator<Item = (Rect, f32)> {
    const WIDTH: f32 = 2.0;
    let count = ((rect.w / WIDTH).ceil() as usize).clamp(2, 1024);
    (0..count).map(move |at| {
        (
            Rect { x: rect.x + at as f32 * WIDTH, w: WIDTH + 1.0, ..rect }.intersect(rect),
            at as f32 / (count - 1) as f32,
        )
    })
}

pub(crate) fn paint_spectrum(list: &mut DrawList, rect: Rect, hue: f32) {
    for (strip, saturation) in strips(rect) {
        list.gradient(strip, from_hsva([hue, saturation, 1.0, 1.0]), Color::BLACK);
    }
}

pub(crate) fn paint_hues(list: &mut DrawList, rect: Rect) {
    for (strip, hue) in strips(rect) {
        list.fill(strip, from_hsva([hue, 1.0, 1.0, 1.0]));
    }
}
