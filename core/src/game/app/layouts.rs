//! The layout of each state: the built-in one, or the user's own.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::mode::Mode;
use crate::assets::{FileError, Files, sibling};
use crate::game::embedded::{ASSETS, with_stand_ins};
use crate::game::level::LONGEST_TEXT;
use crate::gui::{Diagnostics, Layout, Screen, Value};

/// What a screen is told, by name.
pub(super) type Values = Vec<(String, Value)>;

#[derive(Clone, Default)]
pub(super) struct Layouts {
    /// The host's files.
    pub files: Option<Arc<dyn Files>>,
    /// Where among them the user's layouts are.
    pub folder: Option<String>,
    loaded: BTreeMap<Mode, Layout>,
    /// The last of the user's to be loaded. It holds the images of them all.
    newest: Option<Layout>,
}

impl Layouts {
    /// A new screen. If the user's layout is broken, it is the built-in one, showing the errors.
    pub(super) fn open(
        &mut self,
        mode: Mode,
        values: &[(String, Value)],
    ) -> Result<Screen, FileError> {
        self.try_open(mode, values).or_else(|errors| {
            let mut screen = Self::default()
                .try_open(mode, values)
                .map_err(|cause| FileError::new(mode.name(), cause))?;
            screen.show_error(errors);
            Ok(screen)
        })
    }

    /// Replaces a screen with a new one, or else shows on it why that failed.
    pub(super) fn reopen(&mut self, screen: &mut Screen, mode: Mode, values: &[(String, Value)]) {
        match self.try_open(mode, values) {
            Ok(new) => *screen = new,
            Err(errors) => screen.show_error(errors),
        }
    }

    /// Makes each layout be read again when it is next opened.
    pub(super) fn forget(&mut self) {
        self.loaded.clear();
        self.newest = None;
    }

    fn try_open(&mut self, mode: Mode, values: &[(String, Value)]) -> Result<Screen, Diagnostics> {
        let layout = match (self.loaded.get(&mode), self.files.clone().zip(self.folder.as_ref())) {
            (Some(layout), _) => layout.clone(),
            (None, Some((files, folder))) => {
                let path = sibling(&format!("{folder}/"), &format!("{}.gui", mode.name()));
                let files = with_stand_ins(files);
                let layout = match &self.newest {
                    Some(earlier) => Layout::load_after(earlier, &files, &path)?,
                    None => Layout::load(&files, &path)?,
                };
                self.newest.insert(layout).clone()
            }
            (None, None) => Layout::load(&ASSETS, &format!("screens/{}.gui", mode.name()))?,
        };
        let layout = self.loaded.entry(mode).or_insert(layout);
        Screen::open(layout, values.iter().map(|(name, value)| (name.as_str(), value.clone())))
    }
}

/// As much of a text from the player's files as a screen can take.
pub(super) fn shortened(text: &str) -> &str {
    &text[..text.floor_char_boundary(LONGEST_TEXT)]
}
