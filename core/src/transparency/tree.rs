//! The ordering tree.

use crate::radix::{KEY, Radix, index_of, keyed};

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
    by_id: Vec<u64>,
    depth_keys: Vec<u32>,
    radix: Radix,
}

impl<T> OrderTree<T> {
    /// An empty tree.
    pub fn new() -> Self {
        Self {
            ids: Vec::new(),
            items: Vec::new(),
            nodes: Vec::new(),
            is_arranged: true,
            by_id: Vec::new(),
            depth_keys: Vec::new(),
            radix: Radix::default(),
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

    /// Lays the nodes out by id, then by depth; the second sort is stable, so ids break its ties.
    fn arrange(&mut self) {
        if std::mem::replace(&mut self.is_arranged, true) {
            return;
        }
        self.nodes.clear();
        if self.ids.is_sorted_by(|a, b| a < b) {
            let keys = self.depth_keys.iter().enumerate();
            self.nodes.extend(keys.map(|(index, &key)| keyed(key, index)));
        } else {
            self.sort_by_id();
            let same_id = |&a: &u64, &b: &u64| self.ids[index_of(a)] == self.ids[index_of(b)];
            let latest = self.by_id.chunk_by(same_id).map(|run| index_of(run[run.len() - 1]));
            self.nodes.extend(latest.map(|index| keyed(self.depth_keys[index], index)));
        }
        self.radix.sort(&mut self.nodes, KEY);
    }

    /// Fills `by_id`, sorting on the low half of each id and then on the high half.
    fn sort_by_id(&mut self) {
        self.by_id.clear();
        self.by_id.extend(self.ids.iter().enumerate().map(|(index, &id)| keyed(id as u32, index)));
        self.radix.sort(&mut self.by_id, KEY);
        for word in &mut self.by_id {
            let index = index_of(*word);
            *word = keyed((self.ids[index] >> 32) as u32, index);
        }
        self.radix.sort(&mut self.by_id, KEY);
    }
}

impl<T> Default for OrderTree<T> {
    fn default() -> Self {
        Self::new()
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
