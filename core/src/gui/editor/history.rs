//! Undo and redo. A step holds only the bytes that it changed, so there is no limit on steps.

use serde::Serialize;

use super::Selection;
use super::text::difference;

/// How to get from one version of the text to its neighbour.
#[derive(Clone, Debug, Serialize)]
struct Step {
    at: usize,
    take: String,
    put: String,
    /// The selection in the version that it leads to, and in the one that it leaves.
    selections: [Selection; 2],
}

impl Step {
    /// Changes `text`, and becomes the step back.
    fn take(&mut self, text: &mut String) -> Selection {
        text.replace_range(self.at..self.at + self.take.len(), &self.put);
        std::mem::swap(&mut self.take, &mut self.put);
        self.selections.reverse();
        self.selections[1].clone()
    }
}

/// The changes that can be undone, and those that were. Each is one or more steps.
#[derive(Clone, Debug, Default, Serialize)]
pub(super) struct History {
    past: Vec<Vec<Step>>,
    future: Vec<Vec<Step>>,
}

impl History {
    /// Notes a change. One that `continues` the last is undone with it.
    pub(super) fn record(&mut self, texts: [&str; 2], selections: [Selection; 2], continues: bool) {
        let (old, new) = difference(texts[0], texts[1]);
        let (at, take, put) = (old.start, texts[1][new].into(), texts[0][old].into());
        let step = Step { at, take, put, selections };
        match self.past.last_mut() {
            Some(last) if continues => last.push(step),
            _ => self.past.push(vec![step]),
        }
        self.future.clear();
    }

    /// Whether there is something to undo, and something to redo.
    pub(super) fn reach(&self) -> [bool; 2] {
        [!self.past.is_empty(), !self.future.is_empty()]
    }

    /// The text and the selection one change back, or one on.
    pub(super) fn travel(&mut self, text: &str, back: bool) -> Option<(String, Selection)> {
        let Self { past, future } = self;
        let (from, to) = if back { (past, future) } else { (future, past) };
        let (mut steps, mut text) = (from.pop()?, text.to_owned());
        steps.reverse();
        let selection =
            steps.iter_mut().map(|step| step.take(&mut text)).fold(None, |_, it| Some(it));
        to.push(steps);
        Some((text, selection?))
    }
}
