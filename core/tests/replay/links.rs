//! Replays as links, and going on from a moment of one.

use anglerfish_core::assets::{Bundle, FileError};
use anglerfish_core::replay::{LinkReader, Replay, Replayable, Session, to_link};
use anglerfish_core::sim::{PlainState, Simulation};
use anglerfish_core::time::Tick;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use rstest::rstest;
use xxhash_rust::xxh3::xxh3_64;

use crate::{Walk, walk};

fn read<S: Replayable>(link: &str, shared: &Bundle) -> Result<Vec<u8>, String> {
    let mut reader = LinkReader::<S>::new(link, shared).map_err(|error| error.cause)?;
    loop {
        if let Some(file) = reader.advance().map_err(|error| error.cause)? {
            return Ok(file);
        }
    }
}

fn link_of(session: &Session<Walk>) -> String {
    to_link::<Walk>(&session.replay().to_bytes(), &Bundle::new()).unwrap()
}

/// A link with other bytes and a good checksum.
fn forged(link: &str, edit: impl FnOnce(&mut Vec<u8>)) -> String {
    let mut bytes = URL_SAFE_NO_PAD.decode(link).unwrap();
    bytes.truncate(bytes.len() - 4);
    edit(&mut bytes);
    bytes.extend((xxh3_64(&bytes) as u32).to_le_bytes());
    URL_SAFE_NO_PAD.encode(bytes)
}

proptest! {
    #![proptest_config(Config { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_link_gives_back_the_very_file(
        runs in prop::collection::vec((prop_oneof![0..4_u8, any::<u8>()], prop_oneof![1..3_u16, 1..700_u16]), 0..300),
    ) {
        let mut session = Session::<Walk>::new(7).unwrap();
        for (input, ticks) in runs {
            (0..ticks.min(u16::from(input) * 3 + 1)).for_each(|_| session.step(&[input.into(), 0.0]));
        }
        prop_assert_eq!(read::<Walk>(&link_of(&session), &Bundle::new()), Ok(session.replay().to_bytes()));
    }

    #[test]
    fn a_link_that_is_cut_or_changed_is_called_damaged(at in any::<prop::sample::Index>(), is_cut: bool) {
        let mut link = link_of(&walk(600));
        let at = at.index(link.len());
        let other = if link[at..].starts_with('A') { "B" } else { "A" };
        if is_cut { link.truncate(at) } else { link.replace_range(at..=at, other) }
        prop_assert!(read::<Walk>(&link, &Bundle::new()).unwrap_err().starts_with("it is damaged"));
    }

    #[test]
    fn a_forged_link_is_refused_or_plays_as_it_says(at in any::<prop::sample::Index>(), byte: u8) {
        let link = forged(&link_of(&walk(600)), |bytes| *at.get_mut(bytes) = byte);
        // The toy game panics at an input that is not finite, which a real one must not.
        if let Ok(Ok(file)) = std::panic::catch_unwind(|| read::<Walk>(&link, &Bundle::new())) {
            prop_assert!(Replay::<Walk>::from_bytes("a", &file).unwrap().verify().is_ok());
        }
    }
}

#[test]
fn line_breaks_in_a_link_and_a_full_stop_after_it_do_no_harm() {
    let (session, shared) = (walk(600), Bundle::new());
    let link = link_of(&session);
    let mailed = format!("{}\r\n{}).", &link[..72], &link[72..]);
    assert_eq!(read::<Walk>(&mailed, &shared), Ok(session.replay().to_bytes()));
}

#[test]
fn a_link_of_old_rules_keeps_them() {
    let file = read::<Walk<2>>(&link_of(&walk(200)), &Bundle::new()).unwrap();
    let replay = Replay::<Walk<2>>::from_bytes("a", &file).unwrap();
    assert_eq!((replay.rules(), replay.verify()), (1, Ok(walk(200).state_hash())));
    assert_eq!(to_link::<Walk<2>>(&file, &Bundle::new()).unwrap(), link_of(&walk(200)));
}

#[rstest]
#[case::oversized("A".repeat(250_001), "it is too long: 250001 characters is past the limit of 250000")]
#[case::markup("<img src=x>".into(), "it is damaged")]
#[case::newer(forged(&link_of(&walk(9)), |bytes| bytes[0] = 2), "the replay needs a newer program: it has link format version 2")]
fn a_link_that_cannot_be_read_says_why(#[case] link: String, #[case] cause: &str) {
    let error = read::<Walk>(&link, &Bundle::new()).unwrap_err();
    assert!(error.starts_with(cause), "{error}");
}

#[test]
fn a_link_that_plays_differently_is_refused() {
    let error = read::<Walk<1, 150>>(&link_of(&walk(200)), &Bundle::new()).unwrap_err();
    assert!(error.starts_with("it does not play as it was recorded"), "{error}");
}

#[test]
fn two_hours_fit_and_a_tick_more_does_not() {
    let mut session = Session::<Walk>::new(7).unwrap();
    (0..2 * 60 * 60 * 60).for_each(|_| session.step(&[0.0; 2]));
    assert_eq!(read::<Walk>(&link_of(&session), &Bundle::new()), Ok(session.replay().to_bytes()));
    session.step(&[0.0; 2]);
    let error = to_link::<Walk>(&session.replay().to_bytes(), &Bundle::new()).unwrap_err();
    assert!(error.cause.ends_with("past the limit of 2 hours"), "{error}");
}

/// A game whose setup is its level.
#[derive(Clone, serde::Serialize)]
struct Maze(usize);

impl PlainState for Maze {
    type Input = ();

    fn update(&mut self, (): &()) {}
}

impl Replayable for Maze {
    const GAME: &str = "maze";
    type Setup = (u8, Vec<u8>, Vec<u8>);

    fn start((_, level, _): &Self::Setup, _: u32) -> Result<Self, FileError> {
        Ok(Self(level.len()))
    }
}

#[test]
fn a_shared_file_is_named_and_not_held() {
    let level: Vec<u8> = (0..2000_u32).map(|n| xxh3_64(&n.to_le_bytes()) as u8).collect();
    let shared = [&level[..], &level[..100]]
        .into_iter()
        .fold(Bundle::new(), |all, it| all.with(format!("{:016x}", xxh3_64(it)), it));
    let file = Session::<Maze>::new((3, level.clone(), level)).unwrap().replay().to_bytes();
    let [short, long] =
        [&shared, &Bundle::new()].map(|shared| to_link::<Maze>(&file, shared).unwrap());
    assert!(short.len() < 100 && long.len() > 2000, "{} {}", short.len(), long.len());
    assert_eq!(
        [&short, &long].map(|link| read::<Maze>(link, &shared)),
        [Ok(file.clone()), Ok(file)]
    );
    assert!(
        read::<Maze>(&short, &Bundle::new())
            .unwrap_err()
            .ends_with("this version of the game lacks")
    );
    assert_eq!(
        read::<Walk>(&short, &shared).unwrap_err(),
        r#"this is a replay of "maze", not of "walk""#
    );
}

#[rstest]
fn a_resumed_session_is_the_one_that_was_played_so_far(#[values(0, 1, 90, 700, 5000)] tick: u64) {
    let mut resumed = Session::<Walk>::resume(&walk(700).replay().to_bytes(), Tick(tick)).unwrap();
    let mut played = walk(tick.min(700));
    assert_eq!([resumed.rewind(), played.rewind()], [tick > 0; 2]);
    assert_eq!(resumed.replay().to_bytes(), played.replay().to_bytes());
}

#[test]
fn a_replay_that_todays_rules_play_differently_cannot_be_resumed() {
    let error =
        Session::<Walk<2>>::resume(&walk(200).replay().to_bytes(), Tick(100)).err().unwrap();
    assert!(error.cause.ends_with("today's rules play it differently from tick 60"), "{error}");
}
