//! A map's `walls` layers, as few solid shapes.

use std::f32::consts::{FRAC_PI_4, SQRT_2};

use crate::assets::map::{Content, Layer, Map, NotSolid, Object, Outline, Tile};
use crate::collision::{Collider, Shape, SolidTiles};
use crate::game::walls::Rock;
use crate::glam::{IVec2, ivec2};
use crate::math::Vec2;

/// The most pieces of rock, where a piece is a row of like tiles or a shape.
const MOST_PIECES: usize = 2_000_000;

/// How a wall tile looks and feels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Surface {
    /// A square that shows its tile.
    Painted,
    /// A square with no picture.
    Bare,
    /// From a tileset with the property `coral`: its steps are smoothed into slopes.
    Smooth,
}

impl Surface {
    fn of(map: &Map, tile: Tile) -> Self {
        match map.tileset_properties(tile).and_then(|properties| properties.get("coral")) {
            Some(coral) if coral.eq_ignore_ascii_case("true") => Self::Smooth,
            _ if map.has_picture(tile) => Self::Painted,
            _ => Self::Bare,
        }
    }
}

/// Whether a wall tile is drawn as the built-in coral instead of as its picture.
pub(in crate::game) fn is_coral(map: &Map, tile: Tile) -> bool {
    Surface::of(map, tile) != Surface::Painted
}

/// The shape of an object on a `walls` layer.
pub(super) fn of_object(object: &Object) -> Result<Rock, NotSolid> {
    let (collider, half) = (object.collider()?, object.size / 2.0);
    let extent = match object.outline {
        Outline::Ellipse => Vec2::splat(half.x),
        _ if object.rotation == 0.0 => ((object.center + half) - (object.center - half)) / 2.0,
        _ => Vec2::splat(half.length()),
    };
    Ok(Rock { collider, extent, coral: !object.has_picture() })
}

/// Adds the shapes of a layer's tiles, and tells how many tiles it has.
pub(super) fn add_tiles(map: &Map, layer: &Layer, rocks: &mut Vec<Rock>) -> Result<usize, String> {
    let Content::Tiles(tiles) = &layer.content else { return Ok(0) };
    let (mut count, mut previous) = (0, None);
    let cells = tiles.iter().map(|(cell, tile)| {
        count += 1;
        // Neighbours are mostly the same tile, and looking one up is slow.
        let known = previous.filter(|(known, _)| *known == tile);
        (cell, previous.insert(known.unwrap_or_else(|| (tile, Surface::of(map, tile)))).1)
    });
    let solid: SolidTiles<Surface> = cells.collect();

    if rocks.len() + solid.runs().len() > MOST_PIECES {
        return Err(format!("the walls are in more pieces than the limit of {MOST_PIECES}"));
    }
    let corner = |cell: IVec2| layer.offset + cell.as_vec2() * map.cell;
    rocks.extend(solid.blocks().iter().map(|block| Rock {
        collider: block.collider(layer.offset, map.cell),
        extent: (corner(block.end) - corner(block.start)) / 2.0,
        coral: block.kind != Surface::Painted,
    }));
    if map.cell.x == map.cell.y {
        let diamond = Shape::rotated(Vec2::splat(map.cell.x / SQRT_2), FRAC_PI_4);
        rocks.extend(inside_corners(&solid).map(|point| Rock {
            collider: Collider::new(diamond, corner(point)),
            extent: map.cell,
            coral: true,
        }));
    }
    Ok(count)
}

/// The grid points at the inside corners of smooth rock. A diamond on one fills half of the open cell
/// beside it. Corners of tunnels one cell wide are left square, so that the tunnels stay open.
fn inside_corners(tiles: &SolidTiles<Surface>) -> impl Iterator<Item = IVec2> {
    let is_solid = |cell: IVec2| tiles.get(cell).is_some();
    let runs = tiles.runs().iter().filter(|run| run.kind == Surface::Smooth);
    let ends =
        runs.flat_map(|run| [(run.start - IVec2::X, 1), (ivec2(run.end.x, run.start.y), -1)]);
    ends.flat_map(|(open, x)| [(open, ivec2(x, -1)), (open, ivec2(x, 1))]).filter_map(
        move |(open, way)| {
            let solid = [ivec2(0, way.y), way].map(|step| is_solid(open + step));
            let free = [IVec2::ZERO, ivec2(-way.x, 0), ivec2(0, -way.y), -way]
                .map(|step| !is_solid(open + step));
            (solid == [true; 2] && free == [true; 4]).then(|| open + (way + 1) / 2)
        },
    )
}
