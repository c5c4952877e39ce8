//! The limit on all the pictures that one file names.

use crate::files::FileError;

/// Room for two pictures of the greatest size, and some small ones. It is 560 MB.
const MOST_PIXELS: usize = 140_000_000;

/// The pixels that a layout, a map or a sheet has decoded so far.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct PixelBudget(usize);

impl PixelBudget {
    pub(crate) fn bytes(self) -> usize {
        self.0 * size_of::<u32>()
    }

    /// Counts the pixels of the file `path`, before they are allocated.
    pub(crate) fn spend(&mut self, path: &str, pixels: usize) -> Result<(), FileError> {
        if pixels > MOST_PIXELS - self.0 {
            let cause = "with it, the pictures are past the total limit of 140 million pixels";
            return Err(FileError::new(path, cause));
        }
        self.0 += pixels;
        Ok(())
    }
}
