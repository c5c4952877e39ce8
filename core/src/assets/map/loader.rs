//! Reads each file that a map refers to once, and keeps the map within its limits.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use super::object::Template;
use super::tileset::{Tileset, Tilesets};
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
    tilesets: BTreeMap<String, Arc<Tileset>>,
    templates: BTreeMap<String, Rc<Template>>,
}

impl<'a> Loader<'a> {
    pub(super) fn new(files: &'a dyn Files) -> Self {
        let (images, tilesets, templates) = Default::default();
        Self { files, read: Bundle::new(), images, tilesets, templates }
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
    fn linked<T>(
        &mut self,
        from: &Element,
        path: &str,
        decode: impl FnOnce(&[u8]) -> Result<T, FileError>,
    ) -> Result<T, FileError> {
        self.bytes(path).and_then(|bytes| decode(&bytes)).map_err(|error| from.error(error))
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

    /// A `<tileset>`, whether it is embedded or links to a file.
    pub(super) fn tileset(&mut self, element: &Element) -> Result<Arc<Tileset>, FileError> {
        let Some(path) = element.link("source") else {
            return Tileset::read(element, self).map(Arc::new);
        };
        if let Some(tileset) = self.tilesets.get(&path) {
            return Ok(Arc::clone(tileset));
        }
        let root = self
            .linked(element, &path, |bytes| Element::parse(&path, bytes, "tileset", |_| Ok(())))?;
        let tileset = Arc::new(Tileset::read(&root, self)?);
        self.tilesets.insert(path, Arc::clone(&tileset));
        Ok(tileset)
    }

    /// The template of an `<object>`, if it has one.
    pub(super) fn template(&mut self, object: &Element) -> Result<Option<Rc<Template>>, FileError> {
        let Some(path) = object.link("template") else { return Ok(None) };
        if !self.templates.contains_key(&path) {
            let root = self.linked(object, &path, |bytes| {
                Element::parse(&path, bytes, "template", |_| Ok(()))
            })?;
            let tilesets = Tilesets::read(&root, self)?;
            let object = root.children.into_iter().find(|child| child.tag == "object");
            let object =
                object.ok_or_else(|| FileError::new(&path, "the template holds no object"))?;
            self.templates.insert(path.clone(), Rc::new(Template { object, tilesets }));
        }
        Ok(self.templates.get(&path).cloned())
    }
}
