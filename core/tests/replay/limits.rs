//! A replay of any play can be read back, and no replay takes memory without bound.

use anglerfish_core::assets::FileError;
use anglerfish_core::replay::{Replay, Replayable, Session, limit_notice};
use anglerfish_core::sim::{PlainState, Simulation};
use anglerfish_core::time::Tick;
use serde::{Deserialize, Serialize};

use crate::files::sealed;

/// Counts its ticks, whatever its input.
#[derive(Clone, Serialize)]
struct Sink<I>(u64, #[serde(skip)] std::marker::PhantomData<I>);

impl<I: Clone> PlainState for Sink<I>
where
    Self: Serialize,
{
    type Input = I;

    fn update(&mut self, _: &I) {
        self.0 += 1;
    }
}

impl<I: Clone + Serialize + for<'a> Deserialize<'a>> Replayable for Sink<I> {
    const GAME: &str = "sink";
    type Setup = ();

    fn start((): &(), _: u32) -> Result<Self, FileError> {
        Ok(Self(0, std::marker::PhantomData))
    }
}

#[test]
fn a_play_past_the_size_limit_says_so_and_keeps_what_fits() {
    let mut session = Session::<Sink<std::sync::Arc<str>>>::new(()).unwrap();
    let inputs = ["a", "b"].map(|letter| letter.repeat(200_000).into());
    let mut warned_at = None;
    for tick in 0..1400 {
        session.step(&inputs[tick % 2]);
        warned_at = warned_at.or(session.is_nearly_full().then_some(tick));
    }
    // Nine tenths of the room is 1,204 such inputs, and whole seconds are counted.
    assert_eq!(warned_at, Some(1260));

    let file = session.replay().to_bytes();
    let replay = Replay::<Sink<std::sync::Arc<str>>>::from_bytes("a.replay", &file).unwrap();
    assert_eq!(replay.length(), Tick(1336));
    assert!(replay.verify().is_ok());
    let notice = limit_notice(&file).unwrap().unwrap();
    assert!(notice.starts_with("only the first 22 seconds were recorded"), "{notice}");

    (0..200).for_each(|_| _ = session.rewind());
    assert!(!session.is_nearly_full());
}

/// One byte in a file, and 32 KiB in memory.
type Hollow = Option<[[[u8; 32]; 32]; 32]>;

/// Keeps only how many items it was given, so that the test itself needs no gibibyte.
#[derive(Clone)]
struct Crowd(usize);

impl Serialize for Crowd {
    fn serialize<S: serde::Serializer>(&self, writer: S) -> Result<S::Ok, S::Error> {
        writer.collect_seq(std::iter::repeat_n(None::<u8>, self.0))
    }
}

impl<'de> Deserialize<'de> for Crowd {
    fn deserialize<D: serde::Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        struct Counter;
        impl<'de> serde::de::Visitor<'de> for Counter {
            type Value = Crowd;
            fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str("a crowd")
            }
            fn visit_seq<A: serde::de::SeqAccess<'de>>(
                self,
                mut all: A,
            ) -> Result<Crowd, A::Error> {
                let mut count = 0;
                while all.next_element::<Hollow>()?.is_some() {
                    count += 1;
                }
                Ok(Crowd(count))
            }
        }
        reader.deserialize_seq(Counter)
    }
}

#[test]
fn a_small_file_that_stands_for_much_memory_is_refused() {
    let run = postcard::to_allocvec(&(0_u64, 1_usize, 1_u8, Some((Crowd(40_000),)))).unwrap();
    let body = [b"\x04sink\x01\x01\x00", &run[..]].concat();
    let error =
        Replay::<Sink<Option<(Crowd,)>>>::from_bytes("a.replay", &sealed(&body, body.len()));
    assert_eq!(error.unwrap_err().cause, "its contents are past the memory limit of 1 GiB");
}

#[test]
fn a_play_past_the_memory_limit_keeps_what_fits() {
    let mut session = Session::<Sink<Crowd>>::new(()).unwrap();
    (0..5).for_each(|tick| session.step(&Crowd(10_000 + tick)));
    let file = session.replay().to_bytes();
    assert_eq!(Replay::<Sink<Crowd>>::from_bytes("a.replay", &file).unwrap().length(), Tick(3));
    assert!(limit_notice(&file).unwrap().is_some());
}

#[test]
fn a_file_that_no_program_will_read_is_told_from_one_of_another_format() {
    assert!(limit_notice(&sealed(&[0; 9], 1 << 30)).unwrap_err().contains("limit of 256 MiB"));
    assert_eq!(limit_notice(b"a game's own notes"), Ok(None));
}
