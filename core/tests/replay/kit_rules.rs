//! Replays of a game that never changed, from before and after a fix to the kit.

use anglerfish_core::assets::FileError;
use anglerfish_core::collision::{ALL_LAYERS, Collider, Shape, Space};
use anglerfish_core::math::{Vec2, vec2};
use anglerfish_core::replay::{Playback, Replay, Replayable, Session};
use anglerfish_core::sim::{PlainState, Simulation};
use rstest::rstest;

/// A crate that starts sunk in a floor of two tiles, across their seam.
#[derive(Clone, serde::Serialize)]
struct Crate(Vec2);

impl PlainState for Crate {
    type Input = ();

    fn update(&mut self, (): &()) {
        let tile = |x| Collider::between(vec2(x, 0.0), vec2(x + 16.0, 16.0));
        let floor = Space::from_iter([tile(0.0), tile(16.0)]);
        self.0 = floor.slide(Shape::rect(vec2(4.0, 4.0)), self.0, Vec2::ZERO, ALL_LAYERS).position;
    }
}

impl Replayable for Crate {
    const GAME: &str = "crate";
    type Setup = ();

    fn start((): &(), _: u32) -> Result<Self, FileError> {
        Ok(Self(vec2(17.0, 2.0)))
    }
}

fn played() -> Session<Crate> {
    let mut session = Session::new(()).unwrap();
    session.step(&());
    session
}

/// Released samples are never edited.
#[rstest]
#[case::format_1(include_bytes!("samples/crate-1.replay"), false)]
#[case::format_2(include_bytes!("samples/crate-2.replay"), true)]
fn a_replay_plays_as_the_kit_of_its_day_did(#[case] file: &[u8], #[case] rises_straight: bool) {
    let replay = Replay::<Crate>::from_bytes("a.replay", file).unwrap();
    assert!(replay.verify().is_ok());
    assert_eq!(replay.to_bytes(), file);

    let mut by_hand = replay.start().unwrap();
    replay.step(&mut by_hand, &());
    let mut playback = Playback::new(replay).unwrap();
    assert!(playback.advance() && playback.desync().is_none());
    assert_eq!((playback.sim().0, by_hand.0.x == 17.0), (by_hand.0, rises_straight));

    assert_eq!(played().sim().0.x, 17.0, "new play has the newest rules");
}
