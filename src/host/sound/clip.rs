//! A sound file that is known to decode.

use std::sync::Arc;

use anglerfish_core::assets::{FileError, Files, Load};
use maudio::data_source::sources::decoder::{Decoder, DecoderBuilder, DecoderOps, Owned};

/// It is kept as it is in the file, and decoded as it plays.
#[derive(Clone)]
pub(super) struct Clip(Arc<[u8]>);

impl Clip {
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

impl Load for Clip {
    type Error = FileError;

    fn load(files: &dyn Files, path: &str) -> Result<Self, FileError> {
        Self::new(path, files.read(path)?)
    }
}
