//! The values of the screens in a dive.

use crate::game::app::layouts::{Values, shortened};
use crate::game::app::play::{Play, pearls};
use crate::game::app::profile::Profile;
use crate::game::app::sharing;
use crate::game::context::Feat;
use crate::game::keys::Action;
use crate::game::level::Source;
use crate::game::objective::{self, Objective};
use crate::game::objects::{Cause, HunterKind, TrapKind};
use crate::game::rules::{Round, round};
use crate::game::team::Fish;
use crate::game::{Dive, signs};
use crate::gui::Value;
use crate::multiplayer::Status;
use crate::replay::TimeFlow;

fn percent(part: f32, whole: f32) -> f64 {
    f64::from((1000.0 * part / whole).round()) / 10.0
}

pub(super) fn hud(profile: &Profile, play: &Play) -> Values {
    let (dive, team, seat) = (play.dive(), play.dive().team(), play.party.seat());
    let fish = team.seen_from(seat.or(Some(0)));
    let (tuning, growth) = (&dive.cx.tuning, dive.cx.growth(&fish.player));
    let (words, near) = signs::caption(dive, seat).unwrap_or_default();
    let boss = objective::opponent(&dive.world).map(|(_, boss)| {
        percent(
            tuning.boss.wounds.saturating_sub(boss.wounds).into(),
            tuning.boss.wounds.max(1).into(),
        )
    });
    let growth_note = match growth {
        Some(1.0) => "No room to grow here",
        Some(_) => "",
        None if fish.player.stage < 3 => "Big enough for now",
        None => "Full grown",
    };
    let first_keys = || sharing::keys(&profile.keys)[0].fill_in(words, &profile.prompts);
    let sign = match near {
        0.0 => String::new(),
        _ if play.is_shared => first_keys(),
        _ => profile.keys.fill_in(words, &profile.prompts),
    };
    let own = values![
        "health": percent(fish.player.health, tuning.fish.health),
        "energy": percent(fish.lantern.energy, tuning.lantern.energy),
        "growth": percent(growth.unwrap_or(1.0), 1.0),
        "growthNote": growth_note,
        "light": fish.lantern.on,
        "reverse": fish.player.reverse,
        "rewinding": play.flow() == TimeFlow::Backward,
        "score": dive.cx.tally.score,
        "boss": boss.unwrap_or(0.0),
        "lives": profile.lives(play).map_or(false.into(), Value::from),
        "title": dive.level().plan().title.as_str(),
        "objective": objective(dive),
        "sign": shortened(&sign),
        "signNear": f64::from(near),
    ];
    if !play.is_for_two() {
        return own;
    }

    let partner = team.partner_of(&fish).copied();
    let Fish { player, lantern, .. } = partner.unwrap_or_default();
    let for_two = values![
        "seat": seat.unwrap_or(0),
        "partner": partner.is_some(),
        "partnerHealth": percent(player.health, tuning.fish.health),
        "partnerEnergy": percent(lantern.energy, tuning.lantern.energy),
        "online": play.is_online(),
        "canChoose": play.party.can_restart(),
    ];
    [own, for_two, network(play)].concat()
}

fn network(play: &Play) -> Values {
    let ping = play.party.ping().filter(|_| play.is_online());
    values![
        "network": shortened(&play.party.status().to_string()),
        "ping": ping.map_or(String::new(), |millis| format!("Ping {millis} ms")),
    ]
}

pub(super) fn lobby(profile: &Profile, play: &Play) -> Values {
    let (status, is_host) = (play.party.status(), play.party.seat() == Some(0));
    let is_known = is_host || matches!(status, Status::Starting | Status::Waiting { .. });
    let own = values![
        "title": if is_known { play.dive().level().plan().title.as_str() } else { "" },
        "address": if is_host && !profile.can_share { shortened(&profile.addresses[0]) } else { "" },
        "isOver": !play.is_online(),
    ];
    [own, network(play)].concat()
}

fn objective(dive: &Dive) -> String {
    let words = match objective::opponent(&dive.world).map(|(_, boss)| round(&boss, &dive.cx)) {
        _ if objective::is_chased(&dive.world) => "Swim for your life!",
        Some(Round::Charge) => "Lure it into the rock, then bite",
        Some(Round::Stalk) => "Stay dark. Flash as it inhales",
        Some(Round::Frenzy) => "Crash it, then flash it",
        None => return Objective::of(&dive.world, &dive.cx).words(),
    };
    words.to_owned()
}

pub(super) fn pause(profile: &Profile, play: &Play) -> Values {
    let stakes = values!["atStake": play.has_progress() || play.is_kept(), "kept": play.is_kept()];
    let can_regroup = play.party.seat().is_some() && play.dive().cx.has_partner;
    let regroup = can_regroup.then(|| values!["canRegroup": true]);
    [hud(profile, play), stakes, regroup.unwrap_or_default()].concat()
}

pub(super) fn death(profile: &Profile, play: &Play) -> Values {
    let cause = match play.dive().cx.log.cause {
        Some(Cause::Hunter(HunterKind::Viper)) => "A viper caught you",
        Some(Cause::Hunter(HunterKind::Stonejaw)) => "That rock was a stonejaw",
        Some(Cause::Hunter(HunterKind::Gulper)) => "A gulper felt you move",
        Some(Cause::Hunter(HunterKind::Leviathan)) => "The leviathan took you",
        Some(Cause::Trap(TrapKind::Urchin)) => "An urchin pierced you",
        Some(Cause::Trap(TrapKind::Jelly)) => "A jellyfish stung you",
        Some(Cause::Trap(TrapKind::Snare)) => "That light was a snare",
        Some(Cause::Trap(TrapKind::Vent)) => "A vent scalded you",
        None => "",
    };
    values![
        "cause": cause,
        "rewindKey": if play.began_online() { String::new() } else { profile.keys.label(Action::Rewind, &profile.prompts) },
        "lives": profile.lives(play).map_or(false.into(), Value::from),
    ]
}

pub(super) fn results(profile: &Profile, play: &Play) -> Values {
    let (level, cx, record) = (play.dive().level(), &play.dive().cx, play.record());
    let earned: f64 = cx.log.points.iter().map(|&points| f64::from(points)).sum();
    let [food, chains, found, boss, time] =
        [Feat::Food, Feat::Chain, Feat::Pearl, Feat::Boss, Feat::Time]
            .map(|it| cx.log.points[it as usize]);
    let run = match play.source {
        Source::Descent { seed, .. } if !play.is_for_two() => {
            row![seed.to_string(), profile.saved.progress.value.descent(seed).score]
        }
        _ => false.into(),
    };
    let own = values![
        "title": level.plan().title.as_str(),
        "result": row![record.score, record.seconds, cx.tally.food, record.pearls, pearls(level), cx.tally.deaths],
        "points": row![food, chains, found, boss, time, f64::from(record.score) - earned],
        "chain": cx.log.best_chain,
        "par": level.plan().par.seconds().round(),
        "medals": record.medals.list(),
        "record": play.is_record,
        "campaign": play.source != Source::Other,
        "run": run,
    ];
    let for_two = play.is_for_two().then(|| values!["canChoose": play.party.can_restart()]);
    [own, for_two.unwrap_or_default()].concat()
}
