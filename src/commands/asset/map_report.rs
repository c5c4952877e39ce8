//! What `asset dump` prints for a map or a world.

use std::sync::Arc;

use anglerfish::assets::map::{
    Content, Group, Layer, Map, Object, ObjectText, Orientation, Outline, TerrainSet, Tile,
    TileInfo, Tileset, World,
};
use anglerfish::draw::Blend;
use anglerfish::glam::IVec2;
use anglerfish::time::Millis;
use serde::Serialize;

use super::report::{ByName, List, color, members, point, rect, size, word};

pub(super) fn world(world: &World, time: Millis) -> impl Serialize {
    let maps = move || {
        world.maps.iter().map(move |placed| {
            members! { file: &placed.path, position: point(placed.position), map: map(&placed.map, time) }
        })
    };
    members! {
        kind: "world",
        bounds: rect(world.bounds),
        properties: ByName(&world.properties),
        maps: List(maps),
    }
}

/// For a tileset's file, or a template's.
pub(super) fn part(map: &Map, time: Millis) -> impl Serialize {
    let template = map.layers.iter().flat_map(Layer::objects).next();
    members! {
        kind: if template.is_some() { "template" } else { "tileset" },
        tilesets: tilesets(map, time),
        object: template.map(|it| object(it, false)),
    }
}

pub(super) fn map(map: &Map, time: Millis) -> impl Serialize {
    let (stagger, skew) = match map.orientation {
        Orientation::Staggered(stagger) | Orientation::Hexagonal(stagger) => (Some(stagger), None),
        Orientation::Oblique(skew) => (None, Some(skew)),
        _ => (None, None),
    };
    let is_hexagonal = matches!(map.orientation, Orientation::Hexagonal(_));
    members! {
        kind: "map",
        class: &map.class,
        orientation: word(map.orientation),
        stagger: stagger.map(|it| members! {
            axis: if it.by_column { "x" } else { "y" },
            index: if it.even { "even" } else { "odd" },
            side: it.side,
        }),
        skew: skew.map(point),
        render_order: word(map.render_order),
        infinite: map.size.is_none(),
        cell: size(map.cell),
        bounds: rect(map.bounds),
        background: map.background.map(color),
        parallax_origin: point(map.parallax_origin),
        properties: ByName(&map.properties),
        tilesets: tilesets(map, time),
        groups: List(|| map.groups.iter().map(|it| group(it))),
        layers: List(move || map.layers.iter().map(move |it| layer(it, is_hexagonal))),
    }
}

fn group(group: &Group) -> impl Serialize {
    members! {
        id: group.id,
        name: &group.name,
        class: &group.class,
        group: parent(group.group.as_ref()),
        properties: ByName(&group.properties),
    }
}

fn parent(group: Option<&Arc<Group>>) -> Option<impl Serialize> {
    group.map(|group| members! { id: group.id, name: &group.name })
}

fn layer(layer: &Layer, is_hexagonal: bool) -> impl Serialize {
    let cell =
        move |(IVec2 { x, y }, tile): (IVec2, Tile)| (x, y, tile.gid(), turn(tile, is_hexagonal));
    let image = if let Content::Image(image) = &layer.content { Some(image) } else { None };
    let (kind, has_tiles, has_objects) = match layer.content {
        Content::Tiles(_) => ("tiles", true, false),
        Content::Objects(_) => ("objects", false, true),
        _ => ("image", false, false),
    };
    members! {
        kind: kind,
        id: layer.id,
        name: &layer.name,
        class: &layer.class,
        group: parent(layer.group.as_ref()),
        offset: point(layer.offset),
        opacity: layer.opacity,
        tint: color(layer.tint),
        blend: if layer.blend == Blend::Alpha { "normal".to_owned() } else { word(layer.blend) },
        parallax: point(layer.parallax),
        properties: ByName(&layer.properties),
        image: image.map(|image| members! {
            file: &layer.image_path,
            size: size(image.size()),
            repeat_x: layer.repeat[0],
            repeat_y: layer.repeat[1],
        }),
        draw_order: has_objects.then(|| word(layer.draw_order)),
        objects: has_objects.then_some(List(move || layer.objects().iter().map(move |it| object(it, is_hexagonal)))),
        tiles: has_tiles.then_some(List(move || layer.tiles().map(cell))),
    }
}

/// A letter for each flip, and on a hexagonal map the degrees of any turn: `hv`, `d`, `h120`.
fn turn(tile: Tile, is_hexagonal: bool) -> String {
    let flips =
        ['h', 'v', 'd'].into_iter().zip(tile.flips()).take(if is_hexagonal { 2 } else { 3 });
    let letters: String = flips.filter_map(|(letter, is_set)| is_set.then_some(letter)).collect();
    match tile.hex_turns() {
        turns @ 1.. if is_hexagonal => format!("{letters}{}", 60 * turns),
        _ => letters,
    }
}

fn object(object: &Object, is_hexagonal: bool) -> impl Serialize {
    let points = match &object.outline {
        Outline::Polygon(points) | Outline::Polyline(points) => Some(points),
        _ => None,
    };
    members! {
        id: object.id,
        name: &object.name,
        class: &object.class,
        kind: word(object.kind),
        x: object.position.x,
        y: object.position.y,
        width: object.size.x,
        height: object.size.y,
        center: point(object.center),
        // Radians do not turn back into exactly the degrees that were typed.
        rotation: (f64::from(object.rotation).to_degrees() * 1e3).round() / 1e3,
        points: points,
        visible: object.visible,
        opacity: object.opacity,
        tile: object.tile.map(|tile| members! { gid: tile.gid(), turn: turn(tile, is_hexagonal) }),
        text: object.text.as_deref().map(text),
        properties: ByName(&object.properties),
    }
}

fn text(text: &ObjectText) -> impl Serialize {
    members! {
        string: &text.string,
        font: &text.font,
        size: text.size,
        color: color(text.color),
        bold: text.bold,
        italic: text.italic,
        underline: text.underline,
        strikeout: text.strikeout,
        kerning: text.kerning,
        wrap: text.wrap,
        align: text.align.map(word),
    }
}

fn tilesets(map: &Map, time: Millis) -> impl Serialize {
    List(move || map.tilesets().map(move |(first, set)| tileset(first, set, time)))
}

fn tileset(first_gid: u32, set: &Tileset, time: Millis) -> impl Serialize {
    members! {
        first_gid: first_gid,
        name: &set.name,
        class: &set.class,
        image: set.image().map(|(image, file)| members! { file: file, size: size(image.size()) }),
        tile_size: size(set.tile_size),
        margin: set.margin,
        spacing: set.spacing,
        offset: point(set.offset),
        render_size: if set.fills_cell { "grid" } else { "tile" },
        fill_mode: if set.keeps_aspect { "preserve-aspect-fit" } else { "stretch" },
        anchor: set.anchor.map(point),
        properties: ByName(&set.properties),
        tiles: List(move || set.tiles().map(move |(id, info)| tile(set, id, info, time))),
        terrain_sets: List(|| set.terrain_sets.iter().map(terrain_set)),
    }
}

fn tile<'a>(set: &'a Tileset, id: u32, info: &'a TileInfo, time: Millis) -> impl Serialize {
    let frames =
        || info.animation.iter().map(|(tile, time)| members! { tile: tile, duration: time.0 });
    members! {
        id: id,
        class: &info.class,
        picture: set.picture(id).map(|(_, part)| members! { file: set.image_path(id), part: rect(part) }),
        probability: info.probability,
        animation: List(frames),
        shown: info.frame_at(time).unwrap_or(id),
        shapes: List(|| info.shapes.iter().map(|shape| object(shape, false))),
        properties: ByName(&info.properties),
    }
}

fn terrain_set(set: &TerrainSet) -> impl Serialize {
    let terrains = || {
        set.terrains.iter().map(|terrain| {
            members! {
                name: &terrain.name,
                class: &terrain.class,
                color: color(terrain.color),
                probability: terrain.probability,
                properties: ByName(&terrain.properties),
            }
        })
    };
    members! {
        name: &set.name,
        class: &set.class,
        properties: ByName(&set.properties),
        terrains: List(terrains),
        tiles: &set.tiles,
    }
}
