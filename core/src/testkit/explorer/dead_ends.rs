//! Groups of cells that no known move leaves.

use super::archive::Record;
use super::explore::Explore;

/// Each cell of a group must have been tried this often before the group is suspected.
pub(super) const TRIES: u32 = 16;

/// The smallest groups of cells that nothing has led out of, without those that hold the goal. Most
/// are only the edge of the search, and open up once they are tried.
pub(super) fn closed_groups<S: Explore>(records: &[Record<S>]) -> Vec<Vec<u32>> {
    let next: Vec<&[u32]> = records.iter().map(|record| record.next.as_slice()).collect();
    let mut groups = sinks(&next);
    groups.retain(|group| group.iter().all(|&at| !records[at as usize].is_open));
    groups
}

/// The strongly connected components that no edge leaves, by Kosaraju's method.
fn sinks(next: &[&[u32]]) -> Vec<Vec<u32>> {
    let mut before = vec![Vec::new(); next.len()];
    for (from, next) in (0..).zip(next) {
        next.iter().for_each(|&to| before[to as usize].push(from));
    }
    let (mut group_of, mut sinks) = (vec![None; next.len()], Vec::new());
    for first in finishing_order(next).into_iter().rev() {
        let (mut group, mut open) = (Vec::new(), vec![first]);
        while let Some(at) = open.pop() {
            if group_of[at as usize].is_none() {
                group_of[at as usize] = Some(first);
                group.push(at);
                open.extend(&before[at as usize]);
            }
        }
        let mut ways_on = group.iter().flat_map(|&at| next[at as usize]);
        if !group.is_empty() && ways_on.all(|&to| group_of[to as usize] == Some(first)) {
            group.sort_unstable();
            sinks.push(group);
        }
    }
    sinks.sort_unstable();
    sinks
}

/// The nodes, in the order in which a depth-first search is done with them.
fn finishing_order(next: &[&[u32]]) -> Vec<u32> {
    let (mut is_seen, mut order) = (vec![false; next.len()], Vec::new());
    // Each node is on the stack once to be entered, and once to be finished.
    let mut stack: Vec<(u32, bool)> = (0..next.len() as u32).map(|at| (at, false)).collect();
    while let Some((at, is_finished)) = stack.pop() {
        if is_finished {
            order.push(at);
        } else if !std::mem::replace(&mut is_seen[at as usize], true) {
            stack.push((at, true));
            stack.extend(next[at as usize].iter().map(|&to| (to, false)));
        }
    }
    order
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::math::Rng;

    #[test]
    fn a_sink_is_what_a_node_reaches_if_all_of_that_reaches_it_back() {
        let mut rng = Rng::new(1);
        for size in (1..12).cycle().take(500) {
            let edges = |_| (0..rng.below(3)).map(|_| rng.below(size)).collect();
            let graph: Vec<Vec<u32>> = (0..size).map(edges).collect();
            let reach = |from: u32| {
                (0..size).fold(BTreeSet::from([from]), |seen, _| {
                    seen.iter().flat_map(|&at| &graph[at as usize]).chain(&seen).copied().collect()
                })
            };
            let closed = (0..size).filter(|at| reach(*at).iter().all(|&to| reach(to).contains(at)));
            let expected: BTreeSet<Vec<u32>> = closed.map(|at| Vec::from_iter(reach(at))).collect();
            let next: Vec<&[u32]> = graph.iter().map(Vec::as_slice).collect();
            assert_eq!(sinks(&next), Vec::from_iter(expected), "{graph:?}");
        }
    }
}
