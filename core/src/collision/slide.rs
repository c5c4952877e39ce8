//! Moving a shape as far as it can go, along whatever is in the way.

use super::bounds::{Bounds, tolerance};
use super::cast::{impact, resists};
use super::contact::overlap;
use super::query::{Colliders, Least};
use super::shape::{in_range, into_frame};
use super::slots::Slot;
use super::{Collider, ColliderId, Contact, Shape};
use crate::kit_rules;
use crate::math::{Vec2, max, min, vec2};

/// How many surfaces one slide can turn along.
const MAX_TURNS: usize = 5;
/// How many pushes may be spent on freeing a shape that starts in a wall.
const MAX_PUSHES: usize = 6;
/// A shape in too narrow a gap is shrunk in steps of one part in this many.
const SQUEEZES: u8 = 16;
/// How many walls around a slide are remembered, to spare the index the repeated question.
const NEARBY: usize = 12;

/// Where a [`Space::slide`](super::Space::slide) ends.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Slide {
    /// The new centre of the shape.
    pub position: Vec2,
    /// The direction that the last surface it met faces, if it met any.
    pub normal: Option<Vec2>,
}

/// The collider `own` is no wall.
pub(super) fn slide(
    space: &Colliders,
    shape: Shape,
    at: Vec2,
    motion: Vec2,
    mask: u32,
    own: Option<ColliderId>,
) -> Slide {
    if !in_range(at) || !in_range(motion) {
        return Slide { position: at, normal: None };
    }
    // No turn makes the path longer than the motion, nor that longer than its two components.
    let area = Bounds::around(at, shape.extent() + motion.abs().element_sum());
    let mut nearby = [0; NEARBY];
    let mut count = 0;
    space.solids_within(&area, mask, |slot| {
        if Some(slot.id) != own {
            nearby[count % NEARBY] = slot.id.index() as u32;
            count += 1;
        }
    });
    if count == 0 && motion != Vec2::ZERO {
        return Slide { position: at + motion, normal: None };
    }
    let mover = Mover { space, mask, shape, area, own, nearby: nearby.get(..count) };
    // Most shapes start clear of the walls, and `free` would take long to find that out.
    if shape.points().is_empty() && mover.deepest(at).is_none() {
        return mover.travel(Slide { position: at, normal: None }, motion);
    }
    match mover.free(at) {
        Some((mover, start)) => mover.travel(start, motion),
        None => Slide { position: at, normal: mover.deepest(at).map(|(_, push)| push.normal) },
    }
}

/// A way out of a wall.
type Push<'a> = (&'a Slot, Contact);

/// A shape among the walls of a space.
#[derive(Clone, Copy)]
struct Mover<'a> {
    space: &'a Colliders,
    mask: u32,
    shape: Shape,
    area: Bounds,
    own: Option<ColliderId>,
    /// The slots of all the walls in `area`, if they are few.
    nearby: Option<&'a [u32]>,
}

impl<'a> Mover<'a> {
    /// Invariant: the shape is clear of every wall at `slide.position`.
    fn travel(&self, mut slide: Slide, motion: Vec2) -> Slide {
        let (mut remaining, mut step) = (motion, motion);
        for _ in 0..MAX_TURNS {
            if step == Vec2::ZERO {
                break;
            }
            let from = slide.position;
            let Some((wall, (fraction, normal))) = self.first_impact(from, step) else {
                slide.position = self.settle(from, from + step);
                break;
            };
            let stop = from + step * fraction;

            // Turn what remains of the motion as it was asked for, not as the last surface left it.
            // Then a seam between flush tiles, met corner to corner, takes nothing away: the next
            // surface restores the motion, and the next sweep shows whether the way is open.
            remaining *= 1.0 - fraction;
            step = remaining - normal * min(0.0, remaining.dot(normal));

            // Go on a hair above the surface, so that rounding cannot catch on it or its neighbours.
            let lifted = stop + normal * self.skin(stop, wall);
            let goes_on = step != Vec2::ZERO && self.deepest(lifted).is_none();
            let position = if goes_on { lifted } else { self.settle(from, stop) };
            slide = Slide { position, normal: Some(normal) };
        }
        slide
    }

    /// A clear place at or close to `to`, which a sweep from the clear place `from` has reached but
    /// rounding may have put just inside a wall.
    fn settle(&self, from: Vec2, to: Vec2) -> Vec2 {
        let Some((wall, push)) = self.deepest(to) else { return to };
        let skin = self.skin(to, wall);
        let pushed = (push.depth <= skin).then(|| to + push.normal * skin);
        let retreats = [1.0 / 4096.0, 1.0 / 256.0, 1.0 / 16.0, 0.5];
        let mut places = pushed.into_iter().chain(retreats.map(|part| to + (from - to) * part));
        places.find(|&place| self.deepest(place).is_none()).unwrap_or(from)
    }

    /// The mover, shrunk if it must be, and a clear place for it at or near `at`.
    fn free(&self, at: Vec2) -> Option<(Self, Slide)> {
        let squeezed = (1..=SQUEEZES).rev().find_map(|parts| {
            let shape = self.shape.scaled(f32::from(parts) / f32::from(SQUEEZES));
            let mover = Self { shape, ..*self };
            Some((mover, mover.push_out(at).filter(|out| !self.crosses_segment(at, out.position))?))
        });
        squeezed.or_else(|| Some((*self, self.step_out(at)?)))
    }

    fn push_out(&self, at: Vec2) -> Option<Slide> {
        let plain = self.push_by(at, |at| self.deepest(at).map(Some));
        // One push is the shortest way out of one wall, and so out of them all.
        if matches!(plain, Some((_, ..=1))) || kit_rules::current() < kit_rules::OPEN_SIDES {
            return plain.map(|(slide, _)| slide);
        }
        let open = self.push_by(at, |at| self.deepest(at).map(|_| self.through_open_side(at)));
        let distance = |(slide, _): &(Slide, usize)| slide.position.distance(at);
        let reach = 4.0 * self.shape.extent().max_element();
        let best = open.filter(|open| distance(open) < plain.as_ref().map_or(reach, distance));
        best.or(plain).map(|(slide, _)| slide)
    }

    /// Makes the pushes that `choose` gives, until it finds no wall. Gives up if it finds a wall and
    /// no push. Also tells how many there were.
    fn push_by(
        &self,
        at: Vec2,
        choose: impl Fn(Vec2) -> Option<Option<Push<'a>>>,
    ) -> Option<(Slide, usize)> {
        let mut slide = Slide { position: at, normal: None };
        for pushes in 0..=MAX_PUSHES {
            let Some(chosen) = choose(slide.position) else { return Some((slide, pushes)) };
            let (wall, push) = chosen?;
            slide.position += push.normal * (push.depth + self.skin(slide.position, wall));
            slide.normal = Some(push.normal);
        }
        None
    }

    /// The next push that does not lead into a seam.
    ///
    /// The shortest way out of one tile of a floor may be sideways, into the next. So a wall's side
    /// counts only if it is open. A side beyond the wall's middle is the last resort.
    fn through_open_side(&self, at: Vec2) -> Option<Push<'a>> {
        let body = Collider::new(self.shape, at);
        let (mut near, mut far) = (Least::new(), Least::new());
        self.walls(&Bounds::of(&body), |wall| {
            let Some(contact) = push_from(wall, &body) else { return };
            let Collider { shape, position, .. } = wall.collider;
            let sides = [shape.axis, shape.axis.perp()].into_iter().flat_map(|axis| [axis, -axis]);
            let through = |normal: Vec2| {
                let reach = shape.reach(normal)
                    + shape.radius
                    + self.shape.reach(-normal)
                    + self.shape.radius;
                Contact { normal, depth: reach - normal.dot(at - position), ..contact }
            };
            let is_far = |push: &Contact| push.normal.dot(at - position) < 0.0;
            let open = [contact]
                .into_iter()
                .chain(sides.map(through))
                .filter(|push| self.is_open(wall, push));
            match open.min_by(|a, b| is_far(a).cmp(&is_far(b)).then(a.depth.total_cmp(&b.depth))) {
                Some(push) if is_far(&push) => far.offer(push.depth, wall, push),
                Some(push) => near.offer(-push.depth, wall, push),
                None => {}
            }
        });
        near.into_inner().or(far.into_inner())
    }

    /// Whether there is no other wall where a push leaves `wall`.
    fn is_open(&self, wall: &Slot, push: &Contact) -> bool {
        let Collider { shape, position, .. } = wall.collider;
        let skin = self.skin(push.point, wall);
        let inside =
            shape.reach(push.normal) + shape.radius - push.normal.dot(push.point - position);
        let probe = Self { shape: Shape::circle(skin), ..*self };
        probe.deepest(push.point + push.normal * (inside + 4.0 * skin)).is_none()
    }

    /// Looks around for a way out of a seam, where two walls push the centre into each other.
    fn step_out(&self, at: Vec2) -> Option<Slide> {
        let ways = [vec2(0.0, -1.0), vec2(0.0, 1.0), vec2(-1.0, 0.0), vec2(1.0, 0.0)];
        let strides = [1.5, 2.0, 3.0, 4.0].map(|times| self.shape.extent() * times);
        let mut places = strides.into_iter().flat_map(|stride| ways.map(|way| (way, way * stride)));
        let is_open = |to: Vec2| self.deepest(to).is_none() && !self.crosses_segment(at, to);
        let (way, offset) = places.find(|&(_, offset)| is_open(at + offset))?;
        Some(Slide { position: at + offset, normal: Some(way) })
    }

    /// Whether a jump would take the shape's middle through a segment. One has no inside, so a hard
    /// push from another wall would otherwise leave the shape clear of it on its far side.
    fn crosses_segment(&self, from: Vec2, to: Vec2) -> bool {
        let (middle, mut crosses) =
            (Collider::new(Shape::POINT, from + self.shape.middle()), false);
        self.walls(&Bounds::swept(&middle, to - from), |Slot { collider, .. }| {
            let is_segment = collider.shape.points().len() == 2 && collider.one_way.is_none();
            crosses |= is_segment
                && impact(&middle, to - from, collider).is_some_and(|(time, _)| time > 0.0);
        });
        crosses
    }

    /// A gap from `wall` that is just wide enough to survive rounding.
    fn skin(&self, at: Vec2, wall: &Slot) -> f32 {
        tolerance(at.abs() + self.shape.extent() + wall.collider.shape.extent()) / 4.0
    }

    /// The wall that stops `step`, with the fraction and the normal.
    fn first_impact(&self, from: Vec2, step: Vec2) -> Option<(&'a Slot, (f32, Vec2))> {
        let body = Collider::new(self.shape, from);
        let mut first = Least::new();
        self.walls(&Bounds::swept(&body, step), |wall| {
            let Some((fraction, normal)) = impact(&body, step, &wall.collider) else { return };
            // At a seam, one tile's corner and the next tile's side are met within rounding of
            // each other. Only the side has the true normal, so a corner must be clearly first.
            let facing = into_frame(wall.collider.shape.axis, normal);
            let is_side = facing.x == 0.0 || facing.y == 0.0;
            let handicap = if is_side { 0.0 } else { self.skin(from, wall) / 2.0 };
            let rank = fraction + max(0.0, handicap / normal.dot(step).abs());
            first.offer(rank, wall, (fraction, normal));
        });
        first.into_inner()
    }

    /// The wall that the shape is deepest in.
    fn deepest(&self, at: Vec2) -> Option<Push<'a>> {
        let body = Collider::new(self.shape, at);
        let mut deepest = Least::new();
        self.walls(&Bounds::of(&body), |wall| {
            if let Some(push) = push_from(wall, &body) {
                deepest.offer(-push.depth, wall, push);
            }
        });
        deepest.into_inner()
    }

    #[inline]
    fn walls(&self, area: &Bounds, mut visit: impl FnMut(&'a Slot)) {
        match self.nearby {
            Some(nearby) if self.area.contains(area) => {
                nearby.iter().map(|&index| &self.space.slots.all()[index as usize]).for_each(visit);
            }
            _ => self.space.solids_within(area, self.mask, |slot| {
                if Some(slot.id) != self.own {
                    visit(slot);
                }
            }),
        }
    }
}

/// How `wall` pushes `body` out, if it does.
#[inline]
fn push_from(wall: &Slot, body: &Collider) -> Option<Contact> {
    overlap(body, &wall.collider).filter(|contact| resists(&wall.collider, body, contact))
}
