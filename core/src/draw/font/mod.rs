//! Fonts: lists of typefaces, in which each character is taken from the first that has it.

mod bitmap;
mod bmfont;
mod built_in;
mod face;
mod outline;
#[cfg(all(feature = "streamed", target_arch = "wasm32"))]
mod streamed;

use std::fmt;
use std::sync::Arc;

pub(crate) use self::bitmap::BitmapFace;
use self::built_in::Family;
pub(crate) use self::built_in::PlainFace;
pub(crate) use self::face::{Face, Shapes};
pub(crate) use self::outline::OutlineFace;
use crate::files::{FileError, Files, has_extension};
use crate::pixels::PixelBudget;

/// The distance between baselines, and how far the first lies below the top of its line, in ems. They
/// put capitals near the middle. A pixel font has its own.
const LINE: [f32; 2] = [1.25, 0.98];

const MOST_BYTES: usize = 64 << 20;

/// A TrueType, OpenType or `BMFont` font with its fallbacks, for [`Text::font`](super::Text::font).
/// Clones share it.
///
/// The last fallback is always the built-in `DejaVu` Sans. The system's fonts are never used, so text
/// measures the same on every machine.
///
/// ```
/// use anglerfish_core::draw::{Font, Rect, Text};
///
/// let mono = Font::decode("mono.ttf", dejavu::sans_mono::regular())?;
/// let width = |string| Text::new(string, Rect::CANVAS).font(&mono).bounds().w;
/// assert_eq!(width("WWW"), width("iii"));
/// assert!(mono.has('ß') && !mono.has('魚'));
/// # Ok::<(), anglerfish_core::assets::FileError>(())
/// ```
#[derive(Clone)]
pub struct Font(Arc<[Typeface]>);

#[derive(Clone)]
enum Typeface {
    BuiltIn(&'static Family),
    Own(Arc<Face>),
}

impl Typeface {
    fn face(&self, bold: bool) -> &Face {
        match self {
            Self::BuiltIn(family) => family.face(bold),
            Self::Own(face) => face,
        }
    }
}

impl Font {
    /// The most typefaces that one font tries.
    pub(crate) const MOST_FACES: usize = 16;

    /// Reads a `.ttf` or `.otf` file, or the first font of a `.ttc`. `path` names it in errors.
    ///
    /// # Errors
    /// If it is no such font, is cut short, or is over 64 MiB.
    pub fn decode(path: &str, bytes: impl Into<Arc<[u8]>>) -> Result<Self, FileError> {
        let bytes = within_limit(path, bytes.into())?;
        let face = OutlineFace::decode(bytes).map_err(|cause| FileError::new(path, cause))?;
        Ok(Self::of(Shapes::Outlines(face)))
    }

    /// Reads a `.ttf` or `.otf` file, or a `BMFont` `.fnt` with its pictures.
    ///
    /// # Errors
    /// If a file is missing, broken or over a limit.
    pub fn load(files: &dyn Files, path: &str) -> Result<Self, FileError> {
        Self::load_within(files, path, &mut PixelBudget::default())
    }

    /// The built-in `"sans"`, or with the feature `more-fonts`, `"serif"` or `"mono"`; or with
    /// `display-font`, `"display"`.
    pub fn built_in(name: &str) -> Option<Self> {
        Some(Self([Typeface::BuiltIn(Family::named(name)?)].into()))
    }

    /// This font, and `fallback` for the characters that it lacks. The first 16 typefaces count.
    #[must_use]
    pub fn or(&self, fallback: &Self) -> Self {
        Self(self.0.iter().chain(&*fallback.0).take(Self::MOST_FACES).cloned().collect())
    }

    /// Whether it or a fallback has a character. One that none has shows as a box.
    pub fn has(&self, character: char) -> bool {
        Faces { font: Some(self), bold: false }
            .missing(character.encode_utf8(&mut [0; 4]))
            .is_empty()
    }

    /// As [`load`](Self::load). The font counts towards `budget` as the pixels that would fill as much memory.
    pub(crate) fn load_within(
        files: &dyn Files,
        path: &str,
        budget: &mut PixelBudget,
    ) -> Result<Self, FileError> {
        let bytes = within_limit(path, files.read(path)?)?;
        budget.spend(bytes.len() / 4).map_err(|cause| FileError::new(path, cause))?;
        if has_extension(path, "fnt") {
            Ok(Self::of(Shapes::Pixels(bmfont::read(files, path, &bytes, budget)?)))
        } else {
            Self::decode(path, bytes)
        }
    }

    fn of(shapes: Shapes) -> Self {
        Self([Typeface::Own(Arc::new(Face::new(shapes)))].into())
    }
}

fn within_limit(path: &str, bytes: Arc<[u8]>) -> Result<Arc<[u8]>, FileError> {
    if bytes.len() > MOST_BYTES {
        return Err(FileError::new(path, "over the font limit of 64 MiB"));
    }
    Ok(bytes)
}

/// Two are equal if they are made of clones of the same fonts.
impl PartialEq for Font {
    fn eq(&self, other: &Self) -> bool {
        let [ours, theirs] = [self, other].map(|font| font.0.iter().map(|it| it.face(false).id));
        ours.eq(theirs)
    }
}

impl fmt::Debug for Font {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Font").field("typefaces", &self.0.len()).finish_non_exhaustive()
    }
}

/// The faces that a text is set in: those of its font, and then the built-in one.
#[derive(Clone, Copy)]
pub(crate) struct Faces<'a> {
    pub font: Option<&'a Font>,
    pub bold: bool,
}

impl<'a> Faces<'a> {
    /// Asks for what has yet to be downloaded to draw `string`.
    #[cfg(all(feature = "streamed", target_arch = "wasm32"))]
    pub(crate) fn fetch_for(self, string: &str) {
        let own = self.font.into_iter().flat_map(|font| &*font.0).filter_map(|it| match it {
            Typeface::BuiltIn(family) => Some(family.name),
            Typeface::Own(_) => None,
        });
        streamed::fetch_for(string, own.chain([Family::sans().name]), self.bold);
    }

    pub(crate) fn get(self, index: u8) -> &'a Face {
        let own = self.font.and_then(|font| font.0.get(usize::from(index)));
        own.map_or_else(|| Family::sans().face(self.bold), |typeface| typeface.face(self.bold))
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = &'a Face> {
        (0..=self.font.map_or(0, |font| font.0.len() as u8)).map(move |index| self.get(index))
    }

    /// The distance between baselines, and from the top of a line to its baseline, in ems.
    pub(crate) fn line(self) -> [f32; 2] {
        match self.font.map(|_| &self.get(0).shapes) {
            Some(Shapes::Pixels(face)) => face.line,
            _ => LINE,
        }
    }

    /// The characters of `text` that would show as boxes.
    pub(crate) fn missing(self, text: &str) -> Vec<char> {
        let maps: Vec<_> = self.iter().map(Face::characters).collect();
        let needs_glyph = |character: &char| !character.is_control() && !is_invisible(*character);
        text.chars().filter(needs_glyph).filter(|&it| !maps.iter().any(|has| has(it))).collect()
    }
}

/// Whether a character only steers shaping, direction or line breaks.
pub(crate) fn is_invisible(character: char) -> bool {
    matches!(
        u32::from(character),
        0xAD | 0x34F | 0x61C | 0x200B..=0x200F | 0x2028..=0x202E | 0x2060..=0x206F
            | 0xFE00..=0xFE0F | 0xFEFF | 0xE_0000..=0xE_0FFF
    )
}
