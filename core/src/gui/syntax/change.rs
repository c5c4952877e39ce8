//! What differs between two versions of a text.

use std::ops::Range;

/// The bytes of `old` and of `new` that are left when their common prefix and suffix are taken off.
pub(crate) fn difference(old: &str, new: &str) -> (Range<usize>, Range<usize>) {
    /// Whole chunks are compared many bytes at a time.
    const CHUNK: usize = 256;
    fn same<T: PartialEq>(a: impl Iterator<Item = T>, b: impl Iterator<Item = T>) -> usize {
        a.zip(b).take_while(|(a, b)| a == b).count()
    }
    let (a, b) = (old.as_bytes(), new.as_bytes());
    let rough = CHUNK * same(a.chunks_exact(CHUNK), b.chunks_exact(CHUNK));
    let start = old.floor_char_boundary(rough + same(a[rough..].iter(), b[rough..].iter()));
    let (a, b) = (&a[start..], &b[start..]);
    let rough = CHUNK * same(a.rchunks_exact(CHUNK), b.rchunks_exact(CHUNK));
    let shared = rough + same(a.iter().rev().skip(rough), b.iter().rev().skip(rough));
    let end = old.ceil_char_boundary(old.len() - shared);
    (start..end, start..new.len() - (old.len() - end))
}
