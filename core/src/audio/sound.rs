//! A sound of the game's assets, and how to play it.

use std::sync::Arc;

use super::{Cue, Music};
use crate::time::Millis;

/// A group of sounds with one volume, which [`Request::Volume`](crate::sim::Request::Volume) sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Bus {
    /// Every sound, whatever other bus it is on.
    Master,
    /// Where music starts out.
    Music,
    /// Where effects start out.
    Effects,
    /// One of your own, such as for voices.
    Named(&'static str),
}

/// An effect or a piece of music, for [`Request::Play`](crate::sim::Request::Play).
///
/// ```
/// use anglerfish_core::audio::{Bus, Sound};
/// use anglerfish_core::{sim::Request, time::Millis};
///
/// let step = format!("steps/{}.wav", "sand");
/// let requests = [
///     Request::Volume(Bus::Music, 0.6),
///     Request::Play(Sound::music("cove.ogg").fade(Millis(2000))),
///     Request::Play(Sound::effect(step).pitch(1.1).pan(-0.5).bus(Bus::Named("feet"))),
///     Request::StopMusic(Millis(500)),
/// ];
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[must_use = "a sound plays only once it is sent as a request"]
pub struct Sound {
    /// A WAV, Ogg Vorbis, FLAC or MP3 file in the game's [assets](crate::assets::Assets).
    pub path: Arc<str>,
    /// Whether it loops, in place of the music that plays now.
    pub is_music: bool,
    /// From 0, silent, to 1, as recorded.
    pub volume: f32,
    /// From -1, left, to 1, right.
    pub pan: f32,
    /// The playback rate, from ⅛ to 8: 2 is an octave higher.
    pub pitch: f32,
    /// The group whose volume it follows.
    pub bus: Bus,
    /// How long it takes to fade in, and for music how long the last piece takes to fade out.
    pub fade: Millis,
}

impl Sound {
    /// A sound that plays once, as recorded.
    pub fn effect(path: impl Into<Arc<str>>) -> Self {
        let (path, bus, fade) = (path.into(), Bus::Effects, Millis(0));
        Self { path, is_music: false, volume: 1.0, pan: 0.0, pitch: 1.0, bus, fade }
    }

    /// Music, which cross-fades with the last piece for 1.5 seconds and then loops. If this piece
    /// plays already it goes on, and takes the new volume, pan, pitch and bus.
    pub fn music(path: impl Into<Arc<str>>) -> Self {
        Self { is_music: true, bus: Bus::Music, fade: Millis(1500), ..Self::effect(path) }
    }

    /// The same sound at another volume.
    pub fn volume(self, volume: f32) -> Self {
        Self { volume, ..self }
    }

    /// The same sound further left or right.
    pub fn pan(self, pan: f32) -> Self {
        Self { pan, ..self }
    }

    /// The same sound at another playback rate.
    pub fn pitch(self, pitch: f32) -> Self {
        Self { pitch, ..self }
    }

    /// The same sound in another group.
    pub fn bus(self, bus: Bus) -> Self {
        Self { bus, ..self }
    }

    /// The same sound with a longer or shorter fade.
    pub fn fade(self, fade: Millis) -> Self {
        Self { fade, ..self }
    }
}

impl From<Cue> for Sound {
    fn from(Cue { name, volume, pan, pitch }: Cue) -> Self {
        Self { volume, pan, pitch, ..Self::effect(name) }
    }
}

impl From<Music> for Sound {
    fn from(Music { name, volume }: Music) -> Self {
        Self::music(name).volume(volume)
    }
}
