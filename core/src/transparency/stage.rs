//! A frame that is described in any order and drawn far to near.

use std::ops::Range;

use super::OrderTree;
use crate::draw::{Camera, Canvas, Color, DrawList, Hint, Light, Projection, Rect, Sprite};
use crate::math::Vec2;

/// Collects the things of one frame, each at a depth, and draws them far to near.
///
/// Greater depth is farther. Things at one depth are drawn in the order in which they were added.
/// Keep a stage and [`reset`](Self::reset) it, and frames allocate nothing.
///
/// ```
/// use anglerfish_core::draw::{Camera, Color, DrawList, Rect};
/// use anglerfish_core::math::vec2;
/// use anglerfish_core::transparency::Stage;
///
/// let (player, mut list) = (vec2(300.0, 80.0), DrawList::new());
/// let mut stage = Stage::new(Camera { center: player, zoom: 4.0 });
/// stage.world(1.0).disc(player, 8.0, Color::WHITE);
/// stage.light(player, 60.0, Color::WHITE, &[]);
/// stage.shade(2.0, Color::hex(0x404060), Color::BLACK); // Dims the sky, but not the player.
/// stage.canvas(9.0).fill(Rect::CANVAS, Color::hex(0x80C0FF));
/// stage.draw(&mut list);
/// assert_eq!(list.len(), 3);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Stage {
    /// The view of the world. A change applies to what is added after it.
    pub camera: Camera,
    surface: Canvas,
    items: OrderTree<Item>,
    /// How many items there are, and so the next one's id.
    count: u64,
    /// Each light with its part of `reaches`.
    lights: Vec<(Light, Range<usize>)>,
    reaches: Vec<f32>,
    /// The points of its paths.
    points: Vec<Vec2>,
}

/// One depth of a [`Stage`], to add things to. Its methods are those of a [`DrawList`], in the units
/// of the world or of the canvas, whichever it was made for.
#[derive(Debug)]
pub struct Plane<'a> {
    stage: &'a mut Stage,
    depth: f32,
    /// Absent on the canvas, where a mapping there and back would only add rounding.
    projection: Option<Projection>,
}

/// One call of a [`DrawList`] method, in canvas units.
#[derive(Clone, Debug)]
enum Item {
    Sprite(Sprite),
    Gradient { rect: Rect, top: Color, bottom: Color },
    Disc { center: Vec2, radius: f32, color: Color },
    Line { from: Vec2, to: Vec2, width: f32, color: Color },
    Polygon { points: Range<usize>, color: Color },
    Polyline { points: Range<usize>, width: f32, color: Color },
    Hint { hint: Hint<'static>, rect: Rect, color: Color },
    Shade { top: Color, bottom: Color },
}

impl Stage {
    /// An empty stage, seen through `camera`.
    pub fn new(camera: Camera) -> Self {
        Self { camera, ..Self::default() }
    }

    /// The same stage for another canvas than the default, such as [the list's](DrawList::canvas).
    #[must_use]
    pub fn on(self, canvas: Canvas) -> Self {
        Self { surface: canvas, ..self }
    }

    /// Empties the stage for another frame, and keeps its memory.
    pub fn reset(&mut self, camera: Camera) {
        (self.camera, self.count) = (camera, 0);
        self.items.clear();
        self.lights.clear();
        self.reaches.clear();
        self.points.clear();
    }

    /// The plane at `depth`, in world units.
    pub fn world(&mut self, depth: f32) -> Plane<'_> {
        Plane { projection: Some(self.projection()), stage: self, depth }
    }

    /// The plane at `depth`, in world units and in perspective: it is seen as [`Camera::depth`] sees
    /// one that is `z` behind the world.
    pub fn perspective(&mut self, depth: f32, z: f32) -> Plane<'_> {
        let projection = Some(Projection::new(self.camera.depth(z), self.surface));
        Plane { projection, stage: self, depth }
    }

    /// The plane at `depth`, in canvas units. The camera does not move it.
    pub fn canvas(&mut self, depth: f32) -> Plane<'_> {
        Plane { projection: None, stage: self, depth }
    }

    /// Whether anything within `radius` of a point of the world may be in view.
    pub fn shows(&self, at: Vec2, radius: f32) -> bool {
        self.projection().view().inflate(radius).contains(at)
    }

    /// Adds a light to the farthest [`shade`](Self::shade). It is [`DrawList::light`] in world units.
    pub fn light(&mut self, at: Vec2, radius: f32, color: Color, reach: &[f32]) {
        if self.shows(at, radius) {
            let (zoom, start) = (self.camera.zoom, self.reaches.len());
            self.reaches.extend(reach.iter().map(|reach| reach * zoom));
            let light =
                Light { center: self.projection().to_canvas(at), radius: radius * zoom, color };
            self.lights.push((light, start..self.reaches.len()));
        }
    }

    /// Dims all that is farther than `depth`, as [`DrawList::shade`] does. What is nearer glows.
    pub fn shade(&mut self, depth: f32, top: Color, bottom: Color) {
        self.add(depth, Item::Shade { top, bottom });
    }

    /// Adds everything to `list`, farthest first.
    pub fn draw(&mut self, list: &mut DrawList) {
        for (light, reach) in &self.lights {
            list.light(*light, &self.reaches[reach.clone()]);
        }
        for item in self.items.walk() {
            match *item {
                Item::Sprite(ref sprite) => list.sprite(sprite.clone()),
                Item::Gradient { rect, top, bottom } => list.gradient(rect, top, bottom),
                Item::Disc { center, radius, color } => list.disc(center, radius, color),
                Item::Line { from, to, width, color } => list.line(from, to, width, color),
                Item::Polygon { ref points, color } => {
                    list.polygon(&self.points[points.clone()], color);
                }
                Item::Polyline { ref points, width, color } => {
                    list.polyline(&self.points[points.clone()], width, color);
                }
                Item::Hint { hint, rect, color } => list.hint(hint, rect, color),
                Item::Shade { top, bottom } => list.shade(top, bottom),
            }
        }
    }

    fn projection(&self) -> Projection {
        Projection::new(self.camera, self.surface)
    }

    fn add(&mut self, depth: f32, item: Item) {
        self.items.schedule(self.count, depth, item);
        self.count += 1;
    }
}

impl Plane<'_> {
    /// Adds a sprite, whose centre and size are in the plane's units.
    pub fn sprite(&mut self, mut sprite: Sprite) {
        sprite.center = self.point(sprite.center);
        self.add(Item::Sprite(sprite.scale(self.zoom())));
    }

    /// Fills a rectangle.
    pub fn fill(&mut self, rect: Rect, color: Color) {
        self.gradient(rect, color, color);
    }

    /// Fills a rectangle with a colour that changes from its top to its bottom.
    pub fn gradient(&mut self, rect: Rect, top: Color, bottom: Color) {
        self.add(Item::Gradient { rect: self.rect(rect), top, bottom });
    }

    /// Fills a circle.
    pub fn disc(&mut self, center: Vec2, radius: f32, color: Color) {
        self.add(Item::Disc { center: self.point(center), radius: radius * self.zoom(), color });
    }

    /// Adds a line with round ends.
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        let (from, to) = (self.point(from), self.point(to));
        self.add(Item::Line { from, to, width: width * self.zoom(), color });
    }

    /// Fills a polygon.
    pub fn polygon(&mut self, points: &[Vec2], color: Color) {
        let points = self.store(points);
        self.add(Item::Polygon { points, color });
    }

    /// Adds a line through some points. One that ends where it starts is an outline.
    pub fn polyline(&mut self, points: &[Vec2], width: f32, color: Color) {
        let points = self.store(points);
        self.add(Item::Polyline { points, width: width * self.zoom(), color });
    }

    /// Tells a terminal what is in `rect`.
    pub fn hint(&mut self, hint: Hint<'static>, rect: Rect, color: Color) {
        self.add(Item::Hint { hint, rect: self.rect(rect), color });
    }

    fn add(&mut self, item: Item) {
        self.stage.add(self.depth, item);
    }

    fn store(&mut self, points: &[Vec2]) -> Range<usize> {
        let start = self.stage.points.len();
        for &point in points {
            self.stage.points.push(self.point(point));
        }
        start..self.stage.points.len()
    }

    fn zoom(&self) -> f32 {
        self.projection.map_or(1.0, Projection::zoom)
    }

    fn point(&self, point: Vec2) -> Vec2 {
        self.projection.map_or(point, |projection| projection.to_canvas(point))
    }

    fn rect(&self, rect: Rect) -> Rect {
        self.projection.map_or(rect, |projection| projection.rect_to_canvas(rect))
    }
}
