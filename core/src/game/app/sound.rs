//! Effects and music, under the options' volumes.

use super::Game;
use crate::audio::{Cue, Music};
use crate::game::noises;
use crate::sim::Request;

impl Game {
    pub(super) fn play_cue(&mut self, cue: Cue) {
        let settings = &self.saved.settings.value;
        let volume = cue.volume * settings.master.fraction() * settings.effects.fraction();
        self.requests.extend((volume > 0.0).then(|| Request::Sound(cue.volume(volume))));
    }

    pub(super) fn choose_music(&mut self) {
        let settings = &self.saved.settings.value;
        let volume = settings.master.fraction() * settings.music.fraction();
        let music = Music::new(self.dive().map_or("title", noises::music), volume);
        if self.music.replace(music) != Some(music) {
            self.requests.push(Request::Music(music));
        }
    }
}
