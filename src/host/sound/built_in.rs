//! In place of the built-in sound output, on a target that it does not build for.

use std::sync::Arc;

use anglerfish_core::assets::FileError;

use super::output::SoundOutput;

pub(super) fn open() -> Option<Box<dyn SoundOutput>> {
    None
}

#[expect(clippy::unnecessary_wraps, reason = "as for the built-in output")]
pub(super) fn check(_: &str, _: &Arc<[u8]>) -> Result<(), FileError> {
    Ok(())
}
