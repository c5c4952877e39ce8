//! Files decoded from bytes: images, sprite sheets and Tiled maps.

mod aseprite;
mod files;
mod image;
mod ink;
pub mod map;
mod sheet;

pub(crate) use files::text;
pub use files::{Bundle, FileError, Files, sibling};
pub use image::{Image, Images};
pub use sheet::{Sheet, Tag};
