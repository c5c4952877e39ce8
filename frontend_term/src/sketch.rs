//! A picture without colour.
//!
//! Glyphs by brightness alone would lose an orange fish in equally bright water, and fill a pool of
//! light with ink. So heavy glyphs go to edges, and the rest is dots where it is light and blank
//! where it is dark.

use crate::color::Rgb;
use crate::grid::{Cell, Grid};

/// How far a pixel must [stand out](prominence) for each mark, strongest first.
const MARKS: [(u32, char); 2] = [(88, '#'), (62, '+')];

/// Replaces every cell with a mark. What is `covered` will be drawn otherwise, and makes no edge.
pub(crate) fn draw(grid: &mut Grid, covered: &[bool]) {
    let (width, height) = (grid.view.width, grid.view.height);
    let pixels: Vec<[Rgb; 2]> = grid.cells.iter().map(Cell::pixels).collect();
    let mut levels: Vec<u8> = pixels.iter().map(|[top, _]| top.brightest()).collect();
    levels.sort_unstable();
    let (dark, light) = (levels[levels.len() / 10], levels[levels.len() * 3 / 4]);
    let dotted = dark.midpoint(light).max(dark.saturating_add(4));

    let reach = (grid.view.columns.len() / 50).max(2);
    let pixel = |x: usize, y: usize| {
        let at = (y / 2).min(height - 1) * width + x.min(width - 1);
        (!covered[at]).then(|| pixels[at][y % 2])
    };
    for (at, cell) in grid.cells.iter_mut().enumerate() {
        let (x, row) = (at % width, at / width);
        let [top, bottom] = [2 * row, 2 * row + 1].map(|y| {
            let Some(own) = pixel(x, y) else { return 0 };
            let across = [pixel(x.saturating_sub(reach), y), pixel(x + reach, y)];
            let down = [pixel(x, y.saturating_sub(reach)), pixel(x, y + reach)];
            let [across, down] =
                [across, down].map(|pair| prominence(own, pair.map(|it| it.unwrap_or(own))));
            across.max(down)
        });
        let edge = MARKS.into_iter().find(|&(least, _)| top.max(bottom) >= least);
        let is_dot = pixels[at][0].brightest() >= dotted && (x + row).is_multiple_of(2);
        *cell = Cell::Mark(edge.map_or(if is_dot { '.' } else { ' ' }, |(_, mark)| mark));
    }
}

/// How far a pixel rises above the line between its neighbours in any channel, as a share of its
/// brightness. A gradient gives none, and a dim edge as much as a bright one.
fn prominence(pixel: Rgb, [before, after]: [Rgb; 2]) -> u32 {
    let rise = |i: usize| {
        (2 * u32::from(pixel.0[i])).saturating_sub(u32::from(before.0[i]) + u32::from(after.0[i]))
    };
    (0..3).map(rise).fold(0, u32::max) * 255 / (u32::from(pixel.brightest()) + 24)
}

/// Keeps words from running into the picture beside them.
pub(crate) fn clear_around_text(grid: &mut Grid) {
    for row in grid.cells.chunks_mut(grid.view.width) {
        for at in 1..row.len() {
            if let [Cell::Mark(mark @ ('.' | '+' | '#')), Cell::Text(_)]
            | [Cell::Text(_) | Cell::Covered, Cell::Mark(mark @ ('.' | '+' | '#'))] =
                &mut row[at - 1..=at]
            {
                *mark = ' ';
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
        draw(&mut grid, &[false; 80 * 24]);
        assert_eq!(
            [4, 8, 17, 22].map(|row| grid.row_mut(row)[40].clone()),
            ['.', '#', '#', ' '].map(Cell::Mark)
        );
    }

    #[test]
    fn a_gradient_has_no_edges() {
        let mut grid = Grid::new(View::new(80, 24));
        for (at, cell) in grid.cells.iter_mut().enumerate() {
            let grey = Rgb([(at % 80 * 3) as u8; 3]);
            *cell = Cell::Pixels(grey, grey);
        }
        draw(&mut grid, &[false; 80 * 24]);
        assert!(grid.cells.iter().all(|cell| matches!(cell, Cell::Mark('.' | ' '))));
    }
}
