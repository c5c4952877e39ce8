//! A loaded asset, which follows its files.

use std::any::Any;
use std::fmt::{self, Display};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde::{Serialize, Serializer};

use super::Files;
use super::folder::Folder;
use super::load::noting;

/// Something that [`Assets`](super::Assets) has loaded, in its latest good version. Clones share it.
///
/// Keep it in the state. It adds nothing to a hash, so art can change without breaking replays. What
/// rules depend on belongs in the replay: see [`Packed`](super::Packed).
pub struct Asset<T>(pub(super) Arc<Entry<T>>);

impl<T> Asset<T> {
    /// The asset as it is now.
    pub fn get(&self) -> Arc<T> {
        Arc::clone(&self.0.version().value)
    }

    /// The path that it was loaded by. A reload is announced under this one, whichever file changed.
    pub fn path(&self) -> &str {
        &self.0.path
    }
}

impl<T> Clone for Asset<T> {
    fn clone(&self) -> Self {
        Self(Arc::clone(&self.0))
    }
}

impl<T> Serialize for Asset<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_unit()
    }
}

impl<T> fmt::Debug for Asset<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Asset").field(&self.0.path).finish()
    }
}

pub(super) struct Entry<T> {
    path: String,
    version: Mutex<Version<T>>,
    load: Reloader<T>,
}

type Reloader<T> = Box<dyn Fn(&dyn Files, &str) -> Result<T, String> + Send + Sync>;

struct Version<T> {
    value: Arc<T>,
    /// Where the files are that the last attempt to load it read or missed.
    sources: Vec<String>,
    /// Why that attempt failed.
    problem: Option<String>,
}

impl<T> Entry<T> {
    pub(super) fn load<E: Display>(
        folder: &Folder,
        path: &str,
        load: impl Fn(&dyn Files, &str) -> Result<T, E> + Send + Sync + 'static,
    ) -> Result<Self, E> {
        let (loaded, sources) = attempt(folder, |files| load(files, path));
        let version = Version { value: Arc::new(loaded?), sources, problem: None };
        let load = Box::new(move |files: &dyn Files, path: &str| {
            load(files, path).map_err(|it| it.to_string())
        });
        Ok(Self { path: path.to_owned(), version: version.into(), load })
    }

    fn version(&self) -> MutexGuard<'_, Version<T>> {
        self.version.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Runs a loader, and tells where the files are that it read or missed.
fn attempt<R>(folder: &Folder, load: impl FnOnce(&dyn Files) -> R) -> (R, Vec<String>) {
    let (loaded, paths) = noting(folder, load);
    (loaded, paths.iter().map(|path| folder.locate(path)).collect())
}

/// An [`Entry`] of any type.
pub(super) trait AnyEntry: Any + Send + Sync {
    fn is_made_from(&self, file: &str) -> bool;

    /// Loads it again, and says whether that worked. If not, the old value stays.
    fn reload(&self, folder: &Folder) -> bool;

    fn problem(&self) -> Option<String>;
}

impl<T: Send + Sync + 'static> AnyEntry for Entry<T> {
    fn is_made_from(&self, file: &str) -> bool {
        self.version().sources.iter().any(|source| source == file)
    }

    fn reload(&self, folder: &Folder) -> bool {
        let (loaded, sources) = attempt(folder, |files| (self.load)(files, &self.path));
        let mut version = self.version();
        version.sources = sources;
        let kept = loaded.map(|value| version.value = Arc::new(value));
        version.problem = kept.err();
        version.problem.is_none()
    }

    fn problem(&self) -> Option<String> {
        self.version().problem.clone()
    }
}
