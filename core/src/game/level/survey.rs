//! One pass over a map's layers, which finds its rock, its objects and its extent.

use std::collections::BTreeMap;

use super::devices::Device;
use super::placement::{self, Placed, Placement, Shared};
use super::plan::Plan;
use super::reader::{Reader, Vocabulary, nearest};
use super::rock;
use crate::assets::map::{Map, Object};
use crate::draw::Rect;
use crate::game::signals::Signals;
use crate::game::walls::{Rock, Walls};
use crate::math::Vec2;

/// Beyond this far from the origin, an `f32` is too coarse to swim in.
const FARTHEST: f32 = 2_000_000.0;

/// The most creatures and things in a dive, counting each fish of a school.
const MOST_OBJECTS: u64 = 200_000;

/// The most things that are [wired](Placement::is_wired). The rules look at each in every tick.
const MOST_WIRED: usize = 1000;

/// The most area of devices in all. The guide visits each point of it whenever a signal changes.
const LARGEST_DEVICES: f32 = 64_000_000.0;

/// The water around a level that has no edge of its own.
const MARGIN: f32 = 320.0;

pub(super) struct Survey {
    pub walls: Walls,
    pub bounds: Rect,
    pub start: Vec2,
    pub placements: Vec<Placement>,
    /// The indices of those that are wired.
    pub wired: Vec<u32>,
    pub wall_tiles: usize,
    pub wall_shapes: usize,
    /// How many objects there are of each known class.
    pub classes: BTreeMap<String, usize>,
    pub warnings: Vec<String>,
    /// Why each device that play leaves out is left out.
    pub ignored: Vec<String>,
}

impl Survey {
    pub(super) fn of(
        map: &Map,
        plan: &Plan,
        vocabulary: Vocabulary,
        mut warnings: Vec<String>,
    ) -> Result<Self, String> {
        let (mut rocks, mut placements, mut classes) = (Vec::new(), Vec::new(), BTreeMap::new());
        let (mut wall_tiles, mut wall_shapes, mut players) = (0, 0, Vec::<&Object>::new());
        let (mut shared, mut ignored) = (Shared::default(), Vec::new());
        for layer in &map.layers {
            let is_wall = layer.is_named("walls");
            wall_tiles += if is_wall { rock::add_tiles(map, layer, &mut rocks)? } else { 0 };
            for object in layer.objects() {
                let at_line = |cause: &str| format!("line {}: {cause}", object.line);
                let (class, mut reader) = (
                    object.class.trim().to_lowercase(),
                    Reader::new(&object.properties, vocabulary),
                );
                let blame = |cause| at_line(&format!("{cause} (in {})", describe(object, &class)));
                let placement = match Placement::read(object, &class, &mut reader, &mut shared) {
                    // A map from before there were devices may have a door that is a wall or scenery.
                    Err(cause)
                        if !placement::classes(Vocabulary::Basic).contains(&class.as_str()) =>
                    {
                        ignored.push(blame(format!("{cause}, so it is ignored")));
                        warnings.extend(reader.typos().map(|typo| at_line(&typo)));
                        rocks.extend(rock::of_object(object).ok().filter(|_| is_wall));
                        continue;
                    }
                    read => read.map_err(blame)?,
                };
                if let Some(placement) = placement {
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
        let wired = (0..).zip(&placements).filter(|(_, placement)| placement.is_wired());
        let wired: Vec<u32> = wired.map(|(index, _)| index).collect();
        if wired.len() > MOST_WIRED {
            let count = wired.len();
            return Err(format!(
                "{count} devices and wired objects are past the limit of {MOST_WIRED}"
            ));
        }
        if placements.iter().map(charted_area).sum::<f32>() > LARGEST_DEVICES {
            return Err(format!(
                "the devices cover more than the limit of {LARGEST_DEVICES} square pixels"
            ));
        }
        warnings.extend(shared.wiring.loose_ends());
        let bounds = bounds(map, &rocks, &placements)?;
        Ok(Self {
            walls: Walls::new(&rocks, bounds, plan.surface),
            bounds,
            start,
            placements,
            wired,
            wall_tiles,
            wall_shapes,
            classes,
            warnings,
            ignored,
        })
    }
}

/// How much of the chart the guide must visit for a placement.
fn charted_area(placement: &Placement) -> f32 {
    let of = |rect: Rect| rect.w * rect.h;
    match placement.device() {
        Some(Device::Current { streams, .. }) => streams.iter().map(|it| of(it.bounds())).sum(),
        Some(Device::Door { area, .. } | Device::Breakable { area, .. }) => of(*area),
        Some(Device::Trigger { area, .. }) if placement.sends != Signals::NONE => of(*area),
        _ => 0.0,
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
    let classes = placement::classes(Vocabulary::Full);
    if class.is_empty() {
        let named = classes.iter().find(|known| known.eq_ignore_ascii_case(object.name.trim()))?;
        return Some(format!("an object is named `{named}` but has no class, so it is ignored"));
    }
    Some(format!("unknown class {:?}; did you mean `{}`?", object.class, nearest(class, classes)?))
}

/// The map's rectangle, grown to hold whatever lies outside it.
fn bounds(map: &Map, rocks: &[Rock], placements: &[Placement]) -> Result<Rect, String> {
    let frame =
        map.size.map(|size| Rect::around(size / 2.0, size)).filter(|frame| !frame.is_empty());
    let is_framed = |at: Vec2| frame.is_some_and(|frame| frame.contains(at));
    let routes = placements.iter().flat_map(|placement| match &placement.what {
        Placed::Hunter { route, .. } | Placed::Device(Device::Chaser { line: route, .. }) => {
            route.as_slice()
        }
        _ => &[],
    });
    let points = placements.iter().map(|placement| placement.at).chain(routes.copied());
    let boxes = (frame.map(|frame| (frame.center(), frame.size() / 2.0)).into_iter())
        .chain(rocks.iter().map(|rock| (rock.collider.position, rock.extent)))
        .chain(points.filter(|&at| !is_framed(at)).map(|at| (at, Vec2::splat(MARGIN))));

    let check = |center: Vec2, half: Vec2| {
        let is_near = (center.abs() + half).cmple(Vec2::splat(FARTHEST)).all();
        let cause =
            || format!("the level reaches past the limit of {FARTHEST} pixels from the origin");
        is_near.then_some(()).ok_or_else(cause)
    };
    // A device may jut out of the level, and does not make it larger.
    for area in placements.iter().filter_map(|placement| placement.device()?.area()) {
        check(area.center(), area.size() / 2.0)?;
    }
    let (mut low, mut high) = (Vec2::INFINITY, Vec2::NEG_INFINITY);
    for (center, half) in boxes {
        check(center, half)?;
        (low, high) = (low.min(center - half), high.max(center + half));
    }
    // Whole cells keep the chart's points on the centre lines of tunnels.
    let (low, high) = ((low / map.cell).floor() * map.cell, (high / map.cell).ceil() * map.cell);
    Ok(Rect::new(low.x, low.y, high.x - low.x, high.y - low.y))
}
