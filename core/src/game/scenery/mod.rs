//! What a dive's picture keeps between frames. None of it changes what is drawn.

mod coral;
mod painting;
mod relief;
mod seen;
mod terrain;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub(super) use self::coral::{Plant, SIDE};
pub(super) use self::seen::Seen;
pub(super) use self::terrain::Terrain;
use crate::transparency::Stage;

/// Copies of a dive share one, so that a rewind paints no rock again.
#[derive(Clone, Default)]
pub(super) struct Scenery(Arc<Mutex<Buffers>>);

#[derive(Default)]
pub(super) struct Buffers {
    pub terrain: Terrain,
    pub seen: Option<Seen>,
    /// Kept only for its memory, so that a frame allocates nothing.
    pub stage: Stage,
}

impl Scenery {
    pub(super) fn lock(&self) -> MutexGuard<'_, Buffers> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
