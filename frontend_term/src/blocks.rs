//! A cell's part of the picture as one block character in two colours.

use crate::color::Rgb;
use crate::grid::Cell;

/// How finely a cell is divided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Blocks {
    Halves,
    Quadrants,
    Sextants,
}

/// Parts that differ by less than this in every channel are not worth a shape, which would only flicker.
const LEAST_CONTRAST: u8 = 28;

/// The character for each set of quadrants. Bits count from the top left, along the rows.
const QUADRANTS: [char; 16] =
    [' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█'];

impl Blocks {
    /// The columns and rows of parts in a cell.
    pub(crate) fn parts(self) -> (usize, usize) {
        match self {
            Self::Halves => (1, 2),
            Self::Quadrants => (2, 2),
            Self::Sextants => (2, 3),
        }
    }

    /// The cell for these parts, if they have an edge. They are parted along the channel that varies most.
    pub(crate) fn fit(self, parts: &[Rgb], halves: [Rgb; 2]) -> Option<Cell> {
        let ranges = [0, 1, 2].map(|channel| {
            let values = || parts.iter().map(|part| part.0[channel]);
            (channel, values().fold(u8::MAX, u8::min), values().fold(0, u8::max))
        });
        let (channel, least, most) =
            ranges.into_iter().max_by_key(|(_, least, most)| most - least)?;
        if self == Self::Halves || most - least < LEAST_CONTRAST {
            return None;
        }
        let is_ink = |part: &Rgb| part.0[channel] > least.midpoint(most);
        let set = parts.iter().rev().fold(0, |set, part| set << 1 | u32::from(is_ink(part)));
        let [ink, paper] = [true, false]
            .map(|side| Rgb::mean(parts.iter().filter(|it| is_ink(it) == side).copied()));
        Some(Cell::Shape { symbol: self.symbol(set)?, ink, paper, halves })
    }

    fn symbol(self, set: u32) -> Option<char> {
        const LEFT: u32 = 0b01_01_01;
        const RIGHT: u32 = 0b10_10_10;
        match set {
            _ if self != Self::Sextants => QUADRANTS.get(set as usize).copied(),
            LEFT => Some('▌'),
            RIGHT => Some('▐'),
            // Unicode lists the sextants in this order, less those that it had already.
            _ => char::from_u32(0x1FB00 + set - 1 - u32::from(set > LEFT) - u32::from(set > RIGHT)),
        }
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    /// The expected characters are those that Unicode names for the lit parts, such as BLOCK SEXTANT-235.
    #[rstest]
    #[case(Blocks::Quadrants, "#...", Some('\u{2598}'))]
    #[case(Blocks::Quadrants, ".###", Some('\u{259F}'))]
    #[case(Blocks::Sextants, "#.....", Some('\u{1FB00}'))]
    #[case(Blocks::Sextants, "#.#.#.", Some('\u{258C}'))]
    #[case(Blocks::Sextants, ".##.#.", Some('\u{1FB14}'))]
    #[case(Blocks::Sextants, ".#####", Some('\u{1FB3B}'))]
    #[case(Blocks::Sextants, "######", None)]
    #[case(Blocks::Halves, "#.", None)]
    fn an_edge_becomes_the_character_of_its_shape(
        #[case] blocks: Blocks,
        #[case] picture: &str,
        #[case] symbol: Option<char>,
    ) {
        let (ink, paper) = (Rgb([240, 110, 50]), Rgb([60, 170, 200]));
        let parts: Vec<Rgb> =
            picture.chars().map(|it| if it == '#' { ink } else { paper }).collect();
        let expected = symbol.map(|symbol| Cell::Shape { symbol, ink, paper, halves: [paper; 2] });
        assert_eq!(blocks.fit(&parts, [paper; 2]), expected);
    }
}
