//! Replays of a game whose setup and input have changed shape since they were recorded.

use anglerfish_core::assets::FileError;
use anglerfish_core::replay::{Replay, Replayable, Session};
use anglerfish_core::sim::{PlainState, Simulation};
use serde::{Deserialize, Deserializer, Serialize};

use crate::{Walk, walk};

#[derive(Serialize, Deserialize)]
struct Trip {
    name: String,
    seed: u64,
}

#[derive(Clone, Serialize, Deserialize)]
struct Gait {
    hops: u8,
    axes: [f32; 2],
}

/// The second rules of [`Walk`], with a field more in both types. It has the hooks if `HOOKED`.
#[derive(Clone, Serialize)]
struct Hike<const HOOKED: bool>(Walk<2>);

impl<const HOOKED: bool> PlainState for Hike<HOOKED> {
    type Input = Gait;

    fn update(&mut self, gait: &Gait) {
        self.0.trail ^= u64::from(gait.hops);
        self.0.step(&gait.axes);
    }
}

impl<const HOOKED: bool> Replayable for Hike<HOOKED> {
    const GAME: &str = "walk";
    const RULES: u32 = 2;
    type Setup = Trip;

    fn start(trip: &Trip, rules: u32) -> Result<Self, FileError> {
        Walk::start(&trip.seed, rules).map(Self)
    }

    fn decode_setup<'de, D: Deserializer<'de>>(rules: u32, stored: D) -> Result<Trip, D::Error> {
        match rules {
            1 if HOOKED => u64::deserialize(stored).map(|seed| Trip { name: "old".into(), seed }),
            _ => Trip::deserialize(stored),
        }
    }

    fn decode_input<'de, D: Deserializer<'de>>(rules: u32, stored: D) -> Result<Gait, D::Error> {
        match rules {
            1 if HOOKED => Deserialize::deserialize(stored).map(|axes| Gait { hops: 0, axes }),
            _ => Gait::deserialize(stored),
        }
    }
}

#[test]
fn an_old_replay_is_read_through_the_hooks() {
    let old = walk(200);
    let replay = Replay::<Hike<true>>::from_bytes("a.replay", &old.replay().to_bytes()).unwrap();
    assert_eq!((replay.rules(), replay.setup().name.as_str()), (1, "old"));
    assert_eq!(replay.verify(), Ok(old.state_hash()));
}

#[test]
fn without_the_hooks_it_is_refused() {
    let refusal = Replay::<Hike<false>>::from_bytes("a.replay", &walk(200).replay().to_bytes());
    assert!(refusal.unwrap_err().cause.starts_with("the replay is damaged"));
}

#[test]
fn an_old_replay_is_written_in_its_old_shape() {
    let file = walk(200).replay().to_bytes();
    let replay = Replay::<Hike<true>>::from_bytes("a.replay", &file).unwrap();
    assert_eq!(replay.clone().to_bytes(), file);
}

#[test]
fn a_new_replay_keeps_the_new_fields() {
    let mut session = Session::<Hike<true>>::new(Trip { name: "new".into(), seed: 3 }).unwrap();
    (0..100).for_each(|hops| session.step(&Gait { hops, axes: [1.0, 0.0] }));
    let replay =
        Replay::<Hike<true>>::from_bytes("a.replay", &session.replay().to_bytes()).unwrap();
    assert_eq!((replay.rules(), replay.setup().name.as_str()), (2, "new"));
    assert_eq!(replay.verify(), Ok(session.state_hash()));
}
