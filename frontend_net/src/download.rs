//! The host's setup, which a guest fetches piece by piece. The host keeps no note of who has what.

use std::time::Duration;

/// With its frame, a piece fits in one packet on any usual network.
const PIECE: usize = 1024;

/// How many pieces are asked for in one tick, which makes 1.4 MB a second.
pub(crate) const BATCH: usize = 24;

/// A replay's limit, with room for the heading.
pub(crate) const LONGEST_OFFER: usize = 257 << 20;

/// The least time before a piece is asked for again.
const RETRY: Duration = Duration::from_millis(200);

pub(crate) fn piece(offer: &[u8], index: u32) -> Option<&[u8]> {
    offer.chunks(PIECE).nth(index as usize)
}

/// It takes memory only for what has come, and 16 bytes for each piece that has not.
pub(crate) struct Download {
    length: usize,
    pieces: Vec<Option<Box<[u8]>>>,
    arrived: usize,
    /// The next piece to ask for, and when the first was last asked for.
    next: usize,
    began: Duration,
}

impl Download {
    /// `length` must be at most [`LONGEST_OFFER`].
    pub(crate) fn new(length: usize, now: Duration) -> Self {
        Self { length, pieces: vec![None; length.div_ceil(PIECE)], arrived: 0, next: 0, began: now }
    }

    /// The pieces to ask for in this tick.
    pub(crate) fn wanted(&mut self, now: Duration) -> Vec<u32> {
        if self.next >= self.pieces.len() && now >= self.began + RETRY {
            (self.next, self.began) = (0, now);
        }
        let missing = (self.next..self.pieces.len()).filter(|&index| self.pieces[index].is_none());
        let wanted: Vec<u32> = missing.take(BATCH).map(|index| index as u32).collect();
        self.next = wanted.get(BATCH - 1).map_or(self.pieces.len(), |&last| last as usize + 1);
        wanted
    }

    pub(crate) fn add(&mut self, index: u32, bytes: Vec<u8>) {
        let index = index as usize;
        if let Some(slot @ None) = self.pieces.get_mut(index)
            && bytes.len() == PIECE.min(self.length - index * PIECE)
        {
            *slot = Some(bytes.into());
            self.arrived += 1;
        }
    }

    pub(crate) fn percent(&self) -> u8 {
        (100 * self.arrived).checked_div(self.pieces.len()).map_or(100, |percent| percent as u8)
    }

    /// The setup, once [`percent`](Self::percent) is 100.
    pub(crate) fn into_bytes(self) -> Vec<u8> {
        self.pieces.into_iter().flatten().flatten().collect()
    }
}
