//! A saved file is refused in one line, or is read back whole after a save. A merge of three that
//! load gives a file that loads, and loses neither copy's change.

#![no_main]

use anglerfish_core::assets::FileError;
use anglerfish_core::game::SavedData;
use anglerfish_core::save::{SaveFile, SaveFormat};
use anglerfish_core::sim::{Request, SaveConflict};
use anglerfish_fuzz::{SAVES, files, mutate};
use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use serde::{Deserialize, Serialize};

/// A game's file that may have any keys.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Notes(toml::Table);

impl SaveFormat for Notes {
    const NAME: &str = "notes.toml";
}

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    mutate(data, size, max_size, seed, &[(&*SAVES, "$L"); 3])
});

fuzz_target!(|input: &[u8]| {
    let versions @ [base, ours, theirs] = files(input);
    for name in SavedData::names() {
        let load = |bytes: &[u8]| SavedData::default().load(name, bytes);
        if versions
            .iter()
            .all(|file| load(file).inspect_err(|error| check_refusal(error, file)).is_ok())
        {
            let merged = SavedData::merge(SaveConflict::new(name, Some(base), ours, theirs));
            load(&merged.unwrap()).unwrap();
        }
    }

    let [Ok(old), Ok(new), Ok(other)] = versions.map(SaveFile::<Notes>::parse) else { return };
    let mut saved = old.clone();
    saved.value = new.value.clone();
    let Ok(Request::Save { bytes, .. }) = saved.save() else { panic!("not saved") };
    assert_eq!(values(&bytes), values(ours));

    let merged = SaveFile::<Notes>::merge(SaveConflict::new("", Some(base), ours, theirs)).unwrap();
    let merged = SaveFile::<Notes>::parse(&merged).unwrap();
    for key in [&old, &new, &other].iter().flat_map(|file| file.value.0.keys()) {
        let [old, new, other, merged] = [&old, &new, &other, &merged].map(|it| it.value.0.get(key));
        if old == new {
            assert_eq!(shown(merged), shown(other), "their `{key}` is lost");
        } else if old == other {
            assert_eq!(shown(merged), shown(new), "our `{key}` is lost");
        }
    }
});

fn check_refusal(error: &FileError, file: &[u8]) {
    assert!(!error.cause.is_empty() && !error.cause.contains('\n'), "{error}");
    let line = error.cause.strip_prefix("line ").and_then(|rest| rest.split_once(':'));
    let lines = file.split(|byte| b"\r\n".contains(byte)).count();
    assert!(line.is_none_or(|(line, _)| (1..=lines).contains(&line.parse().unwrap())), "{error}");
}

fn values(file: &[u8]) -> String {
    shown(Some(&SaveFile::<Notes>::parse(file).unwrap().value.0.into()))
}

/// As text, in which NaN equals itself.
fn shown(value: Option<&toml::Value>) -> String {
    format!("{value:?}")
}
