//! What surrounds the body of a replay file.
//!
//! | Bytes | Content |
//! |---|---|
//! | 8 | [`MAGIC`] |
//! | 4 | the format's version; like all fixed-width numbers here, little-endian |
//! | 4, 4 | the size of the body, packed and unpacked |
//! | packed | the body, deflated |
//! | 8 | XXH3 of all the bytes before |

use miniz_oxide::{deflate, inflate};
use xxhash_rust::xxh3::xxh3_64;

pub(super) const MAGIC: &[u8; 8] = b"AFREPLAY";
const FORMAT: u32 = 2;
pub(super) const UNPACKED_LIMIT: usize = 256 << 20;

pub(super) fn seal(body: &[u8]) -> Vec<u8> {
    let packed = deflate::compress_to_vec(body, 6);
    let mut file = MAGIC.to_vec();
    for number in [FORMAT as usize, packed.len(), body.len()] {
        file.extend(u32::try_from(number).unwrap_or(u32::MAX).to_le_bytes());
    }
    file.extend(packed);
    file.extend(xxh3_64(&file).to_le_bytes());
    file
}

/// The format's version, and the body.
pub(super) fn unseal(file: &[u8]) -> Result<(u32, Vec<u8>), String> {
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
    let body = body.filter(|body| body.len() == unpacked);
    Ok((format, body.ok_or_else(|| damaged("it does not unpack"))?))
}

pub(super) fn damaged(symptom: &str) -> String {
    format!("the replay is damaged: {symptom}")
}

pub(super) fn newer(what: &str, found: u32, known: u32) -> String {
    format!("the replay needs a newer program: it has {what} version {found}, and this has {known}")
}
