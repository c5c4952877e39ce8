//! The words and style of a text object.

use crate::draw::Color;

/// What a text [`Object`](super::Object) says, for the game to show in its own way.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[expect(clippy::struct_excessive_bools, reason = "they are independent, as in the editor")]
pub struct ObjectText {
    /// Its words.
    pub string: String,
    /// The name of the font's family.
    pub font: String,
    /// The size of the type, in pixels.
    pub size: f32,
    /// The colour of the letters.
    pub color: Color,
    /// Whether the type is bold.
    pub bold: bool,
    /// Whether it is italic.
    pub italic: bool,
    /// Whether it has a line under it.
    pub underline: bool,
    /// Whether it has a line through it.
    pub strikeout: bool,
    /// Whether pairs of letters are kerned.
    pub kerning: bool,
    /// Whether lines break to fit the object's width.
    pub wrap: bool,
    /// Where it lies in the object's rectangle, across and then down.
    pub align: [Alignment; 2],
}

/// Where text lies along one side of its rectangle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Alignment {
    /// At the left or the top.
    Start,
    /// In the middle.
    Center,
    /// At the right or the bottom.
    End,
    /// Spread to both edges.
    Justify,
}
