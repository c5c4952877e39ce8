//! Scripted runs through the game's menus, and through a layout with text, fields and animation.

use anglerfish_core::draw::{Text, caret_offset, caret_x, measure};
use anglerfish_core::game::{Game, SavedData};
use anglerfish_core::gui::Screen;
use anglerfish_core::input::Script;
use anglerfish_core::sim::{Simulation, StateHasher};

use crate::Outcome;

/// The screens that `game.script` goes through. A run that strays would cover less than it seems to.
const ROUTE: [&str; 11] = [
    "start", "options", "start", "scores", "start", "game", "pause", "options", "pause", "game",
    "pause",
];

/// Text is measured on one tick in this many, since it is slow without optimisation.
const MEASURE_EVERY: usize = 40;

pub fn game_report() -> Outcome<String> {
    let script = Script::parse("game.script", include_bytes!("game.script"))?;
    let mut game = Game::new(1, SavedData::default())?;
    let (mut states, mut measures, mut route) =
        (StateHasher::new(), StateHasher::new(), Vec::new());
    for (tick, input) in script.snapshots().enumerate() {
        game.step(&input);
        states.write(&game.state_hash());
        route.push(game.report().state);
        if tick % MEASURE_EVERY == 0 {
            measure_controls(game.screen(), &mut measures);
        }
    }
    route.dedup();
    if route != ROUTE {
        return Err(format!("game.script strayed from its route: {route:?}").into());
    }
    Ok(format!("menus: states {}, text {}", states.finish(), measures.finish()))
}

pub fn layout_report() -> Outcome<String> {
    let script = Script::parse("layout.script", include_bytes!("layout.script"))?;
    let mut screen = Screen::from_source(include_str!("layout.gui"))?;
    let (mut states, mut measures) = (StateHasher::new(), StateHasher::new());
    let mut actions = Vec::new();
    for (tick, input) in script.snapshots().enumerate() {
        screen.step(&input);
        states.write(&screen.state_hash());
        actions.extend(screen.take_actions());
        if tick % MEASURE_EVERY == 0 {
            measure_controls(&screen, &mut measures);
        }
    }
    if let Some(error) = screen.error() {
        return Err(error.to_string().into());
    }
    for name in ["name", "angle", "ease", "wide", "launch", "landed"] {
        if !actions.iter().any(|action| action.name == name) {
            return Err(format!("layout.script never set off the action `{name}`").into());
        }
    }
    Ok(format!("layout: states {}, text {}", states.finish(), measures.finish()))
}

/// Hashes where each control stands, and how its text is sized, wrapped and hit by the pointer.
fn measure_controls(screen: &Screen, hasher: &mut StateHasher) {
    for control in screen.controls() {
        hasher.write(&(control.rect, control.shown, control.alpha, control.color));
        let Some(string) = &control.text else { continue };
        for (size, bold) in [(19.0, false), (26.5, true)] {
            let text = Text::new(string, control.rect).size(size).bold(bold).wrap(true);
            let middle = caret_offset(string, size, bold, control.rect.w / 2.0);
            hasher.write(&(measure(string, size, bold), text.bounds()));
            hasher.write(&text.lines().collect::<Vec<_>>());
            hasher.write(&(middle, caret_x(string, size, bold, middle)));
        }
    }
}
