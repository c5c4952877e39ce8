//! The built-in typeface: which glyph shows a character, and how wide it is.

use std::sync::LazyLock;

use swash::{CacheKey, Charmap, FontRef, GlyphId, GlyphMetrics};

/// The distance between baselines, as a multiple of the text's size.
pub(crate) const LINE_HEIGHT: f32 = 1.25;

/// How far the baseline lies below the top of a line, as a multiple of the text's size. It puts
/// capitals near the middle.
pub(crate) const BASELINE: f32 = 0.98;

/// One weight of the typeface.
pub(crate) struct Font {
    pub(crate) outlines: FontRef<'static>,
    charmap: Charmap<'static>,
    /// Scaled to a size of 1.
    metrics: GlyphMetrics<'static>,
}

impl Font {
    pub(crate) fn get(bold: bool) -> &'static Self {
        static REGULAR: LazyLock<Font> = LazyLock::new(|| Font::new(dejavu::sans::regular()));
        static BOLD: LazyLock<Font> = LazyLock::new(|| Font::new(dejavu::sans::bold()));
        if bold { &BOLD } else { &REGULAR }
    }

    fn new(data: &'static [u8]) -> Self {
        let outlines = FontRef { data, offset: 0, key: CacheKey::new() };
        let metrics = outlines.glyph_metrics(&[]).scale(1.0);
        Self { outlines, charmap: outlines.charmap(), metrics }
    }

    /// The glyph for `character`. A control character gets a visible one, and so does one that the
    /// typeface lacks.
    pub(crate) fn glyph(&self, character: char) -> GlyphId {
        self.charmap.map(if character.is_control() {
            char::REPLACEMENT_CHARACTER
        } else {
            character
        })
    }

    /// How far `glyph` moves the pen at a size of 1.
    pub(crate) fn advance(&self, glyph: GlyphId) -> f32 {
        self.metrics.advance_width(glyph)
    }

    /// The width of one line at a size of 1.
    pub(crate) fn width(&self, line: &str) -> f32 {
        line.chars().fold(0.0, |width, character| width + self.advance(self.glyph(character)))
    }
}
