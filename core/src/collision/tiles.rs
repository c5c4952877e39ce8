//! The solid cells of a grid, as few rectangles.

use std::collections::BTreeMap;

use glam::{IVec2, ivec2};
use serde::Serialize;

use super::Collider;
use crate::math::Vec2;
use crate::stable_hash::hashed_struct;

/// The solid cells of a grid, each with a kind of your own, such as stone or ice. Collect it from
/// pairs of a cell and a kind, in any order.
///
/// Neighbours of one kind merge into [`blocks`](Self::blocks), so a level needs few colliders and a
/// floor has few seams. For a Tiled map, [`Map::colliders`](crate::assets::map::Map::colliders) does
/// all of this in one call.
///
/// ```
/// use anglerfish_core::collision::{SolidTiles, Space};
/// use anglerfish_core::glam::ivec2;
/// use anglerfish_core::math::Vec2;
///
/// let rows = (0..).zip(["##..", "##~~"]);
/// let cells = rows.flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, it)| (ivec2(x, y), it)));
/// let tiles: SolidTiles<char> = cells.filter(|(_, it)| *it != '.').collect();
///
/// let blocks = tiles.blocks();
/// assert_eq!(blocks.len(), 2);
/// let walls: Space = blocks.iter().map(|it| it.collider(Vec2::ZERO, Vec2::splat(16.0))).collect();
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SolidTiles<K> {
    /// Blocks one cell high and as wide as can be, sorted by row and then by column.
    runs: Vec<TileBlock<K>>,
}

hashed_struct!(SolidTiles<K: Serialize> { runs });

/// A rectangle of cells that are all of one kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TileBlock<K> {
    /// The column and row of its top left cell.
    pub start: IVec2,
    /// One past its last column and its last row.
    pub end: IVec2,
    /// The kind of its cells.
    pub kind: K,
}

hashed_struct!(TileBlock<K: Serialize> { start, end, kind });

impl<K: Copy + Ord> FromIterator<(IVec2, K)> for SolidTiles<K> {
    fn from_iter<I: IntoIterator<Item = (IVec2, K)>>(cells: I) -> Self {
        let mut runs = Vec::<TileBlock<K>>::new();
        for (start, kind) in cells {
            // Cells mostly come row by row, so joining them here keeps the list short.
            let cell = TileBlock { start, end: start.saturating_add(IVec2::ONE), kind };
            if !runs.last_mut().is_some_and(|last| last.absorb(&cell)) {
                runs.push(cell);
            }
        }
        runs.sort_unstable_by_key(|run| (run.start.y, run.start.x, run.end.x, run.kind));
        runs.dedup_by(|next, last| last.absorb(next));
        Self { runs }
    }
}

impl<K: Copy + Ord> SolidTiles<K> {
    /// The kind of a cell, if it is solid. Each cell should have been given once.
    pub fn get(&self, cell: IVec2) -> Option<K> {
        let after = self.runs.partition_point(|run| (run.start.y, run.start.x) <= (cell.y, cell.x));
        let run = self.runs[..after].last()?;
        (run.start.y == cell.y && cell.x < run.end.x).then_some(run.kind)
    }

    /// The cells merged along rows only, in reading order. These suit platforms.
    pub fn runs(&self) -> &[TileBlock<K>] {
        &self.runs
    }

    /// The [`runs`](Self::runs), each merged with those right below it that span the same columns.
    /// Their order depends only on the cells.
    pub fn blocks(&self) -> Vec<TileBlock<K>> {
        let (mut finished, mut growing) = (Vec::new(), BTreeMap::<_, TileBlock<K>>::new());
        for &run in &self.runs {
            let columns = (run.start.x, run.end.x, run.kind);
            match growing.get_mut(&columns) {
                Some(above) if above.end.y == run.start.y => above.end.y = run.end.y,
                _ => finished.extend(growing.insert(columns, run)),
            }
        }
        finished.extend(growing.into_values());
        finished
    }
}

impl<K: PartialEq> TileBlock<K> {
    /// The block in a grid whose cell (0, 0) has its top left corner at `origin`.
    pub fn collider(&self, origin: Vec2, cell_size: Vec2) -> Collider {
        let [from, to] = [self.start, self.end].map(|cell| origin + cell.as_vec2() * cell_size);
        Collider::between(from, to)
    }

    /// Extends a run by `next` if that carries straight on from it, and tells whether it did.
    fn absorb(&mut self, next: &Self) -> bool {
        let joins = next.start == ivec2(self.end.x, self.start.y) && next.kind == self.kind;
        if joins {
            self.end = next.end;
        }
        joins
    }
}
