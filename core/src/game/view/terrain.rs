//! The rock, what grows on it, and a map's own art.

use super::painter::{DivePainter, depth, upright};
use crate::draw::{Color, Sprite};
use crate::game::art;
use crate::game::level::is_coral;
use crate::game::scenery::{Plant, SIDE, Terrain};
use crate::math::{Vec2, noise};

pub(super) fn draw(painter: &mut DivePainter<'_>, terrain: &mut Terrain) {
    let (level, camera) = (painter.dive.level(), painter.stage.camera);
    terrain.each_chunk(level.walls(), painter.theme, camera.view(), |center, image, plants| {
        for plant in plants {
            grow(painter, plant);
        }
        if let Some(image) = image {
            // A hair of overlap hides the seams between chunks.
            let size = Vec2::splat(SIDE * camera.zoom + 0.02);
            painter.add(depth::ROCK, Sprite::new(image, camera.to_canvas(center)).size(size));
        }
    });

    let map = level.map();
    let mut depth = depth::LAYERS;
    for layer in &map.layers {
        let is_wall = layer.is_named("walls");
        depth = if is_wall { depth::ROCK - 1.0 } else { depth };
        map.sprites_at(
            layer,
            camera,
            painter.dive.tick().millis(),
            |tile| !is_wall || !is_coral(map, tile),
            |sprite| painter.add(depth, sprite),
        );
    }
}

fn grow(painter: &mut DivePainter<'_>, plant: &Plant) {
    let random = |salt: u32| noise(plant.key, salt);
    let side = 26.0 + 38.0 * random(1) * random(1);
    if !painter.stage.shows(plant.root, side) {
        return;
    }
    let glows = random(2) < painter.theme.glowing;
    let up =
        Vec2::from_angle(0.07 * painter.wave(0.9 + random(3), random(4) * 9.0)).rotate(plant.up);
    let kinds = if glows { &(8..16) } else { &painter.theme.plants };
    let kind = usize::from(kinds.start) + (random(5) * kinds.len() as f32) as usize;
    let center = plant.root + up * side * 0.46;
    let sprite = painter
        .frame(&art::DECOR, kind, center, side)
        .flip(random(6) < 0.5, false)
        .rotate(upright(up));
    // Tall plants stand further back, in bluer water, where they cannot be taken for traps.
    painter.add(
        depth::PLANTS + random(1),
        sprite.tint(Color::WHITE.lerp(painter.theme.water[0], 0.15 + 0.35 * random(1))),
    );
    if random(7) < if glows { 0.4 } else { painter.theme.glowing / 2.0 } {
        let color = painter.theme.motes.fade(0.55 + 0.12 * painter.wave(1.1, random(4) * 9.0));
        painter.stage.light(center, side * 1.9, color, &[]);
    }
}
