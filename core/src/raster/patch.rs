//! The few kinds of thing that a frame comes down to.

use crate::assets::Image;
use crate::draw::{Blend, Sampling};
use crate::math::Vec2;

/// A rectangle of pixels, and how to work out the colour of each. It suits one instance of a GPU's quad.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Patch<'a> {
    /// Its first column and row, and those after its last. It is clipped already, and never empty.
    pub area: [i32; 4],
    /// The point of its first pixel, in the terms of its fill.
    pub origin: Vec2,
    /// How far that point moves for one pixel to the right.
    pub per_column: Vec2,
    /// The same for one pixel down.
    pub per_row: Vec2,
    /// What the fill is multiplied by, as premultiplied `0xAARRGGBB`.
    pub color: u32,
    /// How it combines with what is behind it.
    pub blend: Blend,
    /// What it shows.
    pub fill: Fill<'a>,
}

/// What a [`Patch`] shows at a point. New commands are flattened into these, so there will be no others.
#[derive(Clone, Copy, Debug)]
pub enum Fill<'a> {
    /// The patch's colour where y is 0 or less, mixed towards this one at 1.
    Gradient(u32),
    /// A rounded box about the origin. With `depth` = ½ − its signed distance × `sharpness`, the cover is
    /// `depth` less `depth` − `stroke`, each clamped from 0 to 1.
    Rounded {
        /// Half the size of the box that `radius` is added to.
        core: Vec2,
        /// The radius of the corners.
        radius: f32,
        /// How far the paint reaches in, in widths of the edge.
        stroke: f32,
        /// One over the width of the edge.
        sharpness: f32,
    },
    /// An image, whose texels have their centres at whole coordinates.
    Texels {
        /// It is at a size that suits the patch, so it needs no mipmaps.
        image: &'a Image,
        /// The corners outside which a point shows nothing.
        shown: [Vec2; 2],
        /// The first and last texel that may be read. A point is clamped to these.
        limits: [Vec2; 2],
        /// How it is read between texels.
        sampling: Sampling,
    },
    /// A light map, read as a smooth image is. It is new in each frame.
    Light {
        /// Its rows of opaque `0xAARRGGBB`.
        nodes: &'a [u32],
        /// Their length.
        width: usize,
    },
}
