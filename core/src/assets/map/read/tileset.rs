//! Tilesets, embedded or in files of their own.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::element::Element;
use super::loader::Loader;
use super::object::{self, Ground, Template};
use super::properties::properties;
use super::terrain;
use crate::assets::FileError;
use crate::assets::map::grid::{Grid, Orientation, RenderOrder};
use crate::assets::map::look::{Frames, Picture};
use crate::assets::map::object::Object;
use crate::assets::map::tileset::{TileInfo, Tileset, Tilesets};
use crate::draw::Rect;
use crate::math::{Vec2, max, min, vec2};
use crate::time::Millis;

/// The tileset files that have been read, so that each is read once. The flag is `Loader::has_tints`.
#[derive(Default)]
pub(super) struct TilesetFiles(BTreeMap<(String, bool), Arc<Tileset>>);

impl TilesetFiles {
    /// The tilesets that a map or a template lists.
    pub(super) fn listed_in(
        &mut self,
        parent: &Element,
        loader: &mut Loader<'_>,
    ) -> Result<Tilesets, FileError> {
        let mut sets = Vec::new();
        for element in parent.all("tileset") {
            sets.push((element.whole("firstgid", 1)?, self.get(element, loader)?));
        }
        Ok(Tilesets::new(sets))
    }

    /// A `<tileset>`, whether it is embedded or links to a file.
    fn get(
        &mut self,
        element: &Element,
        loader: &mut Loader<'_>,
    ) -> Result<Arc<Tileset>, FileError> {
        let Some(path) = element.link("source") else { return read(element, loader).map(Arc::new) };
        let key = (path, loader.has_tints);
        if let Some(tileset) = self.0.get(&key) {
            return Ok(Arc::clone(tileset));
        }
        let root = loader.linked(element, &key.0, "tileset")?;
        let tileset = Arc::new(read(&root, loader)?);
        self.0.insert(key, Arc::clone(&tileset));
        Ok(tileset)
    }
}

fn read(element: &Element, loader: &mut Loader<'_>) -> Result<Tileset, FileError> {
    loader.count::<Tileset>(element)?;
    let tile_size = element.pair(["tilewidth", "tileheight"], 0.0)?;
    element.all("tile").for_each(|tile| loader.prefetch_image(tile));
    let grid = element.child("grid").filter(|grid| grid.is("orientation", "isometric"));
    let diamond = grid.map(|grid| grid.pair(["width", "height"], 1.0)).transpose()?;
    let mut tiles = BTreeMap::new();
    for tile in element.all("tile") {
        tiles.insert(tile.whole("id", 0)?, tile_info(tile, tile_size, diamond, loader)?);
    }
    let art = loader.image(element)?;
    let sizes =
        tiles.values().filter_map(|info: &TileInfo| Some(info.picture.as_ref()?.part.size()));
    let sides =
        sizes.chain(art.as_ref().map(|_| tile_size)).fold([f32::MAX, 0.0], |[low, high], size| {
            [min(low, size.min_element()), max(high, size.max_element())]
        });
    let offset = element.child("tileoffset").map(|offset| offset.pair(["x", "y"], 0.0));
    let mut tileset = Tileset {
        name: element.string("name"),
        class: element.string("class"),
        properties: properties(element),
        tile_size,
        offset: offset.transpose()?.unwrap_or_default(),
        margin: element.number("margin", 0.0)?,
        spacing: element.number("spacing", 0.0)?,
        fills_cell: element.is("tilerendersize", "grid"),
        keeps_aspect: element.is("fillmode", "preserve-aspect-fit"),
        anchor: anchor(&element.string("objectalignment").to_lowercase()),
        terrain_sets: terrain::sets(element)?,
        art,
        tiles,
        sides,
    };
    let frames: Vec<_> =
        tileset.tiles.values().map(|info| frames(&tileset, &info.animation)).collect();
    for (info, frames) in tileset.tiles.values_mut().zip(frames) {
        info.frames = frames;
    }
    if let Some((image, art)) = element.child("image").zip(tileset.art.as_ref()) {
        let declared = tileset.grid(image.pair(["width", "height"], 0.0)?).x;
        if declared != 0 && declared != tileset.grid(art.image.size()).x {
            loader.warn(image, "the image has changed its width since the tileset was saved, so tiles may be mixed up");
        }
    }
    Ok(tileset)
}

/// `diamond` is the size of an isometric tileset's cell.
fn tile_info(
    tile: &Element,
    tile_size: Vec2,
    diamond: Option<Vec2>,
    loader: &mut Loader<'_>,
) -> Result<TileInfo, FileError> {
    let mut picture = None;
    if let Some(art) = loader.image(tile)? {
        let (Vec2 { x, y }, whole) = (tile.pair(["x", "y"], 0.0)?, art.image.size());
        let part = Rect::new(x, y, tile.number("width", whole.x)?, tile.number("height", whole.y)?);
        picture = Some(Picture { art, part });
    }
    let height = picture.as_ref().map_or(tile_size.y, |picture| picture.part.h);
    let frame =
        |frame: &Element| Ok((frame.whole("tileid", 0)?, Millis(frame.whole("duration", 0)?)));
    let animation = tile.all("animation").flat_map(|animation| animation.all("frame"));
    Ok(TileInfo {
        class: tile.class().unwrap_or_default().to_owned(),
        properties: properties(tile),
        probability: tile.number("probability", 1.0)?,
        shapes: shapes(tile, height, diamond, loader)?.into(),
        animation: animation.map(frame).collect::<Result<_, FileError>>()?,
        picture,
        frames: None,
    })
}

/// The collision shapes of a tile of this height. An isometric tileset's lie on a cell at its foot.
fn shapes(
    tile: &Element,
    height: f32,
    cell: Option<Vec2>,
    loader: &mut Loader<'_>,
) -> Result<Vec<Object>, FileError> {
    let Some(group) = tile.child("objectgroup") else { return Ok(Vec::new()) };
    if group.child("properties").is_some() {
        loader.warn(
            group,
            "the properties of a tile's collision layer are ignored; give them to the tile",
        );
    }
    let orientation = cell.map_or(Orientation::Orthogonal, |_| Orientation::Isometric);
    let grid = Grid {
        orientation,
        order: RenderOrder::RightDown,
        cell: cell.unwrap_or_default().max(Vec2::ONE),
        rows: 1.0,
    };
    let offset = vec2(0.0, cell.map_or(0.0, |cell| height - cell.y));
    let ground = Ground { grid, offset, tilesets: &Tilesets::default() };

    let mut shapes = Vec::new();
    for own in group.all("object") {
        let template = own
            .link("template")
            .map(|path| Template::new(loader.linked(own, &path, "template")?, Tilesets::default()));
        match template
            .transpose()
            .and_then(|template| object::read(own, &ground, template.as_ref()))
        {
            Ok(shape) => {
                loader.count_object(own, shape.bytes())?;
                shapes.push(shape);
            }
            Err(error) => loader.warnings.add(
                &error.path,
                None,
                format_args!("{:.200}, so a tile lacks a shape", error.cause),
            ),
        }
        loader.count::<Object>(own)?;
    }
    Ok(shapes)
}

fn frames(tileset: &Tileset, animation: &[(u32, Millis)]) -> Option<Frames> {
    let frames = animation.iter().scan(0_u64, |end, &(id, Millis(duration))| {
        *end = if duration == 0 { u64::MAX } else { end.saturating_add(duration) };
        Some((*end, tileset.part(id).map(|(art, part)| Picture { art: Arc::clone(art), part })))
    });
    (!animation.is_empty()).then(|| frames.collect())
}

fn anchor(alignment: &str) -> Option<Vec2> {
    let side = |low: &str, high: &str| match (alignment.contains(low), alignment.contains(high)) {
        (true, _) => 0.0,
        (_, true) => 1.0,
        _ => 0.5,
    };
    (!matches!(alignment, "" | "unspecified"))
        .then(|| vec2(side("left", "right"), side("top", "bottom")))
}
