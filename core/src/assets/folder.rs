//! One folder of some files, as files of its own.

use std::sync::Arc;

use super::{FileError, Files, sibling};

#[derive(Clone)]
pub(super) struct Folder {
    pub files: Arc<dyn Files>,
    /// Where it is among `files`. `None` is all of them, with nothing to be outside of.
    pub root: Option<String>,
}

impl Folder {
    /// The path among its `files` of one of its own.
    pub(super) fn locate(&self, path: &str) -> String {
        self.root.as_ref().map_or_else(|| path.to_owned(), |root| format!("{root}/{path}"))
    }

    /// The name of a file beside `path` that is spelt much like it.
    fn similar(&self, path: &str) -> Option<String> {
        let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
        let mut names =
            self.list(folder).ok().filter(|names| !names.iter().any(|it| it == name))?;
        let distance =
            |other: &str| strsim::osa_distance(&name.to_lowercase(), &other.to_lowercase());
        names.sort_by_cached_key(|other| (distance(other), other.clone()));
        names.into_iter().next().filter(|other| distance(other) <= name.len() / 4)
    }
}

impl Files for Folder {
    fn read(&self, path: &str) -> Result<Arc<[u8]>, FileError> {
        let plain = sibling("", path);
        // A debug build could read it, and a release build would then lack it.
        let is_outside = plain.starts_with('/') || plain.starts_with("../") || plain.contains(':');
        if let Some(root) = self.root.as_ref().filter(|_| is_outside) {
            return Err(FileError::new(
                path,
                format_args!("it is outside the assets folder, {root}"),
            ));
        }
        self.files.read(&self.locate(path)).map_err(|FileError { path: full, cause }| {
            let hint = self.similar(path).map(|name| format!("; did you mean {name}?"));
            FileError::new(full, cause + &hint.unwrap_or_default())
        })
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, FileError> {
        self.files.list(&self.locate(folder))
    }

    fn list_folders(&self, folder: &str) -> Result<Vec<String>, FileError> {
        self.files.list_folders(&self.locate(folder))
    }
}
