use std::panic::{AssertUnwindSafe, catch_unwind};

use anglerfish_core::assets::FileError;
use anglerfish_core::replay::{Replay, Replayable, Session, VerifyError, limit_notice};
use anglerfish_core::sim::{PlainState, Simulation};
use anglerfish_core::time::Tick;
use rstest::rstest;

use crate::{Walk, walk};

fn read<S: Replayable>(bytes: &[u8]) -> Replay<S> {
    Replay::from_bytes("a.replay", bytes).unwrap()
}

fn refusal(bytes: &[u8]) -> String {
    Replay::<Walk>::from_bytes("a.replay", bytes).unwrap_err().to_string()
}

/// A file with a good checksum round any body, written from the format's description.
pub(crate) fn sealed(body: &[u8], claimed_size: usize) -> Vec<u8> {
    let packed = miniz_oxide::deflate::compress_to_vec(body, 1);
    let numbers = [1, packed.len() as u32, claimed_size as u32].map(u32::to_le_bytes);
    let file = [b"AFREPLAY", numbers.as_flattened(), &packed].concat();
    [&file[..], &xxhash_rust::xxh3::xxh3_64(&file).to_le_bytes()].concat()
}

#[rstest]
fn a_file_plays_to_the_recorded_state(#[values(0, 1, 59, 60, 61, 1000)] ticks: u64) {
    let session = walk(ticks);
    let replay = read::<Walk>(&session.replay().to_bytes());
    assert_eq!((replay.length(), replay.inputs().count()), (Tick(ticks), ticks as usize));
    assert_eq!(replay.verify(), Ok(session.state_hash()));
}

#[test]
fn ten_minutes_of_busy_keys_take_under_50_kb() {
    assert!(walk(36_000).replay().to_bytes().len() < 50_000);
}

#[test]
fn zero_and_minus_zero_are_different_inputs() {
    let mut session = walk(0);
    session.step(&[0.0, 0.0]);
    session.step(&[-0.0, 0.0]);
    assert_eq!(session.replay().verify(), Ok(session.state_hash()));
}

#[rstest]
#[case::at_the_next_second(500, 180)]
#[case::at_the_end(150, 150)]
fn verify_names_the_first_checked_tick_that_differs(#[case] ticks: u64, #[case] first: u64) {
    let outcome = read::<Walk<1, 130>>(&walk(ticks).replay().to_bytes()).verify();
    assert!(matches!(&outcome, Err(VerifyError::Desync(at)) if at.tick == Tick(first)));
    assert!(outcome.unwrap_err().to_string().starts_with(&format!("tick {first} differs")));
}

#[test]
fn an_old_replay_keeps_its_rules_and_a_newer_one_is_refused() {
    let old = walk(100);
    assert_eq!(read::<Walk<2>>(&old.replay().to_bytes()).verify(), Ok(old.state_hash()));
    let new = Session::<Walk<2>>::new(7).unwrap().replay().to_bytes();
    assert!(refusal(&new).contains("newer program: it has rules version 2"));
}

#[test]
fn a_replay_of_newer_kit_rules_is_refused() {
    let body = b"\x04walk\x01\x00\x00\x63\x07";
    let mut file = sealed(body, body.len());
    file.truncate(file.len() - 8);
    file[8] = 2;
    file.extend(xxhash_rust::xxh3::xxh3_64(&file).to_le_bytes());
    assert!(refusal(&file).contains("newer program: it has kit rules version 99"));
}

#[test]
fn a_panic_leaves_a_replay_that_shows_it_again() {
    let mut session = walk(100);
    assert!(catch_unwind(AssertUnwindSafe(|| session.step(&[f32::INFINITY, 0.0]))).is_err());
    let replay = read::<Walk>(&session.replay().to_bytes());
    assert_eq!(replay.length(), Tick(101));
    assert!(catch_unwind(AssertUnwindSafe(|| replay.verify())).is_err());
}

#[test]
fn every_truncation_and_every_flipped_bit_is_refused() {
    let file = walk(200).replay().to_bytes();
    for index in 1..file.len() {
        assert!(refusal(&file[..index]).starts_with("a.replay: the replay is truncated"));
        for bit in 0..8 {
            let mut flipped = file.clone();
            flipped[index] ^= 1 << bit;
            let message = refusal(&flipped);
            assert!(index < 20 || message.contains("damaged"), "{message}");
        }
    }
    assert!(refusal(&[&file[..], b"\n"].concat()).contains("damaged"));
}

#[rstest]
#[case(b"", "the file is empty")]
#[case(b"0 tap f\n", "not a replay file")]
#[case(b"AFREPLAY\x03\0\0\0", "newer program: it has format version 3")]
fn other_files_are_told_apart(#[case] bytes: &[u8], #[case] cause: &str) {
    assert!(refusal(bytes).contains(cause), "{}", refusal(bytes));
}

#[rstest]
#[case::another_game(b"\x04golf\x01\x00\x00\x07", "a replay of \"golf\", not of \"walk\"")]
#[case::too_long(b"\x04walk\x01\xff\xff\xff\x7f\x00\x07", "268435455 ticks is past the limit")]
#[case::no_setup(b"\x04walk\x01\x00\x00", "its setup cannot be read")]
#[case::no_inputs(b"\x04walk\x01\x05\x00\x07", "its input cannot be read")]
#[case::empty_second(b"\x04walk\x01\x05\x00\x07\x09\x00", "do not add up")]
#[case::long_second(b"\x04walk\x01\x3d\x00\x07\x09\x01\x3d\0\0\0\0\0\0\0\0", "do not add up")]
#[case::left_over(b"\x04walk\x01\x00\x00\x07\x00", "do not add up")]
fn a_good_checksum_excuses_nothing(#[case] body: &[u8], #[case] cause: &str) {
    let message = refusal(&sealed(body, body.len()));
    assert!(message.contains(cause), "{message}");
}

#[rstest]
#[case(1 << 30, "past the limit of 256 MiB")]
#[case(10, "does not unpack")]
fn a_body_cannot_inflate_without_bound(#[case] claimed_size: usize, #[case] cause: &str) {
    assert!(refusal(&sealed(&vec![0; 1 << 20], claimed_size)).contains(cause));
}

#[test]
fn a_session_of_more_than_a_day_keeps_its_first_day() {
    #[derive(Clone, serde::Serialize)]
    struct Clock(u64);
    impl PlainState for Clock {
        type Input = ();
        fn update(&mut self, (): &()) {
            self.0 += 1;
        }
    }
    impl Replayable for Clock {
        const GAME: &str = "clock";
        type Setup = ();
        fn start((): &(), _: u32) -> Result<Self, FileError> {
            Ok(Self(0))
        }
    }
    let mut session = Session::<Clock>::new(()).unwrap();
    (0..Tick::LIMIT.0 + 5).for_each(|_| session.step(&()));
    let file = session.replay().to_bytes();
    assert!(
        session.is_nearly_full() && limit_notice(&file).unwrap().unwrap().contains("first 86400")
    );
    let replay = read::<Clock>(&file);
    assert_eq!(replay.verify(), Ok(Clock(Tick::LIMIT.0).state_hash()));
}
