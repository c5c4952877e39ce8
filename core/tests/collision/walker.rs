//! A character under gravity, for the tests of its moves.

use anglerfish_core::collision::{Character, Collider, Shape, Space};
use anglerfish_core::math::{Vec2, vec2};

/// What a tick adds to a fall, in units a second.
const GRAVITY: f32 = 15.0;

/// A body's form. Each is 12 wide, and reaches 10 below its position.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Form {
    Box,
    Capsule,
    Chamfered,
}

impl Form {
    pub(crate) const ALL: [Self; 3] = [Self::Box, Self::Capsule, Self::Chamfered];

    /// Its shape, `inset` smaller all round.
    pub(crate) fn shape(self, inset: f32) -> Shape {
        let Vec2 { x, y } = vec2(6.0, 10.0) - inset;
        let corners = [(-x, -y), (x, -y), (x, y - 2.0), (x - 2.0, y), (2.0 - x, y), (-x, y - 2.0)];
        match self {
            Self::Box => Shape::rect(vec2(x, y)),
            Self::Capsule => Shape::capsule(vec2(x, y)),
            Self::Chamfered => Shape::polygon(&corners.map(Vec2::from)).unwrap(),
        }
    }
}

pub(crate) struct Walker {
    pub space: Space,
    pub hero: Character,
}

impl Walker {
    /// A character that has had one tick at `at`.
    pub(crate) fn new(form: Form, at: Vec2, level: impl IntoIterator<Item = Collider>) -> Self {
        let mut space = Space::from_iter(level);
        let hero = Character::new(&mut space, Collider::new(form.shape(0.0), at).layer(2));
        let mut walker = Self { space, hero };
        walker.tick(0.0);
        walker
    }

    /// One tick of walking by `stride`. Gives how far it got.
    pub(crate) fn tick(&mut self, stride: f32) -> Vec2 {
        let from = self.hero.position;
        self.hero.velocity = vec2(stride * 60.0, self.hero.velocity.y + GRAVITY);
        self.hero.move_and_slide(&mut self.space);
        self.hero.position - from
    }

    pub(crate) fn walk(&mut self, stride: f32, ticks: usize) -> Vec2 {
        (0..ticks).for_each(|_| _ = self.tick(stride));
        self.hero.position
    }

    pub(crate) fn is_grounded(&self) -> bool {
        self.hero.ground().is_some()
    }
}

#[track_caller]
pub(crate) fn assert_near(found: Vec2, x: f32, y: f32) {
    assert!(found.abs_diff_eq(vec2(x, y), 0.01), "{found} is not ({x}, {y})");
}
