//! Which parts of a strip later steps paint over, so that earlier ones can leave them out.
//!
//! Steps are shown to it from the last to the first. Tiles seldom fill a cell alone, so each cell adds up
//! the pixels that are covered, a bit for each.
//!
//! **Invariant:** skipping what is hidden changes no pixel of the finished strip.

use std::ops::Range;

use super::geometry::Area;
use crate::pixels::Opacity;

/// A cell is `1 << SHIFT` pixels wide and high.
const SHIFT: u32 = 4;
pub(super) const SIDE: i32 = 1 << SHIFT;

/// Repeats a row's bits for each of the four rows in a word.
const EACH_ROW: u64 = 0x0001_0001_0001_0001;

/// For each set of those rows, all their bits.
const ROWS: [u64; 16] = {
    let (mut words, mut set) = ([0; 16], 0);
    while set < 16 {
        words[set as usize] =
            (set & 1 | (set & 2) << 15 | (set & 4) << 30 | (set & 8) << 45) * 0xFFFF;
        set += 1;
    }
    words
};

/// The cells of one strip. Steps count from 1, and clearing the strip is step 0.
#[derive(Default)]
pub(super) struct Cover {
    /// The pixel in the corner of the first cell.
    left: i32,
    top: i32,
    stride: usize,
    /// The first step that can show in each cell. It is 0 until the cell is covered.
    first_steps: Vec<u32>,
    /// The covered pixels of each cell that is not yet full, four rows to a word.
    bits: Vec<[u64; 4]>,
    /// The greatest of `first_steps`.
    latest: u32,
    is_used: bool,
}

impl Cover {
    /// Starts on `strip`, with cells that begin `skew` pixels before it.
    pub(super) fn reset(&mut self, strip: Area, skew: i32) {
        (self.left, self.top) = (strip.left - skew, strip.top);
        self.stride = ((strip.right - self.left + SIDE - 1) >> SHIFT) as usize;
        let cells = self.stride * strip.rows().len().div_ceil(SIDE as usize);
        if std::mem::take(&mut self.is_used) {
            self.first_steps.clear();
            self.bits.clear();
        }
        self.first_steps.resize(cells, 0);
        self.bits.resize(cells, [0; _]);
        self.latest = 0;
    }

    /// Notes that `step` paints over `area`. Nothing is painted outside `strip`, so that counts as covered.
    pub(super) fn add(&mut self, strip: Area, area: Area, step: u32) {
        self.is_used = true;
        let across = strip.left..strip.right;
        let (first, last) = (self.cell(area.left, self.top), self.cell(area.right - 1, self.top));
        let (starts, ends) =
            (bits_from(area.left, self.left, &across), bits_to(area.right, self.left, &across));
        for rows in parts(area.rows(), self.top) {
            let down = bits_from(rows.start, self.top, &strip.rows())
                & bits_to(rows.end, self.top, &strip.rows());
            let row = self.cell(self.left, rows.start);
            let mut inner = row + first..row + last + 1;
            if first == last {
                self.mark(inner.start, starts & ends, down, step);
                continue;
            }
            self.mark(inner.next().unwrap_or(0), starts, down, step);
            self.mark(inner.next_back().unwrap_or(0), ends, down, step);
            if down == u16::MAX && !inner.is_empty() {
                self.first_steps[inner].iter_mut().for_each(|first| *first = step.max(*first));
                self.latest = self.latest.max(step);
            } else {
                inner.for_each(|cell| self.mark(cell, u16::MAX, down, step));
            }
        }
    }

    /// The same for those parts of `area` whose columns and rows are solid. It asks about a row of cells
    /// as a whole, and then about ever shorter pieces of it.
    pub(super) fn add_parts(
        &mut self,
        strip: Area,
        area: Area,
        step: u32,
        opacity: impl Fn(Range<i32>, Range<i32>) -> Opacity + Copy,
    ) {
        for Range { start: top, end: bottom } in parts(area.rows(), self.top) {
            self.add_row(strip, Area { top, bottom, ..area }, step, opacity);
        }
    }

    fn add_row(
        &mut self,
        strip: Area,
        row: Area,
        step: u32,
        opacity: impl Fn(Range<i32>, Range<i32>) -> Opacity + Copy,
    ) {
        match opacity(row.left..row.right, row.rows()) {
            Opacity::Solid => self.add(strip, row, step),
            Opacity::Mixed if row.right - row.left > 2 * SIDE => {
                let middle =
                    self.left + ((i32::midpoint(row.left, row.right) - self.left) & !(SIDE - 1));
                self.add_row(strip, Area { right: middle, ..row }, step, opacity);
                self.add_row(strip, Area { left: middle, ..row }, step, opacity);
            }
            _ => {}
        }
    }

    /// Covers the pixels of a cell that are in some of its columns and some of its rows.
    #[inline(always)]
    fn mark(&mut self, cell: usize, columns: u16, rows: u16, step: u32) {
        let (across, mut all) = (u64::from(columns) * EACH_ROW, u64::MAX);
        for (index, word) in self.bits[cell].iter_mut().enumerate() {
            *word |= across & ROWS[usize::from(rows >> (4 * index) & 15)];
            all &= *word;
        }
        // Steps come from the last to the first, so one that is there already stays.
        let full_from = if all == u64::MAX { step } else { 0 };
        self.first_steps[cell] = self.first_steps[cell].max(full_from);
        self.latest = self.latest.max(full_from);
    }

    /// What `step` need not paint.
    pub(super) fn before(&self, step: u32) -> Hidden<'_> {
        Hidden { cover: (step < self.latest).then_some(self), step }
    }

    /// Whether the first step of any cell that `area` reaches into passes `test`.
    #[inline]
    fn any(&self, area: Area, test: impl Fn(u32) -> bool) -> bool {
        let (first, last) = (self.cell(area.left, area.top), self.cell(area.right - 1, area.top));
        let rows =
            (((area.bottom - 1 - self.top) >> SHIFT) - ((area.top - self.top) >> SHIFT)) as usize;
        (0..=rows).any(|row| {
            self.first_steps[row * self.stride..][first..=last].iter().any(|&step| test(step))
        })
    }

    #[inline]
    fn cell(&self, x: i32, y: i32) -> usize {
        ((y - self.top) >> SHIFT) as usize * self.stride + ((x - self.left) >> SHIFT) as usize
    }
}

/// What one step need not paint.
#[derive(Clone, Copy, Default)]
pub(super) struct Hidden<'a> {
    cover: Option<&'a Cover>,
    step: u32,
}

impl Hidden<'_> {
    #[inline]
    pub(super) fn is_empty(self) -> bool {
        self.cover.is_none()
    }

    /// The same, but empty if it holds none of `area`, which must be in the strip.
    #[inline]
    pub(super) fn within(self, area: Area) -> Self {
        Self {
            cover: self.cover.filter(|cover| cover.any(area, |first| first > self.step)),
            ..self
        }
    }

    /// Whether it holds these columns, no more than a cell's worth, in the row of cells that `y` is in.
    #[inline(always)]
    pub(super) fn holds(self, columns: &Range<i32>, y: i32) -> bool {
        self.cover.is_some_and(|cover| {
            let first_step = |x: i32| cover.first_steps[cover.cell(x, y)];
            first_step(columns.start).min(first_step(columns.end - 1)) > self.step
        })
    }

    /// Whether it holds all of `area`, which must be in the strip.
    pub(super) fn holds_all(self, area: Area) -> bool {
        self.cover.is_some_and(|cover| !cover.any(area, |first| first <= self.step))
    }

    /// Visits rectangles that make up all of `area` that it does not hold.
    #[inline(always)]
    pub(super) fn each_shown(self, area: Area, mut visit: impl FnMut(Area)) {
        let Some(cover) = self.cover else { return visit(area) };
        for Range { start: top, end: bottom } in parts(area.rows(), cover.top) {
            let cells = cover.cell(area.left, top)..=cover.cell(area.right - 1, top);
            let mut left = area.left - ((area.left - cover.left) & (SIDE - 1));
            let alike = |&a: &u32, &b: &u32| (a > self.step) == (b > self.step);
            for run in cover.first_steps[cells].chunk_by(alike) {
                let right = left + run.len() as i32 * SIDE;
                if run[0] <= self.step {
                    visit(Area {
                        left: left.max(area.left),
                        top,
                        right: right.min(area.right),
                        bottom,
                    });
                }
                left = right;
            }
        }
    }
}

/// `pixels` cut at the edges of cells, of which one is at `origin`.
#[inline(always)]
pub(super) fn parts(mut pixels: Range<i32>, origin: i32) -> impl Iterator<Item = Range<i32>> {
    std::iter::from_fn(move || {
        let (start, end) =
            (pixels.start, pixels.end.min(origin + ((pixels.start - origin) | (SIDE - 1)) + 1));
        pixels.start = end;
        (start < end).then_some(start..end)
    })
}

/// A bit for each pixel of a cell's side from `start` on, or for all if that is the start of `whole`.
#[inline]
fn bits_from(start: i32, origin: i32, whole: &Range<i32>) -> u16 {
    if start == whole.start { u16::MAX } else { u16::MAX << ((start - origin) & (SIDE - 1)) }
}

/// The same for those before `end`.
#[inline]
fn bits_to(end: i32, origin: i32, whole: &Range<i32>) -> u16 {
    if end == whole.end { u16::MAX } else { u16::MAX >> ((origin - end) & (SIDE - 1)) }
}
