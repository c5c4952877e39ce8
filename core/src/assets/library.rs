//! A game's folder of assets, and all that has been loaded from it.

use std::any::{Any, TypeId};
use std::collections::BTreeMap;
use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::folder::Folder;
use super::handle::{AnyEntry, Asset, Entry};
use super::load::Load;
use super::{Files, sibling};

/// A folder of images, sheets, maps, fonts, layouts and sounds. Each is loaded once, and again when
/// its files change. A save that breaks one leaves the last good version in use.
///
/// A game names its folder with `anglerfish::assets!`, and gives it to its host, which does the rest.
///
/// ```
/// use std::sync::Arc;
/// use anglerfish_core::assets::{Asset, Assets, Bundle, map::Map};
///
/// let files = Bundle::new().with("cove.tmx", r#"<map tilewidth="8" tileheight="8"/>"#);
/// let assets = Assets::new(Arc::new(files));
/// let cove: Asset<Map> = assets.load("cove.tmx")?;
/// assert_eq!(cove.get().cell.x, 8.0);
///
/// let error = assets.load::<Map>("cave.tmx").unwrap_err();
/// assert_eq!(error.to_string(), "cave.tmx: no such file; did you mean cove.tmx?");
/// # Ok::<(), anglerfish_core::assets::FileError>(())
/// ```
pub struct Assets {
    /// Gives the files of a `static`, at their first use.
    open: fn() -> Sources,
    library: Mutex<Library>,
}

/// The assets' own files, where their folder is among those, and the files that users name.
type Sources = (Arc<dyn Files>, Option<String>, Arc<dyn Files>);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    Inside,
    Outside,
}

struct Library {
    /// By [`Place`].
    folders: Option<[Folder; 2]>,
    entries: BTreeMap<(String, Place, TypeId), Arc<dyn AnyEntry>>,
}

impl Assets {
    /// Assets that are read from `files`.
    pub fn new(files: Arc<dyn Files>) -> Self {
        let assets =
            Self::__lazy(|| (Arc::new(super::Bundle::new()), None, Arc::new(super::Bundle::new())));
        let folder = Folder { files, root: None };
        assets.library().folders = Some([folder.clone(), folder]);
        assets
    }

    /// Only for `anglerfish::assets!`.
    #[doc(hidden)]
    pub const fn __lazy(open: fn() -> Sources) -> Self {
        Self { open, library: Mutex::new(Library { folders: None, entries: BTreeMap::new() }) }
    }

    /// The asset at `path` in the folder. A second call for it costs only a lookup.
    ///
    /// # Errors
    /// If a file is missing, broken or outside the folder.
    pub fn load<T: Load>(&self, path: &str) -> Result<Asset<T>, T::Error> {
        self.load_by(path, T::load)
    }

    /// As [`load`](Self::load), with a loader that knows more than the files do.
    pub(crate) fn load_by<T: Load>(
        &self,
        path: &str,
        load: impl Fn(&dyn Files, &str) -> Result<T, T::Error> + Send + Sync + 'static,
    ) -> Result<Asset<T>, T::Error> {
        self.find(Place::Inside, &sibling("", path), load)
    }

    /// As [`load`](Self::load), for a file anywhere on disk, such as a level that the player names.
    ///
    /// # Errors
    /// If a file is missing or broken.
    pub fn load_outside<T: Load>(&self, path: &str) -> Result<Asset<T>, T::Error> {
        self.find(Place::Outside, path, T::load)
    }

    /// The folder's files.
    pub fn files(&self) -> Arc<dyn Files> {
        Arc::new(self.folder(Place::Inside))
    }

    /// Where the folder is on disk, unless it is built into the program.
    pub fn path(&self) -> Option<String> {
        self.folder(Place::Inside).root
    }

    /// For a host: from now on, reads all that is on disk through `disk`. With a `path`, that is the
    /// folder, in place of the game's own.
    pub fn read_through(&self, disk: Arc<dyn Files>, path: Option<String>) {
        let inside = match path.or_else(|| self.path()) {
            Some(root) => Folder { files: Arc::clone(&disk), root: Some(root) },
            None => self.folder(Place::Inside),
        };
        self.library().folders = Some([inside, Folder { files: disk, root: None }]);
        for (_, place, entry) in self.entries() {
            entry.reload(&self.folder(place));
        }
    }

    /// For a host: reloads all that was made from the `changed` files of its disk. Returns the paths to
    /// tell the app of: each asset that is new, and each file that is no part of one.
    pub fn reload(&self, changed: &[String]) -> Vec<String> {
        let entries = self.entries();
        let is_used = |file: &&String| entries.iter().any(|(.., entry)| entry.is_made_from(file));
        let mut news: Vec<String> = changed.iter().filter(|file| !is_used(file)).cloned().collect();
        for (path, place, entry) in entries {
            if changed.iter().any(|file| entry.is_made_from(file))
                && entry.reload(&self.folder(place))
            {
                news.push(path);
            }
        }
        news.dedup();
        news
    }

    /// What is wrong with each asset whose last reload failed.
    pub fn problems(&self) -> Vec<String> {
        let mut problems: Vec<_> =
            self.entries().iter().filter_map(|(.., it)| it.problem()).collect();
        problems.sort_unstable();
        problems.dedup();
        problems
    }

    // No lock is held while anything loads, since a loader may itself ask for assets.
    fn find<T: Load>(
        &self,
        place: Place,
        path: &str,
        load: impl Fn(&dyn Files, &str) -> Result<T, T::Error> + Send + Sync + 'static,
    ) -> Result<Asset<T>, T::Error> {
        let key = (path.to_owned(), place, TypeId::of::<T>());
        let typed = |entry: &Arc<dyn AnyEntry>| {
            (Arc::clone(entry) as Arc<dyn Any + Send + Sync>).downcast().ok().map(Asset)
        };
        if let Some(asset) = self.library().entries.get(&key).and_then(typed) {
            return Ok(asset);
        }
        let entry = Arc::new(Entry::<T>::load(&self.folder(place), path, load)?);
        let mut library = self.library();
        Ok(typed(library.entries.entry(key).or_insert(entry.clone())).unwrap_or(Asset(entry)))
    }

    fn folder(&self, place: Place) -> Folder {
        let open = || {
            let (files, root, outside) = (self.open)();
            [Folder { files, root }, Folder { files: outside, root: None }]
        };
        self.library().folders.get_or_insert_with(open)[place as usize].clone()
    }

    fn entries(&self) -> Vec<(String, Place, Arc<dyn AnyEntry>)> {
        let library = self.library();
        let entries = library.entries.iter();
        entries.map(|((path, place, _), entry)| (path.clone(), *place, Arc::clone(entry))).collect()
    }

    fn library(&self) -> MutexGuard<'_, Library> {
        self.library.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl fmt::Debug for Assets {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Assets").field("path", &self.path()).finish_non_exhaustive()
    }
}
