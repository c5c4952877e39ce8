//! The cells of a tile layer, in each of Tiled's encodings.

use std::error::Error;
use std::io::Read;

use base64::Engine;
use glam::{IVec2, ivec2};

use super::xml::Element;
use crate::assets::FileError;

/// A cell's content: which tile, and how it is turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile(pub(super) u32);

impl Tile {
    /// The tile's number among all of the map's tilesets, from 1.
    pub fn gid(self) -> u32 {
        self.0 & 0x0FFF_FFFF
    }

    /// Whether it is flipped horizontally, vertically and diagonally. The diagonal applies first.
    pub fn flips(self) -> [bool; 3] {
        [31, 30, 29].map(|bit| self.0 >> bit & 1 == 1)
    }
}

/// The cells of one layer.
#[derive(Clone, Debug)]
pub struct Tiles {
    /// One for a finite map, and any number for an infinite one.
    chunks: Vec<Chunk>,
}

#[derive(Clone, Debug)]
struct Chunk {
    first: IVec2,
    size: IVec2,
    cells: Vec<Tile>,
}

impl Tiles {
    /// Reads a `<layer>`. The sizes that it claims have been checked against the limit.
    pub(super) fn read(layer: &Element, infinite: bool) -> Result<Self, FileError> {
        let Some(data) = layer.child("data") else { return Ok(Self { chunks: Vec::new() }) };
        if infinite && !data.text.trim().is_empty() {
            return Err(data.error("the tiles of an infinite map must be in chunks"));
        }
        let parts: Vec<(&Element, &Element)> = if infinite || data.child("chunk").is_some() {
            data.all("chunk").map(|chunk| (chunk, chunk)).collect()
        } else {
            vec![(layer, data)]
        };
        let chunks = parts.into_iter().map(|(frame, content)| {
            let first = ivec2(frame.whole("x", 0)?, frame.whole("y", 0)?);
            if first.x.unsigned_abs().max(first.y.unsigned_abs()) > 1 << 24 {
                return Err(frame.error("the tiles lie too far from the origin"));
            }
            let (width, height): (u32, u32) = (frame.whole("width", 0)?, frame.whole("height", 0)?);
            let count = width as usize * height as usize;
            let cells = decode(data, content, count).map_err(|cause| content.error(cause))?;
            if cells.len() != count {
                let amount =
                    if cells.len() > count { "more".to_owned() } else { cells.len().to_string() };
                return Err(content.error(format_args!(
                    "{width} × {height} tiles are declared, but the data holds {amount}"
                )));
            }
            Ok(Chunk { first, size: ivec2(width as i32, height as i32), cells })
        });
        let mut chunks = chunks.collect::<Result<Vec<_>, _>>()?;
        chunks.retain(|chunk| !chunk.cells.is_empty());
        Ok(Self { chunks })
    }

    /// Every cell that holds a tile, with its column and row.
    pub fn iter(&self) -> impl Iterator<Item = (IVec2, Tile)> {
        self.within(IVec2::MIN, IVec2::MAX)
    }

    /// The cells from `first` to `last`, both included, that hold a tile.
    pub fn within(&self, first: IVec2, last: IVec2) -> impl Iterator<Item = (IVec2, Tile)> {
        self.chunks.iter().flat_map(move |chunk| {
            let (first, last) = (first.max(chunk.first), last.min(chunk.first + chunk.size - 1));
            (first.y..=last.y)
                .flat_map(move |y| (first.x..=last.x).map(move |x| ivec2(x, y)))
                .map(|cell| {
                    (cell, chunk.cells[(cell - chunk.first).dot(ivec2(1, chunk.size.x)) as usize])
                })
                .filter(|(_, tile)| tile.gid() != 0)
        })
    }
}

/// Up to one more than `count` tiles, however far the data would inflate.
fn decode(data: &Element, content: &Element, count: usize) -> Result<Vec<Tile>, Box<dyn Error>> {
    let format = |name: &str| data.get(name).unwrap_or_default().to_lowercase();
    let gid = |text: &str| {
        text.parse().map(Tile).map_err(|_| format!("{text:.20} is not a tile number").into())
    };
    match format("encoding").as_str() {
        "" => Ok(content.gids.iter().copied().map(Tile).collect()),
        "csv" => content
            .text
            .split(',')
            .map(str::trim)
            .filter(|cell| !cell.is_empty())
            .take(count + 1)
            .map(gid)
            .collect(),
        "base64" => {
            let text: String = content.text.split_whitespace().collect();
            let packed = base64::engine::general_purpose::STANDARD.decode(text)?;
            let stream: Box<dyn Read> = match format("compression").as_str() {
                "" => Box::new(&packed[..]),
                "gzip" => Box::new(flate2::bufread::GzDecoder::new(&packed[..])),
                "zlib" => Box::new(flate2::bufread::ZlibDecoder::new(&packed[..])),
                "zstd" => Box::new(ruzstd::decoding::StreamingDecoder::new(&packed[..])?),
                other => return Err(format!("the compression {other:?} is unknown").into()),
            };
            let mut bytes = Vec::new();
            stream.take(4 * (count as u64 + 1)).read_to_end(&mut bytes)?;
            Ok(bytes.as_chunks().0.iter().map(|&bytes| Tile(u32::from_le_bytes(bytes))).collect())
        }
        other => Err(format!("the encoding {other:?} is unknown").into()),
    }
}
