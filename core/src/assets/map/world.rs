//! Many maps, side by side.

use std::collections::btree_map::{BTreeMap, Entry};
use std::sync::Arc;

use regex_lite::RegexBuilder;

use super::read::{self, Element, Loader, Templates};
use super::whole::Map;
use crate::assets::{Bundle, FileError, Files, Properties, sibling};
use crate::draw::{Camera, DrawList, Projection, Rect};
use crate::math::{Vec2, vec2};
use crate::time::Millis;

const MOST_MAPS: usize = 10_000;
const MOST_PATTERNS: usize = 100;
/// The most bytes in a compiled pattern, which bounds the time that it takes to try a name.
const PATTERN_BYTES: usize = 16 << 10;

/// A Tiled `.world` file, with all its maps. Together they have the limits of one map.
///
/// ```
/// use anglerfish_core::assets::{Bundle, map::World};
///
/// let room = r#"<map width="2" height="1" tilewidth="8" tileheight="8"/>"#;
/// let files = Bundle::new().with("room-0-0.tmx", room).with("room-1-0.tmx", room).with(
///     "house.world",
///     r#"{"patterns": [{"regexp": "room-(\\d+)-(\\d+)\\.tmx", "multiplierX": 16, "multiplierY": 8}]}"#,
/// );
/// let world = World::load(&files, "house.world")?;
/// assert_eq!((world.maps[1].position.x, world.bounds.w), (16.0, 32.0));
/// # Ok::<(), anglerfish_core::assets::FileError>(())
/// ```
#[derive(Clone)]
#[non_exhaustive]
pub struct World {
    /// Those that it lists, and then those that its patterns find. Later ones are on top.
    pub maps: Vec<PlacedMap>,
    /// The rectangle around all of them.
    pub bounds: Rect,
    /// Its custom properties.
    pub properties: Properties,
    /// Every file that it was read from.
    pub files: Bundle,
    /// What those files hold that was ignored.
    pub warnings: Vec<FileError>,
}

/// A map in a [`World`].
#[derive(Clone)]
#[non_exhaustive]
pub struct PlacedMap {
    /// Its file.
    pub path: Arc<str>,
    /// Where its origin is in the world.
    pub position: Vec2,
    /// The map. All the places of one file share it.
    pub map: Arc<Map>,
}

impl PlacedMap {
    /// The rectangle around its cells, in the world.
    pub fn bounds(&self) -> Rect {
        let (Vec2 { x, y }, Rect { w, h, .. }) =
            (self.position + self.map.bounds.min(), self.map.bounds);
        Rect::new(x, y, w, h)
    }

    /// A camera on the world, as one on this map.
    pub fn camera(&self, camera: Camera) -> Camera {
        Camera { center: camera.center - self.position, ..camera }
    }
}

impl World {
    /// Reads a world and its maps. Patterns need files that can be [listed](Files::list).
    ///
    /// # Errors
    /// If it is broken, or one of its maps cannot be [loaded](Map::load).
    pub fn load(files: &dyn Files, path: &str) -> Result<Self, FileError> {
        let mut loader = Loader::new(files);
        let root = loader.document(path, &["world"])?;
        let mut templates = Templates::default();
        let places = places(&root, &mut loader)?;
        for (_, name, _) in &places {
            files.prefetch(&sibling(path, name));
        }
        let (mut maps, mut first_places) = (Vec::new(), BTreeMap::<Arc<str>, PlacedMap>::new());
        for (element, name, position) in places {
            let first = match first_places.entry(sibling(path, &name).into()) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(slot) => {
                    let path = Arc::clone(slot.key());
                    let root = loader.linked(element, &path, "map")?;
                    let map = Map::read(&root, &mut loader, &mut templates)
                        .map_err(|it| element.error(it))?;
                    slot.insert(PlacedMap { path, position, map: Arc::new(map) })
                }
            };
            maps.push(PlacedMap { position, ..first.clone() });
        }
        let corners = maps.iter().map(|it| [it.bounds().min(), it.bounds().max()]);
        let [low, high] = corners.reduce(|[a, b], [c, d]| [a.min(c), b.max(d)]).unwrap_or_default();
        let bounds = Rect::new(low.x, low.y, high.x - low.x, high.y - low.y);
        let (properties, warnings) = (read::properties(&root), loader.warnings.take());
        Ok(Self { maps, bounds, properties, files: loader.read, warnings })
    }

    /// As [`Map::draw_all`], for each map. A background colour fills only its own map's rectangle.
    pub fn draw_all(&self, camera: Camera, time: Millis, list: &mut DrawList) {
        for placed in &self.maps {
            let (map, camera) = (&placed.map, placed.camera(camera));
            if let Some(color) = map.background {
                let projection = Projection::new(camera, list.canvas());
                let Vec2 { x, y } = projection.to_canvas(map.bounds.min());
                let size = projection.to_canvas(map.bounds.max()) - vec2(x, y);
                list.fill(Rect::new(x, y, size.x, size.y), color);
            }
            map.draw_layers(camera, time, list);
        }
    }
}

/// For each map, the element that places it, the name of its file and its position.
fn places<'a>(
    root: &'a Element,
    loader: &mut Loader<'_>,
) -> Result<Vec<(&'a Element, String, Vec2)>, FileError> {
    let mut places = Vec::new();
    let mut add = |element: &'a Element, name: &str, position| {
        places.push((element, name.to_owned(), position));
        let cause = format_args!("there are more maps than the limit of {MOST_MAPS}");
        if places.len() > MOST_MAPS { Err(element.error(cause)) } else { Ok(()) }
    };
    for place in root.all("place") {
        let name = place.get("filename").ok_or_else(|| place.error("a map has no `fileName`"))?;
        add(place, name, place.pair(["x", "y"], 0.0)?)?;
    }
    if let Some(extra) = root.all("pattern").nth(MOST_PATTERNS) {
        return Err(
            extra.error(format_args!("there are more patterns than the limit of {MOST_PATTERNS}"))
        );
    }
    let Some(first) = root.all("pattern").next() else { return Ok(places) };
    let mut names = loader.files.list(&sibling(&root.path, ".")).map_err(|it| first.error(it))?;
    names.sort_by_cached_key(|name| (name.to_lowercase(), name.clone()));
    for pattern in root.all("pattern") {
        let regex = RegexBuilder::new(pattern.get("regexp").unwrap_or_default())
            .size_limit(PATTERN_BYTES)
            .build();
        let regex = regex
            .map_err(|cause| pattern.error(format_args!("`regexp` cannot be used: {cause}")))?;
        if regex.captures_len() != 3 {
            return Err(pattern.error("`regexp` must have two groups, for x and for y"));
        }
        let step = pattern.pair(["multiplierx", "multipliery"], 1.0)?;
        let offset = pattern.pair(["offsetx", "offsety"], 0.0)?;
        let mut found =
            names.iter().filter_map(|name| Some((name, regex.captures(name)?))).peekable();
        if found.peek().is_none() {
            loader.warn(pattern, "no file beside the world matches its `regexp`");
        }
        for (name, groups) in found {
            let number = |group| {
                groups.get(group).and_then(|it| it.as_str().parse().ok()).unwrap_or(0_i32) as f32
            };
            add(pattern, name, vec2(number(1), number(2)) * step + offset)?;
        }
    }
    Ok(places)
}
