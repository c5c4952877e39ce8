//! Sprite sheets, and all that Aseprite says of them. `docs/formats.md` lists what is read.

mod aseprite;
mod details;
mod export;
mod frames;
mod tag;
mod user_data;

pub use details::{Cel, Layer, LayerKind, Slice, SliceKey, Tileset};
pub use frames::Sheet;
pub use tag::Tag;
pub use user_data::UserData;
