//! The pinned replays.

use anglerfish_core::assets::FileError;
use anglerfish_core::game::{Controls, Dive, DiveSetup, DiveSnapshot};
use anglerfish_core::replay::{Playback, Replay, Replayable, VerifyError};
use anglerfish_core::sim::{Simulation, SnapshotError, StateHash};

use crate::Outcome;

/// Each pinned replay's name and bytes. They are built in because wasm32 has no files.
const REPLAYS: &[(&str, &[u8])] = &include!(env!("REPLAY_LIST"));

pub fn report() -> Outcome<String> {
    let lines = REPLAYS.iter().map(|(name, bytes)| play(name, bytes));
    Ok(lines.collect::<Outcome<Vec<_>>>()?.join("\n"))
}

fn play(name: &str, bytes: &[u8]) -> Outcome<String> {
    if !matches!(Replay::<Clumsy>::from_bytes(name, bytes)?.verify(), Err(VerifyError::Desync(_))) {
        return Err(format!("{name}: a planted fault went unseen").into());
    }
    let mut playback = Playback::new(Replay::<Dive>::from_bytes(name, bytes)?)?;
    while playback.advance() {}
    if let Some(desync) = playback.desync() {
        return Err(format!("{name}: {desync}").into());
    }
    let (ticks, state) = (playback.tick().0, playback.sim().state_hash());
    Ok(format!("{name}: {ticks} ticks, hash {state}"))
}

/// A dive with a planted fault, which every replay must catch: for one tick it swims the wrong way.
struct Clumsy(Dive);

impl Simulation for Clumsy {
    type Input = Controls;
    type Snapshot = DiveSnapshot;

    fn step(&mut self, controls: &Controls) {
        self.0.step(&if self.0.tick().0 == 100 {
            Controls::swim(-controls.direction() - 0.1)
        } else {
            *controls
        });
    }
    fn state_hash(&self) -> StateHash {
        self.0.state_hash()
    }
    fn snapshot(&self) -> Result<DiveSnapshot, SnapshotError> {
        self.0.snapshot()
    }
    fn restore(&mut self, snapshot: &DiveSnapshot) {
        self.0.restore(snapshot);
    }
}

impl Replayable for Clumsy {
    const GAME: &str = Dive::GAME;
    const RULES: u32 = Dive::RULES;
    type Setup = DiveSetup;

    fn start(setup: &DiveSetup, rules: u32) -> Result<Self, FileError> {
        Dive::start(setup, rules).map(Self)
    }
}
