//! Saved settings and progress, as versioned TOML files that players may edit.
//!
//! Implement [`SaveFormat`] for the type to be kept, and hold it in a [`SaveFile`]. Nothing that a
//! player has is lost:
//!
//! - A file from an older version is [migrated](SaveFormat::migrate).
//! - A file that is damaged, or from a newer version, is refused whole. The host's `DataFolder` then
//!   keeps it from being overwritten: load with its `load_or_default`.
//! - Comments, line ends, and keys that the type does not know survive a save.
//! - Two running copies [keep each other's changes](SaveFile::merge).
//! - A save that could not be read back is an error, and is never written.
//!
//! ```
//! use anglerfish_core::save::{SaveFile, SaveFormat};
//! use anglerfish_core::sim::Request;
//!
//! #[derive(Default, serde::Serialize, serde::Deserialize)]
//! struct Progress {
//!     coins: u32,
//! }
//!
//! impl SaveFormat for Progress {
//!     const NAME: &str = "progress.toml";
//! }
//!
//! let mut progress = SaveFile::<Progress>::parse(b"version = 1\ncoins = 7 # So far.\n")?;
//! progress.value.coins += 1;
//! let Request::Save { path, bytes } = progress.save()? else { unreachable!() };
//! assert_eq!(path, "progress.toml");
//! assert_eq!(bytes, b"version = 1\ncoins = 8 # So far.\n");
//! # Ok::<(), anglerfish_core::assets::FileError>(())
//! ```

mod combine;
mod contents;
mod file;
mod format;
mod merge;

pub use contents::SaveContents;
pub use file::SaveFile;
pub use format::SaveFormat;
