//! Tilesets: the picture, class, properties, shapes and animation of each tile.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::look::{self, Art, Frames, Look, Picture};
use super::object::Object;
use super::terrain::TerrainSet;
use super::tiles::Tile;
use crate::assets::{Image, Properties};
use crate::draw::Rect;
use crate::math::{Vec2, max, vec2};
use crate::time::Millis;

/// Tiles cut from one image, or each with an image of its own. Their ids count from 0.
#[non_exhaustive]
pub struct Tileset {
    /// Its name.
    pub name: String,
    /// Its class.
    pub class: String,
    /// Its custom properties.
    pub properties: Properties,
    /// The size of a tile; of the largest, where each has its own image.
    pub tile_size: Vec2,
    /// How far its tiles are moved when they are drawn.
    pub offset: Vec2,
    /// The pixels before the first tile of its image.
    pub margin: f32,
    /// The pixels between two tiles.
    pub spacing: f32,
    /// Whether a tile on a layer takes the size of the map's cells.
    pub fills_cell: bool,
    /// Whether a tile that is drawn at another size keeps its proportions.
    pub keeps_aspect: bool,
    /// The point of a tile object that its position names, in fractions of its size, if it says.
    pub anchor: Option<Vec2>,
    /// Its terrain sets.
    pub terrain_sets: Vec<TerrainSet>,
    pub(super) art: Option<Arc<Art>>,
    pub(super) tiles: BTreeMap<u32, TileInfo>,
    /// The shortest and the longest side of any of its pictures.
    pub(super) sides: [f32; 2],
}

/// What a [`Tileset`] says of one tile.
#[non_exhaustive]
pub struct TileInfo {
    /// Its class.
    pub class: String,
    /// Its custom properties.
    pub properties: Properties,
    /// Its weight when one is chosen at random.
    pub probability: f32,
    /// Its collision shapes, in its own pixels from its top left corner.
    /// [`Map::tile_shapes`](super::Map::tile_shapes) puts them in their places.
    pub shapes: Arc<[Object]>,
    /// The ids of the tiles that it shows in turn, and for how long. One that lasts 0 ends the loop.
    pub animation: Vec<(u32, Millis)>,
    pub(super) picture: Option<Picture>,
    pub(super) frames: Option<Frames>,
}

impl TileInfo {
    /// The id of the tile that it shows `time` into its animation, if it has one.
    pub fn frame_at(&self, time: Millis) -> Option<u32> {
        Some(self.animation.get(look::frame_at(self.frames.as_ref()?, time)?)?.0)
    }
}

impl Tileset {
    /// The image that its tiles are cut from, if there is one, and its file unless it is embedded.
    pub fn image(&self) -> Option<(&Image, Option<&str>)> {
        self.art.as_ref().map(|art| (&art.image, art.path.as_deref()))
    }

    /// What it says of a tile, if anything.
    pub fn tile(&self, id: u32) -> Option<&TileInfo> {
        self.tiles.get(&id)
    }

    /// Every tile that it says something of, by id.
    pub fn tiles(&self) -> impl Iterator<Item = (u32, &TileInfo)> {
        self.tiles.iter().map(|(id, info)| (*id, info))
    }

    /// The image that holds a tile's picture, and the part of it.
    pub fn picture(&self, id: u32) -> Option<(&Image, Rect)> {
        self.part(id).map(|(art, part)| (&art.image, part))
    }

    /// The file of the image that holds a tile's picture, unless that is embedded.
    pub fn image_path(&self, id: u32) -> Option<&str> {
        self.part(id)?.0.path.as_deref()
    }

    pub(super) fn part(&self, id: u32) -> Option<(&Arc<Art>, Rect)> {
        if let Some(Picture { art, part }) = self.tile(id).and_then(|info| info.picture.as_ref()) {
            return Some((art, *part));
        }
        let art = self.art.as_ref()?;
        let grid = self.grid(art.image.size());
        let (column, row) = (id.checked_rem(grid.x)?, id.checked_div(grid.x)?);
        let Vec2 { x, y } =
            vec2(column as f32, row as f32) * (self.tile_size + self.spacing) + self.margin;
        (row < grid.y).then(|| (art, Rect::new(x, y, self.tile_size.x, self.tile_size.y)))
    }

    /// The columns and rows of tiles in an image of this size.
    pub(super) fn grid(&self, size: Vec2) -> glam::UVec2 {
        ((size - self.margin + self.spacing) / (self.tile_size + self.spacing)).as_uvec2()
    }

    pub(super) fn look(&self, id: u32) -> Option<Look> {
        let (art, part) = self.part(id)?;
        Some(Look {
            still: Picture { art: Arc::clone(art), part },
            frames: self.tile(id).and_then(|info| info.frames.clone()),
            offset: self.offset,
            keeps_aspect: self.keeps_aspect,
        })
    }

    /// How far from its foot, along either axis, a tile on a layer may reach.
    fn reach(&self, cell: Vec2) -> f32 {
        let [shortest, longest] = self.sides;
        let side = if self.fills_cell { cell.max_element() } else { longest };
        // Its centre is within half a side, and turned, its corners are within 0.71 of that.
        1.25 * side + self.offset.abs().max_element() * side / max(1.0, shortest)
    }
}

/// The tilesets of a map or a template, each with its first gid, in rising order.
#[derive(Clone, Default)]
pub(super) struct Tilesets {
    sets: Vec<(u32, Arc<Tileset>)>,
    /// The first gid of each, by its address.
    firsts: BTreeMap<usize, u32>,
}

impl Tilesets {
    pub(super) fn new(mut sets: Vec<(u32, Arc<Tileset>)>) -> Self {
        sets.sort_by_key(|(first, _)| *first);
        let firsts = sets.iter().map(|(first, set)| (Arc::as_ptr(set).addr(), *first)).collect();
        Self { sets, firsts }
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (u32, &Tileset)> {
        self.sets.iter().map(|(first, set)| (*first, &**set))
    }

    /// The first gid of a tileset, if it is one of these.
    pub(super) fn first_gid(&self, set: &Arc<Tileset>) -> Option<u32> {
        self.firsts.get(&Arc::as_ptr(set).addr()).copied()
    }

    /// The tileset that a tile belongs to, and its id there.
    pub(super) fn find(&self, tile: Tile) -> Option<(&Arc<Tileset>, u32)> {
        let (first, set) =
            self.sets[..self.sets.partition_point(|(first, _)| *first <= tile.gid())].last()?;
        Some((set, tile.gid() - first))
    }

    /// How far from its foot any tile on a layer may reach.
    pub(super) fn reach(&self, cell: Vec2) -> f32 {
        self.iter().map(|(_, set)| set.reach(cell)).fold(0.0, max)
    }
}
