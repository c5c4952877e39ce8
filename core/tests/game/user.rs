//! The whole game, as someone at a keyboard meets it.

use std::collections::BTreeMap;

use anglerfish_core::game::{Bot, Game, Level, SavedData};
use anglerfish_core::input::{Event, Key};
use anglerfish_core::sim::{App, Request};
use anglerfish_core::testkit::Harness;

pub(crate) type User = Harness<Game>;

/// Long enough for any screen to arrive.
pub(crate) const SETTLE: u64 = 120;

pub(crate) fn at_start(files: &[(&str, &str)]) -> User {
    let mut saved = SavedData::default();
    for (name, text) in files {
        saved.load(name, text.as_bytes()).unwrap();
    }
    Harness::new(Game::new(1, saved).unwrap())
}

pub(crate) fn diving(level: &Level) -> User {
    Harness::new(Game::new(1, SavedData::default()).unwrap().dive_into(level).unwrap())
}

pub(crate) fn state(user: &User) -> &'static str {
    assert_eq!(user.app().screen().error().map(ToString::to_string), None);
    user.app().report().state
}

pub(crate) fn choose<'a>(user: &'a mut User, label: &str) -> &'a mut User {
    user.wait(SETTLE).click_label(label)
}

/// The newest text of each file that the game has asked to save since the last call.
pub(crate) fn saves(user: &mut User) -> BTreeMap<String, String> {
    let saves = user.app_mut().take_requests().into_iter().filter_map(|request| match request {
        Request::Save { path, bytes } => Some((path, String::from_utf8(bytes).unwrap())),
        _ => None,
    });
    saves.collect()
}

/// Lets the bot finish the dive with the usual keys, so in eight directions and at full speed.
pub(crate) fn play_by_keyboard(user: &mut User) {
    let (mut bot, mut held) = (Bot::new(), [false; 4]);
    while let Some(controls) = bot.play(user.app().dive().unwrap()) {
        let way = controls.direction().normalize_or_zero();
        let wanted = [-way.x, way.x, -way.y, way.y].map(|part| part > 0.38);
        let mut events = Vec::new();
        for (index, key) in [Key::Left, Key::Right, Key::Up, Key::Down].into_iter().enumerate() {
            if wanted[index] != held[index] {
                events.push(if wanted[index] { Event::KeyDown(key) } else { Event::KeyUp(key) });
            }
        }
        held = wanted;
        let taps =
            [(controls.light, Key::F), (controls.reverse, Key::R), (controls.lunge, Key::Space)];
        for (_, key) in taps.into_iter().filter(|(is_tapped, _)| *is_tapped) {
            events.extend([Event::KeyDown(key), Event::KeyUp(key)]);
        }
        user.send(events);
    }
    user.send([Key::Left, Key::Right, Key::Up, Key::Down].map(Event::KeyUp));
}
