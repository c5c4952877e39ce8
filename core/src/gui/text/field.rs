//! Editable text, with its caret and selection. Where it is measured, a [`Text`] says how it is set.

use std::ops::Range;
use std::sync::Arc;

use serde::{Serialize, Serializer};
use unicode_segmentation::UnicodeSegmentation;

use super::form::{Form, first_offset};
use super::history::{History, Line};
use super::motion::{next, paragraph_at, previous, sideways, snap, word_at};
use super::ruler::Ruler;
use super::{Feeder, TextKeyboard};
use crate::draw::{Text, typeset};
use crate::gui::effect::Effect;
use crate::input::{Key, Modifiers};
use crate::kit_rules;
use crate::math::{max, min};
use crate::sim::Request;

/// What a control made of a key.
pub(crate) enum Response {
    /// It is not a key for this control.
    Ignored,
    Handled,
    /// It needs the host's clipboard.
    Clipboard(Request),
    /// It is handled, and the screen has more to do.
    Effect(Effect),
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
    form: Form,
    /// Grows with each change to the text.
    revision: usize,
    is_focused: bool,
}

impl Serialize for Field {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // This order is in users' replays, and so is each step of undo as a whole line.
        let Self {
            line,
            placeholder,
            limit,
            scroll,
            history,
            ruler: _,
            typing,
            feeder,
            form: _,
            revision: _,
            is_focused: _,
        } = self;
        (line, placeholder, limit, scroll, history.lines(line), typing, feeder)
            .serialize(serializer)
    }
}

impl Field {
    pub(crate) fn multiline() -> Self {
        Self { form: Form::Paragraphs, ..Self::default() }
    }

    /// A field that holds source text byte for byte.
    pub(crate) fn source(text: &str) -> Self {
        let start = first_offset(text);
        let line = Line { text: Arc::new(text.to_owned()), caret: start, anchor: start };
        Self { line, form: Form::Source, ..Self::default() }
    }

    /// All its state, for a hash that does not spell out a long text for each step of undo.
    pub(crate) fn brief_state(&self) -> impl Serialize {
        (&self.line, &self.history, self.typing, &self.feeder)
    }

    pub(crate) fn revision(&self) -> usize {
        self.revision
    }

    pub(crate) fn text(&self) -> &str {
        &self.line.text
    }

    pub(crate) fn bytes(&self) -> usize {
        self.line.text.len() + self.placeholder.len() + self.history.bytes()
    }

    /// Whether it needs no shaping when it is set as `look` is.
    pub(crate) fn is_plain(&mut self, look: &Text<'_>) -> bool {
        look.font.is_none() && self.ruler.suits(&self.line.text)
    }

    /// Scrolls just enough to keep the caret within the rectangle of `look`.
    pub(crate) fn follow_caret(&mut self, look: &Text<'_>) {
        let (size, width) = (look.size, look.rect.w);
        let (caret, end) = if self.is_plain(look) {
            let mut ends = self
                .ruler
                .widths_from(&self.line.text, look.bold, self.line.caret)
                .map(|it| it * size);
            let caret = ends.next().unwrap_or_default();
            // Text beyond a whole width from the caret cannot matter.
            let mut end = caret;
            while end - width < caret
                && let Some(further) = ends.next()
            {
                end = further;
            }
            (caret, end)
        } else {
            let line = typeset::line(&self.line.text, look.faces());
            (line.caret(self.line.caret, |glyph| glyph.advance) * size, line.width * size)
        };
        self.scroll = max(0.0, min(min(caret, end - width), max(self.scroll, caret - width)));
    }

    pub(crate) fn caret(&self) -> usize {
        self.line.caret
    }

    pub(crate) fn anchor(&self) -> usize {
        self.line.anchor
    }

    pub(crate) fn is_focused(&self) -> bool {
        self.is_focused
    }

    pub(crate) fn limit(&self) -> usize {
        self.limit
    }

    pub(crate) fn selection(&self) -> Range<usize> {
        self.line.caret.min(self.line.anchor)..self.line.caret.max(self.line.anchor)
    }

    /// Replaces the text from outside. The text that it already holds keeps the caret and the history.
    pub(crate) fn set_text(&mut self, text: &str) {
        if text == self.text() {
            return;
        }
        let (old, scroll) = (std::mem::take(&mut self.line), self.scroll);
        (self.scroll, self.ruler) = Default::default();
        self.insert(text, false);
        self.history = History::default();
        // A handler that tidies what is being typed must not throw the caret to the end.
        if self.is_focused && old.caret < old.text.len() && !kit_rules::has_first_screens() {
            let ((before, after), new) = (old.text.split_at(old.caret), self.text());
            let from_end =
                new.grapheme_indices(true).rev().take(after.graphemes(true).count()).last();
            let caret = if new.starts_with(before) && !new.ends_with(after) {
                old.caret
            } else {
                from_end.map_or(0, |it| it.0)
            };
            self.move_to(snap(new, caret, next), false);
            self.scroll = scroll;
        }
    }

    pub(crate) fn set_limit(&mut self, limit: usize) {
        self.limit = limit;
        // An empty field keeps its history.
        let text = std::mem::take(&mut self.line).text;
        self.set_text(&text);
    }

    pub(crate) fn set_focused(&mut self, focused: bool) {
        self.is_focused = focused;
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

    /// Puts text in place of the selection, as much as fits.
    pub(crate) fn insert(&mut self, text: &str, typing: bool) {
        let mut clean = self.form.clean(text);
        let selection = self.selection();
        let (before, after) =
            (&self.line.text[..selection.start], &self.line.text[selection.end..]);
        let bytes = self.form.most_bytes().saturating_sub(before.len() + after.len());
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
            self.replace(selection, &clean, typing && self.typing);
        }
        self.move_to(snap(self.text(), caret, next), false);
        self.typing = typing && changed;
    }

    /// Changes some bytes, as a step of undo unless it `joins` the last. The caret must be placed next.
    pub(crate) fn replace(&mut self, bytes: Range<usize>, text: &str, joins: bool) {
        self.ruler.forget_from(bytes.start);
        self.history.replace(&mut self.line, bytes, text, joins);
        self.revision = self.revision.wrapping_add(1);
    }

    /// Selects between any two offsets. Each goes back to a place where a caret can stand.
    pub(crate) fn select(&mut self, anchor: usize, caret: usize) {
        for (offset, select) in [(anchor, false), (caret, true)] {
            let text = self.text();
            self.move_to(snap(text, text.floor_char_boundary(offset), previous), select);
        }
    }

    pub(crate) fn move_to(&mut self, offset: usize, select: bool) {
        let offset = offset.max(self.form.start_of(self.text()));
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

    /// Selects the word, or the gap, that holds a byte.
    pub(crate) fn select_word(&mut self, offset: usize) {
        let word = word_at(self.text(), offset).unwrap_or(offset..offset);
        self.move_to(word.start, false);
        self.move_to(word.end, true);
    }

    /// Stretches a selection of whole words from the first that was selected to the one that holds a byte.
    pub(crate) fn select_words_to(&mut self, offset: usize) {
        let (text, Line { caret, anchor, .. }) = (self.text(), &self.line);
        let first = word_at(text, if caret < anchor { anchor - 1 } else { *anchor });
        if let (Some(first), Some(last)) = (first, word_at(text, offset)) {
            let is_before = last.start < first.start;
            (self.line.anchor, self.line.caret) =
                if is_before { (first.end, last.start) } else { (first.start, last.end) };
        }
    }

    pub(crate) fn select_paragraph(&mut self, offset: usize) {
        let paragraph = paragraph_at(self.text(), offset);
        self.move_to(paragraph.start, false);
        self.move_to(paragraph.end, true);
    }

    /// Moves the caret for the left or the right arrow.
    fn arrow(&mut self, rightwards: bool, by_word: bool, select: bool, look: &Text<'_>) {
        let is_plain = self.form == Form::Source || self.is_plain(look);
        let (text, caret, selection) = (self.text(), self.line.caret, self.selection());
        let offset = if !selection.is_empty() && !select && !by_word {
            let is_mirrored =
                !is_plain && typeset::is_right_to_left(&text[paragraph_at(text, caret)]);
            if rightwards == is_mirrored { selection.start } else { selection.end }
        } else if !is_plain {
            sideways(&look.clone().with_string(text), caret, rightwards, by_word)
        } else if rightwards {
            next(text, caret, by_word)
        } else {
            previous(text, caret, by_word)
        };
        self.move_to(offset, select);
    }

    /// Deletes the selection or, if there is none, from the caret to `offset`.
    fn delete_to(&mut self, offset: usize) {
        if self.selection().is_empty() {
            self.line.anchor = offset.max(self.form.start_of(self.text()));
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
            self.revision = self.revision.wrapping_add(1);
        }
        self.typing = false;
    }

    pub(crate) fn key(&mut self, key: Key, held: Modifiers, look: &Text<'_>) -> Response {
        let (ctrl, shift) = (held.ctrl && !held.alt, held.shift);
        let (caret, selection) = (self.line.caret, self.selection());
        match key {
            Key::Left | Key::Right => self.arrow(key == Key::Right, ctrl, shift, look),
            Key::Home => self.move_to(0, shift),
            Key::End => self.move_to(self.line.text.len(), shift),
            Key::Backspace => self.delete_to(previous(self.text(), caret, ctrl)),
            Key::Delete if shift && !selection.is_empty() => return self.copy(true),
            Key::Delete => self.delete_to(next(self.text(), caret, ctrl)),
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
