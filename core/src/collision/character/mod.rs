//! A body that walks, jumps and rides platforms.
//!
//! One tick has four parts: platforms carry and push the body, it is freed from what it is in, it
//! travels, and it feels what it touches. Ground, wall and ceiling come from that last part and not
//! from what it met on the way, so a corner that it only clipped costs it no speed.

mod body;
mod footing;
mod travel;

use std::f32::consts::FRAC_PI_4;

use body::Body;
pub use body::Touch;

use super::shape::in_range;
use super::{Collider, ColliderId, Space};
use crate::math::{Vec2, max};
use crate::stable_hash::hashed_struct;
use crate::time::TICK_SECONDS;

/// A kinematic body for a side view. Set its [`velocity`](Self::velocity), gravity included, and call
/// [`move_and_slide`](Self::move_and_slide) once a tick.
///
/// It keeps its speed across slopes and stands still on them, climbs steps, follows the ground
/// downwards, lands on [one-way](Collider::one_way) colliders, and is carried and pushed by
/// [platforms](Space::move_platform). It catches on no seam, and passes through nothing at any speed.
///
/// Its shape and mask are those of its collider, which it keeps at its own position for sensors and
/// rays to find. The shape must have an area.
///
/// ```
/// use anglerfish_core::collision::{Character, Collider, Shape, Space};
/// use anglerfish_core::{math::vec2, time::TICK_SECONDS};
///
/// let ground = [vec2(0.0, 100.0), vec2(50.0, 100.0), vec2(100.0, 75.0), vec2(400.0, 75.0)];
/// let mut space: Space = Collider::chain(&ground).collect();
/// let body = Collider::new(Shape::rect(vec2(5.0, 10.0)), vec2(20.0, 90.0));
/// let mut hero = Character::new(&mut space, body);
///
/// for _ in 0..120 {
///     hero.velocity.x = 90.0;
///     hero.velocity.y += 900.0 * TICK_SECONDS;
///     hero.move_and_slide(&mut space);
///     assert!(hero.ground().is_some());
/// }
/// assert!(hero.position.abs_diff_eq(vec2(200.0, 65.0), 0.01));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Character {
    /// Where its shape is. Set it to teleport.
    pub position: Vec2,
    /// In units a second. Whatever stops the character takes its part away.
    pub velocity: Vec2,
    /// The direction against gravity. It starts as −y.
    pub up: Vec2,
    /// The steepest ground, in radians. It starts as 45°. Anything steeper is a wall, and the
    /// character slides down it.
    pub max_slope: f32,
    /// The highest step that it walks up. It starts as a fifth of the shape's height.
    pub step_height: f32,
    /// The deepest drop that it walks down without leaving the ground, beyond what a slope needs. It
    /// starts as the step height.
    pub snap: f32,
    /// Whether it keeps a platform's upward and sideways speed when it leaves it. It starts as true.
    pub inherits_velocity: bool,
    collider: ColliderId,
    ground: Option<Touch>,
    wall: Option<Touch>,
    ceiling: Option<Touch>,
    is_crushed: bool,
    /// Where its last move ended. From anywhere else, it was teleported.
    rested_at: Vec2,
    /// The one-way collider that it is dropping through.
    dropping: Option<ColliderId>,
    /// The number of the last platform move that it has caught up with.
    seen: u64,
}

hashed_struct!(Character {
    position,
    velocity,
    up,
    max_slope,
    step_height,
    snap,
    inherits_velocity,
    collider,
    ground,
    wall,
    ceiling,
    is_crushed,
    rested_at,
    dropping,
    seen,
});

impl Character {
    /// Adds `collider` to the space, as a character at rest.
    pub fn new(space: &mut Space, collider: Collider) -> Self {
        let height = collider.shape.span(Vec2::Y) + collider.shape.span(Vec2::NEG_Y);
        Self {
            position: collider.position,
            velocity: Vec2::ZERO,
            up: Vec2::NEG_Y,
            max_slope: FRAC_PI_4,
            step_height: height / 5.0,
            snap: height / 5.0,
            inherits_velocity: true,
            collider: space.insert(collider),
            ground: None,
            wall: None,
            ceiling: None,
            is_crushed: false,
            rested_at: collider.position,
            dropping: None,
            seen: space.platforms.latest(),
        }
    }

    /// Its collider. Change the shape there to crouch. Once it is removed, the character stays still.
    pub fn collider(&self) -> ColliderId {
        self.collider
    }

    /// What it stood on after its last move.
    pub fn ground(&self) -> Option<Touch> {
        self.ground
    }

    /// The wall that it touched after its last move. Of two, it is the one that it moved towards.
    pub fn wall(&self) -> Option<Touch> {
        self.wall
    }

    /// The ceiling that it touched after its last move.
    pub fn ceiling(&self) -> Option<Touch> {
        self.ceiling
    }

    /// Whether its last move left it inside something, as when a platform presses it against a wall.
    /// It is never pressed through the wall: the platform passes over it.
    pub fn is_crushed(&self) -> bool {
        self.is_crushed
    }

    /// Starts to fall through the one-way ground that it stands on, and says whether it can. It
    /// cannot while any solid ground is under it too.
    ///
    /// ```
    /// # use anglerfish_core::{collision::*, math::{Vec2, vec2}};
    /// let plank = Collider::between(vec2(-50.0, 10.0), vec2(50.0, 14.0)).one_way(Vec2::NEG_Y);
    /// let mut space = Space::from_iter([plank]);
    /// let mut hero = Character::new(&mut space, Collider::new(Shape::circle(10.0), Vec2::ZERO));
    /// hero.move_and_slide(&mut space);
    ///
    /// assert!(hero.drop_through(&space));
    /// hero.velocity.y = 1200.0;
    /// hero.move_and_slide(&mut space);
    /// assert!(hero.position.y > 20.0);
    /// ```
    pub fn drop_through(&mut self, space: &Space) -> bool {
        let (Some(ground), Some(body)) = (self.ground, self.body(space, 0.0)) else { return false };
        let is_one_way = |id| space.get(id).is_some_and(|it| it.one_way.is_some());
        // A little way in, it has entered every one-way under it, and none of them holds it again.
        let sink = body.up * (-4.0 * body.slack);
        let sinks = Body { ignores: &is_one_way, ..body }.cast(self.position, sink).is_none();
        let drops = sinks && is_one_way(ground.collider);
        if drops {
            self.position += sink;
            (self.rested_at, self.ground, self.dropping) =
                (self.position, None, Some(ground.collider));
        }
        drops
    }

    /// Moves for one tick. Move the platforms first, and [update](Space::update) the space afterwards.
    pub fn move_and_slide(&mut self, space: &mut Space) {
        let motion = Some(self.velocity * TICK_SECONDS).filter(|motion| in_range(*motion));
        let motion = motion.unwrap_or_default();
        let Some(body) = self.body(space, motion.length()) else { return };
        let rises = motion.dot(body.up) > 0.0;
        let dropping = self.dropping.filter(|_| !rises);
        let is_dropping = |id| Some(id) == dropping;
        let body = Body { ignores: &is_dropping, ..body };

        // A teleport leaves the ground behind, and no platform was in its way.
        let stayed = self.position == self.rested_at;
        let ground = self.ground.filter(|_| stayed);
        let seen = if stayed { self.seen } else { space.platforms.latest() };
        let ride = ground.and_then(|ground| space.platforms.motion(ground.collider, seen));
        let at = travel::with_platforms(&body, &space.platforms, seen, self.position, ride);
        let at = travel::free(&body, &space.platforms, at);

        let (at, standing) = match ground {
            _ if rises => (travel::fly(&body, at, motion), None),
            Some(ground) => travel::walk(&body, at, motion, ground.normal),
            None => footing::land(&body, travel::fly(&body, at, motion)),
        };
        self.feel(&body, at, standing);
        if let Some(ride) = ride.filter(|_| standing.is_none() && self.inherits_velocity) {
            let downward = body.up * max(0.0, -ride.dot(body.up));
            self.velocity += (ride + downward) / TICK_SECONDS;
        }
        (self.position, self.rested_at, self.seen) = (at, at, space.platforms.latest());
        self.dropping = dropping.filter(|_| standing.is_none());
        space.move_to(self.collider, at);
    }

    /// Notes what it touches at `at`, and takes away the speed that those things stop.
    fn feel(&mut self, body: &Body<'_>, at: Vec2, ground: Option<Touch>) {
        let (up, side) = (body.up, body.up.perp());
        let (mut across, mut rise) = (self.velocity.dot(side), self.velocity.dot(up));
        let ahead = if across < 0.0 { -side } else { side };
        // On the ground, a ceiling that slopes down to meet it stops it as a wall does.
        let is_wall = |normal: Vec2| {
            !body.is_ground(normal) && (ground.is_some() || !body.is_ground(-normal))
        };
        let wall = |way: Vec2| body.touch(at, way).filter(|touch| is_wall(touch.normal));
        self.ground = ground;
        self.wall = wall(ahead).or_else(|| wall(-ahead));
        self.ceiling = body.touch(at, up).filter(|touch| body.is_ground(-touch.normal));
        self.is_crushed = body.is_in(at, |_| true);
        if ground.is_some() || self.ceiling.is_some() && rise > 0.0 {
            rise = 0.0;
        }
        if self.wall.is_some_and(|wall| wall.normal.dot(side) * across < 0.0) {
            across = 0.0;
        }
        let velocity = side * across + up * rise + 0.0;
        self.velocity = if velocity.is_finite() { velocity } else { Vec2::ZERO };
    }

    /// The character among the space's colliders, for a move of up to `distance`.
    fn body<'a>(&self, space: &'a Space, distance: f32) -> Option<Body<'a>> {
        let collider = space.get(self.collider).filter(|_| in_range(self.position))?;
        let collider = Collider { position: self.position, ..*collider };
        let up = self.up.normalize_or(Vec2::NEG_Y);
        let limits = [self.max_slope, self.step_height, self.snap];
        Some(Body::new(&space.colliders, self.collider, &collider, distance, up, limits))
    }
}
