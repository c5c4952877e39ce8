//! A folder of files, compiled into the program.

use std::fmt;
use std::sync::Arc;

use include_dir::{Dir, DirEntry};

use super::{FileError, Files};

/// The files of a folder that [`embed!`](crate::embed) compiled into the program. Any loader can
/// read them, and the program needs no files beside it.
///
/// ```
/// use anglerfish_core::assets::{Embedded, map::Map};
///
/// static ASSETS: Embedded = anglerfish_core::embed!("$CARGO_MANIFEST_DIR/assets");
///
/// let map = Map::load(&ASSETS, "levels/reef.tmx")?;
/// assert!(map.files.paths().all(|path| ASSETS.get(path).is_some()));
/// # Ok::<(), anglerfish_core::assets::FileError>(())
/// ```
#[derive(Clone, Copy)]
pub struct Embedded(&'static Dir<'static>);

/// Compiles a folder, with its subfolders, into the program as an [`Embedded`](crate::assets::Embedded).
///
/// Start the path with `$CARGO_MANIFEST_DIR`, the folder of your `Cargo.toml`. Cargo rebuilds when an
/// embedded file changes, but sees a new file only at the next rebuild.
#[macro_export]
macro_rules! embed {
    ($folder:tt) => {{
        // The code that `include_dir!` writes needs its crate in scope under this name.
        use $crate::__include_dir as include_dir;
        static FOLDER: include_dir::Dir<'static> = include_dir::include_dir!($folder);
        $crate::assets::Embedded::__new(&FOLDER)
    }};
}

impl Embedded {
    /// Only for [`embed!`](crate::embed).
    #[doc(hidden)]
    pub const fn __new(folder: &'static Dir<'static>) -> Self {
        Self(folder)
    }

    /// The bytes of a file, without the copy that [`Files::read`] makes.
    pub fn get(self, path: &str) -> Option<&'static [u8]> {
        Some(self.0.get_file(path)?.contents())
    }

    /// The path of every file, in order.
    pub fn paths(self) -> impl Iterator<Item = &'static str> {
        let (mut paths, mut folders) = (Vec::new(), vec![self.0]);
        while let Some(folder) = folders.pop() {
            for entry in folder.entries() {
                match entry {
                    DirEntry::Dir(inner) => folders.push(inner),
                    DirEntry::File(file) => paths.extend(file.path().to_str()),
                }
            }
        }
        paths.sort_unstable();
        paths.into_iter()
    }
}

impl Files for Embedded {
    fn read(&self, path: &str) -> Result<Arc<[u8]>, FileError> {
        self.get(path).map(Arc::from).ok_or_else(|| FileError::new(path, "no such built-in file"))
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, FileError> {
        Ok(crate::files::names_in(folder, self.paths()))
    }

    fn list_folders(&self, folder: &str) -> Result<Vec<String>, FileError> {
        Ok(crate::files::folders_in(folder, self.paths()))
    }
}

/// Lists the paths, since the bytes may run to megabytes.
impl fmt::Debug for Embedded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.paths()).finish()
    }
}
