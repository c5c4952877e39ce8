//! The paragraphs that were shaped lately, so that a frame or a tick need not shape them again.
//!
//! Invariant: a paragraph is a function of its key, so nothing but speed depends on what is here.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use xxhash_rust::xxh3::xxh3_128;

use super::paragraph::Paragraph;
use crate::draw::font::{Faces, Font};

/// Once the newer generation holds this many bytes, the older is dropped.
const GENERATION_BYTES: usize = 16 << 20;
const ENTRY_BYTES: usize = 512;

/// A hash of the text, the faces, and the bits of the room.
type Key = (u128, [u64; Font::MOST_FACES + 1], Option<u32>);

struct Cache {
    newer: BTreeMap<Key, Arc<Paragraph>>,
    older: BTreeMap<Key, Arc<Paragraph>>,
    bytes: usize,
}

/// One for all threads, since a host may start new ones for each frame.
static CACHE: Mutex<Cache> =
    Mutex::new(Cache { newer: BTreeMap::new(), older: BTreeMap::new(), bytes: 0 });

fn cache() -> MutexGuard<'static, Cache> {
    CACHE.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) fn paragraph(text: &str, faces: Faces<'_>, room: Option<f32>) -> Arc<Paragraph> {
    let mut key: Key = (xxh3_128(text.as_bytes()), Default::default(), room.map(f32::to_bits));
    key.1.iter_mut().zip(faces.iter()).for_each(|(id, face)| *id = face.id);
    if let Some(known) = cache().newer.get(&key) {
        return Arc::clone(known);
    }
    let older = cache().older.remove(&key);
    let paragraph = older.unwrap_or_else(|| Arc::new(Paragraph::new(text, faces, room)));
    let mut cache = cache();
    if cache.bytes > GENERATION_BYTES {
        (cache.older, cache.bytes) = (std::mem::take(&mut cache.newer), 0);
    }
    cache.bytes += ENTRY_BYTES + paragraph.size();
    cache.newer.insert(key, Arc::clone(&paragraph));
    paragraph
}
