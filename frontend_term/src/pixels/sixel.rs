//! Patches as sixels, which a terminal shows at their own size.

use icy_sixel::{EncodeOptions, sixel_encode};

use super::patch::Patch;
use crate::color::Rgb;

/// Shows a patch at the cursor, on cells of this many pixels.
pub(super) fn encode(patch: &Patch, cell: (usize, usize)) -> Option<String> {
    let (width, height) = (patch.area.columns.len() * cell.0, patch.area.rows.len() * cell.1);
    let mut rgba = Vec::with_capacity(4 * width * height);
    for y in 0..height {
        let row = &patch.pixels[y * patch.height / height * patch.width..][..patch.width];
        rgba.extend((0..width).flat_map(|x| {
            let Rgb([r, g, b]) = row[x * patch.width / width];
            [r, g, b, u8::MAX]
        }));
    }
    // Dithering breaks up the runs that make sixels short.
    let (max_colors, diffusion) = if patch.is_draft { (48, 0.0) } else { (256, 0.5) };
    sixel_encode(
        &rgba,
        width,
        height,
        &EncodeOptions { max_colors, diffusion, ..EncodeOptions::default() },
    )
    .ok()
}
