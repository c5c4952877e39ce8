//! The variables of the function that is being compiled.

use std::collections::BTreeMap;

#[derive(Default)]
pub(super) struct Scope {
    /// The slot of each variable in scope.
    visible: BTreeMap<String, usize>,
    /// Each slot in use: its variable, the slot of the variable that it hides, and the digest up to it.
    declared: Vec<(String, Option<usize>, u64)>,
    /// The most slots that have been in use at once.
    pub slots: usize,
}

impl Scope {
    pub(super) fn slot(&self, name: &str) -> Option<usize> {
        self.visible.get(name).copied()
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &String> {
        self.visible.keys()
    }

    pub(super) fn next_slot(&self) -> usize {
        self.declared.len()
    }

    /// It is the same wherever the same names have the same slots.
    pub(super) fn digest(&self) -> u64 {
        self.declared.last().map_or(0, |slot| slot.2)
    }

    pub(super) fn declare(&mut self, name: &str) -> usize {
        let slot = self.next_slot();
        let digest = xxhash_rust::xxh3::xxh3_64_with_seed(name.as_bytes(), self.digest());
        self.declared.push((name.to_owned(), self.visible.insert(name.to_owned(), slot), digest));
        self.slots = self.slots.max(slot + 1);
        slot
    }

    /// Forgets the variables from the slot `first` on.
    pub(super) fn end(&mut self, first: usize) {
        for (name, hidden, _) in self.declared.drain(first..).rev() {
            match hidden {
                Some(slot) => self.visible.insert(name, slot),
                None => self.visible.remove(&name),
            };
        }
    }
}
