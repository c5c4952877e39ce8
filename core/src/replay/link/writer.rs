//! From a replay file to a link.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::coder::Coder;
use super::head::{self, Head};
use super::runs::{Run, Runs};
use super::text;
use crate::files::{FileError, Files};
use crate::replay::Replayable;
use crate::replay::envelope::unseal;
use crate::replay::file::{self, Heading, Reader};
use crate::sim::StateHash;

/// A replay file as URL-safe text, which a [`LinkReader`](super::LinkReader) turns back into the file.
///
/// `shared` lists the files that every reader will have, each named by its XXH3 in 16 hexadecimal
/// digits. Where the setup holds one of those, such as its level, the link has only that hash.
///
/// # Errors
/// If the file is refused or ends in a panic, lasts over 2 hours, or needs over 250,000 characters.
pub fn to_link<S: Replayable>(file: &[u8], shared: &dyn Files) -> Result<String, FileError> {
    write::<S>(file, shared).map_err(|cause| FileError::new("link", cause))
}

fn write<S: Replayable>(file: &[u8], shared: &dyn Files) -> Result<String, String> {
    let (heading, ..) = file::read::<S>(file)?;
    head::check_length(heading.length)?;
    if heading.last_hash.is_none() {
        return Err("the replay has no end to check a link against".into());
    }
    let (format, body) = unseal(file)?;
    let (setup, played) = split::<S>(format, &body).map_err(|error| error.to_string())?;

    let (mut places, mut inputs, mut runs) =
        (BTreeMap::new(), Vec::new(), Runs::new(Coder::writer()));
    for same in played.chunk_by(|a, b| a.1 == b.1) {
        let input = *places.entry(same[0].1).or_insert_with(|| {
            inputs.push(same[0].1.to_vec());
            inputs.len() as u32 - 1
        });
        runs.code(Run { input, ticks: same.iter().map(|run| u32::from(run.0)).sum() });
    }
    text::seal(&Head { heading, setup: head::split(setup, shared), inputs }, &runs.coder.finish())
}

/// A number of ticks, and the bytes of their input.
type StoredRun<'a> = (u8, &'a [u8]);

/// The bytes of a file's setup and inputs. They stay bytes, since under old rules they had other types.
fn split<S: Replayable>(
    format: u32,
    mut body: &[u8],
) -> postcard::Result<(&[u8], Vec<StoredRun<'_>>)> {
    let (Heading { rules, .. }, _) = take(&mut body, |from| Heading::read(format, from))?;
    let (_, setup) = take(&mut body, |from| S::decode_setup(rules, from))?;
    let mut runs = Vec::new();
    while !body.is_empty() {
        let ((_, count), _) = take(&mut body, |from| <(StateHash, usize)>::deserialize(from))?;
        for _ in 0..count {
            let (ticks, _) = take(&mut body, |from| u8::deserialize(from))?;
            runs.push((ticks, take(&mut body, |from| S::decode_input(rules, from))?.1));
        }
    }
    Ok((setup, runs))
}

/// Reads a value off the start of `bytes`, and also returns the bytes that it took.
fn take<'a, T>(
    bytes: &mut &'a [u8],
    read: impl FnOnce(&mut Reader<'a>) -> postcard::Result<T>,
) -> postcard::Result<(T, &'a [u8])> {
    let mut reader = Reader::from_bytes(bytes);
    let (value, rest) = (read(&mut reader)?, reader.finalize()?);
    let taken = &bytes[..bytes.len() - rest.len()];
    *bytes = rest;
    Ok((value, taken))
}
