//! What a type must say about itself to be saved.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::SaveContents;
use crate::assets::FileError;

/// A type that is kept in a [`SaveFile`](super::SaveFile): a struct or a map, with no key `version`.
///
/// A new field with `#[serde(default)]` needs no new version. Any other change does, together with a
/// copy of the old type for [`migrate`](Self::migrate) to read:
///
/// ```
/// use anglerfish_core::assets::FileError;
/// use anglerfish_core::save::{SaveContents, SaveFile, SaveFormat};
/// use serde::{Deserialize, Serialize};
///
/// #[derive(Serialize, Deserialize)]
/// struct BestV1 {
///     seconds: u32,
/// }
///
/// #[derive(Serialize, Deserialize)]
/// struct Best {
///     millis: u32,
/// }
///
/// impl SaveFormat for Best {
///     const NAME: &str = "best.toml";
///     const VERSION: u32 = 2;
///
///     fn migrate(old: &mut SaveContents) -> Result<Self, FileError> {
///         let BestV1 { seconds } = old.read()?;
///         Ok(Self { millis: seconds.saturating_mul(1000) })
///     }
/// }
///
/// assert_eq!(SaveFile::<Best>::parse(b"version = 1\nseconds = 42")?.value.millis, 42_000);
/// # Ok::<(), FileError>(())
/// ```
pub trait SaveFormat: Serialize + DeserializeOwned {
    /// The file's name in the data folder.
    const NAME: &str;

    /// The version that is written, counted from 1.
    const VERSION: u32 = 1;

    /// Whether the file's keys may be in any letter case. The type then sees them all in lower case,
    /// the keys of its maps included.
    const IGNORES_CASE: bool = false;

    /// Converts a file whose [version](SaveContents::version) is below [`VERSION`](Self::VERSION).
    ///
    /// # Errors
    /// If the file is damaged. The default refuses every old file, which keeps it safe.
    fn migrate(old: &mut SaveContents) -> Result<Self, FileError> {
        let (old, new) = (old.version(), Self::VERSION);
        let cause =
            format!("it is version {old}, from an older game; this one reads version {new}");
        Err(FileError::new(Self::NAME, cause))
    }

    /// Corrects the [merge](super::SaveFile::merge) of two copies' saves, where `ours` should not
    /// simply win: to keep the better of two records, or to add up two counts.
    ///
    /// ```
    /// # use anglerfish_core::{save::*, sim::SaveConflict};
    /// #[derive(Default, serde::Serialize, serde::Deserialize)]
    /// struct Tally {
    ///     wins: u32,
    /// }
    ///
    /// impl SaveFormat for Tally {
    ///     const NAME: &str = "tally.toml";
    ///
    ///     fn reconcile(&mut self, base: &Self, ours: &Self, theirs: &Self) {
    ///         self.wins = theirs.wins + ours.wins.saturating_sub(base.wins);
    ///     }
    /// }
    ///
    /// let (ours, theirs) = (b"version = 1\nwins = 1\n", b"version = 1\nwins = 2\n");
    /// let merged = SaveFile::<Tally>::merge(SaveConflict::new("tally.toml", None, ours, theirs))?;
    /// assert_eq!(merged, b"version = 1\nwins = 3\n");
    /// # Ok::<(), anglerfish_core::assets::FileError>(())
    /// ```
    fn reconcile(&mut self, base: &Self, ours: &Self, theirs: &Self) {
        let _ = (base, ours, theirs);
    }
}
