//! Frames as cells.

use std::time::Instant;

use anglerfish_core::draw::DrawList;

use crate::blocks::Blocks;
use crate::color::Colors;
use crate::encoder::Encoder;
use crate::grid::{Grid, View};
use crate::link::{Budget, Writer};
use crate::painter::Painter;
use crate::picture::Picture;

pub(crate) struct Cells {
    picture: Picture,
    grid: Grid,
    encoder: Encoder,
}

impl Cells {
    pub(crate) fn new(view: View, colors: Colors, blocks: Blocks) -> Self {
        Self {
            picture: Picture::new(colors, blocks),
            grid: Grid::new(view),
            encoder: Encoder::new(colors),
        }
    }
}

impl Painter for Cells {
    fn view(&self) -> &View {
        &self.grid.view
    }

    fn grain(&self) -> f32 {
        self.view().canvas.size().y / (2 * self.view().rows.len().max(1)) as f32
    }

    fn present(&mut self, list: &DrawList, budget: &mut Budget, writer: &Writer) {
        self.picture.paint(list, &mut self.grid);
        let frame = budget.spend(Instant::now(), &mut self.encoder, &self.grid);
        if !frame.is_empty() {
            writer.send(|| frame);
        }
    }

    fn is_stale(&self) -> bool {
        !self.encoder.is_exact()
    }
}
