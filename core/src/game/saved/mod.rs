//! Settings, progress, scores and dives: what outlives the process.

mod dives;
mod progress;
mod scores;
mod settings;

use self::dives::Dives;
pub(super) use self::dives::Kept;
use self::progress::Progress;
pub(super) use self::progress::{Descent, Medals, Record};
use self::scores::Scores;
pub(super) use self::settings::{Percent, Settings};
use crate::assets::FileError;
use crate::save::{SaveFile, SaveFormat};
use crate::sim::SaveConflict;

/// The player's settings, progress, scores, checkpoints and ghosts. The host fills it from the data folder, and a
/// [`Game`](super::Game) asks for each file to be saved, under the same name, when it changes.
///
/// ```
/// use anglerfish_core::game::SavedData;
///
/// let mut saved = SavedData::default();
/// saved.load("settings.toml", b"version = 1\nmusic = 40\n")?;
/// let error = saved.load("progress.toml", b"version = 9\n").unwrap_err();
/// assert!(error.to_string().starts_with("progress.toml: it is version 9, from a newer game"));
/// # Ok::<(), anglerfish_core::assets::FileError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct SavedData {
    pub(super) settings: SaveFile<Settings>,
    pub(super) progress: SaveFile<Progress>,
    pub(super) scores: SaveFile<Scores>,
    pub(super) dives: Dives,
}

impl SavedData {
    /// The names of the files.
    pub fn names() -> impl Iterator<Item = &'static str> {
        [Settings::NAME, Progress::NAME, Scores::NAME].into_iter().chain(Dives::names())
    }

    /// Takes in one of the files.
    ///
    /// # Errors
    /// If it is damaged or from a newer version. Nothing changes then, and the host must keep the
    /// file from being overwritten.
    pub fn load(&mut self, name: &str, bytes: &[u8]) -> Result<(), FileError> {
        match name {
            Settings::NAME => self.settings = SaveFile::parse(bytes)?,
            Progress::NAME => self.progress = SaveFile::parse(bytes)?,
            Scores::NAME => self.scores = SaveFile::parse(bytes)?,
            _ => self.dives.load(replay_named(name)?, bytes)?,
        }
        Ok(())
    }

    /// [Merges](SaveFile::merge) one of the files with what another copy of the game has saved.
    ///
    /// # Errors
    /// If a version of it is damaged, or from a newer game.
    pub fn merge(conflict: SaveConflict<'_>) -> Result<Vec<u8>, FileError> {
        match conflict.name {
            Settings::NAME => SaveFile::<Settings>::merge(conflict),
            Progress::NAME => SaveFile::<Progress>::merge(conflict),
            Scores::NAME => SaveFile::<Scores>::merge(conflict),
            name => replay_named(name).and_then(|_| Dives::merge(conflict)),
        }
    }
}

fn replay_named(name: &str) -> Result<&'static str, FileError> {
    let known = Dives::names().find(|known| *known == name);
    known.ok_or_else(|| FileError::new(name, "not one of the game's stored files"))
}
