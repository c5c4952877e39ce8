//! What parts of a frame are, in words, for a player who cannot see it.

use super::Rect;

/// A control or a piece of text, as a screen reader is told of it. A `Screen` describes its own, and
/// a game that draws its own menus adds them with [`DrawList::describe`](super::DrawList::describe).
///
/// ```
/// use anglerfish_core::draw::{Description, DrawList, Rect, Role};
///
/// let mut list = DrawList::new().with_descriptions();
/// list.describe(|| Description::new(Role::Button, "Play", Rect::new(40.0, 40.0, 200.0, 50.0)));
/// assert_eq!(list.descriptions()[0].label, "Play");
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Description {
    /// What kind of thing it is.
    pub role: Role,
    /// What it says, or what it is for.
    pub label: String,
    /// Where it is. A screen reader presses it with a click in the middle of this.
    pub rect: Rect,
    /// Whether it has the keyboard.
    pub is_focused: bool,
    /// Whether it can be used now.
    pub is_enabled: bool,
}

impl Description {
    /// Something that can be used, and does not have the keyboard.
    pub fn new(role: Role, label: impl Into<String>, rect: Rect) -> Self {
        Self { role, label: label.into(), rect, is_focused: false, is_enabled: true }
    }
}

/// The kind of a [`Description`], with the value that it has now.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Role {
    /// Words to read.
    Text,
    /// A picture that its label stands for.
    Picture,
    /// Something to press.
    Button,
    /// A switch that is on or off.
    Checkbox(bool),
    /// A number that the arrow keys change: the least, the present one and the greatest.
    Slider([f64; 3]),
    /// A bar that is so many hundredths full.
    Meter(u8),
    /// A choice that the arrow keys change, and what is chosen.
    Choice(String),
    /// A line to type in, and its text. While it has the keyboard, a phone shows its own.
    Field(String),
    /// The same for several lines.
    Lines(String),
}
