//! The typefaces that come with the kit.

use std::sync::{LazyLock, OnceLock};

use swash::{CacheKey, Charmap, FontRef, GlyphId, GlyphMetrics};

use super::face::{Face, Shapes};
use super::outline::OutlineFace;

type File = fn() -> &'static [u8];

/// A typeface in its regular and bold weights.
pub(super) struct Family {
    pub name: &'static str,
    files: [File; 2],
    faces: [OnceLock<Face>; 2],
}

#[cfg(not(all(feature = "streamed", target_arch = "wasm32")))]
static SANS: Family = Family::new("sans", [dejavu::sans::regular, dejavu::sans::bold]);
#[cfg(all(feature = "streamed", target_arch = "wasm32"))]
static SANS: Family = Family::new("sans", super::streamed::LATIN);

#[cfg(all(feature = "more-fonts", not(all(feature = "streamed", target_arch = "wasm32"))))]
static MORE: [Family; 2] = [
    Family::new("serif", [dejavu::serif::regular, dejavu::serif::bold]),
    Family::new("mono", [dejavu::sans_mono::regular, dejavu::sans_mono::bold]),
];
#[cfg(all(feature = "more-fonts", feature = "streamed", target_arch = "wasm32"))]
static MORE: [Family; 2] = [
    Family::new("serif", super::streamed::SERIF_LATIN),
    Family::new("mono", super::streamed::MONO_LATIN),
];
#[cfg(not(feature = "more-fonts"))]
static MORE: [Family; 0] = [];

#[cfg(all(feature = "display-font", not(all(feature = "streamed", target_arch = "wasm32"))))]
static DISPLAY: [Family; 1] = [Family::new("display", [dejavu::serif_condensed::bold_italic; 2])];
#[cfg(all(feature = "display-font", feature = "streamed", target_arch = "wasm32"))]
static DISPLAY: [Family; 1] = [Family::new("display", [super::streamed::DISPLAY_LATIN; 2])];
#[cfg(not(feature = "display-font"))]
static DISPLAY: [Family; 0] = [];

impl Family {
    const fn new(name: &'static str, files: [File; 2]) -> Self {
        Self { name, files, faces: [OnceLock::new(), OnceLock::new()] }
    }

    pub(super) fn sans() -> &'static Self {
        &SANS
    }

    pub(super) fn named(name: &str) -> Option<&'static Self> {
        MORE.iter()
            .chain(&DISPLAY)
            .chain([&SANS])
            .find(|family| family.name.eq_ignore_ascii_case(name))
    }

    pub(super) fn face(&self, bold: bool) -> &Face {
        #[cfg(all(feature = "streamed", target_arch = "wasm32"))]
        if let Some(whole) = super::streamed::whole(self.name, bold) {
            return whole;
        }
        self.faces[usize::from(bold)].get_or_init(|| {
            // Layouts were written against the unkerned widths of the default font.
            let is_unkerned = self.name == SANS.name;
            let bytes = self.files[usize::from(bold)]().into();
            Face::new(Shapes::Outlines(OutlineFace::new(bytes, bold, is_unkerned)))
        })
    }
}

/// The default font, for text that is set one character after another.
#[derive(Clone, Copy)]
pub(crate) struct PlainFace {
    charmap: Charmap<'static>,
    /// Scaled to a size of 1.
    metrics: GlyphMetrics<'static>,
}

impl PlainFace {
    pub(crate) fn of(bold: bool) -> &'static Self {
        static FACES: LazyLock<[PlainFace; 2]> = LazyLock::new(|| {
            SANS.files.map(|file| {
                let tables = FontRef { data: file(), offset: 0, key: CacheKey::new() };
                PlainFace {
                    charmap: tables.charmap(),
                    metrics: tables.glyph_metrics(&[]).scale(1.0),
                }
            })
        });
        &FACES[usize::from(bold)]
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
