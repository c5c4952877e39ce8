//! A sound file and its decoder.

use std::sync::Arc;

use anglerfish_core::assets::FileError;
use maudio::data_source::sources::decoder::{Decoder, DecoderBuilder, DecoderOps, Owned};

/// It is kept as it is in the file, and decoded as it plays.
#[derive(Clone)]
pub(super) struct Clip(pub Arc<[u8]>);

impl Clip {
    /// Refuses a file that does not decode.
    pub(super) fn new(path: &str, bytes: Arc<[u8]>) -> Result<Self, FileError> {
        let clip = Self(bytes);
        let start = clip.decoder().map(|mut decoder| decoder.read_pcm_frames(1));
        match start {
            Some(Ok(start)) if start.frames() > 0 => Ok(clip),
            Some(_) => Err(FileError::new(path, "it holds no sound, or is cut short")),
            None => Err(FileError::new(path, "it is not a WAV, Ogg Vorbis, FLAC or MP3 file")),
        }
    }

    pub(super) fn decoder(&self) -> Option<Decoder<f32, Owned>> {
        DecoderBuilder::new_f32().copy_memory(Arc::clone(&self.0)).ok()
    }
}
