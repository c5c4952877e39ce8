//! Draws the frames of a document as Aseprite shows them.
//!
//! It works a row at a time, so that a group needs a row of memory and not a frame.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::Range;

use super::blend::BlendMode;
use super::document::{Cel, Depth, Document, Frame, Grid, Layer, Rgba, TileFormat, Tileset};
use super::reader::{Parsed, damaged};
use crate::assets::Image;
use crate::assets::sheet::details::arrange;
use crate::pixels::{Color, product};

/// The most pixels blended, in billions. A linked cel is a few bytes, however large it is.
const MOST_WORK: u64 = 2;
/// What a cel or group counts as at the least, which bounds how many there are.
const LEAST_WORK: u64 = 1000;

/// A cel or a group to draw.
struct Item<'a> {
    /// The columns and rows of the frame that it covers.
    area: [Range<usize>; 2],
    blend: BlendMode,
    opacity: u8,
    content: Content<'a>,
}

enum Content<'a> {
    Pixels(Cel),
    Tiles(Cel, TileFormat, &'a Tileset, usize),
    /// From the bottom up.
    Group(Vec<Item<'a>>),
}

/// Every frame on one image, in rows.
pub(super) fn sheet(document: &Document<'_>) -> Parsed<Image> {
    let [width, height] = document.size;
    let (columns, size) = arrange(document.size, document.frames.len())?;

    let mut planner = Planner { document, work: 0 };
    let plans = document.frames.iter().map(|frame| Ok((frame, planner.plan(frame)?)));
    let plans = plans.collect::<Parsed<Vec<_>>>()?;
    let grids = document.grids.iter().map(|grid| unpack(grid, document.depth));
    let grids = &grids.collect::<Parsed<Vec<_>>>()?;
    // On a background layer, the transparent entry is a colour like any other.
    let is_filled = document.depth == Depth::Indexed
        && document.layers.iter().any(|layer| layer.is_background && layer.shows);

    let row = |plans: &[(&Frame, Vec<Item<'_>>)], y: usize| {
        let mut row = vec![[0; 4]; columns * width];
        for ((frame, items), row) in plans.iter().zip(row.chunks_mut(width)) {
            if is_filled {
                row.fill(frame.palette[usize::from(document.transparent)]);
            }
            Painter { document, grids, frame, y }.draw(items, row);
        }
        row
    };
    let rows = plans.chunks(columns).flat_map(|plans| (0..height).map(move |y| row(plans, y)));
    let pixels = rows.flatten().map(|[r, g, b, a]| Color::rgba(r, g, b, a).premultiplied());
    Ok(Image::from_pixels(size[0], size[1], pixels))
}

fn unpack<'a>(grid: &Grid<'a>, depth: Depth) -> Parsed<Cow<'a, [u8]>> {
    let each = grid.tile_format.map_or(depth as usize, |format| format.bytes);
    let length = grid.size[0] * grid.size[1] * each;
    let bytes = if grid.is_packed {
        let bytes = miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(grid.data, length);
        bytes.map_err(|_| damaged("a cel does not decompress"))?.into()
    } else {
        Cow::Borrowed(grid.data)
    };
    if bytes.len() == length {
        Ok(bytes)
    } else {
        Err(damaged("a cel has the wrong number of pixels"))
    }
}

/// Works out what each frame draws, and in what order.
struct Planner<'a> {
    document: &'a Document<'a>,
    work: u64,
}

/// For each group that has something to draw, its members by their order, and a cel's own picture.
type Members = BTreeMap<Option<usize>, BTreeMap<(bool, i64, i16), (usize, Option<Cel>)>>;

impl<'a> Planner<'a> {
    fn plan(&mut self, frame: &Frame) -> Parsed<Vec<Item<'a>>> {
        let Document { layers, composes_groups, .. } = self.document;
        let mut members = Members::new();
        for (&layer, &cel) in frame.cels.iter().filter(|(layer, _)| layers[**layer].shows) {
            let mut next = Some((layer, Some(cel)));
            while let Some((index, cel)) = next {
                let Layer { parent, rank, is_background, .. } = layers[index];
                let (group, rank) = if *composes_groups { (parent, rank) } else { (None, index) };
                let z_index = cel.map_or(0, |cel| cel.z_index);
                let order = (!is_background, rank as i64 + i64::from(z_index), z_index);
                next = group.filter(|_| !members.contains_key(&group)).map(|group| (group, None));
                members.entry(group).or_default().entry(order).or_insert((index, cel));
            }
        }
        self.items(&members, None)
    }

    fn items(&mut self, members: &Members, group: Option<usize>) -> Parsed<Vec<Item<'a>>> {
        let item = |&(index, cel): &(usize, Option<Cel>)| {
            let layer = &self.document.layers[index];
            let (area, content) = if let Some(cel) = cel {
                self.place(layer, cel)?
            } else {
                let items = self.items(members, Some(index))?;
                (self.document.size.map(|side| 0..side), Content::Group(items))
            };
            let work = area[0].len() * area[1].len() + self.document.size[1];
            self.work += LEAST_WORK.max(work as u64);
            if self.work > MOST_WORK * 1_000_000_000 {
                let limit = format!("the limit of {MOST_WORK} billion pixels");
                return Err(format!("the layers of all its frames are past {limit}"));
            }
            let opacity = product(layer.opacity, cel.map_or(255, |cel| cel.opacity));
            Ok(Item { area, blend: layer.blend, opacity, content })
        };
        members.get(&group).into_iter().flat_map(BTreeMap::values).map(item).collect()
    }

    fn place(&self, layer: &Layer, cel: Cel) -> Parsed<([Range<usize>; 2], Content<'a>)> {
        let grid = &self.document.grids[cel.grid];
        let (cell, content) = match grid.tile_format {
            None => ([1, 1], Content::Pixels(cel)),
            Some(format) => {
                let name = &layer.name;
                let tileset = layer.tileset.and_then(|id| self.document.tilesets.get(&id));
                let tileset = tileset
                    .ok_or_else(|| damaged(format_args!("layer `{name}` lacks its tileset")))?;
                let tiles = tileset.grid.ok_or_else(|| {
                    format!("the tiles of layer `{name}` are in another file; embed them")
                })?;
                (tileset.tile_size, Content::Tiles(cel, format, tileset, tiles))
            }
        };
        let area = [0, 1].map(|axis| {
            let clip = |at: i64| at.clamp(0, self.document.size[axis] as i64) as usize;
            let start = cel.position[axis];
            clip(start)..clip(start + (grid.size[axis] * cell[axis]) as i64)
        });
        Ok((area, content))
    }
}

/// Draws one row of one frame.
struct Painter<'a> {
    document: &'a Document<'a>,
    /// The document's, unpacked.
    grids: &'a [Cow<'a, [u8]>],
    frame: &'a Frame,
    y: usize,
}

impl Painter<'_> {
    fn draw(&self, items: &[Item<'_>], row: &mut [Rgba]) {
        for item in items.iter().filter(|item| item.area[1].contains(&self.y)) {
            let mut group = Vec::new();
            if let Content::Group(items) = &item.content {
                group.resize(row.len(), [0; 4]);
                self.draw(items, &mut group);
            }
            for x in item.area[0].clone() {
                let inside = |cel: Cel| {
                    [
                        (x as i64 - cel.position[0]) as usize,
                        (self.y as i64 - cel.position[1]) as usize,
                    ]
                };
                let color = match item.content {
                    Content::Pixels(cel) => self.pixel(cel.grid, inside(cel)),
                    Content::Tiles(cel, format, tileset, tiles) => {
                        let place = self.place_in_tiles(cel.grid, format, tileset, inside(cel));
                        place.and_then(|place| self.pixel(tiles, place))
                    }
                    Content::Group(_) => Some(group[x]),
                };
                row[x] = item.blend.apply(row[x], color.unwrap_or_default(), item.opacity);
            }
        }
    }

    /// The bytes of a pixel or a tile, unless it is below the grid.
    fn cell(&self, grid: usize, [x, y]: [usize; 2], bytes: usize) -> Option<&[u8]> {
        let [width, height] = self.document.grids[grid].size;
        (y < height).then(|| &self.grids[grid][(y * width + x) * bytes..][..bytes])
    }

    fn pixel(&self, grid: usize, place: [usize; 2]) -> Option<Rgba> {
        match *self.cell(grid, place, self.document.depth as usize)? {
            [index] if index == self.document.transparent => None,
            [index] => Some(self.frame.palette[usize::from(index)]),
            [grey, alpha] => Some([grey, grey, grey, alpha]),
            ref rgba => rgba.try_into().ok(),
        }
    }

    /// Which pixel of its tileset a tilemap shows at a place.
    fn place_in_tiles(
        &self,
        grid: usize,
        format: TileFormat,
        &Tileset { tile_size: [width, height], empty, .. }: &Tileset,
        [x, y]: [usize; 2],
    ) -> Option<[usize; 2]> {
        let bytes = self.cell(grid, [x / width, y / height], format.bytes)?;
        let tile = bytes.iter().rfold(0, |tile, &byte| tile << 8 | u32::from(byte));
        let flip =
            |bit: u32, at: usize, size: usize| if tile & bit == 0 { at } else { size - 1 - at };
        let (x, y) =
            (flip(format.flip_x, x % width, width), flip(format.flip_y, y % height, height));
        let (x, y) = if tile & format.flip_diagonal == 0 { (x, y) } else { (y, x) };
        let top = ((tile & format.id) as usize).checked_mul(height)?;
        (tile != empty && x < width && y < height).then(|| [x, top.saturating_add(y)])
    }
}
