//! A draw list as cells: a supersampled render averaged down to half blocks, with labels on top.

use std::ops::Range;

use anglerfish_core::draw::{DrawList, Sampling};
use anglerfish_core::raster::Rasterizer;

use crate::color::{Colors, Rgb};
use crate::grid::{Cell, Glyph, Grid};
use crate::{hints, labels, sketch};

/// The width of the render that cells are averaged from, unless the screen is wider still. Pixel art
/// is rendered at its own size.
const SAMPLE_WIDTH: usize = 640;

/// A very narrow canvas would otherwise ask for any number.
const MOST_SAMPLE_ROWS: usize = 2048;

/// Turns draw lists into cells, reusing its buffers.
pub(crate) struct Picture {
    colors: Colors,
    rasterizer: Rasterizer,
    samples: Vec<u32>,
}

impl Picture {
    pub(crate) fn new(colors: Colors) -> Self {
        Self { colors, rasterizer: Rasterizer::new().without_text(), samples: Vec::new() }
    }

    pub(crate) fn paint(&mut self, list: &DrawList, grid: &mut Grid) {
        let view = grid.view.clone();
        if view.is_empty() {
            return;
        }
        let (canvas, is_art) =
            (list.canvas().size(), list.canvas().sampling() == Sampling::Nearest);
        let width = if is_art { canvas.x as usize } else { SAMPLE_WIDTH.max(view.columns.len()) };
        let height = ((width as f32 * canvas.y / canvas.x) as usize).clamp(1, MOST_SAMPLE_ROWS);
        grid.cells.fill(Cell::BLANK);
        self.samples.resize(width * height, 0);
        self.rasterizer.render(list, &mut self.samples, width, height);

        for (y, row) in view.rows.clone().enumerate() {
            let halves = [0, 1].map(|half| share(2 * y + half, 2 * view.rows.len(), height));
            for (x, cell) in grid.row_mut(row)[view.columns.clone()].iter_mut().enumerate() {
                let across = share(x, view.columns.len(), width);
                let [top, bottom] = halves.clone().map(|down| {
                    average(down.flat_map(|y| &self.samples[y * width..][across.clone()]))
                });
                *cell = Cell::Pixels(top, bottom);
            }
        }
        let is_sketch = self.colors == Colors::None;
        if is_sketch {
            sketch::draw(grid, &hints::cover(list, &view));
        }
        hints::stamp(list, grid, is_sketch);
        labels::stamp(list, grid);
        match self.colors {
            Colors::True => {}
            Colors::Indexed => grid.cells.iter_mut().for_each(to_palette),
            Colors::None => {
                sketch::clear_around_text(grid);
                hints::mark_focus(list, grid);
            }
        }
    }
}

fn to_palette(cell: &mut Cell) {
    if let Cell::Pixels(a, b) | Cell::Text(Glyph { ink: a, paper: b, .. }) = cell {
        (*a, *b) = (a.vivid().indexed().1, b.vivid().indexed().1);
    }
}

/// The samples, out of `total`, that fall to part `index` of `parts`. Each part gets at least one.
fn share(index: usize, parts: usize, total: usize) -> Range<usize> {
    let start = index * total / parts;
    start..((index + 1) * total / parts).max(start + 1)
}

/// Averages light, taken as the square of each channel, so that a small bright thing stays visible.
fn average<'a>(samples: impl Iterator<Item = &'a u32>) -> Rgb {
    let (mut sums, mut count) = ([0u32; 3], 0u32);
    for sample in samples {
        let [_, channels @ ..] = sample.to_be_bytes();
        for (sum, channel) in sums.iter_mut().zip(channels) {
            *sum = sum.saturating_add(u32::from(channel).pow(2));
        }
        count += 1;
    }
    Rgb(sums.map(|sum| (sum as f32 / count as f32).sqrt().round() as u8))
}
