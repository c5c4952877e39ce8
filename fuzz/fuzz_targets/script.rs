//! An input script is refused with its file's name, or means the same once written and read again.

#![no_main]

use anglerfish_core::input::Script;
use anglerfish_core::time::Tick;
use anglerfish_fuzz::{GESTURES, mutate};
use libfuzzer_sys::{fuzz_mutator, fuzz_target};

const PATH: &str = "fuzz.script";

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    mutate(data, size, max_size, seed, &[(&GESTURES, "$S")])
});

fuzz_target!(|bytes: &[u8]| {
    let script = match Script::parse(PATH, bytes) {
        Ok(script) => script,
        Err(error) => return assert!(error.path == PATH && !error.cause.is_empty()),
    };
    assert!(script.length() <= Tick::LIMIT);
    assert!(script.events().is_sorted_by_key(|(tick, _)| *tick));
    assert!(script.events().iter().all(|(tick, _)| *tick < script.length()));
    assert_eq!(script.snapshots().take(200).count() as u64, script.length().0.min(200));

    let written = script.to_string();
    assert_eq!(Script::parse(PATH, written.as_bytes()).as_ref(), Ok(&script), "{written:?}");
    let from_windows = format!("\u{feff}{}", written.replace('\n', "\r\n"));
    assert_eq!(Script::parse(PATH, from_windows.as_bytes()), Ok(script));
});
