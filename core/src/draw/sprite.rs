//! An image placed on the canvas.

use super::{Color, Rect, Sampling};
use crate::math::Vec2;
use crate::pixels::Image;

/// How a sprite combines with what is behind it.
///
/// The modes after the first two are those of the W3C's *Compositing and Blending*, which Tiled offers
/// for layers. They take several times as long to paint.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Blend {
    /// It covers the background as far as it is opaque.
    #[default]
    Alpha,
    /// It brightens the background, as a glow does.
    Add,
    /// The product of the two, as a shadow is. White changes nothing.
    Multiply,
    /// The product of their inverses, inverted. Black changes nothing.
    Screen,
    /// It multiplies a dark background and screens a light one.
    Overlay,
    /// The darker of the two, in each channel.
    Darken,
    /// The lighter of the two, in each channel.
    Lighten,
    /// The background divided by the sprite's inverse, which brightens it.
    ColorDodge,
    /// The inverse of `ColorDodge`, which darkens the background.
    ColorBurn,
    /// Its dark parts multiply and its light parts screen.
    HardLight,
    /// A gentler `HardLight`.
    SoftLight,
    /// The lighter less the darker.
    Difference,
    /// As `Difference`, with less contrast.
    Exclusion,
}

/// An image, or a part of one, with a place on the canvas.
///
/// A sprite covers the pixels whose centres it contains and reads nothing outside its source
/// rectangle, so tiles meet with no seam. For a smooth rotated edge, leave a transparent border.
///
/// ```
/// use anglerfish_core::assets::Image;
/// use anglerfish_core::draw::{Blend, Color, DrawList, Sprite};
/// use anglerfish_core::math::vec2;
///
/// let spark = Image::from_rgba(1, 1, &[255; 4]);
/// let sprite = Sprite::new(&spark, vec2(640.0, 360.0)).scale(8.0).rotate(0.5);
/// DrawList::new().sprite(sprite.tint(Color::hex(0xFFC040)).blend(Blend::Add));
/// ```
#[derive(Clone, Debug)]
#[must_use = "a sprite shows only once it is added to a `DrawList`"]
#[non_exhaustive]
pub struct Sprite {
    /// The picture. Clones of an image share the address of their [pixels](Image::pixels), which
    /// can key a cache of textures.
    pub image: Image,
    /// The part of it that shows, in its pixels.
    pub source: Rect,
    /// Where its middle is.
    pub center: Vec2,
    /// Its width and height before rotation.
    pub size: Vec2,
    /// Radians clockwise about its centre.
    pub angle: f32,
    /// Whether left and right are swapped, and whether top and bottom are.
    pub flip: [bool; 2],
    /// What its pixels are multiplied by.
    pub tint: Color,
    /// How it combines with what is behind it.
    pub blend: Blend,
    /// How its pixels are read, unless that is left to the [canvas](super::Canvas::sampling).
    pub sampling: Option<Sampling>,
    /// How far apart its samples may be. It starts as 0. See [`soft`](Self::soft).
    pub softness: f32,
}

impl Sprite {
    /// The whole of `image` at its own size, centred on `center`.
    #[inline]
    pub fn new(image: &Image, center: Vec2) -> Self {
        let size = image.size();
        Self {
            image: image.clone(),
            source: Rect::new(0.0, 0.0, size.x, size.y),
            center,
            size,
            angle: 0.0,
            flip: [false; 2],
            tint: Color::WHITE,
            blend: Blend::Alpha,
            sampling: None,
            softness: 0.0,
        }
    }

    /// Shows only `source`, in the image's pixels, and takes its size. So call this before
    /// [`size`](Self::size) or [`scale`](Self::scale).
    #[inline]
    pub fn source(self, source: Rect) -> Self {
        Self { source, size: source.size(), ..self }
    }

    /// Stretches the sprite to `size`. A side of zero or less hides it.
    #[inline]
    pub fn size(self, size: Vec2) -> Self {
        Self { size, ..self }
    }

    /// Multiplies the size by `factor`.
    #[inline]
    pub fn scale(self, factor: f32) -> Self {
        Self { size: self.size * factor, ..self }
    }

    /// Turns the sprite clockwise about its centre.
    #[inline]
    pub fn rotate(self, radians: f32) -> Self {
        Self { angle: self.angle + radians, ..self }
    }

    /// Swaps left and right if `x`, and top and bottom if `y`, before any rotation.
    #[inline]
    pub fn flip(self, x: bool, y: bool) -> Self {
        Self { flip: [x, y], ..self }
    }

    /// Multiplies every pixel by `tint`, opacity included.
    #[inline]
    pub fn tint(self, tint: Color) -> Self {
        Self { tint, ..self }
    }

    /// Sets how the sprite combines with what is behind it.
    #[inline]
    pub fn blend(self, blend: Blend) -> Self {
        Self { blend, ..self }
    }

    /// Sets how its pixels are read when it is scaled, turned or between pixels.
    ///
    /// ```
    /// # use anglerfish_core::{assets::Image, draw::*, raster::Rasterizer};
    /// let (image, mut list) = (Image::from_rgba(2, 1, &[0, 0, 0, 255, 0, 0, 9, 255]), DrawList::new());
    /// let sprite = Sprite::new(&image, CANVAS / 2.0).size(CANVAS);
    /// list.sprite(sprite.sampling(Sampling::Nearest).flip(true, false));
    /// let mut pixels = [0; 6];
    /// Rasterizer::new().render(&list, &mut pixels, 6, 1);
    /// assert_eq!(pixels, [9, 9, 9, 0, 0, 0]);
    /// ```
    #[inline]
    pub fn sampling(self, sampling: Sampling) -> Self {
        Self { sampling: Some(sampling), ..self }
    }

    /// Says that it has no detail finer than `spacing` canvas units, as with haze, smoke or a shaft of
    /// light. Its edges must fade to nothing.
    ///
    /// The rasteriser may then paint a run of sprites that are equally soft on a grid of that spacing, and
    /// stretch the grid over the frame. That pays where they overlap or are turned, and not for a few
    /// small ones far apart.
    ///
    /// ```
    /// # use anglerfish_core::{assets::Image, draw::*, math::vec2};
    /// # let (puff, mut list) = (Image::from_rgba(1, 1, &[]), DrawList::new());
    /// for step in 0..50 {
    ///     let center = vec2(640.0, 600.0 - 8.0 * step as f32);
    ///     list.sprite(Sprite::new(&puff, center).size(vec2(300.0, 300.0)).soft(4.0));
    /// }
    /// ```
    #[inline]
    pub fn soft(self, spacing: f32) -> Self {
        Self { softness: spacing, ..self }
    }

    /// The size of an upright box that holds it at its angle. It may be larger than need be.
    #[inline]
    pub(crate) fn reach(&self) -> Vec2 {
        if self.angle == 0.0 {
            return self.size;
        }
        // A sine is no greater than its angle, which makes this tight for a sprite that only leans.
        let leaning = self.size + Vec2::new(self.size.y, self.size.x) * self.angle.abs();
        leaning.min(Vec2::splat(self.size.length()))
    }

    /// Whether the two differ only in centre and tint.
    #[inline]
    pub(super) fn is_like(&self, other: &Self) -> bool {
        let Self {
            ref image,
            source,
            size,
            angle,
            flip,
            blend,
            sampling,
            softness,
            center: _,
            tint: _,
        } = *self;
        image.is(&other.image)
            && (source, size, angle, softness)
                == (other.source, other.size, other.angle, other.softness)
            && (flip, blend, sampling) == (other.flip, other.blend, other.sampling)
    }
}
