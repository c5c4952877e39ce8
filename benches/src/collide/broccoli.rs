//! broccoli at its best: boxes stored by value in a reused buffer that keeps last frame's order.
//! It has no narrow phase, so for contacts it borrows ours.

use std::hint::black_box;

use anglerfish_core::collision::{Collider, Contact, contact};
use anglerfish_core::math::Vec2;
use broccoli::axgeom::Rect;

use super::Depths;
use super::crowd::Crowd;

pub(super) struct Broccoli {
    crowd: Crowd,
    colliders: Vec<Collider>,
    extents: Vec<Vec2>,
    boxes: Vec<(Rect<f32>, u32)>,
    contacts: Vec<(u32, u32, Contact)>,
    pairs: Vec<(u32, u32)>,
}

impl Broccoli {
    pub(super) fn new(crowd: &Crowd) -> Self {
        Self {
            crowd: crowd.clone(),
            colliders: crowd.colliders().collect(),
            extents: crowd.bodies.iter().map(|body| body.shape().extent()).collect(),
            boxes: (0..crowd.bodies.len() as u32).map(|body| (Rect::default(), body)).collect(),
            contacts: Vec::new(),
            pairs: Vec::new(),
        }
    }

    pub(super) fn frame(&mut self) {
        let positions = self.crowd.step();
        for (rect, body) in &mut self.boxes {
            let center = positions[*body as usize];
            *rect = around(center, self.extents[*body as usize]);
            self.colliders[*body as usize].position = center;
        }
        self.contacts.clear();
        broccoli::Tree::new(&mut self.boxes).find_colliding_pairs(|a, b| {
            let (a, b) = (a.1, b.1);
            let found = contact(&self.colliders[a as usize], &self.colliders[b as usize]);
            self.contacts.extend(found.map(|contact| (a, b, contact)));
        });
        black_box(&self.contacts);
    }

    /// A frame of the broad phase alone.
    pub(super) fn pairs(&mut self) -> &[(u32, u32)] {
        let positions = self.crowd.step();
        for (rect, body) in &mut self.boxes {
            *rect = around(positions[*body as usize], self.extents[*body as usize]);
        }
        self.pairs.clear();
        broccoli::Tree::new(&mut self.boxes)
            .find_colliding_pairs(|a, b| self.pairs.push((a.1, b.1)));
        &self.pairs
    }

    pub(super) fn depths(&self) -> Depths {
        let depth = |&(a, b, contact): &(u32, u32, Contact)| {
            ((a.min(b) as usize, a.max(b) as usize), contact.depth)
        };
        self.contacts.iter().map(depth).collect()
    }
}

fn around(center: Vec2, extent: Vec2) -> Rect<f32> {
    let (min, max) = (center - extent, center + extent);
    broccoli::rect(min.x, max.x, min.y, max.y)
}
