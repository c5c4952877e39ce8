//! Where the viewer's controls lie on the canvas.

use crate::draw::{Canvas, Rect, Sampling};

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
