//! A sprite cut into pieces that cover a rectangle.

use super::{Rect, Sprite};
use crate::math::{Vec2, max, min, vec2};

/// A piece along one axis: where it starts and ends in the source, and in the target.
type Stretch = ([f32; 2], [f32; 2]);

/// The nine pieces of `sprite` over `area`. The borders around `middle` keep the sprite's own scale,
/// unless there is no room for them.
pub(super) fn nine(sprite: &Sprite, middle: Rect, area: Rect) -> impl Iterator<Item = Sprite> {
    let (source, scale) = (sprite.source.size(), sprite.size / sprite.source.size());
    let [columns, rows] = [0, 1].map(|axis| {
        let inside = |at: f32, least: f32| min(max(least, at), source[axis]);
        let first = inside(middle.min()[axis], 0.0);
        let cuts = [0.0, first, inside(middle.max()[axis], first), source[axis]];
        let borders = [cuts[1], cuts[3] - cuts[2]].map(|border| border * scale[axis]);
        let (length, squeeze) = (area.size()[axis], area.size()[axis] / (borders[0] + borders[1]));
        let borders = borders.map(|border| border * min(1.0, squeeze));
        let places = [0.0, borders[0], length - borders[1], length];
        [0, 1, 2].map(|n| ([cuts[n], cuts[n + 1]], [places[n], places[n + 1]]))
    });
    let pairs = rows.into_iter().flat_map(move |row| columns.map(|column| [column, row]));
    pairs.filter_map(move |pair| {
        // A flip mirrors the places of the pieces as well as their pixels.
        let mirrored = |axis: usize| {
            let ((part, [from, to]), length) = (pair[axis], area.size()[axis]);
            (part, if sprite.flip[axis] { [length - to, length - from] } else { [from, to] })
        };
        piece(sprite, area.min(), [0, 1].map(mirrored))
    })
}

/// The copies of `sprite` that cover `area`, cut at its edges. One of them is where the sprite is.
pub(super) fn tiles(sprite: &Sprite, area: Rect) -> impl Iterator<Item = Sprite> {
    let [columns, rows] = [0, 1].map(|axis| {
        let (side, [start, end]) = (sprite.size[axis], [area.min()[axis], area.max()[axis]]);
        let corner = sprite.center[axis] - side / 2.0;
        let first = corner + ((start - corner) / side).floor() * side;
        (0..((end - first) / side).ceil() as usize).map(move |n| {
            let edge = |n: usize| first + n as f32 * side;
            let place = [max(start, edge(n)), min(end, edge(n + 1))];
            let [from, to] = place.map(|at| (at - edge(n)) / side);
            let part = if sprite.flip[axis] { [1.0 - to, 1.0 - from] } else { [from, to] };
            (part.map(|share| share * sprite.source.size()[axis]), place)
        })
    });
    let pairs = rows.flat_map(move |row| columns.clone().map(move |column| [column, row]));
    pairs.filter_map(|pair| piece(sprite, Vec2::ZERO, pair))
}

fn piece(sprite: &Sprite, origin: Vec2, [across, down]: [Stretch; 2]) -> Option<Sprite> {
    let rect = |corner: Vec2, [left, right]: [f32; 2], [top, bottom]: [f32; 2]| {
        let corner = corner + vec2(left, top);
        Rect::new(corner.x, corner.y, right - left, bottom - top)
    };
    let (source, place) =
        (rect(sprite.source.min(), across.0, down.0), rect(origin, across.1, down.1));
    let (center, size) = (place.center(), place.size());
    let shows = !source.is_empty() && !place.is_empty();
    shows.then(|| Sprite { source, center, size, angle: 0.0, ..sprite.clone() })
}
