//! The whole game, as someone at a keyboard meets it.

use std::collections::BTreeMap;

use anglerfish_core::draw::{Draw, DrawList, Hint};
use anglerfish_core::game::{Bot, Game, Level, SavedData};
use anglerfish_core::input::{Event, Key};
use anglerfish_core::math::Vec2;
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
    let texts = files(user).into_iter().filter(|(path, _)| path.contains(".toml"));
    texts.map(|(path, bytes)| (path, String::from_utf8(bytes).unwrap())).collect()
}

/// The same of every file, replays included.
pub(crate) fn files(user: &mut User) -> BTreeMap<String, Vec<u8>> {
    let saves = user.app_mut().take_requests().into_iter().filter_map(|request| match request {
        Request::Save { path, bytes } => Some((path, bytes)),
        _ => None,
    });
    saves.collect()
}

/// The next run of the program.
pub(crate) fn restarted(files: &BTreeMap<String, Vec<u8>>) -> User {
    let mut saved = SavedData::default();
    for (name, bytes) in files {
        saved.load(name, bytes).unwrap();
    }
    Harness::new(Game::new(2, saved).unwrap())
}

/// What a terminal is told of the picture: each symbol or figure, and where it is on the canvas.
pub(crate) fn figures(picture: &impl Draw) -> Vec<(String, Vec2)> {
    let mut list = DrawList::new();
    picture.draw(&mut list, 1.0);
    let figures = list.hints().filter_map(|(hint, rect, _)| match hint {
        Hint::Symbol(text) | Hint::Figure(text) => Some((text.to_owned(), rect.center())),
        _ => None,
    });
    figures.collect()
}

pub(crate) fn has_figure(picture: &impl Draw, figure: &str) -> bool {
    figures(picture).iter().any(|(text, _)| text == figure)
}

/// Whether these words are written anywhere in the picture.
pub(crate) fn has_words(picture: &impl Draw, words: &str) -> bool {
    let mut list = DrawList::new();
    picture.draw(&mut list, 1.0);
    list.labels().any(|label| label.text.string == words)
}

/// Lets the bot finish the dive with the usual keys, so in eight directions and at full speed.
pub(crate) fn play_by_keyboard(user: &mut User) {
    play_until(user, |_| false);
}

pub(crate) fn play_until(user: &mut User, is_done: impl Fn(&Game) -> bool) {
    play_by_keys(user, [Key::Left, Key::Right, Key::Up, Key::Down], Bot::new(), is_done);
}

/// `ways` are the keys for left, right, up and down.
pub(crate) fn play_by_keys(
    user: &mut User,
    ways: [Key; 4],
    mut bot: Bot,
    is_done: impl Fn(&Game) -> bool,
) {
    let mut held = [false; 4];
    while let Some(controls) = bot.play(user.app().dive().unwrap()).filter(|_| !is_done(user.app()))
    {
        let way = controls.direction().normalize_or_zero();
        let wanted = [-way.x, way.x, -way.y, way.y].map(|part| part > 0.38);
        let mut events = Vec::new();
        for (index, key) in ways.into_iter().enumerate() {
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
    user.send(ways.map(Event::KeyUp));
}
