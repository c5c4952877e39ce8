//! Template files, from which objects inherit.

use std::collections::BTreeMap;

use super::element::Element;
use super::loader::Loader;
use super::object::Template;
use super::tileset::TilesetFiles;
use crate::assets::FileError;

/// The templates and tilesets that have been read, so that each is read once.
#[derive(Default)]
pub(in crate::assets::map) struct Templates {
    pub(super) tileset_files: TilesetFiles,
    /// By path and `Loader::has_tints`.
    known: BTreeMap<(String, bool), Template>,
}

impl Templates {
    /// The template of an `<object>`, if it has one.
    pub(super) fn of(
        &mut self,
        object: &Element,
        loader: &mut Loader<'_>,
    ) -> Result<Option<&Template>, FileError> {
        let Some(path) = object.link("template") else { return Ok(None) };
        let key = (path, loader.has_tints);
        if !self.known.contains_key(&key) {
            let root = loader.linked(object, &key.0, "template")?;
            let tilesets = self.tileset_files.listed_in(&root, loader)?;
            self.known.insert(key.clone(), Template::new(root, tilesets)?);
        }
        Ok(self.known.get(&key))
    }
}
