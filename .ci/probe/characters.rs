//! Characters of each shape, running and jumping among polygons, chains and moving platforms.

use anglerfish_core::collision::{Character, Collider, Shape, Space};
use anglerfish_core::math::{Rng, Vec2, sin, vec2};
use anglerfish_core::sim::StateHasher;

use crate::Outcome;

const TICKS: u16 = 400;

pub fn report() -> Outcome<String> {
    let mut rng = Rng::new(1);
    let hills: Vec<Vec2> =
        (-20..20_i8).map(|n| vec2(f32::from(n) * 20.0, rng.range(40.0, 64.0))).collect();
    let mut space: Space = Collider::chain(&hills).collect();
    let wedge = Shape::polygon(&[vec2(-6.0, 9.0), vec2(6.0, 9.0), vec2(1.0, -9.0)])?;
    let raft = Collider::new(Shape::capsule(vec2(40.0, 3.0)).turned(0.1), Vec2::ZERO);
    let rafts = [raft, raft.one_way(Vec2::NEG_Y)].map(|raft| space.insert(raft));
    let shapes = [Shape::rect(vec2(5.0, 9.0)), Shape::capsule(vec2(5.0, 9.0)), wedge];
    let mut bodies = shapes.map(|shape| {
        Character::new(&mut space, Collider::new(shape, vec2(rng.range(-40.0, 40.0), -30.0)))
    });
    let (mut hasher, mut grounded) = (StateHasher::new(), 0);
    for tick in (0..TICKS).map(f32::from) {
        for (raft, pace) in rafts.into_iter().zip([0.03, -0.05]) {
            space.move_platform(raft, vec2(70.0 * sin(tick * pace), 20.0 * sin(tick * 0.02)));
        }
        for body in &mut bodies {
            body.velocity = vec2(150.0 * sin(tick * 0.04), body.velocity.y + 15.0);
            if body.ground().is_some() && rng.below(60) == 0 {
                body.velocity.y = -320.0;
            }
            body.move_and_slide(&mut space);
            grounded += u32::from(body.ground().is_some());
        }
        space.update();
        hasher.write(&(&bodies, space.contacts().iter().map(|it| it.contact.point).sum::<Vec2>()));
    }
    if grounded < TICKS.into() {
        return Err(format!("{grounded} ticks on the ground are too few").into());
    }
    Ok(format!("characters: {grounded} ticks grounded, hash {}", hasher.write(&space).finish()))
}
