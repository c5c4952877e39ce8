//! The game's assets, compiled into the program.

use crate::assets::Embedded;

/// The `assets` folder.
pub(super) static ASSETS: Embedded = crate::embed!("$CARGO_MANIFEST_DIR/assets");

/// The FLAC file of one of the game's [cues](crate::audio::Cue) or [tracks](crate::audio::Music).
pub fn sound(name: &str) -> Option<&'static [u8]> {
    ASSETS.get(&format!("sounds/{name}.flac"))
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
