//! What a loader passed over.

use std::fmt::Display;

use super::FileError;

/// The most that are kept. One more then says that there were others.
const MOST: usize = 100;

/// The parts of some files that the kit ignores. Each kind is told once for a file.
#[derive(Default)]
pub(super) struct Warnings {
    told: Vec<FileError>,
    /// Each one's cause without its place.
    kinds: Vec<String>,
}

impl Warnings {
    /// `line` is where the file has it, if the file has lines.
    pub(super) fn add(&mut self, path: &str, line: Option<u32>, cause: impl Display) {
        if self.told.len() > MOST {
            return;
        }
        let kind = cause.to_string();
        if self.told.iter().zip(&self.kinds).any(|(told, it)| *it == kind && told.path == path) {
            return;
        }
        self.told.push(match line {
            _ if self.told.len() == MOST => FileError::new(path, "further warnings are left out"),
            Some(line) => FileError::new(path, format_args!("line {line}: {kind}")),
            None => FileError::new(path, &kind),
        });
        self.kinds.push(kind);
    }

    pub(super) fn take(&mut self) -> Vec<FileError> {
        std::mem::take(self).told
    }
}
