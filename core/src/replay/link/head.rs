//! All of a link but the order of its inputs.

use memchr::memmem;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use crate::files::Files;
use crate::replay::file::{Heading, ROOM};
use crate::time::{TICK_RATE, Tick};

/// A link is played through before it is shown, so it is shorter than a file may be.
const LONGEST: Tick = Tick(2 * 60 * 60 * TICK_RATE as u64);

/// A smaller file takes less room than its name.
const SMALLEST_FILE: usize = 24;

#[derive(Serialize, Deserialize)]
pub(super) struct Head {
    pub heading: Heading,
    pub setup: Vec<Piece>,
    /// Each different input as the file has it, in the order of first use.
    pub inputs: Vec<Vec<u8>>,
}

/// A stretch of the setup's bytes.
#[derive(Serialize, Deserialize)]
pub(super) enum Piece {
    Bytes(Vec<u8>),
    /// The shared file with this XXH3, little-endian.
    File([u8; 8]),
}

pub(super) fn check_length(length: Tick) -> Result<(), String> {
    if length > LONGEST {
        return Err(format!("it is too long: {} ticks is past the limit of 2 hours", length.0));
    }
    Ok(())
}

/// Cuts a setup into pieces, with each of the `shared` files that it holds as one.
pub(super) fn split(setup: &[u8], shared: &dyn Files) -> Vec<Piece> {
    let names = shared.list("").unwrap_or_default();
    let mut found = Vec::new();
    for bytes in names.iter().filter_map(|name| shared.read(name).ok()) {
        if bytes.len() >= SMALLEST_FILE {
            let hash = xxh3_64(&bytes);
            found.extend(memmem::find_iter(setup, &bytes).map(|at| (at, at + bytes.len(), hash)));
        }
    }
    let (mut pieces, mut done) = (Vec::new(), 0);
    // Of the files that start next, the longest.
    while let Some(&(start, end, hash)) =
        found.iter().filter(|it| it.0 >= done).min_by_key(|it| (it.0, usize::MAX - it.1))
    {
        pieces.extend([Piece::Bytes(setup[done..start].to_vec()), Piece::File(hash.to_le_bytes())]);
        done = end;
    }
    pieces.push(Piece::Bytes(setup[done..].to_vec()));
    pieces
}

/// The setup that `pieces` were cut from.
pub(super) fn join(pieces: &[Piece], shared: &dyn Files) -> Result<Vec<u8>, String> {
    let mut setup = Vec::new();
    for piece in pieces {
        match piece {
            Piece::Bytes(bytes) => setup.extend(bytes),
            Piece::File(hash) => {
                let file = shared.read(&format!("{:016x}", u64::from_le_bytes(*hash)));
                let lacking =
                    "it needs a level or another file that this version of the game lacks";
                setup.extend(file.map_err(|_| lacking)?.iter());
            }
        }
        check_size(setup.len())?;
    }
    Ok(setup)
}

/// Refuses what no replay file could hold.
pub(super) fn check_size(bytes: usize) -> Result<(), String> {
    if bytes > ROOM { Err("it unpacks to more than the limit of 256 MiB".into()) } else { Ok(()) }
}
