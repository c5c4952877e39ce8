//! A damaged replay is refused. One with a good checksum over any contents is refused, or survives
//! being written again and always gets the same verdict.

#![no_main]

use std::sync::LazyLock;

use anglerfish_core::assets::Bundle;
use anglerfish_core::game::{Controls, Dive, Level};
use anglerfish_core::math::Vec2;
use anglerfish_core::replay::Replay;
use anglerfish_core::sim::Simulation;
use anglerfish_core::time::Tick;
use anglerfish_fuzz::{Edit, edited};
use arbitrary::Arbitrary;
use libfuzzer_sys::fuzz_target;
use miniz_oxide::{deflate, inflate};
use xxhash_rust::xxh3::xxh3_64;

const PATH: &str = "fuzz.replay";
/// The magic number and the format, which two lengths follow.
const PREFIX: usize = 12;
const HEADER: usize = PREFIX + 8;

/// A real replay, for the fuzzer to edit.
static GENUINE: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let files = Bundle::new()
        .with("a.tmx", include_bytes!("../seeds/level/objects"))
        .with("t.png", include_bytes!("../../core/assets/levels/coral.png"));
    let mut session = Dive::session(&Level::load(&files, "a.tmx").unwrap(), 1).unwrap();
    for tick in 0..70_u8 {
        session.step(&Controls::swim(Vec2::from_angle(f32::from(tick / 10))));
    }
    session.replay().to_bytes()
});

#[derive(Arbitrary, Debug)]
enum Input {
    File(Vec<Edit>),
    Contents(Vec<Edit>),
}

fuzz_target!(|input: Input| match input {
    Input::File(edits) => {
        let file = edited(GENUINE.clone(), &edits);
        assert_eq!(Replay::<Dive>::from_bytes(PATH, &file).is_ok(), file == *GENUINE);
    }
    Input::Contents(edits) => {
        let genuine = inflate::decompress_to_vec(&GENUINE[HEADER..GENUINE.len() - 8]).unwrap();
        let contents = edited(genuine.clone(), &edits);
        match Replay::<Dive>::from_bytes(PATH, &sealed(&contents)) {
            Ok(replay) => check(&replay),
            Err(error) => assert!(error.path == PATH && contents != genuine, "{error}"),
        }
    }
});

fn check(replay: &Replay<Dive>) {
    assert!(replay.length() <= Tick::LIMIT);
    assert_eq!(replay.inputs().count() as u64, replay.length().0);
    let again = Replay::<Dive>::from_bytes(PATH, &replay.to_bytes()).unwrap();
    assert!(again.setup() == replay.setup() && again.inputs().eq(replay.inputs()));
    assert_eq!(again.verify(), replay.verify());
}

/// A file with a good checksum, which the fuzzer could never guess.
fn sealed(contents: &[u8]) -> Vec<u8> {
    let packed = deflate::compress_to_vec(contents, 0);
    let lengths = [packed.len(), contents.len()].map(|len| (len as u32).to_le_bytes());
    let file = [&GENUINE[..PREFIX], lengths.as_flattened(), &packed].concat();
    [&file[..], &xxh3_64(&file).to_le_bytes()].concat()
}
