//! Where the layout or the level is that a command names.

use std::path::Path;
use std::sync::Arc;

use anglerfish_core::assets::{Assets, Files};

use crate::host::Host;

/// A file in the current folder, or else among the game's assets.
pub(super) struct NamedFile {
    pub path: String,
    /// The files that hold it, if it is inside the program and not on disk.
    pub built_in: Option<Arc<dyn Files>>,
}

impl NamedFile {
    pub(super) fn find(host: &Host, name: &str) -> Self {
        let assets =
            host.assets.filter(|it| !Path::new(name).exists() && it.files().read(name).is_ok());
        match assets.and_then(Assets::path) {
            Some(folder) => Self { path: format!("{folder}/{name}"), built_in: None },
            None => Self { path: name.to_owned(), built_in: assets.map(Assets::files) },
        }
    }
}
