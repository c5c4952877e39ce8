//! The root of a map.

use std::sync::Arc;

use super::element::Element;
use super::layer::{Inherited, Stack};
use super::loader::Loader;
use super::schema::RENDER_ORDERS;
use super::template::Templates;
use crate::assets::FileError;
use crate::assets::map::grid::{Grid, Orientation, Stagger};
use crate::assets::map::layer::{Group, Layer};
use crate::assets::map::tileset::Tilesets;
use crate::draw::Color;
use crate::math::Vec2;

pub(in crate::assets::map) struct Parts {
    pub class: String,
    pub grid: Grid,
    /// The columns and rows, unless it is infinite.
    pub cells: Option<Vec2>,
    pub background: Option<Color>,
    pub parallax_origin: Vec2,
    pub tilesets: Tilesets,
    pub layers: Vec<Layer>,
    pub groups: Vec<Arc<Group>>,
}

pub(in crate::assets::map) fn parts(
    root: &Element,
    loader: &mut Loader<'_>,
    templates: &mut Templates,
) -> Result<Parts, FileError> {
    let (cell, cells) =
        (root.pair(["tilewidth", "tileheight"], 0.0)?, root.pair(["width", "height"], 0.0)?);
    let order = root.choice("renderorder", &RENDER_ORDERS).unwrap_or_default();
    let grid = Grid { orientation: orientation(root)?, order, cell, rows: cells.y };
    if cell.min_element() < 1.0 {
        return Err(root.error("`tilewidth` and `tileheight` must be at least 1"));
    }
    let is_infinite = root.get("infinite") == Some("1");
    loader.has_tints = has_tints(root);
    let tilesets = templates.tileset_files.listed_in(root, loader)?;
    let (layers, groups) = Default::default();
    let mut stack =
        Stack { layers, groups, grid, tilesets: &tilesets, templates, loader, is_infinite };
    stack.add(root, &Inherited::FROM_MAP)?;
    Ok(Parts {
        class: root.string("class"),
        grid,
        cells: (!is_infinite).then_some(cells),
        background: root.color("backgroundcolor"),
        parallax_origin: root.pair(["parallaxoriginx", "parallaxoriginy"], 0.0)?,
        layers: stack.layers,
        groups: stack.groups,
        tilesets,
    })
}

fn has_tints(parent: &Element) -> bool {
    let is_tinted =
        |it: &Element| it.get("tintcolor").is_some() || it.tag == "group" && has_tints(it);
    parent.children.iter().any(is_tinted)
}

fn orientation(root: &Element) -> Result<Orientation, FileError> {
    let (by_column, even) = (root.is("staggeraxis", "x"), root.is("staggerindex", "even"));
    let stagger = Stagger { by_column, even, side: 0.0 };
    let choices = [
        ("orthogonal", Orientation::Orthogonal),
        ("isometric", Orientation::Isometric),
        ("oblique", Orientation::Oblique(root.pair(["skewx", "skewy"], 0.0)?)),
        ("staggered", Orientation::Staggered(stagger)),
        (
            "hexagonal",
            Orientation::Hexagonal(Stagger { side: root.number("hexsidelength", 0.0)?, ..stagger }),
        ),
    ];
    let Some(word) = root.get("orientation") else { return Ok(Orientation::Orthogonal) };
    root.choice("orientation", &choices).ok_or_else(|| {
        let known = choices.map(|(word, _)| word).join(", ");
        root.error(format_args!("`orientation` must be one of {known}, not \"{word:.40}\""))
    })
}

/// A map that holds only the root of a tileset's file, or the tilesets and object of a template's.
pub(in crate::assets::map) fn wrap_in_map(mut part: Element) -> Element {
    let mut map = Element::new("map", &part.path, part.line);
    map.attributes =
        ["tilewidth", "tileheight"].map(|name| (name.to_owned(), "1".to_owned())).into();
    if part.tag == "template" {
        map.children.extend(part.children.extract_if(.., |child| child.tag == "tileset"));
        "objectgroup".clone_into(&mut part.tag);
    }
    map.children.push(part);
    map
}
