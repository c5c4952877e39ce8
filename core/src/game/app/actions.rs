//! What the screens can ask for.

use super::director::Director;
use super::mode::Mode;
use super::profile::seed_of;
use super::rebinding::Rebinding;
use super::together;
use crate::assets::FileError;
use crate::game::Dive;
use crate::game::keys::Action;
use crate::gui::{self, Value};
use crate::multiplayer::{Connection, Role};
use crate::sim::Request;

/// `docs/screens.md` lists the actions. One that makes no sense here is ignored.
pub(super) fn perform(
    game: &mut Director,
    gui::Action { name, args, .. }: &gui::Action,
) -> Result<(), FileError> {
    let argument = args.first().unwrap_or(&Value::Nothing);
    let (chapter, text) = (argument.as_number().unwrap_or_default() as usize, argument.to_string());
    let is_won = game.dive().is_some_and(Dive::is_won);
    match (name.as_str(), game.current_play().map(|play| play.source)) {
        ("play", None) if game.profile.has_begun() => game.push(Mode::Levels)?,
        ("play" | "continue", None) => {
            game.begin_chapter(game.profile.furthest())?;
        }
        ("dive", _) => game.begin_chapter(chapter)?,
        ("restart", None) => {
            game.profile.drop_checkpoint(chapter);
            game.begin_chapter(chapter)?;
        }
        ("descent", None) => game.push(Mode::Descent)?,
        ("descend", None) => game.begin_descent(seed_of(&text))?,
        ("together", None) if game.mode() == Mode::Lobby => {
            game.leave(Mode::Start)?;
            game.push(Mode::Together)?;
        }
        ("together", None) => game.push(Mode::Together)?,
        ("pair", None) => game.begin_shared(&together::level(&game.profile, chapter)?)?,
        ("host" | "join" | "watch", None) => {
            let role = match name.as_str() {
                "host" => Role::Host,
                "join" => Role::Guest,
                _ => Role::Spectator,
            };
            let address = args.get(1).map(Value::to_string).unwrap_or_default();
            let level = together::level(&game.profile, chapter)?;
            game.begin_online(&level, Connection::new(role, address.trim()))?;
        }
        ("regroup", Some(_)) => {
            game.play.iter_mut().for_each(|play| play.wants_partner = true);
            game.screens.stack.pop();
        }
        ("next", Some(source)) if is_won => game.go_on(source)?,
        ("retry", Some(_)) => game.retry()?,
        ("pause", Some(_)) if game.mode() == Mode::Game => game.push(Mode::Pause)?,
        ("map", Some(_)) => game.push(Mode::Map)?,
        ("options", _) => game.push(Mode::Options)?,
        ("scores", _) => game.push(Mode::Scores)?,
        ("back", _) if game.mode() != Mode::Complete => _ = game.screens.stack.pop(),
        ("leave", _) => game.leave(Mode::Start)?,
        ("quit", _) => {
            game.suspend();
            game.ask_for_saves();
            game.requests.push(Request::Quit);
        }
        ("share", Some(_)) => game.requests.push(Request::Share),
        ("copy", _) => game.requests.push(Request::Copy(text)),
        ("sign", _) if game.mode() == Mode::Ending => {
            game.profile.sign(&text);
            game.change_scene(Mode::Start)?;
            game.push(Mode::Scores)?;
        }
        ("rebind", _) => {
            game.profile.rebinding =
                Rebinding::of(Action::ALL.into_iter().find(|it| it.name() == text));
        }
        (setting, _) => game.profile.change(setting, argument),
    }
    Ok(())
}
