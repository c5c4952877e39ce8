//! Finds the sounds that an app asks for, and plays them on the sound device.

mod clip;
mod mixer;

use std::collections::BTreeMap;
use std::sync::Arc;

use anglerfish_core::assets::{Assets, FileError};
use anglerfish_core::audio::Sound;
use anglerfish_core::sim::Request;
use anglerfish_core::time::Millis;
use clip::Clip;
use maudio::engine::Engine;
use mixer::Mixer;

/// Finds the bytes of a WAV, Ogg Vorbis, FLAC or MP3 file from its name. It is for sounds that are not
/// among the game's [assets](super::Host::assets).
pub type Sounds = fn(&str) -> Option<&'static [u8]>;

/// How many sounds that cannot be played are remembered.
const MOST_PROBLEMS: usize = 100;

/// Serves the requests for sound. With no device it still loads each asset, to find what is wrong.
pub(super) struct Speaker {
    mixer: Option<Mixer>,
    sounds: Option<Sounds>,
    /// Those that `sounds` has been asked for.
    built_in: BTreeMap<Arc<str>, Clip>,
    assets: Option<&'static Assets>,
    problems: BTreeMap<Arc<str>, FileError>,
}

impl Speaker {
    pub(super) fn silent(assets: Option<&'static Assets>, sounds: Option<Sounds>) -> Self {
        let (built_in, problems) = Default::default();
        Self { mixer: None, sounds, built_in, assets, problems }
    }

    /// Opens the default device, if there is one and there is anything to play on it.
    pub(super) fn open(assets: Option<&'static Assets>, sounds: Option<Sounds>) -> Self {
        let engine = (assets.is_some() || sounds.is_some()).then(|| quietly(Engine::new).ok());
        Self { mixer: engine.flatten().map(Mixer::new), ..Self::silent(assets, sounds) }
    }

    /// Carries out a request, if it is for sound.
    pub(super) fn serve(&mut self, request: Request) {
        match (request, &mut self.mixer) {
            (Request::Sound(cue), _) => self.play(cue.into()),
            (Request::Music(music), _) => self.play(music.into()),
            (Request::Play(sound), _) => self.play(sound),
            (Request::StopMusic(fade), Some(mixer)) => mixer.stop_music(fade),
            (Request::Volume(bus, volume), Some(mixer)) => mixer.set_volume(bus, volume),
            _ => {}
        }
    }

    /// Starts the music again if it is among the `reloaded` assets, and forgets what has been mended.
    pub(super) fn refresh(&mut self, reloaded: &[String]) {
        if let Some(assets) = self.assets.filter(|_| !reloaded.is_empty()) {
            self.problems.retain(|path, _| assets.load::<Clip>(path).is_err());
        }
        if let Some(mixer) = &mut self.mixer
            && let Some(music) =
                mixer.music().filter(|it| reloaded.contains(&it.path.to_string())).cloned()
        {
            mixer.stop_music(Millis(0));
            self.play(music.fade(Millis(0)));
        }
    }

    /// Why each sound that could not be played could not.
    pub(super) fn problems(&self) -> impl Iterator<Item = &FileError> {
        self.problems.values()
    }

    fn play(&mut self, sound: Sound) {
        match (self.find(&sound.path), &mut self.mixer) {
            (Some(clip), Some(mixer)) => mixer.play(sound, &clip),
            (None, Some(mixer)) if sound.is_music => mixer.stop_music(sound.fade),
            _ => {}
        }
    }

    fn find(&mut self, path: &Arc<str>) -> Option<Clip> {
        if let Some(clip) = self.built_in.get(path) {
            return Some(clip.clone());
        }
        if let Some(bytes) = self.sounds.and_then(|sounds| sounds(path)) {
            let clip = self.mixer.as_ref().and_then(|_| Clip::new(path, bytes.into()).ok())?;
            return Some(self.built_in.entry(Arc::clone(path)).or_insert(clip).clone());
        }
        let assets = self.assets.filter(|_| !self.problems.contains_key(path))?;
        let error = match assets.load::<Clip>(path) {
            Ok(clip) => return Some(Clip::clone(&clip.get())),
            Err(error) => error,
        };
        if self.problems.len() < MOST_PROBLEMS {
            self.problems.insert(Arc::clone(path), error);
        }
        None
    }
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
