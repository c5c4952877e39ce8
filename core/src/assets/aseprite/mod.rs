//! Sprite sheets from Aseprite's own files.

mod blend;
mod composite;
mod document;
mod parse;
mod reader;

use std::sync::Arc;

use super::{FileError, Image, Tag};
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
    let blame = |cause| FileError::new(path, cause);
    let document = parse::parse(bytes).map_err(blame)?;
    Ok(Decoded {
        image: composite::sheet(&document).map_err(blame)?,
        frame_size: document.size.map(|side| side as u32),
        times: document.frames.iter().map(|frame| frame.time).collect(),
        tags: document.tags.into(),
    })
}
