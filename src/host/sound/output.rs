//! What a host plays sounds on.

use std::sync::Arc;

use anglerfish_core::audio::{Bus, Sound};
use anglerfish_core::time::Millis;

/// Opens a [`SoundOutput`], or finds that there is no device.
pub type OpenSoundOutput = fn() -> Option<Box<dyn SoundOutput>>;

/// Decodes and plays sounds, in place of the built-in output. That one does not build for x86-64 musl
/// or for most 32-bit targets, where a game is silent until it is given one of these.
///
/// ```
/// use std::sync::Arc;
///
/// use anglerfish::host::{Host, SoundOutput};
/// use anglerfish::{audio::{Bus, Sound}, time::Millis};
///
/// /// Rings the terminal's bell for each effect.
/// struct Bell;
///
/// impl SoundOutput for Bell {
///     fn play(&mut self, sound: Sound, _file: &Arc<[u8]>) {
///         if !sound.is_music {
///             eprint!("\x07");
///         }
///     }
///     fn stop_music(&mut self, _fade: Millis) {}
///     fn set_volume(&mut self, _bus: Bus, _volume: f32) {}
/// }
///
/// let host = Host::new("Tanks").sound_output(|| Some(Box::new(Bell)));
/// ```
pub trait SoundOutput {
    /// Starts a sound from the bytes of its file, as [`Sound::effect`] and [`Sound::music`] describe. It must
    /// not wait for it to end.
    fn play(&mut self, sound: Sound, file: &Arc<[u8]>);

    /// Fades the music out over this long.
    fn stop_music(&mut self, fade: Millis);

    /// Sets the volume of a bus, from 0 to 1, also for what is playing.
    fn set_volume(&mut self, bus: Bus, volume: f32);
}
