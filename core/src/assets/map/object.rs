//! Objects, with what they inherit from templates and tiles.

use super::template::Template;
use super::tileset::Tilesets;
use super::xml::Element;
use super::{Properties, Tile};
use crate::assets::{FileError, Image};
use crate::collision::{Collider, Shape};
use crate::draw::Rect;
use crate::math::{Vec2, vec2};

/// Something placed on an object layer. Its coordinates include the offsets of its layer and groups.
#[derive(Clone)]
#[non_exhaustive]
pub struct Object {
    /// The line of the map's file where it stands.
    pub line: u32,
    /// Its name.
    pub name: String,
    /// Its class, which some versions of Tiled call its type.
    pub class: String,
    /// Its centre; the first point of a polygon or polyline.
    pub center: Vec2,
    /// Its size before rotation.
    pub size: Vec2,
    /// Radians clockwise.
    pub rotation: f32,
    /// Its outline.
    pub outline: Outline,
    /// Its custom properties, inherited ones included.
    pub properties: Properties,
    /// What a visible tile object shows.
    pub(super) picture: Option<(Image, Rect, Tile)>,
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
        self.picture.is_some()
    }

    /// The object as a solid rectangle, turned or not, or a solid circle.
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
            Outline::Rectangle => Ok(Collider::new(Shape::rotated(half, self.rotation), center)),
        }
    }

    /// About how many bytes it holds that no other object shares.
    pub(super) fn bytes(&self) -> usize {
        let points = match &self.outline {
            Outline::Polyline(points) | Outline::Polygon(points) => points.len(),
            _ => 0,
        };
        self.name.len() + self.class.len() + 8 * points + 64 * self.properties.names().count()
    }

    pub(super) fn read(
        own: &Element,
        offset: Vec2,
        tilesets: &Tilesets,
        template: Option<&Template>,
    ) -> Result<Self, FileError> {
        let base = template.map(|template| &template.object);
        // The element that decides an attribute: the object's own, or else its template's.
        let by = |name: &str| base.filter(|_| own.get(name).is_none()).unwrap_or(own);
        let child = |tag: &str| own.child(tag).or_else(|| base?.child(tag));

        let tile = Tile(by("gid").whole("gid", 0)?);
        let tilesets =
            template.filter(|_| own.get("gid").is_none()).map_or(tilesets, |t| &t.tilesets);
        let source = tilesets.find(tile).filter(|_| tile.gid() != 0);
        let info = source.and_then(|(set, id)| set.info(id));
        let picture = source.and_then(|(set, id)| set.picture(id));

        let natural =
            picture.map_or(source.map_or(Vec2::ZERO, |(set, _)| set.size), |(_, part)| part.size());
        let size = vec2(
            by("width").number("width", natural.x)?,
            by("height").number("height", natural.y)?,
        );
        let rotation = by("rotation").number("rotation", 0.0)?.to_radians();
        let origin = offset + vec2(own.number("x", 0.0)?, own.number("y", 0.0)?);
        let place = |local: Vec2| origin + Vec2::from_angle(rotation).rotate(local);
        let anchor = source
            .map_or(if tile.gid() == 0 { Vec2::ZERO } else { Vec2::Y }, |(set, _)| set.anchor);
        // A tileset's drawing offset is stretched with the tile.
        let shift = source.map_or(Vec2::ZERO, |(set, _)| set.offset / natural.max(Vec2::ONE));

        let (mut center, mut outline) = (place((0.5 - anchor + shift) * size), Outline::Rectangle);
        if let Some(line) = child("polyline").or_else(|| child("polygon")) {
            let points: Vec<Vec2> = points(line)?.into_iter().map(place).collect();
            center = points.first().copied().unwrap_or(origin);
            outline = if line.tag == "polygon" {
                Outline::Polygon(points)
            } else {
                Outline::Polyline(points)
            };
        } else if child("ellipse").is_some() {
            outline = Outline::Ellipse;
        }

        let layers = [info.map(|info| &info.properties), template.map(|it| &it.properties)];
        let inherited = layers.into_iter().flatten().fold(Properties::default(), Properties::under);
        let class = own.class().or_else(|| base?.class()).or(info.map(|info| info.class.as_str()));
        let visible = by("visible").get("visible") != Some("0");
        Ok(Self {
            line: own.line,
            name: by("name").get("name").unwrap_or_default().to_owned(),
            class: class.unwrap_or_default().to_owned(),
            center,
            size: size.abs(),
            rotation,
            outline,
            properties: inherited.and(own),
            picture: picture.filter(|_| visible).map(|(image, part)| (image.clone(), part, tile)),
        })
    }
}

fn points(line: &Element) -> Result<Vec<Vec2>, FileError> {
    let point = |pair: &str| {
        let (x, y) = pair.split_once(',')?;
        Some(vec2(x.parse().ok()?, y.parse().ok()?)).filter(|point| point.is_finite())
    };
    let pairs = line.get("points").unwrap_or_default().split_whitespace();
    pairs
        .map(|pair| point(pair).ok_or_else(|| line.error(format_args!("{pair:?} is not a point"))))
        .collect()
}
