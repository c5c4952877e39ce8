//! A tileset's terrain sets.

use super::element::Element;
use super::properties::properties;
use super::schema::wang_id;
use crate::assets::FileError;
use crate::assets::map::terrain::{Terrain, TerrainSet};

pub(super) fn sets(tileset: &Element) -> Result<Vec<TerrainSet>, FileError> {
    let listed = tileset.all("wangsets").flat_map(|sets| sets.all("wangset")).map(|set| {
        let tile =
            |tile: &Element| Some((tile.whole("tileid", 0).ok()?, wang_id(tile.get("wangid")?)?));
        Ok(TerrainSet {
            tiles: set.all("wangtile").filter_map(tile).collect(),
            ..named(set, "wangcolor")?
        })
    });
    // Before Tiled 1.5 there was one set, of corners, and each tile named its own.
    let old = tileset.child("terraintypes").map(|set| {
        let tile =
            |tile: &Element| Some((tile.whole("id", 0).ok()?, corners(tile.get("terrain")?)));
        Ok(TerrainSet {
            tiles: tileset.all("tile").filter_map(tile).collect(),
            ..named(set, "terrain")?
        })
    });
    old.into_iter().chain(listed).collect()
}

/// A set with the terrains that have this tag, and no tiles.
fn named(set: &Element, tag: &str) -> Result<TerrainSet, FileError> {
    let terrain = |terrain: &Element| {
        Ok(Terrain {
            name: terrain.string("name"),
            class: terrain.string("class"),
            color: terrain.color("color").unwrap_or_default(),
            probability: terrain.number("probability", 1.0)?,
            properties: properties(terrain),
        })
    };
    Ok(TerrainSet {
        name: set.string("name"),
        class: set.string("class"),
        properties: properties(set),
        terrains: set.all(tag).map(terrain).collect::<Result<_, FileError>>()?,
        tiles: [].into(),
    })
}

/// From the terrains, counted from 0, at the top left, top right, bottom left and bottom right.
fn corners(text: &str) -> [u8; 8] {
    let mut around = [0; 8];
    for (at, index) in [7, 1, 5, 3].into_iter().zip(text.split(',')) {
        around[at] = index.trim().parse::<u8>().map_or(0, |index| index.wrapping_add(1));
    }
    around
}
