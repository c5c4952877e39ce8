//! The kernel for images that are scaled or between pixels, but not rotated.
//!
//! It works down one vector-wide column at a time, so all that depends on x is computed once. A column
//! is cut into runs that are skipped, copied or blended, by what is known of their texels and of what
//! will cover them. A run takes two short loops with no branch in them. The first filters each row of
//! texels across, once however many rows of pixels use it. The second mixes those rows and paints.

mod blocks;
mod run;
mod taps;

use std::ops::Range;

use fearless_simd::prelude::*;

use self::blocks::Blocks;
use self::run::{Combine, Run};
use self::taps::Taps;
use super::filter::ROUNDING;
use super::geometry::Area;
use super::lanes::{self, Paint};
use super::scratch::{Column, TALLEST};
use super::surface::Surface;
use super::texture::{Limits, ONE, Ramp, Texture};
use crate::draw::Blend;
use crate::pixels::Opacity;
use crate::simd::dispatch;

/// Paints `area`, which must be visible, with the texels that the ramps lead to.
///
/// Each group of `alike` rows, a power of two, is given the same colours: those of its first row.
#[inline]
pub(super) fn draw(
    surface: &mut Surface<'_>,
    area: Area,
    texture: &Texture<'_>,
    [u, v]: [Ramp; 2],
    paint: Paint,
    alike: i32,
) {
    // A column's rows of texels must fit in the scratch memory, and most of them be of use.
    let [first, last] = v.ends(area.rows());
    let is_gentle =
        first.abs_diff(last) < (4 * ONE as u32).saturating_mul(area.rows().len() as u32);
    let height = if is_gentle && v.step.unsigned_abs() < 4 * ONE as u32 { TALLEST } else { 1 };
    let level = surface.instructions.for_width(area.right - area.left);
    let mut top = area.top;
    while top < area.bottom {
        let part = Area { top, bottom: area.bottom.min(top + height), ..area };
        dispatch!(level, simd => stretch(simd, surface, part, texture, [u, v], paint, alike));
        top = part.bottom;
    }
}

/// What is known of the texels that [`draw`] would paint on these pixels.
#[inline(always)]
pub(super) fn opacity(
    texture: &Texture<'_>,
    [u, v]: [Ramp; 2],
    columns: Range<i32>,
    rows: Range<i32>,
) -> Opacity {
    let columns = texture.columns.read(u.plus(ROUNDING).ends(columns));
    texture.opacity(columns, texture.rows.read(v.ends(rows)))
}

#[inline(always)]
fn stretch<S: Simd>(
    simd: S,
    surface: &mut Surface<'_>,
    area: Area,
    texture: &Texture<'_>,
    [u, v]: [Ramp; 2],
    paint: Paint,
    alike: i32,
) {
    let (u, count) = (u.plus(ROUNDING), lanes::count::<S>());
    let texel_rows = |rows: Range<i32>| {
        texture.rows.read(v.ends(rows.start & -alike..((rows.end - 1) & -alike) + 1))
    };
    let texels = [texture.columns.read(u.ends(area.left..area.right)), texel_rows(area.rows())];
    let Some(blocks) = Blocks::new(surface, area, texture, texels, paint, texel_rows) else {
        return;
    };
    let first_row = texels[1][0];
    find_rows(simd, &mut surface.scratch.column, area, (v, alike), (texture.rows, first_row));
    let (is_added, is_shifted) = (paint.blend == Blend::Add, v.step == ONE && alike == 1);
    let color = paint.tint & if is_added { surface.kept } else { u32::MAX };
    for columns in surface.columns(area, count as i32) {
        let read = texture.columns.read(u.ends(columns.clone()));
        let mut runs = blocks.runs(&columns, read).peekable();
        if runs.peek().is_none() {
            continue;
        }
        let taps = Taps::new(simd, texture, u, &columns, read, color);
        for (rows, [first, last], is_copied) in runs {
            let lines = (rows.start - area.top) as usize..(rows.end - area.top) as usize;
            let run =
                Run { lines, at: surface.index(columns.start, rows.start), inside: taps.inside };
            let [top, _] = v.ends(rows.start..rows.start + 1);
            if is_shifted && top >= texture.rows.low - ONE && !is_copied && taps.are_near() {
                if is_added {
                    run.paint_shifted(surface, &taps, texture.rows, top, Combine::Add);
                } else {
                    run.paint_shifted(surface, &taps, texture.rows, top, Combine::Over);
                }
                continue;
            }
            let slots = &mut surface.scratch.column.filtered[first - first_row..=last - first_row];
            if !taps.filter(first, slots) {
                continue;
            }
            if alike > 1 {
                run.paint_groups(surface, rows.start, alike);
            } else if is_added {
                run.paint(surface, Combine::Add);
            } else if !is_copied {
                run.paint(surface, Combine::Over);
            } else if columns.len() == count {
                run.paint(surface, Combine::Copy);
            } else {
                run.paint(surface, Combine::CopyInside);
            }
        }
    }
}

/// Notes the rows of texels that each row of `area` lies between, counted from `first_row`.
#[inline(always)]
fn find_rows<S: Simd>(
    simd: S,
    column: &mut Column,
    area: Area,
    (v, alike): (Ramp, i32),
    (limits, first_row): (Limits, usize),
) {
    for line in (0..area.rows().len()).step_by(lanes::count::<S>()) {
        let y = (lanes::indices(simd) + (area.top + line as i32)) & -alike;
        let (rows, down) = limits.locate::<S>(y * v.step + v.origin);
        let slots: S::u32s = (rows - first_row as i32).bitcast();
        slots.store_slice(lanes::vector_mut::<S>(&mut column.slots, line));
        down.to_bits().store_slice(lanes::vector_mut::<S>(&mut column.weights, line));
    }
}
