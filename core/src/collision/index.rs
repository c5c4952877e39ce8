//! The broad phase: sweep and prune within horizontal bands.
//!
//! Each band lists the boxes that reach into it, sorted by their left edges. A wide box costs no
//! more than a narrow one, a tall one costs an entry per band, and empty space costs nothing, so
//! one structure suits even crowds, mixed sizes and far-flung clusters. It is rebuilt in linear time.

use super::bands::Bands;
use super::bounds::Bounds;
use super::slots::Slot;
use crate::math::max;
use crate::radix::{KEY_BITS, Radix, float_key, index_of, keyed};

/// Bands are made higher until the average box is in no more than this many.
const MAX_COPIES: usize = 4;

#[derive(Clone, Copy, Debug, Default)]
struct Entry {
    bounds: Bounds,
    slot: u32,
    layer: u32,
    mask: u32,
    /// The box's top is in this band. Two boxes are paired only in the first band that they share.
    starts_here: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Index {
    bands: Bands,
    /// Band `b` is `entries[starts[b]..starts[b + 1]]`.
    starts: Vec<u32>,
    entries: Vec<Entry>,
    /// For each entry, the rightmost edge in its band so far.
    reach: Vec<f32>,
    boxes: Vec<Entry>,
    by_left: Vec<u64>,
    radix: Radix,
}

impl Index {
    pub(super) fn rebuild(&mut self, slots: &[Slot]) {
        self.boxes.clear();
        self.boxes.extend(slots.iter().filter(|slot| slot.is_present()).map(|slot| Entry {
            bounds: Bounds::of(&slot.collider),
            slot: slot.id.index() as u32,
            layer: slot.collider.layer,
            mask: slot.collider.mask,
            starts_here: true,
        }));
        self.by_left.clear();
        let lefts = self.boxes.iter().map(|entry| float_key(entry.bounds.min.x));
        self.by_left.extend(lefts.enumerate().map(|(index, key)| keyed(key, index)));
        self.radix.sort(&mut self.by_left, KEY_BITS);

        self.bands = Bands::fit(self.boxes.len(), |index| self.boxes[index].bounds);
        let copies = |bands: Bands| -> usize {
            self.boxes.iter().map(|entry| bands.under(&entry.bounds).len()).sum()
        };
        while copies(self.bands) > MAX_COPIES * self.boxes.len() {
            self.bands = self.bands.coarser();
        }
        self.starts.clear();
        self.starts.resize(self.bands.count() + 2, 0);
        for entry in &self.boxes {
            for band in self.bands.under(&entry.bounds) {
                self.starts[band + 2] += 1;
            }
        }
        let mut total = 0;
        for start in &mut self.starts {
            total += *start;
            *start = total;
        }
        self.entries.resize(total as usize, Entry::default());
        self.reach.resize(total as usize, 0.0);
        for &word in &self.by_left {
            let mut entry = self.boxes[index_of(word)];
            for band in self.bands.under(&entry.bounds) {
                self.entries[self.starts[band + 1] as usize] = entry;
                self.starts[band + 1] += 1;
                entry.starts_here = false;
            }
        }
        for band in self.starts.windows(2) {
            let mut reach = f32::NEG_INFINITY;
            for place in band[0] as usize..band[1] as usize {
                reach = max(reach, self.entries[place].bounds.max.x);
                self.reach[place] = reach;
            }
        }
    }

    /// Visits, once each, the pairs of slots whose bounds meet and whose layers allow it.
    pub(super) fn pairs(&self, mut visit: impl FnMut(u32, u32)) {
        for band in self.starts.windows(2) {
            let mut rest = &self.entries[band[0] as usize..band[1] as usize];
            while let Some(a) = rest.split_off_first() {
                for b in rest.iter().take_while(|b| b.bounds.min.x <= a.bounds.max.x) {
                    let allowed = a.mask & b.layer != 0 && b.mask & a.layer != 0;
                    if a.bounds.meets(&b.bounds) && (a.starts_here || b.starts_here) && allowed {
                        visit(a.slot, b.slot);
                    }
                }
            }
        }
    }

    /// Visits, once each, the slots on a layer in `mask` whose bounds meet `area`.
    #[inline]
    pub(super) fn within(&self, area: &Bounds, mask: u32, mut visit: impl FnMut(usize)) {
        let bands = self.bands.under(area);
        for band in bands.clone() {
            let Some(&[start, end]) = self.starts.get(band..band + 2) else { return };
            let (start, end) = (start as usize, end as usize);
            let skipped = self.reach[start..end].partition_point(|&reach| reach < area.min.x);
            let rest = self.entries[start + skipped..end].iter();
            for entry in rest.take_while(|entry| entry.bounds.min.x <= area.max.x) {
                let is_new = entry.starts_here || band == bands.start;
                if entry.bounds.meets(area) && is_new && entry.layer & mask != 0 {
                    visit(entry.slot as usize);
                }
            }
        }
    }
}
