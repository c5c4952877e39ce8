//! All that `level explore` is told about the game.

use anglerfish::collision::{ALL_LAYERS, Collider, Shape};
use anglerfish::draw::Rect;
use anglerfish::input::{InputSnapshot, Key};
use anglerfish::math::vec2;
use anglerfish::testkit::{Explore, Landmark, Moves};

use crate::rules::{COIN, Controls, GOAL, LEVEL, RAFT, Run};

impl Explore for Run {
    /// A tile, and whether the hero stands in it.
    type Cell = ([i32; 2], bool);
    const TICKS: u64 = 600_000;

    fn moves(&self) -> Moves {
        Moves::new().holds([Key::Left, Key::Right]).holds([Key::Space]).holds([Key::Down])
    }

    fn input(&self, keys: &InputSnapshot) -> Controls {
        keys.into()
    }

    fn cell(&self) -> Self::Cell {
        (self.map.cell_at(self.hero.position).into(), self.hero.ground().is_some())
    }

    fn is_goal(&self) -> bool {
        self.state.finished.is_some()
    }

    fn is_lost(&self) -> bool {
        self.state.has_fallen
    }

    fn check(&self) -> Result<(), String> {
        let (Self { space, hero, .. }, mut is_clear) = (self, true);
        space.overlapping(Shape::rect(vec2(4.9, 9.9)), hero.position, LEVEL, |id, _| {
            is_clear &= space.get(id).is_some_and(|it| it.sensor || it.one_way.is_some());
        });
        if is_clear { Ok(()) } else { Err("the hero is inside the level".to_owned()) }
    }

    fn body(&self) -> Option<Rect> {
        self.space.get(self.hero.collider()).map(Collider::bounds)
    }

    fn landmarks(&self) -> Vec<Landmark> {
        self.map.objects().filter(|it| it.is("coin") || it.is("goal")).map(Landmark::from).collect()
    }

    fn touches(&self, landmark: &Landmark) -> bool {
        let Some(at) = landmark.area.map(Rect::center) else { return false };
        let mut is_there = false;
        self.space.overlapping(Shape::circle(1.0), at, ALL_LAYERS, |id, _| {
            is_there |= self.space.get(id).is_some_and(|it| matches!(it.user, COIN | GOAL));
        });
        !is_there || self.is_goal() && landmark.class.eq_ignore_ascii_case("goal")
    }

    fn walls(&self) -> Vec<Collider> {
        let all = self.space.iter().map(|(_, it)| *it);
        // The two edges of the level reach far above it.
        let is_inside = |it: &Collider| it.bounds().y >= self.map.bounds.y;
        all.filter(|it| it.layer == LEVEL && !it.sensor && it.user != RAFT)
            .filter(is_inside)
            .collect()
    }
}
