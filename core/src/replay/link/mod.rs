//! A replay file as a short text, for the fragment of a URL.
//!
//! A link leaves out what its reader can work out: the files that it has too, and the hash of each
//! second. The text is unpadded, URL-safe Base64 of:
//!
//! | Bytes | Content |
//! |---|---|
//! | 1 | the format, 1 |
//! | | in postcard: a deflated `Head`, and the runs of inputs as `runs` codes them |
//! | 4 | the low half of the XXH3 of all before, little-endian |
//!
//! Links are never migrated, so none of this may change but under a new format.

mod coder;
mod head;
mod reader;
mod runs;
mod text;
mod writer;

pub use reader::LinkReader;
pub use writer::to_link;
