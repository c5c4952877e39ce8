//! A map's `walls` layers, as few solid shapes.

use std::collections::BTreeMap;
use std::f32::consts::{FRAC_PI_4, SQRT_2};

use glam::{IVec2, ivec2};

use crate::assets::map::{Content, Layer, Map, Object, Outline, Tile};
use crate::collision::Shape;
use crate::math::{Vec2, vec2};

/// One solid shape.
#[derive(Clone, Copy, Debug)]
pub(in crate::game) struct Rock {
    pub at: Vec2,
    pub shape: Shape,
    /// Half the size of an upright box that holds it.
    pub extent: Vec2,
    /// It has no art of its own, and gets the built-in coral.
    pub coral: bool,
}

impl Rock {
    pub(in crate::game) fn block(from: Vec2, to: Vec2, coral: bool) -> Self {
        let extent = (to - from) / 2.0;
        Self { at: from + extent, shape: Shape::rect(extent), extent, coral }
    }

    /// The shape of an object on a `walls` layer, or why it has none.
    pub(super) fn of_object(object: &Object) -> Result<Self, &'static str> {
        let (at, half, coral) = (object.center, object.size / 2.0, !object.has_picture());
        match object.outline {
            Outline::Polygon(_) | Outline::Polyline(_) => {
                Err("a polygon or polyline is not solid; use rectangles and circles")
            }
            _ if half.min_element() == 0.0 => Err("an object with no width or height is not solid"),
            Outline::Ellipse if (half.x - half.y).abs() > half.min_element() * 0.05 => {
                Err("an ellipse that is not a circle is not solid; hold Shift while drawing it")
            }
            Outline::Ellipse => {
                Ok(Self { at, shape: Shape::circle(half.x), extent: Vec2::splat(half.x), coral })
            }
            _ if object.rotation == 0.0 => Ok(Self::block(at - half, at + half, coral)),
            _ => Ok(Self {
                at,
                shape: Shape::rotated(half, object.rotation),
                extent: Vec2::splat(half.length()),
                coral,
            }),
        }
    }
}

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

/// Like tiles side by side: columns `from..to` of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Run {
    row: i32,
    from: i32,
    to: i32,
    surface: Surface,
}

/// Adds the shapes of a layer's tiles, and tells how many tiles it has.
pub(super) fn add_tiles(map: &Map, layer: &Layer, rocks: &mut Vec<Rock>) -> usize {
    let Content::Tiles(tiles) = &layer.content else { return 0 };
    let join = |last: &mut Run, next: &Run| {
        let joins = (last.row, last.to, last.surface) == (next.row, next.from, next.surface);
        last.to = if joins { next.to } else { last.to };
        joins
    };
    let (mut runs, mut count, mut known) = (Vec::<Run>::new(), 0, None);
    for (cell, tile) in tiles.iter() {
        let (_, surface) = *known.insert(
            known
                .filter(|(known, _)| *known == tile)
                .unwrap_or_else(|| (tile, Surface::of(map, tile))),
        );
        let run = Run { row: cell.y, from: cell.x, to: cell.x + 1, surface };
        if !runs.last_mut().is_some_and(|last| join(last, &run)) {
            runs.push(run);
        }
        count += 1;
    }
    // Chunks come in any order, and a run may cross several.
    runs.sort_unstable();
    runs.dedup_by(|next, last| join(last, next));

    let corner = |cell: IVec2| layer.offset + cell.as_vec2() * map.cell;
    let mut stacks = BTreeMap::<(i32, i32, Surface), (i32, i32)>::new();
    let mut close = |(from, to, surface): (i32, i32, Surface), (top, bottom): (i32, i32)| {
        rocks.push(Rock::block(
            corner(ivec2(from, top)),
            corner(ivec2(to, bottom)),
            surface != Surface::Painted,
        ));
    };
    for &Run { row, from, to, surface } in &runs {
        let rows = stacks.entry((from, to, surface)).or_insert((row, row));
        if rows.1 != row {
            close((from, to, surface), std::mem::replace(rows, (row, row)));
        }
        rows.1 = row + 1;
    }
    for (columns, rows) in stacks {
        close(columns, rows);
    }

    if map.cell.x == map.cell.y {
        let shape = Shape::rotated(Vec2::splat(map.cell.x / SQRT_2), FRAC_PI_4);
        let extent = vec2(map.cell.x, map.cell.x);
        rocks.extend(nooks(&runs).map(|nook| Rock {
            at: corner(nook),
            shape,
            extent,
            coral: true,
        }));
    }
    count
}

/// The grid points at the inside corners of smooth rock. A diamond on one fills half of the open cell
/// beside it. Corners of tunnels one cell wide are left square, so that the tunnels stay open.
fn nooks(runs: &[Run]) -> impl Iterator<Item = IVec2> {
    let is_solid = |cell: IVec2| {
        let before = &runs[..runs.partition_point(|run| (run.row, run.from) <= (cell.y, cell.x))];
        before.last().is_some_and(|run| run.row == cell.y && cell.x < run.to)
    };
    let ends = runs.iter().filter(|run| run.surface == Surface::Smooth);
    let ends =
        ends.flat_map(|run| [(ivec2(run.from - 1, run.row), 1), (ivec2(run.to, run.row), -1)]);
    ends.flat_map(|(open, x)| [(open, ivec2(x, -1)), (open, ivec2(x, 1))]).filter_map(
        move |(open, way)| {
            let solid = [ivec2(0, way.y), way].map(|step| is_solid(open + step));
            let free = [IVec2::ZERO, ivec2(-way.x, 0), ivec2(0, -way.y), -way]
                .map(|step| !is_solid(open + step));
            (solid == [true; 2] && free == [true; 4]).then(|| open + (way + 1) / 2)
        },
    )
}
