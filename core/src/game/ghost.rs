//! The fish of a replay, to race against. It is only for show.

use std::sync::{Arc, Mutex, PoisonError};

use super::Dive;
use super::objects::Body;
use crate::assets::FileError;
use crate::replay::{Playback, Replay};
use crate::time::Tick;

/// The ghost at one tick.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pose {
    pub body: Body,
    pub stage: u8,
    pub is_lit: bool,
}

/// Plays its replay as far as it is asked about, and keeps the poses for a rewind. Clones share both.
#[derive(Clone)]
pub(super) struct Ghost(Arc<Mutex<(Playback<Dive>, Vec<Pose>)>>);

impl Ghost {
    pub(super) fn new(replay: Replay<Dive>) -> Result<Self, FileError> {
        Ok(Self(Arc::new(Mutex::new((Playback::new(replay)?, Vec::new())))))
    }

    /// `None` before its first tick and after its last.
    pub(super) fn pose(&self, tick: Tick) -> Option<Pose> {
        let (playback, poses) = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        while playback.tick() < tick && !playback.sim().is_won() && playback.advance() {
            let fish = playback.sim().fish();
            poses.push(Pose { body: fish.body, stage: fish.player.stage, is_lit: fish.lantern.on });
        }
        poses.get(usize::try_from(tick.0.checked_sub(1)?).ok()?).copied()
    }
}
