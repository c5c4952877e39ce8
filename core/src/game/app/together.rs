//! The way into a dive for two, and the screens that follow the network.

use super::mode::Mode;
use super::play::Play;
use super::profile::Profile;
use crate::assets::FileError;
use crate::game::level::Source;
use crate::game::{DiveSetup, Level};
use crate::multiplayer::Status;

/// The level that the list of `together.gui` has at `index`: an unlocked one, or after those the descent.
pub(super) fn level(profile: &Profile, index: usize) -> Result<Level, FileError> {
    match Level::names().take(profile.saved.progress.value.unlocked()).nth(index) {
        Some(name) => Level::built_in(name),
        None => Level::descent(profile.descent.0, 1),
    }
}

/// The level after that of `source`, if there is one.
pub(super) fn level_after(source: Source) -> Result<Option<Level>, FileError> {
    match source {
        Source::Chapter(chapter) => {
            Level::names().nth(chapter + 1).map(Level::built_in).transpose()
        }
        Source::Descent { seed, stretch } => {
            Level::descent(seed, stretch.saturating_add(1)).map(Some)
        }
        Source::Other => Ok(None),
    }
}

/// What a guest's win counts towards: a level of the campaign, if the host's is just the same.
pub(super) fn source_of(setup: &DiveSetup) -> Source {
    let name = setup.level.strip_prefix("levels/").and_then(|file| file.strip_suffix(".tmx"));
    let level = name.and_then(|name| Level::built_in(name).ok());
    let same = level.filter(|level| DiveSetup::new(level, 0).is_same_course(setup));
    same.map_or(Source::Other, |level| level.source())
}

/// The scene to change to, when the match is not in the one that `mode` belongs to.
pub(super) fn scene_for(play: &Play, mode: Mode) -> Option<Mode> {
    let status = play.party.status();
    let is_over = matches!(status, Status::Failed(_) | Status::Desynced(_));
    match (status.is_in_lobby() || is_over, mode == Mode::Lobby) {
        (true, false) => Some(Mode::Lobby),
        (false, true) => Some(Mode::Game),
        _ => None,
    }
}
