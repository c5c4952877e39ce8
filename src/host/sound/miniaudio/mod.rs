//! The built-in sound output, on miniaudio.

mod clip;
mod mixer;

use std::sync::Arc;

use anglerfish_core::assets::FileError;
use maudio::engine::Engine;

use self::clip::Clip;
use self::mixer::Mixer;
use super::output::SoundOutput;

/// The default device, if there is one.
pub(super) fn open() -> Option<Box<dyn SoundOutput>> {
    Some(Box::new(Mixer::new(quietly(Engine::new).ok()?)))
}

/// Refuses a file that it cannot play. It needs no device for that.
pub(super) fn check(path: &str, file: &Arc<[u8]>) -> Result<(), FileError> {
    Clip::new(path, Arc::clone(file)).map(drop)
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
