//! The rock and what grows on it, painted a chunk at a time as it comes into view, and a map's own art.

use std::collections::btree_map::{BTreeMap, Entry};

use glam::{IVec2, ivec2};

use super::art;
use super::coral::{self, Field, PIXELS, Painting, Plant, SIDE};
use super::stage::{Stage, depth, upright};
use crate::assets::Image;
use crate::draw::{Color, Sprite};
use crate::game::level::is_coral;
use crate::math::{self, Vec2, noise};

/// Chunks this far out of view are forgotten, which bounds the memory of any level.
const KEPT: i32 = 3;

/// The rows of a chunk out of view that one frame paints. It keeps ahead of the fastest fish.
const ROWS_A_FRAME: i32 = PIXELS / 4;

#[derive(Default)]
pub(super) struct Terrain {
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
    pub(super) fn draw(&mut self, stage: &mut Stage<'_>) {
        // Plants reach into view from chunks that are out of it.
        let view = stage.camera.view().inflate(50.0);
        let [first, last] =
            [view.min(), view.max()].map(|corner| (corner / SIDE).floor().as_ivec2());
        let cells = |margin: i32| {
            (first.y - margin..=last.y + margin)
                .flat_map(move |y| (first.x - margin..=last.x + margin).map(move |x| ivec2(x, y)))
        };
        self.chunks
            .retain(|&cell, _| IVec2::from(cell).clamp(first - KEPT, last + KEPT) == cell.into());
        // A little work ahead in each frame spares later frames from painting a whole row at once.
        if let Some(cell) = cells(1).find(|cell| !self.chunks.contains_key(&cell.to_array())) {
            self.chunk(stage, cell);
        }
        let unfinished = self.chunks.iter().filter(|(_, chunk)| chunk.painting.is_some());
        let nearest =
            unfinished.map(|(&cell, _)| cell.into()).min_by_key(|&cell| gap(stage, cell) as i32);
        if let Some(cell) = nearest {
            self.paint(cell, ROWS_A_FRAME);
        }
        for cell in cells(0) {
            if self.chunk(stage, cell).painting.is_some() && gap(stage, cell) < 1.0 {
                self.paint(cell, PIXELS);
            }
            let chunk = self.chunk(stage, cell);
            chunk.plants.iter().for_each(|plant| grow(stage, plant));
            if let Some(image) = &chunk.image {
                let center = stage.camera.to_canvas((cell.as_vec2() + 0.5) * SIDE);
                stage.add(
                    depth::ROCK,
                    Sprite::new(image, center).size(Vec2::splat(SIDE * stage.camera.zoom + 0.02)),
                );
            }
        }

        let (map, camera) = (stage.dive.level().map(), stage.camera);
        let mut depth = depth::PLANTS + 1.0;
        for layer in &map.layers {
            let is_wall = layer.is_named("walls");
            depth = if is_wall { depth::ROCK - 1.0 } else { depth };
            map.sprites(
                layer,
                camera,
                |tile| !is_wall || !is_coral(map, tile),
                |sprite| stage.add(depth, sprite),
            );
        }
    }

    fn chunk(&mut self, stage: &Stage<'_>, cell: IVec2) -> &Chunk {
        self.chunks.entry(cell.into()).or_insert_with(|| {
            let Some(field) = Field::of(stage.dive.level().walls(), cell) else {
                return Chunk::default();
            };
            let (plants, shared) =
                (field.plants(), self.buried.get(&coral::variant(cell).to_array()));
            let image = shared.filter(|_| field.is_buried()).cloned();
            let painting = image.is_none().then(|| Painting::new(field, stage.theme));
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

/// How far the view must move, along one axis, before a chunk is in it.
fn gap(stage: &Stage<'_>, cell: IVec2) -> f32 {
    let view = stage.camera.view();
    let gap = ((cell.as_vec2() + 0.5) * SIDE - view.center()).abs() - (view.size() + SIDE) / 2.0;
    math::max(gap.x, gap.y)
}

fn grow(stage: &mut Stage<'_>, plant: &Plant) {
    let random = |salt: u32| noise(plant.key, salt);
    let side = 26.0 + 38.0 * random(1) * random(1);
    if !stage.shows(plant.root, side) {
        return;
    }
    let glows = random(2) < stage.theme.glowing;
    let up = Vec2::from_angle(0.07 * stage.wave(0.9 + random(3), random(4) * 9.0)).rotate(plant.up);
    let (center, kind) =
        (plant.root + up * side * 0.46, (random(5) * 8.0) as usize + if glows { 8 } else { 0 });
    let sprite = stage
        .frame(&art::DECOR, kind, center, side)
        .flip(random(6) < 0.5, false)
        .rotate(upright(up));
    // Tall plants stand further back, in bluer water, where they cannot be taken for traps.
    stage.add(
        depth::PLANTS + random(1),
        sprite.tint(Color::WHITE.lerp(stage.theme.water[0], 0.15 + 0.35 * random(1))),
    );
    if glows && random(7) < 0.22 {
        let color = stage.theme.moss.fade(0.42 + 0.12 * stage.wave(1.1, random(4) * 9.0));
        stage.light(center, side * 1.25, color, &[]);
    }
}
