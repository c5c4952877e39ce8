//! Images, sprite sheets, Tiled maps and fonts, from files.
//!
//! A game loads them through its [`Assets`], which reloads them when they are saved. Each kind can also
//! be decoded from any [`Files`].

#[cfg(feature = "embed")]
mod embedded;
mod folder;
mod handle;
mod json;
mod library;
mod load;
pub mod map;
mod packed;
mod properties;
pub mod sheet;
mod stand_ins;
mod warnings;

#[cfg(feature = "save")]
pub(crate) use crate::files::line_at;
pub use crate::files::{Bundle, FileError, Files, sibling};
pub(crate) use crate::files::{not_utf8, text};
pub(crate) use crate::pixels::PixelBudget;
pub use crate::pixels::{Image, Images};
#[cfg(feature = "streamed")]
pub use crate::streamed::Streamed;
#[cfg(feature = "embed")]
pub use embedded::Embedded;
pub use handle::Asset;
pub use library::Assets;
pub use load::Load;
pub(crate) use load::noting;
pub use packed::Packed;
pub use properties::{Properties, Property, Value};
pub use sheet::{Sheet, Tag};
pub use stand_ins::StandIns;
