//! Sprite sheets from Aseprite's own files.

use std::sync::Arc;

use aseprite_loader::binary::blend_mode::BlendMode;
use aseprite_loader::binary::chunk::Chunk;
use aseprite_loader::binary::chunks::cel::CelContent;
use aseprite_loader::binary::chunks::layer::{LayerFlags, LayerType};
use aseprite_loader::binary::chunks::tags::AnimationDirection;
use aseprite_loader::binary::color_depth::ColorDepth;
use aseprite_loader::binary::raw_file::parse_raw_file;
use aseprite_loader::loader::{AsepriteFile, LayerSelection};

use super::{FileError, Image, PixelBudget, Tag};
use crate::time::Millis;

/// A file's frames, in rows on one image.
pub(super) struct Decoded {
    pub image: Image,
    pub frame_size: [u32; 2],
    /// One for each frame. There is at least one, and they cover every tag.
    pub times: Arc<[Millis]>,
    pub tags: Arc<[Tag]>,
}

pub(super) fn decode(path: &str, bytes: &[u8]) -> Result<Decoded, FileError> {
    check_chunks(path, bytes)?;
    let file = AsepriteFile::load(bytes).map_err(|cause| damaged(path, cause))?;
    let size = <[u16; 2]>::from(file.size()).map(u32::from);
    let times = file.frames.iter().map(|frame| Millis(frame.duration.into())).collect();
    let tags = file.tags.iter().map(|tag| {
        use AnimationDirection::{PingPong, PingPongReverse, Reverse};
        let frames = usize::from(*tag.range.start())..usize::from(*tag.range.end()) + 1;
        if frames.is_empty() || frames.end > file.frames.len() {
            return Err(damaged(path, format!("tag `{}` names missing frames", tag.name)));
        }
        let reverse = matches!(tag.direction, Reverse | PingPongReverse);
        let ping_pong = matches!(tag.direction, PingPong | PingPongReverse);
        Ok(Tag { name: tag.name.clone(), frames, reverse, ping_pong })
    });
    let tags = tags.collect::<Result<_, _>>()?;
    Ok(Decoded { image: flatten(path, &file)?, frame_size: size, times, tags })
}

fn damaged(path: &str, cause: impl std::fmt::Display) -> FileError {
    FileError::new(path, format!("damaged Aseprite file: {cause}"))
}

/// Refuses what the loader would panic on, or allocate without limit for.
fn check_chunks(path: &str, bytes: &[u8]) -> Result<(), FileError> {
    if bytes.get(4..6) != Some(&[0xE0, 0xA5]) {
        return Err(FileError::new(path, "not an Aseprite file"));
    }
    let file =
        parse_raw_file(bytes).map_err(|_| damaged(path, "a chunk is cut short or invalid"))?;
    let chunks = || file.frames.iter().flat_map(|frame| &frame.chunks);
    let layers = chunks().filter(|chunk| matches!(chunk, Chunk::Layer(_))).count();
    let mut budget = PixelBudget::default();
    for chunk in chunks() {
        match chunk {
            Chunk::Layer(layer) if layer.layer_type == LayerType::Tilemap => {
                let cause =
                    format!("layer `{}` is a tilemap; convert it to a plain layer", layer.name);
                return Err(FileError::new(path, cause));
            }
            Chunk::Layer(layer)
                if matches!(layer.blend_mode, BlendMode::Unknown(_))
                    || matches!(layer.layer_type, LayerType::Unknown(_)) =>
            {
                return Err(damaged(path, format!("layer `{}` is of an unknown kind", layer.name)));
            }
            Chunk::Cel(cel) if usize::from(cel.layer_index) >= layers => {
                return Err(damaged(path, "a cel is on a missing layer"));
            }
            Chunk::Cel(cel) => {
                let CelContent::Image(image) = &cel.content else { continue };
                Image::check_size(path, image.width.into(), image.height.into())?;
                let length = usize::from(image.width) * usize::from(image.height) * 4;
                budget.spend(path, length / 4)?;
                let raw = file.header.color_depth == ColorDepth::Rgba && !image.compressed;
                if raw && image.data.len() != length {
                    return Err(damaged(path, "a cel has the wrong number of pixels"));
                }
            }
            _ => {}
        }
    }
    Ok(())
}

/// Draws every frame on one image, in rows.
fn flatten(path: &str, file: &AsepriteFile<'_>) -> Result<Image, FileError> {
    let [width, height] = <[u16; 2]>::from(file.size()).map(u32::from);
    let count = file.frames.len() as u32;
    if width == 0 || height == 0 || count == 0 {
        return Err(damaged(path, "it has no pixels"));
    }
    let columns = (Image::LIMIT / width).clamp(1, count);
    let (sheet_width, sheet_height) = (columns * width, count.div_ceil(columns) * height);
    Image::check_size(path, sheet_width, sheet_height)?;

    // Drawing a frame panics on a cel that does not decompress, so try each one first.
    let mut frame = Vec::new();
    for (index, image) in file.images.iter().enumerate() {
        frame.resize(usize::from(image.width) * usize::from(image.height) * 4, 0);
        file.load_image(index, &mut frame).map_err(|cause| damaged(path, cause))?;
    }

    let layers = visible_layers(file);
    let mut sheet = vec![0; (sheet_width * sheet_height * 4) as usize];
    for index in 0..count {
        frame.clear();
        frame.resize((width * height * 4) as usize, 0);
        file.render_frame(index as usize, &mut frame, &layers)
            .map_err(|cause| damaged(path, cause))?;
        let (left, top) = (index % columns * width, index / columns * height);
        for (y, row) in (top..).zip(frame.chunks_exact(width as usize * 4)) {
            sheet[((y * sheet_width + left) * 4) as usize..][..row.len()].copy_from_slice(row);
        }
    }
    Ok(Image::from_rgba(sheet_width, sheet_height, &sheet))
}

/// The layers that the editor shows: those that are visible, and in no hidden group.
fn visible_layers(file: &AsepriteFile<'_>) -> LayerSelection {
    // A group's members follow it, at deeper levels.
    let mut hidden_level = None;
    let visible = file.file.layers.iter().map(|layer| {
        let hides = (!layer.flags.contains(LayerFlags::VISIBLE)).then_some(layer.child_level);
        hidden_level = hidden_level.filter(|&level| layer.child_level > level).or(hides);
        hidden_level.is_none()
    });
    LayerSelection::Mask(visible.collect())
}
