//! `Space::update`, which finds contacts sixteen at a time, against the scalar `contact`.
//!
//! A space always takes the widest vectors that the CPU has, so each set needs a CPU of its own.

use anglerfish_core::collision::{
    Collider, ColliderId, Contact, SensorEvent, Shape, Space, contact,
};
use anglerfish_core::math::{Rng, Vec2, vec2};
use anglerfish_core::sim::StateHasher;

use crate::Outcome;

/// Not a multiple of any vector's width, so that the last vector is partly empty.
const BODIES: u32 = 403;
/// The narrow phase takes 256 pairs at a time. This many contacts fill several such batches.
const MIN_CONTACTS: usize = 1000;

/// Two colliders and the bits of their contact. Bits tell 0.0 from -0.0, as a state hash does.
type Pair = (ColliderId, ColliderId, [u32; 5]);

pub fn report() -> Outcome<String> {
    let mut rng = Rng::new(1);
    let mut space: Space = (0..BODIES).map(|number| body(number, &mut rng)).collect();
    let (mut hasher, mut total) = (StateHasher::new(), 0);
    for _ in 0..4 {
        space.update();
        let mut found: Vec<Pair> =
            space.contacts().iter().map(|it| (it.a, it.b, bits(it.contact))).collect();
        // The order of contacts is the same on every CPU too, so they are hashed before the sort.
        hasher.write(&found);
        for event in space.events() {
            hasher.write(&match *event {
                SensorEvent::Enter { sensor, other } => (true, sensor, other),
                SensorEvent::Leave { sensor, other } => (false, sensor, other),
            });
        }
        found.sort_unstable();
        if found != scalar_contacts(&space) {
            return Err("vector and scalar code find different contacts".into());
        }
        if found.len() < MIN_CONTACTS {
            return Err(format!("{} contacts are too few to test batches", found.len()).into());
        }
        total += found.len();
        stir(&mut space, &mut rng);
    }
    Ok(format!("contacts: {total} pairs, hash {}", hasher.finish()))
}

/// Mostly circles and upright boxes, which take the vector path. Those on a coarse grid give the
/// ties and the zeros on which CPUs' own `min` and `max` differ.
fn body(number: u32, rng: &mut Rng) -> Collider {
    let at = vec2(rng.range(-150.0, 150.0), rng.range(-150.0, 150.0));
    let half = vec2(rng.range(2.0, 20.0), rng.range(2.0, 20.0));
    let on_grid = |point: Vec2| (point / 10.0).round() * 10.0;
    match number % 10 {
        0..3 => Collider::new(Shape::circle(half.x), at),
        3..5 => Collider::new(Shape::rect(half), at),
        5 => Collider::new(Shape::circle(10.0), on_grid(at)),
        6..8 => Collider::new(Shape::rect(on_grid(half)), on_grid(at)),
        8 => Collider::new(Shape::rotated(half, rng.range(0.0, 7.0)), at),
        _ => Collider::new(Shape::circle(half.x), at).sensor(),
    }
}

/// Moves every third body, and takes out a few so that the space has empty slots.
fn stir(space: &mut Space, rng: &mut Rng) {
    let bodies: Vec<_> = space.iter().map(|(id, body)| (id, body.position)).collect();
    for &(id, at) in bodies.iter().step_by(3) {
        space.move_to(id, at + rng.direction() * 15.0);
    }
    for &(id, _) in bodies.iter().step_by(50) {
        space.remove(id);
    }
}

/// Tests every solid body against every later one.
fn scalar_contacts(space: &Space) -> Vec<Pair> {
    let solids: Vec<_> = space.iter().filter(|(_, body)| !body.sensor).collect();
    let mut pairs = Vec::new();
    for (index, &(a, one)) in solids.iter().enumerate() {
        for &(b, other) in &solids[index + 1..] {
            pairs.extend(contact(one, other).map(|found| (a, b, bits(found))));
        }
    }
    pairs
}

fn bits(Contact { normal, depth, point, .. }: Contact) -> [u32; 5] {
    [normal.x, normal.y, depth, point.x, point.y].map(f32::to_bits)
}
