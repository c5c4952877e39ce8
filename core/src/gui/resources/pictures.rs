//! The images, `.dml` frame lists and sprite sheets that a layout shows.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::assets::{self, FileError, Files, Image, PixelBudget, Sheet, sibling};
use crate::files::has_extension;
use crate::gui::limits;

/// The extensions of sprite sheets.
pub(super) const SHEETS: [&str; 3] = ["aseprite", "ase", "json"];

/// What a Bitmap shows.
#[derive(Clone, Debug)]
pub(crate) enum Picture {
    /// A plain image is one frame.
    Frames(Arc<[Image]>),
    Sheet(Sheet),
}

impl Default for Picture {
    fn default() -> Self {
        Self::Frames(Arc::default())
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Pictures {
    images: BTreeMap<String, Image>,
    /// What is left for more images, and for all else that a layout loads.
    pub budget: PixelBudget,
    /// The files that were read, or that would have been had they existed.
    pub paths: BTreeSet<String>,
}

pub(super) fn with_png(name: &str) -> String {
    if has_extension(name, "png") { name.to_owned() } else { format!("{name}.png") }
}

impl Pictures {
    /// No pictures, but with these images at hand and counted.
    pub(super) fn lend_images(&self) -> Self {
        Self { images: self.images.clone(), budget: self.budget, ..Self::default() }
    }

    pub(super) fn load(&mut self, files: &dyn Files, path: &str) -> Result<Picture, FileError> {
        if has_extension(path, "dml") {
            return self.list(files, path).map(Picture::Frames);
        }
        // `hero.ase` may stand for `hero.ase.png`.
        if !SHEETS.iter().any(|it| has_extension(path, it)) || files.read(&with_png(path)).is_ok() {
            return self.image(files, path).map(|image| Picture::Frames([image].into()));
        }
        let sheet = self.noting(files, |files, _| Sheet::load(files, path))?;
        self.budget
            .spend(sheet.image().pixels().len())
            .map_err(|cause| FileError::new(path, cause))?;
        Ok(Picture::Sheet(sheet))
    }

    /// Runs a loader, and notes every file that it asks for.
    pub(super) fn noting<T>(
        &mut self,
        files: &dyn Files,
        load: impl FnOnce(&dyn Files, &mut PixelBudget) -> T,
    ) -> T {
        let (loaded, paths) = assets::noting(files, |files| load(files, &mut self.budget));
        self.paths.extend(paths);
        loaded
    }

    /// Reads an image, whose `.png` may have been left off.
    pub(super) fn image(&mut self, files: &dyn Files, name: &str) -> Result<Image, FileError> {
        let path = with_png(name);
        let image = self.decode(files, &path);
        // A file of another format is blamed for that, not for being absent under a longer name.
        if image.is_err() && path != name && files.read(name).is_ok() {
            self.paths.insert(name.to_owned());
            return self.decode(files, name);
        }
        if !self.paths.contains(&path) {
            self.note(&path)?;
            self.paths.insert(path);
        }
        image
    }

    fn decode(&mut self, files: &dyn Files, path: &str) -> Result<Image, FileError> {
        if let Some(image) = self.images.get(path) {
            return Ok(image.clone());
        }
        let image = Image::decode_within(path, &files.read(path)?, &mut self.budget)?;
        self.images.insert(path.to_owned(), image.clone());
        Ok(image)
    }

    /// Counts a name that will be kept, found or not, as the pixels that would fill as much memory.
    pub(super) fn note(&mut self, path: &str) -> Result<(), FileError> {
        self.budget.spend(64 + path.len()).map_err(|cause| FileError::new(path, cause))
    }

    fn list(&mut self, files: &dyn Files, path: &str) -> Result<Arc<[Image]>, FileError> {
        self.paths.insert(path.to_owned());
        let bytes = files.read(path)?;
        let mut frames = Vec::new();
        let lines = assets::text(path, &bytes)?.lines().flat_map(|line| line.split('\r'));
        let names = lines.map(str::trim).enumerate().filter(|(_, line)| !line.is_empty());
        for (_, line) in names.clone().take(limits::FRAMES) {
            files.prefetch(&with_png(&sibling(path, line)));
        }
        for (index, line) in names {
            if frames.len() == limits::FRAMES {
                return Err(FileError::new(path, "over the frame limit of 100,000"));
            }
            let blame = |error| FileError::new(path, format!("line {}: {error}", index + 1));
            frames.push(self.image(files, &sibling(path, line)).map_err(blame)?);
        }
        if frames.is_empty() {
            Err(FileError::new(path, "it names no image"))
        } else {
            self.budget.spend(2 * frames.len()).map_err(|cause| FileError::new(path, cause))?;
            Ok(frames.into())
        }
    }
}
