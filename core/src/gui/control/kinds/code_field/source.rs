//! A code field's text with its lines, and the edits that go by lines.

use std::ops::Range;

use serde::{Serialize, Serializer};

use super::highlight::{Class, Highlighter};
use super::lines::Lines;
use crate::gui::diagnostic::Fault;
use crate::gui::limits;
use crate::gui::text::Field;

const SPACES: &str = "        ";

#[derive(Clone, Debug)]
pub(super) struct Source {
    field: Field,
    lines: Lines,
    /// Plain text has none.
    highlighter: Option<Highlighter>,
}

impl Serialize for Source {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.field.brief_state(), self.is_highlighted()).serialize(serializer)
    }
}

impl Default for Source {
    fn default() -> Self {
        Self { field: Field::source(""), lines: Lines::of(""), highlighter: None }
    }
}

/// The spaces and tabs that a line starts with.
fn indent_of(line: &str) -> &str {
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}

/// How many bytes two texts have in common at their start, and then at the end of the rest.
fn unchanged_ends(old: &[u8], new: &[u8]) -> (usize, usize) {
    /// Whole blocks compare many times faster than their bytes do.
    const BLOCK: usize = 256;
    fn equal<T: PartialEq>(a: impl Iterator<Item = T>, b: impl Iterator<Item = T>) -> usize {
        a.zip(b).take_while(|(a, b)| a == b).count()
    }
    let mut head = BLOCK * equal(old.chunks_exact(BLOCK), new.chunks_exact(BLOCK));
    head += equal(old[head..].iter(), new[head..].iter());
    let (old, new) = (&old[head..], &new[head..]);
    let tail = BLOCK * equal(old.rchunks_exact(BLOCK), new.rchunks_exact(BLOCK));
    (head, tail + equal(old.iter().rev().skip(tail), new.iter().rev().skip(tail)))
}

impl Source {
    pub(super) fn field(&self) -> &Field {
        &self.field
    }

    pub(super) fn text(&self) -> &str {
        self.field.text()
    }

    pub(super) fn lines(&self) -> &Lines {
        &self.lines
    }

    pub(super) fn caret_line(&self) -> usize {
        self.lines.at(self.field.caret())
    }

    pub(super) fn bytes(&self) -> usize {
        let comments = self.highlighter.as_ref().map_or(0, Highlighter::bytes);
        self.field.bytes() + 8 * self.lines.count() + comments
    }

    pub(super) fn is_highlighted(&self) -> bool {
        self.highlighter.is_some()
    }

    pub(super) fn set_highlighted(&mut self, is_highlighted: bool) {
        self.highlighter = is_highlighted.then(|| Highlighter::of(self.text(), &self.lines));
    }

    /// The end and the class of each token of a line.
    pub(super) fn tokens(&self, line: usize) -> impl Iterator<Item = (usize, Option<Class>)> {
        let bytes = self.lines.bytes(line);
        let tokens = self.highlighter.as_ref().map(|it| it.tokens(self.text(), bytes.clone()));
        let whole = tokens.is_none().then_some((bytes.end, Some(Class::Plain)));
        tokens.into_iter().flatten().chain(whole)
    }

    fn scan(&mut self) {
        self.lines = Lines::of(self.text());
        self.set_highlighted(self.is_highlighted());
    }

    /// Changes the field, and finds the lines again if that changed the text.
    pub(super) fn edit<R>(&mut self, change: impl FnOnce(&mut Field) -> R) -> R {
        let revision = self.field.revision();
        let result = change(&mut self.field);
        if self.field.revision() != revision {
            self.scan();
        }
        result
    }

    /// Unlike other fields, it keeps its selection while it has no focus.
    pub(super) fn set_focused(&mut self, is_focused: bool) {
        let (anchor, caret) = (self.field.anchor(), self.field.caret());
        self.field.set_focused(is_focused);
        self.field.select(anchor, caret);
    }

    /// Replaces the text from outside. The selection keeps its place in the part that is unchanged.
    pub(super) fn set_text(&mut self, text: &str) -> Result<(), Fault> {
        if text.len() > limits::SOURCE_BYTES {
            return Err(Fault::limit("source size", "4 MiB"));
        }
        let (old, new) = (self.text().as_bytes(), text.as_bytes());
        if old == new {
            return Ok(());
        }
        let (head, tail) = unchanged_ends(old, new);
        let [anchor, caret] = [self.field.anchor(), self.field.caret()].map(|offset| {
            if offset > head && offset >= old.len() - tail {
                new.len() - (old.len() - offset)
            } else {
                offset.min(new.len() - tail)
            }
        });
        let old = std::mem::replace(&mut self.field, Field::source(text));
        self.field.set_focused(old.is_focused());
        self.field.select(anchor, caret);
        self.scan();
        Ok(())
    }

    /// Puts text in place of the selection, with the source's own line ends.
    pub(super) fn paste(&mut self, text: &str) {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let text = text.replace('\n', self.lines.ending(self.text()));
        self.edit(|field| field.insert(&text, false));
    }

    /// Starts a line with the indent of this one, and one more after an opening brace.
    pub(super) fn break_line(&mut self) {
        let at = self.field.selection().start;
        let before = &self.text()[self.lines.bytes(self.lines.at(at)).start..at];
        let more = if before.trim_end().ends_with('{') { self.indent_unit() } else { "" };
        self.paste(&["\n", indent_of(before), more].concat());
    }

    /// Where Home goes: to the first letter of the caret's line or, from there, to its start.
    pub(super) fn home(&self) -> usize {
        let line = self.lines.bytes(self.caret_line());
        let first = line.start + indent_of(&self.text()[line.clone()]).len();
        if self.field.caret() == first { line.start } else { first }
    }

    /// A tab if its first indent is one, and else its shortest indent. One space only lines up a comment.
    fn indent_unit(&self) -> &'static str {
        const SAMPLED: usize = 200;
        let lines = (0..self.lines.count()).map(|line| &self.text()[self.lines.bytes(line)]);
        let indents = lines.filter(|line| !line.trim().is_empty()).map(indent_of);
        let mut indents = indents.filter(|it| !matches!(*it, "" | " ")).take(SAMPLED).peekable();
        if indents.peek().is_some_and(|it| it.starts_with('\t')) {
            return "\t";
        }
        let shortest = indents.filter(|it| !it.contains('\t')).map(str::len).min();
        &SPACES[..shortest.unwrap_or(4).min(SPACES.len())]
    }

    /// The lines that the selection reaches into.
    pub(super) fn selected_lines(&self) -> Range<usize> {
        let Range { start, end } = self.field.selection();
        self.lines.at(start)..self.lines.at(end.saturating_sub(1).max(start)) + 1
    }

    /// Tab, or Shift+Tab if it is not `inwards`. It is one step of undo.
    pub(super) fn indent(&mut self, inwards: bool) {
        let (unit, lines, selection) =
            (self.indent_unit(), self.selected_lines(), self.field.selection());
        let whole = self.lines.bytes(lines.start).start..self.lines.bytes(lines.end - 1).end;
        let is_whole_line =
            !selection.is_empty() && selection.start == whole.start && selection.end >= whole.end;
        if inwards && lines.len() == 1 && !is_whole_line {
            return self.paste(unit);
        }
        let (text, ends) = (self.text(), [self.field.anchor(), self.field.caret()]);
        let (mut new, mut moved, mut copied) = (String::new(), ends, whole.start);
        for line in lines.map(|line| self.lines.bytes(line)).filter(|it| !it.is_empty()) {
            let indent = indent_of(&text[line.clone()]);
            let spaces = indent.len() - indent.trim_start_matches(' ').len();
            let (added, removed) = match spaces {
                _ if inwards => (unit, 0),
                0 => ("", indent.len().min(1)),
                _ => ("", spaces.min(if unit == "\t" { 4 } else { unit.len() })),
            };
            new.extend([&text[copied..line.start], added]);
            copied = line.start + removed;
            for (moved, end) in moved.iter_mut().zip(ends).filter(|(_, end)| *end > line.start) {
                *moved = *moved + added.len() - removed.min(end - line.start);
            }
        }
        new.push_str(&text[copied..whole.end]);
        if new.len() != whole.len() && text.len() - whole.len() + new.len() <= limits::SOURCE_BYTES
        {
            self.edit(|field| {
                field.replace(whole, &new, false);
                field.select(moved[0], moved[1]);
            });
        }
    }
}
