//! A whole map, and the questions that a game asks of it.

use std::sync::Arc;

use glam::IVec2;

use super::grid::{Grid, Orientation, RenderOrder};
use super::layer::{Group, Layer};
use super::object::Object;
use super::read::{self, Element, Loader, Parts, Templates};
use super::tiles::Tile;
use super::tileset::{TileInfo, Tileset, Tilesets};
use super::view::{self, View};
use crate::assets::{Bundle, FileError, Files, Properties};
use crate::collision::{Collider, SolidTiles};
use crate::draw::{Camera, Canvas, Color, DrawList, Projection, Rect, Sprite};
use crate::math::Vec2;
use crate::time::Millis;

/// A Tiled map, with its tilesets, templates and images. Its units are the map's pixels, y down.
///
/// ```
/// use anglerfish_core::assets::Bundle;
/// use anglerfish_core::assets::map::Map;
/// use anglerfish_core::{draw::{Camera, DrawList}, time::Tick};
///
/// let files = Bundle::new().with("pond.tmx", r#"
///     <map orientation="orthogonal" width="4" height="3" tilewidth="16" tileheight="16">
///       <objectgroup name="things" offsetx="5"><object class="frog" x="10" y="20"/></objectgroup>
///     </map>"#);
/// let map = Map::load(&files, "pond.tmx")?;
/// let frog = &map.layers[0].objects()[0];
/// assert_eq!((frog.class.as_str(), frog.center.x), ("frog", 15.0));
///
/// map.draw_all(Camera { center: frog.center, zoom: 4.0 }, Tick(90).millis(), &mut DrawList::new());
/// # Ok::<(), anglerfish_core::assets::FileError>(())
/// ```
#[derive(Clone)]
#[non_exhaustive]
pub struct Map {
    /// The width and height of a cell.
    pub cell: Vec2,
    /// The size of the map; none if it is infinite.
    pub size: Option<Vec2>,
    /// The rectangle around its cells. For an infinite map, those are the blocks of 16 × 16 that
    /// hold a tile.
    pub bounds: Rect,
    /// How its cells are laid out.
    pub orientation: Orientation,
    /// Which of its tiles are on top.
    pub render_order: RenderOrder,
    /// The colour behind it.
    pub background: Option<Color>,
    /// Layers are in their own places when the camera is on this point.
    pub parallax_origin: Vec2,
    /// Its class.
    pub class: String,
    /// The map's custom properties.
    pub properties: Properties,
    /// Its layers, bottom first.
    pub layers: Vec<Layer>,
    /// Its groups of layers, each before those in it.
    pub groups: Vec<Arc<Group>>,
    /// Every file that it was read from. A [`World`](super::World) keeps these for its maps.
    pub files: Bundle,
    /// What those files hold that was ignored. A world keeps these too.
    pub warnings: Vec<FileError>,
    tilesets: Tilesets,
    /// How many rows it declares.
    rows: f32,
    /// How far from its foot a tile may reach.
    reach: f32,
}

impl Map {
    /// Reads a map, in XML or JSON, and all that it refers to.
    ///
    /// # Errors
    /// If a file is missing or broken, or the map is past a limit on its tiles, objects, pictures or
    /// size. `docs/formats.md` lists those.
    pub fn load(files: &dyn Files, path: &str) -> Result<Self, FileError> {
        let mut loader = Loader::new(files);
        let root = loader.document(path, &["map"])?;
        Self::read_alone(&root, loader)
    }

    /// Reads a tileset's file, or a template's, as a map that holds nothing else. A tileset's first
    /// gid is 1, and a template's object is on a layer of its own.
    ///
    /// # Errors
    /// As for [`load`](Self::load).
    pub fn load_part(files: &dyn Files, path: &str) -> Result<Self, FileError> {
        let mut loader = Loader::new(files);
        let part = loader.document(path, &["tileset", "template"])?;
        Self::read_alone(&read::wrap_in_map(part), loader)
    }

    fn read_alone(root: &Element, mut loader: Loader<'_>) -> Result<Self, FileError> {
        let map = Self::read(root, &mut loader, &mut Templates::default())?;
        Ok(Self { files: loader.read, warnings: loader.warnings.take(), ..map })
    }

    pub(super) fn read(
        root: &Element,
        loader: &mut Loader<'_>,
        templates: &mut Templates,
    ) -> Result<Self, FileError> {
        let Parts { class, grid, cells, background, parallax_origin, tilesets, layers, groups } =
            read::parts(root, loader, templates)?;
        let (first, count) =
            cells.map_or_else(|| used_blocks(&layers), |cells| (IVec2::ZERO, cells));
        let bounds = grid.bounds(first, count);
        Ok(Self {
            cell: grid.cell,
            size: cells.map(|_| bounds.size()),
            bounds,
            orientation: grid.orientation,
            render_order: grid.order,
            background,
            parallax_origin,
            class,
            properties: read::properties(root),
            layers,
            groups,
            files: Bundle::new(),
            warnings: Vec::new(),
            reach: tilesets.reach(grid.cell),
            tilesets,
            rows: grid.rows,
        })
    }

    fn grid(&self) -> Grid {
        Grid {
            orientation: self.orientation,
            order: self.render_order,
            cell: self.cell,
            rows: self.rows,
        }
    }

    /// The middle of the cell in a column and row. Add a layer's offset to find its tile.
    pub fn cell_center(&self, cell: IVec2) -> Vec2 {
        self.grid().center(cell)
    }

    /// The column and row of the cell that holds a point.
    pub fn cell_at(&self, point: Vec2) -> IVec2 {
        self.grid().cell_at(point)
    }

    /// The object that a [`Value::Object`](crate::assets::Value::Object) refers to. It searches them all.
    pub fn object(&self, id: u32) -> Option<&Object> {
        self.objects().find(|object| object.id == id && id != 0)
    }

    /// Its tilesets, each with its first gid.
    pub fn tilesets(&self) -> impl Iterator<Item = (u32, &Tileset)> {
        self.tilesets.iter()
    }

    /// The tileset that a tile belongs to, and its id there.
    pub fn tileset_of(&self, tile: Tile) -> Option<(&Tileset, u32)> {
        self.tilesets.find(tile).map(|(set, id)| (&**set, id))
    }

    /// A tile's class, properties, shapes and animation, if it has any.
    pub fn tile_info(&self, tile: Tile) -> Option<&TileInfo> {
        self.tileset_of(tile).and_then(|(set, id)| set.tile(id))
    }

    /// Whether a tile has a picture.
    pub fn has_picture(&self, tile: Tile) -> bool {
        self.tileset_of(tile).is_some_and(|(set, id)| set.picture(id).is_some())
    }

    /// The custom properties of the tileset that a tile belongs to.
    pub fn tileset_properties(&self, tile: Tile) -> Option<&Properties> {
        self.tileset_of(tile).map(|(set, _)| &set.properties)
    }

    /// The objects of every layer, bottom first.
    pub fn objects(&self) -> impl Iterator<Item = &Object> {
        self.layers.iter().flat_map(Layer::objects)
    }

    /// All that is solid on the layers with this [name](Layer::is_named), hidden or not, as it was
    /// drawn: their [tiles](Self::tile_colliders) and their [objects](Object::colliders).
    ///
    /// ```
    /// # use anglerfish_core::{assets::{Bundle, map::Map}, collision::*, math::{Vec2, vec2}};
    /// let files = Bundle::new().with("hill.tmx", r#"
    ///     <map tilewidth="16" tileheight="16"><objectgroup name="walls">
    ///       <object x="0" y="100"><polyline points="0,0 40,-20 80,0"/></object>
    ///     </objectgroup></map>"#);
    /// let walls = Space::from_iter(Map::load(&files, "hill.tmx")?.solids("walls"));
    /// assert_eq!(walls.ray(vec2(20.0, 0.0), Vec2::Y, 500.0, ALL_LAYERS).unwrap().distance, 90.0);
    /// # Ok::<(), anglerfish_core::assets::FileError>(())
    /// ```
    pub fn solids(&self, layer_name: &str) -> Vec<Collider> {
        let mut colliders = Vec::new();
        for layer in self.layers.iter().filter(|layer| layer.is_named(layer_name)) {
            colliders.extend(self.tile_colliders(layer));
            colliders.extend(layer.objects().iter().flat_map(Object::colliders));
        }
        colliders
    }

    /// A layer's tiles as colliders. One that has collision shapes is [those](Object::colliders). The
    /// others fill their cells, merged into rectangles, if the map is orthogonal.
    pub fn tile_colliders(&self, layer: &Layer) -> Vec<Collider> {
        let is_shaped = |tile| self.tile_info(tile).is_some_and(|info| !info.shapes.is_empty());
        let mut colliders = self.cell_colliders(layer, |tile| !is_shaped(tile));
        if layer.objects().is_empty() {
            colliders.extend(self.tile_shapes(layer).flat_map(|shape| shape.colliders()));
        }
        colliders
    }

    fn cell_colliders(&self, layer: &Layer, wanted: impl Fn(Tile) -> bool) -> Vec<Collider> {
        if self.orientation != Orientation::Orthogonal {
            return Vec::new();
        }
        let cells = layer.tiles().filter(|&(_, tile)| wanted(tile));
        let solid: SolidTiles<()> = cells.map(|(cell, _)| (cell, ())).collect();
        solid.blocks().iter().map(|block| block.collider(layer.offset, self.cell)).collect()
    }

    /// As [`solids`](Self::solids), but only in rectangles and circles: every tile fills its cell, and an
    /// object counts if it has a [collider](Object::collider). For tiles of several kinds, use
    /// [`SolidTiles`].
    ///
    /// Only on an orthogonal map are cells rectangles. On any other, use [`tile_shapes`](Self::tile_shapes).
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
            colliders.extend(self.cell_colliders(layer, |_| true));
            colliders.extend(layer.objects().iter().filter_map(|object| object.collider().ok()));
        }
        colliders
    }

    /// The [collision shapes](TileInfo::shapes) of all the tiles and tile objects on a layer, each where
    /// it is drawn: moved, stretched, flipped and turned with its tile's picture.
    pub fn tile_shapes<'a>(&'a self, layer: &'a Layer) -> impl Iterator<Item = Object> {
        let placed = layer.tiles().filter_map(|(cell, tile)| {
            let (set, id) = self.tileset_of(tile)?;
            let shapes = Some(&set.tile(id)?.shapes).filter(|shapes| !shapes.is_empty())?;
            let (grid, look) = (self.grid(), set.look(id)?);
            let foot = layer.offset + grid.foot(cell);
            let placement = view::stand(&grid, set.fills_cell, &look, &look.still, foot, tile);
            let transform = placement.transform(look.still.part.size());
            Some(shapes.iter().map(move |shape| shape.clone().transformed(transform)))
        });
        placed.flatten().chain(layer.objects().iter().flat_map(Object::tile_shapes))
    }

    /// Draws all of the map that the camera sees, on its background colour, with its tiles as they are
    /// `time` into their animations. What is out of view costs nothing.
    ///
    /// Shapes and text are for the game to read, and are not drawn.
    pub fn draw_all(&self, camera: Camera, time: Millis, list: &mut DrawList) {
        if let Some(color) = self.background {
            list.fill(list.canvas().rect(), color);
        }
        self.draw_layers(camera, time, list);
    }

    pub(super) fn draw_layers(&self, camera: Camera, time: Millis, list: &mut DrawList) {
        for layer in &self.layers {
            self.draw_at(layer, camera, time, list);
        }
    }

    /// Draws what [`draw_all`](Self::draw_all) has for one layer, for a game that draws between them.
    pub fn draw_at(&self, layer: &Layer, camera: Camera, time: Millis, list: &mut DrawList) {
        self.sprites_on(list.canvas(), layer, camera, time, |_| true, |sprite| list.sprite(sprite));
    }

    /// Gives the sprites that [`draw_all`](Self::draw_all) has for one layer to `take`, in canvas units,
    /// for a game that puts its own among them. Of a tile layer it gives only the tiles that are `wanted`.
    pub fn sprites_on(
        &self,
        canvas: Canvas,
        layer: &Layer,
        camera: Camera,
        time: Millis,
        wanted: impl Fn(Tile) -> bool,
        mut take: impl FnMut(Sprite),
    ) {
        let places = layer.places.as_ref().filter(|(_, count)| *count == layer.objects().len());
        let places = places.map(|(places, _)| places);
        View { time, places, ..self.view(layer, camera, canvas) }.sprites(&wanted, &mut take);
    }

    /// [`sprites_on`](Self::sprites_on) the default canvas.
    pub fn sprites_at(
        &self,
        layer: &Layer,
        camera: Camera,
        time: Millis,
        wanted: impl Fn(Tile) -> bool,
        take: impl FnMut(Sprite),
    ) {
        self.sprites_on(Canvas::DEFAULT, layer, camera, time, wanted, take);
    }

    /// Draws the [`sprites`](Self::sprites) of one layer.
    pub fn draw(&self, layer: &Layer, camera: Camera, list: &mut DrawList) {
        self.view(layer, camera, list.canvas())
            .sprites(&|_| true, &mut |sprite| list.sprite(sprite));
    }

    /// As [`sprites_at`](Self::sprites_at) time zero. It looks at every object of the layer, so it
    /// follows changes that were made through [`Layer::content`].
    pub fn sprites(
        &self,
        layer: &Layer,
        camera: Camera,
        wanted: impl Fn(Tile) -> bool,
        mut take: impl FnMut(Sprite),
    ) {
        self.view(layer, camera, Canvas::DEFAULT).sprites(&wanted, &mut take);
    }

    fn view<'a>(&'a self, layer: &'a Layer, mut camera: Camera, canvas: Canvas) -> View<'a> {
        camera.center -= (1.0 - layer.parallax) * (camera.center - self.parallax_origin);
        let (grid, tilesets, reach) = (self.grid(), &self.tilesets, self.reach);
        let projection = Projection::new(camera, canvas);
        View { layer, grid, tilesets, reach, projection, time: Millis(0), places: None }
    }
}

/// The first cell, and the columns and rows, of the blocks of 16 × 16 cells that hold a tile.
fn used_blocks(layers: &[Layer]) -> (IVec2, Vec2) {
    let (mut low, mut high) = (IVec2::MAX, IVec2::MIN);
    for (cell, _) in layers.iter().flat_map(Layer::tiles) {
        (low, high) = (low.min(cell), high.max(cell));
    }
    if low.x > high.x {
        return (IVec2::ZERO, Vec2::ONE);
    }
    (low & !15, ((high | 15) + 1 - (low & !15)).as_vec2())
}
