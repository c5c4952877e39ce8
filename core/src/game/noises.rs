//! What a dive sounds like.

use super::Dive;
use super::happening::{Happening, What};
use super::objective::Objective;
use super::objects::PreyKind;
use crate::audio::Cue;
use crate::math::{noise, smoothstep};

/// The sounds of the tick that the dive has just stepped, placed as the fish hears them.
pub(super) fn cues(dive: &Dive) -> impl Iterator<Item = Cue> {
    let happenings = &dive.cx.happenings;
    let fresh =
        happenings.iter().enumerate().filter(|(_, happening)| happening.tick == dive.tick());
    let cues = fresh.map(|(index, Happening { tick, what, body })| {
        let away = body.at - dive.fish().body.at;
        // News of the exit matters wherever it is.
        let volume =
            if *what == What::ExitOpened { 1.0 } else { smoothstep(800.0, 150.0, away.length()) };
        let pitch = if let What::AtePrey(_) = what {
            // Mouthfuls in a row climb a pentatonic scale.
            let run = happenings[..index]
                .iter()
                .filter(|earlier| matches!(earlier.what, What::AtePrey(_)))
                .count();
            [1.0, 1.125, 1.25, 1.5, 1.667, 2.0][run.min(5)]
        } else if matches!(what, What::Lunged | What::Snapped | What::Hurt | What::VentLit) {
            0.94 + 0.12 * noise(tick.0 as u32, 0)
        } else {
            1.0
        };
        Cue::new(name(*what)).volume(volume).pan((away.x / 400.0).clamp(-0.9, 0.9)).pitch(pitch)
    });
    cues.filter(|cue| cue.volume > 0.02)
}

fn name(what: What) -> &'static str {
    match what {
        What::AtePrey(PreyKind::Glimmer) => "eat",
        What::AtePrey(PreyKind::Hatchet) | What::AteHunter(_) => "gulp",
        What::Lunged => "lunge",
        What::Hurt => "hurt",
        What::Died => "die",
        What::Revived => "revive",
        What::Grew => "grow",
        What::LightOn => "light_on",
        What::LightOff => "light_off",
        What::LightOut => "light_out",
        What::Reversed => "reverse",
        What::Checkpoint => "checkpoint",
        What::Pearl => "pearl",
        What::Warned => "warn",
        What::VentLit => "vent",
        What::Snapped => "snap",
        What::BossRoared => "roar",
        What::BossCrashed => "crash",
        What::BossBitten => "bite",
        What::BossDied => "slain",
        What::ExitOpened => "open",
        What::Won => "win",
    }
}

/// The track that suits the dive.
pub(super) fn music(dive: &Dive) -> &'static str {
    match Objective::of(&dive.world, &dive.cx) {
        Objective::Slay(_) => "boss",
        _ if dive.level().plan().theme < 2 => "shallows",
        _ => "deep",
    }
}
