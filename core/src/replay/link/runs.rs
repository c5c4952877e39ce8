//! Which input comes next and for how long, in about a byte for each change of keys.

use super::coder::Coder;

/// Each of the first inputs of a play has odds of its own for what follows it. A keyboard gives few more.
const KNOWN: u32 = 48;

/// So many ticks in a row of one input.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Run {
    /// Its place among the different inputs.
    pub input: u32,
    pub ticks: u32,
}

/// One side of a stream of runs.
pub(super) struct Runs {
    pub coder: Coder,
    previous: u32,
    /// For each input so far, whether its first run was a single tick, as that of a key's press is.
    is_brief: Vec<bool>,
}

impl Runs {
    pub(super) fn new(coder: Coder) -> Self {
        Self { coder, previous: 0, is_brief: Vec::new() }
    }

    /// Writes `run` and returns it, or else ignores it and returns the one that it reads.
    pub(super) fn code(&mut self, run: Run) -> Run {
        let count = self.is_brief.len() as u32;
        let is_new = self.coder.bit([0; 3], run.input == count);
        let after = [1, self.previous.min(KNOWN)];
        let input = if is_new { count } else { self.coder.number(after, 6, run.input + 1) - 1 };
        let kind = self.is_brief.get(input as usize).map_or(2, |&is_brief| is_brief.into());
        let ticks = self.coder.number([2, kind], 4, run.ticks);
        self.is_brief.extend(is_new.then_some(ticks == 1));
        self.previous = input;
        Run { input, ticks }
    }
}
