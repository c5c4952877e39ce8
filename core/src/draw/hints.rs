//! What parts of a frame mean, for frontends too coarse to show it in pixels.

use super::{Color, DrawList, Label, Rect, Text};
use crate::math::Vec2;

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
    pub(super) fn saying(self, string: &str) -> Hint<'_> {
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

/// A hint as the list keeps it.
#[derive(Clone, Debug)]
pub(super) struct Kept {
    hint: Hint<'static>,
    bytes: std::ops::Range<usize>,
    rect: Rect,
    color: Color,
    /// How many commands come before it.
    after: usize,
    clip: Rect,
}

impl DrawList {
    /// Says what was just drawn in `rect`, and in which colour.
    pub fn hint(&mut self, hint: Hint<'_>, rect: Rect, color: Color) {
        let (clip, start) = (self.clip(), self.strings.len());
        if clip.intersect(rect).is_empty() {
            return;
        }
        if let Hint::Symbol(string) | Hint::Figure(string) = hint {
            self.strings.push_str(string);
        }
        let (bytes, after) = (start..self.strings.len(), self.commands.len());
        self.hints.push(Kept { hint: hint.saying(""), bytes, rect, color, after, clip });
    }

    /// Every hint that shows, back to front, with its rectangle and colour. As with
    /// [`labels`](Self::labels), these allow for what is drawn over their middle.
    pub fn hints(&self) -> impl Iterator<Item = (Hint<'_>, Rect, Color)> {
        self.hints.iter().filter_map(|kept| {
            let (hint, rect) = (kept.hint.saying(&self.strings[kept.bytes.clone()]), kept.rect);
            let shown = rect.intersect(kept.clip);
            // A panel's own controls cover its middle.
            let later = if hint == Hint::Panel { &[] } else { &self.commands[kept.after..] };
            let label = Label { text: Text::new("", rect).color(kept.color), clip: kept.clip };
            let label = label.under(Rect::around(shown.center(), Vec2::splat(0.5)), later)?;
            Some((hint, shown, label.text.color))
        })
    }
}
