//! The kernel for polygons and for lines through many points.
//!
//! Each row of pixels is crossed by several level lines. Along each, the winding number says exactly
//! which stretches are inside, and a pixel's cover is its share of those. A stroke is the union of a
//! capsule for each segment, so a translucent one is no darker where they meet.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::geometry::{Area, PROBE};
use super::lanes::{self, MAX_LANES, Paint, Weights, Wide};
use super::surface::Surface;
use crate::draw::{Blend, Path, Sampling};
use crate::math::{Vec2, max, min};
use crate::simd::dispatch;

/// The lines across a row with smooth edges.
const LINES: i32 = 16;

/// The cover of a pixel that is wholly inside.
const FULL: i32 = 1 << 16;

/// Memory for one row, kept between frames.
#[derive(Default)]
pub(super) struct Scanner {
    /// The segments that reach into the row, in canvas units.
    segments: Vec<[Vec2; 2]>,
    /// Where a line crosses the outline, and how the winding number changes there.
    crossings: Vec<(f32, i32)>,
    /// By how much each pixel's cover differs from that of the one before it.
    changes: Vec<i32>,
}

/// The pixels that `path` may touch.
pub(super) fn bounds(path: &Path<'_>, scale: Vec2) -> Area {
    let reach = path.stroke.unwrap_or(0.0) / 2.0;
    let low = path.points.iter().copied().fold(Vec2::INFINITY, Vec2::min) - reach;
    let high = path.points.iter().copied().fold(Vec2::NEG_INFINITY, Vec2::max) + reach;
    Area::between(low * scale - 1.0, high * scale + 1.0)
}

impl Scanner {
    pub(super) fn draw(&mut self, surface: &mut Surface<'_>, path: &Path<'_>) {
        let Some(area) = surface.visible(bounds(path, surface.scale)) else { return };
        let color = path.color.premultiplied();
        self.scan(path, area, surface.scale, surface.sampling, |y, covers| {
            dispatch!(surface.level(), simd => paint(simd, surface, area, y, covers, color));
        });
    }

    /// Gives `row` each row of `area`, with the cover of its pixels in 65,536ths, and some padding.
    pub(super) fn scan(
        &mut self,
        path: &Path<'_>,
        area: Area,
        scale: Vec2,
        sampling: Sampling,
        mut row: impl FnMut(i32, &[i32]),
    ) {
        let (radius, is_hard) =
            (path.stroke.map(|width| width / 2.0), sampling == Sampling::Nearest);
        let ends = path.points.last().zip(path.points.first());
        let closing = ends.filter(|_| path.is_closed || path.points.len() == 1);
        let closing = closing.map(|(last, first)| [*last, *first]);
        for y in area.rows() {
            let reach = radius.unwrap_or(0.0);
            let (top, bottom) = (y as f32 / scale.y - reach, (y + 1) as f32 / scale.y + reach);
            let segments = path.points.array_windows().copied().chain(closing);
            self.segments.clear();
            self.segments
                .extend(segments.filter(|[a, b]| max(a.y, b.y) >= top && min(a.y, b.y) <= bottom));
            self.changes.clear();
            self.changes.resize((area.right - area.left) as usize + MAX_LANES + 1, 0);
            for line in 0..if is_hard { 1 } else { LINES } {
                let offset = if is_hard { PROBE } else { (line as f32 + 0.5) / LINES as f32 };
                self.cross((y as f32 + offset) / scale.y, radius);
                self.cover(area.left..area.right, scale.x, is_hard);
            }
            let mut cover = 0;
            for change in &mut self.changes {
                cover += *change;
                *change = cover.min(FULL - 1);
            }
            row(y, &self.changes);
        }
    }

    /// Finds the crossings of the level line at `y`, from left to right.
    fn cross(&mut self, y: f32, radius: Option<f32>) {
        self.crossings.clear();
        for &segment in &self.segments {
            match radius {
                None => self.crossings.extend(crossing(segment, y)),
                Some(radius) => {
                    let inside = through_capsule(segment, radius, y);
                    self.crossings.extend(inside.into_iter().flat_map(|[a, b]| [(a, 1), (b, -1)]));
                }
            }
        }
        self.crossings.sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(b.1.cmp(&a.1)));
    }

    /// Adds the stretches of one line that are inside.
    fn cover(&mut self, columns: Range<i32>, scale: f32, is_hard: bool) {
        let (weight, mut winding) = (if is_hard { FULL } else { FULL / LINES }, 0);
        for &(x, turn) in &self.crossings {
            let was_inside = winding != 0;
            winding += turn;
            let change = weight * (i32::from(winding != 0) - i32::from(was_inside));
            let x = if is_hard { (x * scale - PROBE).ceil() } else { x * scale };
            let x = min(max(columns.start as f32, x), columns.end as f32);
            let (pixel, late) =
                ((x as i32 - columns.start) as usize, (x.fract() * weight as f32) as i32);
            self.changes[pixel] += change - late * change.signum();
            self.changes[pixel + 1] += late * change.signum();
        }
    }
}

/// Where a segment crosses the level line at `y`, and whether downwards. It holds its upper end only,
/// so a line through a corner crosses once.
fn crossing([a, b]: [Vec2; 2], y: f32) -> Option<(f32, i32)> {
    // From the upper end, so that two polygons with a common side agree on where it is.
    let (upper, lower, turn) = if a.y < b.y { (a, b, 1) } else { (b, a, -1) };
    let x = || upper.x + (lower.x - upper.x) * ((y - upper.y) / (lower.y - upper.y));
    (upper.y <= y && y < lower.y).then(|| (x(), turn))
}

/// The stretch of the level line at `y` that is within `radius` of a segment.
fn through_capsule([a, b]: [Vec2; 2], radius: f32, y: f32) -> Option<[f32; 2]> {
    let aside = (b - a).normalize_or_zero().perp() * radius;
    let sides =
        [aside, -aside].map(|aside| crossing([a + aside, b + aside], y).map(|(x, _)| [x; 2]));
    let ends = [a, b].map(|end| {
        let squared = (radius - (y - end.y)) * (radius + (y - end.y));
        (squared > 0.0).then(|| [end.x - squared.sqrt(), end.x + squared.sqrt()])
    });
    let stretches = sides.into_iter().chain(ends).flatten();
    stretches.reduce(|[left, right], [from, to]| [min(left, from), max(right, to)])
}

#[inline(always)]
fn paint<S: Simd>(
    simd: S,
    surface: &mut Surface<'_>,
    area: Area,
    y: i32,
    covers: &[i32],
    color: u32,
) {
    let (brush, color) =
        (Paint::plain(Blend::Alpha).brush(simd, surface.kept), Wide::splat(simd, color));
    let (start, width, count) =
        (surface.index(area.left, y), area.right - area.left, lanes::count::<S>());
    for offset in (0..width as usize).step_by(count) {
        let cover = S::i32s::from_slice(simd, &covers[offset..offset + count]);
        let mask = lanes::indices(simd).simd_lt(width - offset as i32);
        brush.paint(surface.pixels, start + offset, mask, color.scale(Weights::new(cover)));
    }
}
