use std::cell::Cell;
use std::rc::Rc;

use anglerfish_core::sim::{Simulation, SnapshotError, StateHash};
use anglerfish_core::testkit::{SyncError, sync_test};
use anglerfish_core::time::Tick;
use rstest::rstest;

#[derive(Clone, Copy, PartialEq)]
enum Fault {
    None,
    ReadsAGlobal,
    ForgetsTheScore,
    ForgetsTheMine,
}

/// A game that lays a mine at input 30, which scores from two ticks later.
struct Minefield {
    fault: Fault,
    global: Rc<Cell<u32>>,
    score: u32,
    mine: bool,
}

impl Simulation for Minefield {
    type Input = u32;
    type Snapshot = (u32, bool);

    fn step(&mut self, input: &u32) {
        self.score += u32::from(self.mine && input.is_multiple_of(4));
        self.mine |= *input == 30;
        if self.fault == Fault::ReadsAGlobal && *input == 50 {
            self.score += self.global.replace(self.global.get() + 1);
        }
    }
    fn state_hash(&self) -> StateHash {
        StateHash::of(&self.score)
    }
    fn snapshot(&self) -> Result<(u32, bool), SnapshotError> {
        Ok((self.score, self.mine))
    }
    fn restore(&mut self, &(score, mine): &(u32, bool)) {
        if self.fault != Fault::ForgetsTheScore {
            self.score = score;
        }
        if self.fault != Fault::ForgetsTheMine {
            self.mine = mine;
        }
    }
}

#[rstest]
#[case::sound(Fault::None, Ok(()))]
#[case::reads_a_global(Fault::ReadsAGlobal, Err(SyncError::Diverged(Tick(51))))]
#[case::forgets_hashed_state(Fault::ForgetsTheScore, Err(SyncError::Restore(Tick(29))))]
#[case::forgets_hidden_state(Fault::ForgetsTheMine, Err(SyncError::Diverged(Tick(29))))]
fn the_sync_test_fires_on_each_fault(#[case] fault: Fault, #[case] result: Result<(), SyncError>) {
    let global = Rc::new(Cell::new(0));
    let start = || Minefield { fault, global: global.clone(), score: 0, mine: false };
    assert_eq!(sync_test(start, 0..100), result);
}
