//! One tick of a dive, or of a menu.

use std::sync::LazyLock;

use super::actions;
use super::director::Director;
use super::mode::Mode;
use super::play::Play;
use crate::assets::FileError;
use crate::audio::Cue;
use crate::game::art;
use crate::game::keys::Action;
use crate::game::level::Source;
use crate::input::{Button, Event, InputSnapshot, PadEvent};
use crate::replay::TimeFlow;
use crate::time::Tick;

/// What the screens get in place of the keys of an online `run`, which only swim.
static IDLE: LazyLock<InputSnapshot> = LazyLock::new(InputSnapshot::default);

pub(super) fn step_dive(game: &mut Director, input: &InputSnapshot) -> Result<(), FileError> {
    let (is_typing, keys) = (game.screen().is_typing(), &game.profile.keys);
    let Some(play) = &mut game.play else { return Ok(()) };
    // Time stands still before a dive's first step, whether it is new or resumed.
    if play.flow() == TimeFlow::Stopped {
        art::prefetch(play.dive().level());
    }
    let is_unplugged =
        input.events().any(|(it, _)| matches!(it, Event::Pad(_, PadEvent::Disconnected)));
    // Online the dive cannot wait, and a menu would only hide it.
    let is_away = (input.blurred() && !play.is_online()) || is_unplugged;
    let is_paused = is_away || keys.0.pressed(&Action::Pause, input);
    let wants_menu = is_paused || (!is_typing && keys.0.pressed(&Action::Map, input));
    if wants_menu && !play.party.is_scripted() {
        play.pause();
        return game.push(if is_paused { Mode::Pause } else { Mode::Map });
    }
    let had_room = play.session().tick() == Tick(0) || !play.session().is_nearly_full();
    let checkpoints = play.dive().cx.log.checkpoints;
    let cue = play.step(input, keys, game.profile.settings(), is_typing);
    if had_room && play.session().is_nearly_full() {
        let notice = "The replay of this dive is nearly full. It will keep what fits.";
        game.screens.show_message(notice, game.tick);
    }
    if play.dive().cx.log.checkpoints > checkpoints {
        game.profile.suspend(play);
    }
    let (confirmed, is_scripted) = (play.session().sim(), play.party.is_scripted());
    let (is_won, is_alive) = (confirmed.is_won(), confirmed.fish().is_alive());
    // The last death can still be rewound, until the fish would be revived.
    let is_over = is_alive && game.profile.lives(play) == Some(0);
    if let (true, Source::Descent { seed, .. }) = (is_over, play.source) {
        game.profile.end_descent(seed);
        game.change_scene(Mode::Start)?;
        return game.push(Mode::Descent);
    }
    if let Some(cue) = cue {
        game.play_cue(cue);
    }

    match (game.mode(), is_alive) {
        (Mode::Game, false) => game.push(Mode::Death)?,
        (Mode::Death, true) => _ = game.screens.stack.pop(),
        _ => {}
    }
    step_hud(game, if is_scripted { &IDLE } else { input })?;
    if let Some(play) = game.play.as_mut().filter(|play| is_won && play.dive().is_won()) {
        game.profile.record_win(play);
        game.push(Mode::Complete)?;
    }
    Ok(())
}

fn step_hud(game: &mut Director, input: &InputSnapshot) -> Result<(), FileError> {
    let values = game.values(Mode::Game);
    if let Some(hud) = game.screens.stack.iter_mut().next() {
        for (name, value) in values {
            hud.screen.set(&name, value);
        }
    }
    // The keys are for swimming, unless the player has clicked into a field.
    let is_typing = game.screen().is_typing();
    let is_mouse = |event: &Event| {
        use Event::{ButtonDown, ButtonUp, Pointer};
        matches!(event, Pointer(_) | ButtonDown(Button::Left) | ButtonUp(Button::Left))
    };
    step_screen(game, &input.filtered(|event| is_typing || is_mouse(event)))
}

pub(super) fn step_menu(game: &mut Director, input: &InputSnapshot) -> Result<(), FileError> {
    let is_scripted = game.play.as_ref().is_some_and(|play| play.party.is_scripted());
    let input = if is_scripted { &IDLE } else { input };
    if game.dive().is_some() {
        game.play.iter_mut().for_each(Play::idle);
    }
    let mode = game.mode();
    if game.profile.rebinding.action.is_some() {
        game.profile.rebind(input);
        step_screen(game, &input.filtered(|event| matches!(event, Event::Pointer(_))))?;
    } else {
        step_screen(game, input)?;
    }
    // The key that paused also resumes, unless the menu has a use for it or it is a button.
    let keys = game.profile.keys.of(if mode == Mode::Map { Action::Map } else { Action::Pause });
    let resumes = keys.iter().any(|&key| key != Button::Left.into() && input.pressed(key));
    if resumes && matches!(mode, Mode::Pause | Mode::Map) && game.mode() == mode {
        game.screens.stack.pop();
    }

    if matches!(game.mode(), Mode::Options | Mode::Lobby) {
        for (name, value) in game.values(game.mode()) {
            game.screens.stack.top_mut().screen.set(&name, value);
        }
    }
    // A slider is saved when it is let go.
    if !input.is_down(Button::Left) {
        game.profile.save_settings();
    }
    Ok(())
}

/// Steps the top screen and performs its actions, until it is no longer on top.
fn step_screen(game: &mut Director, input: &InputSnapshot) -> Result<(), FileError> {
    let (mode, screen) = (game.mode(), &mut game.screens.stack.top_mut().screen);
    screen.step(input);
    game.requests.extend(screen.take_requests());
    for action in screen.take_actions() {
        if game.mode() == mode {
            actions::perform(game, &action)?;
            game.play_cue(Cue::new(if action.name == "fanfare" { "medal" } else { "click" }));
        }
    }
    Ok(())
}
