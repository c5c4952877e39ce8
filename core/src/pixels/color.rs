//! Colours as people write them.

use serde::{Deserialize, Serialize};

use crate::math::{lerp, max, min};

/// An sRGB colour with straight (not premultiplied) alpha. The default is transparent.
///
/// ```
/// use anglerfish_core::draw::Color;
///
/// assert_eq!(Color::hex(0xFF8000), Color::rgb(255, 128, 0));
/// assert_eq!(Color::WHITE.fade(0.5).a, 128);
/// assert_eq!(Color::BLACK.lerp(Color::WHITE, 0.2), Color::rgb(51, 51, 51));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Color {
    /// Red.
    pub r: u8,
    /// Green.
    pub g: u8,
    /// Blue.
    pub b: u8,
    /// Opacity: 0 is invisible.
    pub a: u8,
}

impl Color {
    /// Opaque white. As a tint, it changes nothing.
    pub const WHITE: Self = Self::rgb(255, 255, 255);
    /// Opaque black.
    pub const BLACK: Self = Self::rgb(0, 0, 0);
    /// No colour at all.
    pub const TRANSPARENT: Self = Self::rgba(0, 0, 0, 0);

    /// A colour with opacity `a`.
    #[inline]
    pub const fn rgba(r: u8, g: u8, b: u8, a: u8) -> Self {
        Self { r, g, b, a }
    }

    /// An opaque colour.
    #[inline]
    pub const fn rgb(r: u8, g: u8, b: u8) -> Self {
        Self::rgba(r, g, b, 255)
    }

    /// The opaque colour `0xRRGGBB`.
    #[inline]
    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self::rgb(r, g, b)
    }

    /// The same colour with its opacity multiplied by `factor`.
    #[inline]
    #[must_use]
    pub fn fade(self, factor: f32) -> Self {
        Self { a: (f32::from(self.a) * factor + 0.5) as u8, ..self }
    }

    /// This colour at `t = 0` and below, `other` at `t = 1` and above, and a mix between.
    #[inline]
    #[must_use]
    pub fn lerp(self, other: Self, t: f32) -> Self {
        let t = min(1.0, max(0.0, t));
        self.zip(other, |a, b| (lerp(a.into(), b.into(), t) + 0.5) as u8)
    }

    /// The product of two colours, opacity included.
    #[inline]
    #[must_use]
    pub fn tint(self, other: Self) -> Self {
        self.zip(other, product)
    }

    /// Whether it is opaque white. This compiles to one comparison, where `==` takes four.
    #[inline]
    pub(crate) fn is_white(self) -> bool {
        u32::from_le_bytes([self.r, self.g, self.b, self.a]) == u32::MAX
    }

    /// The pixel `0xAARRGGBB`, its channels multiplied by its opacity.
    #[inline]
    pub(crate) fn premultiplied(self) -> u32 {
        let Self { r, g, b, a } = self;
        u32::from_be_bytes([a, product(r, a), product(g, a), product(b, a)])
    }

    #[inline]
    fn zip(self, other: Self, f: impl Fn(u8, u8) -> u8) -> Self {
        Self::rgba(f(self.r, other.r), f(self.g, other.g), f(self.b, other.b), f(self.a, other.a))
    }
}

/// `a × b ÷ 255`, rounded to nearest.
#[inline]
pub(crate) fn product(a: u8, b: u8) -> u8 {
    ((u16::from(a) * u16::from(b) + 127) / 255) as u8
}
