//! Files decoded from bytes: images, sprite sheets and Tiled maps.

mod aseprite;
#[cfg(feature = "embed")]
mod embedded;
pub mod map;
mod sheet;
mod tag;

pub(crate) use crate::files::text;
pub use crate::files::{Bundle, FileError, Files, sibling};
pub use crate::pixels::{Image, Images};
#[cfg(feature = "embed")]
pub use embedded::Embedded;
pub use sheet::Sheet;
pub use tag::Tag;
