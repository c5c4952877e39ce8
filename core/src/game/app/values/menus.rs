//! The values of the screens outside a dive.

use crate::game::Level;
use crate::game::app::layouts::{Values, shortened};
use crate::game::app::play::pearls;
use crate::game::app::profile::Profile;
use crate::game::app::rebinding::CANCELLING;
use crate::game::app::sharing;
use crate::game::keys::Action;
use crate::gui::Value;

pub(super) fn levels(profile: &Profile) -> Values {
    let progress = &profile.saved.progress.value;
    let levels = Level::names().filter_map(|name| Level::built_in(name).ok());
    let cards = levels.enumerate().map(|(chapter, level)| {
        let (record, earlier) = (progress.record(chapter), progress.earlier_record(chapter));
        let [score, earlier_score] = [record.or(earlier), earlier]
            .map(|it| it.map_or(false.into(), |it| Value::from(it.score)));
        let best = record.or(earlier).unwrap_or_default();
        row![
            level.plan().title.as_str(),
            chapter < progress.unlocked(),
            score,
            best.seconds,
            best.pearls,
            pearls(&level),
            record.is_some(),
            best.medals.list(),
            earlier_score,
            profile.has_checkpoint(chapter)
        ]
    });
    values!["levels": cards.collect::<Value>(), "next": progress.unlocked() - 1]
}

pub(super) fn options(profile: &Profile) -> Values {
    let (settings, prompts) = (profile.settings(), &profile.prompts);
    let cancel =
        prompts.choose(&CANCELLING).map(|it| format!("{} keeps the old one", prompts.label(it)));
    let mut values = values![
        "master": u32::from(settings.master.0),
        "music": u32::from(settings.music.0),
        "effects": u32::from(settings.effects.0),
        "brightness": u32::from(settings.brightness.0),
        "speed": u32::from(settings.speed.0),
        "damage": u32::from(settings.damage.0),
        "shake": settings.shake,
        "flashes": settings.flashes,
        "ghost": settings.ghost,
        "vibration": settings.vibration,
        "rebindPrompt": if prompts.is_at_hand(CANCELLING[0]) { "Press a key or a mouse button" } else { "Press a button, or push a stick" },
        "rebindHint": cancel.unwrap_or_default(),
        "rebinding": profile.rebinding.action.map_or("", Action::name),
        "rebound": profile.rebinding.outcome.as_str(),
    ];
    values.extend(Action::ALL.map(|action| {
        let at_hand = profile.keys.of(action).iter().filter(|&&switch| prompts.is_at_hand(switch));
        let labels: Vec<String> = at_hand.map(|&switch| prompts.label(switch)).collect();
        let labels = if labels.is_empty() { "None".to_owned() } else { labels.join(", ") };
        (format!("key.{}", action.name()), labels.into())
    }));
    values
}

pub(super) fn scores(profile: &Profile) -> Values {
    let table = profile.saved.scores.value.table();
    let rows =
        table.iter().map(|it| row![shortened(&it.name), it.score, it.is_from_earlier_levels()]);
    values!["scores": rows.collect::<Value>(), "place": profile.place]
}

pub(super) fn descent(profile: &Profile) -> Values {
    /// How many seeds are listed.
    const SHOWN: usize = 5;
    let (seed, ended) = profile.descent;
    let descents = profile.saved.progress.value.descents().into_iter().take(SHOWN);
    let rows = descents
        .map(|(seed, it)| row![seed.to_string(), it.best_stretches, it.best_score, it.stretches]);
    values![
        "seed": seed.to_string(),
        "descents": rows.collect::<Value>(),
        "ended": ended.map_or(false.into(), |run| row![run.stretches, run.score]),
    ]
}

pub(super) fn together(profile: &Profile) -> Values {
    let unlocked = profile.saved.progress.value.unlocked();
    let levels = Level::names().take(unlocked).filter_map(|name| Level::built_in(name).ok());
    let titles = levels.map(|level| Value::from(level.plan().title.as_str()));
    let words = "Swim: {swim}\nLunge {lunge}, light {light}, reverse {reverse}";
    let keys = sharing::keys(&profile.keys).map(|keys| keys.fill_in(words, &profile.prompts));
    values![
        "levels": titles.chain(["The endless descent".into()]).collect::<Value>(),
        "next": unlocked - 1,
        "keys": keys,
        "addresses": profile.addresses.clone(),
        "byLink": profile.can_share,
    ]
}

pub(super) fn ending(profile: &Profile, is_for_two: bool) -> Values {
    let progress = &profile.saved.progress.value;
    let records = || progress.records(is_for_two);
    let medals = records().flat_map(|record| record.medals.list()).filter(|&is_won| is_won);
    let pearls = records().fold(0, |sum, record| record.pearls.saturating_add(sum));
    let own =
        values!["total": progress.total(is_for_two), "medals": medals.count(), "pearls": pearls];
    if is_for_two { [own, values!["forTwo": true]].concat() } else { own }
}
