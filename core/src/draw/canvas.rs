//! The surface that a game draws on, and where it lies in a window.

use super::{CANVAS, Rect};
use crate::math::{Vec2, max, vec2};
use crate::stable_hash::{hashed_enum, hashed_struct};

/// The longest side of a canvas.
const LONGEST: u16 = 16_384;

/// How a picture is read between its pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sampling {
    /// Neighbouring pixels are mixed.
    #[default]
    Smooth,
    /// Each pixel is a block of one colour, as pixel art needs.
    Nearest,
}

hashed_enum!(Sampling { 0 => Smooth, 1 => Nearest });

/// What a canvas does in a window of another size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Fit {
    Fixed,
    Expanding,
    Window,
    Growing,
}

hashed_enum!(Fit { 0 => Fixed, 1 => Expanding, 2 => Window, 3 => Growing });

/// The size and the kind of the surface that a game draws on. Give it to the host, and the window, the
/// terminal, the pointer, shots and GIFs all follow it.
///
/// ```
/// use anglerfish_core::{draw::Canvas, math::vec2};
///
/// const CANVAS: Canvas = Canvas::pixels(320, 180);
/// assert_eq!(CANVAS.window_size(), (1280, 720));
///
/// // A window with room for five and a half times the size shows five, between bars.
/// let letterbox = CANVAS.in_window((1760, 1000));
/// assert_eq!(letterbox.size(), (1600, 900));
/// assert_eq!(letterbox.to_canvas(vec2(90.0, 60.0)), Some(vec2(2.0, 2.0)));
/// assert_eq!(CANVAS.expanding().in_window((1760, 1000)).canvas().size(), vec2(352.0, 200.0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Canvas {
    /// The size that the game chose.
    design: Vec2,
    /// The size now. Both are whole numbers from 1 up.
    size: Vec2,
    sampling: Sampling,
    fit: Fit,
    is_fullscreen: bool,
}

hashed_struct!(Canvas { design, size, sampling, fit, is_fullscreen });

impl Default for Canvas {
    fn default() -> Self {
        Self::DEFAULT
    }
}

impl Canvas {
    /// Smooth, and 1280 × 720.
    pub const DEFAULT: Self = Self::smooth(CANVAS.x as u16, CANVAS.y as u16);

    /// A canvas that is stretched to fit the window and painted at the window's own resolution. A side
    /// is from 1 to 16,384.
    pub const fn smooth(width: u16, height: u16) -> Self {
        const fn side(length: u16) -> f32 {
            (if length > LONGEST {
                LONGEST
            } else if length == 0 {
                1
            } else {
                length
            }) as f32
        }
        let size = vec2(side(width), side(height));
        Self {
            design: size,
            size,
            sampling: Sampling::Smooth,
            fit: Fit::Fixed,
            is_fullscreen: false,
        }
    }

    /// A canvas for pixel art. It is painted at its own size, and then enlarged by a whole number.
    /// Cameras and sprites snap to its pixels, and shapes and text have hard edges.
    pub const fn pixels(width: u16, height: u16) -> Self {
        Self { sampling: Sampling::Nearest, ..Self::smooth(width, height) }
    }

    /// The same canvas, grown along either side to take the window's shape, so that there are no bars.
    /// All of the chosen size still shows. The app gets an `Event::Resize` at each change.
    #[must_use]
    pub const fn expanding(self) -> Self {
        Self { fit: Fit::Expanding, ..self }
    }

    /// The same canvas, growing and shrinking with the window, so that things keep their size on the
    /// screen. The app gets an `Event::Resize` at each change.
    #[must_use]
    pub const fn following_window(self) -> Self {
        Self { fit: Fit::Window, ..self }
    }

    /// The same canvas, [following](Self::following_window) a window that has room for it, and
    /// [expanding](Self::expanding) in a smaller one. It suits a tool whose panes need the chosen size.
    #[must_use]
    pub const fn growing(self) -> Self {
        Self { fit: Fit::Growing, ..self }
    }

    /// The same canvas, in a window that starts by filling the screen.
    #[must_use]
    pub const fn fullscreen(self) -> Self {
        Self { is_fullscreen: true, ..self }
    }

    /// The canvas after an `Event::Resize`. A fixed one stays as it is, and an expanding one is never
    /// smaller than was chosen.
    #[must_use]
    pub fn resized(self, size: Vec2) -> Self {
        let side = |length: f32| max(1.0, length.floor()).clamp(1.0, LONGEST.into());
        match self.fit {
            Fit::Fixed => self,
            Fit::Expanding | Fit::Growing => Self { size: size.map(side).max(self.design), ..self },
            Fit::Window => Self { size: size.map(side), ..self },
        }
    }

    /// Its width and height.
    #[inline]
    pub const fn size(self) -> Vec2 {
        self.size
    }

    /// All of it.
    #[inline]
    pub const fn rect(self) -> Rect {
        Rect::new(0.0, 0.0, self.size.x, self.size.y)
    }

    /// How it is enlarged, and how sprites are sampled unless they [choose](super::Sprite::sampling).
    #[inline]
    pub const fn sampling(self) -> Sampling {
        self.sampling
    }

    /// Whether it has one size in every window.
    pub fn is_fixed(self) -> bool {
        self.fit == Fit::Fixed
    }

    /// Whether it is [growing](Self::growing).
    pub fn is_growing(self) -> bool {
        self.fit == Fit::Growing
    }

    /// Whether its window starts by filling the screen.
    pub const fn is_fullscreen(self) -> bool {
        self.is_fullscreen
    }

    /// The pixels of a new window or a shot. Pixel art is enlarged by the greatest whole number at which
    /// its chosen size fits in 1280 × 720.
    pub fn window_size(self) -> (usize, usize) {
        let size = (self.size * self.first_scale()).min(Vec2::splat(LONGEST.into()));
        (size.x as usize, size.y as usize)
    }

    /// Its size and place in a window of this many pixels.
    pub fn in_window(self, size: (usize, usize)) -> Letterbox {
        self.in_dense_window(size, 1.0)
    }

    /// The same on a display with `pixel_ratio` pixels across each usual one. On a canvas that
    /// [follows its window](Self::following_window), things then keep their size to the eye.
    pub fn in_dense_window(self, (width, height): (usize, usize), pixel_ratio: f32) -> Letterbox {
        let window = vec2(width as f32, height as f32).max(Vec2::ONE);
        let has_room = (window / (self.first_scale() * pixel_ratio)).cmpge(self.design).all();
        let fit = match self.fit {
            Fit::Growing if has_room => Fit::Window,
            fit => fit,
        };
        let canvas = match (fit, self.sampling) {
            (Fit::Fixed, _) => self,
            (Fit::Window, Sampling::Smooth) => self.resized(window / pixel_ratio),
            (Fit::Window, Sampling::Nearest) => {
                self.resized(window / max(1.0, (self.first_scale() * pixel_ratio).round()))
            }
            (_, Sampling::Smooth) => {
                self.resized((window / self.scale(self.design, window)).round())
            }
            (_, Sampling::Nearest) => self.resized(window / self.scale(self.design, window)),
        };
        let size = (canvas.size * self.scale(canvas.size, window)).round().max(Vec2::ONE);
        Letterbox { canvas, origin: ((window - size) / 2.0).floor(), size }
    }

    /// The size that the game chose.
    pub(crate) fn design(self) -> Vec2 {
        self.design
    }

    /// How large the kit's own notices are, against their size on the default canvas. In pixel art they
    /// stay large enough to read: their smallest type has 16 units, and the font's hints need 9 pixels.
    pub(crate) fn notice_scale(self) -> f32 {
        let scale = (self.design / CANVAS).min_element();
        if self.sampling == Sampling::Nearest { max(9.0 / 16.0, scale) } else { scale }
    }

    /// The greatest scale at which `size` fits in `room`. For pixel art it is whole, if 1 fits.
    fn scale(self, size: Vec2, room: Vec2) -> f32 {
        let scale = (room / size).min_element();
        if self.sampling == Sampling::Nearest && scale >= 1.0 { scale.floor() } else { scale }
    }

    fn first_scale(self) -> f32 {
        match self.sampling {
            Sampling::Smooth => 1.0,
            Sampling::Nearest => max(1.0, self.scale(self.design, CANVAS)),
        }
    }
}

/// Where a [`Canvas`] lies in a window, in whole pixels. Frontends use it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Letterbox {
    canvas: Canvas,
    origin: Vec2,
    size: Vec2,
}

impl Letterbox {
    /// The canvas, at the size that it has in this window.
    pub fn canvas(self) -> Canvas {
        self.canvas
    }

    /// The width and height of the picture, which goes in the middle of the window.
    pub fn size(self) -> (usize, usize) {
        (self.size.x as usize, self.size.y as usize)
    }

    /// The canvas point under a window pixel, unless that is in a bar or outside the window.
    pub fn to_canvas(self, pixel: Vec2) -> Option<Vec2> {
        let point = (pixel - self.origin) * self.canvas.size / self.size;
        self.canvas.rect().contains(point).then_some(point)
    }
}
