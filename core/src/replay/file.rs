//! The replay file.
//!
//! | Bytes | Content |
//! |---|---|
//! | 8 | [`MAGIC`] |
//! | 4 | the format's version; like all fixed-width numbers here, little-endian |
//! | 4, 4 | the size of the body, packed and unpacked |
//! | packed | the body, deflated. In postcard: a [`Heading`], the setup, each second of the log |
//! | 8 | XXH3 of all the bytes before |

use miniz_oxide::{deflate, inflate};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::Replayable;
use super::log::{Log, Second};
use crate::sim::{Simulation, StateHash};
use crate::time::Tick;

const MAGIC: &[u8; 8] = b"AFREPLAY";
const FORMAT: u32 = 1;
const UNPACKED_LIMIT: usize = 256 << 20;

#[derive(Serialize, Deserialize)]
pub(super) struct Heading {
    game: String,
    pub(super) rules: u32,
    length: Tick,
    pub(super) last_hash: Option<StateHash>,
}

/// A file of a play under `rules`.
pub(super) fn write<S: Replayable>(
    rules: u32,
    setup: &S::Setup,
    log: &Log<S::Input>,
    last_hash: Option<StateHash>,
) -> postcard::Result<Vec<u8>> {
    let heading = Heading { game: S::GAME.to_owned(), rules, length: log.len(), last_hash };
    let start = postcard::to_allocvec(&(heading, setup))?;
    let body = log.seconds().try_fold(start, |body, second| postcard::to_extend(second, body))?;
    Ok(seal(&body))
}

/// What a file holds, in the types of the newest rules.
pub(super) type Contents<S> = (Heading, <S as Replayable>::Setup, Log<<S as Simulation>::Input>);

/// Reads a file, or says what is wrong with it.
pub(super) fn read<S: Replayable>(file: &[u8]) -> Result<Contents<S>, String> {
    let body = unseal(file)?;
    let mut body = postcard::Deserializer::from_bytes(&body);
    let heading = Heading::deserialize(&mut body).map_err(unreadable("heading"))?;
    let Heading { ref game, rules, length, .. } = heading;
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
    let setup = S::decode_setup(rules, &mut body).map_err(unreadable("setup"))?;
    // What `Second` writes, field by field, so that each input goes through the game's hook.
    let mut second = || {
        let (hash, count) = <(StateHash, usize)>::deserialize(&mut body)?;
        let run = |_| Ok((u8::deserialize(&mut body)?, S::decode_input(rules, &mut body)?));
        Ok(Second { hash, runs: (0..count).map(run).collect::<postcard::Result<_>>()? })
    };
    let mut log = Log::new();
    while log.len() < length && log.push_second(second().map_err(unreadable("input"))?) {}
    if log.len() != length || !body.finalize().is_ok_and(<[u8]>::is_empty) {
        return Err(damaged("its inputs do not add up to its length"));
    }
    Ok((heading, setup, log))
}

fn unreadable(part: &str) -> impl Fn(postcard::Error) -> String {
    move |error| damaged(&format!("its {part} cannot be read ({error})"))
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
