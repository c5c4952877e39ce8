//! The folder for a game's settings, progress and scores.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use anglerfish_core::assets::FileError;
#[cfg(feature = "save")]
use anglerfish_core::save::{SaveFile, SaveFormat};

use super::{Disk, disk};

/// A folder of stored files, in which one that cannot be used is never overwritten.
///
/// ```
/// use anglerfish::assets::FileError;
/// use anglerfish::host::DataFolder;
///
/// let folder = tempfile::tempdir()?;
/// std::fs::write(folder.path().join("best.txt"), "not a number")?;
///
/// let mut data = DataFolder::new(folder.path());
/// let loaded = data.load("best.txt", |bytes| {
///     String::from_utf8_lossy(bytes).parse::<u32>().map_err(|e| FileError::new("best.txt", e))
/// });
/// assert!(loaded.unwrap_err().cause.ends_with("It was kept as best.txt.kept-1"));
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct DataFolder {
    path: PathBuf,
    /// Files that could be neither used nor moved aside.
    protected: BTreeSet<String>,
}

impl DataFolder {
    /// The folder at `path`, which is made at the first save.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), protected: BTreeSet::new() }
    }

    /// The usual place for the data of `game` on this system, if the user has a home folder.
    pub fn of_user(game: &str) -> Option<Self> {
        directories::ProjectDirs::from("", "", game).map(|dirs| Self::new(dirs.data_dir()))
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Gives the file `name`, if there is one, to `parse`.
    ///
    /// # Errors
    /// If the file cannot be read, or `parse` refuses it as damaged or too new. It is then kept,
    /// and the error says how: under another name if possible, or else by refusing saves to it.
    pub fn load<T>(
        &mut self,
        name: &str,
        parse: impl FnOnce(&[u8]) -> Result<T, FileError>,
    ) -> Result<Option<T>, FileError> {
        use io::ErrorKind::{NotADirectory, NotFound};

        let path = self.path.join(name);
        let (cause, kept) = match disk::read(&path).map(|bytes| parse(&bytes)) {
            Ok(Ok(value)) => return Ok(Some(value)),
            Err(error) if matches!(error.kind(), NotFound | NotADirectory) => return Ok(None),
            // The content may be fine, so the file stays for when it can be read again.
            Err(error) => (disk::describe(&error), None),
            Ok(Err(error)) => (error.cause, self.move_aside(name)),
        };
        let fate = kept.map_or_else(
            || {
                self.protected.insert(name.into());
                "It will not be overwritten".into()
            },
            |kept| format!("It was kept as {kept}"),
        );
        Err(FileError::new(path.to_string_lossy(), format!("{}. {fate}", cause.trim_end())))
    }

    /// The file of a [`SaveFormat`], or its default if there is none. One that cannot be used is
    /// kept as by [`load`](Self::load), with a warning on standard error.
    #[cfg(feature = "save")]
    pub fn load_or_default<T: SaveFormat + Default>(&mut self) -> SaveFile<T> {
        let loaded = self.load(T::NAME, SaveFile::parse);
        loaded.map_err(super::output::warn).ok().flatten().unwrap_or_default()
    }

    pub(super) fn save(&self, name: &str, bytes: &[u8]) -> Result<(), FileError> {
        let path = self.path.join(name);
        if self.protected.contains(name) {
            let cause = "it could not be loaded, so it is not overwritten";
            return Err(FileError::new(path.to_string_lossy(), cause));
        }
        self.create()?;
        Disk::write(&path, bytes)
    }

    pub(super) fn create(&self) -> Result<(), FileError> {
        fs::create_dir_all(&self.path).map_err(|error| {
            let cause = format!("cannot make the data folder: {}", disk::describe(&error));
            FileError::new(self.path.to_string_lossy(), cause)
        })
    }

    /// Renames a file, and returns its new name.
    fn move_aside(&self, name: &str) -> Option<String> {
        let aside = disk::unused_path(|n| self.path.join(format!("{name}.kept-{n}")));
        fs::rename(self.path.join(name), &aside).ok()?;
        Some(aside.file_name()?.to_string_lossy().into_owned())
    }
}
