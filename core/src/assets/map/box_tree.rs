//! Finds which of many still boxes meet another, in a time that follows how many do.

use crate::math::Vec2;

/// The least and the greatest corner.
pub(super) type Corners = [Vec2; 2];

/// Whether two boxes overlap or touch.
pub(super) fn meet([low, high]: Corners, other: Corners) -> bool {
    low.cmple(other[1]).all() && high.cmpge(other[0]).all()
}

/// A binary tree laid out in one list: the middle of each range is its root.
#[derive(Clone, Debug, Default)]
pub(super) struct BoxTree(Box<[Node]>);

#[derive(Clone, Debug)]
struct Node {
    own: Corners,
    /// The box around its own and all below it.
    all: Corners,
    index: u32,
}

impl BoxTree {
    /// Each box comes with its index. One that is not finite is left out.
    pub(super) fn new(boxes: impl Iterator<Item = (usize, Corners)>) -> Self {
        let finite = boxes.filter(|(_, [low, high])| low.is_finite() && high.is_finite());
        let mut nodes: Box<[Node]> =
            finite.map(|(index, own)| Node { own, all: own, index: index as u32 }).collect();
        arrange(&mut nodes);
        Self(nodes)
    }

    /// Gives `visit` the index of each box that [meets](meet) `area`.
    pub(super) fn visit(&self, area: Corners, visit: &mut impl FnMut(usize)) {
        search(&self.0, area, visit);
    }
}

fn arrange(nodes: &mut [Node]) {
    let union = |[a, b]: Corners, [c, d]: Corners| [a.min(c), b.max(d)];
    let Some(all @ [low, high]) = nodes.iter().map(|node| node.own).reduce(union) else { return };
    let axis = usize::from(high.y - low.y > high.x - low.x);
    let (before, root, after) = nodes
        .select_nth_unstable_by(nodes.len() / 2, |a, b| a.own[0][axis].total_cmp(&b.own[0][axis]));
    root.all = all;
    arrange(before);
    arrange(after);
}

fn search(nodes: &[Node], area: Corners, visit: &mut impl FnMut(usize)) {
    if let (before, [root, after @ ..]) = nodes.split_at(nodes.len() / 2)
        && meet(root.all, area)
    {
        search(before, area, visit);
        if meet(root.own, area) {
            visit(root.index as usize);
        }
        search(after, area, visit);
    }
}
