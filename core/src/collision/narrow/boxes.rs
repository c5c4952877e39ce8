//! Contacts between boxes, with round corners or sharp, sixteen pairs at a time.
//!
//! Each function takes the steps of its namesake in `contact.rs`, which explains the geometry.

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, mask32x16};

use super::results::Contacts;
use crate::collision::contact::TINY;
use crate::collision::lanes::{Points, max, min, points, select};

/// A box in each lane.
#[derive(Clone, Copy)]
pub(super) struct Boxes<S: Simd> {
    pub(super) position: Points<f32x16<S>>,
    pub(super) half: Points<f32x16<S>>,
    pub(super) axis: Points<f32x16<S>>,
    pub(super) radius: f32x16<S>,
}

/// Both boxes must have the same axis.
#[inline(always)]
pub(super) fn aligned<S: Simd>(simd: S, a: &Boxes<S>, b: &Boxes<S>) -> Contacts<f32x16<S>> {
    let (zero, one) = (f32x16::splat(simd, 0.0), f32x16::splat(simd, 1.0));
    let offset = (a.position - b.position).into_frame(a.axis);
    let gap = points(offset.x.abs(), offset.y.abs()) - (a.half + b.half);
    let outside = points(max(zero, gap.x), max(zero, gap.y));
    let length = outside.dot(outside).sqrt();
    let (is_outside, is_sideways) = (length.simd_gt(TINY), gap.x.simd_ge(gap.y));
    let distance = is_outside.select(length, is_sideways.select(gap.x, gap.y));
    let nearest_side = select(is_sideways, points(one, zero), points(zero, one));
    let direction =
        select(is_outside, points(outside.x / length, outside.y / length), nearest_side);
    let normal = points(direction.x * side(offset.x), direction.y * side(offset.y));

    let (low, high) = (offset - a.half, offset + a.half);
    let low = points(max(-b.half.x, low.x), max(-b.half.y, low.y));
    let high = points(min(b.half.x, high.x), min(b.half.y, high.y));
    let point = (low + high + normal * (b.radius - a.radius)) * f32x16::splat(simd, 0.5);
    Contacts {
        normal: a.axis.rotate(normal),
        depth: a.radius + b.radius - distance,
        point: b.position + a.axis.rotate(point),
    }
}

/// Both boxes must have sharp corners.
#[inline(always)]
pub(super) fn crossed<S: Simd>(simd: S, a: &Boxes<S>, b: &Boxes<S>) -> Contacts<f32x16<S>> {
    let (out_of_b, out_of_a) = (nearest_side(a, b), nearest_side(b, a));
    let is_b_host = out_of_b.depth.simd_le(out_of_a.depth);
    let (guest, host) = (a.or(is_b_host, b), b.or(is_b_host, a));
    let Side { depth, normal, size } = out_of_b.or(is_b_host, &out_of_a);

    let guest_axis = guest.axis.into_frame(normal);
    let u = guest_axis * side(guest_axis.x) * (guest.half.x * 2.0);
    let v = guest_axis.perp() * side(-guest_axis.y) * (guest.half.y * 2.0);
    let corner = normal.perp_dot(guest.position - host.position) - (u.y + v.y) * 0.5;
    let (zero, one) = (f32x16::splat(simd, 0.0), f32x16::splat(simd, 1.0));
    let mut ends = [zero; 2];
    for (end, edge) in ends.iter_mut().zip([u, v]) {
        let is_flush = edge.x.simd_lt(edge.y.abs() * 1e-6);
        let sunk = is_flush.select(one, min(one, max(zero, depth) / edge.x));
        *end = max(-size.y, min(size.y, corner + edge.y * sunk));
    }
    let point = points(size.x - depth * 0.5, (ends[0] + ends[1]) * 0.5);
    Contacts {
        normal: select(is_b_host, normal, -normal),
        depth,
        point: host.position + normal.rotate(point),
    }
}

/// A push out through a side of a box.
struct Side<S: Simd> {
    depth: f32x16<S>,
    normal: Points<f32x16<S>>,
    /// Half the box's size along the normal, and across it.
    size: Points<f32x16<S>>,
}

/// The first half of `through_side`.
#[inline(always)]
fn nearest_side<S: Simd>(guest: &Boxes<S>, host: &Boxes<S>) -> Side<S> {
    let offset = guest.position - host.position;
    let x = Side::facing(guest, offset, host.axis, host.half);
    let y = Side::facing(guest, offset, host.axis.perp(), points(host.half.y, host.half.x));
    x.or(x.depth.simd_le(y.depth), &y)
}

impl<S: Simd> Side<S> {
    #[inline(always)]
    fn facing(
        guest: &Boxes<S>,
        offset: Points<f32x16<S>>,
        axis: Points<f32x16<S>>,
        size: Points<f32x16<S>>,
    ) -> Self {
        let (along, turned) = (offset.dot(axis), axis.into_frame(guest.axis));
        let reach = points(turned.x.abs(), turned.y.abs()).dot(guest.half);
        Self { depth: size.x + reach - along.abs(), normal: axis * side(along), size }
    }

    /// Itself in the lanes of `mask`, and `other` in the rest.
    #[inline(always)]
    fn or(&self, mask: mask32x16<S>, other: &Self) -> Self {
        Self {
            depth: mask.select(self.depth, other.depth),
            normal: select(mask, self.normal, other.normal),
            size: select(mask, self.size, other.size),
        }
    }
}

impl<S: Simd> Boxes<S> {
    /// Itself in the lanes of `mask`, and `other` in the rest.
    #[inline(always)]
    fn or(&self, mask: mask32x16<S>, other: &Self) -> Self {
        Self {
            position: select(mask, self.position, other.position),
            half: select(mask, self.half, other.half),
            axis: select(mask, self.axis, other.axis),
            radius: mask.select(self.radius, other.radius),
        }
    }
}

#[inline(always)]
fn side<S: Simd>(value: f32x16<S>) -> f32x16<S> {
    f32x16::splat(value.simd, 1.0).copysign(value + 0.0)
}
