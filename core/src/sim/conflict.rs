//! A save that finds its file changed.

/// Three versions of a saved file, when another copy of the program has written it, or the player
/// has. The host's `DataFolder::merge_with` takes a function that makes one file of them.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct SaveConflict<'a> {
    /// The file's name in the data folder.
    pub name: &'a str,
    /// What this copy last loaded or asked to save, if anything.
    pub base: Option<&'a [u8]>,
    /// What it now asks to save.
    pub ours: &'a [u8],
    /// What the file holds.
    pub theirs: &'a [u8],
}

impl<'a> SaveConflict<'a> {
    /// A conflict between these versions.
    pub fn new(name: &'a str, base: Option<&'a [u8]>, ours: &'a [u8], theirs: &'a [u8]) -> Self {
        Self { name, base, ours, theirs }
    }
}
