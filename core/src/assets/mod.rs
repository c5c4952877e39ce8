//! Files decoded from bytes: images, sprite sheets and Tiled maps.

mod files;

pub use files::{Bundle, FileError, Files, sibling};
pub(crate) use files::text;
