//! Finds the sounds that an app asks for, and plays them on the sound output.

#[cfg_attr(
    any(
        target_arch = "aarch64",
        all(target_arch = "x86_64", not(target_env = "musl")),
        all(target_arch = "x86", target_os = "linux", target_env = "gnu")
    ),
    path = "miniaudio/mod.rs"
)]
mod built_in;
mod output;

use std::collections::BTreeMap;
use std::sync::Arc;

use anglerfish_core::assets::{Assets, FileError, Files, Load};
use anglerfish_core::audio::Sound;
use anglerfish_core::sim::Request;
use anglerfish_core::time::Millis;
pub use output::{OpenSoundOutput, SoundOutput};

/// Finds the bytes of a WAV, Ogg Vorbis, FLAC or MP3 file from its name. It is for sounds that are not
/// among the game's [assets](super::Host::assets).
pub type Sounds = fn(&str) -> Option<&'static [u8]>;

/// How many sounds that cannot be played are remembered.
const MOST_PROBLEMS: usize = 100;

/// A sound's file. One that `IS_CHECKED` is known to play on the built-in output.
struct SoundFile<const IS_CHECKED: bool>(Arc<[u8]>);

impl<const IS_CHECKED: bool> Load for SoundFile<IS_CHECKED> {
    type Error = FileError;

    fn load(files: &dyn Files, path: &str) -> Result<Self, FileError> {
        let file = files.read(path)?;
        if IS_CHECKED {
            built_in::check(path, &file)?;
        }
        Ok(Self(file))
    }
}

/// Serves the requests for sound. With no device it still loads each asset, to find what is wrong.
pub(super) struct Speaker {
    /// The game's own way to open an output, which may know other formats.
    own: Option<OpenSoundOutput>,
    output: Option<Box<dyn SoundOutput>>,
    /// The music that was last asked for, unless it has been stopped.
    music: Option<Sound>,
    sounds: Option<Sounds>,
    /// Those that `sounds` has been asked for.
    embedded: BTreeMap<Arc<str>, Arc<[u8]>>,
    assets: Option<&'static Assets>,
    problems: BTreeMap<Arc<str>, FileError>,
}

impl Speaker {
    pub(super) fn silent(
        assets: Option<&'static Assets>,
        sounds: Option<Sounds>,
        own: Option<OpenSoundOutput>,
    ) -> Self {
        let (embedded, problems) = Default::default();
        Self { own, output: None, music: None, sounds, embedded, assets, problems }
    }

    /// Opens the output, if there is one and there is anything to play on it.
    pub(super) fn open(self) -> Self {
        let is_wanted = self.assets.is_some() || self.sounds.is_some();
        Self { output: is_wanted.then(self.own.unwrap_or(built_in::open)).flatten(), ..self }
    }

    /// Carries out a request, if it is for sound.
    pub(super) fn serve(&mut self, request: Request) {
        match (request, &mut self.output) {
            (Request::Sound(cue), _) => self.play(cue.into()),
            (Request::Music(music), _) => self.play(music.into()),
            (Request::Play(sound), _) => self.play(sound),
            (Request::StopMusic(fade), _) => self.stop_music(fade),
            (Request::Volume(bus, volume), Some(output)) => output.set_volume(bus, volume),
            _ => {}
        }
    }

    /// Starts the music again if it is among the `reloaded` assets, and forgets what has been mended.
    pub(super) fn refresh(&mut self, reloaded: &[String]) {
        if let Some(assets) = self.assets.filter(|_| !reloaded.is_empty()) {
            let is_built_in = self.own.is_none();
            self.problems.retain(|path, _| load(assets, path, is_built_in).is_err());
        }
        if let Some(music) = self.music.clone().filter(|it| reloaded.contains(&it.path.to_string()))
        {
            self.stop_music(Millis(0));
            self.play(music.fade(Millis(0)));
        }
    }

    /// Why each sound that could not be played could not.
    pub(super) fn problems(&self) -> impl Iterator<Item = &FileError> {
        self.problems.values()
    }

    fn play(&mut self, sound: Sound) {
        match (self.find(&sound.path), &mut self.output) {
            (Some(file), Some(output)) => {
                if sound.is_music {
                    self.music = Some(sound.clone());
                }
                output.play(sound, &file);
            }
            (None, _) if sound.is_music => self.stop_music(sound.fade),
            _ => {}
        }
    }

    fn stop_music(&mut self, fade: Millis) {
        self.music = None;
        if let Some(output) = &mut self.output {
            output.stop_music(fade);
        }
    }

    fn find(&mut self, path: &Arc<str>) -> Option<Arc<[u8]>> {
        if let Some(bytes) = self.sounds.and_then(|sounds| sounds(path)) {
            self.output.as_ref()?;
            return Some(Arc::clone(
                self.embedded.entry(Arc::clone(path)).or_insert_with(|| bytes.into()),
            ));
        }
        let assets = self.assets.filter(|_| !self.problems.contains_key(path))?;
        let error = match load(assets, path, self.own.is_none()) {
            Ok(file) => return Some(file),
            Err(error) => error,
        };
        if self.problems.len() < MOST_PROBLEMS {
            self.problems.insert(Arc::clone(path), error);
        }
        None
    }
}

fn load(assets: &Assets, path: &str, is_checked: bool) -> Result<Arc<[u8]>, FileError> {
    Ok(if is_checked {
        Arc::clone(&assets.load::<SoundFile<true>>(path)?.get().0)
    } else {
        Arc::clone(&assets.load::<SoundFile<false>>(path)?.get().0)
    })
}
