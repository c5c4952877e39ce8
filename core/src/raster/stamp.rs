//! Images whose texels fall exactly on pixels.

use super::geometry::nearest;
use crate::assets::Image;
use crate::draw::{Blend, Sprite};
use crate::math::Vec2;

/// A part of an image that is copied one texel to a pixel.
#[derive(Clone, Copy)]
pub(super) struct Stamp<'a> {
    /// From its top left texel on.
    pub(super) texels: &'a [u32],
    pub(super) stride: usize,
    pub(super) size: [i32; 2],
    pub(super) blend: Blend,
    /// A copy's corner is the pixel at its centre times `scale`, less `offset`.
    scale: Vec2,
    offset: Vec2,
}

impl<'a> Stamp<'a> {
    /// All of `image`. Its instances are top left corners, in pixels.
    pub(super) fn whole(image: &'a Image) -> Self {
        Self {
            texels: image.padded(),
            stride: image.width() as usize,
            size: [image.width() as i32, image.height() as i32],
            blend: Blend::Alpha,
            scale: Vec2::ONE,
            offset: Vec2::ZERO,
        }
    }

    /// What `sprite` shows, if it is upright, unflipped and at its own size.
    pub(super) fn of(sprite: &'a Sprite, scale: Vec2) -> Option<Self> {
        let (source, size, image) = (sprite.source, sprite.size * scale, &sprite.image);
        if sprite.angle != 0.0 || sprite.flip != [false; 2] || size != source.size() {
            return None;
        }
        let ([x, y], [w, h]) = (integers(source.min())?, integers(size)?);
        let inside = (x | y | w | h) >= 0 && source.max().cmple(image.size()).all();
        inside.then(|| Self {
            texels: &image.padded()[(y * image.width() as i32 + x) as usize..],
            stride: image.width() as usize,
            size: [w, h],
            blend: sprite.blend,
            scale,
            offset: size / 2.0,
        })
    }

    /// The top left pixel of the copy at `center`, unless that lies between pixels.
    #[inline(always)]
    pub(super) fn corner(&self, center: Vec2) -> Option<[i32; 2]> {
        integers(center * self.scale - self.offset)
    }
}

/// The coordinates as integers, if they both are.
#[inline(always)]
fn integers(point: Vec2) -> Option<[i32; 2]> {
    let (x, y) = (nearest(point.x), nearest(point.y));
    (x as f32 == point.x && y as f32 == point.y).then_some([x, y])
}
