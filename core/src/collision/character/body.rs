//! A character's shape among the colliders that block it.
//!
//! What is swept is a slightly smaller copy of the shape, which stops short of each surface by the
//! difference. So the true shape rests exactly on the floor and fits a gap of exactly its size, while
//! the copy is clear of every seam by more than rounding can undo.

use crate::collision::bounds::{Bounds, tolerance};
use crate::collision::cast::impact;
use crate::collision::contact::{approach, overlap};
use crate::collision::query::{Colliders, Least};
use crate::collision::slots::Slot;
use crate::collision::{Collider, ColliderId, MAX_COORDINATE, Shape};
use crate::math::{self, Vec2, max, min};
use crate::stable_hash::hashed_struct;

/// The least and the greatest share of the shape's size by which the copy is smaller.
const SHRINK: [f32; 2] = [1.0 / 512.0, 1.0 / 4.0];
/// Radians added to the steepest slope, so that one drawn at exactly that angle is ground.
const SLOPE_ALLOWANCE: f32 = 0.01;
/// Ground is never steeper than this many radians, which keeps its gradient finite.
const STEEPEST: f32 = 1.55;
/// How many pushes may be spent on getting clear of surfaces.
const MAX_PUSHES: usize = 4;

/// A surface that a [`Character`](super::Character) touches.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Touch {
    /// Whose surface it is.
    pub collider: ColliderId,
    /// That collider's [`user`](Collider::user) value.
    pub user: u64,
    /// The direction that it faces.
    pub normal: Vec2,
}

hashed_struct!(Touch { collider, user, normal });

/// What stops a motion.
#[derive(Clone, Copy)]
pub(super) struct Impact<'a> {
    pub slot: &'a Slot,
    pub normal: Vec2,
    /// The share of the motion after which the true shape touches. It is negative if it already
    /// reaches a little way in.
    pub fraction: f32,
}

impl Impact<'_> {
    pub(super) fn touch(&self) -> Touch {
        Touch { collider: self.slot.id, user: self.slot.collider.user, normal: self.normal }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Body<'a> {
    pub colliders: &'a Colliders,
    pub id: ColliderId,
    pub mask: u32,
    /// Says which colliders to pass through.
    pub ignores: &'a dyn Fn(ColliderId) -> bool,
    pub shape: Shape,
    /// The smaller copy.
    pub inner: Shape,
    /// The greatest distance between the two shapes' sides.
    pub slack: f32,
    /// A unit vector.
    pub up: Vec2,
    /// The cosine of the steepest ground.
    pub level: f32,
    pub step_height: f32,
    pub snap: f32,
}

impl<'a> Body<'a> {
    /// The body of a collider that is about to move by up to `distance`.
    pub(super) fn new(
        colliders: &'a Colliders,
        id: ColliderId,
        &Collider { shape, position, mask, .. }: &Collider,
        distance: f32,
        up: Vec2,
        [max_slope, step_height, snap]: [f32; 3],
    ) -> Self {
        // Rounding grows with the distance from the origin, and with the size of what is near.
        let (mut largest, reach) = (Vec2::ZERO, shape.extent() * 2.0 + distance);
        colliders.solids_within(&Bounds::around(position, reach), mask, |slot| {
            largest = largest.max(slot.collider.shape.extent());
        });
        let half = Vec2::AXES.map(|axis| f32::midpoint(shape.span(axis), shape.span(-axis)));
        let rounding = tolerance(position.abs() + reach + largest) / 2.0;
        let shrink = min(max(SHRINK[0], rounding / min(half[0], half[1])), SHRINK[1]);
        let length = |length: f32| min(max(0.0, length), MAX_COORDINATE);
        Self {
            colliders,
            id,
            mask,
            ignores: &|_| false,
            shape,
            inner: shape.scaled(1.0 - shrink),
            slack: shrink * Vec2::from(half).length(),
            up,
            level: math::cos(min(max(0.0, max_slope) + SLOPE_ALLOWANCE, STEEPEST)),
            step_height: length(step_height),
            snap: length(snap),
        }
    }

    /// Whether a surface is level enough to stand on. With the normal reversed, it tells a ceiling.
    pub(super) fn is_ground(&self, normal: Vec2) -> bool {
        normal.dot(self.up) >= self.level
    }

    /// How far the steepest ground rises in one unit.
    pub(super) fn gradient(&self) -> f32 {
        (1.0 - self.level * self.level).sqrt() / self.level
    }

    /// How far the smaller copy is from a surface that the true shape touches.
    pub(super) fn margin(&self, normal: Vec2) -> f32 {
        self.shape.span(-normal) - self.inner.span(-normal)
    }

    /// Whether a collider blocks the body at a surface of its own. The edge of a one-way collider
    /// does not, so a round body is never turned aside by one.
    pub(super) fn is_blocked_by(&self, collider: &Collider, normal: Vec2) -> bool {
        collider.one_way.is_none_or(|facing| facing.normalize_or_zero().dot(normal) >= self.level)
    }

    /// The way that takes the body `depth` out of a surface. From ground it leads straight up, or a
    /// body would creep down slopes.
    pub(super) fn way_out(&self, normal: Vec2, depth: f32) -> Vec2 {
        if self.is_ground(normal) {
            self.up * (depth / normal.dot(self.up))
        } else {
            normal * depth
        }
    }

    /// What first stops `motion`.
    pub(super) fn cast(&self, from: Vec2, motion: Vec2) -> Option<Impact<'a>> {
        let (slot, (time, normal)) = self.first_met(&Collider::new(self.inner, from), motion)?;
        let early = self.margin(normal) / max(f32::MIN_POSITIVE, -normal.dot(motion));
        Some(Impact { slot, normal, fraction: time - early })
    }

    /// What first stops any shape's `motion`, with the share of it that is done and the normal.
    pub(super) fn first_met(
        &self,
        mover: &Collider,
        motion: Vec2,
    ) -> Option<(&'a Slot, (f32, Vec2))> {
        let mut first = Least::new();
        self.solids(&Bounds::swept(mover, motion), |slot| {
            if let Some((time, normal)) = impact(mover, motion, &slot.collider)
                && self.is_blocked_by(&slot.collider, normal)
            {
                first.offer(time, slot, (time, normal));
            }
        });
        first.into_inner()
    }

    /// Where `motion` ends, if the body stops at the first thing that it meets.
    pub(super) fn advance(&self, from: Vec2, motion: Vec2) -> Vec2 {
        from + motion * self.cast(from, motion).map_or(1.0, |impact| max(0.0, impact.fraction))
    }

    /// The first surface within `reach` along the unit vector `way`, and how far it is.
    pub(super) fn probe(&self, from: Vec2, way: Vec2, reach: f32) -> Option<(Impact<'a>, f32)> {
        // The smaller copy has further to go than the true shape, the more so at a slant.
        let length = reach + 16.0 * self.slack;
        let impact = self.cast(from, way * length)?;
        let distance = impact.fraction * length;
        (distance <= reach + self.slack).then_some((impact, distance))
    }

    /// The surface that the body touches in the direction `way`.
    pub(super) fn touch(&self, at: Vec2, way: Vec2) -> Option<Touch> {
        self.probe(at, way, 0.0).map(|(impact, _)| impact.touch())
    }

    /// A place near `at` where the smaller copy is at least half its margin from every surface, if
    /// there is room. It passes through nothing to get there.
    pub(super) fn clear(&self, mut at: Vec2) -> Vec2 {
        for _ in 0..MAX_PUSHES {
            let (copy, mut deepest) = (Collider::new(self.inner, at), Least::new());
            self.solids(&Bounds::around(at, self.shape.extent()), |slot| {
                let contact = approach(&copy, &slot.collider);
                let margin = self.margin(contact.normal);
                let has_entered = slot.collider.one_way.is_some() && contact.depth > margin / 2.0;
                if contact.depth > -margin / 2.0
                    && self.is_blocked_by(&slot.collider, contact.normal)
                    && !has_entered
                {
                    let push = self.way_out(contact.normal, contact.depth + margin);
                    deepest.offer(-contact.depth, slot, push);
                }
            });
            let Some((_, push)) = deepest.into_inner() else { break };
            at = self.advance(at, push);
        }
        at
    }

    /// Whether the body is inside a collider that blocks from all sides, among those that `count`.
    pub(super) fn is_in(&self, at: Vec2, counts: impl Fn(ColliderId) -> bool) -> bool {
        let (copy, mut found) = (Collider::new(self.inner, at), false);
        self.solids(&Bounds::of(&copy), |slot| {
            found |= slot.collider.one_way.is_none()
                && counts(slot.id)
                && overlap(&copy, &slot.collider).is_some();
        });
        found
    }

    fn solids(&self, area: &Bounds, mut visit: impl FnMut(&'a Slot)) {
        self.colliders.solids_within(area, self.mask, |slot| {
            if slot.id != self.id && !(self.ignores)(slot.id) {
                visit(slot);
            }
        });
    }
}
