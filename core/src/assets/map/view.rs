//! The sprites that a camera sees of a layer, in the order in which they are drawn.

use std::cell::Cell;

use glam::IVec2;

use super::box_tree::{BoxTree, Corners, meet};
use super::grid::{Grid, Orientation};
use super::layer::{Content, DrawOrder, Layer};
use super::look::{Look, Picture, Placement};
use super::object::Object;
use super::tiles::{Tile, Tiles};
use super::tileset::Tilesets;
use crate::assets::Image;
use crate::draw::{CANVAS, Projection, Rect, Sprite};
use crate::math::{Vec2, max, vec2};
use crate::time::Millis;

thread_local! {
    // What is in view is sorted in these, so that a steady frame allocates nothing.
    static CELLS: Cell<Vec<([i32; 2], IVec2, Tile)>> = const { Cell::new(Vec::new()) };
    static OBJECTS: Cell<Vec<(f32, usize)>> = const { Cell::new(Vec::new()) };
}

/// One layer in one frame.
pub(super) struct View<'a> {
    pub layer: &'a Layer,
    pub grid: Grid,
    pub tilesets: &'a Tilesets,
    /// How far from its foot a tile may reach.
    pub reach: f32,
    /// It allows for the layer's parallax.
    pub projection: Projection,
    pub time: Millis,
    /// Where the layer's tile objects are, if that is known.
    pub places: Option<&'a BoxTree>,
}

/// A tree of the places of some objects' pictures.
pub(super) fn places(objects: &[Object]) -> BoxTree {
    BoxTree::new(objects.iter().enumerate().filter_map(|(index, it)| Some((index, place(it)?))))
}

/// A box that holds an object's picture, in any frame.
fn place(object: &Object) -> Option<Corners> {
    let reach = (object.size * (1.0 + object.figure.as_ref()?.shift.abs())).length();
    reach.is_finite().then(|| [object.center - reach, object.center + reach])
}

/// How many copies of a repeating image it takes to cover the canvas at its own size.
pub(super) fn copies_on_canvas(image: &Image, repeat: [bool; 2]) -> usize {
    let count =
        |axis: usize| copies(0.0, image.size()[axis], CANVAS[axis], 1.0, repeat[axis]).len();
    count(0) * count(1)
}

/// The centre and length, along one axis of the canvas, of each copy of an image with `side` pixels.
fn copies(
    start: f32,
    side: f32,
    canvas: f32,
    zoom: f32,
    repeats: bool,
) -> impl ExactSizeIterator<Item = (f32, f32)> + Clone {
    let (start, length, count) = match side * zoom {
        length if !repeats => (start, length, 1),
        // Copies of one pixel look like one that is stretched.
        _ if side <= 1.0 => (0.0, canvas, 1),
        length => {
            let length = max(1.0, length);
            let start = start - (start / length).ceil() * length;
            (start, length, (((canvas - start) / length).ceil() as usize).min(canvas as usize + 1))
        }
    };
    (0..count).map(move |copy| (start + (copy as f32 + 0.5) * length, length))
}

impl View<'_> {
    pub(super) fn sprites(&self, wanted: &dyn Fn(Tile) -> bool, take: &mut dyn FnMut(Sprite)) {
        match &self.layer.content {
            _ if self.layer.opacity == 0.0 => {}
            Content::Image(image) => self.image(image, take),
            Content::Objects(objects) => self.objects(objects, take),
            Content::Tiles(tiles) => self.tiles(tiles, wanted, take),
        }
    }

    fn image(&self, image: &Image, take: &mut dyn FnMut(Sprite)) {
        let corner = self.projection.to_canvas(self.layer.offset);
        let [columns, rows] = [0, 1].map(|axis| {
            let repeats = self.layer.repeat[axis];
            let canvas = self.projection.size()[axis];
            copies(corner[axis], image.size()[axis], canvas, self.projection.zoom(), repeats)
        });
        for (y, height) in rows {
            for (x, width) in columns.clone() {
                self.give(Sprite::new(image, vec2(x, y)).size(vec2(width, height)), 1.0, take);
            }
        }
    }

    fn objects(&self, objects: &[Object], take: &mut dyn FnMut(Sprite)) {
        let (mut found, view) = (OBJECTS.take(), self.projection.view());
        let mut consider = |index: usize| {
            let object = &objects[index];
            if let Some(figure) = object.figure.as_ref().filter(|_| object.visible) {
                let depth = match self.layer.draw_order {
                    DrawOrder::TopDown => figure.origin_y + (object.center.y - figure.center_y),
                    DrawOrder::Index => 0.0,
                };
                found.push((depth, index));
            }
        };
        let area = [view.min(), view.max()];
        match self.places {
            Some(places) => places.visit(area, &mut consider),
            None => (0..objects.len())
                .filter(|&index| place(&objects[index]).is_some_and(|place| meet(place, area)))
                .for_each(consider),
        }
        found.sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
        for object in found.drain(..).map(|(_, index)| &objects[index]) {
            let Some(figure) = &object.figure else { continue };
            let Some(picture) = figure.look.at(self.time) else { continue };
            let placement = object.place(figure, picture.part.size());
            self.give(self.sprite(picture, &placement), object.opacity, take);
        }
        OBJECTS.set(found);
    }

    fn tiles(&self, tiles: &Tiles, wanted: &dyn Fn(Tile) -> bool, take: &mut dyn FnMut(Sprite)) {
        let (mut found, near) = (CELLS.take(), self.projection.view().inflate(self.reach));
        let near = Rect::around(near.center() - self.layer.offset, near.size());
        tiles.visit(self.grid.cells_over(near), |cell, tile| {
            if near.contains(self.grid.foot(cell)) && wanted(tile) {
                found.push((self.grid.rank(cell), cell, tile));
            }
        });
        found.sort_unstable_by_key(|(rank, ..)| *rank);
        for (_, cell, tile) in found.drain(..) {
            let Some((set, id)) = self.tilesets.find(tile) else { continue };
            let Some(look) = set.look(id) else { continue };
            let Some(picture) = look.at(self.time) else { continue };
            let foot = self.layer.offset + self.grid.foot(cell);
            let placement = stand(&self.grid, set.fills_cell, &look, picture, foot, tile);
            self.give(self.sprite(picture, &placement), 1.0, take);
        }
        CELLS.set(found);
    }

    fn sprite(&self, Picture { art, part }: &Picture, placement: &Placement) -> Sprite {
        let image = if self.layer.tint.is_white() { &art.image } else { &art.under_tint };
        Sprite::new(image, self.projection.to_canvas(placement.center))
            .source(*part)
            .size(placement.size * self.projection.zoom())
            .flip(placement.flip[0], placement.flip[1])
            .rotate(placement.angle)
    }

    /// Passes a sprite on in the layer's colours, unless it is off the canvas.
    fn give(&self, sprite: Sprite, opacity: f32, take: &mut dyn FnMut(Sprite)) {
        let (size, canvas) = (sprite.reach(), self.projection.size());
        if (sprite.center - canvas / 2.0).abs().cmplt((canvas + size) / 2.0).all() {
            let tint = self.layer.tint.fade(self.layer.opacity * opacity);
            take(sprite.tint(tint).blend(self.layer.blend));
        }
    }
}

/// Where one of a tile's pictures goes when the tile stands on `foot`.
pub(super) fn stand(
    grid: &Grid,
    fills_cell: bool,
    look: &Look,
    picture: &Picture,
    foot: Vec2,
    tile: Tile,
) -> Placement {
    let size = if fills_cell { grid.cell } else { look.still.part.size() };
    let is_hexagonal = matches!(grid.orientation, Orientation::Hexagonal(_));
    look.place(picture.part.size(), (foot + size * vec2(0.5, -0.5), size), tile, is_hexagonal)
}
