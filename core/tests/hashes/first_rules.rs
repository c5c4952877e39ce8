//! Runs code as it runs inside a replay from the first release.

use std::cell::Cell;

use anglerfish_core::assets::FileError;
use anglerfish_core::replay::{Replay, Replayable};
use anglerfish_core::sim::PlainState;

thread_local! {
    static PLAY: Cell<Option<Box<dyn FnOnce()>>> = const { Cell::new(None) };
}

/// A game whose start is the code to run.
#[derive(Clone, serde::Serialize)]
struct StandIn;

impl PlainState for StandIn {
    type Input = ();

    fn update(&mut self, (): &()) {}
}

impl Replayable for StandIn {
    const GAME: &str = "crate";
    type Setup = ();

    fn start((): &(), _: u32) -> Result<Self, FileError> {
        PLAY.take().unwrap()();
        Ok(Self)
    }
}

pub(crate) fn under_first_rules(play: impl FnOnce() + 'static) {
    let file = include_bytes!("../replay/samples/crate-1.replay");
    PLAY.set(Some(Box::new(play)));
    Replay::<StandIn>::from_bytes("crate-1.replay", file).unwrap().start().unwrap();
    assert!(PLAY.take().is_none());
}
