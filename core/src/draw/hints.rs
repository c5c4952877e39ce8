//! What parts of a frame mean, for frontends too coarse to show it in pixels.

/// What a part of the picture is. It changes no pixel: a terminal uses it to put characters there.
///
/// ```
/// use anglerfish_core::draw::{Color, DrawList, Hint, Rect};
///
/// let (mut list, bar) = (DrawList::new(), Rect::new(20.0, 20.0, 200.0, 16.0));
/// list.fill(Rect { w: 50.0, ..bar }, Color::WHITE);
/// list.hint(Hint::Meter(0.25), bar, Color::WHITE);
/// assert_eq!(list.hints().count(), 1);
/// list.fill(Rect::CANVAS, Color::BLACK);
/// assert_eq!(list.hints().count(), 0);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Hint<'a> {
    /// Characters for a mark that is smaller than a cell or two, such as an arrow. Every terminal
    /// shows them; the other hints are for one without colour.
    Symbol(&'a str),
    /// Characters that take the place of a picture, such as `><>` for a fish.
    Figure(&'a str),
    /// A flat surface behind controls.
    Panel,
    /// A button or a field, around one line of text.
    Button,
    /// A bar that is this full, from 0 to 1.
    Meter(f32),
    /// The control that has the keyboard.
    Focus,
}

impl Hint<'_> {
    /// The same hint, with `string` for any characters.
    pub(super) fn with_string(self, string: &str) -> Hint<'_> {
        match self {
            Self::Symbol(_) => Hint::Symbol(string),
            Self::Figure(_) => Hint::Figure(string),
            Self::Panel => Hint::Panel,
            Self::Button => Hint::Button,
            Self::Meter(fraction) => Hint::Meter(fraction),
            Self::Focus => Hint::Focus,
        }
    }
}
