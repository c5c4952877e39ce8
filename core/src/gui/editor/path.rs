//! Paths as the editor shows them.

/// The last part of a path, whichever system's separators it has.
pub(crate) fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}
