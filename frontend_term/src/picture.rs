//! A draw list as cells: a supersampled render averaged down to blocks, with labels on top.

use anglerfish_core::draw::{DrawList, Sampling};
use anglerfish_core::raster::Rasterizer;

use crate::blocks::Blocks;
use crate::color::{Colors, Rgb};
use crate::grid::{Cell, Glyph, Grid, share};
use crate::{hints, labels, sketch};

/// The width of the render that cells are averaged from, unless the screen is wider still. Pixel art
/// is rendered at its own size.
const SAMPLE_WIDTH: usize = 640;

/// A very narrow canvas would otherwise ask for any number.
const MOST_SAMPLE_ROWS: usize = 2048;

/// Turns draw lists into cells, reusing its buffers.
pub(crate) struct Picture {
    colors: Colors,
    blocks: Blocks,
    rasterizer: Rasterizer,
    samples: Vec<u32>,
}

impl Picture {
    pub(crate) fn new(colors: Colors, blocks: Blocks) -> Self {
        let blocks = if colors == Colors::None { Blocks::Halves } else { blocks };
        Self { colors, blocks, rasterizer: Rasterizer::new().without_text(), samples: Vec::new() }
    }

    pub(crate) fn paint(&mut self, list: &DrawList, grid: &mut Grid) {
        let view = grid.view.clone();
        if view.is_empty() {
            return;
        }
        let (canvas, is_art) =
            (list.canvas().size(), list.canvas().sampling() == Sampling::Nearest);
        let width =
            if is_art { canvas.x as usize } else { SAMPLE_WIDTH.max(2 * view.columns.len()) };
        let height = ((width as f32 * canvas.y / canvas.x) as usize).clamp(1, MOST_SAMPLE_ROWS);
        grid.cells.fill(Cell::BLANK);
        self.samples.resize(width * height, 0);
        self.rasterizer.render(list, &mut self.samples, width, height);

        let mut parts = Vec::new();
        for (y, row) in view.rows.clone().enumerate() {
            for (x, cell) in grid.row_mut(row)[view.columns.clone()].iter_mut().enumerate() {
                let part = |index: usize, (columns, rows): (usize, usize)| {
                    let across =
                        share(x * columns + index % columns, columns * view.columns.len(), width);
                    let down = share(y * rows + index / columns, rows * view.rows.len(), height);
                    let samples = down.flat_map(|y| &self.samples[y * width..][across.clone()]);
                    Rgb::mean(samples.map(|&sample| Rgb::of(sample)))
                };
                let halves = [0, 1].map(|half| part(half, Blocks::Halves.parts()));
                *cell = Cell::Pixels(halves[0], halves[1]);
                if self.blocks == Blocks::Halves {
                    continue;
                }
                let division = self.blocks.parts();
                parts.clear();
                parts.extend((0..division.0 * division.1).map(|index| part(index, division)));
                if let Some(shape) = self.blocks.fit(&parts, halves) {
                    *cell = shape;
                }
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
    if let Cell::Pixels(a, b)
    | Cell::Shape { ink: a, paper: b, .. }
    | Cell::Text(Glyph { ink: a, paper: b, .. }) = cell
    {
        (*a, *b) = (a.vivid().indexed().1, b.vivid().indexed().1);
    }
}
