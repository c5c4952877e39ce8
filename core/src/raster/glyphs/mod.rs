//! Letters as small images, each rendered once.

mod glyph;
mod outlines;
mod pictures;
mod rim;

use std::collections::BTreeMap;

use swash::scale::ScaleContext;

use self::glyph::{Glyph, pixels};
pub(super) use self::glyph::{Key, STEPS};
use crate::draw::font::{Face, Shapes};

/// The cache starts afresh once it holds this many pixels, so text that grows cannot fill memory.
const BUDGET: usize = 2 << 20;

#[derive(Default)]
pub(super) struct Glyphs {
    context: ScaleContext,
    cache: BTreeMap<(u64, Key), Glyph>,
    pixels: usize,
}

impl Glyphs {
    pub(super) fn get(&mut self, face: &Face, mut key: Key) -> &Glyph {
        if self.pixels > BUDGET {
            self.cache.clear();
            self.pixels = 0;
        }
        if let Shapes::Pixels(_) = face.shapes {
            key.phase = 0;
        }
        self.cache.entry((face.id, key)).or_insert_with(|| {
            let (mut glyph, is_square) = match &face.shapes {
                Shapes::Outlines(face) if key.is_hard => (outlines::hard(face, key), true),
                Shapes::Outlines(face) => (outlines::smooth(&mut self.context, face, key), false),
                Shapes::Pixels(face) => (pictures::scaled(face, key), true),
            };
            if let Some(width) = key.rim.map(pixels) {
                glyph = rim::grown(&glyph, width, is_square);
            }
            self.pixels += glyph.image.padded().len();
            glyph
        })
    }
}
