//! What a frame shows, as plain data.
//!
//! A game describes each frame in a [`DrawList`], in the coordinates of its [`Canvas`]: x right,
//! y down. It never learns whether [`raster`](crate::raster) turns the list into a window's pixels or
//! a terminal's cells, or how many there are.

mod camera;
mod canvas;
mod command;
mod description;
mod follow;
pub(crate) mod font;
mod hints;
mod labels;
mod list;
mod pieces;
mod projection;
mod rect;
mod sprite;
mod store;
mod text;
pub(crate) mod typeset;

pub use camera::Camera;
pub use canvas::{Canvas, Letterbox, Sampling};
pub use command::{DrawCommand, Instance, Light, Lights, Path, RoundedBox};
pub use description::{Description, Role};
pub use follow::FollowCamera;
pub use font::Font;
pub use hints::Hint;
pub use labels::Label;
pub use list::DrawList;
pub use projection::Projection;
pub use rect::{CANVAS, Rect};
pub use sprite::{Blend, Sprite};
pub use text::{Align, Text, caret_offset, caret_x, measure};

pub use crate::pixels::Color;

/// Something that can show itself. Drawing reads state and never changes it.
pub trait Draw {
    /// Adds this frame to `list`. `blend` runs from 0 at the previous tick to 1 at the latest.
    fn draw(&self, list: &mut DrawList, blend: f32);

    /// Adds the shapes that the rules see, over a frame at the latest tick. The replay viewer's
    /// inspector asks for this. For a `Space`, it is `list.through(camera, |list| space.draw(list, 1.0))`.
    fn draw_colliders(&self, list: &mut DrawList) {
        let _ = list;
    }
}
