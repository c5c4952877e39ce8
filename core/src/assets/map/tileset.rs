//! Tilesets: the picture, class and properties of each tile.

use std::collections::BTreeMap;
use std::f32::consts::FRAC_PI_2;
use std::sync::Arc;

use super::loader::Loader;
use super::xml::Element;
use super::{Properties, Tile};
use crate::assets::{FileError, Image};
use crate::draw::{Camera, Rect, Sprite};
use crate::math::{Vec2, vec2};

/// The tilesets of a map or a template, each with its first gid, in rising order.
#[derive(Clone, Default)]
pub(super) struct Tilesets(Vec<(u32, Arc<Tileset>)>);

pub(super) struct Tileset {
    pub properties: Properties,
    /// The point of a tile object that its position names, in fractions of its size.
    pub anchor: Vec2,
    pub size: Vec2,
    pub offset: Vec2,
    margin: f32,
    spacing: f32,
    image: Option<Image>,
    tiles: BTreeMap<u32, TileInfo>,
}

#[derive(Default)]
pub(super) struct TileInfo {
    pub class: String,
    pub properties: Properties,
    image: Option<(Image, Rect)>,
}

/// The tileset files that have been read, so that each is read once.
#[derive(Default)]
pub(super) struct TilesetFiles(BTreeMap<String, Arc<Tileset>>);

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
        sets.sort_by_key(|(first, _)| *first);
        Ok(Tilesets(sets))
    }

    /// A `<tileset>`, whether it is embedded or links to a file.
    fn get(
        &mut self,
        element: &Element,
        loader: &mut Loader<'_>,
    ) -> Result<Arc<Tileset>, FileError> {
        let Some(path) = element.link("source") else {
            return Tileset::read(element, loader).map(Arc::new);
        };
        if let Some(tileset) = self.0.get(&path) {
            return Ok(Arc::clone(tileset));
        }
        let root = loader.xml(element, &path, "tileset")?;
        let tileset = Arc::new(Tileset::read(&root, loader)?);
        self.0.insert(path, Arc::clone(&tileset));
        Ok(tileset)
    }
}

impl Tilesets {
    /// The tileset that a tile belongs to, and its number there.
    pub(super) fn find(&self, tile: Tile) -> Option<(&Arc<Tileset>, u32)> {
        let (first, set) =
            self.0[..self.0.partition_point(|(first, _)| *first <= tile.gid())].last()?;
        Some((set, tile.gid() - first))
    }

    /// How far beyond its cell a tile's picture may reach.
    pub(super) fn overhang(&self) -> f32 {
        let reaches = self.0.iter().map(|(_, set)| (set.size + set.offset.abs()).max_element());
        reaches.fold(0.0, crate::math::max)
    }
}

impl Tileset {
    fn read(element: &Element, loader: &mut Loader<'_>) -> Result<Self, FileError> {
        let mut tiles = BTreeMap::new();
        element.all("tile").for_each(|tile| loader.prefetch_image(tile));
        for tile in element.all("tile") {
            let mut info = TileInfo {
                class: tile.class().unwrap_or_default().to_owned(),
                properties: Properties::default().and(tile),
                image: None,
            };
            if let Some(image) = loader.image(tile)? {
                let (w, h) =
                    (tile.number("width", image.size().x)?, tile.number("height", image.size().y)?);
                info.image =
                    Some((image, Rect::new(tile.number("x", 0.0)?, tile.number("y", 0.0)?, w, h)));
            }
            tiles.insert(tile.whole("id", 0)?, info);
        }
        let offset = match element.child("tileoffset") {
            Some(offset) => vec2(offset.number("x", 0.0)?, offset.number("y", 0.0)?),
            None => Vec2::ZERO,
        };
        Ok(Self {
            properties: Properties::default().and(element),
            anchor: anchor(&element.get("objectalignment").unwrap_or_default().to_lowercase()),
            size: vec2(element.number("tilewidth", 0.0)?, element.number("tileheight", 0.0)?),
            offset,
            margin: element.number("margin", 0.0)?,
            spacing: element.number("spacing", 0.0)?,
            image: loader.image(element)?,
            tiles,
        })
    }

    pub(super) fn info(&self, id: u32) -> Option<&TileInfo> {
        self.tiles.get(&id)
    }

    /// The image that holds a tile's picture, and the part of it.
    pub(super) fn picture(&self, id: u32) -> Option<(&Image, Rect)> {
        if let Some((image, part)) = self.info(id).and_then(|info| info.image.as_ref()) {
            return Some((image, *part));
        }
        let image = self.image.as_ref()?;
        let pitch = self.size + self.spacing;
        let grid = ((image.size() - self.margin + self.spacing) / pitch).as_uvec2();
        let (column, row) = (id.checked_rem(grid.x)?, id.checked_div(grid.x)?);
        let corner = vec2(column as f32, row as f32) * pitch + self.margin;
        (row < grid.y).then(|| (image, Rect::new(corner.x, corner.y, self.size.x, self.size.y)))
    }

    /// A tile that stands on the bottom left `corner` of its cell, as Tiled draws it.
    pub(super) fn sprite(
        &self,
        id: u32,
        tile: Tile,
        corner: Vec2,
        camera: Camera,
    ) -> Option<Sprite> {
        let (image, part) = self.picture(id)?;
        let [across, down, diagonal] = tile.flips();
        let footprint = if diagonal { vec2(part.h, part.w) } else { part.size() };
        let center = camera.to_canvas(corner + self.offset + footprint * vec2(0.5, -0.5));
        let sprite = Sprite::new(image, center).source(part).size(part.size() * camera.zoom);
        // Swapping x and y is a vertical flip and then a quarter turn, which swaps the other flips.
        Some(if diagonal {
            sprite.flip(down, !across).rotate(FRAC_PI_2)
        } else {
            sprite.flip(across, down)
        })
    }
}

fn anchor(alignment: &str) -> Vec2 {
    let side = |low: &str, high: &str| match (alignment.contains(low), alignment.contains(high)) {
        (true, _) => 0.0,
        (_, true) => 1.0,
        _ => 0.5,
    };
    match alignment {
        "" | "unspecified" => Vec2::Y,
        _ => vec2(side("left", "right"), side("top", "bottom")),
    }
}
