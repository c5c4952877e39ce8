//! The kinds of thing that files hold.

use std::fmt::Display;
use std::sync::{Arc, Mutex, PoisonError};

use super::map::{Map, World};
use super::{Bundle, FileError, Files, Image, Sheet};
use crate::draw::Font;

/// Something that [`Assets`](super::Assets) can load and reload.
///
/// ```
/// use std::sync::Arc;
/// use anglerfish_core::assets::{Asset, Assets, Bundle, FileError, Files, Load};
///
/// struct Tips(Vec<String>);
///
/// impl Load for Tips {
///     type Error = FileError;
///     fn load(files: &dyn Files, path: &str) -> Result<Self, FileError> {
///         let text = String::load(files, path)?;
///         Ok(Self(text.lines().map(String::from).collect()))
///     }
/// }
///
/// let assets = Assets::new(Arc::new(Bundle::new().with("tips.txt", "Jump.\nRun.")));
/// let tips: Asset<Tips> = assets.load("tips.txt")?;
/// assert_eq!(tips.get().0.len(), 2);
/// # Ok::<(), FileError>(())
/// ```
pub trait Load: Sized + Send + Sync + 'static {
    /// Why it could not be loaded.
    type Error: Display;

    /// Reads `path` and all that it refers to. A change to any of those files reloads it.
    ///
    /// # Errors
    /// If a file is missing or broken.
    fn load(files: &dyn Files, path: &str) -> Result<Self, Self::Error>;
}

/// Implements [`Load`] with a function of the files and the path.
macro_rules! load_with {
    ($($kind:ty: $load:expr;)*) => {$(
        impl Load for $kind {
            type Error = FileError;

            fn load(files: &dyn Files, path: &str) -> Result<Self, FileError> {
                let load: fn(&dyn Files, &str) -> Result<Self, FileError> = $load;
                load(files, path)
            }
        }
    )*};
}

load_with! {
    Image: |files, path| Image::decode(path, &files.read(path)?);
    Font: Font::load;
    String: |files, path| Ok(crate::files::text(path, &files.read(path)?)?.to_owned());
    Sheet: Sheet::load;
    Map: Map::load;
    World: World::load;
}

/// Files that note what is read from them.
pub(super) struct Noted<'a> {
    files: &'a dyn Files,
    notes: Mutex<Notes>,
}

#[derive(Default)]
pub(super) struct Notes {
    pub found: Bundle,
    pub missing: Vec<String>,
}

impl<'a> Noted<'a> {
    /// Runs a loader, and tells what that read.
    pub(super) fn run<T>(files: &'a dyn Files, load: impl FnOnce(&dyn Files) -> T) -> (T, Notes) {
        let noted = Self { files, notes: Mutex::default() };
        let loaded = load(&noted);
        (loaded, noted.notes.into_inner().unwrap_or_else(PoisonError::into_inner))
    }
}

/// Runs a loader, and gives the path of each file that it asked for, found or not.
pub(crate) fn noting<T>(files: &dyn Files, load: impl FnOnce(&dyn Files) -> T) -> (T, Vec<String>) {
    let (loaded, notes) = Noted::run(files, load);
    (loaded, notes.found.paths().map(str::to_owned).chain(notes.missing).collect())
}

impl Files for Noted<'_> {
    fn read(&self, path: &str) -> Result<Arc<[u8]>, FileError> {
        let read = self.files.read(path);
        let mut notes = self.notes.lock().unwrap_or_else(PoisonError::into_inner);
        match &read {
            Ok(bytes) => notes.found.insert(path, Arc::clone(bytes)),
            Err(_) => notes.missing.push(path.to_owned()),
        }
        read
    }

    fn prefetch(&self, path: &str) {
        self.files.prefetch(path);
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, FileError> {
        self.files.list(folder)
    }
}
