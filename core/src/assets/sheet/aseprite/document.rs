//! An Aseprite file, parsed. Every index in it is valid, and its pixels are still packed.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::blend::BlendMode;
use crate::time::Millis;

/// Red, green, blue and straight alpha.
pub(super) type Rgba = [u8; 4];

pub(super) struct Document<'a> {
    /// The width and height of a frame. Neither is 0.
    pub size: [usize; 2],
    pub depth: Depth,
    /// The palette entry that draws nothing.
    pub transparent: u8,
    /// Whether a group is drawn by itself first, and then blended as one picture.
    pub composes_groups: bool,
    /// From the bottom up, each group before its members.
    pub layers: Vec<Layer>,
    /// There is at least one.
    pub frames: Vec<Frame>,
    pub grids: Vec<Grid<'a>>,
    pub tilesets: BTreeMap<u32, Tileset>,
}

/// What a pixel holds. The number is its size in bytes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Depth {
    Indexed = 1,
    Grey = 2,
    Rgba = 4,
}

pub(super) struct Layer {
    pub name: String,
    /// The group that it is in.
    pub parent: Option<usize>,
    /// How many layers of that group lie under it.
    pub rank: usize,
    /// False if it is hidden, in a hidden group, or only a reference to draw from.
    pub shows: bool,
    pub is_background: bool,
    pub blend: BlendMode,
    pub opacity: u8,
    /// Only a tilemap has one. It need not exist while the layer has no cels.
    pub tileset: Option<u32>,
}

pub(super) struct Frame {
    pub time: Millis,
    pub palette: Arc<[Rgba; 256]>,
    /// By layer.
    pub cels: BTreeMap<usize, Cel>,
}

/// What one layer shows in one frame.
#[derive(Clone, Copy)]
pub(super) struct Cel {
    pub position: [i64; 2],
    pub opacity: u8,
    /// How many layers nearer than its own it is drawn.
    pub z_index: i16,
    /// Linked cels share one.
    pub grid: usize,
}

/// Rows of pixels, or of tiles.
pub(super) struct Grid<'a> {
    pub size: [usize; 2],
    pub data: &'a [u8],
    /// Whether `data` is a zlib stream.
    pub is_packed: bool,
    /// Only a grid of tiles has one.
    pub tile_format: Option<TileFormat>,
}

/// The size of a tile's number, and the bits in it that mean each thing.
#[derive(Clone, Copy)]
pub(super) struct TileFormat {
    pub bytes: usize,
    pub id: u32,
    pub flip_x: u32,
    pub flip_y: u32,
    pub flip_diagonal: u32,
}

pub(super) struct Tileset {
    pub tile_size: [usize; 2],
    /// The tiles, one under another. There is none if they are kept in another file.
    pub grid: Option<usize>,
    /// The number of an empty cell.
    pub empty: u32,
}
