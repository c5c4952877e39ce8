//! The sound device.

use std::collections::VecDeque;

use anglerfish_core::audio::{Cue, Music};
use maudio::data_source::sources::decoder::{Borrowed, Decoder, DecoderBuilder};
use maudio::engine::Engine;
use maudio::sound::Sound;

/// Finds the bytes of a WAV, FLAC or MP3 file from the name in a [`Cue`] or [`Music`].
pub type Sounds = fn(&str) -> Option<&'static [u8]>;

/// How many effects play at once. One more replaces the oldest.
const VOICES: usize = 24;

/// How long one track takes to fade into the next, in milliseconds.
const CROSSFADE: u64 = 1500;

/// Mixes effects and music. A sound that is missing or cannot be decoded is silent.
pub(super) struct Speaker {
    effects: VecDeque<Voice>,
    music: Option<(&'static str, Voice)>,
    fading: Option<Voice>,
    sounds: Sounds,
    engine: Engine,
}

/// A playing sound. It reads from its decoder without owning it, so it must be dropped first.
struct Voice {
    sound: Sound,
    _decoder: Decoder<f32, Borrowed<'static>>,
}

impl Speaker {
    /// Opens the default device, if there is one.
    pub(super) fn open(sounds: Sounds) -> Option<Self> {
        let engine = quietly(Engine::new).ok()?;
        Some(Self { effects: VecDeque::new(), music: None, fading: None, sounds, engine })
    }

    pub(super) fn play(&mut self, cue: Cue) {
        self.effects.retain(|voice| !voice.sound.ended());
        let Some(voice) = self.voice(cue.name, cue.volume).filter(|_| cue.volume > 0.0) else {
            return;
        };
        voice.sound.set_pan(within(cue.pan, -1.0, 1.0));
        voice.sound.set_pitch(within(cue.pitch, 0.125, 8.0));
        if voice.sound.play_sound().is_ok() {
            self.effects.truncate(VOICES - 1);
            self.effects.push_front(voice);
        }
    }

    pub(super) fn set_music(&mut self, music: Music) {
        if let Some((_, voice)) = self.music.as_ref().filter(|(name, _)| *name == music.name) {
            voice.sound.set_volume(within(music.volume, 0.0, 1.0));
            return;
        }
        if let Some((_, old)) = self.music.take() {
            let _ = old.sound.stop_with_fade_millis(CROSSFADE);
            self.fading = Some(old);
        }
        self.music = self.voice(music.name, music.volume).and_then(|voice| {
            voice.sound.set_looping(true);
            voice.sound.set_fade_mili(0.0, 1.0, CROSSFADE);
            voice.sound.play_sound().ok().map(|()| (music.name, voice))
        });
    }

    fn voice(&self, name: &str, volume: f32) -> Option<Voice> {
        let decoder = DecoderBuilder::new_f32().from_memory((self.sounds)(name)?).ok()?;
        let sound = self.engine.new_sound_from_source(&decoder).ok()?;
        sound.set_spatialization(false);
        sound.set_volume(within(volume, 0.0, 1.0));
        Some(Voice { sound, _decoder: decoder })
    }
}

/// Clamps, and keeps a NaN out of the mix, where it would silence everything.
fn within(value: f32, low: f32, high: f32) -> f32 {
    value.max(low).min(high)
}

/// Runs `probe` with standard error shut: ALSA prints a page of it for each device that is absent.
fn quietly<T>(probe: impl FnOnce() -> T) -> T {
    #[cfg(unix)]
    {
        use std::fs::File;
        use std::os::fd::AsFd;

        let real = std::io::stderr().as_fd().try_clone_to_owned();
        if let (Ok(real), Ok(null)) = (real, File::options().write(true).open("/dev/null")) {
            let _ = rustix::stdio::dup2_stderr(null);
            let result = probe();
            let _ = rustix::stdio::dup2_stderr(real);
            return result;
        }
    }
    probe()
}
