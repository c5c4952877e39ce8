use std::cell::Cell;
use std::rc::Rc;

use anglerfish_core::assets::FileError;
use anglerfish_core::replay::{Replayable, Session};
use anglerfish_core::sim::{Fields, PlainState, Simulation, SnapshotError, StateHash};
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
    fn state_fields(&self) -> Fields {
        Fields::new().with("score", &self.score)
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

#[rstest]
#[case::reads_a_global(Fault::ReadsAGlobal, "score: 5 and 6")]
#[case::forgets_hashed_state(Fault::ForgetsTheScore, "score: 0 and 1")]
#[case::forgets_hidden_state(Fault::ForgetsTheMine, "score: 0 and 1")]
fn its_failure_names_the_field_with_the_right_value_first(
    #[case] fault: Fault,
    #[case] field: &str,
) {
    let global = Rc::new(Cell::new(0));
    let start = || Minefield { fault, global: global.clone(), score: 0, mine: false };
    let error = sync_test(start, 0..100).unwrap_err();
    for words in [format!("{error}"), format!("{error:?}")] {
        assert!(words.ends_with(&format!("\n  {field}")), "{words}");
    }
    assert_eq!(SyncError::Diverged(Tick(7)).differences(), []);
}

#[derive(Clone, serde::Serialize)]
struct Lamp {
    energy: f32,
}

thread_local!(static DRAIN: Cell<f32> = const { Cell::new(0.0) });

impl PlainState for Lamp {
    type Input = u32;
    fn update(&mut self, input: &u32) {
        self.energy -= if *input == 9 { DRAIN.replace(0.25) } else { 0.0 };
    }
}

impl Replayable for Lamp {
    const GAME: &str = "lamp";
    type Setup = ();
    fn start((): &(), _: u32) -> Result<Self, FileError> {
        Ok(Self { energy: 71.5 })
    }
}

#[test]
fn the_fields_inside_an_apps_session_are_named() {
    #[derive(Clone, serde::Serialize)]
    struct App {
        player: Session<Lamp>,
    }

    impl PlainState for App {
        type Input = u32;
        fn update(&mut self, input: &u32) {
            self.player.step(input);
        }
    }

    let error = sync_test(|| App { player: Session::new(()).unwrap() }, 0..20).unwrap_err();
    assert!(error.to_string().ends_with("\n  player.energy: 71.5 and 71.25"), "{error}");
}
