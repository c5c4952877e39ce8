//! The ordering tree.

use crate::radix::{KEY, Radix, index_of, key_of, keyed};

/// How many bits each object has at least in the table that finds ids which may be repeated.
const BITS_EACH: usize = 16;
/// Stands for the node of an object that was scheduled again later.
const REPLACED: u64 = u64::MAX;

/// A balanced binary search tree of one frame's objects, keyed by their depth from the camera.
///
/// - Greater depth is farther. NaN is farther than infinity, and −0 is 0.
/// - At equal depth the lower id comes first, whatever order the objects were scheduled in.
/// - An id takes part once. Scheduling it again replaces its depth and item.
/// - A frame takes linear time on any input, and allocates only when it is the largest so far.
///
/// ```
/// use anglerfish_core::transparency::OrderTree;
///
/// let mut tree = OrderTree::new();
/// tree.schedule(1, 2.0, "bubble");
/// tree.schedule(2, 9.0, "haze");
/// tree.schedule(3, 5.0, "smoke");
/// assert!(tree.walk().eq(&["haze", "smoke", "bubble"]));
/// assert!(tree.walk_between(5.0, 2.0).eq(&["smoke"]));
///
/// tree.clear();
/// assert_eq!(tree.walk().len(), 0);
/// ```
#[derive(Clone, Debug)]
pub struct OrderTree<T> {
    /// Ids and items in the order they were scheduled.
    ids: Vec<u64>,
    items: Vec<T>,
    /// One node per object: its depth key and its place in `items`.
    ///
    /// Inserting nodes one by one is quadratic on sorted depths unless the tree rebalances, so they
    /// are appended, and arranged all at once before a walk. They then lie in order: the root of
    /// any run is its middle node, and the halves on either side are its subtrees. Such a tree is
    /// as shallow as can be, and needs no stored links and no stack to walk.
    nodes: Vec<u64>,
    is_arranged: bool,
    depth_keys: Vec<u32>,
    sorter: Sorter,
}

impl<T> OrderTree<T> {
    /// An empty tree.
    pub fn new() -> Self {
        Self {
            ids: Vec::new(),
            items: Vec::new(),
            nodes: Vec::new(),
            is_arranged: true,

            depth_keys: Vec::new(),
            sorter: Sorter::default(),
        }
    }

    /// Adds the object `id` at `depth`. For an entity, use `entity.to_bits().get()`.
    #[inline]
    pub fn schedule(&mut self, id: u64, depth: f32, item: T) {
        self.ids.push(id);
        self.depth_keys.push(depth_key(depth));
        self.items.push(item);
        self.is_arranged = false;
    }

    /// Every item, from the farthest to the nearest.
    pub fn walk(&mut self) -> impl DoubleEndedIterator<Item = &T> + ExactSizeIterator {
        self.arrange();
        self.nodes.iter().map(|&node| &self.items[index_of(node)])
    }

    /// The items from depth `far` up to but not including depth `near`, farthest first.
    /// Use it to draw something opaque between two layers.
    pub fn walk_between(
        &mut self,
        far: f32,
        near: f32,
    ) -> impl DoubleEndedIterator<Item = &T> + ExactSizeIterator {
        self.arrange();
        let (_, rest) = split(&self.nodes, far);
        let (between, _) = split(rest, near);
        between.iter().map(|&node| &self.items[index_of(node)])
    }

    /// Empties the tree and keeps its memory. It takes constant time, unless items have a `Drop`.
    pub fn clear(&mut self) {
        self.ids.clear();
        self.depth_keys.clear();
        self.items.clear();
        self.nodes.clear();
        self.is_arranged = true;
    }

    /// Lays the nodes out by depth, and at equal depth by id.
    fn arrange(&mut self) {
        if !std::mem::replace(&mut self.is_arranged, true) {
            self.sorter.sort(&self.ids, &self.depth_keys, &mut self.nodes);
        }
    }
}

impl<T> Default for OrderTree<T> {
    fn default() -> Self {
        Self::new()
    }
}

/// Scratch memory for putting nodes in order.
///
/// Sorting every object by id takes longer than sorting by depth, and is seldom needed: only for those
/// that may share an id, and those that share a depth.
#[derive(Clone, Debug, Default)]
struct Sorter {
    /// A bit for each value of an id's low bits, which is where entities and counters differ.
    marks: Vec<u64>,
    by_id: Vec<u64>,
    radix: Radix,
}

impl Sorter {
    /// Fills `nodes` with the latest object of each id, in order.
    fn sort(&mut self, ids: &[u64], depth_keys: &[u32], nodes: &mut Vec<u64>) {
        nodes.clear();

        nodes.extend(depth_keys.iter().enumerate().map(|(index, &key)| keyed(key, index)));
        if ids.is_sorted_by(|a, b| a < b) {
            // The sort is stable, so it leaves ties in id order.
            return self.radix.sort(nodes, KEY);
        }
        self.by_id.clear();
        self.by_id.reserve_exact(nodes.capacity());
        self.drop_replaced(ids, nodes);
        self.radix.sort(nodes, KEY);
        self.break_ties(ids, nodes);
    }

    /// Takes out each node whose id a later one has. They must be in the order of `ids`.
    fn drop_replaced(&mut self, ids: &[u64], nodes: &mut Vec<u64>) {
        self.marks.clear();
        let words = (ids.len() * BITS_EACH / 64).next_power_of_two();
        self.marks.resize(words, 0);
        let marks = &mut self.marks[..words];
        let mark = |id: u64| ((id >> 6) as usize & (words - 1), 1 << (id % 64));
        for &id in ids {
            let (word, bit) = mark(id);
            if marks[word] & bit != 0 {
                self.by_id.push(id);
            }
            marks[word] |= bit;
        }
        if self.by_id.is_empty() {
            return;
        }
        // Keep only the marks that were made twice.
        marks.fill(0);
        for (word, bit) in self.by_id.drain(..).map(mark) {
            marks[word] |= bit;
        }
        let is_suspect = |node: &&u64| {
            let (word, bit) = mark(ids[index_of(**node)]);
            marks[word] & bit != 0
        };
        self.by_id.extend(nodes.iter().filter(is_suspect));
        self.sort_by_id(ids);
        for &[earlier, later] in self.by_id.array_windows() {
            if ids[index_of(earlier)] == ids[index_of(later)] {
                nodes[index_of(earlier)] = REPLACED;
            }
        }
        nodes.retain(|&node| node != REPLACED);
    }

    /// Puts each run of nodes with one depth in id order.
    fn break_ties(&mut self, ids: &[u64], mut nodes: &mut [u64]) {
        while let Some(start) = nodes.array_windows().position(|&[a, b]| key_of(a) == key_of(b)) {
            let key = key_of(nodes[start]);
            let len = nodes[start..].iter().take_while(|&&node| key_of(node) == key).count();
            let run;
            (run, nodes) = nodes[start..].split_at_mut(len);
            self.by_id.clear();
            self.by_id.extend_from_slice(run);
            self.sort_by_id(ids);
            for (node, &word) in run.iter_mut().zip(&self.by_id) {
                *node = keyed(key, index_of(word));
            }
        }
    }

    /// Sorts `by_id` on the low half of each id and then on the high half, which replace its keys.
    fn sort_by_id(&mut self, ids: &[u64]) {
        for shift in [0, 32] {
            for word in &mut self.by_id {
                let index = index_of(*word);
                *word = keyed((ids[index] >> shift) as u32, index);
            }
            self.radix.sort(&mut self.by_id, KEY);
        }
    }
}

/// Descends from the root to part the nodes that are farther than `depth` from the rest.
fn split(nodes: &[u64], depth: f32) -> (&[u64], &[u64]) {
    let first = keyed(depth_key(depth), 0);
    nodes.split_at(nodes.partition_point(|&node| node < first))
}

/// A key that rises as depth falls.
#[inline]
fn depth_key(depth: f32) -> u32 {
    // Adding zero turns −0 into 0. A float's bits grow with its size, so negative depths are in
    // order as they are, and the rest are once their low 31 bits are inverted.
    let bits = (depth + 0.0).to_bits();
    let key = if bits >> 31 == 0 { bits ^ (u32::MAX >> 1) } else { bits };
    if depth.is_nan() { 0 } else { key }
}
