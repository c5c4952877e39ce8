//! One frame being put together: a [`Stage`], with all that the parts of the picture ask of the dive.

use crate::draw::{Blend, Color, Hint, Rect, Sprite};
use crate::game::Dive;
use crate::game::art::{self, Art};
use crate::game::ghost::Pose;
use crate::game::happening::Happening;
use crate::game::objects::Body;
use crate::game::team::{Fish, Team};
use crate::game::theme::{THEMES, Theme};
use crate::hecs::Entity;
use crate::math::{self, Vec2, vec2};
use crate::time::{TICK_SECONDS, Tick};
use crate::transparency::Stage;

/// Depths, far to near. What is nearer than `SHADE` is not dimmed by the dark.
pub(super) mod depth {
    pub(in crate::game::view) const FAR: f32 = 100.0;
    pub(in crate::game::view) const LAYERS: f32 = 94.0;
    pub(in crate::game::view) const LANDMARKS: f32 = 88.0;
    pub(in crate::game::view) const HAZE: f32 = 80.0;
    pub(in crate::game::view) const PLANTS: f32 = 70.0;
    pub(in crate::game::view) const PROPS: f32 = 60.0;
    pub(in crate::game::view) const ROCK: f32 = 50.0;
    pub(in crate::game::view) const CREATURES: f32 = 40.0;
    pub(in crate::game::view) const SHADE: f32 = 30.0;
    pub(in crate::game::view) const GLOWING: f32 = 20.0;
    pub(in crate::game::view) const PLAYER: f32 = 10.0;
    pub(in crate::game::view) const MARKS: f32 = 0.0;
}

/// The [softness](Sprite::soft) of all that lights the water at [`depth::HAZE`].
pub(super) const HAZY: f32 = 4.0;

/// The player's choices about the picture.
#[derive(Clone, Copy, Debug)]
#[expect(clippy::struct_excessive_bools, reason = "each is a switch of its own")]
pub(in crate::game) struct ViewOptions {
    /// From 0 to 1; the game is made for a half.
    pub brightness: f32,
    pub shakes: bool,
    /// Flashes, flickers and blinks.
    pub flashes: bool,
    /// Another dive's fish, to race against.
    pub ghost: Option<Pose>,
    /// Whose view it is, of two who do not share one.
    pub seat: Option<usize>,
    /// Point the way to the objective.
    pub guide: bool,
    /// Write words in the water.
    pub labels: bool,
    /// Show the shapes that collide.
    pub debug: bool,
}

impl Default for ViewOptions {
    fn default() -> Self {
        Self {
            brightness: 0.5,
            shakes: true,
            flashes: true,
            ghost: None,
            seat: None,
            guide: true,
            labels: true,
            debug: false,
        }
    }
}

pub(super) struct DivePainter<'a> {
    pub stage: &'a mut Stage,
    pub dive: &'a Dive,
    pub team: Team,
    /// The one whose view it is.
    pub fish: Fish,
    pub options: ViewOptions,
    pub theme: &'static Theme,
    /// Seconds into the dive.
    pub time: f32,
    /// How coarse the display is: 0 with real pixels, and 1 in 80 × 24 cells or fewer.
    pub coarseness: f32,
    blend: f32,
}

impl<'a> DivePainter<'a> {
    pub(super) fn new(
        stage: &'a mut Stage,
        dive: &'a Dive,
        options: ViewOptions,
        blend: f32,
    ) -> Self {
        let (camera, theme) =
            (dive.camera(options.seat).at(blend), &THEMES[dive.level().plan().theme]);
        let time = dive.tick().seconds() + blend * TICK_SECONDS;
        stage.reset(camera);
        let team = dive.team();
        Self {
            stage,
            dive,
            team,
            fish: team.seen_from(options.seat),
            options,
            theme,
            time,
            coarseness: 0.0,
            blend,
        }
    }

    /// Comes closer and lifts the dark for a display with this [grain](crate::draw::DrawList::grain).
    ///
    /// The fish keeps its place on the canvas, so the pointer leads it the same way as in a window.
    pub(super) fn suit(&mut self, grain: f32) {
        const CLOSEST: f32 = 1.7;
        self.coarseness = math::smoothstep(4.0, 15.0, grain);
        // Two who share the view need all of it.
        let is_shared = self.team.len() > 1 && self.options.seat.is_none();
        if self.coarseness > 0.0 {
            let (fish, camera) = (self.at(&self.fish.body), &mut self.stage.camera);
            // The widest view is for the leviathan, which must stay in sight.
            let share =
                self.coarseness * math::lerp(0.2, 1.0, math::smoothstep(0.9, 1.4, camera.zoom));
            let nearer = if is_shared { 1.0 } else { math::lerp(1.0, CLOSEST, share) };
            (camera.center, camera.zoom) =
                (fish + (camera.center - fish) / nearer, camera.zoom * nearer);
            self.options.brightness =
                math::lerp(self.options.brightness, 1.0, 0.55 * self.coarseness);
        }
    }

    /// Whether something happened to a fish of those who look at this view, or to no fish at all.
    pub(super) fn concerns(&self, happening: &Happening) -> bool {
        happening.seat.zip(self.options.seat).is_none_or(|(whose, ours)| usize::from(whose) == ours)
    }

    /// Whether a fish has a partner who is alive to revive it.
    pub(super) fn is_watched_over(&self, fish: &Fish) -> bool {
        self.team.partner_of(fish).is_some_and(Fish::is_alive)
    }

    /// Moves the view by canvas pixels.
    pub(super) fn shift(&mut self, by: Vec2) {
        self.stage.camera.center += by / self.stage.camera.zoom;
    }

    /// Where a body is at this moment between ticks.
    pub(super) fn at(&self, body: &Body) -> Vec2 {
        body.before.lerp(body.at, self.blend)
    }

    /// Seconds since a tick.
    pub(super) fn since(&self, tick: Tick) -> f32 {
        (self.dive.tick() - tick).seconds() + self.blend * TICK_SECONDS
    }

    /// A sine of the time, from -1 to 1.
    pub(super) fn wave(&self, radians_per_second: f32, phase: f32) -> f32 {
        math::sin(self.time * radians_per_second + phase)
    }

    /// A frame of a sheet at a place in the world, `side` world units wide.
    pub(super) fn frame(&self, art: &Art, index: usize, at: Vec2, side: f32) -> Sprite {
        art.frame(index, self.stage.camera.to_canvas(at), side * self.stage.camera.zoom)
    }

    /// A frame of a swimmer, mirrored and pitched to its facing, and stretched along it.
    pub(super) fn swimmer(&self, art: &Art, index: usize, body: &Body, stretch: f32) -> Sprite {
        let side = body.radius * Art::RADII * self.stage.camera.zoom;
        let sprite = art.frame(index, self.stage.camera.to_canvas(self.at(body)), side);
        sprite
            .size(vec2(side * stretch, side / stretch))
            .flip(body.facing.x < 0.0, false)
            .rotate(pitch(body))
    }

    /// Adds a sprite that is already in canvas units.
    pub(super) fn add(&mut self, depth: f32, sprite: Sprite) {
        self.stage.canvas(depth).sprite(sprite);
    }

    /// Tells a terminal what is in a part of the canvas. Symbols go over figures.
    pub(super) fn hint(&mut self, hint: Hint<'static>, rect: Rect, color: Color) {
        let nearer = if matches!(hint, Hint::Symbol(_)) { 2.0 } else { 1.0 };
        self.stage.canvas(depth::MARKS - nearer).hint(hint, rect, color);
    }

    /// Adds a white picture as light of some colour.
    pub(super) fn shine(&mut self, depth: f32, art: &Art, at: Vec2, radius: f32, color: Color) {
        if color.a > 0 && self.stage.shows(at, radius) {
            let sprite = self.frame(art, 0, at, radius * 2.0).tint(color).blend(Blend::Add);
            self.add(depth, sprite.soft(if depth == depth::HAZE { HAZY } else { 0.0 }));
        }
    }

    /// A halo that shows in the dark.
    pub(super) fn glow(&mut self, at: Vec2, radius: f32, color: Color) {
        self.shine(depth::GLOWING + 5.0, &art::GLOW, at, radius, color);
    }
}

/// How far a swimmer's picture is turned. It leans less than the body, which keeps it upright.
fn pitch(body: &Body) -> f32 {
    0.72 * math::atan2(body.facing.y, body.facing.x.abs()) * 1.0_f32.copysign(body.facing.x)
}

/// Where a point of a swimmer's picture is, from its centre: `point` is in radii, ahead and down.
pub(super) fn on_swimmer(body: &Body, point: Vec2) -> Vec2 {
    let mirrored = vec2(point.x * 1.0_f32.copysign(body.facing.x), point.y);
    Vec2::from_angle(pitch(body)).rotate(mirrored) * body.radius
}

/// The turn that makes a picture's top point along `up`.
pub(super) fn upright(up: Vec2) -> f32 {
    math::atan2(up.x, -up.y)
}

/// A fixed random number from 0 to 1 for each entity. It puts their animations out of step, and keeps
/// two that overlap in one order for life.
pub(super) fn variation(entity: Entity) -> f32 {
    math::noise(entity.id(), 0)
}

/// The nearest of eight directions, counted clockwise from the right.
pub(super) fn eighth(direction: Vec2) -> usize {
    (direction.to_angle() / std::f32::consts::TAU * 8.0 + 8.5) as usize % 8
}
