//! Files decoded from bytes: images, sprite sheets and Tiled maps.

#[cfg(feature = "embed")]
mod embedded;
mod json;
pub mod map;
mod properties;
pub mod sheet;
mod warnings;

#[cfg(feature = "save")]
pub(crate) use crate::files::line_at;
pub use crate::files::{Bundle, FileError, Files, sibling};
pub(crate) use crate::files::{not_utf8, text};
pub(crate) use crate::pixels::PixelBudget;
pub use crate::pixels::{Image, Images};
#[cfg(feature = "embed")]
pub use embedded::Embedded;
pub use properties::{Properties, Property, Value};
pub use sheet::{Sheet, Tag};
