//! What an app asks of its host.

use crate::audio::{Bus, Cue, Music, Sound};
use crate::input::Rumble;
use crate::time::Millis;

/// Something that only the host can do. Answers come back as input events, so they are replayed too.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Request {
    /// End the program.
    Quit,
    /// Play a sound effect.
    Sound(Cue),
    /// Change the music or its volume.
    Music(Music),
    /// Replace a file, atomically. A notice tells whether it worked.
    Save {
        /// The file, under the name by which the app read it.
        path: String,
        /// Its whole new content.
        bytes: Vec<u8>,
    },
    /// Put text on the clipboard.
    Copy(String),
    /// Send the clipboard's text as a paste event.
    Paste,
    /// Read a file. [`Notice::Read`](crate::input::Notice::Read) or `ReadFailed` answers.
    Read(String),
    /// Play an effect or a piece of music.
    Play(Sound),
    /// Fade the music out over this long.
    StopMusic(Millis),
    /// Set the volume of a bus, from 0 to 1, also for what is playing. Each starts at 1.
    Volume(Bus, f32),
    /// Make the window fill the screen, or stop doing so.
    Fullscreen(bool),
    /// Offer the player a link to the app's [recording](super::App::recording). Only a browser does.
    Share,
    /// Shake a gamepad.
    Rumble(Rumble),
    /// Pass this on to the network. It is from a [`Match`](crate::multiplayer::Match), and only
    /// `anglerfish-net` can read it.
    Online(Vec<u8>),
}
