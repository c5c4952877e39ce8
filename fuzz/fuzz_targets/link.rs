//! A link with a good checksum over any contents is refused, or gives a replay that verifies and can be
//! made a link again.

#![no_main]

use std::sync::LazyLock;

use anglerfish_core::assets::{Bundle, FileError};
use anglerfish_core::input::{InputSnapshot, Script};
use anglerfish_core::replay::{LinkReader, Replay, Replayable, Session, to_link};
use anglerfish_core::sim::{PlainState, Simulation};
use anglerfish_fuzz::{Edit, edited};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use libfuzzer_sys::fuzz_target;
use miniz_oxide::{deflate, inflate};
use xxhash_rust::xxh3::xxh3_64;

const LEVEL: &[u8] = b"a level that is long enough to be named by its hash";

/// Its hash ignores its inputs, so that many a forged link gets to its end.
#[derive(Clone, serde::Serialize)]
struct Idle;

impl PlainState for Idle {
    type Input = InputSnapshot;

    fn update(&mut self, _: &InputSnapshot) {}
}

impl Replayable for Idle {
    const GAME: &str = "idle";
    type Setup = (u64, Bundle);

    fn start(_: &Self::Setup, _: u32) -> Result<Self, FileError> {
        Ok(Self)
    }
}

static SHARED: LazyLock<Bundle> =
    LazyLock::new(|| Bundle::new().with(format!("{:016x}", xxh3_64(LEVEL)), LEVEL));

/// The head and the runs of a real link, for the fuzzer to edit.
static GENUINE: LazyLock<(Vec<u8>, Vec<u8>)> = LazyLock::new(|| {
    let mut session = Session::<Idle>::new((7, Bundle::new().with("a.tmx", LEVEL))).unwrap();
    let script =
        Script::parse("keys", b"0 down left\n9 tap f\n70 tap f\n80 move 3 4\n200 end").unwrap();
    script.snapshots().for_each(|input| session.step(&input));
    let link = to_link::<Idle>(&session.replay().to_bytes(), &*SHARED).unwrap();
    let (_, head, runs): (u8, Vec<u8>, Vec<u8>) =
        postcard::from_bytes(&URL_SAFE_NO_PAD.decode(link).unwrap()).unwrap();
    (inflate::decompress_to_vec(&head).unwrap(), runs)
});

fn read(link: &str) -> Result<Vec<u8>, FileError> {
    let mut reader = LinkReader::<Idle>::new(link, &*SHARED)?;
    loop {
        if let Some(file) = reader.advance()? {
            return Ok(file);
        }
    }
}

fuzz_target!(|edits: (Vec<Edit>, Vec<Edit>)| {
    let parts = (edited(GENUINE.0.clone(), &edits.0), edited(GENUINE.1.clone(), &edits.1));
    let mut bytes =
        postcard::to_allocvec(&(1_u8, deflate::compress_to_vec(&parts.0, 0), &parts.1)).unwrap();
    bytes.extend((xxh3_64(&bytes) as u32).to_le_bytes());
    match read(&URL_SAFE_NO_PAD.encode(bytes)) {
        Ok(file) => {
            let replay = Replay::<Idle>::from_bytes("link", &file).unwrap();
            assert!(replay.verify().is_ok());
            let again = read(&to_link::<Idle>(&file, &*SHARED).unwrap()).unwrap();
            assert_eq!(
                Replay::<Idle>::from_bytes("link", &again).unwrap().length(),
                replay.length()
            );
        }
        Err(error) => assert!(parts != *GENUINE, "{error}"),
    }
});
