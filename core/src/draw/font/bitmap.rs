//! A face whose letters are pictures.

use std::collections::BTreeMap;

use crate::pixels::Image;

pub(crate) struct BitmapFace {
    /// Its pixels to an em: the size at which it is drawn as it is.
    pub size: f32,
    /// The distance between baselines, and from the top of a line to its baseline, in ems.
    pub(super) line: [f32; 2],
    pub pages: Vec<Image>,
    /// In the order of their characters. A letter's place here is its glyph number.
    pub letters: Vec<Letter>,
    /// The pixels to add between two characters.
    pub kerning: BTreeMap<(u32, u32), i16>,
}

/// Its lengths are in the font's pixels.
#[derive(Clone, Copy)]
pub(crate) struct Letter {
    pub character: u32,
    pub page: usize,
    /// Its corner and size, which lie within the page.
    pub source: [u16; 4],
    /// From the pen, on the baseline, to its top left corner.
    pub offset: [f32; 2],
    pub advance: f32,
}

impl BitmapFace {
    pub(crate) fn find(&self, character: char) -> Option<u16> {
        let found = self.letters.binary_search_by_key(&character.into(), |it| it.character);
        found.ok().map(|index| index as u16)
    }
}
