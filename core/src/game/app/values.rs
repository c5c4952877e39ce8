//! What the game tells each screen. The comment at the top of each layout lists the same values.

use super::layouts::Values;
use super::mode::Mode;
use super::play::Play;
use super::profile::Profile;
use crate::game::keys::{self, Action};
use crate::game::level::{LONGEST_TEXT, Placed};
use crate::game::objective::Objective;
use crate::game::{Dive, Level, signs};
use crate::gui::Value;
use crate::replay::TimeFlow;

/// A list of values of different types.
macro_rules! row {
    ($($value:expr),*) => { Value::from(vec![$(Value::from($value)),*]) };
}

macro_rules! values {
    ($($name:literal: $value:expr),* $(,)?) => { vec![$(($name.to_owned(), Value::from($value))),*] };
}

pub(super) fn of(mode: Mode, profile: &Profile, play: Option<&Play>) -> Values {
    let (progress, scores) = (&profile.saved.progress.value, &profile.saved.scores.value);
    let mut values = match (mode, play) {
        (Mode::Start, _) => values!["begun": progress.has_begun()],
        (Mode::Levels, _) => values!["levels": cards(profile), "next": progress.unlocked() - 1],
        (Mode::Options, _) => options(profile),
        (Mode::Scores, _) => {
            let rows: Value = scores
                .table()
                .iter()
                .map(|entry| row![shortened(&entry.name), entry.score])
                .collect();
            values!["scores": rows, "place": profile.place]
        }
        (Mode::Ending, _) => values!["total": progress.total()],
        (Mode::Death, _) => values!["rewindKey": profile.keys.label(Action::Rewind)],
        (Mode::Game | Mode::Pause, Some(play)) => hud(profile, play),
        (Mode::Complete, Some(play)) => {
            let (level, tally) = (play.dive().level(), play.dive().cx.tally);
            let seconds = tally.time.seconds().floor();
            values![
                "title": level.plan().title.as_str(),
                "result": row![tally.score, seconds, tally.food, tally.pearls, pearls(level), tally.deaths],
                "record": play.is_record,
                "campaign": level.chapter().is_some(),
            ]
        }
        _ => Vec::new(),
    };
    values.extend(values!["calm": profile.is_calm()]);
    if profile.can_share && matches!(mode, Mode::Pause | Mode::Complete) {
        values.extend(values!["canShare": true]);
    }
    values
}

/// As much of a text from the player's files as a screen can take.
pub(super) fn shortened(text: &str) -> &str {
    &text[..text.floor_char_boundary(LONGEST_TEXT)]
}

fn cards(profile: &Profile) -> Value {
    let progress = &profile.saved.progress.value;
    let levels = Level::names().filter_map(|name| Level::built_in(name).ok());
    let cards = levels.enumerate().map(|(chapter, level)| {
        let (record, is_open) = (progress.record(chapter), chapter < progress.unlocked());
        let (score, best) = (
            record.map_or(false.into(), |record| Value::from(record.score)),
            record.unwrap_or_default(),
        );
        row![level.plan().title.as_str(), is_open, score, best.seconds, best.pearls, pearls(&level)]
    });
    cards.collect()
}

fn options(profile: &Profile) -> Values {
    let settings = &profile.saved.settings.value;
    let mut values = values![
        "master": u32::from(settings.master.0),
        "music": u32::from(settings.music.0),
        "effects": u32::from(settings.effects.0),
        "brightness": u32::from(settings.brightness.0),
        "rebinding": profile.rebinding.map_or("", Action::name),
    ];
    values.extend(Action::ALL.map(|action| {
        let labels: Vec<String> =
            profile.keys.of(action).iter().map(|&switch| keys::label(switch)).collect();
        (format!("key.{}", action.name()), labels.join(", ").into())
    }));
    values
}

fn hud(profile: &Profile, play: &Play) -> Values {
    let (dive, fish) = (play.dive(), play.dive().fish());
    let tuning = &dive.cx.tuning;
    let (words, near) = match signs::nearest(dive) {
        _ if fish.player.stuck => ("Too tight to turn. Press {reverse} to back out.", 1.0),
        sign => sign.unwrap_or_default(),
    };
    let percent = |part: f32, whole: f32| f64::from((1000.0 * part / whole).round()) / 10.0;
    let [from, to] = [0, 1].map(|next| tuning.stage(fish.player.stage + next).food as f32);
    values![
        "health": percent(fish.player.health, tuning.fish.health),
        "energy": percent(fish.lantern.energy, tuning.lantern.energy),
        "growth": if to > from { percent(fish.player.food as f32 - from, to - from) } else { 100.0 },
        "light": fish.lantern.on,
        "reverse": fish.player.reverse,
        "rewinding": play.flow() == TimeFlow::Backward,
        "score": dive.cx.tally.score,
        "title": dive.level().plan().title.as_str(),
        "objective": objective(dive),
        "sign": if near > 0.0 { shortened(&profile.keys.fill_in(words)).to_owned() } else { String::new() },
        "signNear": f64::from(near),
    ]
}

fn pearls(level: &Level) -> usize {
    level
        .placements()
        .iter()
        .filter(|placement| matches!(placement.what, Placed::Pearl { .. }))
        .count()
}

fn objective(dive: &Dive) -> String {
    match Objective::of(&dive.world, &dive.cx) {
        Objective::Collect(1) => "Find the last golden pearl".to_owned(),
        Objective::Collect(pearls) => format!("Find {pearls} golden pearls"),
        Objective::Slay(1) => "One more bite!".to_owned(),
        Objective::Slay(bites) => format!("Bite the leviathan {bites} times"),
        Objective::Eat(food) => format!("Eat {food} more"),
        Objective::Leave => "Find the way out".to_owned(),
    }
}
