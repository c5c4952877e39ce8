//! The folder for a game's settings, progress and scores.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::{fs, io};

use anglerfish_core::assets::FileError;
#[cfg(feature = "save")]
use anglerfish_core::save::{SaveFile, SaveFormat};
use anglerfish_core::sim::SaveConflict;

use super::disk::{self, lock};
use super::replace;

/// Makes one file of the versions in a conflict.
type Merge = fn(SaveConflict<'_>) -> Result<Vec<u8>, FileError>;

/// A folder of stored files, in which one that cannot be used is never overwritten.
///
/// Nor is one that has changed since it was loaded, as when two copies of a game run at once. It is
/// [merged](Self::merge_with) with the save, or else kept under another name.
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
#[derive(Debug)]
pub struct DataFolder {
    path: PathBuf,
    /// Files that could be neither used nor moved aside.
    protected: BTreeSet<String>,
    /// Why each file that could not be loaded could not.
    refusals: Vec<FileError>,
    merges: BTreeMap<String, Merge>,
    /// What each file held when it was loaded, or what the app last asked to save in it.
    known: Mutex<BTreeMap<String, Option<Arc<[u8]>>>>,
}

impl Clone for DataFolder {
    fn clone(&self) -> Self {
        let Self { path, protected, refusals, merges, known } = self;
        let known = Mutex::new(lock(known).clone());
        let (path, protected, refusals) = (path.clone(), protected.clone(), refusals.clone());
        Self { path, protected, refusals, merges: merges.clone(), known }
    }
}

impl DataFolder {
    /// The folder at `path`, which is made at the first save.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        let (protected, refusals, merges, known) = Default::default();
        Self { path: path.into(), protected, refusals, merges, known }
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
        let path = self.path.join(name);
        lock(&self.known).insert(name.into(), None);
        let (cause, kept) = match read(&path).map(|bytes| bytes.map(|it| (parse(&it), it))) {
            Ok(Some((Ok(value), bytes))) => {
                lock(&self.known).insert(name.into(), Some(bytes.into()));
                return Ok(Some(value));
            }
            Ok(None) => return Ok(None),
            // The content may be fine, so the file stays for when it can be read again.
            Err(error) => (disk::describe(&error), None),
            Ok(Some((Err(error), _))) => (error.cause, move_aside(&path).ok()),
        };
        let fate = kept.map_or_else(
            || {
                self.protected.insert(name.into());
                "It will not be overwritten".into()
            },
            |kept| format!("It was kept as {kept}"),
        );
        let refusal =
            FileError::new(path.to_string_lossy(), format!("{}. {fate}", cause.trim_end()));
        self.refusals.push(refusal.clone());
        Err(refusal)
    }

    /// The file of a [`SaveFormat`], or its default if there is none. One that cannot be used is
    /// kept as by [`load`](Self::load), with a warning on standard error. Its saves are
    /// [merged](SaveFile::merge) with those of other copies.
    #[cfg(feature = "save")]
    pub fn load_or_default<T: SaveFormat + Default>(&mut self) -> SaveFile<T> {
        self.merge_with(T::NAME, SaveFile::<T>::merge);
        let loaded = self.load(T::NAME, SaveFile::parse);
        loaded.map_err(super::messages::warn).ok().flatten().unwrap_or_default()
    }

    /// Says what to write when a save finds that the file `name` has changed since it was
    /// [loaded](Self::load). If `merge` fails, the changed file is kept under another name.
    pub fn merge_with(
        &mut self,
        name: &str,
        merge: fn(SaveConflict<'_>) -> Result<Vec<u8>, FileError>,
    ) {
        self.merges.insert(name.into(), merge);
    }

    pub(super) fn refusals(&self) -> &[FileError] {
        &self.refusals
    }

    /// The files that were loaded, or looked for.
    pub(super) fn paths(&self) -> Vec<PathBuf> {
        lock(&self.known).keys().map(|name| self.path.join(name)).collect()
    }

    /// Returns a warning if what the file held had to be set aside.
    pub(super) fn save(&self, name: &str, ours: &[u8]) -> Result<Option<FileError>, FileError> {
        let path = self.path.join(name);
        let blame = |cause: String| FileError::new(path.to_string_lossy(), cause);
        if self.protected.contains(name) {
            return Err(blame("it could not be loaded, so it is not overwritten".into()));
        }
        self.create()?;
        let _turn = self.take_turn();
        let (mut merged, mut warning) = (None, None);
        if let Some(base) = lock(&self.known).get(name).map(Option::as_deref)
            && let Some(theirs) = read(&path).map_err(|error| disk::blame(&path, &error))?
            && Some(&*theirs) != base
        {
            let conflict = SaveConflict::new(name, base, ours, &theirs);
            merged = self.merges.get(name).and_then(|merge| merge(conflict).ok());
            if merged.is_none() && theirs != ours {
                let kept = move_aside(&path).map_err(|error| disk::unwritable(&path, &error))?;
                warning = Some(blame(format!(
                    "it changed while the game ran. That version was kept as {kept}"
                )));
            }
        }
        disk::save(&path, merged.as_deref().unwrap_or(ours))?;
        lock(&self.known).insert(name.into(), Some(ours.into()));
        Ok(warning)
    }

    /// Keeps other copies from saving between this one's read and its write, until it is dropped.
    /// It gives up after two seconds, since a copy that was stopped in a save would block for ever.
    fn take_turn(&self) -> Option<File> {
        // Only Unix can lock a folder.
        let file =
            if cfg!(unix) { File::open(&self.path) } else { File::create(self.path.join(".lock")) };
        let file = file.ok()?;
        for _ in 0..2000 {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(1)),
                _ => break,
            }
        }
        Some(file)
    }

    pub(super) fn create(&self) -> Result<(), FileError> {
        fs::create_dir_all(&self.path).map_err(|error| {
            let cause = format!("cannot make the data folder: {}", disk::describe(&error));
            FileError::new(self.path.to_string_lossy(), cause)
        })
    }
}

/// A file's bytes, if there is one.
fn read(path: &Path) -> io::Result<Option<Vec<u8>>> {
    use io::ErrorKind::{NotADirectory, NotFound};

    match disk::read(path) {
        Err(error) if matches!(error.kind(), NotFound | NotADirectory) => Ok(None),
        outcome => outcome.map(Some),
    }
}

/// Renames a file, and returns its new name. A link to it stays, for the next save to go through.
fn move_aside(path: &Path) -> io::Result<String> {
    let real = replace::resolve(path)?;
    let aside = disk::unused_path(|n| real.with_added_extension(format!("kept-{n}")));
    fs::rename(&real, &aside)?;
    let name = aside.file_name().filter(|_| !path.is_symlink()).unwrap_or(aside.as_os_str());
    Ok(name.to_string_lossy().into_owned())
}
