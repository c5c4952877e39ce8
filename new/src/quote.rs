//! Paths in messages.

use std::path::Path;

/// The path in quotes, with any control characters escaped.
pub(crate) fn quoted(path: impl AsRef<Path>) -> String {
    format!("{:?}", path.as_ref().to_string_lossy())
}
