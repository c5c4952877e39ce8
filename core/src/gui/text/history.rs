//! A field's text, and its undo and redo. A step holds only the bytes that it changed.

use std::collections::VecDeque;
use std::ops::Range;
use std::sync::Arc;

use crate::stable_hash::hashed_struct;

const UNDO_STEPS: usize = 100;

#[derive(Clone, Debug, Default)]
pub(super) struct Line {
    /// Changed in place, unless a snapshot shares it.
    pub text: Arc<String>,
    pub caret: usize,
    /// The other end of the selection.
    pub anchor: usize,
}

hashed_struct!(Line { text, caret, anchor });

/// How to get from a line to the one before or after it.
#[derive(Clone, Debug)]
struct Step {
    /// The bytes to replace, and what with.
    range: Range<usize>,
    text: Arc<str>,
    caret: usize,
    anchor: usize,
}

hashed_struct!(Step { range, text, caret, anchor });

impl Step {
    /// Changes the line, and returns the step that goes back.
    fn apply(&self, line: &mut Line) -> Self {
        let back = Self {
            range: self.range.start..self.range.start + self.text.len(),
            text: line.text[self.range.clone()].into(),
            caret: std::mem::replace(&mut line.caret, self.caret),
            anchor: std::mem::replace(&mut line.anchor, self.anchor),
        };
        Arc::make_mut(&mut line.text).replace_range(self.range.clone(), &self.text);
        back
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct History {
    /// In both, the last step applies to the present line.
    undo: VecDeque<Step>,
    redo: VecDeque<Step>,
}

hashed_struct!(History { undo, redo });

impl History {
    /// Puts `text` in place of some bytes of the line. More typing `joins` the last step of undo.
    pub(super) fn replace(
        &mut self,
        line: &mut Line,
        range: Range<usize>,
        text: &str,
        joins: bool,
    ) {
        let Line { caret, anchor, .. } = *line;
        let back = Step { range: range.clone(), text: text.into(), caret, anchor }.apply(line);
        self.redo.clear();
        match self.undo.back_mut() {
            Some(last) if joins && last.range.end <= range.start => {
                // The caret skips the rest of a cluster that typing has joined.
                let skipped = &line.text[last.range.end..range.start];
                if !skipped.is_empty() || !back.text.is_empty() {
                    last.text = [&last.text, skipped, &back.text].concat().into();
                }
                last.range.end = back.range.end;
            }
            _ => self.undo.push_back(back),
        }
        self.undo.drain(..self.undo.len().saturating_sub(UNDO_STEPS));
    }

    /// Redoes or undoes a step, if there is one, and returns the first byte that changed.
    pub(super) fn travel(&mut self, line: &mut Line, forwards: bool) -> Option<usize> {
        let Self { undo, redo } = self;
        let (from, to) = if forwards { (redo, undo) } else { (undo, redo) };
        let step = from.pop_back()?;
        to.push_back(step.apply(line));
        Some(step.range.start)
    }

    /// The lines that undo leads to from `present`, and those of redo. Each list ends with the nearest.
    pub(super) fn lines(&self, present: &Line) -> [Vec<Line>; 2] {
        [&self.undo, &self.redo].map(|steps| {
            let mut line = present.clone();
            let next = |step: &Step| {
                step.apply(&mut line);
                line.clone()
            };
            let mut lines: Vec<Line> = steps.iter().rev().map(next).collect();
            lines.reverse();
            lines
        })
    }

    pub(super) fn bytes(&self) -> usize {
        self.undo.iter().chain(&self.redo).map(|step| step.text.len()).sum()
    }
}
