//! The game's assets, compiled into the program.

use std::sync::Arc;

use include_dir::{Dir, include_dir};

use crate::assets::{FileError, Files};

static ASSETS: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/assets");

/// The `assets` folder.
pub(super) struct Embedded;

impl Files for Embedded {
    fn read(&self, path: &str) -> Result<Arc<[u8]>, FileError> {
        let file =
            ASSETS.get_file(path).ok_or_else(|| FileError::new(path, "no such built-in file"))?;
        Ok(file.contents().into())
    }
}

/// The FLAC file of one of the game's [cues](crate::audio::Cue) or [tracks](crate::audio::Music).
pub fn sound(name: &str) -> Option<&'static [u8]> {
    Some(ASSETS.get_file(format!("sounds/{name}.flac"))?.contents())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::assets::Image;

    #[test]
    fn every_picture_decodes() {
        let pictures = ASSETS.get_dir("art").unwrap().files();
        let decoded = pictures
            .map(|file| Image::decode(&file.path().to_string_lossy(), file.contents()).unwrap());
        assert!(decoded.count() > 30);
    }
}
