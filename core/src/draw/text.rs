//! Text, and where its lines and carets fall.

use std::iter;
use std::ops::Range;

use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use super::font::{Face, Font, LINE_HEIGHT};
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
/// A line feed starts a new line; other control characters show as U+FFFD. Text may overflow its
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

    /// Sets it in a font of your own, on which [`bold`](Self::bold) has no effect.
    pub fn font(self, font: &Font) -> Self {
        Self { font: Some(font.clone()), ..self }
    }

    /// Breaks lines at spaces to fit the rectangle, and inside a word that is wider than it.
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

    /// The bytes of each line, without the space or line ending at which it breaks.
    pub fn lines(&self) -> impl Iterator<Item = Range<usize>> + use<'a> {
        let (string, font, bold) = (self.string, self.font.clone(), self.bold);
        let room = self.wrap.then_some(self.rect.w / self.size);
        let mut next = Some(0);
        iter::from_fn(move || {
            let start = next?;
            let (length, skip) = first_line(&string[start..], &Face::of(font.as_ref(), bold), room);
            next = skip.map(|skip| start + length + skip);
            Some(start..start + length)
        })
    }

    /// The smallest rectangle that holds every line.
    pub fn bounds(&self) -> Rect {
        let (width, count) = self.lines().fold((0.0, 0_usize), |(widest, count), line| {
            (max(widest, self.width(line)), count + 1)
        });
        let height = count as f32 * self.size * LINE_HEIGHT;
        Rect::new(self.left(width), self.rect.center().y - height / 2.0, width, height)
    }

    /// Another string in the same place and style.
    pub(super) fn with_string(self, string: &str) -> Text<'_> {
        let Self { rect, size, color, align, bold, wrap, caret, selection, scroll, font, .. } =
            self;
        Text { string, rect, size, color, align, bold, wrap, caret, selection, scroll, font }
    }

    pub(crate) fn face(&self) -> Face<'_> {
        Face::of(self.font.as_ref(), self.bold)
    }

    /// The width of `bytes`, which must start and end between characters.
    pub(crate) fn width(&self, bytes: Range<usize>) -> f32 {
        self.face().width(&self.string[bytes]) * self.size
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

/// The length of the first line that fits in `room` ems, and the bytes to skip if another follows.
fn first_line(string: &str, font: &Face<'_>, room: Option<f32>) -> (usize, Option<usize>) {
    /// Keeps rounding from wrapping text in a rectangle that was measured for it.
    const SLACK: f32 = 1e-3;
    let Some(room) = room else {
        let Some((line, _)) = string.split_once('\n') else { return (string.len(), None) };
        let length = line.strip_suffix('\r').unwrap_or(line).len();
        return (length, Some(line.len() + 1 - length));
    };
    let (mut width, mut space) = (0.0, None);
    for (at, cluster) in string.grapheme_indices(true) {
        width += font.width(cluster);
        match cluster {
            "\n" | "\r\n" => return (at, Some(cluster.len())),
            " " => space = Some(at),
            _ if at > 0 && width > room + SLACK => {
                return space.map_or((at, Some(0)), |space| (space, Some(1)));
            }
            _ => {}
        }
    }
    (string.len(), None)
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

/// How far from the start of `line` a caret before byte `offset` stands.
pub fn caret_x(line: &str, size: f32, bold: bool, offset: usize) -> f32 {
    Face::of(None, bold).width(&line[..line.floor_char_boundary(offset)]) * size
}

/// The byte offset of the caret nearest to `x`. It never splits a grapheme cluster.
///
/// ```
/// # use anglerfish_core::draw::{caret_offset, caret_x};
/// let x = caret_x("e\u{301}el", 20.0, false, 3);
/// assert_eq!(caret_offset("e\u{301}el", 20.0, false, x - 1.0), 3);
/// ```
pub fn caret_offset(line: &str, size: f32, bold: bool, x: f32) -> usize {
    let font = Face::of(None, bold);
    let mut left = 0.0;
    for (at, cluster) in line.grapheme_indices(true) {
        let width = font.width(cluster) * size;
        if x < left + width / 2.0 {
            return at;
        }
        left += width;
    }
    line.len()
}
