//! The compatibility corpus: dives that other processes recorded, which every release must play alike.
#![expect(clippy::disallowed_methods, reason = "the corpus is whatever its folder holds")]

use anglerfish_core::game::{Dive, Level};
use anglerfish_core::replay::{Playback, Replay, Replayable};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/replays");

#[test]
fn every_pinned_replay_is_won_with_its_recorded_hashes_and_every_level_has_one_of_todays_rules() {
    let mut unpinned: Vec<_> =
        Level::names().map(|level| format!("{level}-{}", Dive::RULES)).collect();
    let paths = std::fs::read_dir(FOLDER).unwrap().map(|entry| entry.unwrap().path());
    for path in paths.filter(|path| path.extension().is_some_and(|end| end == "replay")) {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let replay = Replay::<Dive>::from_bytes(name, &std::fs::read(&path).unwrap()).unwrap();
        let mut playback = Playback::new(replay).unwrap();
        while playback.advance() {}
        assert_eq!(playback.desync(), None, "{name}: see docs/determinism.md#changing-the-rules");
        assert!(playback.sim().is_won(), "{name}");
        unpinned.retain(|level| *level != name);
    }
    assert!(unpinned.is_empty(), "run .ci/pin to record {unpinned:?}");
}
