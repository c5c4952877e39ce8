//! Maps and worlds from the Tiled editor. `docs/formats.md` lists what is read.
//!
//! The `tiled` crate is not used: it reads neither JSON nor XML-encoded layers, and it inflates layers
//! and allocates tilesets to whatever size a file claims, so no limit could be enforced around it.

mod box_tree;
mod grid;
mod layer;
mod look;
mod object;
mod read;
mod terrain;
mod text;
mod tiles;
mod tileset;
mod view;
mod whole;
mod world;

pub use self::grid::{Orientation, RenderOrder, Stagger};
pub use self::layer::{Content, DrawOrder, Group, Layer};
pub use self::object::{NotSolid, Object, ObjectKind, Outline};
pub use self::terrain::{Terrain, TerrainSet};
pub use self::text::{Alignment, ObjectText};
pub use self::tiles::{Tile, Tiles};
pub use self::tileset::{TileInfo, Tileset};
pub use self::whole::Map;
pub use self::world::{PlacedMap, World};
pub use super::Properties;
