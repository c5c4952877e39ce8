//! Objects, with what they inherit from templates and tiles.

use std::sync::Arc;

use glam::{Affine2, Mat2};

use super::element::Element;
use super::properties::properties;
use super::schema::ALIGNMENTS;
use crate::assets::map::grid::{Grid, Orientation};
use crate::assets::map::object::{Figure, Object, ObjectKind, Outline};
use crate::assets::map::text::{Alignment, ObjectText};
use crate::assets::map::tiles::Tile;
use crate::assets::map::tileset::Tilesets;
use crate::assets::{FileError, Properties};
use crate::draw::Color;
use crate::kit_rules;
use crate::math::{Vec2, vec2};

/// A template file: an object to inherit from, and the tilesets of its gid.
pub(super) struct Template {
    pub object: Element,
    pub properties: Properties,
    pub tilesets: Tilesets,
}

impl Template {
    pub(super) fn new(root: Element, tilesets: Tilesets) -> Result<Self, FileError> {
        let object = root.children.into_iter().find(|child| child.tag == "object");
        let object =
            object.ok_or_else(|| FileError::new(&*root.path, "the template holds no object"))?;
        Ok(Self { properties: properties(&object), object, tilesets })
    }
}

/// The layer or the tile that objects are on.
pub(super) struct Ground<'a> {
    pub grid: Grid,
    pub offset: Vec2,
    pub tilesets: &'a Tilesets,
}

/// An `<object>` and that of its template.
#[derive(Clone, Copy)]
struct Source<'a> {
    own: &'a Element,
    base: Option<&'a Element>,
}

impl<'a> Source<'a> {
    /// The element that decides an attribute.
    fn by(self, name: &str) -> &'a Element {
        self.base.filter(|_| self.own.get(name).is_none()).unwrap_or(self.own)
    }

    fn number(self, name: &str, default: f32) -> Result<f32, FileError> {
        self.by(name).number(name, default)
    }

    fn child(self, tag: &str) -> Option<&'a Element> {
        self.own.child(tag).or_else(|| self.base?.child(tag))
    }
}

pub(super) fn read(
    own: &Element,
    ground: &Ground<'_>,
    template: Option<&Template>,
) -> Result<Object, FileError> {
    let source = Source { own, base: template.map(|template| &template.object) };
    let tile = Tile(source.by("gid").whole("gid", 0)?);
    let inherited = template.filter(|_| own.get("gid").is_none());
    let found =
        inherited.map_or(ground.tilesets, |it| &it.tilesets).find(tile).filter(|_| tile.gid() != 0);
    let (set, info) = (found.map(|(set, _)| set), found.and_then(|(set, id)| set.tile(id)));
    let look = found.and_then(|(set, id)| set.look(id));

    let natural = look.as_ref().map(|look| look.still.part.size());
    let natural = natural.or(set.map(|set| set.tile_size)).unwrap_or_default();
    let mut size = vec2(source.number("width", natural.x)?, source.number("height", natural.y)?);
    if kit_rules::current() >= kit_rules::WHOLE_MAPS {
        size = Vec2::select(size.cmpeq(Vec2::ZERO), natural, size);
    }
    let is_isometric = ground.grid.orientation == Orientation::Isometric;
    let foot = if tile.gid() == 0 { Vec2::ZERO } else { vec2(f32::from(is_isometric) / 2.0, 1.0) };
    let anchor = set.and_then(|set| set.anchor).unwrap_or(foot);
    // A tileset's drawing offset is stretched with the tile.
    let shift = set.map_or(Vec2::ZERO, |set| set.offset / natural.max(Vec2::ONE));

    let (kind, outline) = form(source, tile)?;
    let layers = [info.map(|info| &info.properties), template.map(|it| &it.properties)];
    let inherited_properties =
        layers.into_iter().flatten().fold(Properties::default(), Properties::under);
    let class =
        own.class().or_else(|| source.base?.class()).or(info.map(|info| info.class.as_str()));
    let object = Object {
        line: own.line,
        id: own.whole("id", 0)?,
        name: source.by("name").string("name"),
        class: class.unwrap_or_default().to_owned(),
        kind,
        position: own.pair(["x", "y"], 0.0)?,
        center: match &outline {
            Outline::Polygon(points) | Outline::Polyline(points) => {
                points.first().copied().unwrap_or_default()
            }
            _ => (0.5 - anchor + shift) * size,
        },
        size: size.abs(),
        rotation: 0.0,
        outline,
        visible: source.by("visible").get("visible") != Some("0"),
        opacity: source.number("opacity", 1.0)?.clamp(0.0, 1.0),
        tile: match inherited {
            Some(_) => found.and_then(|(set, id)| {
                Some(tile.with_gid(ground.tilesets.first_gid(set)?.saturating_add(id)))
            }),
            None => (tile.gid() != 0).then_some(tile),
        },
        text: source.child("text").map(text).transpose()?.map(Arc::new),
        properties: inherited_properties.under(&properties(own)),
        figure: None,
    };
    let (mut object, origin) = place(object, source.number("rotation", 0.0)?.to_radians(), ground);
    object.figure = look.map(|look| {
        Arc::new(Figure {
            look,
            flips: tile,
            is_hexagonal: matches!(ground.grid.orientation, Orientation::Hexagonal(_)),
            shapes: info.map(|info| Arc::clone(&info.shapes)).unwrap_or_default(),
            shift,
            origin_y: origin.y,
            center_y: object.center.y,
        })
    });
    Ok(object)
}

/// Takes an object from around its own origin to where it is drawn, and tells where that origin is.
/// A projection lays shapes on the ground, but tiles and text stay upright.
fn place(mut object: Object, rotation: f32, ground: &Ground<'_>) -> (Object, Vec2) {
    let projection = ground.grid.projection();
    let position =
        projection.map_or(object.position, |(origin, axes)| origin + axes * object.position);
    let (origin, turn) = (ground.offset + position, Vec2::from_angle(rotation));
    if let Some((_, axes)) =
        projection.filter(|_| !matches!(object.kind, ObjectKind::Tile | ObjectKind::Text))
    {
        let matrix = Mat2::from_cols(turn, turn.perp()) * axes;
        return (object.transformed(Affine2::from_mat2_translation(matrix, origin)), origin);
    }
    if let Outline::Polygon(points) | Outline::Polyline(points) = &mut object.outline {
        for point in points {
            *point = origin + turn.rotate(*point);
        }
    }
    (object.center, object.rotation) = (origin + turn.rotate(object.center), rotation);
    (object, origin)
}

fn form(source: Source<'_>, tile: Tile) -> Result<(ObjectKind, Outline), FileError> {
    let has = |tag: &str| source.child(tag).is_some();
    Ok(match (source.child("polyline"), source.child("polygon")) {
        (Some(line), _) => (ObjectKind::Polyline, Outline::Polyline(points(line)?)),
        (_, Some(line)) => (ObjectKind::Polygon, Outline::Polygon(points(line)?)),
        _ if has("ellipse") => (ObjectKind::Ellipse, Outline::Ellipse),
        _ if tile.gid() != 0 => (ObjectKind::Tile, Outline::Rectangle),
        _ if has("capsule") && kit_rules::current() >= kit_rules::WHOLE_MAPS => {
            (ObjectKind::Capsule, Outline::Capsule)
        }
        _ if has("text") => (ObjectKind::Text, Outline::Rectangle),
        _ if has("point") => (ObjectKind::Point, Outline::Rectangle),
        _ => (ObjectKind::Rectangle, Outline::Rectangle),
    })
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

fn text(element: &Element) -> Result<ObjectText, FileError> {
    let is_on = |name: &str| element.is(name, "1");
    Ok(ObjectText {
        string: element.text.clone(),
        font: element.get("fontfamily").unwrap_or("sans-serif").to_owned(),
        size: element.number("pixelsize", 16.0)?,
        color: element.color("color").unwrap_or(Color::BLACK),
        bold: is_on("bold"),
        italic: is_on("italic"),
        underline: is_on("underline"),
        strikeout: is_on("strikeout"),
        kerning: !element.is("kerning", "0"),
        wrap: is_on("wrap"),
        align: ["halign", "valign"]
            .map(|name| element.choice(name, &ALIGNMENTS).unwrap_or(Alignment::Start)),
    })
}
