//! Where the viewer's controls lie on the canvas.

use crate::draw::{Canvas, Rect, Sampling};
use crate::math::max;

/// How large they are, against their size on the default canvas. In pixel art the type is large for
/// its canvas, so the rows are set closer.
pub(super) fn scale(canvas: Canvas) -> f32 {
    canvas.notice_scale() * if canvas.sampling() == Sampling::Nearest { 2.0 / 3.0 } else { 1.0 }
}

/// The strip along the bottom.
pub(super) fn panel(canvas: Canvas) -> Rect {
    let (size, height) = (canvas.size(), 90.0 * scale(canvas));
    Rect::new(0.0, size.y - height, size.x, height)
}

/// The progress bar in it.
pub(super) fn track(canvas: Canvas) -> Rect {
    let (panel, scale) = (panel(canvas), scale(canvas));
    let margin = panel.w / 40.0;
    Rect::new(margin, panel.y + 11.0 * scale, panel.w - 2.0 * margin, 8.0 * scale)
}

/// The inspector's panel, on the right above the strip.
#[derive(Clone, Copy)]
pub(super) struct Sheet {
    pub area: Rect,
    pub type_size: f32,
    /// How many fields it shows. One more row names its keys.
    pub rows: usize,
    pitch: f32,
}

impl Sheet {
    pub(super) fn row(self, line: usize) -> Rect {
        Rect { y: self.pitch * line as f32, h: self.pitch, ..self.area }
    }
}

pub(super) fn sheet(canvas: Canvas) -> Sheet {
    // On the default canvas, a row is one line of a terminal that has 24.
    let (pitch, type_size) = (30.0 * scale(canvas), 16.0 * canvas.notice_scale());
    let (size, height) = (canvas.size(), panel(canvas).y);
    let width = max(size.x * 0.4, type_size * 17.0).ceil();
    let rows = ((height / pitch) as usize).max(2) - 1;
    Sheet { area: Rect::new(size.x - width, 0.0, width, height), type_size, rows, pitch }
}
