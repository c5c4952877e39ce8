//! Streaks that ride each current. They point the way that it runs, and are longer the faster it is.

use super::painter::{DivePainter, depth, eighth};
use crate::draw::{Blend, Color, Hint, Rect};
use crate::game::art;
use crate::game::current::{self, Stream};
use crate::math::{self, Vec2, noise, vec2};

/// There is one streak in each cell of this size, along the flow and across it.
const CELL: Vec2 = vec2(120.0, 34.0);

pub(super) fn draw(painter: &mut DivePainter<'_>) {
    let (cx, view) = (&painter.dive.cx, painter.stage.camera.view().inflate(60.0));
    for (streams, speed) in cx.level.currents(cx.extras.signals) {
        for stream in streams.iter().filter(|stream| !stream.bounds().intersect(view).is_empty()) {
            streaks(painter, stream, streams, speed);
        }
    }
}

fn streaks(painter: &mut DivePainter<'_>, stream: &Stream, all: &[Stream], speed: f32) {
    // Only the cells near the view are visited, since a current may be as large as its level.
    let (view, travelled) = (painter.stage.camera.view(), vec2(painter.time * speed, 0.0));
    let (middle, reach) = (stream.offset(view.center()), view.size().length() / 2.0);
    let [first, last] = [(middle - reach).max(-stream.half), (middle + reach).min(stream.half)]
        .map(|corner| ((corner - travelled) / CELL).floor().as_ivec2());
    for (x, y) in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| (x, y))) {
        let random =
            |salt: u32| noise((x as u32).wrapping_mul(0x9E37).wrapping_add(y as u32), salt);
        let local = vec2(x as f32 + random(1), y as f32 + random(2)) * CELL + travelled;
        let at = stream.center + stream.direction.rotate(local);
        let is_shown = painter.stage.shows(at, 40.0)
            && current::direction(all, at) == Some(stream.direction)
            && painter.dive.cx.walls.fits(at, 8.0);
        if !is_shown {
            continue;
        }
        let fading = math::smoothstep(0.0, 50.0, stream.half.x - local.x.abs());
        let color = Color::hex(0xB8_E8_FF).fade(fading * (0.25 + 0.35 * random(3)));
        let size =
            vec2(26.0 + speed * 0.17, 34.0) * (0.7 + 0.5 * random(4)) * painter.stage.camera.zoom;
        let sprite =
            painter.frame(&art::STREAK, 0, at, 1.0).size(size).rotate(stream.direction.to_angle());
        painter.add(depth::GLOWING + 6.0, sprite.tint(color).blend(Blend::Add));
        if random(5) < 0.3 {
            let rect = Rect::around(painter.stage.camera.to_canvas(at), Vec2::splat(16.0));
            painter.hint(
                Hint::Figure(["→", "↘", "↓", "↙", "←", "↖", "↑", "↗"][eighth(stream.direction)]),
                rect,
                color,
            );
        }
    }
}
