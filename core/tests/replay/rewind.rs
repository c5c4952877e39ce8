use std::sync::Arc;

use anglerfish_core::assets::FileError;
use anglerfish_core::replay::{Replayable, Session};
use anglerfish_core::sim::{Simulation, SnapshotError, StateHash};
use anglerfish_core::time::Tick;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::walk;

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn rewinding_retraces_every_state_and_the_replay_still_verifies(
        spells in prop::collection::vec((0..900_u16, prop_oneof![0..30_u16, 0..900_u16]), 1..8),
    ) {
        let mut session = walk(0);
        let (mut states, mut furthest) = (vec![session.sim().clone()], 0);
        for (forwards, backwards) in spells {
            for tick in 0..forwards {
                session.step(&[f32::from(tick / 7), f32::from(backwards)]);
                states.push(session.sim().clone());
            }
            furthest = furthest.max(states.len());
            for _ in 0..backwards {
                let possible = states.len() > 1 && furthest - states.len() < 600;
                prop_assert_eq!(session.rewind(), possible);
                states.truncate(states.len() - usize::from(possible));
                prop_assert_eq!(Some(session.sim()), states.last());
            }
        }
        prop_assert_eq!(session.replay().verify(), Ok(session.state_hash()));
    }
}

#[test]
fn a_snapshot_brings_back_the_log_and_the_reach_of_rewind() {
    let mut session = walk(700);
    let snapshot = session.snapshot().unwrap();
    (0..90).for_each(|_| assert!(session.rewind()));
    (0..900).for_each(|_| session.step(&[9.0, 9.0]));
    session.restore(&snapshot);
    assert_eq!(session.replay().to_bytes(), walk(700).replay().to_bytes());
    while session.rewind() {}
    assert_eq!(session.sim(), walk(100).sim());
}

/// Counts its living snapshots, and cannot take one from the tick given as its setup.
struct Counted {
    tick: u64,
    spoils_at: u64,
    token: Arc<()>,
}

impl Simulation for Counted {
    type Input = ();
    type Snapshot = (u64, Arc<()>);

    fn step(&mut self, (): &()) {
        self.tick += 1;
    }
    fn state_hash(&self) -> StateHash {
        StateHash(self.tick)
    }
    fn snapshot(&self) -> Result<Self::Snapshot, SnapshotError> {
        let snapshot = (self.tick < self.spoils_at).then(|| (self.tick, self.token.clone()));
        snapshot.ok_or_else(|| SnapshotError::UnknownComponent("Barnacle".to_owned()))
    }
    fn restore(&mut self, snapshot: &Self::Snapshot) {
        self.tick = snapshot.0;
    }
}

impl Replayable for Counted {
    const GAME: &str = "counted";
    type Setup = u64;

    fn start(spoils_at: &u64, _: u32) -> Result<Self, FileError> {
        Ok(Self { tick: 0, spoils_at: *spoils_at, token: Arc::new(()) })
    }
}

#[test]
fn memory_stays_bounded_however_long_the_play() {
    let mut session = Session::<Counted>::new(u64::MAX).unwrap();
    for tick in 0..50_000 {
        if tick % 1000 > 700 || tick % 7 == 0 {
            session.rewind();
        } else {
            session.step(&());
        }
        assert!(Arc::strong_count(&session.sim().token) - 1 <= 51);
    }
}

#[test]
fn a_failed_snapshot_ends_rewinding_with_the_reason_and_recording_goes_on() {
    let mut session = Session::<Counted>::new(50).unwrap();
    (0..100).for_each(|_| session.step(&()));
    assert!(!session.rewind());
    assert!(session.rewind_failure().unwrap().to_string().contains("Barnacle"));
    assert_eq!((session.tick(), session.replay().verify()), (Tick(100), Ok(StateHash(100))));
}
