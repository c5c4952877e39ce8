//! Template files, from which objects inherit.

use std::collections::BTreeMap;

use super::Properties;
use super::loader::Loader;
use super::tileset::{TilesetFiles, Tilesets};
use super::xml::Element;
use crate::assets::FileError;

/// A template file: an object to inherit from, and the tilesets of its gid.
pub(super) struct Template {
    pub object: Element,
    pub properties: Properties,
    pub tilesets: Tilesets,
}

/// The templates that have been read, so that each is read once.
pub(super) struct Templates {
    tileset_files: TilesetFiles,
    known: BTreeMap<String, Template>,
}

impl Templates {
    pub(super) fn new(tileset_files: TilesetFiles) -> Self {
        Self { tileset_files, known: BTreeMap::new() }
    }

    /// The template of an `<object>`, if it has one.
    pub(super) fn of(
        &mut self,
        object: &Element,
        loader: &mut Loader<'_>,
    ) -> Result<Option<&Template>, FileError> {
        let Some(path) = object.link("template") else { return Ok(None) };
        if !self.known.contains_key(&path) {
            let root = loader.xml(object, &path, "template")?;
            let tilesets = self.tileset_files.listed_in(&root, loader)?;
            let object = root.children.into_iter().find(|child| child.tag == "object");
            let object =
                object.ok_or_else(|| FileError::new(&path, "the template holds no object"))?;
            let properties = Properties::default().and(&object);
            self.known.insert(path.clone(), Template { object, properties, tilesets });
        }
        Ok(self.known.get(&path))
    }
}
