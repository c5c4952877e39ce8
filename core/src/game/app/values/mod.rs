//! What the game tells each screen. The comment at the top of each layout lists the same values.

/// A list of values of different types.
macro_rules! row {
    ($($value:expr),*) => { Value::from(vec![$(Value::from($value)),*]) };
}

macro_rules! values {
    ($($name:literal: $value:expr),* $(,)?) => { vec![$(($name.to_owned(), Value::from($value))),*] };
}

mod dive;
mod menus;

use super::layouts::Values;
use super::mode::Mode;
use super::play::Play;
use super::profile::Profile;
use crate::gui::Value;

pub(super) fn of(mode: Mode, profile: &Profile, play: Option<&Play>) -> Values {
    let mut values = match (mode, play) {
        (Mode::Start, _) => values!["begun": profile.has_begun()],
        (Mode::Levels, _) => menus::levels(profile),
        (Mode::Options, _) => menus::options(profile),
        (Mode::Scores, _) => menus::scores(profile),
        (Mode::Descent, _) => menus::descent(profile),
        (Mode::Together, _) => menus::together(profile),
        (Mode::Lobby, Some(play)) => dive::lobby(profile, play),
        (Mode::Ending, _) => {
            menus::ending(profile, play.is_some_and(|it| it.dive().players().len() > 1))
        }
        (Mode::Game | Mode::Map, Some(play)) => dive::hud(profile, play),
        (Mode::Pause, Some(play)) => dive::pause(profile, play),
        (Mode::Death, Some(play)) => dive::death(profile, play),
        (Mode::Complete, Some(play)) => dive::results(profile, play),
        _ => Vec::new(),
    };
    values.extend(values!["calm": profile.is_calm()]);
    if profile.can_share && matches!(mode, Mode::Pause | Mode::Complete) {
        values.extend(values!["canShare": true]);
    }
    values
}
