//! Sprite sheets from Aseprite's own files.

mod blend;
mod composite;
mod document;
mod notes;
mod parse;
mod reader;

use super::details::Decoded;
use crate::assets::FileError;

/// Whether some bytes start as an Aseprite file does.
pub(super) fn is_aseprite(bytes: &[u8]) -> bool {
    bytes.get(4..6) == Some(&[0xE0, 0xA5])
}

pub(super) fn decode(path: &str, bytes: &[u8]) -> Result<Decoded, FileError> {
    let blame = |cause| FileError::new(path, cause);
    if !is_aseprite(bytes) {
        return Err(blame("not an Aseprite file".into()));
    }
    let (document, mut details) = parse::parse(bytes).map_err(blame)?;
    for warning in &mut details.warnings {
        path.clone_into(&mut warning.path);
    }
    Ok(Decoded {
        image: composite::sheet(&document).map_err(blame)?,
        frame_size: document.size.map(|side| side as u32),
        times: document.frames.iter().map(|frame| frame.time).collect(),
        details,
    })
}
