//! Finds a bug with no window: random play breaks a rule, and shrinks to a script of four lines.
//!
//! In a `#[test]`, end the check with `.unwrap()`. It needs the `testkit` feature.

use anglerfish::input::{InputSnapshot, Key};
use anglerfish::sim::PlainState;
use anglerfish::testkit::{Harness, Player, Property};

const MAGAZINE: u32 = 6;

#[derive(Clone, serde::Serialize)]
struct Revolver {
    rounds: u32,
    reloading: u32,
}

impl PlainState for Revolver {
    type Input = InputSnapshot;

    fn update(&mut self, input: &InputSnapshot) {
        if self.reloading > 0 {
            self.reloading -= 1;
            self.rounds += u32::from(self.reloading == 0);
        } else if input.pressed(Key::R) && self.rounds < MAGAZINE {
            self.reloading = 30;
        } else if input.pressed(Key::Space) {
            self.rounds = self.rounds.saturating_sub(1);
        }
        // The bug: a spare round is picked up with no thought for the one on its way in.
        self.rounds += u32::from(input.pressed(Key::E) && self.rounds < MAGAZINE);
    }
}

fn main() {
    let loaded = || Revolver { rounds: MAGAZINE, reloading: 0 };

    // A scene written by hand shows nothing wrong.
    let mut user = Harness::new(loaded());
    user.tap(Key::Space).tap(Key::R).wait(30);
    assert_eq!(user.app().rounds, MAGAZINE);

    let scripts = Player::new().taps([Key::Space, Key::R, Key::E]).scripts(3600);
    match Property::new(loaded, |gun| gun.rounds <= MAGAZINE).check(&scripts) {
        Ok(()) => println!("The magazine never overflows."),
        Err(failure) => print!("{failure}"),
    }
}
