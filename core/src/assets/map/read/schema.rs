//! Which tags and attributes are read, and what an attribute may be.

use std::collections::BTreeSet;

use super::element::{Element, parse_color};
use crate::assets::Property;
use crate::assets::map::{Alignment, DrawOrder, RenderOrder};
use crate::assets::warnings::Warnings;
use crate::draw::Blend;

pub(super) const RENDER_ORDERS: [(&str, RenderOrder); 4] = [
    ("right-down", RenderOrder::RightDown),
    ("right-up", RenderOrder::RightUp),
    ("left-down", RenderOrder::LeftDown),
    ("left-up", RenderOrder::LeftUp),
];

pub(super) const DRAW_ORDERS: [(&str, DrawOrder); 2] =
    [("topdown", DrawOrder::TopDown), ("index", DrawOrder::Index)];

pub(super) const BLENDS: [(&str, Blend); 13] = [
    ("normal", Blend::Alpha),
    ("add", Blend::Add),
    ("multiply", Blend::Multiply),
    ("screen", Blend::Screen),
    ("overlay", Blend::Overlay),
    ("darken", Blend::Darken),
    ("lighten", Blend::Lighten),
    ("color-dodge", Blend::ColorDodge),
    ("color-burn", Blend::ColorBurn),
    ("hard-light", Blend::HardLight),
    ("soft-light", Blend::SoftLight),
    ("difference", Blend::Difference),
    ("exclusion", Blend::Exclusion),
];

pub(super) const ALIGNMENTS: [(&str, Alignment); 6] = [
    ("left", Alignment::Start),
    ("top", Alignment::Start),
    ("center", Alignment::Center),
    ("right", Alignment::End),
    ("bottom", Alignment::End),
    ("justify", Alignment::Justify),
];

/// Warns of all in a tree that is not read, and removes each attribute that has a value it cannot have.
pub(super) fn check(element: &mut Element, warnings: &mut Warnings) {
    let Element { tag, attributes, children, path, line, .. } = element;
    attributes.retain(|(name, value)| {
        let allowed = allows(tag, name, value.trim());
        let mut warn = |cause| warnings.add(path, Some(*line), cause);
        match allowed {
            Some(true) => {}
            Some(false) => {
                warn(format_args!("`{name}` cannot be \"{value:.40}\", so it is ignored"));
            }
            None => warn(format_args!("`{name:.40}` of <{tag}> is ignored")),
        }
        allowed != Some(false)
    });
    let mut names = BTreeSet::new();
    for child in children {
        if holds(tag, &child.tag) {
            check(child, warnings);
        } else if child.tag != "editorsettings" {
            let cause = format_args!("<{:.40}> in <{tag}> is ignored", child.tag);
            warnings.add(path, Some(child.line), cause);
        }
        let name = child.get("name").unwrap_or_default();
        if tag == "properties" && !names.insert(Property::key(name)) {
            warnings.add(path, Some(child.line), Property::clash(name));
        }
    }
}

fn holds(parent: &str, child: &str) -> bool {
    match child {
        "properties" => !matches!(parent, "data" | "chunk" | "image" | "template"),
        "property" => parent == "properties",
        "item" => matches!(parent, "property" | "item"),
        "layer" | "imagelayer" | "group" => matches!(parent, "map" | "group"),
        "objectgroup" => matches!(parent, "map" | "group" | "tile"),
        "tileset" => matches!(parent, "map" | "template"),
        "image" => matches!(parent, "tileset" | "tile" | "imagelayer"),
        "data" => matches!(parent, "layer" | "image"),
        "chunk" => parent == "data",
        "tile" | "tileoffset" | "grid" | "wangsets" | "terraintypes" | "transformations" => {
            parent == "tileset"
        }
        "animation" => parent == "tile",
        "frame" => parent == "animation",
        "terrain" => parent == "terraintypes",
        "wangset" => parent == "wangsets",
        "wangcolor" | "wangtile" => parent == "wangset",
        "object" => matches!(parent, "objectgroup" | "template"),
        "ellipse" | "capsule" | "point" | "polygon" | "polyline" | "text" => parent == "object",
        "place" | "pattern" => parent == "world",
        _ => false,
    }
}

/// Whether an attribute may have a value, if it is known at all. Those that their readers check, and
/// those that only the editor needs, may have any.
fn allows(tag: &str, name: &str, value: &str) -> Option<bool> {
    fn is_listed<T>(value: &str, choices: &[(&str, T)]) -> bool {
        choices.iter().any(|(word, _)| word.eq_ignore_ascii_case(value))
    }
    let is_one_of = |words: [&str; 2]| is_listed(value, &words.map(|word| (word, ())));
    let is_number = || value.parse().is_ok_and(f32::is_finite);
    let is_count = || value.parse::<u32>().is_ok();
    let is_layer = matches!(tag, "layer" | "objectgroup" | "imagelayer" | "group");
    Some(match (if is_layer { "layer" } else { tag }, name) {
        ("map", "infinite")
        | ("layer", "visible" | "repeatx" | "repeaty")
        | ("object", "visible")
        | ("text", "wrap" | "bold" | "italic" | "underline" | "strikeout" | "kerning") => {
            matches!(value, "0" | "1")
        }
        ("layer", "x" | "y") if tag == "imagelayer" => is_number(),
        ("map", "hexsidelength" | "skewx" | "skewy" | "parallaxoriginx" | "parallaxoriginy")
        | ("layer", "parallaxx" | "parallaxy")
        | ("object", "opacity")
        | ("tile" | "wangcolor", "probability")
        | ("grid", "width" | "height")
        | ("text", "pixelsize") => is_number(),
        ("layer" | "object", "id")
        | ("image", "width" | "height")
        | ("frame", "tileid" | "duration")
        | ("wangtile", "tileid") => is_count(),
        ("map", "backgroundcolor")
        | ("layer", "tintcolor")
        | ("image", "trans")
        | ("text" | "wangcolor", "color") => parse_color(value).is_some(),
        ("map", "renderorder") => is_listed(value, &RENDER_ORDERS),
        ("map", "staggeraxis") => is_one_of(["x", "y"]),
        ("map", "staggerindex") => is_one_of(["odd", "even"]),
        ("layer", "draworder") => is_listed(value, &DRAW_ORDERS),
        ("layer", "mode") => is_listed(value, &BLENDS),
        ("tileset", "tilerendersize") => is_one_of(["tile", "grid"]),
        ("tileset", "fillmode") => is_one_of(["stretch", "preserve-aspect-fit"]),
        ("grid", "orientation") => is_one_of(["orthogonal", "isometric"]),
        ("text", "halign" | "valign") => is_listed(value, &ALIGNMENTS),
        ("wangtile", "wangid") => wang_id(value).is_some(),
        _ if is_unchecked(if is_layer { "layer" } else { tag }, name) => true,
        _ => return None,
    })
}

fn is_unchecked(tag: &str, name: &str) -> bool {
    let names = match tag {
        "map" => {
            "orientation width height tilewidth tileheight class \
            version tiledversion compressionlevel nextlayerid nextobjectid"
        }
        "tileset" => {
            "firstgid source name class tilewidth tileheight margin spacing objectalignment \
            version tiledversion tilecount columns backgroundcolor"
        }
        "layer" => "name class offsetx offsety opacity x y width height locked color startx starty",
        "tile" => "id type class x y width height terrain",
        "object" => "x y width height name type class rotation gid template",
        "property" | "item" => "name type value propertytype",
        "data" => "encoding compression",
        "chunk" => "x y width height",
        "image" => "source format",
        "tileoffset" => "x y",
        "polygon" | "polyline" => "points",
        "text" => "fontfamily",
        "wangset" | "wangcolor" | "terrain" => "name class type tile",
        "transformations" => "hflip vflip rotate preferuntransformed",
        "world" => "onlyshowadjacentmaps",
        "place" => "filename x y width height",
        "pattern" => "regexp multiplierx multipliery offsetx offsety mapwidth mapheight",
        _ => "",
    };
    names.split(' ').any(|it| it == name) || name.starts_with("xmlns") || name.starts_with("xsi:")
}

/// The eight terrains around a tile.
pub(super) fn wang_id(text: &str) -> Option<[u8; 8]> {
    let numbers: Option<Vec<u8>> = text.splitn(9, ',').map(|it| it.trim().parse().ok()).collect();
    numbers?.try_into().ok()
}
