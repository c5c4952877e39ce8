//! Reads the files that a map refers to, and keeps the map within its limits.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::xml::Element;
use crate::assets::{Bundle, FileError, Files, Image};

/// The most tiles in all of a map's layers together.
const MOST_TILES: u64 = 16_000_000;
const MOST_OBJECTS: u32 = 200_000;

pub(super) struct Loader<'a> {
    files: &'a dyn Files,
    /// Every file read so far.
    pub read: Bundle,
    images: BTreeMap<String, Image>,
}

impl<'a> Loader<'a> {
    pub(super) fn new(files: &'a dyn Files) -> Self {
        Self { files, read: Bundle::new(), images: BTreeMap::new() }
    }

    fn bytes(&mut self, path: &str) -> Result<Arc<[u8]>, FileError> {
        let bytes = self.files.read(path)?;
        self.read.insert(path, Arc::clone(&bytes));
        Ok(bytes)
    }

    /// Reads the map's own file. A size past a limit is refused as soon as it is claimed.
    pub(super) fn map(&mut self, path: &str) -> Result<Element, FileError> {
        let (mut tiles, mut objects, mut infinite) = (0_u64, 0, false);
        Element::parse(path, &self.bytes(path)?, "map", |element| {
            let area = || -> Result<u64, FileError> {
                Ok(u64::from(element.whole("width", 0_u32)?)
                    * u64::from(element.whole("height", 0_u32)?))
            };
            let claimed = match element.tag.as_str() {
                "map" => {
                    infinite = element.get("infinite") == Some("1");
                    if infinite { 0 } else { area()? }
                }
                // An infinite layer's size only bounds its chunks, which are counted instead.
                "layer" if infinite => 0,
                "layer" | "chunk" => {
                    tiles = tiles.saturating_add(area()?);
                    tiles
                }
                "object" if objects == MOST_OBJECTS => {
                    return Err(element.error(format_args!(
                        "there are more objects than the limit of {MOST_OBJECTS}"
                    )));
                }
                tag => {
                    objects += u32::from(tag == "object");
                    0
                }
            };
            if claimed > MOST_TILES {
                return Err(element.error(format_args!(
                    "{claimed} tiles are past the limit of {MOST_TILES} tiles"
                )));
            }
            Ok(())
        })
    }

    /// Reads the file that `from` links to, and says so if that fails.
    pub(super) fn linked<T>(
        &mut self,
        from: &Element,
        path: &str,
        decode: impl FnOnce(&[u8]) -> Result<T, FileError>,
    ) -> Result<T, FileError> {
        self.bytes(path).and_then(|bytes| decode(&bytes)).map_err(|error| from.error(error))
    }

    /// Says that the element's [`image`](Self::image) is about to be asked for.
    pub(super) fn prefetch_image(&self, parent: &Element) {
        if let Some(path) = parent.child("image").and_then(|image| image.link("source")) {
            self.files.prefetch(&path);
        }
    }

    /// The picture of the element's `<image>`, if it has one.
    pub(super) fn image(&mut self, parent: &Element) -> Result<Option<Image>, FileError> {
        let Some(element) = parent.child("image") else { return Ok(None) };
        let Some(path) = element.link("source") else { return Ok(None) };
        if !self.images.contains_key(&path) {
            let image = self.linked(element, &path, |bytes| Image::decode(&path, bytes))?;
            self.images.insert(path.clone(), image);
        }
        Ok(self.images.get(&path).cloned())
    }
}
