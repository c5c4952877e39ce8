//! Sounds whose names are compiled into the program.

/// A sound effect to play once.
///
/// ```
/// use anglerfish_core::audio::Cue;
///
/// let splash = Cue::new("splash").volume(0.5).pan(-1.0);
/// assert_eq!((splash.name, splash.pitch), ("splash", 1.0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Cue {
    /// Which of the game's sounds to play.
    pub name: &'static str,
    /// From 0, silent, to 1, as recorded.
    pub volume: f32,
    /// From -1, left, to 1, right.
    pub pan: f32,
    /// The playback rate: 2 is an octave higher.
    pub pitch: f32,
}

impl Cue {
    /// The sound as recorded, in the centre.
    pub fn new(name: &'static str) -> Self {
        Self { name, volume: 1.0, pan: 0.0, pitch: 1.0 }
    }

    /// The same cue at another volume.
    #[must_use]
    pub fn volume(self, volume: f32) -> Self {
        Self { volume, ..self }
    }

    /// The same cue further left or right.
    #[must_use]
    pub fn pan(self, pan: f32) -> Self {
        Self { pan, ..self }
    }

    /// The same cue at another playback rate.
    #[must_use]
    pub fn pitch(self, pitch: f32) -> Self {
        Self { pitch, ..self }
    }
}

/// The track that should be looping. Naming the one that already plays only changes its volume.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Music {
    /// Which of the game's tracks to play.
    pub name: &'static str,
    /// From 0, silent, to 1, as recorded.
    pub volume: f32,
}

impl Music {
    /// The track `name` at `volume`.
    pub fn new(name: &'static str, volume: f32) -> Self {
        Self { name, volume }
    }
}
