//! When a moving shape first meets a still one.

use super::bounds::tolerance;
use super::contact::approach;
use super::shape::{into_frame, side};
use super::sum::Sum;
use super::{Collider, Contact, Shape};
use crate::math::{Vec2, max, min};

/// How a path enters a shape.
#[derive(Clone, Copy, Debug)]
pub(super) enum Crossing {
    /// It starts there.
    Inside,
    /// After `time` times its velocity, through a surface that faces `normal`.
    At { time: f32, normal: Vec2 },
}

/// How `mover` enters `target` at `velocity`, if it does by the time `limit`.
///
/// A shape that grazes the target passes, so that it can slide along a wall. A point does not, or
/// a ray could slip through the seam between two flush tiles.
#[inline]
pub(super) fn cast(
    mover: &Collider,
    velocity: Vec2,
    limit: f32,
    target: &Collider,
) -> Option<Crossing> {
    let (a, b) = (&mover.shape, &target.shape);
    let offset = mover.position - target.position;
    let entry = match a.shared_axis(b) {
        Some(axis) => {
            let (start, velocity) = (into_frame(axis, offset), into_frame(axis, velocity));
            rounded_box(start, velocity, a.half + b.half, a.radius + b.radius, a.is_point())?
                .rotated(axis)
        }
        None if a.is_rect() && b.is_rect() => crossed_boxes(offset, velocity, a, b)?,
        None => general(mover, velocity, target)?,
    };
    match entry {
        Crossing::At { time, .. } if time > limit => None,
        _ => Some(entry),
    }
}

/// The fraction of `motion` after which `target` stops `mover`, and the normal there. If they
/// overlap already, only a motion that leads deeper is stopped.
#[inline]
pub(super) fn impact(mover: &Collider, motion: Vec2, target: &Collider) -> Option<(f32, Vec2)> {
    match cast(mover, motion, 1.0, target)? {
        Crossing::At { time, normal } => target.blocks(normal).then_some((time, normal)),
        Crossing::Inside => {
            let contact = approach(mover, target);
            let is_stopped = contact.normal.dot(motion) < 0.0 && resists(target, mover, &contact);
            is_stopped.then_some((0.0, contact.normal))
        }
    }
}

/// Whether `target` holds back a `mover` that overlaps it. A one-way collider holds only one that
/// rounding has put just inside its blocking side.
#[inline]
pub(super) fn resists(target: &Collider, mover: &Collider, contact: &Contact) -> bool {
    let scale = || mover.position.abs() + mover.shape.extent() + target.shape.extent();
    target.one_way.is_none() || target.blocks(contact.normal) && contact.depth <= tolerance(scale())
}

/// A pair with a polygon, a segment or a turned capsule in it.
fn general(mover: &Collider, velocity: Vec2, target: &Collider) -> Option<Crossing> {
    let sum = Sum::new(mover, target);
    if sum.depth().0 as f32 > 0.0 {
        return Some(Crossing::Inside);
    }
    let (time, normal) = sum.entry(velocity)?;
    Some(Crossing::At { time: time as f32, normal: normal.as_vec2() })
}

impl Crossing {
    #[inline]
    fn rotated(self, axis: Vec2) -> Self {
        match self {
            Self::Inside => self,
            Self::At { time, normal } => Self::At { time, normal: axis.rotate(normal) },
        }
    }
}

/// The times during which a moving point is within every slab so far. A convex shape is the
/// intersection of its slabs, so the point is in the shape from the last entry to the first exit.
struct Window {
    enter: f32,
    exit: f32,
    normal: Vec2,
    grazing_counts: bool,
}

impl Window {
    #[inline]
    fn new(grazing_counts: bool) -> Self {
        Self { enter: f32::NEG_INFINITY, exit: f32::INFINITY, normal: Vec2::X, grazing_counts }
    }

    /// Narrows the window to when `|start + speed × time| < half` along `axis`.
    #[inline]
    fn narrow(&mut self, axis: Vec2, start: f32, speed: f32, half: f32) {
        if speed == 0.0 {
            if !self.precedes(start.abs(), half) {
                self.exit = f32::NEG_INFINITY;
            }
            return;
        }
        let heading = side(speed);
        let enter = (-half * heading - start) / speed;
        if enter > self.enter {
            (self.enter, self.normal) = (enter, axis * -heading);
        }
        self.exit = min(self.exit, (half * heading - start) / speed);
    }

    #[inline]
    fn precedes(&self, a: f32, b: f32) -> bool {
        a < b || (self.grazing_counts && a == b)
    }

    #[inline]
    fn entry(&self) -> Option<Crossing> {
        if self.exit <= 0.0 || !self.precedes(self.enter, self.exit) {
            None
        } else if self.enter < 0.0 {
            Some(Crossing::Inside)
        } else {
            Some(Crossing::At { time: self.enter.abs(), normal: self.normal })
        }
    }
}

/// A point against an upright box at the origin that is grown by `radius`.
#[inline]
fn rounded_box(
    start: Vec2,
    velocity: Vec2,
    half: Vec2,
    radius: f32,
    grazing_counts: bool,
) -> Option<Crossing> {
    let mut window = Window::new(grazing_counts);
    window.narrow(Vec2::X, start.x, velocity.x, half.x + radius);
    window.narrow(Vec2::Y, start.y, velocity.y, half.y + radius);
    let entry = window.entry()?;

    // That took the corners as square. A path that arrives in a corner's square can reach the rest
    // of the shape only through that corner's circle, so the circle decides.
    let arrival = start + velocity * max(0.0, window.enter);
    if radius > 0.0 && arrival.abs().cmpge(half).all() {
        circle(start - half * arrival.map(side), velocity, radius)
    } else {
        Some(entry)
    }
}

/// A point against a circle at the origin.
///
/// The path passes the centre at a distance `miss`, after travelling `closest`, and by Pythagoras
/// enters `√(radius² − miss²)` before that. Unlike the quadratic formula, this keeps its digits
/// when the circle is small and far away.
fn circle(start: Vec2, velocity: Vec2, radius: f32) -> Option<Crossing> {
    if start.length() < radius {
        return Some(Crossing::Inside);
    }
    // Dividing by the larger component first keeps a tiny velocity from underflowing when squared.
    let scale = max(velocity.x.abs(), velocity.y.abs());
    let length = (velocity / scale).length();
    let direction = velocity / scale / length;
    let (closest, miss) = (-direction.dot(start), direction.perp_dot(start));
    (closest > 0.0 && miss.abs() < radius).then(|| {
        let sine = miss / radius;
        let cosine = ((1.0 - sine) * (1.0 + sine)).sqrt();
        Crossing::At {
            time: max(0.0, closest - radius * cosine) / (length * scale),
            normal: direction.perp() * sine - direction * cosine,
        }
    })
}

/// Two boxes at an angle. Their sum is an octagon, with one slab for each axis of each box.
fn crossed_boxes(offset: Vec2, velocity: Vec2, a: &Shape, b: &Shape) -> Option<Crossing> {
    let mut window = Window::new(false);
    for (own, other) in [(b, a), (a, b)] {
        for (axis, half) in [(own.axis, own.half.x), (own.axis.perp(), own.half.y)] {
            window.narrow(axis, offset.dot(axis), velocity.dot(axis), half + other.reach(axis));
        }
    }
    window.entry()
}
