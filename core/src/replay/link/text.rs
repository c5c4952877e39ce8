//! What surrounds the parts of a link.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::{deflate, inflate};
use xxhash_rust::xxh3::xxh3_64;

use super::head::Head;
use crate::replay::envelope::newer;

const FORMAT: u8 = 1;

/// The most characters. Every browser takes an address of twice as many.
const LONGEST: usize = 250_000;

/// The most bytes that a head unpacks to.
const LARGEST_HEAD: usize = 16 << 20;

pub(super) const DAMAGED: &str = "it is damaged or cut short. Ask for the whole link again";

pub(super) fn seal(head: &Head, runs: &[u8]) -> Result<String, String> {
    let head = postcard::to_allocvec(head).map_err(|error| error.to_string())?;
    if head.len() > LARGEST_HEAD {
        return Err(format!(
            "its setup and inputs are past the limit of {} MiB",
            LARGEST_HEAD >> 20
        ));
    }
    let parts = (FORMAT, deflate::compress_to_vec(&head, 9), runs);
    let mut bytes = postcard::to_allocvec(&parts).map_err(|error| error.to_string())?;
    bytes.extend(checksum(&bytes));
    let text = URL_SAFE_NO_PAD.encode(bytes);
    check_length(&text).map(|()| text)
}

/// The head and the coded runs.
pub(super) fn unseal(text: &str) -> Result<(Head, Vec<u8>), String> {
    check_length(text)?;
    // Mail breaks long lines, and a sentence may end right after a link.
    let text: String = text.split_whitespace().collect();
    let text = text.trim_end_matches(['.', ',', ';', '!', '?', ')', '>', '"', '\'']);
    let bytes = URL_SAFE_NO_PAD.decode(text).map_err(|_| DAMAGED)?;
    let (bytes, sum) = bytes.split_last_chunk().ok_or(DAMAGED)?;
    // Every format keeps this checksum, so that noise is not taken for a newer link.
    if *sum != checksum(bytes) {
        return Err(DAMAGED.into());
    }
    if let Some(&format) = bytes.first().filter(|&&format| format > FORMAT) {
        return Err(newer("link format", format.into(), FORMAT.into()));
    }
    let (_, head, runs): (u8, &[u8], &[u8]) = postcard::from_bytes(bytes).map_err(|_| DAMAGED)?;
    let head = inflate::decompress_to_vec_with_limit(head, LARGEST_HEAD).map_err(|_| DAMAGED)?;
    Ok((postcard::from_bytes(&head).map_err(|_| DAMAGED)?, runs.to_vec()))
}

fn check_length(text: &str) -> Result<(), String> {
    if text.len() > LONGEST {
        return Err(format!(
            "it is too long: {} characters is past the limit of {LONGEST}",
            text.len()
        ));
    }
    Ok(())
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    (xxh3_64(bytes) as u32).to_le_bytes()
}
