//! A picture without colour.
//!
//! Glyphs by brightness alone would lose an orange fish in equally bright water. So heavy glyphs go
//! to whatever stands out from the colour around it, and the rest is dots where it is light and
//! blank where it is dark.

use crate::color::Rgb;
use crate::grid::{Cell, Grid};

/// A pixel must differ from its surroundings by this much to be drawn.
const FAINT: u32 = 24;

/// Replaces every cell of pixels with a mark.
pub(crate) fn sketch(grid: &mut Grid) {
    let (width, height) = (grid.view.width, grid.view.height);
    let pixels: Vec<[Rgb; 2]> = grid.cells.iter().map(Cell::pixels).collect();
    let mut lumas: Vec<u8> = pixels.iter().map(|&pair| luma(pair)).collect();
    lumas.sort_unstable();
    let percentile = |n: usize| u32::from(lumas[lumas.len() * n / 100]);
    let (dark, light) = (percentile(10), percentile(75));
    let dotted = dark.midpoint(light).max(dark + 4);
    // Contrast is lower in a dim scene, so it counts for more.
    let gain = (11_000 / light.max(1)).clamp(100, 160);

    for (at, cell) in grid.cells.iter_mut().enumerate() {
        if !matches!(cell, Cell::Pixels(..)) {
            continue;
        }
        let around = median(std::array::from_fn(|tap| {
            let near = |at: usize, size: usize, tap: usize, step: usize| {
                (at + tap * step).saturating_sub(2 * step).min(size - 1)
            };
            let column = near(at % width, width, tap % 5, width / 20);
            let pixel_row = near(at / width * 2, height * 2, tap / 5, height / 8);
            pixels[pixel_row / 2 * width + column][pixel_row % 2]
        }));
        let [top, bottom] = pixels[at].map(|pixel| contrast(pixel, around) * gain / 100);
        let plain = if u32::from(luma(pixels[at])) < dotted { ' ' } else { '.' };
        *cell = Cell::Mark(mark(top, bottom).unwrap_or(plain));
    }
    clear_around_text(grid);
}

fn luma([top, bottom]: [Rgb; 2]) -> u8 {
    top.luma().midpoint(bottom.luma())
}

/// The median of each channel, which unlike the mean ignores the small things in front.
fn median(taps: [Rgb; 25]) -> Rgb {
    Rgb(std::array::from_fn(|i| *taps.map(|tap| tap.0[i]).select_nth_unstable(12).1))
}

/// How far a pixel stands out. Being darker counts for less, so that shadows stay blank.
fn contrast(pixel: Rgb, around: Rgb) -> u32 {
    let channel = |a: u8, b: u8| if a > b { a - b } else { (b - a) / 4 };
    (0..3).map(|i| channel(pixel.0[i], around.0[i])).fold(0, u8::max).into()
}

/// The glyph for a cell whose halves stand out this much, if they do.
fn mark(top: u32, bottom: u32) -> Option<char> {
    let (weak, strong) = (top.min(bottom), top.max(bottom));
    let glyph = if weak * 5 < strong * 2 {
        [[',', 'o'], ['"', '^']][usize::from(top > bottom)][usize::from(strong >= 60)]
    } else {
        ['+', '*', '#', '@'][(top.midpoint(bottom).saturating_sub(14) / 22).min(3) as usize]
    };
    (strong >= FAINT).then_some(glyph)
}

/// Keeps words from running into the marks beside them.
fn clear_around_text(grid: &mut Grid) {
    for row in grid.cells.chunks_mut(grid.view.width) {
        for at in 1..row.len() {
            if let [mark @ Cell::Mark(_), Cell::Text(_)]
            | [Cell::Text(_) | Cell::Covered, mark @ Cell::Mark(_)] = &mut row[at - 1..=at]
            {
                *mark = Cell::Mark(' ');
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::View;

    #[test]
    fn a_fish_shows_in_water_of_the_same_brightness_and_rock_is_blank() {
        let (water, rock, fish) = (Rgb([60, 170, 200]), Rgb([30, 20, 50]), Rgb([240, 110, 50]));
        let mut grid = Grid::new(View::new(80, 24));
        grid.cells.fill(Cell::Pixels(water, water));
        grid.cells[18 * 80..].fill(Cell::Pixels(rock, rock));
        grid.row_mut(8)[40] = Cell::Pixels(fish, fish);
        sketch(&mut grid);
        assert_eq!(
            [4, 8, 22].map(|row| grid.row_mut(row)[40].clone()),
            ['.', '@', ' '].map(Cell::Mark)
        );
    }
}
