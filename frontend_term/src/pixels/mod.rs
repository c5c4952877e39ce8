//! Frames as real pixels.
//!
//! Three things hold the bandwidth down. Only the cells that have changed are sent. What moves is sent as a
//! draft, and again in full once it stands still. And past a steady rate, frames are dropped.

mod kitty;
mod patch;
mod sixel;

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Instant;

use anglerfish_core::draw::{Canvas, DrawList};
use anglerfish_core::raster::Rasterizer;

use self::kitty::Images;
use self::patch::{Area, Patch};
use crate::color::Rgb;
use crate::grid::View;
use crate::link::{Budget, Writer};
use crate::modes;
use crate::painter::Painter;

/// Bytes a second: on this machine, where sixels need twice as many to move as smoothly, and through ssh.
const KITTY_RATE: f32 = 1_500_000.0;
const SIXEL_RATE: f32 = 3_000_000.0;
const REMOTE_RATE: f32 = 500_000.0;

/// The width in pixels of a draft and the greatest of a finished picture, as nearly as whole pixels to a cell allow.
const DRAFT_WIDTH: usize = 640;
const REMOTE_DRAFT_WIDTH: usize = 400;
const FULL_WIDTH: usize = 1920;

/// A cell of a terminal that does not say, or that says more than is believable. It is the VT340's.
const USUAL_CELL: (u16, u16) = (10, 20);
const LARGEST_CELL: u16 = 256;

/// No picture has more pixels along a side.
const LONGEST_SIDE: u16 = 4096;

/// Makes the whole screen black.
const CLEAR: &str = "\x1b[0;48;5;16m\x1b[2J";

pub(crate) struct Pixels {
    view: View,
    /// The pixels of a cell on the terminal.
    cell: (usize, usize),
    /// With none, it sends sixels.
    images: Option<Images>,
    rate: f32,
    draft_width: usize,
    rasterizer: Rasterizer,
    /// The last frame as a draft, or nothing before the first.
    shown: Vec<u32>,
    /// Where the terminal has only a draft.
    drafted: Option<Area>,
    /// The last frame was dropped.
    is_behind: bool,
    /// When the last frame was sent, and its size once it has been encoded.
    last: (Instant, Arc<AtomicUsize>),
}

impl Pixels {
    pub(crate) fn new(
        canvas: Canvas,
        (columns, rows): (u16, u16),
        cell: Option<(u16, u16)>,
        is_kitty: bool,
    ) -> Self {
        let (width, height) =
            cell.filter(|&(width, height)| width.max(height) <= LARGEST_CELL).unwrap_or(USUAL_CELL);
        // A sixel picture that reached the last row would scroll the screen.
        let rows = rows.saturating_sub((!is_kitty).into());
        let [columns, rows] =
            [(columns, width), (rows, height)].map(|(count, side)| count.min(LONGEST_SIDE / side));
        let view = View::fitted(canvas, (columns, rows), f32::from(height) / f32::from(width), 1.0);
        let (rate, draft_width) = match std::env::var_os("SSH_CONNECTION") {
            Some(_) => (REMOTE_RATE, REMOTE_DRAFT_WIDTH),
            None if is_kitty => (KITTY_RATE, DRAFT_WIDTH),
            None => (SIXEL_RATE, DRAFT_WIDTH),
        };
        Self {
            view,
            cell: (width.into(), height.into()),
            images: is_kitty.then(Images::default),
            rate,
            draft_width,
            rasterizer: Rasterizer::new(),
            shown: Vec::new(),
            drafted: None,
            is_behind: false,
            last: (Instant::now(), Arc::default()),
        }
    }

    fn whole(&self) -> Area {
        Area { columns: 0..self.view.columns.len(), rows: 0..self.view.rows.len() }
    }

    /// The pixels of a cell in a picture of about this width, and no more than the terminal has.
    fn cell_within(&self, width: usize) -> (usize, usize) {
        let across = (width / self.view.columns.len()).clamp(1, self.cell.0);
        // Sixels are enlarged by repeating pixels, which is even only at a whole ratio. The nearest will do.
        let ratio = (self.cell.0 + across / 2) / across;
        let across = if self.images.is_some() { across } else { self.cell.0.div_ceil(ratio) };
        (across, (across * self.cell.1).div_ceil(self.cell.0))
    }

    fn render(&mut self, list: &DrawList, cell: (usize, usize)) -> Vec<u32> {
        let (width, height) = (cell.0 * self.view.columns.len(), cell.1 * self.view.rows.len());
        let mut pixels = vec![0; width * height];
        self.rasterizer.render(list, &mut pixels, width, height);
        pixels
    }

    /// The cells in which a draft differs from the last.
    fn changes(&self, draft: &[u32], cell: (usize, usize)) -> Option<Area> {
        if self.shown.is_empty() {
            return Some(self.whole());
        }
        let width = cell.0 * self.view.columns.len();
        let lines = draft.chunks(width).zip(self.shown.chunks(width)).enumerate();
        let changes = lines.filter_map(|(y, (new, old))| {
            let differs = |(new, old): (&u32, &u32)| new != old;
            let (first, last) =
                (new.iter().zip(old).position(differs)?, new.iter().zip(old).rposition(differs)?);
            Some(Area {
                columns: first / cell.0..last / cell.0 + 1,
                rows: y / cell.1..y / cell.1 + 1,
            })
        });
        changes.reduce(Area::union)
    }

    fn cut(&self, pixels: &[u32], cell: (usize, usize), area: Area, is_draft: bool) -> Patch {
        let (width, height) = (area.columns.len() * cell.0, area.rows.len() * cell.1);
        let lines = pixels
            .chunks(cell.0 * self.view.columns.len())
            .skip(area.rows.start * cell.1)
            .take(height);
        let pixels = lines.flat_map(|line| &line[area.columns.start * cell.0..][..width]);
        Patch {
            pixels: pixels.map(|&pixel| Rgb::of(pixel)).collect(),
            width,
            height,
            area,
            is_draft,
        }
    }

    /// A draft of what has changed, or else the finished picture of what has stopped changing.
    fn next_patch(&mut self, list: &DrawList) -> Option<Patch> {
        let cell = self.cell_within(self.draft_width);
        let draft = self.render(list, cell);
        let changes = self.changes(&draft, cell);
        self.shown = draft;
        let (whole, is_draft) = (self.whole(), changes.is_some());
        let area = changes.or_else(|| self.drafted.take())?;
        let is_whole =
            2 * area.cells() > whole.cells() || self.images.as_ref().is_some_and(Images::is_full);
        let area = if is_whole { whole } else { area };
        if is_draft {
            self.drafted =
                self.drafted.take().into_iter().chain([area.clone()]).reduce(Area::union);
            return Some(self.cut(&self.shown, cell, area, true));
        }
        let cell = self.cell_within(FULL_WIDTH);
        let pixels = self.render(list, cell);
        Some(self.cut(&pixels, cell, area, false))
    }
}

impl Painter for Pixels {
    fn view(&self) -> &View {
        &self.view
    }

    fn grain(&self) -> f32 {
        0.0
    }

    fn present(&mut self, list: &DrawList, budget: &mut Budget, writer: &Writer) {
        if let bytes @ 1.. = self.last.1.swap(0, Ordering::Relaxed) {
            budget.pay(self.last.0, bytes, self.rate);
        }
        let is_first = self.shown.is_empty();
        self.is_behind = budget.is_overdrawn(Instant::now());
        if self.view.is_empty() || self.is_behind {
            return;
        }
        let Some(patch) = self.next_patch(list) else { return };
        let (is_whole, cell, size) =
            (patch.area == self.whole(), self.cell, Arc::clone(&self.last.1));
        let image = self.images.as_mut().map(|images| images.add(is_whole));
        let (row, column) = (
            self.view.rows.start + patch.area.rows.start,
            self.view.columns.start + patch.area.columns.start,
        );
        let clear = match (is_first, &image) {
            (false, _) => String::new(),
            (true, None) => CLEAR.to_owned(),
            (true, Some(_)) => format!("{}{CLEAR}", modes::start_images()),
        };
        self.last.0 = Instant::now();
        writer.send(move || {
            let picture = match image {
                Some((id, hidden)) => kitty::encode(&patch, id, &hidden),
                None => sixel::encode(&patch, cell),
            };
            let frame =
                format!("{clear}\x1b[{};{}H{}", row + 1, column + 1, picture.unwrap_or_default());
            size.store(frame.len(), Ordering::Relaxed);
            frame
        });
    }

    fn is_stale(&self) -> bool {
        !self.view.is_empty() && (self.shown.is_empty() || self.drafted.is_some() || self.is_behind)
    }
}
