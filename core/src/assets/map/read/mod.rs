//! Turns Tiled's files into the parts of a map.
//!
//! XML and JSON both become a tree of [`Element`]s, in the words of the XML form, so the rest is
//! written once. What decides play is read strictly. Anything else that is wrong is only a warning,
//! so that a map which an earlier version loaded still loads: see [`schema`].

mod cells;
mod element;
mod json;
mod layer;
mod loader;
mod map;
mod object;
mod properties;
mod schema;
mod template;
mod terrain;
mod tileset;
mod xml;

pub(super) use self::element::Element;
pub(super) use self::loader::Loader;
pub(super) use self::map::{Parts, parts, wrap_in_map};
pub(super) use self::properties::properties;
pub(super) use self::template::Templates;
