//! The cells of a tile layer, in each of Tiled's encodings.

use std::error::Error;
use std::io::Read;

use glam::ivec2;

use super::element::Element;
use crate::assets::FileError;
use crate::assets::map::tiles::{Chunk, Tile, Tiles};

/// Reads a `<layer>`. The sizes that it claims have been checked against the limit.
pub(super) fn read(layer: &Element, infinite: bool) -> Result<Tiles, FileError> {
    let Some(data) = layer.child("data") else { return Ok(Tiles::new(Vec::new())) };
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
    chunks.collect::<Result<_, _>>().map(Tiles::new)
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
            let packed = content.base64()?;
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
