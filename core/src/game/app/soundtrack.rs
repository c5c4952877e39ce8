//! What the player hears, at the volumes that they chose.

use super::mode::Mode;
use crate::audio::{Cue, Music};
use crate::game::saved::Settings;
use crate::game::{Dive, sound_effects};
use crate::sim::Request;

/// The music that was last asked for.
#[derive(Clone, Default)]
pub(super) struct Soundtrack(Option<Music>);

impl Soundtrack {
    /// The request for the music of a dive, or else of a menu, unless that is playing.
    pub(super) fn follow(
        &mut self,
        mode: Mode,
        dive: Option<&Dive>,
        settings: &Settings,
    ) -> Option<Request> {
        let volume = settings.master.fraction() * settings.music.fraction();
        let menus = if mode == Mode::Ending { "ending" } else { "title" };
        let music = Music::new(dive.map_or(menus, sound_effects::music), volume);
        (self.0.replace(music) != Some(music)).then_some(Request::Music(music))
    }
}

/// The request for an effect, unless it would be silent.
pub(super) fn effect(cue: Cue, settings: &Settings) -> Option<Request> {
    let volume = cue.volume * settings.master.fraction() * settings.effects.fraction();
    (volume > 0.0).then(|| Request::Sound(cue.volume(volume)))
}
