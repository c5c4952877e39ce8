//! A space agrees with brute force after any changes, a slide never ends in a wall, and a character
//! stays finite.

#![no_main]

use anglerfish_core::collision::{Character, Collider, Hit, Shape, Space, contact};
use anglerfish_core::math::{Vec2, vec2};
use arbitrary::Arbitrary;
use libfuzzer_sys::fuzz_target;

/// Mostly numbers near each other, so that shapes meet; sometimes any bits at all.
#[derive(Arbitrary, Clone, Copy, Debug)]
enum Number {
    Whole(i8),
    Fine(i16),
    Any(f32),
}

#[derive(Arbitrary, Clone, Copy, Debug)]
enum Outline {
    Circle(Number),
    Rect([Number; 2]),
    Rotated([Number; 2], Number),
    Capsule([Number; 2], Number),
    Segment([Number; 2]),
    /// A triangle if the last point would make a dent.
    Polygon([[Number; 2]; 4]),
}

#[derive(Arbitrary, Debug)]
enum Step {
    Insert {
        outline: Outline,
        at: [Number; 2],
        layer: u8,
        mask: u8,
        sensor: bool,
        one_way: Option<[Number; 2]>,
    },
    Remove(u8),
    Move(u8, [Number; 2]),
    Platform(u8, [Number; 2]),
    Update,
    /// Enough colliders out of the way that a few changes leave the rest still.
    Pad,
    /// The last collider that was added moves as a character, or starts to be one.
    Walk {
        velocity: [Number; 2],
        drops: bool,
    },
    Query {
        outline: Outline,
        at: [Number; 2],
        motion: [Number; 2],
        mask: u8,
    },
}

fuzz_target!(|steps: Vec<Step>| {
    let (mut space, mut ids) = (Space::new(), Vec::new());
    let mut hero: Option<Character> = None;
    for step in steps {
        let id = |n: u8| ids.get(usize::from(n) % ids.len().max(1)).copied();
        match step {
            Step::Insert { outline, at, layer, mask, sensor, one_way } => {
                let mut collider = Collider::new(shape(outline), vector(at));
                (collider.layer, collider.mask, collider.sensor) =
                    (layer.into(), mask.into(), sensor);
                collider.one_way = one_way.map(vector);
                ids.push(space.insert(collider));
            }
            Step::Remove(n) => _ = id(n).map(|id| space.remove(id)),
            Step::Move(n, to) => _ = id(n).map(|id| space.move_to(id, vector(to))),
            Step::Platform(n, to) => _ = id(n).map(|id| space.move_platform(id, vector(to))),
            Step::Walk { velocity, drops } => {
                let last = || space.remove(*ids.last()?).map(|it| Character::new(&mut space, it));
                hero = hero.or_else(last);
                let Some(hero) = hero.as_mut().filter(|it| it.position.is_finite()) else {
                    continue;
                };
                _ = drops && hero.drop_through(&space);
                hero.velocity = vector(velocity) * 60.0;
                hero.move_and_slide(&mut space);
                assert!(hero.position.is_finite(), "{hero:?}");
            }
            Step::Pad => {
                let post = |n| Collider::new(Shape::circle(1.0), vec2(n as f32 * 3.0, 300.0));
                space.extend((space.len()..64).map(post));
            }
            Step::Update => check_contacts(&mut space),
            Step::Query { outline, at, motion, mask } => {
                let probe = Collider::new(shape(outline), vector(at)).mask(mask.into());
                check_area(&space, probe);
                check_casts(&space, probe, vector(motion));
                check_slide(&space, probe, vector(motion));
            }
        }
    }
});

fn check_contacts(space: &mut Space) {
    space.update();
    let found: Vec<_> = space.contacts().iter().map(|p| (p.a, p.b, p.contact)).collect();
    let solids: Vec<_> = space.iter().filter(|(_, collider)| !collider.sensor).collect();
    let expected: Vec<_> = (solids.iter().flat_map(|a| solids.iter().map(move |b| (a, b))))
        .filter(|(a, b)| a.0 < b.0 && a.1.meets(b.1))
        .filter_map(|(a, b)| Some((a, b, contact(a.1, b.1)?)))
        .filter(|(a, b, contact)| faces(b.1, contact.normal) && faces(a.1, -contact.normal))
        .map(|(a, b, contact)| (a.0, b.0, contact))
        .collect();
    assert_eq!(found, expected);
    for (_, _, contact) in found {
        assert!(contact.normal.is_normalized() && contact.point.is_finite(), "{contact:?}");
    }
}

fn faces(collider: &Collider, normal: Vec2) -> bool {
    collider.one_way.is_none_or(|side| side.normalize_or_zero().dot(normal) > 1e-3)
}

fn check_area(space: &Space, probe: Collider) {
    let expected: Vec<_> = (space.iter().filter(|(_, collider)| collider.layer & probe.mask != 0))
        .filter_map(|(id, collider)| Some((id, contact(&probe, collider)?)))
        .collect();
    let mut found = Vec::new();
    space.overlapping(probe.shape, probe.position, probe.mask, |id, hit| found.push((id, hit)));
    assert_eq!(found, expected);
    assert_eq!(space.overlaps(probe.shape, probe.position, probe.mask), !expected.is_empty());
}

fn check_casts(space: &Space, Collider { shape, position, mask, .. }: Collider, motion: Vec2) {
    let ray = |space: &Space| space.ray(position, motion, motion.length(), mask);
    check_first_hit(space, ray, |hit| hit.distance);
    check_first_hit(space, |space| space.sweep(shape, position, motion, mask), |hit| hit.fraction);
}

/// The space's answer must be the earliest of those that its colliders give alone.
fn check_first_hit(space: &Space, ask: impl Fn(&Space) -> Option<Hit>, time: fn(&Hit) -> f32) {
    let alone = |(id, &collider): (_, &Collider)| {
        let mut space = Space::new();
        space.insert(collider);
        Some((id, ask(&space)?))
    };
    let expected = space.iter().filter_map(alone).min_by(|a, b| time(&a.1).total_cmp(&time(&b.1)));
    let found = ask(space);
    let summary = |(id, hit): (_, Hit)| (id, hit.fraction, hit.point, hit.normal);
    assert_eq!(found.map(|hit| summary((hit.collider, hit))), expected.map(summary));
    if let Some(hit) = found {
        assert!((0.0..=1.0).contains(&hit.fraction) && hit.normal.is_normalized(), "{hit:?}");
    }
}

fn check_slide(space: &Space, Collider { shape, position, mask, .. }: Collider, motion: Vec2) {
    let end = space.slide(shape, position, motion, mask).position;
    let walls: Space = space.iter().map(|(_, wall)| *wall).filter(|wall| !wall.sensor).collect();
    let solid: Space = walls.iter().map(|(_, it)| *it).filter(|it| it.one_way.is_none()).collect();
    assert!(walls.overlaps(shape, position, mask) || !solid.overlaps(shape, end, mask), "{end}");
    if position.is_finite() {
        assert!(end.is_finite());
        assert_eq!(walls.slide(shape, position, motion, mask).position, end);
    }
}

fn number(number: Number) -> f32 {
    match number {
        Number::Whole(whole) => whole.into(),
        Number::Fine(fine) => f32::from(fine) / 300.0,
        Number::Any(any) => any,
    }
}

fn vector([x, y]: [Number; 2]) -> Vec2 {
    vec2(number(x), number(y))
}

fn shape(outline: Outline) -> Shape {
    match outline {
        Outline::Circle(radius) => Shape::circle(number(radius)),
        Outline::Rect(half) => Shape::rect(vector(half)),
        Outline::Rotated(half, angle) => Shape::rotated(vector(half), number(angle)),
        Outline::Capsule(half, angle) => Shape::capsule(vector(half)).turned(number(angle)),
        Outline::Segment(end) => Collider::segment(-vector(end), vector(end)).shape,
        Outline::Polygon(points) => {
            let points = points.map(vector);
            Shape::polygon(&points).or(Shape::polygon(&points[..3])).unwrap_or(Shape::circle(0.0))
        }
    }
}
