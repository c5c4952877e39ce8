//! One pass over a map's layers, which finds its rock, its objects and its extent.

use std::collections::BTreeMap;

use super::placement::{CLASSES, Placed, Placement};
use super::reader::{Reader, nearest};
use super::rock;
use crate::assets::map::{Map, Object};
use crate::draw::Rect;
use crate::game::walls::{Rock, Walls};
use crate::math::Vec2;

/// Beyond this far from the origin, an `f32` is too coarse to swim in.
const FARTHEST: f32 = 2_000_000.0;

/// The most creatures and things in a dive, counting each fish of a school.
const MOST_OBJECTS: u64 = 200_000;

/// The water around a level that has no edge of its own.
const MARGIN: f32 = 320.0;

pub(super) struct Survey {
    pub walls: Walls,
    pub bounds: Rect,
    pub start: Vec2,
    pub placements: Vec<Placement>,
    pub wall_tiles: usize,
    pub wall_shapes: usize,
    /// How many objects there are of each known class.
    pub classes: BTreeMap<String, usize>,
    pub warnings: Vec<String>,
}

impl Survey {
    pub(super) fn of(map: &Map, mut warnings: Vec<String>) -> Result<Self, String> {
        let (mut rocks, mut placements, mut classes) = (Vec::new(), Vec::new(), BTreeMap::new());
        let (mut wall_tiles, mut wall_shapes, mut players) = (0, 0, Vec::<&Object>::new());
        let mut texts = BTreeMap::new();
        for layer in &map.layers {
            let is_wall = layer.is_named("walls");
            wall_tiles += if is_wall { rock::add_tiles(map, layer, &mut rocks)? } else { 0 };
            for object in layer.objects() {
                let at_line = |cause: &str| format!("line {}: {cause}", object.line);
                let (class, mut reader) =
                    (object.class.trim().to_lowercase(), Reader::new(&object.properties));
                let blame = |cause| at_line(&format!("{cause} (in {})", describe(object, &class)));
                if let Some(placement) =
                    Placement::read(object, &class, &mut reader, &mut texts).map_err(blame)?
                {
                    players.extend((placement.what == Placed::Player).then_some(object));
                    placements.push(placement);
                    *classes.entry(class).or_default() += 1;
                    warnings.extend(reader.typos().map(|typo| at_line(&typo)));
                } else if is_wall {
                    let rock = rock::of_object(object).ok();
                    wall_shapes += usize::from(rock.is_some());
                    rocks.extend(rock);
                } else {
                    warnings
                        .extend(ignored_warning(object, &class).map(|warning| at_line(&warning)));
                }
            }
        }

        let start = match players[..] {
            [player] => player.center,
            [] => {
                let hints = warnings.iter().filter(|warning| warning.contains("`player`")).take(5);
                return Err(hints
                    .fold("no object has the class `player`".to_owned(), |all, hint| {
                        all + "; " + hint
                    }));
            }
            [first, second, ..] => {
                return Err(format!(
                    "a level has exactly one `player`, but lines {} and {} each have one",
                    first.line, second.line
                ));
            }
        };
        let objects: u64 = placements.iter().map(|placement| placement.what.count()).sum();
        if objects > MOST_OBJECTS {
            return Err(format!(
                "{objects} objects, counting each fish of a school, are past the limit of {MOST_OBJECTS}"
            ));
        }
        let bounds = bounds(map, &rocks, &placements)?;
        Ok(Self {
            walls: Walls::new(&rocks, bounds),
            bounds,
            start,
            placements,
            wall_tiles,
            wall_shapes,
            classes,
            warnings,
        })
    }
}

/// An object of a known class, as an error names it.
fn describe(object: &Object, class: &str) -> String {
    match object.name.trim() {
        "" => format!("the {class}"),
        name => format!("the {class} {:?}", &name[..name.floor_char_boundary(60)]),
    }
}

/// What to say of an object that the game ignores. Plain scenery needs no warning.
fn ignored_warning(object: &Object, class: &str) -> Option<String> {
    if class.is_empty() {
        let named = CLASSES.iter().find(|known| known.eq_ignore_ascii_case(object.name.trim()))?;
        return Some(format!("an object is named `{named}` but has no class, so it is ignored"));
    }
    Some(format!("unknown class {:?}; did you mean `{}`?", object.class, nearest(class, &CLASSES)?))
}

/// The map's rectangle, grown to hold whatever lies outside it.
fn bounds(map: &Map, rocks: &[Rock], placements: &[Placement]) -> Result<Rect, String> {
    let frame =
        map.size.map(|size| Rect::around(size / 2.0, size)).filter(|frame| !frame.is_empty());
    let is_framed = |at: Vec2| frame.is_some_and(|frame| frame.contains(at));
    let routes = placements.iter().flat_map(|placement| match &placement.what {
        Placed::Hunter { route, .. } => route.as_slice(),
        _ => &[],
    });
    let points = placements.iter().map(|placement| placement.at).chain(routes.copied());
    let boxes = (frame.map(|frame| (frame.center(), frame.size() / 2.0)).into_iter())
        .chain(rocks.iter().map(|rock| (rock.collider.position, rock.extent)))
        .chain(points.filter(|&at| !is_framed(at)).map(|at| (at, Vec2::splat(MARGIN))));

    let (mut low, mut high) = (Vec2::INFINITY, Vec2::NEG_INFINITY);
    for (center, half) in boxes {
        if !(center.abs() + half).cmple(Vec2::splat(FARTHEST)).all() {
            return Err(format!(
                "the level reaches past the limit of {FARTHEST} pixels from the origin"
            ));
        }
        (low, high) = (low.min(center - half), high.max(center + half));
    }
    // Whole cells keep the chart's points on the centre lines of tunnels.
    let (low, high) = ((low / map.cell).floor() * map.cell, (high / map.cell).ceil() * map.cell);
    Ok(Rect::new(low.x, low.y, high.x - low.x, high.y - low.y))
}
