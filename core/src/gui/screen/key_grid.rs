//! The on-screen keyboard, with which a gamepad types.

use crate::draw::Rect;
use crate::gui::control::ControlId;
use crate::input::Key;
use crate::math::{Vec2, min, vec2};
use crate::stable_hash::hashed_struct;

const COLUMNS: usize = 10;

/// Rows of characters. Under them is one of [`COMMANDS`].
const ROWS: usize = 4;

const PAGES: [[&str; ROWS]; 3] = [
    ["1234567890", "qwertyuiop", "asdfghjkl'", "zxcvbnm,.-"],
    ["!?@#&%+=()", "QWERTYUIOP", "ASDFGHJKL\"", "ZXCVBNM;:_"],
    ["àáâäãåæçèé", "êëìíîïñòóô", "öõøœßùúûüý", "/\\*<>[]$€~"],
];

/// Each is two columns wide.
const COMMANDS: [(&str, Command); COLUMNS / 2] = [
    ("ABC", Command::Page(1)),
    ("àé/", Command::Page(2)),
    ("Space", Command::Type(' ')),
    ("Delete", Command::Delete),
    ("Done", Command::Submit),
];

/// The room for one key and around them all, on the default canvas. A key is 4 × 2 cells of a terminal.
const PITCH: Vec2 = vec2(64.0, 60.0);
const MARGIN: Vec2 = vec2(16.0, 15.0);

/// What a key of the grid does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    Type(char),
    Delete,
    /// Shows this page, or the first if this one is showing.
    Page(usize),
    Submit,
    Close,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct KeyGrid {
    /// The field that it types in. It closes when that loses the focus.
    pub field: ControlId,
    page: usize,
    row: usize,
    column: usize,
}

hashed_struct!(KeyGrid { field, page, row, column });

impl KeyGrid {
    pub(super) fn new(field: ControlId) -> Self {
        Self { field, page: 0, row: 1, column: 0 }
    }

    /// Takes a key that the pad pressed, and returns what is for the field or the screen to do.
    pub(super) fn press(&mut self, key: Key) -> Option<Command> {
        let stride = if self.row == ROWS { 2 } else { 1 };
        match key {
            Key::Up => self.row = (self.row + ROWS) % (ROWS + 1),
            Key::Down => self.row = (self.row + 1) % (ROWS + 1),
            Key::Left => self.column = (self.column + COLUMNS - stride) % COLUMNS,
            Key::Right => self.column = (self.column + stride) % COLUMNS,
            Key::PageUp => self.page = (self.page + PAGES.len() - 1) % PAGES.len(),
            Key::PageDown => self.page = (self.page + 1) % PAGES.len(),
            Key::Enter => match self.key(self.row, self.column).1 {
                Command::Page(page) => self.page = if self.page == page { 0 } else { page },
                command => return Some(command),
            },
            Key::Space => return Some(Command::Type(' ')),
            Key::Backspace => return Some(Command::Delete),
            Key::Escape => return Some(Command::Close),
            _ => {}
        }
        None
    }

    /// Its panel, at the bottom of `room` unless that would hide `field`, and how much it is scaled.
    pub(super) fn place(field: Rect, room: Vec2, scale: f32) -> (Rect, f32) {
        let size = PITCH * vec2(COLUMNS as f32, ROWS as f32 + 1.0) + 2.0 * MARGIN;
        let scale = min(scale, (room / size).min_element());
        let size = size * scale;
        let is_above = field.max().y > room.y - size.y && field.y > room.y - field.max().y;
        let y = if is_above {
            (field.y - size.y - MARGIN.y * scale).clamp(0.0, room.y)
        } else {
            room.y - size.y
        };
        (Rect::new((room.x - size.x) / 2.0, y, size.x, size.y), scale)
    }

    /// Each key's label, its rectangle from the corner of an unscaled panel, and whether it is chosen.
    pub(super) fn keys(&self) -> impl Iterator<Item = (&'static str, Rect, bool)> {
        (0..=ROWS).flat_map(move |row| {
            let stride = if row == ROWS { 2 } else { 1 };
            (0..COLUMNS).step_by(stride).map(move |column| {
                let corner = MARGIN + PITCH * vec2(column as f32, row as f32);
                let rect = Rect::new(corner.x, corner.y, PITCH.x * stride as f32, PITCH.y);
                let is_chosen = self.row == row && self.column / stride == column / stride;
                (self.key(row, column).0, rect.inflate(-4.0), is_chosen)
            })
        })
    }

    fn key(&self, row: usize, column: usize) -> (&'static str, Command) {
        let mut characters =
            PAGES[self.page].get(row).into_iter().flat_map(|row| row.split_inclusive(|_| true));
        match (characters.nth(column), COMMANDS[column / 2]) {
            (Some(label), _) => (label, Command::Type(label.parse().unwrap_or(' '))),
            (None, (_, command)) if command == Command::Page(self.page) => ("abc", command),
            (None, command) => command,
        }
    }
}
