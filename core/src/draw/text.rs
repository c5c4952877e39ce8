//! Text, and where its lines and carets fall.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::font::{Faces, Font, PlainFace};
use super::typeset::{self, Line, plain};
use super::{Color, Rect};
use crate::math::{Vec2, max};

/// Which side of its rectangle each line of text keeps to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Align {
    /// Lines start at the left edge.
    #[default]
    Left,
    /// Lines are centred.
    Center,
    /// Lines end at the right edge.
    Right,
}

/// A string placed in a rectangle, midway between its top and bottom.
///
/// It is shaped, and each paragraph runs in the direction of its first letter. A line feed starts a new
/// line, a tab is four spaces wide, and other control characters show as U+FFFD. Text may overflow its
/// rectangle unless it is [clipped](super::DrawList::clipped).
///
/// ```
/// use anglerfish_core::draw::{Align, DrawList, Rect, Text};
///
/// let mut list = DrawList::new();
/// list.text(Text::new("Paused", Rect::CANVAS).size(48.0).bold(true).align(Align::Center));
/// assert_eq!(list.labels().next().unwrap().text.string, "Paused");
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[must_use = "text shows only once it is added to a `DrawList`"]
pub struct Text<'a> {
    /// What it says.
    pub string: &'a str,
    /// Where it goes.
    pub rect: Rect,
    /// The size of the type, in canvas units to the em.
    pub size: f32,
    /// The colour of the letters and the caret.
    pub color: Color,
    /// The side that lines keep to.
    pub align: Align,
    /// Whether the type is bold.
    pub bold: bool,
    /// Whether lines break to fit the rectangle's width.
    pub wrap: bool,
    /// The byte that a caret stands before.
    pub caret: Option<usize>,
    /// The highlighted bytes.
    pub selection: Range<usize>,
    /// How far the text is moved to the left.
    pub scroll: f32,
    /// Its typeface, if that is not the built-in one.
    pub font: Option<Font>,
    /// The colour of a rim around the letters, and its width.
    pub outline: Option<(Color, f32)>,
    /// The colour of a copy behind the letters, and how far it is moved.
    pub shadow: Option<(Color, Vec2)>,
    /// The distance between lines, as a multiple of the font's own.
    pub line_spacing: f32,
}

impl<'a> Text<'a> {
    /// White text of size 20, at the left of `rect`.
    pub fn new(string: &'a str, rect: Rect) -> Self {
        Self {
            string,
            rect,
            size: 20.0,
            color: Color::WHITE,
            align: Align::Left,
            bold: false,
            wrap: false,
            caret: None,
            selection: 0..0,
            scroll: 0.0,
            font: None,
            outline: None,
            shadow: None,
            line_spacing: 1.0,
        }
    }

    /// Sets the size of the type.
    pub fn size(self, size: f32) -> Self {
        Self { size, ..self }
    }

    /// Sets the colour.
    pub fn color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// Sets the side that lines keep to.
    pub fn align(self, align: Align) -> Self {
        Self { align, ..self }
    }

    /// Chooses bold or regular type.
    pub fn bold(self, bold: bool) -> Self {
        Self { bold, ..self }
    }

    /// Sets it in a font of your own, which [`bold`](Self::bold) thickens unless it is a pixel font.
    pub fn font(self, font: &Font) -> Self {
        Self { font: Some(font.clone()), ..self }
    }

    /// Draws a rim around the letters. It takes no room, and is at most a quarter of the type's size wide.
    pub fn outline(self, color: Color, width: f32) -> Self {
        Self { outline: Some((color, width)), ..self }
    }

    /// Draws a copy of the letters, with any outline, behind them.
    pub fn shadow(self, color: Color, offset: Vec2) -> Self {
        Self { shadow: Some((color, offset)), ..self }
    }

    /// Multiplies the distance between lines.
    pub fn line_spacing(self, line_spacing: f32) -> Self {
        Self { line_spacing, ..self }
    }

    /// Breaks lines to fit the rectangle: where Unicode allows, and inside a word that is wider than it.
    pub fn wrap(self, wrap: bool) -> Self {
        Self { wrap, ..self }
    }

    /// Shows a caret before the given byte.
    pub fn caret(self, caret: Option<usize>) -> Self {
        Self { caret, ..self }
    }

    /// Highlights a range of bytes.
    pub fn selection(self, selection: Range<usize>) -> Self {
        Self { selection, ..self }
    }

    /// Moves the text left by `scroll`, as a full text field does.
    pub fn scroll(self, scroll: f32) -> Self {
        Self { scroll, ..self }
    }

    /// The bytes of each line, without the spaces or the line ending at which it breaks.
    pub fn lines(&self) -> impl Iterator<Item = Range<usize>> + use<'a> {
        self.set_lines().map(|line| line.bytes)
    }

    /// The smallest rectangle that holds every line.
    pub fn bounds(&self) -> Rect {
        let (width, count) = self.set_lines().fold((0.0, 0_usize), |(widest, count), line| {
            (max(widest, line.width * self.size), count + 1)
        });
        let height = count as f32 * self.size * self.line_height();
        Rect::new(self.left(width), self.rect.center().y - height / 2.0, width, height)
    }

    /// Another string in the same place and style.
    pub(crate) fn with_string(self, string: &str) -> Text<'_> {
        let Self { rect, size, color, align, bold, wrap, caret, selection, scroll, .. } = self;
        let Self { font, outline, shadow, line_spacing, .. } = self;
        Text {
            string,
            rect,
            size,
            color,
            align,
            bold,
            wrap,
            caret,
            selection,
            scroll,
            font,
            outline,
            shadow,
            line_spacing,
        }
    }

    /// Multiplies each of its lengths but those of its rectangle.
    pub(crate) fn scale_type(&mut self, factor: f32) {
        (self.size, self.scroll) = (self.size * factor, self.scroll * factor);
        self.outline = self.outline.map(|(color, width)| (color, width * factor));
        self.shadow = self.shadow.map(|(color, offset)| (color, offset * factor));
    }

    pub(crate) fn faces(&self) -> Faces<'_> {
        Faces { font: self.font.as_ref(), bold: self.bold }
    }

    /// The distance between baselines, in ems.
    pub(crate) fn line_height(&self) -> f32 {
        self.faces().line()[0] * self.line_spacing
    }

    /// Its lines, as glyphs.
    pub(crate) fn set_lines(&self) -> impl Iterator<Item = Line<'a>> + use<'a> {
        typeset::lines(self.string, self.faces(), self.wrap.then_some(self.rect.w / self.size))
    }

    /// Where a line of `width` starts.
    pub(crate) fn left(&self, width: f32) -> f32 {
        let indent = match self.align {
            Align::Left => 0.0,
            Align::Center => (self.rect.w - width) / 2.0,
            Align::Right => self.rect.w - width,
        };
        self.rect.x + indent - self.scroll
    }
}

/// The width and height of `string` when it is not wrapped. [`Text::bounds`] measures wrapped text.
///
/// ```
/// # use anglerfish_core::draw::measure;
/// assert!(measure("WWW", 20.0, false).x > measure("iii", 20.0, false).x);
/// assert_eq!(measure("two\nlines", 20.0, false).y, 50.0);
/// ```
pub fn measure(string: &str, size: f32, bold: bool) -> Vec2 {
    Text::new(string, Rect::default()).size(size).bold(bold).bounds().size()
}

/// How far from the left end of `line` a caret before byte `offset` stands.
pub fn caret_x(line: &str, size: f32, bold: bool, offset: usize) -> f32 {
    let faces = Faces { font: None, bold };
    if plain::suits(line, faces) {
        return PlainFace::of(bold).width(&line[..line.floor_char_boundary(offset)]) * size;
    }
    typeset::line(line, faces).caret(offset, |glyph| glyph.advance) * size
}

/// The byte offset of the caret nearest to `x`. It never splits a grapheme cluster.
///
/// ```
/// # use anglerfish_core::draw::{caret_offset, caret_x};
/// let x = caret_x("e\u{301}el", 20.0, false, 3);
/// assert_eq!(caret_offset("e\u{301}el", 20.0, false, x - 1.0), 3);
/// ```
pub fn caret_offset(line: &str, size: f32, bold: bool, x: f32) -> usize {
    let faces = Faces { font: None, bold };
    if plain::suits(line, faces) {
        return plain::caret_offset(line, PlainFace::of(bold), size, x);
    }
    typeset::line(line, faces).offset_at(x / size)
}
