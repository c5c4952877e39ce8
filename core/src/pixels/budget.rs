//! The limit on all the pictures that one file names.

/// Room for two pictures of the greatest size, and some small ones. It is 560 MB.
const MOST_PIXELS: usize = 140_000_000;

/// The pixels that a layout, a map or a sheet has decoded so far.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct PixelBudget(usize);

impl PixelBudget {
    pub(crate) fn bytes(self) -> usize {
        self.0 * size_of::<u32>()
    }

    /// Counts the pixels of a picture, before they are allocated.
    pub(crate) fn spend(&mut self, pixels: usize) -> Result<(), &'static str> {
        if pixels > MOST_PIXELS - self.0 {
            return Err("with it, the pictures are past the total limit of 140 million pixels");
        }
        self.0 += pixels;
        Ok(())
    }
}
