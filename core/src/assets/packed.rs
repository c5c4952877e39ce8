//! An asset that travels inside a replay.

use std::fmt;
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

use super::load::{Load, Noted};
use super::{Bundle, Files};

/// An asset together with every file that it was made from. As a replay's
/// [setup](crate::replay::Replayable::Setup), it lets the replay outlive any change to the level.
///
/// ```
/// use anglerfish_core::assets::{Bundle, Load, Packed, map::Map};
///
/// let files = Bundle::new().with("cove.tmx", r#"<map tilewidth="8" tileheight="8"/>"#);
/// let stored = serde_json::to_string(&Packed::<Map>::load(&files, "cove.tmx")?)?;
/// let level: Packed<Map> = serde_json::from_str(&stored)?;
/// assert_eq!(level.open()?.cell.x, 8.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
// Replays store this as it is declared, so it gains no fields.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Packed<T> {
    path: String,
    files: Bundle,
    #[serde(skip)]
    opened: OnceLock<Arc<T>>,
}

impl<T: Load> Packed<T> {
    /// The asset. It is decoded only once.
    ///
    /// # Errors
    /// If it came from a file, such as a replay, whose copy of it is broken.
    pub fn open(&self) -> Result<Arc<T>, T::Error> {
        if let Some(opened) = self.opened.get() {
            return Ok(Arc::clone(opened));
        }
        let opened = Arc::new(T::load(&self.files, &self.path)?);
        Ok(Arc::clone(self.opened.get_or_init(|| opened)))
    }

    /// The path that it was loaded from.
    pub fn path(&self) -> &str {
        &self.path
    }
}

impl<T: Load> Load for Packed<T> {
    type Error = T::Error;

    fn load(files: &dyn Files, path: &str) -> Result<Self, T::Error> {
        let (loaded, notes) = Noted::run(files, |files| T::load(files, path));
        Ok(Self { path: path.to_owned(), files: notes.found, opened: Arc::new(loaded?).into() })
    }
}

impl<T> Clone for Packed<T> {
    fn clone(&self) -> Self {
        Self { path: self.path.clone(), files: self.files.clone(), opened: self.opened.clone() }
    }
}

impl<T> fmt::Debug for Packed<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Packed").field("path", &self.path).finish_non_exhaustive()
    }
}
