//! parry2d at its best: a reused `Bvh` for the bodies that move, and one that is built once for
//! those that do not. Contacts between still bodies are found once too, and never copied.

use std::collections::BTreeSet;
use std::hint::black_box;

use parry2d::partitioning::{Bvh, BvhBuildStrategy, BvhNode, BvhWorkspace};
use parry2d::query::Contact;

use super::crowd::Crowd;
use super::parry_shapes::Form;
use super::{Depths, Pair, pair};

/// How the tree follows the bodies. The faster way is the one reported.
#[derive(Clone, Copy)]
pub(super) enum Upkeep {
    Refit,
    Rebuild,
}

type Contacts = Vec<(u32, u32, Contact)>;

pub(super) struct Parry<F: Form> {
    crowd: Crowd,
    forms: Vec<F>,
    /// Each body's bounds, as seen from its position.
    bounds: Vec<F::Bounds>,
    upkeep: Upkeep,
    moving: Bvh,
    still: Bvh,
    workspace: BvhWorkspace,
    contacts: Contacts,
    still_contacts: Contacts,
    sensed: Vec<(u32, u32)>,
}

impl<F: Form> Parry<F> {
    pub(super) fn new(crowd: &Crowd, upkeep: Upkeep) -> Self {
        let forms: Vec<F> = crowd.bodies.iter().map(|&body| F::of(body)).collect();
        let bounds: Vec<_> = forms.iter().map(F::bounds).collect();
        let mut workspace = BvhWorkspace::default();
        let [moving, still] = [0..crowd.moving(), crowd.moving()..forms.len()].map(|bodies| {
            let leaves = bodies.map(|n| (n, F::place(&bounds[n], crowd.positions[n])));
            let mut tree = Bvh::from_iter(BvhBuildStrategy::Binned, leaves);
            // This lays the nodes out in the order of a search.
            tree.refit(&mut workspace);
            tree
        });
        let mut still_contacts = Vec::new();
        if crowd.still_meet {
            still.traverse_bvtt_single_tree::<false>(&mut workspace, &mut |a, b| {
                let offset = crowd.positions[b as usize] - crowd.positions[a as usize];
                let found = forms[a as usize].contact(&forms[b as usize], offset);
                still_contacts.extend(found.map(|contact| (a, b, contact)));
            });
        }
        let (crowd, contacts, sensed) = (crowd.clone(), Vec::new(), Vec::new());
        Self {
            crowd,
            forms,
            bounds,
            upkeep,
            moving,
            still,
            workspace,
            contacts,
            still_contacts,
            sensed,
        }
    }

    pub(super) fn frame(&mut self) {
        for (leaf, (&position, bounds)) in (0..).zip(self.crowd.step().iter().zip(&self.bounds)) {
            self.moving.insert_or_update_partially(F::place(bounds, position), leaf, 0.0);
        }
        match self.upkeep {
            Upkeep::Refit => self.moving.optimize_incremental(&mut self.workspace),
            Upkeep::Rebuild => self.moving.rebuild(&mut self.workspace, BvhBuildStrategy::Binned),
        }
        self.moving.refit(&mut self.workspace);

        self.contacts.clear();
        self.sensed.clear();
        let Crowd { positions, sensors, .. } = &self.crowd;
        let mut test = |a: u32, b: u32| {
            let (one, other) = (&self.forms[a as usize], &self.forms[b as usize]);
            let offset = positions[b as usize] - positions[a as usize];
            if a.min(b) as usize >= *sensors {
                self.contacts.extend(one.contact(other, offset).map(|contact| (a, b, contact)));
            } else if one.intersects(other, offset) {
                self.sensed.push((a, b));
            }
        };
        self.moving.traverse_bvtt_single_tree::<false>(&mut self.workspace, &mut test);
        // This is faster than a search of the still tree for each body.
        for (a, b) in self.moving.leaf_pairs(&self.still, BvhNode::intersects) {
            test(a, b);
        }
        black_box((&self.contacts, &self.sensed));
    }

    pub(super) fn depths(&self) -> Depths {
        let contacts = self.contacts.iter().chain(&self.still_contacts);
        contacts.map(|&(a, b, contact)| (pair(a, b), -contact.dist)).collect()
    }

    /// The pairs in which a sensor overlaps something.
    pub(super) fn sensed(&self) -> BTreeSet<Pair> {
        self.sensed.iter().map(|&(a, b)| pair(a, b)).collect()
    }
}
