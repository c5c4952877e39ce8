//! The commands that make up a frame.

use std::ops::Range;

use super::hints::Kept;
use super::{CANVAS, Color, Rect, Sprite, Text};
use crate::math::{Vec2, max, min, vec2};

/// A round light, brightest at its centre. It shows at the next [`DrawList::shade`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Light {
    /// Where it is.
    pub center: Vec2,
    /// The distance at which it has faded to nothing.
    pub radius: f32,
    /// Its colour; the opacity is its strength.
    pub color: Color,
}

/// A rectangle with round corners, at any angle: a panel, a frame, a disc or a line.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RoundedBox {
    pub(crate) center: Vec2,
    pub(crate) size: Vec2,
    /// The unit vector along its width.
    pub(crate) axis: Vec2,
    pub(crate) radius: f32,
    /// How far the paint reaches in from the edge; `None` fills the box.
    pub(crate) stroke: Option<f32>,
    pub(crate) color: Color,
}

/// What may differ between the copies of a sprite in a run.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Place {
    pub(crate) center: Vec2,
    pub(crate) tint: Color,
}

/// One step in painting a frame. Ranges index the list's own buffers.
#[derive(Clone, Debug)]
pub(crate) enum Command {
    /// Confines every later command, until the next `Clip`.
    Clip(Rect),
    /// A run of copies of a sprite, each with the centre and tint of one place.
    Sprites {
        sprite: Sprite,
        places: Range<usize>,
    },
    Gradient {
        rect: Rect,
        top: Color,
        bottom: Color,
    },
    Rounded(RoundedBox),
    Text(usize),
    Shade {
        top: Color,
        bottom: Color,
        lights: Range<usize>,
    },
}

/// A frame, back to front. Keep one and [`clear`](Self::clear) it, and frames allocate nothing.
///
/// ```
/// use anglerfish_core::draw::{Color, DrawList, Light, Rect};
/// use anglerfish_core::math::vec2;
///
/// let mut list = DrawList::new();
/// list.gradient(Rect::CANVAS, Color::hex(0x2080C0), Color::hex(0x001030));
/// list.light(Light { center: vec2(640.0, 360.0), radius: 300.0, color: Color::WHITE }, &[]);
/// list.shade(Color::hex(0x404040), Color::BLACK);
/// list.rounded(Rect::new(20.0, 20.0, 200.0, 16.0), 8.0, Color::WHITE); // Not shaded.
/// ```
#[derive(Clone, Debug, Default)]
pub struct DrawList {
    pub(crate) commands: Vec<Command>,
    pub(crate) places: Vec<Place>,
    /// Each text with its string moved into `strings`.
    texts: Vec<(Text<'static>, Range<usize>)>,
    pub(super) strings: String,
    pub(super) hints: Vec<Kept>,
    lights: Vec<(Light, Range<usize>)>,
    reaches: Vec<f32>,
    /// How many of `lights` an earlier shade has used.
    shaded: usize,
    clip: Option<Rect>,
}

impl DrawList {
    /// An empty frame, which is black.
    pub fn new() -> Self {
        Self::default()
    }

    /// Empties the list and keeps its memory.
    pub fn clear(&mut self) {
        self.commands.clear();
        self.places.clear();
        self.texts.clear();
        self.strings.clear();
        self.hints.clear();
        self.lights.clear();
        self.reaches.clear();
        self.shaded = 0;
        self.commands.extend(self.clip.map(Command::Clip));
    }

    /// How many commands the frame holds.
    pub fn len(&self) -> usize {
        self.commands.len()
    }

    /// Whether the frame holds no command.
    pub fn is_empty(&self) -> bool {
        self.commands.is_empty()
    }

    /// Draws a sprite.
    #[inline]
    pub fn sprite(&mut self, sprite: Sprite) {
        let copy = (sprite.center, sprite.tint);
        self.particles(sprite, [copy]);
    }

    /// Draws `sprite` many times, each with a centre and a tint in place of its own.
    ///
    /// It gives the pixels of as many calls of [`sprite`](Self::sprite), in less time.
    ///
    /// ```
    /// # use anglerfish_core::{assets::Image, draw::*, math::{Vec2, vec2}};
    /// let spark = Sprite::new(&Image::from_rgba(2, 2, &[255; 16]), Vec2::ZERO).blend(Blend::Add);
    /// let trail = (0..100).map(|i| (vec2(i as f32, 360.0), Color::WHITE.fade(i as f32 / 100.0)));
    /// DrawList::new().particles(spark, trail);
    /// ```
    #[inline]
    pub fn particles(&mut self, sprite: Sprite, copies: impl IntoIterator<Item = (Vec2, Color)>) {
        let start = self.places.len();
        self.places.extend(copies.into_iter().map(|(center, tint)| Place { center, tint }));
        let end = self.places.len();
        match self.commands.last_mut() {
            Some(Command::Sprites { sprite: last, places }) if last.is_like(&sprite) => {
                places.end = end;
            }
            _ => self.commands.push(Command::Sprites { sprite, places: start..end }),
        }
    }

    /// Fills the pixels whose centres lie in `rect`, so that neighbours meet with no seam.
    pub fn fill(&mut self, rect: Rect, color: Color) {
        self.gradient(rect, color, color);
    }

    /// Fills `rect` with a colour that changes from its top to its bottom.
    pub fn gradient(&mut self, rect: Rect, top: Color, bottom: Color) {
        if self.shows(rect) {
            self.commands.push(Command::Gradient { rect, top, bottom });
        }
    }

    /// Fills a rectangle with smooth edges and round corners. A large `radius` makes a pill or a disc.
    pub fn rounded(&mut self, rect: Rect, radius: f32, color: Color) {
        self.upright_box(rect, radius, None, color);
    }

    /// Fills a circle, with a smooth edge.
    pub fn disc(&mut self, center: Vec2, radius: f32, color: Color) {
        self.rounded(Rect::around(center, Vec2::splat(2.0 * radius)), radius, color);
    }

    /// Draws a border `width` thick just inside the edge of a [`rounded`](Self::rounded) rectangle.
    pub fn outline(&mut self, rect: Rect, radius: f32, width: f32, color: Color) {
        if width > 0.0 {
            self.upright_box(rect, radius, Some(width), color);
        }
    }

    /// Draws a smooth line with round ends.
    pub fn line(&mut self, a: Vec2, b: Vec2, width: f32, color: Color) {
        self.commands.push(Command::Rounded(RoundedBox {
            center: a.midpoint(b),
            size: vec2(a.distance(b) + width, width),
            axis: (b - a).normalize_or(Vec2::X),
            radius: width / 2.0,
            stroke: None,
            color,
        }));
    }

    /// Draws text.
    pub fn text(&mut self, text: Text<'_>) {
        if text.size > 0.0 && text.size.is_finite() && self.shows(Rect::CANVAS) {
            let start = self.strings.len();
            self.strings.push_str(text.string);
            self.commands.push(Command::Text(self.texts.len()));
            self.texts.push((text.saying(""), start..self.strings.len()));
        }
    }

    /// Confines all that `draw` adds to `rect`, within any enclosing clip.
    pub fn clipped<R>(&mut self, rect: Rect, draw: impl FnOnce(&mut Self) -> R) -> R {
        let (outer, inner) = (self.clip, self.clip().intersect(rect));
        self.clip = Some(inner);
        self.commands.push(Command::Clip(inner));
        let result = draw(self);
        self.clip = outer;
        self.commands.push(Command::Clip(self.clip()));
        result
    }

    /// Adds a light to the next [`shade`](Self::shade).
    ///
    /// `reach` casts soft shadows: it says how far the light gets, in canvas units, along evenly
    /// spaced angles that run clockwise from +x. Leave it empty for a light that nothing blocks.
    pub fn light(&mut self, light: Light, reach: &[f32]) {
        if light.center.is_finite() && light.radius.is_finite() && light.radius > 0.0 {
            let start = self.reaches.len();
            self.reaches.extend(reach.iter().map(|&reach| max(0.0, reach)));
            self.lights.push((light, start..self.reaches.len()));
        }
    }

    /// Multiplies all that is drawn so far by the light that falls on it: an ambient gradient from the
    /// top of the canvas to its bottom, plus the lights given since the last shade, up to white.
    pub fn shade(&mut self, top: Color, bottom: Color) {
        self.commands.push(Command::Shade { top, bottom, lights: self.shaded..self.lights.len() });
        self.shaded = self.lights.len();
    }

    /// The text of a [`Command::Text`].
    pub(crate) fn text_at(&self, index: usize) -> Text<'_> {
        let (text, bytes) = &self.texts[index];
        text.clone().saying(&self.strings[bytes.clone()])
    }

    /// The lights of a [`Command::Shade`], each with its reach.
    pub(crate) fn lights(&self, range: Range<usize>) -> impl Iterator<Item = (Light, &[f32])> {
        self.lights[range].iter().map(|(light, reach)| (*light, &self.reaches[reach.clone()]))
    }

    fn upright_box(&mut self, rect: Rect, radius: f32, stroke: Option<f32>, color: Color) {
        if self.shows(rect) {
            let radius = min(max(0.0, radius), min(rect.w, rect.h) / 2.0);
            // Cutting off what cannot show keeps the visible edges of a huge box precise.
            let rect = rect
                .intersect(Rect::CANVAS.inflate(2.0 * radius + stroke.unwrap_or(0.0) + CANVAS.x));
            let (center, size, axis) = (rect.center(), rect.size(), Vec2::X);
            let shape = RoundedBox { center, size, axis, radius, stroke, color };
            self.commands.push(Command::Rounded(shape));
        }
    }

    pub(super) fn clip(&self) -> Rect {
        self.clip.unwrap_or(Rect::CANVAS)
    }

    fn shows(&self, rect: Rect) -> bool {
        !self.clip().intersect(rect).is_empty()
    }
}
