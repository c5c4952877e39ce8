//! The summaries of the players' fish that the rules and the view read.

use std::ops::Deref;

use super::context::Context;
use super::objects::{Body, Lantern, Player};
use crate::math::Vec2;
use crate::sim::World;

/// A copy of one player's two entities.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Fish {
    pub body: Body,
    pub player: Player,
    pub bulb: Body,
    pub lantern: Lantern,
}

impl Fish {
    pub(super) fn seat(&self) -> usize {
        self.player.seat.into()
    }

    pub(super) fn is_alive(&self) -> bool {
        self.player.died.is_none()
    }

    pub(super) fn is_biting(&self, cx: &Context) -> bool {
        self.is_alive() && cx.within(self.player.lunged, cx.tuning.fish.lunge_time)
    }

    /// The circle in which it swallows things, which is wider in a lunge.
    pub(super) fn mouth(&self, cx: &Context) -> Body {
        let Body { at, facing, radius, .. } = self.body;
        let gape = if self.is_biting(cx) { 1.3 } else { 0.9 };
        Body::new(at + facing * radius * 0.55, radius * gape, facing)
    }

    /// Whether the lantern is lit and can be seen from `point`, at most `range` away.
    pub(super) fn shows_to(&self, cx: &Context, point: Vec2, range: f32) -> bool {
        self.lantern.on
            && self.bulb.at.distance_squared(point) < range * range
            && cx.walls.is_clear(self.bulb.at, point)
    }

    /// Whether `point` is in the lantern's pool of light.
    pub(super) fn lights(&self, cx: &Context, point: Vec2) -> bool {
        self.shows_to(cx, point, cx.tuning.stage(self.player.stage).light)
    }

    /// Changes the copy, and writes it back to the world.
    pub(super) fn update(mut self, world: &mut World, change: impl FnOnce(&mut Self)) {
        let seat = self.player.seat;
        change(&mut self);
        for (body, player) in world.query_mut::<(&mut Body, &mut Player)>() {
            if player.seat == seat {
                (*body, *player) = (self.body, self.player);
            }
        }
        for (bulb, lantern) in world.query_mut::<(&mut Body, &mut Lantern)>() {
            if lantern.seat == seat {
                (*bulb, *lantern) = (self.bulb, self.lantern);
            }
        }
    }
}

/// The fish that are in play, in order of seat. There is always one, and with a partner two.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Team {
    /// By seat, with those whose players have left.
    seated: [Fish; 2],
    joined: usize,
}

impl Team {
    pub(super) fn of(world: &World) -> Self {
        let mut team = Self::default();
        team.add_players(&mut world.query::<(&Body, &Player)>());
        team.add_lanterns(&mut world.query::<(&Body, &Lantern)>());
        team
    }

    /// The same for a rule, which has the world to itself and so need not wait for its locks.
    pub(super) fn of_mut(world: &mut World) -> Self {
        let mut team = Self::default();
        team.add_players(world.query_mut::<(&Body, &Player)>());
        team.add_lanterns(world.query_mut::<(&Body, &Lantern)>());
        team
    }

    /// Every fish that has been in the dive, by seat, also if its player has left.
    pub(super) fn seated(&self) -> &[Fish] {
        &self.seated[..self.joined]
    }

    /// Those that are alive, or all if none is. A fallen fish counts for nothing while its partner swims.
    pub(super) fn active(&self) -> impl Iterator<Item = &Fish> {
        self.iter().filter(|fish| fish.is_alive() || !self.iter().any(Fish::is_alive))
    }

    /// The fish in a seat or, on a shared screen, the first that is active.
    pub(super) fn seen_from(&self, seat: Option<usize>) -> Fish {
        let own = self.iter().find(|fish| Some(fish.seat()) == seat);
        own.or_else(|| self.active().next()).copied().unwrap_or_default()
    }

    pub(super) fn partner_of(&self, fish: &Fish) -> Option<&Fish> {
        self.iter().find(|other| other.seat() != fish.seat())
    }

    /// The fish that a creature at `at` minds: a living one, then one that `draws` it, then the nearer.
    #[inline]
    pub(super) fn minded_from(&self, at: Vec2, draws: impl Fn(&Fish) -> bool) -> &Fish {
        let [first, second] = &**self else { return &self[0] };
        let claim =
            |fish: &Fish| (fish.is_alive(), draws(fish), -fish.body.at.distance_squared(at));
        if claim(second) > claim(first) { second } else { first }
    }

    fn add_players<'a>(&mut self, players: impl IntoIterator<Item = (&'a Body, &'a Player)>) {
        for (body, player) in players {
            let fish = &mut self.seated[usize::from(player.seat)];
            (fish.body, fish.player) = (*body, *player);
            self.joined += 1;
        }
    }

    fn add_lanterns<'a>(&mut self, lanterns: impl IntoIterator<Item = (&'a Body, &'a Lantern)>) {
        for (bulb, lantern) in lanterns {
            let fish = &mut self.seated[usize::from(lantern.seat)];
            (fish.bulb, fish.lantern) = (*bulb, *lantern);
        }
    }
}

impl Deref for Team {
    type Target = [Fish];

    fn deref(&self) -> &[Fish] {
        let [first, second] = &self.seated;
        let end = self.joined - usize::from(second.player.is_away);
        &self.seated[usize::from(first.player.is_away)..end]
    }
}
