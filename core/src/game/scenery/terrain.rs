//! The pictures of the rock, painted a chunk at a time as it comes into view.

use std::collections::btree_map::{BTreeMap, Entry};

use super::coral::{self, DistanceField, PIXELS, Plant, SIDE};
use super::painting::Painting;
use crate::assets::Image;
use crate::draw::Rect;
use crate::game::theme::Theme;
use crate::game::walls::Walls;
use crate::glam::{IVec2, ivec2};
use crate::math::{self, Vec2};

/// Chunks this far out of view are forgotten, which bounds the memory of any level.
const KEPT: i32 = 3;

/// The rows of a chunk out of view that one frame paints. It keeps ahead of the fastest fish.
const ROWS_A_FRAME: i32 = PIXELS / 4;

#[derive(Default)]
pub(in crate::game) struct Terrain {
    chunks: BTreeMap<[i32; 2], Chunk>,
    /// The few pictures that all chunks deep inside the rock share.
    buried: BTreeMap<[i32; 2], Image>,
}

#[derive(Default)]
struct Chunk {
    image: Option<Image>,
    /// The image, until it is finished.
    painting: Option<Painting>,
    plants: Vec<Plant>,
}

impl Terrain {
    /// Gives `visit` the centre, the picture and the plants of each chunk in or near `view`.
    pub(in crate::game) fn each_chunk(
        &mut self,
        walls: &Walls,
        theme: &Theme,
        view: Rect,
        mut visit: impl FnMut(Vec2, Option<&Image>, &[Plant]),
    ) {
        // Plants reach into view from chunks that are out of it.
        let near = view.inflate(50.0);
        let [first, last] =
            [near.min(), near.max()].map(|corner| (corner / SIDE).floor().as_ivec2());
        let cells = |margin: i32| {
            (first.y - margin..=last.y + margin)
                .flat_map(move |y| (first.x - margin..=last.x + margin).map(move |x| ivec2(x, y)))
        };
        self.chunks
            .retain(|&cell, _| IVec2::from(cell).clamp(first - KEPT, last + KEPT) == cell.into());
        // A little work ahead in each frame spares later frames from painting a whole row at once.
        if let Some(cell) = cells(1).find(|cell| !self.chunks.contains_key(&cell.to_array())) {
            self.chunk(walls, theme, cell);
        }
        let unfinished = self.chunks.iter().filter(|(_, chunk)| chunk.painting.is_some());
        let nearest =
            unfinished.map(|(&cell, _)| cell.into()).min_by_key(|&cell| gap(view, cell) as i32);
        if let Some(cell) = nearest {
            self.paint(cell, ROWS_A_FRAME);
        }
        for cell in cells(0) {
            if self.chunk(walls, theme, cell).painting.is_some() && gap(view, cell) < 1.0 {
                self.paint(cell, PIXELS);
            }
            let chunk = self.chunk(walls, theme, cell);
            visit(center(cell), chunk.image.as_ref(), &chunk.plants);
        }
    }

    fn chunk(&mut self, walls: &Walls, theme: &Theme, cell: IVec2) -> &Chunk {
        self.chunks.entry(cell.into()).or_insert_with(|| {
            let Some(field) = DistanceField::of(walls, cell) else {
                return Chunk::default();
            };
            let (plants, shared) =
                (field.plants(), self.buried.get(&coral::variant(cell).to_array()));
            let image = shared.filter(|_| field.is_buried()).cloned();
            let painting = image.is_none().then(|| Painting::new(field, theme));
            Chunk { image, painting, plants }
        })
    }

    /// Paints up to `rows` more of a chunk.
    fn paint(&mut self, cell: IVec2, rows: i32) {
        let Some(chunk) = self.chunks.get_mut(&cell.to_array()) else { return };
        let Some(painting) = &mut chunk.painting else { return };
        let image = if painting.field.is_buried() {
            match self.buried.entry(coral::variant(cell).into()) {
                Entry::Occupied(shared) => Some(shared.get().clone()),
                Entry::Vacant(slot) => {
                    painting.advance(rows).map(|image| slot.insert(image).clone())
                }
            }
        } else {
            painting.advance(rows)
        };
        if image.is_some() {
            (chunk.image, chunk.painting) = (image, None);
        }
    }
}

fn center(cell: IVec2) -> Vec2 {
    (cell.as_vec2() + 0.5) * SIDE
}

/// How far the view must move, along one axis, before a chunk is in it.
fn gap(view: Rect, cell: IVec2) -> f32 {
    let gap = (center(cell) - view.center()).abs() - (view.size() + SIDE) / 2.0;
    math::max(gap.x, gap.y)
}
