//! Where a game gets the kit.

use std::ffi::OsString;
use std::fs;
use std::path::{self, Path, PathBuf};

use toml_writer::{ToTomlValue, TomlStringBuilder};

use crate::quote::quoted;

pub(crate) enum Kit {
    Folder(String),
    Git(String),
}

impl Kit {
    /// The kit at `place`, or else the one that this program was built in.
    pub(crate) fn find(place: Option<OsString>) -> Result<Self, String> {
        let Some(place) = place else {
            let own = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap_or(Path::new(""));
            return Self::in_folder(own)
                .map_err(|_| "say where the kit is, with --kit PATH or --kit GIT-URL".to_owned());
        };
        let text = place.to_string_lossy();
        if text.contains("://") {
            return Ok(Self::Git(text.into_owned()));
        }
        // Cargo does not take Git's short form, user@host:path.
        match text.split_once(':').filter(|(login, _)| login.contains('@') && !login.contains('/'))
        {
            Some((login, path)) => {
                Ok(Self::Git(format!("ssh://{login}/{}", path.trim_start_matches('/'))))
            }
            None => Self::in_folder(place.as_ref()),
        }
    }

    fn in_folder(folder: &Path) -> Result<Self, String> {
        let manifest = fs::read_to_string(folder.join("Cargo.toml")).unwrap_or_default();
        if !manifest.lines().any(|line| line.trim() == r#"name = "anglerfish""#) {
            return Err(format!(
                "{} is not the kit: it has no Cargo.toml of the package `anglerfish`",
                quoted(folder)
            ));
        }
        // Unlike a canonical path on Windows, an absolute one is in a form that every tool takes.
        let whole = if cfg!(windows) { path::absolute(folder) } else { folder.canonicalize() };
        let whole = whole.ok().and_then(|whole| whole.into_os_string().into_string().ok());
        whole
            .map(Self::Folder)
            .ok_or_else(|| format!("{} cannot be written in a Cargo.toml", quoted(folder)))
    }

    /// Its key and value in a dependency.
    pub(crate) fn source(&self) -> String {
        let (key, place) = match self {
            Self::Folder(path) => ("path", path),
            Self::Git(url) => ("git", url),
        };
        format!("{key} = {}", TomlStringBuilder::new(place).as_basic().to_toml_value())
    }

    /// Its lock file, which gives a game the versions of libraries that the kit is tested with.
    pub(crate) fn lock_file(&self) -> Option<PathBuf> {
        let Self::Folder(path) = self else { return None };
        Some(Path::new(path).join("Cargo.lock")).filter(|file| file.is_file())
    }
}
