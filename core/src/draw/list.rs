//! A frame: what a game adds to it, and what a frontend reads from it.

use std::ops::Range;

use super::{
    CANVAS, Color, DrawCommand, Hint, Instance, Label, Light, Lights, Rect, RoundedBox, Sprite,
    Text,
};
use crate::math::{Vec2, max, min, vec2};

/// A [`DrawCommand`] as the list keeps it. Numbers index the list's own buffers.
#[derive(Clone, Debug)]
enum StoredCommand {
    Clip(Rect),
    Sprites { sprite: Sprite, instances: Range<usize> },
    Gradient { rect: Rect, top: Color, bottom: Color },
    Rounded(RoundedBox),
    Text(usize),
    Shade { top: Color, bottom: Color, lights: Range<usize> },
}

/// A [`Hint`] as the list keeps it.
#[derive(Clone, Debug)]
struct StoredHint {
    hint: Hint<'static>,
    bytes: Range<usize>,
    rect: Rect,
    color: Color,
    /// How many commands come before it.
    after: usize,
    clip: Rect,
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
    commands: Vec<StoredCommand>,
    instances: Vec<Instance>,
    /// Each text with its string moved into `strings`.
    texts: Vec<(Text<'static>, Range<usize>)>,
    strings: String,
    hints: Vec<StoredHint>,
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
        self.instances.clear();
        self.texts.clear();
        self.strings.clear();
        self.hints.clear();
        self.lights.clear();
        self.reaches.clear();
        self.shaded = 0;
        self.commands.extend(self.clip.map(StoredCommand::Clip));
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
        let start = self.instances.len();
        self.instances.extend(copies.into_iter().map(|(center, tint)| Instance { center, tint }));
        let end = self.instances.len();
        match self.commands.last_mut() {
            Some(StoredCommand::Sprites { sprite: last, instances }) if last.is_like(&sprite) => {
                instances.end = end;
            }
            _ => self.commands.push(StoredCommand::Sprites { sprite, instances: start..end }),
        }
    }

    /// Fills the pixels whose centres lie in `rect`, so that neighbours meet with no seam.
    pub fn fill(&mut self, rect: Rect, color: Color) {
        self.gradient(rect, color, color);
    }

    /// Fills `rect` with a colour that changes from its top to its bottom.
    pub fn gradient(&mut self, rect: Rect, top: Color, bottom: Color) {
        if self.shows(rect) {
            self.commands.push(StoredCommand::Gradient { rect, top, bottom });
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
        self.commands.push(StoredCommand::Rounded(RoundedBox {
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
            self.commands.push(StoredCommand::Text(self.texts.len()));
            self.texts.push((text.with_string(""), start..self.strings.len()));
        }
    }

    /// Confines all that `draw` adds to `rect`, within any enclosing clip.
    pub fn clipped<R>(&mut self, rect: Rect, draw: impl FnOnce(&mut Self) -> R) -> R {
        let (outer, inner) = (self.clip, self.clip().intersect(rect));
        self.clip = Some(inner);
        self.commands.push(StoredCommand::Clip(inner));
        let result = draw(self);
        self.clip = outer;
        self.commands.push(StoredCommand::Clip(self.clip()));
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
        self.commands.push(StoredCommand::Shade {
            top,
            bottom,
            lights: self.shaded..self.lights.len(),
        });
        self.shaded = self.lights.len();
    }

    /// Says what was just drawn in `rect`, and in which colour.
    pub fn hint(&mut self, hint: Hint<'_>, rect: Rect, color: Color) {
        let (clip, start) = (self.clip(), self.strings.len());
        if clip.intersect(rect).is_empty() {
            return;
        }
        if let Hint::Symbol(string) | Hint::Figure(string) = hint {
            self.strings.push_str(string);
        }
        let (bytes, after) = (start..self.strings.len(), self.commands.len());
        self.hints.push(StoredHint { hint: hint.with_string(""), bytes, rect, color, after, clip });
    }

    /// Every command, back to front. The [rasteriser](crate::raster) reads no more than this.
    ///
    /// ```
    /// use anglerfish_core::draw::{Color, DrawCommand, DrawList};
    /// use anglerfish_core::math::vec2;
    ///
    /// let mut list = DrawList::new();
    /// list.disc(vec2(40.0, 30.0), 8.0, Color::WHITE);
    /// let Some(DrawCommand::Rounded(disc)) = list.commands().next() else { panic!() };
    /// assert_eq!((disc.center, disc.size, disc.radius), (vec2(40.0, 30.0), vec2(16.0, 16.0), 8.0));
    /// ```
    pub fn commands(&self) -> impl Iterator<Item = DrawCommand<'_>> {
        self.commands_from(0)
    }

    /// Every text that shows, back to front.
    ///
    /// A terminal puts these in its cells on top of all pixels, so they already allow for the fills
    /// and rounded rectangles drawn after them.
    ///
    /// ```
    /// use anglerfish_core::draw::{Color, DrawList, Rect, Text};
    ///
    /// let mut list = DrawList::new();
    /// list.text(Text::new("Score", Rect::CANVAS));
    /// list.fill(Rect::CANVAS, Color::BLACK.fade(0.6));
    /// assert_eq!(list.labels().next().unwrap().text.color, Color::hex(0x666666));
    /// list.fill(Rect::CANVAS, Color::BLACK);
    /// assert_eq!(list.labels().count(), 0);
    /// ```
    pub fn labels(&self) -> impl Iterator<Item = Label<'_>> {
        let mut clip = Rect::CANVAS;
        self.commands().enumerate().filter_map(move |(at, command)| match command {
            DrawCommand::Clip(rect) => {
                clip = rect;
                None
            }
            DrawCommand::Text(text) => {
                // The margin gives an empty field, which may hold a caret, some width.
                let bounds = text.bounds().inflate(0.5);
                Label { text, clip }.under(bounds, self.commands_from(at + 1))
            }
            _ => None,
        })
    }

    /// Every hint that shows, back to front, with its rectangle and colour. As with
    /// [`labels`](Self::labels), these allow for what is drawn over their middle.
    pub fn hints(&self) -> impl Iterator<Item = (Hint<'_>, Rect, Color)> {
        self.hints.iter().filter_map(|stored| {
            let &StoredHint { hint, ref bytes, rect, color, after, clip } = stored;
            let (hint, shown) =
                (hint.with_string(&self.strings[bytes.clone()]), rect.intersect(clip));
            // A panel's own controls cover its middle.
            let later = self.commands_from(if hint == Hint::Panel { self.len() } else { after });
            let label = Label { text: Text::new("", rect).color(color), clip };
            let label = label.under(Rect::around(shown.center(), Vec2::splat(0.5)), later)?;
            Some((hint, shown, label.text.color))
        })
    }

    /// One of the [`commands`](Self::commands).
    #[inline]
    pub(crate) fn command(&self, index: usize) -> DrawCommand<'_> {
        match self.commands[index] {
            StoredCommand::Clip(rect) => DrawCommand::Clip(rect),
            StoredCommand::Sprites { ref sprite, ref instances } => {
                DrawCommand::Sprites { sprite, instances: &self.instances[instances.clone()] }
            }
            StoredCommand::Gradient { rect, top, bottom } => {
                DrawCommand::Gradient { rect, top, bottom }
            }
            StoredCommand::Rounded(shape) => DrawCommand::Rounded(shape),
            StoredCommand::Text(index) => {
                let (text, bytes) = &self.texts[index];
                DrawCommand::Text(text.clone().with_string(&self.strings[bytes.clone()]))
            }
            StoredCommand::Shade { top, bottom, ref lights } => {
                let lights =
                    Lights { lights: self.lights[lights.clone()].iter(), reaches: &self.reaches };
                DrawCommand::Shade { top, bottom, lights }
            }
        }
    }

    /// How many sprites the frame holds.
    pub(crate) fn sprite_count(&self) -> usize {
        self.instances.len()
    }

    /// How many commands, and how many instances of sprites, it can hold without allocating.
    pub(crate) fn capacity(&self) -> [usize; 2] {
        [self.commands.capacity(), self.instances.capacity()]
    }

    fn commands_from(&self, first: usize) -> impl Iterator<Item = DrawCommand<'_>> {
        (first..self.len()).map(|index| self.command(index))
    }

    fn upright_box(&mut self, rect: Rect, radius: f32, stroke: Option<f32>, color: Color) {
        if self.shows(rect) {
            let radius = min(max(0.0, radius), min(rect.w, rect.h) / 2.0);
            // Cutting off what cannot show keeps the visible edges of a huge box precise.
            let rect = rect
                .intersect(Rect::CANVAS.inflate(2.0 * radius + stroke.unwrap_or(0.0) + CANVAS.x));
            let (center, size, axis) = (rect.center(), rect.size(), Vec2::X);
            let shape = RoundedBox { center, size, axis, radius, stroke, color };
            self.commands.push(StoredCommand::Rounded(shape));
        }
    }

    fn clip(&self) -> Rect {
        self.clip.unwrap_or(Rect::CANVAS)
    }

    fn shows(&self, rect: Rect) -> bool {
        !self.clip().intersect(rect).is_empty()
    }
}
