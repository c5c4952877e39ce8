//! The images and `.dml` frame lists that a layout shows.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::assets::{self, FileError, Files, Image, PixelBudget, sibling};
use crate::files::has_extension;
use crate::gui::limits;

/// The frames of a Bitmap. A plain image is one frame.
pub(crate) type Frames = Arc<[Image]>;

/// Every picture that has been asked for by its path, or why it could not be had.
#[derive(Clone, Debug, Default)]
pub(super) struct Pictures {
    images: BTreeMap<String, Image>,
    /// What is left for more images, and for the lists here.
    budget: PixelBudget,
    frames: BTreeMap<String, Result<Frames, FileError>>,
    /// The path of each name that stands in a source file and is a picture beside that file.
    written: BTreeMap<String, String>,
    /// The files that were read, or that would have been had they existed.
    pub paths: BTreeSet<String>,
}

fn with_png(name: &str) -> String {
    if has_extension(name, "png") { name.to_owned() } else { format!("{name}.png") }
}

impl Pictures {
    /// No pictures, but with these images at hand and counted.
    pub(super) fn lend_images(&self) -> Self {
        Self { images: self.images.clone(), budget: self.budget, ..Self::default() }
    }

    pub(super) fn bytes(&self) -> usize {
        self.budget.bytes()
    }

    pub(super) fn get(&self, path: &str) -> Option<Result<Frames, FileError>> {
        self.frames.get(path).cloned()
    }

    /// Loads a picture whose name is written in the file `from`.
    pub(super) fn preload(
        &mut self,
        files: &dyn Files,
        from: &str,
        name: &str,
    ) -> Result<(), FileError> {
        let path = sibling(from, name);
        self.load(files, &path)?;
        self.written.entry(name.to_owned()).or_insert(path);
        Ok(())
    }

    /// The path of a picture that the code of the file `from` shows. Its name may have been passed
    /// in from a file in another folder.
    pub(super) fn resolve(&self, from: &str, name: &str) -> String {
        let beside = sibling(from, name);
        let is_there = self.frames.get(&beside).is_some_and(Result::is_ok);
        self.written.get(name).filter(|_| !is_there).cloned().unwrap_or(beside)
    }

    pub(super) fn load(&mut self, files: &dyn Files, path: &str) -> Result<Frames, FileError> {
        if let Some(known) = self.get(path) {
            return known;
        }
        self.note(path)?;
        let frames = if has_extension(path, "dml") {
            self.list(files, path)
        } else {
            self.image(files, path).map(|image| Frames::from([image]))
        };
        self.frames.insert(path.to_owned(), frames.clone());
        frames
    }

    /// Reads an image, whose `.png` may have been left off.
    fn image(&mut self, files: &dyn Files, name: &str) -> Result<Image, FileError> {
        let path = with_png(name);
        let image = self.decode(files, &path);
        // A file of another format is blamed for that, not for being absent under a longer name.
        if image.is_err() && path != name && files.read(name).is_ok() {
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
    fn note(&mut self, path: &str) -> Result<(), FileError> {
        self.budget.spend(64 + path.len()).map_err(|cause| FileError::new(path, cause))
    }

    fn list(&mut self, files: &dyn Files, path: &str) -> Result<Frames, FileError> {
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
