//! One frame being put together. Everything in the world is scheduled at a depth, in any order, and
//! then drawn far to near.

use super::art::{self, Art};
use super::theme::{THEMES, Theme};
use super::{Look, bursts};
use crate::draw::{Blend, Camera, Color, DrawList, Hint, Light, Rect, Sprite};
use crate::game::Dive;
use crate::game::context::Fish;
use crate::game::objects::Body;
use crate::math::{self, Vec2, vec2};
use crate::time::{TICK_SECONDS, Tick};
use crate::transparency::OrderTree;

/// Depths, far to near. What is nearer than `SHADE` is not dimmed by the dark.
pub(super) mod depth {
    pub(in crate::game::view) const FAR: f32 = 100.0;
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

pub(super) enum Item {
    Sprite(Sprite),
    Line { from: Vec2, to: Vec2, width: f32, color: Color },
    Gradient { rect: Rect, top: Color, bottom: Color },
    Shade { top: Color, bottom: Color },
    Hint(Hint<'static>, Rect, Color),
}

pub(super) struct Stage<'a> {
    pub dive: &'a Dive,
    pub fish: Fish,
    pub look: Look,
    pub theme: &'static Theme,
    pub camera: Camera,
    /// Seconds into the dive.
    pub time: f32,
    blend: f32,
    order: &'a mut OrderTree<Item>,
    scheduled: u64,
    list: &'a mut DrawList,
}

impl<'a> Stage<'a> {
    pub(super) fn new(
        dive: &'a Dive,
        look: Look,
        blend: f32,
        order: &'a mut OrderTree<Item>,
        list: &'a mut DrawList,
    ) -> Self {
        let (center, zoom) = dive.cx.lens.at(blend);
        let time = dive.tick().seconds() + blend * TICK_SECONDS;
        let (camera, theme) = (Camera { center, zoom }, &THEMES[dive.level().plan().theme]);
        order.clear();
        let mut stage = Self {
            dive,
            fish: dive.fish(),
            look,
            theme,
            camera,
            time,
            blend,
            order,
            scheduled: 0,
            list,
        };
        if !look.calm {
            stage.camera.center += bursts::shake(&stage) / zoom;
        }
        stage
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

    /// Whether anything within `radius` of a point is on the screen.
    pub(super) fn shows(&self, at: Vec2, radius: f32) -> bool {
        self.camera.view().inflate(radius).contains(at)
    }

    /// A frame of a sheet at a place in the world, `side` world units wide.
    pub(super) fn frame(&self, art: &Art, index: usize, at: Vec2, side: f32) -> Sprite {
        art.frame(index, self.camera.to_canvas(at), side * self.camera.zoom)
    }

    /// A frame of a swimmer, mirrored and pitched to its facing, and stretched along it.
    pub(super) fn swimmer(&self, art: &Art, index: usize, body: &Body, stretch: f32) -> Sprite {
        let side = body.radius * Art::RADII * self.camera.zoom;
        let sprite = art.frame(index, self.camera.to_canvas(self.at(body)), side);
        sprite
            .size(vec2(side * stretch, side / stretch))
            .flip(body.facing.x < 0.0, false)
            .rotate(pitch(body))
    }

    pub(super) fn schedule(&mut self, depth: f32, item: Item) {
        self.order.schedule(self.scheduled, depth, item);
        self.scheduled += 1;
    }

    pub(super) fn add(&mut self, depth: f32, sprite: Sprite) {
        self.schedule(depth, Item::Sprite(sprite));
    }

    /// Tells a terminal what is in a part of the canvas. Symbols go over figures.
    pub(super) fn hint(&mut self, hint: Hint<'static>, rect: Rect, color: Color) {
        let nearer = if matches!(hint, Hint::Symbol(_)) { 2.0 } else { 1.0 };
        self.schedule(depth::MARKS - nearer, Item::Hint(hint, rect, color));
    }

    /// Adds a white picture as light of some colour.
    pub(super) fn shine(&mut self, depth: f32, art: &Art, at: Vec2, radius: f32, color: Color) {
        if color.a > 0 && self.shows(at, radius) {
            self.add(depth, self.frame(art, 0, at, radius * 2.0).tint(color).blend(Blend::Add));
        }
    }

    /// A halo that shows in the dark.
    pub(super) fn glow(&mut self, at: Vec2, radius: f32, color: Color) {
        self.shine(depth::GLOWING + 5.0, &art::GLOW, at, radius, color);
    }

    /// Lifts the dark around a point. `reach` is as for [`DrawList::light`].
    pub(super) fn light(&mut self, at: Vec2, radius: f32, color: Color, reach: &[f32]) {
        if self.shows(at, radius) {
            let (center, radius) = (self.camera.to_canvas(at), radius * self.camera.zoom);
            self.list.light(Light { center, radius, color }, reach);
        }
    }

    /// Draws all that was scheduled, and tells the camera that saw it.
    pub(super) fn perform(self) -> Camera {
        for item in self.order.walk() {
            match *item {
                Item::Sprite(ref sprite) => self.list.sprite(sprite.clone()),
                Item::Line { from, to, width, color } => self.list.line(from, to, width, color),
                Item::Gradient { rect, top, bottom } => self.list.gradient(rect, top, bottom),
                Item::Shade { top, bottom } => self.list.shade(top, bottom),
                Item::Hint(hint, rect, color) => self.list.hint(hint, rect, color),
            }
        }
        self.camera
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

/// A small number of an entity's own, which keeps two that overlap in one order for life.
pub(super) fn quirk(entity: hecs::Entity) -> f32 {
    math::noise(entity.id(), 0)
}
