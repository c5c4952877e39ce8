//! Warnings of what a map holds that a level cannot use.

use super::placement::classes;
use super::reader::Vocabulary;
use crate::assets::map::{Content, Layer, Map, Object, ObjectKind};
use crate::math::Vec2;

/// `path` is the map's own file, which they need not name.
pub(super) fn warnings(map: &Map, path: &str) -> Vec<String> {
    let ignored = map.warnings.iter();
    let mut warnings: Vec<String> =
        ignored.map(|it| if it.path == path { it.cause.clone() } else { it.to_string() }).collect();
    // Most maps have no shaped tiles, and then their cells need no look.
    let any_shapes =
        map.tilesets().flat_map(|(_, set)| set.tiles()).any(|(_, info)| !info.shapes.is_empty());
    let is_shaped = |tile| map.tile_info(tile).is_some_and(|info| !info.shapes.is_empty());
    for layer in map.layers.iter().filter(|layer| layer.is_named("walls")) {
        let has_shapes = any_shapes && layer.tiles().any(|(_, tile)| is_shaped(tile));
        let name = &layer.name;
        warnings.extend(
            of_layer(layer, has_shapes).map(|cause| format!("layer \"{name:.40}\": {cause}")),
        );
        let is_wall = |object: &&Object| {
            !classes(Vocabulary::Full).contains(&object.class.trim().to_lowercase().as_str())
        };
        for object in layer.objects().iter().filter(is_wall) {
            warnings.extend(of_wall(object).map(|cause| format!("line {}: {cause}", object.line)));
        }
    }
    warnings
}

fn of_layer(layer: &Layer, has_shapes: bool) -> impl Iterator<Item = &'static str> {
    let content = match &layer.content {
        Content::Tiles(_) if has_shapes => {
            Some("a tile is solid as its whole cell, and its collision shapes are ignored")
        }
        Content::Image(_) => Some("an image is not solid"),
        _ => None,
    };
    content.into_iter().chain(
        (layer.parallax != Vec2::ONE).then_some("walls cannot have parallax, so it is ignored"),
    )
}

fn of_wall(object: &Object) -> Option<String> {
    if let Err(cause) = object.collider() {
        return Some(cause.to_string());
    }
    let cause = match object.kind {
        ObjectKind::Capsule => {
            "a capsule is solid as the rectangle around it; use a rectangle and two circles"
        }
        ObjectKind::Text => "a text is solid as the rectangle around it, and is not shown",
        ObjectKind::Tile if object.tile_shapes().next().is_some() => {
            "a tile is solid as its whole rectangle, and its collision shapes are ignored"
        }
        _ => return None,
    };
    Some(cause.to_owned())
}
