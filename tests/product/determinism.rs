//! What the test kit finds in one process, the executable finds in another.

use anglerfish::game::{Dive, Game, Level, SavedData};
use anglerfish::input::Key;
use anglerfish::testkit::{Player, Property};
use serde_json::Value;

use crate::rig::Folder;

fn anglerfish(folder: &Folder, arguments: &str) -> String {
    let mut command = folder.command(env!("CARGO_BIN_EXE_anglerfish"));
    let output = command.args(arguments.split(' ')).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn run_accepts_a_shrunken_script_and_reaches_the_failing_state() {
    let reef = Level::built_in("reef").unwrap();
    let start = || Game::new(0, SavedData::default()).unwrap().dive_into(&reef).unwrap();
    let never_backs_in_the_dark =
        |game: &Game| game.dive().map(Dive::player).is_none_or(|fish| fish.light || !fish.reverse);
    let player = Player::new().holds([Key::Left, Key::Right, Key::Down]).taps([Key::F, Key::R]);
    let failure = Property::new(start, never_backs_in_the_dark).check(&player.scripts(3600));
    let failure = failure.unwrap_err();
    assert_eq!(failure.script.events().len(), 2, "{failure}");

    let folder = Folder::new();
    std::fs::write(folder.path("bug.txt"), failure.to_string()).unwrap();
    let report: Value = anglerfish(&folder, "run bug.txt --level reef").parse().unwrap();
    assert_eq!([&report["player"]["light"], &report["player"]["reverse"]], [false, true]);
}

#[test]
fn two_processes_record_the_same_bytes_and_a_third_verifies_them() {
    let folder = Folder::new();
    let [first, second] = ["a.replay", "b.replay"].map(|name| {
        let outcome = anglerfish(&folder, &format!("level solve reef --seed 5 --record {name}"));
        (outcome, std::fs::read(folder.path(name)).unwrap())
    });
    assert!(first == second, "{} and {}", first.0, second.0);
    let outcome: Value = first.0.parse().unwrap();
    let verified = anglerfish(&folder, "replay verify a.replay");
    assert!(verified.contains(outcome["hash"].as_str().unwrap()), "{verified}");
}
