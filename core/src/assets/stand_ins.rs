//! Files of the user's, with a game's own in place of those that are missing.

use std::fmt;
use std::sync::Arc;

use super::{FileError, Files};

/// Lets a copy of one of a game's screens be kept anywhere, with none of the files that it includes or shows.
/// A file that is missing is looked for by its name alone, in some folders of the built-in files.
///
/// ```
/// use std::sync::Arc;
/// use anglerfish_core::assets::{Bundle, Files, StandIns};
///
/// let built_in = Arc::new(Bundle::new().with("art/heart.png", "theirs"));
/// let files = StandIns::new(Arc::new(Bundle::new().with("mine/gem.png", "mine")), built_in, &["art"]);
/// assert_eq!(&*files.read("mine/heart.png")?, b"theirs");
/// assert!(files.clone().except("mine/heart.png").read("mine/heart.png").is_err());
/// # Ok::<(), anglerfish_core::assets::FileError>(())
/// ```
#[derive(Clone)]
pub struct StandIns {
    own: Arc<dyn Files>,
    built_in: Arc<dyn Files>,
    folders: &'static [&'static str],
    exception: Option<String>,
}

impl StandIns {
    /// `own`, and then each of the `folders` of `built_in` in turn.
    pub fn new(
        own: Arc<dyn Files>,
        built_in: Arc<dyn Files>,
        folders: &'static [&'static str],
    ) -> Self {
        Self { own, built_in, folders, exception: None }
    }

    /// The same, with nothing to stand in for one path, such as that of a file which is being edited.
    #[must_use]
    pub fn except(self, path: &str) -> Self {
        Self { exception: Some(path.to_owned()), ..self }
    }
}

fn last_part(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

impl Files for StandIns {
    fn read(&self, path: &str) -> Result<Arc<[u8]>, FileError> {
        self.own.read(path).or_else(|missing| {
            let mut folders =
                self.folders.iter().filter(|_| self.exception.as_deref() != Some(path));
            folders
                .find_map(|folder| {
                    self.built_in.read(&format!("{folder}/{}", last_part(path))).ok()
                })
                .ok_or(missing)
        })
    }

    fn prefetch(&self, path: &str) {
        self.own.prefetch(path);
    }

    /// A folder that is missing lists the built-in one of its name.
    fn list(&self, folder: &str) -> Result<Vec<String>, FileError> {
        let has_stand_in = self.folders.contains(&last_part(folder));
        match self.own.list(folder) {
            own if has_stand_in && own.as_ref().map_or(true, Vec::is_empty) => {
                self.built_in.list(last_part(folder))
            }
            own => own,
        }
    }

    fn list_folders(&self, folder: &str) -> Result<Vec<String>, FileError> {
        self.own.list_folders(folder)
    }
}

impl fmt::Debug for StandIns {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("StandIns").field("folders", &self.folders).finish_non_exhaustive()
    }
}
