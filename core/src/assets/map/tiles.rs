//! The cells of a tile layer.

use glam::{IVec2, ivec2};

use super::box_tree::BoxTree;

/// A cell's content: which tile, and how it is turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile(pub(super) u32);

impl Tile {
    const GID: u32 = 0x0FFF_FFFF;

    /// The tile's number among all of the map's tilesets, from 1.
    pub fn gid(self) -> u32 {
        self.0 & Self::GID
    }

    /// Whether it is flipped horizontally, vertically and diagonally. The diagonal applies first.
    /// On a hexagonal map it is no flip, but a part of [`hex_turns`](Self::hex_turns).
    pub fn flips(self) -> [bool; 3] {
        [31, 30, 29].map(|bit| self.0 >> bit & 1 == 1)
    }

    /// On a hexagonal map, how many sixths of a turn clockwise follow its flips: from 0 to 3.
    pub fn hex_turns(self) -> u8 {
        (self.0 >> 29 & 1 | self.0 >> 27 & 2) as u8
    }

    /// Another tile, turned as this one is.
    pub(super) fn with_gid(self, gid: u32) -> Self {
        Self(self.0 & !Self::GID | gid & Self::GID)
    }
}

/// The cells of one layer.
#[derive(Clone, Debug)]
pub struct Tiles {
    /// One for a finite map, and any number for an infinite one.
    chunks: Vec<Chunk>,
    /// Their first and last cells.
    tree: BoxTree,
}

#[derive(Clone, Debug)]
pub(super) struct Chunk {
    pub first: IVec2,
    pub size: IVec2,
    pub cells: Vec<Tile>,
}

impl Chunk {
    fn last(&self) -> IVec2 {
        self.first + self.size - 1
    }

    fn within(&self, first: IVec2, last: IVec2) -> impl Iterator<Item = (IVec2, Tile)> {
        let (first, last) = (first.max(self.first), last.min(self.last()));
        (first.y..=last.y)
            .flat_map(move |y| (first.x..=last.x).map(move |x| ivec2(x, y)))
            .map(|cell| (cell, self.cells[(cell - self.first).dot(ivec2(1, self.size.x)) as usize]))
            .filter(|(_, tile)| tile.gid() != 0)
    }
}

impl Tiles {
    pub(super) fn new(mut chunks: Vec<Chunk>) -> Self {
        chunks.retain(|chunk| !chunk.cells.is_empty());
        let corners = chunks.iter().map(|chunk| [chunk.first.as_vec2(), chunk.last().as_vec2()]);
        Self { tree: BoxTree::new(corners.enumerate()), chunks }
    }

    /// Every cell that holds a tile, with its column and row.
    pub fn iter(&self) -> impl Iterator<Item = (IVec2, Tile)> {
        self.within(IVec2::MIN, IVec2::MAX)
    }

    /// The cells from `first` to `last`, both included, that hold a tile.
    pub fn within(&self, first: IVec2, last: IVec2) -> impl Iterator<Item = (IVec2, Tile)> {
        self.chunks.iter().flat_map(move |chunk| chunk.within(first, last))
    }

    /// The tile in a cell.
    pub fn get(&self, cell: IVec2) -> Option<Tile> {
        let mut found = None;
        self.visit([cell, cell], |_, tile| found = Some(tile));
        found
    }

    /// As [`within`](Self::within), in no set order, and without looking at far chunks.
    pub(super) fn visit(&self, [first, last]: [IVec2; 2], mut visit: impl FnMut(IVec2, Tile)) {
        self.tree.visit([first.as_vec2(), last.as_vec2()], &mut |chunk| {
            self.chunks[chunk].within(first, last).for_each(|(cell, tile)| visit(cell, tile));
        });
    }
}
