//! The sound effects and the music of a dive.

use super::Dive;
use super::happening::{Happening, HappeningKind};
use super::objective;
use super::objects::PreyKind;
use super::theme::THEMES;
use crate::audio::Cue;
use crate::math::{Vec2, noise, smoothstep};

/// The sounds of the tick that the dive has just stepped, placed as the nearest of `ears` hears them.
pub(super) fn cues<'a>(
    dive: &'a Dive,
    ears: &[Vec2],
) -> impl Iterator<Item = (&'a Happening, Cue)> {
    let happenings = &dive.cx.happenings;
    let fresh =
        happenings.iter().enumerate().filter(|(_, happening)| happening.tick == dive.tick());
    let cues = fresh.filter_map(|(index, happening @ Happening { tick, kind, .. })| {
        let away = happening.offset_from(ears)?;
        // News of the exit or of a gate matters wherever it is.
        let volume = if matches!(kind, HappeningKind::ExitOpened | HappeningKind::GateMoved) {
            1.0
        } else {
            smoothstep(800.0, 150.0, away.length())
        };
        let pitch = if let HappeningKind::AtePrey(_) = kind {
            // Mouthfuls in a row climb a pentatonic scale.
            let run = happenings[..index]
                .iter()
                .filter(|earlier| matches!(earlier.kind, HappeningKind::AtePrey(_)))
                .count();
            [1.0, 1.125, 1.25, 1.5, 1.667, 2.0][run.min(5)]
        } else if matches!(
            kind,
            HappeningKind::Lunged
                | HappeningKind::Snapped
                | HappeningKind::Hurt
                | HappeningKind::VentLit
        ) {
            0.94 + 0.12 * noise(tick.0 as u32, 0)
        } else {
            1.0
        };
        Some((
            happening,
            Cue::new(name(*kind)?)
                .volume(volume)
                .pan((away.x / 400.0).clamp(-0.9, 0.9))
                .pitch(pitch),
        ))
    });
    cues.filter(|(_, cue)| cue.volume > 0.02)
}

fn name(kind: HappeningKind) -> Option<&'static str> {
    Some(match kind {
        HappeningKind::Chained(_) | HappeningKind::Ambushed => return None,
        HappeningKind::AtePrey(PreyKind::Glimmer) => "eat",
        HappeningKind::AtePrey(PreyKind::Hatchet) | HappeningKind::AteHunter(_) => "gulp",
        HappeningKind::Lunged => "lunge",
        HappeningKind::Hurt => "hurt",
        HappeningKind::Died => "die",
        HappeningKind::Revived | HappeningKind::Joined => "revive",
        HappeningKind::Grew => "grow",
        HappeningKind::LightOn => "light_on",
        HappeningKind::LightOff => "light_off",
        HappeningKind::LightOut => "light_out",
        HappeningKind::Reversed => "reverse",
        HappeningKind::Checkpoint => "checkpoint",
        HappeningKind::Pearl => "pearl",
        HappeningKind::Warned => "warn",
        HappeningKind::VentLit => "vent",
        HappeningKind::Snapped | HappeningKind::Rebuffed => "snap",
        HappeningKind::BossRoared | HappeningKind::BossEnraged => "roar",
        HappeningKind::BossInhaled => "inhale",
        HappeningKind::BossDazzled => "flash",
        HappeningKind::SwitchWoke | HappeningKind::LightPassed => "switch",
        HappeningKind::GateMoved => "gate",
        HappeningKind::Puffed => "puff",
        HappeningKind::Shattered => "shatter",
        HappeningKind::Rumbled => "rumble",
        HappeningKind::BossCrashed => "crash",
        HappeningKind::BossBitten => "bite",
        HappeningKind::BossDied => "slain",
        HappeningKind::ExitOpened => "open",
        HappeningKind::Won => "win",
    })
}

/// The track that suits the dive.
pub(super) fn music(dive: &Dive) -> &'static str {
    let is_tense = objective::opponent(&dive.world).is_some() || objective::is_chased(&dive.world);
    if is_tense { "boss" } else { THEMES[dive.level().plan().theme].music }
}
