//! Files decoded from bytes: images, sprite sheets and Tiled maps.

mod aseprite;
#[cfg(feature = "embed")]
mod embedded;
pub mod map;
mod sheet;
mod tag;

#[cfg(feature = "save")]
pub(crate) use crate::files::line_at;
pub use crate::files::{Bundle, FileError, Files, sibling};
pub(crate) use crate::files::{not_utf8, text};
pub(crate) use crate::pixels::PixelBudget;
pub use crate::pixels::{Image, Images};
#[cfg(feature = "embed")]
pub use embedded::Embedded;
pub use sheet::Sheet;
pub use tag::Tag;
