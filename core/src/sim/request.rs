//! What an app asks of its host.

use crate::audio::{Cue, Music};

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
}
