//! A rendered letter, and what decides its pixels.

use swash::GlyphId;

use crate::assets::Image;
use crate::math::Vec2;

/// Sizes and horizontal positions are rounded to this fraction of a pixel.
pub(in crate::raster) const STEPS: u16 = 4;

/// A glyph that reaches further from its pen than this many ems is left blank. A font may hold any.
pub(super) const LARGEST: f32 = 6.0;

/// All that decides a glyph's pixels, besides its face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::raster) struct Key {
    pub glyph: GlyphId,
    /// The pen's position within its pixel, in steps.
    pub phase: u16,
    /// The width and height of an em, in steps. Neither is 0.
    pub em: [u16; 2],
    /// Whether it is fitted to whole pixels, for pixel art.
    pub is_hard: bool,
    /// Whether to thicken a face that is not bold itself.
    pub is_bold: bool,
    /// For a white silhouette, the steps by which that is grown.
    pub rim: Option<u16>,
}

pub(in crate::raster) struct Glyph {
    pub image: Image,
    /// From the pen to the image's top left corner.
    pub offset: Vec2,
    /// How many pixels it moves the pen, if it is fitted to them.
    pub advance: f32,
    /// The same in ems, before it was fitted.
    pub natural: f32,
}

pub(super) fn pixels(steps: u16) -> f32 {
    f32::from(steps) / f32::from(STEPS)
}

/// A white image, as opaque as `covers` say.
pub(super) fn white(width: u32, height: u32, covers: impl IntoIterator<Item = u8>) -> Image {
    Image::from_pixels(
        width,
        height,
        covers.into_iter().map(|cover| u32::from_ne_bytes([cover; 4])),
    )
}
