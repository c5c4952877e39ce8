//! One line of editable text. Carets only ever stand between grapheme clusters.

use std::ops::Range;
use std::sync::Arc;

use serde::{Serialize, Serializer};
use unicode_segmentation::{GraphemeCursor, UnicodeSegmentation};

use super::history::{History, Line};
use super::ruler::Ruler;
use super::{Feeder, TextKeyboard};
use crate::gui::limits;
use crate::input::{Key, Modifiers};
use crate::math::{max, min};
use crate::sim::Request;

/// What a control made of a key.
pub(crate) enum Response {
    /// It is not a key for this control.
    Ignored,
    Handled,
    /// It needs the host's clipboard.
    Clipboard(Request),
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Field {
    line: Line,
    pub placeholder: Arc<str>,
    /// The most graphemes that it holds; 0 for no limit.
    limit: usize,
    /// How far the text is moved left, in canvas units.
    pub scroll: f32,
    history: History,
    ruler: Ruler,
    /// Whether the last thing done was typing, so that more typing joins its undo step.
    typing: bool,
    feeder: Feeder,
}

impl Serialize for Field {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // This order is in users' replays, and so is each step of undo as a whole line.
        let Self { line, placeholder, limit, scroll, history, ruler: _, typing, feeder } = self;
        (line, placeholder, limit, scroll, history.lines(line), typing, feeder)
            .serialize(serializer)
    }
}

impl Field {
    pub(crate) fn text(&self) -> &str {
        &self.line.text
    }

    pub(crate) fn bytes(&self) -> usize {
        self.line.text.len() + self.placeholder.len() + self.history.bytes()
    }

    /// Scrolls just enough to keep the caret within `width`, in type of this size and weight.
    pub(crate) fn follow_caret(&mut self, size: f32, bold: bool, width: f32) {
        let mut ends =
            self.ruler.widths_from(&self.line.text, bold, self.line.caret).map(|it| it * size);
        let caret = ends.next().unwrap_or_default();
        // Text beyond a whole width from the caret cannot matter.
        let mut end = caret;
        while end - width < caret
            && let Some(further) = ends.next()
        {
            end = further;
        }
        self.scroll = max(0.0, min(min(caret, end - width), max(self.scroll, caret - width)));
    }

    pub(crate) fn caret(&self) -> usize {
        self.line.caret
    }

    pub(crate) fn limit(&self) -> usize {
        self.limit
    }

    pub(crate) fn selection(&self) -> Range<usize> {
        self.line.caret.min(self.line.anchor)..self.line.caret.max(self.line.anchor)
    }

    /// Replaces the text from outside. The text that it already holds keeps the caret and the history.
    pub(crate) fn set_text(&mut self, text: &str) {
        if text != self.text() {
            (self.line, self.scroll, self.ruler) = Default::default();
            self.insert(text, false);
            self.history = History::default();
        }
    }

    pub(crate) fn set_limit(&mut self, limit: usize) {
        self.limit = limit;
        // An empty field keeps its history.
        let text = std::mem::take(&mut self.line).text;
        self.set_text(&text);
    }

    pub(crate) fn set_focused(&mut self, focused: bool) {
        if focused {
            self.feeder.enable();
        } else {
            self.feeder.disable();
            self.scroll = 0.0;
        }
        self.move_to(self.line.caret, false);
    }

    /// Types what the shared keyboard has gathered, if this field has the focus.
    pub(crate) fn read(&mut self, keyboard: &mut dyn TextKeyboard) {
        self.feeder.feed(keyboard);
        let typed = self.feeder.text().to_owned();
        self.feeder.clear();
        if !typed.is_empty() {
            self.insert(&typed, true);
        }
    }

    /// Puts text in place of the selection, as much as fits. Line breaks and tabs become spaces.
    pub(crate) fn insert(&mut self, text: &str, typing: bool) {
        let mut clean =
            text.replace("\r\n", " ").replace(['\r', '\n', '\t', '\u{2028}', '\u{2029}'], " ");
        clean.retain(|character| !character.is_control());
        let selection = self.selection();
        let (before, after) =
            (&self.line.text[..selection.start], &self.line.text[selection.end..]);
        let bytes = limits::STRING_BYTES.saturating_sub(before.len() + after.len());
        clean.truncate(clean.floor_char_boundary(bytes));
        // A text has no more graphemes than bytes, so most need no counting.
        if (1..before.len() + clean.len() + after.len()).contains(&self.limit) {
            let room = self.limit.saturating_sub(after.graphemes(true).count());
            // Counting from the start lets an accent join the last letter of a full field.
            let head = format!("{before}{clean}");
            let end = head.grapheme_indices(true).nth(room).map_or(head.len(), |(at, _)| at);
            clean.truncate(end.saturating_sub(before.len()));
        }
        let (caret, changed) =
            (selection.start + clean.len(), clean != self.text()[selection.clone()]);
        if changed {
            self.ruler.forget_from(selection.start);
            self.history.replace(&mut self.line, selection, &clean, typing && self.typing);
        }
        self.move_to(self.snap(caret, Self::next), false);
        self.typing = typing && changed;
    }

    pub(crate) fn move_to(&mut self, offset: usize, select: bool) {
        self.line.caret = offset;
        if !select {
            self.line.anchor = offset;
        }
        self.typing = false;
    }

    pub(crate) fn select_all(&mut self) {
        self.move_to(0, false);
        self.move_to(self.line.text.len(), true);
    }

    /// Selects the word, or the gap, in which the caret stands.
    pub(crate) fn select_word(&mut self) {
        let words = self.line.text.split_word_bound_indices();
        if let Some((start, word)) = words.take_while(|(start, _)| *start <= self.line.caret).last()
        {
            (self.line.anchor, self.line.caret) =
                (self.snap(start, Self::previous), self.snap(start + word.len(), Self::next));
        }
    }

    fn cursor(&self, offset: usize) -> GraphemeCursor {
        GraphemeCursor::new(offset, self.line.text.len(), true)
    }

    /// `offset`, or one `step` from it if it is inside a cluster. Even the end of a word can be.
    fn snap(&self, offset: usize, step: fn(&Self, usize, bool) -> usize) -> usize {
        let whole = self.cursor(offset).is_boundary(&self.line.text, 0).unwrap_or(true);
        if whole { offset } else { step(self, offset, false) }
    }

    /// One grapheme to the left, or the start of the word there.
    fn previous(&self, offset: usize, by_word: bool) -> usize {
        let text = self.text();
        let previous = if by_word {
            text.unicode_word_indices().map(|(start, _)| start).take_while(|at| *at < offset).last()
        } else {
            self.cursor(offset).prev_boundary(text, 0).ok().flatten()
        };
        previous.map_or(0, |at| self.snap(at, Self::previous))
    }

    /// One grapheme to the right, or the end of the word there.
    fn next(&self, offset: usize, by_word: bool) -> usize {
        let text = self.text();
        let next = if by_word {
            text.unicode_word_indices().map(|(at, word)| at + word.len()).find(|end| *end > offset)
        } else {
            self.cursor(offset).next_boundary(text, 0).ok().flatten()
        };
        next.map_or(text.len(), |at| self.snap(at, Self::next))
    }

    /// Deletes the selection or, if there is none, from the caret to `offset`.
    fn delete_to(&mut self, offset: usize) {
        if self.selection().is_empty() {
            self.line.anchor = offset;
        }
        self.insert("", false);
    }

    fn copy(&mut self, cut: bool) -> Response {
        let selected = self.line.text[self.selection()].to_owned();
        if selected.is_empty() {
            return Response::Handled;
        }
        if cut {
            self.insert("", false);
        }
        Response::Clipboard(Request::Copy(selected))
    }

    fn travel(&mut self, forwards: bool) {
        if let Some(first_changed) = self.history.travel(&mut self.line, forwards) {
            self.ruler.forget_from(first_changed);
        }
        self.typing = false;
    }

    pub(crate) fn key(&mut self, key: Key, held: Modifiers) -> Response {
        let (ctrl, shift) = (held.ctrl && !held.alt, held.shift);
        let (caret, selection) = (self.line.caret, self.selection());
        let collapses = !selection.is_empty() && !shift && !ctrl;
        match key {
            Key::Left if collapses => self.move_to(selection.start, false),
            Key::Right if collapses => self.move_to(selection.end, false),
            Key::Left => self.move_to(self.previous(caret, ctrl), shift),
            Key::Right => self.move_to(self.next(caret, ctrl), shift),
            Key::Home => self.move_to(0, shift),
            Key::End => self.move_to(self.line.text.len(), shift),
            Key::Backspace => self.delete_to(self.previous(caret, ctrl)),
            Key::Delete if shift && !selection.is_empty() => return self.copy(true),
            Key::Delete => self.delete_to(self.next(caret, ctrl)),
            Key::A if ctrl => self.select_all(),
            Key::Z if ctrl => self.travel(shift),
            Key::Y if ctrl => self.travel(true),
            Key::C | Key::X | Key::Insert if ctrl => return self.copy(key == Key::X),
            Key::V if ctrl => return Response::Clipboard(Request::Paste),
            Key::Insert if shift => return Response::Clipboard(Request::Paste),
            // Its character comes through the text keyboard.
            _ if key.to_char().is_some() && !ctrl => {}
            _ => return Response::Ignored,
        }
        Response::Handled
    }
}
