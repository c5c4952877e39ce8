//! The game's assets: compiled into the program or, in a browser, downloaded.

use std::sync::Arc;

use crate::assets::{Files, StandIns};

#[cfg(all(feature = "streamed", target_arch = "wasm32"))]
pub(super) static ASSETS: crate::assets::Streamed = crate::assets::Streamed;

/// The `assets` folder.
#[cfg(not(all(feature = "streamed", target_arch = "wasm32")))]
pub(super) static ASSETS: crate::assets::Embedded = crate::embed!("$CARGO_MANIFEST_DIR/assets");

/// The FLAC file of one of the game's [cues](crate::audio::Cue) or [tracks](crate::audio::Music).
pub fn sound(name: &str) -> Option<&'static [u8]> {
    ASSETS.get(&format!("sounds/{name}.flac"))
}

/// A player's files, with the game's screens and art in place of those that are missing.
pub fn with_stand_ins(files: Arc<dyn Files>) -> StandIns {
    StandIns::new(files, Arc::new(ASSETS), &["screens", "art"])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::assets::Image;

    #[test]
    fn every_picture_decodes() {
        let pictures = ASSETS.paths().filter(|path| path.starts_with("art/"));
        let decoded = pictures.map(|path| Image::decode(path, ASSETS.get(path).unwrap()).unwrap());
        assert!(decoded.count() > 30);
    }
}
