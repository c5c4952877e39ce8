//! The kernel for polygons and for lines through many points.
//!
//! Each row of pixels is crossed by several level lines. Along each, the winding number says exactly
//! which stretches are inside, and a pixel's cover is its share of those. A stroke is the union of a
//! capsule for each segment, so a translucent one is no darker where they meet.

#![expect(
    clippy::needless_bitwise_bool,
    reason = "a branch would keep a loop from being vector code"
)]

use std::ops::Range;

use fearless_simd::prelude::*;

use super::geometry::{Area, PROBE};
use super::lanes::{self, MAX_LANES, Paint, Weights, Wide};
use super::surface::Surface;
use crate::draw::{Blend, Path, Sampling};
use crate::math::{Vec2, max, min};
use crate::simd::dispatch;

/// The lines across a row with smooth edges.
const LINES: usize = 16;

/// A number for each of them.
type Lines = [f32; LINES];

/// The cover of a pixel that is wholly inside.
const FULL: i32 = 1 << 16;

/// Memory for one row, kept between frames.
#[derive(Default)]
pub(super) struct Scanner {
    /// The segments that reach into the row, in canvas units.
    segments: Vec<[Vec2; 2]>,
    /// Where each line crosses the outline, and how the winding number changes there.
    crossings: [Vec<(f32, i32)>; LINES],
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
            let ys = std::array::from_fn(|line| {
                let offset = if is_hard { PROBE } else { (line as f32 + 0.5) / LINES as f32 };
                (y as f32 + offset) / scale.y
            });
            self.crossings.iter_mut().for_each(Vec::clear);
            if let Some(radius) = radius {
                self.cross_stroke(&ys, radius);
            }
            for (line, y) in ys.into_iter().enumerate().take(if is_hard { 1 } else { LINES }) {
                if radius.is_none() {
                    self.crossings[line]
                        .extend(self.segments.iter().filter_map(|&it| crossing(it, y)));
                }
                self.cover(line, area.left..area.right, scale.x, is_hard);
            }
            let mut cover = 0;
            for change in &mut self.changes {
                cover += *change;
                *change = cover.min(FULL - 1);
            }
            row(y, &self.changes);
        }
    }

    /// Finds where the level lines at `ys` enter and leave a stroke.
    ///
    /// A segment's stretch nearly always joins on to the last one's. Merging those leaves few to sort.
    fn cross_stroke(&mut self, ys: &Lines, radius: f32) {
        let (mut lefts, mut rights) = ([f32::INFINITY; LINES], [f32::NEG_INFINITY; LINES]);
        for &segment in &self.segments {
            let [starts, ends] = through_capsule(segment, radius, ys);
            let is_apart = |line: usize| {
                let are_both = (lefts[line] <= rights[line]) & (starts[line] <= ends[line]);
                are_both & ((starts[line] > rights[line]) | (ends[line] < lefts[line]))
            };
            let apart = (0..LINES).fold(0, |bits, line| bits | u32::from(is_apart(line)) << line);
            for line in (0..LINES)
                .take_while(|line| apart >> line != 0)
                .filter(|line| apart >> line & 1 != 0)
            {
                self.crossings[line].extend([(lefts[line], 1), (rights[line], -1)]);
                (lefts[line], rights[line]) = (starts[line], ends[line]);
            }
            for line in 0..LINES {
                (lefts[line], rights[line]) =
                    (min(lefts[line], starts[line]), max(rights[line], ends[line]));
            }
        }
        for line in (0..LINES).filter(|&line| lefts[line] <= rights[line]) {
            self.crossings[line].extend([(lefts[line], 1), (rights[line], -1)]);
        }
    }

    /// Adds the stretches of one line that are inside.
    fn cover(&mut self, line: usize, columns: Range<i32>, scale: f32, is_hard: bool) {
        let (weight, mut winding) = (if is_hard { FULL } else { FULL / LINES as i32 }, 0);
        self.crossings[line].sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(b.1.cmp(&a.1)));
        for &(x, turn) in &self.crossings[line] {
            let was_inside = winding != 0;
            winding += turn;
            let change = weight * (i32::from(winding != 0) - i32::from(was_inside));
            let x = if is_hard { (x * scale - PROBE).ceil() } else { x * scale };
            let x = min(max(columns.start as f32, x), columns.end as f32);
            let (pixel, late) = (
                (x as i32 - columns.start) as usize,
                ((x - x as i32 as f32) * weight as f32) as i32,
            );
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

/// The stretch of each level line that is within `radius` of a segment. An empty one is inside out.
///
/// The loops have no branch, so that they compile to vector instructions.
fn through_capsule([a, b]: [Vec2; 2], radius: f32, ys: &Lines) -> [Lines; 2] {
    let (mut lefts, mut rights) = ([f32::INFINITY; LINES], [f32::NEG_INFINITY; LINES]);
    let mut widen = |line: usize, is_hit: bool, from: f32, to: f32| {
        lefts[line] = min(lefts[line], if is_hit { from } else { f32::INFINITY });
        rights[line] = max(rights[line], if is_hit { to } else { f32::NEG_INFINITY });
    };
    let aside = (b - a).normalize_or_zero().perp() * radius;
    for aside in [aside, -aside] {
        let (a, b) = (a + aside, b + aside);
        let (upper, lower) = if a.y < b.y { (a, b) } else { (b, a) };
        for (line, &y) in ys.iter().enumerate() {
            let x = upper.x + (lower.x - upper.x) * ((y - upper.y) / (lower.y - upper.y));
            widen(line, (upper.y <= y) & (y < lower.y), x, x);
        }
    }
    for end in [a, b] {
        for (line, &y) in ys.iter().enumerate() {
            let squared = (radius - (y - end.y)) * (radius + (y - end.y));
            widen(line, squared > 0.0, end.x - squared.sqrt(), end.x + squared.sqrt());
        }
    }
    [lefts, rights]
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
