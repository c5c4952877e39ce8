//! Typefaces: which glyph shows a character, and how wide it is.

use std::fmt;
use std::sync::{Arc, LazyLock};

use swash::{CacheKey, Charmap, FontRef, GlyphId, GlyphMetrics, tag_from_bytes};

use crate::files::FileError;

/// The distance between baselines, as a multiple of the text's size.
pub(crate) const LINE_HEIGHT: f32 = 1.25;

/// How far the baseline lies below the top of a line, as a multiple of the text's size. It puts
/// capitals near the middle.
pub(crate) const BASELINE: f32 = 0.98;

/// A TrueType or OpenType font, for [`Text::font`](super::Text::font). Clones share it.
///
/// ```
/// use anglerfish_core::draw::{Font, Rect, Text};
///
/// let mono = Font::decode("mono.ttf", dejavu::sans_mono::regular())?;
/// let width = |string| Text::new(string, Rect::CANVAS).font(&mono).bounds().w;
/// assert_eq!(width("WWW"), width("iii"));
/// # Ok::<(), anglerfish_core::assets::FileError>(())
/// ```
#[derive(Clone)]
pub struct Font {
    bytes: Arc<[u8]>,
    key: CacheKey,
}

impl Font {
    /// Reads a `.ttf` or `.otf` file. `path` names it in errors.
    ///
    /// # Errors
    /// If it is no such font, or is cut short.
    pub fn decode(path: &str, bytes: impl Into<Arc<[u8]>>) -> Result<Self, FileError> {
        use skrifa::MetadataProvider;

        let bytes = bytes.into();
        let refuse = |cause: &str| FileError::new(path, cause);
        let font = skrifa::FontRef::new(&bytes)
            .map_err(|_| refuse("it is not a TrueType or OpenType font"))?;
        let mut tables = font.table_directory().table_records().iter();
        if tables.any(|table| font.table_data(table.tag()).is_none()) {
            return Err(refuse("the font is cut short"));
        }
        // swash finds tables in a way of its own, and takes these on trust.
        let found = FontRef { data: &bytes, offset: 0, key: CacheKey::new() };
        let is_set = |(table, at): (&[u8; 4], usize)| {
            let number = found.table(tag_from_bytes(table)).and_then(|table| table.get(at..at + 2));
            number.is_some_and(|number| number != [0, 0])
        };
        // The units to an em, the number of glyphs, and the number of widths.
        let needed = [(b"head", 18), (b"maxp", 4), (b"hhea", 34)];
        if !needed.into_iter().all(is_set) || font.outline_glyphs().format().is_none() {
            return Err(refuse("the font has no outlines"));
        }
        let key = found.key;
        Ok(Self { bytes, key })
    }

    pub(crate) fn face(&self) -> Face<'_> {
        Face::new(FontRef { data: &self.bytes, offset: 0, key: self.key })
    }
}

/// Two are equal if one is a clone of the other.
impl PartialEq for Font {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl fmt::Debug for Font {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Font").field("bytes", &self.bytes.len()).finish_non_exhaustive()
    }
}

/// A font with its tables found.
#[derive(Clone, Copy)]
pub(crate) struct Face<'a> {
    pub(crate) outlines: FontRef<'a>,
    charmap: Charmap<'a>,
    /// Scaled to a size of 1.
    metrics: GlyphMetrics<'a>,
}

impl<'a> Face<'a> {
    /// A user's font, or else one weight of the built-in one.
    pub(crate) fn of(font: Option<&'a Font>, bold: bool) -> Self {
        fn built_in(data: &'static [u8]) -> Face<'static> {
            Face::new(FontRef { data, offset: 0, key: CacheKey::new() })
        }
        static REGULAR: LazyLock<Face<'_>> = LazyLock::new(|| built_in(dejavu::sans::regular()));
        static BOLD: LazyLock<Face<'_>> = LazyLock::new(|| built_in(dejavu::sans::bold()));
        font.map_or_else(|| if bold { *BOLD } else { *REGULAR }, Font::face)
    }

    fn new(outlines: FontRef<'a>) -> Self {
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
