//! Orthogonal maps from the Tiled editor.
//!
//! The `tiled` crate is not used: it cannot read XML-encoded layers, and it inflates layers and
//! allocates tilesets to whatever size a file claims, so no limit could be enforced around it.

mod layer;
mod loader;
mod object;
mod properties;
mod template;
mod tiles;
mod tileset;
mod xml;

pub use self::layer::{Content, Layer};
use self::loader::Loader;
pub use self::object::{NotSolid, Object, Outline};
pub use self::properties::Properties;
use self::template::Templates;
pub use self::tiles::{Tile, Tiles};
use self::tileset::{TilesetFiles, Tilesets};
use super::{Bundle, FileError, Files};
use crate::collision::{Collider, SolidTiles};
use crate::draw::{Camera, Color, DrawList, Sprite};
use crate::math::{Vec2, vec2};

/// A `.tmx` map, with its tilesets, templates and images. Its units are the map's pixels, y down.
///
/// ```
/// use anglerfish_core::assets::Bundle;
/// use anglerfish_core::assets::map::Map;
///
/// let files = Bundle::new().with("pond.tmx", r#"
///     <map orientation="orthogonal" width="4" height="3" tilewidth="16" tileheight="16">
///       <objectgroup name="things" offsetx="5"><object class="frog" x="10" y="20"/></objectgroup>
///     </map>"#);
/// let map = Map::load(&files, "pond.tmx")?;
/// let frog = &map.layers[0].objects()[0];
/// assert_eq!((frog.class.as_str(), frog.center.x), ("frog", 15.0));
/// # Ok::<(), anglerfish_core::assets::FileError>(())
/// ```
#[derive(Clone)]
#[non_exhaustive]
pub struct Map {
    /// The size of a cell.
    pub cell: Vec2,
    /// The size of the map; none if it is infinite.
    pub size: Option<Vec2>,
    /// The map's custom properties.
    pub properties: Properties,
    /// Its layers, bottom first.
    pub layers: Vec<Layer>,
    /// Every file that it was read from.
    pub files: Bundle,
    tilesets: Tilesets,
}

impl Map {
    /// Reads a map and all that it refers to.
    ///
    /// # Errors
    /// If a file is missing or broken, the map is not orthogonal XML, or it is past a limit on its
    /// tiles, objects, pictures or size. `docs/formats.md` lists those.
    pub fn load(files: &dyn Files, path: &str) -> Result<Self, FileError> {
        let mut loader = Loader::new(files);
        let root = loader.map(path)?;
        if let Some(other) =
            root.get("orientation").filter(|it| !it.eq_ignore_ascii_case("orthogonal"))
        {
            let way_out = "in Tiled, set Map > Map Properties > Orientation to Orthogonal";
            return Err(root.error(format_args!(
                "the map is {other:?}, and only orthogonal maps are supported; {way_out}"
            )));
        }
        let cell = vec2(root.number("tilewidth", 0.0)?, root.number("tileheight", 0.0)?);
        if cell.min_element() < 1.0 {
            return Err(root.error("`tilewidth` and `tileheight` must be at least 1"));
        }
        let infinite = root.get("infinite") == Some("1");
        let size = vec2(root.number("width", 0.0)?, root.number("height", 0.0)?) * cell;

        let mut tileset_files = TilesetFiles::default();
        let tilesets = tileset_files.listed_in(&root, &mut loader)?;
        let templates = Templates::new(tileset_files);
        let mut stack = layer::Stack {
            layers: Vec::new(),
            tilesets: &tilesets,
            templates,
            loader: &mut loader,
            infinite,
        };
        stack.add(&root, Vec2::ZERO, 1.0, None)?;
        let (layers, properties) = (stack.layers, Properties::default().and(&root));
        Ok(Self {
            cell,
            size: (!infinite).then_some(size),
            properties,
            layers,
            files: loader.read,
            tilesets,
        })
    }

    /// Whether a tile has a picture.
    pub fn has_picture(&self, tile: Tile) -> bool {
        self.tilesets.find(tile).is_some_and(|(set, id)| set.picture(id).is_some())
    }

    /// The custom properties of the tileset that a tile belongs to.
    pub fn tileset_properties(&self, tile: Tile) -> Option<&Properties> {
        self.tilesets.find(tile).map(|(set, _)| &set.properties)
    }

    /// The solid parts of every layer with this [name](Layer::is_named), hidden or not: its tiles,
    /// merged into rectangles, and those of its objects that have a [collider](Object::collider).
    /// For tiles of several kinds, use [`SolidTiles`].
    ///
    /// ```
    /// # use anglerfish_core::{assets::{Bundle, map::Map}, collision::*, math::vec2};
    /// let files = Bundle::new().with("room.tmx", r#"
    ///     <map width="3" height="2" tilewidth="16" tileheight="16">
    ///       <layer name="walls" width="3" height="2"><data encoding="csv">0,0,0, 1,1,2</data></layer>
    ///     </map>"#);
    /// let colliders = Map::load(&files, "room.tmx")?.colliders("walls");
    /// assert_eq!(colliders, [Collider::between(vec2(0.0, 16.0), vec2(48.0, 32.0))]);
    /// let walls = Space::from_iter(colliders);
    /// # Ok::<(), anglerfish_core::assets::FileError>(())
    /// ```
    pub fn colliders(&self, layer_name: &str) -> Vec<Collider> {
        let mut colliders = Vec::new();
        for layer in self.layers.iter().filter(|layer| layer.is_named(layer_name)) {
            if let Content::Tiles(tiles) = &layer.content {
                let solid: SolidTiles<()> = tiles.iter().map(|(cell, _)| (cell, ())).collect();
                let blocks = solid.blocks();
                colliders.extend(blocks.iter().map(|it| it.collider(layer.offset, self.cell)));
            }
            colliders.extend(layer.objects().iter().filter_map(|object| object.collider().ok()));
        }
        colliders
    }

    /// Draws the part of a layer that the camera sees: its tiles, its image or its tile objects.
    pub fn draw(&self, layer: &Layer, camera: Camera, list: &mut DrawList) {
        self.sprites(layer, camera, |_| true, |sprite| list.sprite(sprite));
    }

    /// Gives the sprites of [`draw`](Self::draw) to `take`, in canvas units, for a game that sorts
    /// them among its own. Of a tile layer it gives only the tiles that are `wanted`.
    pub fn sprites(
        &self,
        layer: &Layer,
        camera: Camera,
        wanted: impl Fn(Tile) -> bool,
        mut take: impl FnMut(Sprite),
    ) {
        let mut add = |sprite: Sprite| take(sprite.tint(Color::WHITE.fade(layer.opacity)));
        match &layer.content {
            _ if layer.opacity == 0.0 => {}
            Content::Image(image) => {
                add(Sprite::new(image, camera.to_canvas(layer.offset + image.size() / 2.0))
                    .scale(camera.zoom));
            }
            Content::Objects(objects) => {
                for object in objects {
                    let Some((image, part, tile)) = &object.picture else { continue };
                    if camera.view().inflate(object.size.length()).contains(object.center) {
                        let sprite =
                            Sprite::new(image, camera.to_canvas(object.center)).source(*part);
                        let [across, down, _] = tile.flips();
                        add(sprite
                            .size(object.size * camera.zoom)
                            .flip(across, down)
                            .rotate(object.rotation));
                    }
                }
            }
            Content::Tiles(tiles) => {
                let view = camera.view().inflate(self.tilesets.overhang());
                let cell = |at: Vec2| ((at - layer.offset) / self.cell).floor().as_ivec2();
                for (cell, tile) in tiles
                    .within(cell(view.min()), cell(view.max()))
                    .filter(|(_, tile)| wanted(*tile))
                {
                    let corner = layer.offset + (cell.as_vec2() + Vec2::Y) * self.cell;
                    let sprite = self
                        .tilesets
                        .find(tile)
                        .and_then(|(set, id)| set.sprite(id, tile, corner, camera));
                    sprite.into_iter().for_each(&mut add);
                }
            }
        }
    }
}
