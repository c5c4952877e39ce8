//! What the game does at news from its host and from the network.

use super::director::Director;
use super::mode::Mode;
use super::play::Play;
use super::rebinding::Rebinding;
use super::together;
use crate::assets::FileError;
use crate::game::level::Source;
use crate::game::{Dive, Level};
use crate::gui::Value;
use crate::input::{InputSnapshot, Notice};
use crate::multiplayer::Match;

pub(super) fn handle_notice(game: &mut Director, notice: &Notice) -> Result<(), FileError> {
    match notice {
        Notice::SaveFailed { path, cause } => {
            Err(FileError::new(path, format_args!("not saved: {cause}")))
        }
        Notice::Changed(path) => {
            if game.screens.layouts.folder.is_some() {
                game.reload_screens();
            }
            reload_level(game, path)
        }
        Notice::ReducedMotion(is_on) => {
            game.profile.system_is_calm = *is_on;
            game.reload_screens();
            Ok(())
        }
        _ => Ok(()),
    }
}

/// Starts the dive again if `changed` is one of its level's files.
fn reload_level(game: &mut Director, changed: &str) -> Result<(), FileError> {
    let level = game
        .current_play()
        .filter(|play| play.source == Source::Other && !play.began_online())
        .map(|it| it.dive().level());
    let level = level.filter(|level| level.map().files.paths().any(|path| path == changed));
    let Some((level, files)) = level.zip(game.screens.layouts.files.as_ref()) else {
        return Ok(());
    };
    let level = Level::load(&**files, level.path())?;
    game.begin(Play::new(&level, game.seed)?)?;
    // With no warning, this takes down the message about an earlier save.
    game.warn(level.warnings().first().map_or("", String::as_str));
    Ok(())
}

/// Hears the network, and changes the screens to suit.
pub(super) fn follow_network(game: &mut Director, input: &InputSnapshot) -> Result<(), FileError> {
    if let Some(connection) = Match::<Dive>::invitation(input) {
        let furthest = || together::level(&game.profile, game.profile.furthest());
        let level = game.dive().map_or_else(furthest, |dive| Ok(dive.level().clone()))?;
        return game.begin_online(&level, connection);
    }
    let (mode, is_diving) = (game.mode(), game.screens.is_diving());
    let play = game.play.as_mut().filter(|it| it.began_online());
    let Some(play) = play.filter(|_| is_diving || mode == Mode::Lobby) else { return Ok(()) };
    play.party.receive(input);
    if let Some(scene) = together::scene_for(play, mode) {
        play.source = match play.party.seat() {
            Some(0) => play.source,
            Some(_) => together::source_of(play.session().setup()),
            None => Source::Other,
        };
        game.profile.rebinding = Rebinding::default();
        return game.change_scene(scene);
    }
    // The dive goes on behind the menus, and may be won there.
    if is_diving && play.session().sim().is_won() && !game.screens.has(Mode::Complete) {
        while game.screens.stack.pop().is_some() {}
        game.profile.rebinding = Rebinding::default();
        game.profile.record_win(play);
        game.push(Mode::Complete)?;
    }
    // Who may start a dive from a menu changes when the other side leaves. A script uses no menu, and its
    // last frame should not catch one as it opens again.
    let can_choose =
        game.screen().get("canChoose").filter(|_| mode != Mode::Game).map(Value::is_true);
    let party = game.play.as_ref().map(|play| &play.party).filter(|party| !party.is_scripted());
    if party.is_some_and(|party| can_choose == Some(!party.can_restart())) {
        game.reload_screens();
    }
    Ok(())
}
