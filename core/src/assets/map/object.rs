//! Things placed freely on a map.

use std::f32::consts::TAU;
use std::sync::Arc;

use glam::Affine2;

use super::look::{self, Look, Placement};
use super::text::ObjectText;
use super::tiles::Tile;
use crate::assets::Properties;
use crate::collision::{Collider, Shape};
use crate::draw::{Color, DrawList};
use crate::math::{self, Vec2, vec2};

/// The points of a polygon that stands for a skewed ellipse or capsule.
const ROUND_POINTS: u8 = 24;

/// Something placed on an object layer, or one of a tile's collision shapes.
///
/// All but its `position` says where it is drawn, in the map's pixels. That includes the offsets of its
/// layer and groups, and the projection of an isometric or oblique map.
#[derive(Clone)]
#[non_exhaustive]
pub struct Object {
    /// The line of its file where it stands.
    pub line: u32,
    /// The number by which properties refer to it, or 0.
    pub id: u32,
    /// Its name.
    pub name: String,
    /// Its class, which some versions of Tiled call its type.
    pub class: String,
    /// What it was drawn as.
    pub kind: ObjectKind,
    /// Its X and Y as Tiled shows them.
    pub position: Vec2,
    /// Its centre; the first point of a polygon or polyline.
    pub center: Vec2,
    /// Its size before rotation.
    pub size: Vec2,
    /// Radians clockwise.
    pub rotation: f32,
    /// Its outline. A shape that a projection or a stretch has skewed is a polygon.
    pub outline: Outline,
    /// Whether it is shown.
    pub visible: bool,
    /// From 0 to 1.
    pub opacity: f32,
    /// The tile of a tile object, unless it is a template's from a tileset that the map lacks.
    pub tile: Option<Tile>,
    /// The words of a text object.
    pub text: Option<Arc<ObjectText>>,
    /// Its custom properties, inherited ones included.
    pub properties: Properties,
    pub(super) figure: Option<Arc<Figure>>,
}

/// What a tile object shows.
pub(super) struct Figure {
    pub look: Look,
    pub flips: Tile,
    pub is_hexagonal: bool,
    pub shapes: Arc<[Object]>,
    /// The part of the object's centre that is its tileset's offset, in fractions of its size.
    pub shift: Vec2,
    /// How far down its origin and its centre were when it was loaded.
    pub origin_y: f32,
    pub center_y: f32,
}

/// The tool that made an [`Object`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ObjectKind {
    /// A rectangle.
    Rectangle,
    /// A point.
    Point,
    /// An ellipse.
    Ellipse,
    /// A rectangle whose shorter sides are half circles.
    Capsule,
    /// A closed line.
    Polygon,
    /// An open line.
    Polyline,
    /// A tile.
    Tile,
    /// Some text.
    Text,
}

/// The form of an [`Object`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Outline {
    /// A rectangle, a tile, a text, or a point if it has no size.
    Rectangle,
    /// An ellipse.
    Ellipse,
    /// An open line through these points.
    Polyline(Vec<Vec2>),
    /// A closed line through these points.
    Polygon(Vec<Vec2>),
    /// A rectangle whose shorter sides are half circles.
    Capsule,
}

/// Why an [`Object`] has no collider. The message tells the map's maker what to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotSolid {
    /// It is a polygon or a polyline.
    #[error("a polygon or polyline is not solid; use rectangles and circles")]
    Polygon,
    /// It is a point, or has no width or no height.
    #[error("an object with no width or height is not solid")]
    NoArea,
    /// It is an ellipse whose axes differ by more than 5%.
    #[error("an ellipse that is not a circle is not solid; hold Shift while drawing it")]
    Oval,
}

impl Object {
    /// Whether it is a visible tile object whose tile has a picture.
    pub fn has_picture(&self) -> bool {
        self.visible && self.figure.is_some()
    }

    /// The object as colliders, whatever its outline. Those of the class `oneway` block only from above.
    ///
    /// | Outline | Colliders |
    /// |---|---|
    /// | Rectangle, circle, capsule | That shape, or a segment if it has no width or no height |
    /// | Polygon, other ellipse | Its [outline](Collider::outline): solid if it is convex and has few corners |
    /// | Polyline | A [chain](Collider::chain) |
    /// | Tile | Its tile's collision shapes, or else its rectangle |
    /// | Point | None |
    pub fn colliders(&self) -> Vec<Collider> {
        let (center, half, axis) = (self.center, self.size / 2.0, look::axis(self.rotation));
        let turned =
            |shape: Shape| if self.rotation == 0.0 { shape } else { shape.turned(self.rotation) };
        let place = |point: Vec2| center + axis.rotate(point);
        let mut colliders: Vec<Collider> = match &self.outline {
            _ if self.tile_shapes().next().is_some() => {
                self.tile_shapes().flat_map(|shape| shape.colliders()).collect()
            }
            Outline::Polygon(points) => Collider::outline(points),
            Outline::Polyline(points) => Collider::chain(points).collect(),
            _ if half.min_element() == 0.0 => Collider::chain(&[-half, half].map(place)).collect(),
            Outline::Ellipse if half.x != half.y => Collider::outline(&self.placed_rim()),
            Outline::Ellipse | Outline::Capsule => {
                vec![Collider::new(turned(Shape::capsule(half)), center)]
            }
            Outline::Rectangle => self.collider().into_iter().collect(),
        };
        if self.is("oneway") {
            for collider in &mut colliders {
                collider.one_way = Some(Vec2::NEG_Y);
            }
        }
        colliders
    }

    /// Paints its outline in world units, for a level that has no art yet. A line is drawn thin.
    pub fn fill(&self, list: &mut DrawList, color: Color) {
        match &self.outline {
            Outline::Polygon(points) => list.polygon(points, color),
            Outline::Ellipse => list.polygon(&self.placed_rim(), color),
            _ => self.colliders().iter().for_each(|collider| collider.fill(list, color)),
        }
    }

    /// Whether it has this class, in any letter case.
    pub fn is(&self, class: &str) -> bool {
        self.class.trim().eq_ignore_ascii_case(class)
    }

    /// The object as one solid rectangle, turned or not, or a solid circle. A capsule is the rectangle
    /// around it. [`colliders`](Self::colliders) takes every outline.
    ///
    /// # Errors
    /// If it is neither.
    pub fn collider(&self) -> Result<Collider, NotSolid> {
        let (center, half) = (self.center, self.size / 2.0);
        match self.outline {
            Outline::Polygon(_) | Outline::Polyline(_) => Err(NotSolid::Polygon),
            _ if half.min_element() == 0.0 => Err(NotSolid::NoArea),
            Outline::Ellipse if (half.x - half.y).abs() > half.min_element() * 0.05 => {
                Err(NotSolid::Oval)
            }
            Outline::Ellipse => Ok(Collider::new(Shape::circle(half.x), center)),
            _ if self.rotation == 0.0 => Ok(Collider::between(center - half, center + half)),
            _ => Ok(Collider::new(Shape::rotated(half, self.rotation), center)),
        }
    }

    /// The collision shapes of its tile, moved, stretched, flipped and turned with it.
    pub fn tile_shapes(&self) -> impl Iterator<Item = Self> {
        self.figure.iter().flat_map(|figure| {
            let natural = figure.look.still.part.size();
            let transform = self.place(figure, natural).transform(natural);
            figure.shapes.iter().map(move |shape| shape.clone().transformed(transform))
        })
    }

    /// Where its figure puts a picture of `natural` size.
    pub(super) fn place(&self, figure: &Figure, natural: Vec2) -> Placement {
        let frame = (-figure.shift * self.size, self.size);
        let local = figure.look.place(natural, frame, figure.flips, figure.is_hexagonal);
        local.turned(self.rotation, self.center)
    }

    pub(super) fn transformed(mut self, transform: Affine2) -> Self {
        let axis = look::axis(self.rotation);
        let [across, down] = [axis, axis.perp()].map(|axis| transform.transform_vector2(axis));
        let stretch = vec2(across.length(), down.length());
        self.center = transform.transform_point2(self.center);
        if let Outline::Polygon(points) | Outline::Polyline(points) = &mut self.outline {
            for point in points {
                *point = transform.transform_point2(*point);
            }
        } else if across.dot(down).abs() > 1e-4 * stretch.element_product() {
            if self.size != Vec2::ZERO {
                let place = |point: Vec2| self.center + across * point.x + down * point.y;
                self.outline = Outline::Polygon(self.rim(0.5).into_iter().map(place).collect());
            }
        } else {
            let size = self.size * stretch;
            (self.size, self.rotation) = match across.to_array() {
                [_, 0.0] => (size, 0.0),
                [0.0, _] => (vec2(size.y, size.x), 0.0),
                [x, y] => (size, math::atan2(y, x)),
            };
        }
        self
    }

    /// Its [`rim`](Self::rim) where it stands on the map.
    fn placed_rim(&self) -> Vec<Vec2> {
        let axis = look::axis(self.rotation);
        self.rim(0.0).into_iter().map(|point| self.center + axis.rotate(point)).collect()
    }

    /// Points around a rectangle, an ellipse or a capsule, from its centre and before its rotation.
    /// Those on a curve start `phase` of a step from the x axis.
    fn rim(&self, phase: f32) -> Vec<Vec2> {
        let half = self.size / 2.0;
        let radius = match self.outline {
            Outline::Ellipse => half,
            Outline::Capsule => Vec2::splat(half.min_element()),
            _ => {
                return [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
                    .map(|sign| half * Vec2::from(sign))
                    .into();
            }
        };
        // A capsule needs half a step, which keeps each point off the axes and so in one quarter.
        let angle = |step: u8| (TAU * f32::from(step) + TAU * phase) / f32::from(ROUND_POINTS);
        let ways = (0..ROUND_POINTS).map(|step| Vec2::from_angle(angle(step)));
        ways.map(|way| way * radius + (half - radius) * way.signum()).collect()
    }

    /// About how many bytes it holds that no other object shares.
    pub(super) fn bytes(&self) -> usize {
        let points = match &self.outline {
            Outline::Polyline(points) | Outline::Polygon(points) => points.len(),
            _ => 0,
        };
        let text = self.text.as_ref().map_or(0, |text| text.string.len() + text.font.len());
        self.name.len()
            + self.class.len()
            + text
            + 8 * points
            + 64 * self.properties.names().count()
    }
}
