//! Reads the files that a map refers to, and keeps the map within its limits.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::xml::{Element, MOST_PARTS};
use crate::assets::{Bundle, FileError, Files, Image, PixelBudget};

/// The most tiles in all of a map's layers together.
const MOST_TILES: u64 = 16_000_000;
const MOST_OBJECTS: u32 = 200_000;
/// The most MiB in all of its files together. A replay carries them, and has a limit of its own.
const FILES_MIB: usize = 250;
/// The most MiB that its objects hold, with what each inherits from a template or a tile.
const OBJECTS_MIB: usize = 256;
/// The most GiB that all of those may take together, which leaves as much again for play.
const MEMORY_GIB: u64 = 1;

pub(super) struct Loader<'a> {
    files: &'a dyn Files,
    /// Every file read so far.
    pub read: Bundle,
    images: BTreeMap<String, Image>,
    pixels: PixelBudget,
    file_bytes: usize,
    object_bytes: usize,
    /// Tags and attributes.
    parts: usize,
}

impl<'a> Loader<'a> {
    pub(super) fn new(files: &'a dyn Files) -> Self {
        let (read, images, pixels) = Default::default();
        Self { files, read, images, pixels, file_bytes: 0, object_bytes: 0, parts: 0 }
    }

    fn bytes(&mut self, path: &str) -> Result<Arc<[u8]>, FileError> {
        let bytes = self.files.read(path)?;
        self.file_bytes += bytes.len() + path.len();
        if self.file_bytes > FILES_MIB << 20 {
            let cause = format!("the map's files are past the total limit of {FILES_MIB} MiB");
            return Err(FileError::new(path, cause));
        }
        self.check_memory().map_err(|cause| FileError::new(path, cause))?;
        self.read.insert(path, Arc::clone(&bytes));
        Ok(bytes)
    }

    /// A file counts four times: as read, as the text kept from it, and twice in a recording.
    fn check_memory(&self) -> Result<(), String> {
        const PART_BYTES: usize = 180;
        let bytes =
            [4 * self.file_bytes, PART_BYTES * self.parts, self.pixels.bytes(), self.object_bytes];
        if bytes.into_iter().map(|bytes| bytes as u64).sum::<u64>() <= MEMORY_GIB << 30 {
            return Ok(());
        }
        Err(format!(
            "the map's files, tags, objects and pictures are past the memory limit of {MEMORY_GIB} GiB"
        ))
    }

    /// Reads the map's own file. A size past a limit is refused as soon as it is claimed.
    pub(super) fn map(&mut self, path: &str) -> Result<Element, FileError> {
        let (mut tiles, mut objects, mut infinite) = (0_u64, 0, false);
        Element::parse(path, &self.bytes(path)?, "map", |element| {
            self.count_parts(element)?;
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

    /// Reads the file that `from` links to, whose root must be `<root>`.
    pub(super) fn xml(
        &mut self,
        from: &Element,
        path: &str,
        root: &str,
    ) -> Result<Element, FileError> {
        let bytes = self.bytes(path).map_err(|error| from.error(error))?;
        Element::parse(path, &bytes, root, |it| self.count_parts(it))
            .map_err(|error| from.error(error))
    }

    fn count_parts(&mut self, element: &Element) -> Result<(), FileError> {
        self.parts += 1 + element.parts();
        if self.parts > MOST_PARTS {
            let cause =
                format!("there are more tags and attributes than the limit of {MOST_PARTS}");
            return Err(element.error(cause));
        }
        self.check_memory().map_err(|cause| element.error(cause))
    }

    /// Counts the bytes of an object towards the limit on all of them.
    pub(super) fn count_object(&mut self, object: &Element, bytes: usize) -> Result<(), FileError> {
        self.object_bytes += bytes;
        if self.object_bytes > OBJECTS_MIB << 20 {
            return Err(object.error(format_args!(
                "the objects, with what each inherits, are past the total limit of {OBJECTS_MIB} MiB"
            )));
        }
        self.check_memory().map_err(|cause| object.error(cause))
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
            let bytes = self.bytes(&path);
            let decode = |bytes: Arc<[u8]>| Image::decode_within(&path, &bytes, &mut self.pixels);
            let image = bytes.and_then(decode).map_err(|error| element.error(error))?;
            self.check_memory().map_err(|cause| element.error(cause))?;
            self.images.insert(path.clone(), image);
        }
        Ok(self.images.get(&path).cloned())
    }
}
