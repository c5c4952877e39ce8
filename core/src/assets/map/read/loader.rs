//! Reads the files that a map or a world refers to, and keeps them within their limits.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::sync::Arc;

use super::element::{Element, MOST_PARTS};
use super::{json, schema, xml};
use crate::assets::json::{Json, MOST_TILES};
use crate::assets::map::look::{Art, as_tinted};
use crate::assets::warnings::Warnings;
use crate::assets::{self, Bundle, FileError, Files, Image, PixelBudget};
use crate::draw::Color;
use crate::kit_rules;

const MOST_OBJECTS: u32 = 200_000;
/// The most copies of repeating images that it may take to cover the canvas.
const MOST_COPIES: usize = 4_000_000;
/// The most MiB in all of its files together. A replay carries them, and has a limit of its own.
const FILES_MIB: usize = 250;
/// The most MiB that its objects hold, with what each inherits from a template or a tile.
const OBJECTS_MIB: usize = 256;
/// The most GiB that all of those may take together, which leaves as much again for play.
const MEMORY_GIB: u64 = 1;
/// What a tag or an attribute takes.
const PART_BYTES: usize = 180;

pub(in crate::assets::map) struct Loader<'a> {
    pub files: &'a dyn Files,
    /// Every file read so far.
    pub read: Bundle,
    pub warnings: Warnings,
    /// Whether any layer has a tint, for which images need a second form.
    pub(super) has_tints: bool,
    /// By path, transparent colour and `has_tints`.
    images: BTreeMap<(String, Option<u32>, bool), Arc<Art>>,
    pixels: PixelBudget,
    totals: Totals,
}

#[derive(Default)]
struct Totals {
    file_bytes: usize,
    object_bytes: usize,
    other_bytes: usize,
    /// Tags and attributes.
    parts: usize,
    tiles: u64,
    objects: u32,
    copies: usize,
}

impl<'a> Loader<'a> {
    pub(in crate::assets::map) fn new(files: &'a dyn Files) -> Self {
        let (read, warnings, has_tints, images, pixels, totals) = Default::default();
        Self { files, read, warnings, has_tints, images, pixels, totals }
    }

    pub(in crate::assets::map) fn warn(&mut self, at: &Element, cause: impl Display) {
        self.warnings.add(&at.path, Some(at.line), cause);
    }

    fn bytes(&mut self, path: &str) -> Result<Arc<[u8]>, FileError> {
        self.check_totals().map_err(|cause| FileError::new(path, cause))?;
        let bytes = self.files.read(path)?;
        self.totals.file_bytes += bytes.len() + path.len();
        self.check_totals().map_err(|cause| FileError::new(path, cause))?;
        self.read.insert(path, Arc::clone(&bytes));
        Ok(bytes)
    }

    /// A file counts four times: as read, as the text kept from it, and twice in a recording.
    fn memory(&self) -> u64 {
        let Totals { file_bytes, object_bytes, other_bytes, parts, .. } = self.totals;
        let bytes =
            [4 * file_bytes, PART_BYTES * parts, self.pixels.bytes(), object_bytes, other_bytes];
        bytes.into_iter().map(|bytes| bytes as u64).sum()
    }

    /// Totals never fall, so once this fails it always will.
    pub(super) fn check_totals(&self) -> Result<(), String> {
        Err(if self.totals.file_bytes > FILES_MIB << 20 {
            format!("the map's files are past the total limit of {FILES_MIB} MiB")
        } else if self.totals.parts > MOST_PARTS {
            format!("there are more tags and attributes than the limit of {MOST_PARTS}")
        } else if self.totals.object_bytes > OBJECTS_MIB << 20 {
            format!(
                "the objects, with what each inherits, are past the total limit of {OBJECTS_MIB} MiB"
            )
        } else if self.memory() > MEMORY_GIB << 30 {
            format!(
                "the map's files, tags, objects and pictures are past the memory limit of {MEMORY_GIB} GiB"
            )
        } else if self.totals.copies > MOST_COPIES {
            format!(
                "it takes more than the limit of {MOST_COPIES} copies of the repeating images to cover the screen; make them larger"
            )
        } else {
            return Ok(());
        })
    }

    /// Reads a file, in XML or JSON, whose root must be one of `roots`.
    pub(in crate::assets::map) fn document(
        &mut self,
        path: &str,
        roots: &[&str],
    ) -> Result<Element, FileError> {
        let bytes = self.bytes(path)?;
        let (text, mut is_infinite) = (assets::text(path, &bytes)?, false);
        let is_map = roots == ["map"];
        let mut root = if Json::is_meant(path, text) {
            let root = self.json(path, text, roots)?;
            let mut open = vec![&root];
            while let Some(element) = open.pop() {
                self.admit(element, is_map.then_some(&mut is_infinite))?;
                open.extend(element.children.iter().rev());
            }
            root
        } else {
            xml::parse(path, text, roots, |it| self.admit(it, is_map.then_some(&mut is_infinite)))?
        };
        schema::check(&mut root, &mut self.warnings);
        Ok(root)
    }

    fn json(&self, path: &str, text: &str, roots: &[&str]) -> Result<Element, FileError> {
        let room = ((MEMORY_GIB << 30) - self.memory()) as usize / PART_BYTES;
        let mut root = Json::parse(path, text, room.min(MOST_PARTS - self.totals.parts))?;
        let tag = json::root_tag(&mut root).unwrap_or_else(|| roots[0].to_owned());
        if !roots.contains(&tag.as_str()) {
            let hint = if tag == "world" { "; name one of its maps" } else { "" };
            let cause = format_args!("expected a Tiled {}, not a {tag:.40}{hint}", roots[0]);
            return Err(FileError::new(path, cause));
        }
        Ok(json::element(&tag, root, &path.into()))
    }

    /// Counts an element. `is_infinite` is given for those of a map's own file.
    fn admit(
        &mut self,
        element: &Element,
        is_infinite: Option<&mut bool>,
    ) -> Result<(), FileError> {
        self.totals.parts += 1 + element.attributes.len();
        // A file's path is kept with the folder of the file that names it.
        self.totals.other_bytes += usize::from(element.is("type", "file")) * element.path.len();
        self.check_totals().map_err(|cause| element.error(cause))?;
        is_infinite.map_or(Ok(()), |is_infinite| self.claim(element, is_infinite))
    }

    /// A size past a limit is refused as soon as it is claimed.
    fn claim(&mut self, element: &Element, is_infinite: &mut bool) -> Result<(), FileError> {
        let Totals { tiles, objects, .. } = &mut self.totals;
        let area = || -> Result<u64, FileError> {
            Ok(u64::from(element.whole("width", 0_u32)?)
                * u64::from(element.whole("height", 0_u32)?))
        };
        let claimed = match element.tag.as_str() {
            "map" => {
                *is_infinite = element.get("infinite") == Some("1");
                if *is_infinite { 0 } else { area()? }
            }
            // An infinite layer's size only bounds its chunks, which are counted instead.
            "layer" if *is_infinite => 0,
            "layer" | "chunk" => {
                *tiles = tiles.saturating_add(area()?);
                *tiles
            }
            "object" if *objects == MOST_OBJECTS => {
                return Err(element.error(format_args!(
                    "there are more objects than the limit of {MOST_OBJECTS}"
                )));
            }
            tag => {
                *objects += u32::from(tag == "object");
                0
            }
        };
        if claimed > MOST_TILES as u64 {
            return Err(element
                .error(format_args!("{claimed} tiles are past the limit of {MOST_TILES} tiles")));
        }
        Ok(())
    }

    /// Reads the file that `from` links to, whose root must be `<root>`.
    pub(in crate::assets::map) fn linked(
        &mut self,
        from: &Element,
        path: &str,
        root: &str,
    ) -> Result<Element, FileError> {
        self.document(path, &[root]).map_err(|error| from.error(error))
    }

    /// Counts the bytes of an object towards the limit on all of them.
    pub(super) fn count_object(&mut self, object: &Element, bytes: usize) -> Result<(), FileError> {
        self.totals.object_bytes += bytes;
        self.check_totals().map_err(|cause| object.error(cause))
    }

    /// Counts what is made from an element, where that is larger than the element.
    pub(super) fn count<T>(&mut self, element: &Element) -> Result<(), FileError> {
        // A list that grows by doubling may hold twice its length.
        self.totals.other_bytes += 2 * size_of::<T>();
        self.check_totals().map_err(|cause| element.error(cause))
    }

    pub(super) fn count_copies(&mut self, layer: &Element, copies: usize) -> Result<(), FileError> {
        self.totals.copies += copies;
        self.check_totals().map_err(|cause| layer.error(cause))
    }

    /// Says that the element's [`image`](Self::image) is about to be asked for.
    pub(super) fn prefetch_image(&self, parent: &Element) {
        if let Some(path) = parent.child("image").and_then(|image| image.link("source")) {
            self.files.prefetch(&path);
        }
    }

    /// The picture of the element's `<image>`, if it has one.
    pub(super) fn image(&mut self, parent: &Element) -> Result<Option<Arc<Art>>, FileError> {
        let Some(element) = parent.child("image") else { return Ok(None) };
        let Some(path) = element.link("source") else { return self.embedded_image(element) };
        let key = (path, element.color("trans").map(Color::premultiplied), self.has_tints);
        if !self.images.contains_key(&key) {
            let bytes = self.bytes(&key.0);
            let art = bytes.and_then(|bytes| self.art(element, Some(&key.0), &bytes));
            let art = art.map_err(|error| element.error(error))?;
            self.check_totals().map_err(|cause| element.error(cause))?;
            self.images.insert(key.clone(), art);
        }
        Ok(self.images.get(&key).cloned())
    }

    fn embedded_image(&mut self, element: &Element) -> Result<Option<Arc<Art>>, FileError> {
        let is_read = kit_rules::current() >= kit_rules::WHOLE_MAPS;
        let Some(data) = element.child("data").filter(|_| is_read) else { return Ok(None) };
        let bytes = data.base64().map_err(|cause| FileError::new("", cause));
        let art = bytes.and_then(|bytes| self.art(element, None, &bytes));
        self.check_totals().map_err(|cause| element.error(cause))?;
        if let Err(FileError { cause, .. }) = &art {
            self.warn(element, format_args!("the embedded image is ignored: {cause}"));
        }
        Ok(art.ok())
    }

    fn art(
        &mut self,
        element: &Element,
        path: Option<&str>,
        bytes: &[u8],
    ) -> Result<Arc<Art>, FileError> {
        let name = path.unwrap_or_default();
        let mut image = Image::decode_within(name, bytes, &mut self.pixels)?;
        if let Some(clear) = element.color("trans").map(Color::premultiplied) {
            image = image.map(|pixel| if pixel == clear { 0 } else { pixel });
        }
        let mut under_tint = image.clone();
        if self.has_tints && image.pixels().iter().any(|&pixel| as_tinted(pixel) != pixel) {
            self.pixels.spend(image.pixels().len()).map_err(|cause| FileError::new(name, cause))?;
            under_tint = image.map(as_tinted);
        }
        Ok(Arc::new(Art { path: path.map(Arc::from), image, under_tint }))
    }
}
