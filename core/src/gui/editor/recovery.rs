//! Unsaved work: what the host should keep a backup of, and what it has brought back.

use std::collections::VecDeque;
use std::sync::Arc;

use super::command::EditorCommand;
use super::prompt::Prompt;
use crate::stable_hash::hashed_struct;

#[derive(Clone, Default)]
pub(super) struct Recovery {
    /// Texts from earlier starts that the user has neither restored nor discarded, newest first.
    offered: VecDeque<Arc<str>>,
    /// The text with which the user chose to quit without saving.
    pub discarded: Option<Arc<str>>,
}
hashed_struct!(Recovery {} added { 1 => offered = VecDeque::new() } skipped { discarded });

impl Recovery {
    /// Takes in a backup, unless it holds nothing new.
    pub(super) fn add(&mut self, work: &[u8], present: &str) {
        let text = Arc::<str>::from(String::from_utf8_lossy(work));
        if *text != *present && !self.offered.contains(&text) {
            self.offered.push_back(text);
        }
    }

    /// Asks about the newest text on offer. With no answer, it stays for the next start.
    pub(super) fn question(&self, file: &str) -> Option<Prompt> {
        let answers = [("Restore", true), ("Discard", false)];
        let answers = answers.map(|(label, keep)| (label, EditorCommand::Recover { keep }));
        let text = match self.offered.len() {
            0 => return None,
            1 => "The editor ended before it was saved. Cancel keeps it for next time.".to_owned(),
            count => format!(
                "There are {count} unsaved versions. This is the newest, and the others are kept."
            ),
        };
        Some(Prompt::question(format!("Restore unsaved work on {file}?"), text, answers))
    }

    /// Removes the text that was asked about.
    pub(super) fn take(&mut self) -> Option<Arc<str>> {
        self.offered.pop_front()
    }

    /// All that needs a backup, given the document's text if that is `modified`.
    pub(super) fn unsaved(&self, modified: Option<&Arc<str>>) -> Vec<Arc<[u8]>> {
        let own = modified.filter(|text| self.discarded.as_ref() != Some(text));
        own.into_iter().chain(&self.offered).cloned().map(Arc::from).collect()
    }
}
