//! The replay file.
//!
//! | Bytes | Content |
//! |---|---|
//! | 8 | [`MAGIC`] |
//! | 4 | the format's version; like all fixed-width numbers here, little-endian |
//! | 4, 4 | the size of the body, packed and unpacked |
//! | packed | the body, deflated. In postcard: a [`Heading`], the setup, each second of the log |
//! | 8 | XXH3 of all the bytes before |

use std::sync::Arc;

use miniz_oxide::{deflate, inflate};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::log::Log;
use super::{Replay, Replayable};
use crate::assets::FileError;
use crate::sim::StateHash;
use crate::time::Tick;

const MAGIC: &[u8; 8] = b"AFREPLAY";
const FORMAT: u32 = 1;
const UNPACKED_LIMIT: usize = 256 << 20;

#[derive(Serialize, Deserialize)]
struct Heading {
    game: String,
    rules: u32,
    length: Tick,
    last_hash: Option<StateHash>,
}

impl<S: Replayable> Replay<S> {
    /// The file.
    ///
    /// # Panics
    /// If the setup's or the input's type is one that postcard cannot write. That is a mistake in
    /// the program: see [`Replayable`].
    pub fn to_bytes(&self) -> Vec<u8> {
        let (rules, length, last_hash) = (self.rules, self.length(), self.last_hash);
        let heading = Heading { game: S::GAME.to_owned(), rules, length, last_hash };
        let body = postcard::to_allocvec(&(heading, &self.setup)).and_then(|start| {
            self.log
                .seconds()
                .iter()
                .try_fold(start, |body, second| postcard::to_extend(second, body))
        });
        seal(&body.unwrap_or_else(|error| panic!("cannot write a replay of {}: {error}", S::GAME)))
    }

    /// Reads a file. `path` is for messages.
    ///
    /// # Errors
    /// If it is not a replay of this game, is damaged, cut short or from a newer version, lasts more
    /// than [`Tick::LIMIT`], or unpacks to more than 256 MiB.
    pub fn from_bytes(path: &str, bytes: &[u8]) -> Result<Self, FileError> {
        let replay = unseal(bytes).and_then(|body| Self::from_body(&body));
        replay.map_err(|cause| FileError::new(path, cause))
    }

    fn from_body(mut body: &[u8]) -> Result<Self, String> {
        let Heading { game, rules, length, last_hash } = take(&mut body, "heading")?;
        if game != S::GAME {
            return Err(format!("this is a replay of {game:?}, not of {:?}", S::GAME));
        }
        if rules > S::RULES {
            return Err(newer("rules", rules, S::RULES));
        }
        if length > Tick::LIMIT {
            let (length, limit) = (length.0, Tick::LIMIT.0);
            return Err(format!("{length} ticks is past the limit of 24 hours ({limit} ticks)"));
        }
        let setup = Arc::new(take(&mut body, "setup")?);
        let mut log = Log::new();
        while log.len() < length && log.push_second(take(&mut body, "input")?) {}
        if log.len() != length || !body.is_empty() {
            return Err(damaged("its inputs do not add up to its length"));
        }
        Ok(Self { rules, setup, log, last_hash })
    }
}

fn take<T: DeserializeOwned>(body: &mut &[u8], part: &str) -> Result<T, String> {
    let (value, rest) = postcard::take_from_bytes(body)
        .map_err(|error| damaged(&format!("its {part} cannot be read ({error})")))?;
    *body = rest;
    Ok(value)
}

fn seal(body: &[u8]) -> Vec<u8> {
    let packed = deflate::compress_to_vec(body, 6);
    let mut file = MAGIC.to_vec();
    for number in [FORMAT as usize, packed.len(), body.len()] {
        file.extend(u32::try_from(number).unwrap_or(u32::MAX).to_le_bytes());
    }
    file.extend(packed);
    file.extend(xxh3_64(&file).to_le_bytes());
    file
}

fn unseal(file: &[u8]) -> Result<Vec<u8>, String> {
    let cut_short = || format!("the replay is truncated: it ends after {} bytes", file.len());
    let mut rest = match file.strip_prefix(MAGIC) {
        Some(rest) => rest,
        None if file.is_empty() => return Err("this is not a replay: the file is empty".to_owned()),
        None if MAGIC.starts_with(file) => return Err(cut_short()),
        None => return Err("this is not a replay file".to_owned()),
    };
    let mut number = || {
        let (bytes, after) = rest.split_first_chunk().ok_or_else(cut_short)?;
        rest = after;
        Ok::<_, String>(u32::from_le_bytes(*bytes))
    };
    // Before the checksum, because a newer format may have another.
    let format = number()?;
    if format > FORMAT {
        return Err(newer("format", format, FORMAT));
    }
    let (packed, unpacked) = (number()? as usize, number()? as usize);
    let (packed, checksum) = rest.split_at_checked(packed).ok_or_else(cut_short)?;
    if checksum.len() < size_of::<u64>() {
        return Err(cut_short());
    }
    if checksum != xxh3_64(&file[..file.len() - checksum.len()]).to_le_bytes() {
        return Err(damaged("its checksum does not match"));
    }
    if unpacked > UNPACKED_LIMIT {
        let limit = UNPACKED_LIMIT >> 20;
        return Err(format!("{unpacked} bytes, unpacked, is past the limit of {limit} MiB"));
    }
    let body = inflate::decompress_to_vec_with_limit(packed, unpacked).ok();
    body.filter(|body| body.len() == unpacked).ok_or_else(|| damaged("it does not unpack"))
}

fn damaged(symptom: &str) -> String {
    format!("the replay is damaged: {symptom}")
}

fn newer(what: &str, found: u32, known: u32) -> String {
    format!("the replay needs a newer program: it has {what} version {found}, and this has {known}")
}
