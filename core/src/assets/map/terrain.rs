//! Which terrain lies along the edges and at the corners of tiles.

use std::collections::BTreeMap;

use crate::assets::Properties;
use crate::draw::Color;

/// One of a tileset's terrain sets, which Tiled's files call Wang sets.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TerrainSet {
    /// Its name.
    pub name: String,
    /// Its class.
    pub class: String,
    /// Its custom properties.
    pub properties: Properties,
    /// Its terrains.
    pub terrains: Vec<Terrain>,
    /// By the id of a tile, the terrain at its top edge, its top right corner, and so on clockwise.
    /// The first terrain is 1, and 0 is none.
    pub tiles: BTreeMap<u32, [u8; 8]>,
}

/// A kind of ground in a [`TerrainSet`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Terrain {
    /// Its name.
    pub name: String,
    /// Its class.
    pub class: String,
    /// The colour that marks it in the editor.
    pub color: Color,
    /// Its weight when one is chosen at random.
    pub probability: f32,
    /// Its custom properties.
    pub properties: Properties,
}
