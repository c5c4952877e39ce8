//! A frame's commands, as a frontend reads them.

use super::{Rect, Sprite, Text};
use crate::math::Vec2;
use crate::pixels::Color;

/// One step in painting a frame, in canvas units. [`DrawList::commands`](super::DrawList::commands)
/// gives them back to front, to be painted on black.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum DrawCommand<'a> {
    /// Confines every later command to this rectangle, until the next `Clip`.
    Clip(Rect),
    /// Copies of one sprite, in order.
    #[non_exhaustive]
    Sprites {
        /// What they share.
        sprite: &'a Sprite,
        /// The centre and tint of each, which stand in for the sprite's own.
        instances: &'a [Instance],
    },
    /// A rectangle with hard edges. A plain fill has the same colour twice.
    #[non_exhaustive]
    Gradient {
        /// Where it is.
        rect: Rect,
        /// The colour of its top edge.
        top: Color,
        /// The colour of its bottom edge.
        bottom: Color,
    },
    /// A panel, an outline, a disc or a line.
    Rounded(RoundedBox),
    /// Text, with its caret and selection.
    Text(Text<'a>),
    /// Multiplies all that is painted so far by the ambient light plus the lights, up to white.
    #[non_exhaustive]
    Shade {
        /// The ambient light at the top of the canvas.
        top: Color,
        /// The ambient light at its bottom.
        bottom: Color,
        /// The lights.
        lights: Lights<'a>,
    },
    /// A polygon, or a line through many points.
    Path(Path<'a>),
}

/// What differs between the copies of a sprite.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Instance {
    /// Where its middle is.
    pub center: Vec2,
    /// What its pixels are multiplied by.
    pub tint: Color,
}

/// A rectangle with smooth edges and round corners, at any angle.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RoundedBox {
    /// Where its middle is.
    pub center: Vec2,
    /// Its width and height.
    pub size: Vec2,
    /// The unit vector along its width.
    pub axis: Vec2,
    /// The radius of its corners.
    pub radius: f32,
    /// How far the paint reaches in from the edge; `None` fills the box.
    pub stroke: Option<f32>,
    /// The colour of the paint.
    pub color: Color,
}

/// Points joined by straight lines, filled or stroked.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Path<'a> {
    /// There is at least one, and all are finite.
    pub points: &'a [Vec2],
    /// Whether the last is joined to the first. A filled path is closed.
    pub is_closed: bool,
    /// The width of a line with round ends and joints. `None` fills all that the path winds round.
    pub stroke: Option<f32>,
    /// The colour of the paint.
    pub color: Color,
}

/// A round light, brightest at its centre. It shows at the next [`shade`](super::DrawList::shade).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Light {
    /// Where it is.
    pub center: Vec2,
    /// The distance at which it has faded to nothing.
    pub radius: f32,
    /// Its colour; the opacity is its strength.
    pub color: Color,
}

/// The lights of a [`DrawCommand::Shade`], each with its [reach](super::DrawList::light).
#[derive(Clone, Debug)]
pub struct Lights<'a> {
    pub(super) lights: std::slice::Iter<'a, (Light, std::ops::Range<usize>)>,
    pub(super) reaches: &'a [f32],
}

impl<'a> Iterator for Lights<'a> {
    type Item = (Light, &'a [f32]);

    fn next(&mut self) -> Option<Self::Item> {
        self.lights.next().map(|(light, reach)| (*light, &self.reaches[reach.clone()]))
    }
}
