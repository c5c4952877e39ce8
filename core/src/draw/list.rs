//! A frame: what a game adds to it, and what a frontend reads from it.

use super::store::{Store, StoredCommand, StoredHint};
use super::{
    Camera, Canvas, Color, Description, DrawCommand, Hint, Instance, Label, Light, Projection,
    Rect, RoundedBox, Sprite, Text, pieces,
};
use crate::math::{Vec2, max, min, vec2};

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
#[derive(Clone, Debug)]
pub struct DrawList {
    store: Store,
    canvas: Canvas,
    /// The canvas, in the units that things are being added in.
    area: Rect,
    /// One canvas unit, in the same.
    unit: f32,
    clip: Option<Rect>,
}

impl Default for DrawList {
    fn default() -> Self {
        Self::new()
    }
}

impl DrawList {
    /// An empty frame, which is black, on the default canvas.
    pub fn new() -> Self {
        Self::on(Canvas::DEFAULT)
    }

    /// An empty frame on a canvas.
    pub fn on(canvas: Canvas) -> Self {
        Self { store: Store::default(), canvas, area: canvas.rect(), unit: 1.0, clip: None }
    }

    /// The same list, keeping what is [described](Self::describe) from now on.
    #[must_use]
    pub fn with_descriptions(mut self) -> Self {
        self.store.keeps_descriptions = true;
        self
    }

    /// The same list, for a display with this [`grain`](Self::grain).
    #[must_use]
    pub fn with_grain(mut self, grain: f32) -> Self {
        self.store.grain = grain;
        self
    }

    /// How many canvas units high the smallest patch of colour is on a coarse display: 15 in a terminal
    /// of 80 × 24 cells. It is 0 where there are real pixels. A game may draw larger or bolder to suit.
    pub fn grain(&self) -> f32 {
        self.store.grain
    }

    /// Suits it to a frontend, and returns whether that changed anything.
    pub(crate) fn adapt(&mut self, grain: f32, wants_descriptions: bool) -> bool {
        let store = &mut self.store;
        let is_changed = store.grain != grain || wants_descriptions && !store.keeps_descriptions;
        store.grain = grain;
        store.keeps_descriptions |= wants_descriptions;
        is_changed
    }

    /// The canvas, at the size that it has in this frame.
    pub fn canvas(&self) -> Canvas {
        self.canvas
    }

    /// Empties the list for a frame on `canvas`, and keeps its memory.
    pub fn reset(&mut self, canvas: Canvas) {
        *self = Self { store: std::mem::take(&mut self.store), ..Self::on(canvas) };
        self.clear();
    }

    /// Empties the list and keeps its memory.
    pub fn clear(&mut self) {
        self.store.clear();
        self.store.commands.extend(self.clip.map(StoredCommand::Clip));
    }

    /// How many commands the frame holds.
    pub fn len(&self) -> usize {
        self.store.commands.len()
    }

    /// Whether the frame holds no command.
    pub fn is_empty(&self) -> bool {
        self.store.commands.is_empty()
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
        let start = self.store.instances.len();
        self.store
            .instances
            .extend(copies.into_iter().map(|(center, tint)| Instance { center, tint }));
        let end = self.store.instances.len();
        match self.store.commands.last_mut() {
            Some(StoredCommand::Sprites { sprite: last, instances }) if last.is_like(&sprite) => {
                instances.end = end;
            }
            _ => self.store.commands.push(StoredCommand::Sprites { sprite, instances: start..end }),
        }
    }

    /// Stretches `sprite` over `area`, with its corners and the thickness of its edges kept. `middle` is
    /// the part that stretches both ways, in pixels from the corner of the sprite's source.
    ///
    /// The corners have the sprite's [scale](Sprite::scale). Its centre and angle play no part.
    ///
    /// ```
    /// # use anglerfish_core::{assets::Image, draw::*, math::Vec2};
    /// let (frame, mut list) = (Image::from_rgba(12, 12, &[255; 576]), DrawList::new());
    /// let (middle, dialog) = (Rect::new(4.0, 4.0, 4.0, 4.0), Rect::new(40.0, 40.0, 300.0, 90.0));
    /// list.nine_slice(&Sprite::new(&frame, Vec2::ZERO).scale(2.0), middle, dialog);
    /// assert_eq!(list.len(), 9);
    /// ```
    pub fn nine_slice(&mut self, sprite: &Sprite, middle: Rect, area: Rect) {
        if self.shows(area) {
            pieces::nine(sprite, middle, area).for_each(|piece| self.sprite(piece));
        }
    }

    /// Fills `area` with copies of `sprite`, upright and side by side. One copy is where the sprite is,
    /// so moving that scrolls the pattern. Copies that are out of view cost nothing, and a sprite
    /// smaller than a canvas unit is repeated at that size.
    ///
    /// ```
    /// # use anglerfish_core::{assets::Image, draw::*, math::vec2};
    /// let (brick, mut list) = (Image::from_rgba(16, 8, &[255; 512]), DrawList::new());
    /// list.tile(&Sprite::new(&brick, vec2(8.0, 4.0)), Rect::new(0.0, 0.0, 1e9, 8.0));
    /// let Some(DrawCommand::Sprites { instances, .. }) = list.commands().next() else { panic!() };
    /// assert_eq!(instances.len(), 80);
    /// ```
    pub fn tile(&mut self, sprite: &Sprite, area: Rect) {
        let size = sprite.size.max(Vec2::splat(self.unit));
        // The margin keeps copies that are cut for no reason out of sight.
        let shown = area.intersect(self.clip().inflate(size.min_element()));
        let is_precise = (shown.center().abs() + sprite.center.abs()).cmplt(size * 1e7).all();
        if sprite.size.cmpgt(Vec2::ZERO).all() && self.shows(area) && is_precise {
            let sprite = sprite.clone().size(size);
            pieces::tiles(&sprite, shown).for_each(|piece| self.sprite(piece));
        }
    }

    /// Fills the pixels whose centres lie in `rect`, so that neighbours meet with no seam.
    pub fn fill(&mut self, rect: Rect, color: Color) {
        self.gradient(rect, color, color);
    }

    /// Fills `rect` with a colour that changes from its top to its bottom.
    pub fn gradient(&mut self, rect: Rect, top: Color, bottom: Color) {
        if self.shows(rect) {
            self.store.commands.push(StoredCommand::Gradient { rect, top, bottom });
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
        self.store.commands.push(StoredCommand::Rounded(RoundedBox {
            center: a.midpoint(b),
            size: vec2(a.distance(b) + width, width),
            axis: (b - a).normalize_or(Vec2::X),
            radius: width / 2.0,
            stroke: None,
            color,
        }));
    }

    /// Fills a polygon of any form. Where it crosses itself, all that it winds round is inside.
    ///
    /// ```
    /// # use anglerfish_core::{draw::*, math::vec2};
    /// let arrow = [vec2(0.0, 0.0), vec2(90.0, 40.0), vec2(0.0, 80.0), vec2(30.0, 40.0)];
    /// let mut list = DrawList::new();
    /// list.polygon(&arrow, Color::hex(0xFFD166));
    /// list.polygon_outline(&arrow, 3.0, Color::WHITE);
    /// list.polyline(&arrow[..3], 1.0, Color::BLACK);
    /// assert_eq!(list.len(), 3);
    /// ```
    pub fn polygon(&mut self, points: &[Vec2], color: Color) {
        self.path(points, true, None, color);
    }

    /// Draws a closed line `width` thick through the corners of a polygon, with round joints.
    pub fn polygon_outline(&mut self, points: &[Vec2], width: f32, color: Color) {
        self.path(points, true, Some(width), color);
    }

    /// Draws an open line through some points, with round ends and joints.
    pub fn polyline(&mut self, points: &[Vec2], width: f32, color: Color) {
        self.path(points, false, Some(width), color);
    }

    /// Draws text.
    pub fn text(&mut self, text: Text<'_>) {
        if text.size > 0.0 && text.size.is_finite() && self.shows(self.area) {
            #[cfg(all(feature = "streamed", target_arch = "wasm32"))]
            text.faces().fetch_for(text.string);
            let start = self.store.strings.len();
            self.store.strings.push_str(text.string);
            self.store.commands.push(StoredCommand::Text(self.store.texts.len()));
            self.store.texts.push((text.with_string(""), start..self.store.strings.len()));
        }
    }

    /// Confines all that `draw` adds to `rect`, within any enclosing clip.
    pub fn clipped<R>(&mut self, rect: Rect, draw: impl FnOnce(&mut Self) -> R) -> R {
        let (outer, inner) = (self.clip, self.clip().intersect(rect));
        self.clip = Some(inner);
        self.store.commands.push(StoredCommand::Clip(inner));
        let result = draw(self);
        self.clip = outer;
        self.store.commands.push(StoredCommand::Clip(self.clip()));
        result
    }

    /// Takes all that `draw` adds to be in world units, and shows it through `camera`.
    ///
    /// What is given a camera of its own, such as a map or a stage, belongs outside.
    ///
    /// ```
    /// # use anglerfish_core::{draw::*, math::vec2};
    /// let (hero, mut list) = (vec2(5000.0, 300.0), DrawList::on(Canvas::pixels(320, 180)));
    /// list.through(Camera { center: hero, zoom: 2.0 }, |list| list.disc(hero, 4.0, Color::WHITE));
    /// let Some(DrawCommand::Rounded(disc)) = list.commands().nth(1) else { panic!() };
    /// assert_eq!((disc.center, disc.radius), (vec2(160.0, 90.0), 8.0));
    /// ```
    pub fn through<R>(&mut self, camera: Camera, draw: impl FnOnce(&mut Self) -> R) -> R {
        let projection = Projection::new(camera, self.canvas);
        let outer = (self.area, self.unit, self.clip);
        // The clip also keeps the first sprite from joining a run that is in other units.
        self.store.commands.push(StoredCommand::Clip(self.clip()));
        let mark = self.store.mark();
        self.clip = self.clip.map(|clip| projection.rect_to_world(clip));
        (self.area, self.unit) = (projection.rect_to_world(self.area), self.unit / camera.zoom);
        let result = draw(self);
        self.store.project(mark, projection);
        (self.area, self.unit, self.clip) = outer;
        self.store.commands.push(StoredCommand::Clip(self.clip()));
        result
    }

    /// Adds a light to the next [`shade`](Self::shade).
    ///
    /// `reach` casts soft shadows: it says how far the light gets, in canvas units, along evenly
    /// spaced angles that run clockwise from +x. Leave it empty for a light that nothing blocks.
    pub fn light(&mut self, light: Light, reach: &[f32]) {
        if light.center.is_finite() && light.radius.is_finite() && light.radius > 0.0 {
            let start = self.store.reaches.len();
            self.store.reaches.extend(reach.iter().map(|&reach| max(0.0, reach)));
            self.store.lights.push((light, start..self.store.reaches.len()));
        }
    }

    /// Multiplies all that is drawn so far by the light that falls on it: an ambient gradient from the
    /// top of the canvas to its bottom, plus the lights given since the last shade, up to white.
    pub fn shade(&mut self, top: Color, bottom: Color) {
        self.store.commands.push(StoredCommand::Shade {
            top,
            bottom,
            lights: self.store.shaded..self.store.lights.len(),
        });
        self.store.shaded = self.store.lights.len();
    }

    /// Says what was just drawn in `rect`, and in which colour.
    pub fn hint(&mut self, hint: Hint<'_>, rect: Rect, color: Color) {
        let (clip, start) = (self.clip(), self.store.strings.len());
        if clip.intersect(rect).is_empty() {
            return;
        }
        if let Hint::Symbol(string) | Hint::Figure(string) = hint {
            self.store.strings.push_str(string);
        }
        let (bytes, after) = (start..self.store.strings.len(), self.store.commands.len());
        self.store.hints.push(StoredHint {
            hint: hint.with_string(""),
            bytes,
            rect,
            color,
            after,
            clip,
        });
    }

    /// Tells a screen reader of something, in the order that it should be read. `describe` is called
    /// only if the frontend has a use for it.
    pub fn describe(&mut self, describe: impl FnOnce() -> Description) {
        if self.keeps_descriptions() {
            self.store.descriptions.push(describe());
        }
    }

    /// All that was described, if the list [keeps that](Self::with_descriptions).
    pub fn descriptions(&self) -> &[Description] {
        &self.store.descriptions
    }

    pub(crate) fn keeps_descriptions(&self) -> bool {
        self.store.keeps_descriptions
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
    /// A terminal puts these in its cells on top of all pixels, so they already allow for the fills,
    /// rounded rectangles and upright opaque sprites drawn after them.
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
        let mut clip = self.canvas.rect();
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
        self.store.hints.iter().filter_map(|stored| {
            let &StoredHint { hint, ref bytes, rect, color, after, clip } = stored;
            let (hint, shown) =
                (hint.with_string(&self.store.strings[bytes.clone()]), rect.intersect(clip));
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
        self.store.command(index)
    }

    /// The width of the thinnest line that shows clearly, in the units that things are being added in.
    pub(crate) fn hairline(&self) -> f32 {
        self.unit * max(1.0, self.canvas.size().y / 540.0)
    }

    /// How many sprites the frame holds.
    pub(crate) fn sprite_count(&self) -> usize {
        self.store.instances.len()
    }

    /// How many commands, and how many instances of sprites, it can hold without allocating.
    pub(crate) fn capacity(&self) -> [usize; 2] {
        [self.store.commands.capacity(), self.store.instances.capacity()]
    }

    fn commands_from(&self, first: usize) -> impl Iterator<Item = DrawCommand<'_>> {
        (first..self.len()).map(|index| self.command(index))
    }

    fn path(&mut self, points: &[Vec2], is_closed: bool, stroke: Option<f32>, color: Color) {
        let is_sound = points.iter().all(|point| point.is_finite())
            && stroke.is_none_or(|width| width > 0.0 && width.is_finite());
        if is_sound && !points.is_empty() {
            let start = self.store.points.len();
            self.store.points.extend(points);
            let points = start..self.store.points.len();
            self.store.commands.push(StoredCommand::Path { points, is_closed, stroke, color });
        }
    }

    fn upright_box(&mut self, rect: Rect, radius: f32, stroke: Option<f32>, color: Color) {
        if self.shows(rect) {
            let radius = min(max(0.0, radius), min(rect.w, rect.h) / 2.0);
            // Cutting off what cannot show keeps the visible edges of a huge box precise.
            let rect = rect
                .intersect(self.area.inflate(2.0 * radius + stroke.unwrap_or(0.0) + self.area.w));
            let (center, size, axis) = (rect.center(), rect.size(), Vec2::X);
            let shape = RoundedBox { center, size, axis, radius, stroke, color };
            self.store.commands.push(StoredCommand::Rounded(shape));
        }
    }

    fn clip(&self) -> Rect {
        self.clip.unwrap_or(self.area)
    }

    /// Whether any of `rect` may show.
    pub(crate) fn shows(&self, rect: Rect) -> bool {
        !self.clip().intersect(rect).is_empty()
    }
}
