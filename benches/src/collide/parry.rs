//! parry2d at its best: a reused `Bvh`, and the contact function for each pair of shapes called
//! directly, with no dynamic dispatch.

use std::hint::black_box;

use anglerfish_core::math::Vec2;
use parry2d::bounding_volume::Aabb;
use parry2d::math::{Pose, Vector};
use parry2d::partitioning::{Bvh, BvhBuildStrategy, BvhWorkspace};
use parry2d::query::{Contact, details, sat};
use parry2d::shape::{Ball, Cuboid, SupportMap};

use super::Depths;
use super::crowd::{Body, Crowd};

/// How the tree follows the bodies. The faster way is the one reported.
#[derive(Clone, Copy)]
pub(super) enum Upkeep {
    Refit,
    Rebuild,
}

pub(super) struct Parry {
    crowd: Crowd,
    extents: Vec<Vec2>,
    upkeep: Upkeep,
    bvh: Bvh,
    workspace: BvhWorkspace,
    contacts: Vec<(u32, u32, Contact)>,
}

impl Parry {
    pub(super) fn new(crowd: &Crowd, upkeep: Upkeep) -> Self {
        let extents: Vec<_> = crowd.bodies.iter().map(|body| body.extent()).collect();
        let leaves = crowd.positions.iter().zip(&extents).map(aabb).enumerate();
        let bvh = Bvh::from_iter(BvhBuildStrategy::Binned, leaves);
        let workspace = BvhWorkspace::default();
        Self { crowd: crowd.clone(), extents, upkeep, bvh, workspace, contacts: Vec::new() }
    }

    pub(super) fn frame(&mut self) {
        for (leaf, aabb) in (0..).zip(self.crowd.step().iter().zip(&self.extents).map(aabb)) {
            self.bvh.insert_or_update_partially(aabb, leaf, 0.0);
        }
        match self.upkeep {
            Upkeep::Refit => self.bvh.optimize_incremental(&mut self.workspace),
            Upkeep::Rebuild => self.bvh.rebuild(&mut self.workspace, BvhBuildStrategy::Binned),
        }
        self.bvh.refit(&mut self.workspace);

        self.contacts.clear();
        let Crowd { bodies, positions, .. } = &self.crowd;
        self.bvh.traverse_bvtt_single_tree::<false>(&mut self.workspace, &mut |a, b| {
            let offset = positions[b as usize] - positions[a as usize];
            let found = contact(bodies[a as usize], bodies[b as usize], offset);
            self.contacts.extend(found.map(|contact| (a, b, contact)));
        });
        black_box(&self.contacts);
    }

    pub(super) fn depths(&self) -> Depths {
        let depth = |&(a, b, contact): &(u32, u32, Contact)| {
            ((a.min(b) as usize, a.max(b) as usize), -contact.dist)
        };
        self.contacts.iter().map(depth).collect()
    }
}

fn contact(a: Body, b: Body, offset: Vec2) -> Option<Contact> {
    let pose = &Pose::from_translation(vector(offset));
    let cuboid = |half| Cuboid::new(vector(half));
    match (a, b) {
        (Body::Circle(a), Body::Circle(b)) => {
            details::contact_ball_ball(pose, &Ball::new(a), &Ball::new(b), 0.0)
        }
        (Body::Circle(a), Body::Box(b)) => {
            details::contact_ball_convex_polyhedron(pose, &Ball::new(a), &cuboid(b), 0.0)
        }
        (Body::Box(a), Body::Circle(b)) => {
            details::contact_convex_polyhedron_ball(pose, &cuboid(a), &Ball::new(b), 0.0)
        }
        (Body::Box(a), Body::Box(b)) => boxes(pose, &cuboid(a), &cuboid(b)),
    }
}

/// parry's separating axis test. Its general `contact` iterates, and is slower on boxes.
fn boxes(pose: &Pose, a: &Cuboid, b: &Cuboid) -> Option<Contact> {
    let ab = sat::cuboid_cuboid_find_local_separating_normal_oneway(a, b, pose);
    let ba = sat::cuboid_cuboid_find_local_separating_normal_oneway(b, a, &pose.inverse());
    let (gap, normal) = if ab.0 >= ba.0 { ab } else { (ba.0, -ba.1) };
    (gap < 0.0).then(|| {
        let point = b.support_point(pose, -normal);
        Contact::new(point - normal * gap, point, normal, -normal, gap)
    })
}

fn aabb((&center, &extent): (&Vec2, &Vec2)) -> Aabb {
    Aabb::from_half_extents(vector(center), vector(extent))
}

fn vector(ours: Vec2) -> Vector {
    Vector::new(ours.x, ours.y)
}
