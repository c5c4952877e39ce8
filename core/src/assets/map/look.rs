//! What a tile looks like at a time, and how it is fitted into a box.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_3};
use std::sync::Arc;

use glam::{Affine2, Mat2};

use super::tiles::Tile;
use crate::assets::Image;
use crate::draw::Rect;
use crate::math::{Vec2, vec2};
use crate::time::Millis;

/// An image that a map names.
pub(super) struct Art {
    /// An embedded image has none.
    pub path: Option<Arc<str>>,
    pub image: Image,
    /// What a tint multiplies. See [`as_tinted`].
    pub under_tint: Image,
}

/// Tiled tints an image as if it lay on white, and then gives it its alpha back. So on a tinted layer,
/// what is partly clear is paler. This is a premultiplied pixel as it is then, before the tint.
pub(super) fn as_tinted(pixel: u32) -> u32 {
    let [alpha, channels @ ..] = pixel.to_be_bytes();
    let [r, g, b] = channels.map(|it| crate::pixels::product(it + (255 - alpha), alpha));
    u32::from_be_bytes([alpha, r, g, b])
}

#[derive(Clone)]
pub(super) struct Picture {
    pub art: Arc<Art>,
    pub part: Rect,
}

/// Each frame with the time at which it ends. A last frame that lasts for ever ends at `u64::MAX`.
pub(super) type Frames = Arc<[(u64, Option<Picture>)]>;

/// The index of the frame that shows. In Tiled, one still does at the millisecond at which it ends.
pub(super) fn frame_at(frames: &Frames, time: Millis) -> Option<usize> {
    let time = time.0.saturating_sub(1) % frames.last()?.0;
    Some(frames.partition_point(|(end, _)| *end <= time))
}

#[derive(Clone)]
pub(super) struct Look {
    /// The tile's own picture, which gives it its size.
    pub still: Picture,
    pub frames: Option<Frames>,
    /// How far it is moved, in its own pixels.
    pub offset: Vec2,
    pub keeps_aspect: bool,
}

/// Where a picture goes. It is flipped first, and then turned about its centre.
pub(super) struct Placement {
    pub center: Vec2,
    pub size: Vec2,
    pub flip: [bool; 2],
    pub angle: f32,
}

impl Look {
    pub(super) fn at(&self, time: Millis) -> Option<&Picture> {
        let Some(frames) = &self.frames else { return Some(&self.still) };
        frames[frame_at(frames, time)?].1.as_ref()
    }

    /// Fits a picture of `natural` size into the box of `size` around `center`.
    pub(super) fn place(
        &self,
        natural: Vec2,
        (center, size): (Vec2, Vec2),
        tile: Tile,
        is_hexagonal: bool,
    ) -> Placement {
        let scale = size / natural;
        let fitted = if self.keeps_aspect { natural * scale.min_element() } else { size };
        let center = center + self.offset * (fitted / natural);
        let [across, down, diagonal] = tile.flips();
        let (center, flip, angle) = if is_hexagonal {
            (center, [across, down], f32::from(tile.hex_turns()) * FRAC_PI_3)
        } else if diagonal {
            // Swapping x and y is a vertical flip and then a quarter turn, which swaps the other
            // flips. The box keeps its bottom left corner.
            (center + (size.y - size.x) / 2.0, [down, !across], FRAC_PI_2)
        } else {
            (center, [across, down], 0.0)
        };
        Placement { center, size: fitted, flip, angle }
    }
}

impl Placement {
    /// The same, turned about the origin and then moved to `origin`.
    pub(super) fn turned(self, angle: f32, origin: Vec2) -> Self {
        let center = origin + Vec2::from_angle(angle).rotate(self.center);
        Self { center, angle: self.angle + angle, ..self }
    }

    /// Where it takes each point of a picture of `natural` size.
    pub(super) fn transform(&self, natural: Vec2) -> Affine2 {
        let sign = Vec2::from(self.flip.map(|flip| if flip { -1.0 } else { 1.0 }));
        let (axis, scale) = (axis(self.angle), self.size / natural * sign);
        let matrix = Mat2::from_cols(axis * scale.x, axis.perp() * scale.y);
        Affine2::from_mat2_translation(matrix, self.center - matrix * natural / 2.0)
    }
}

/// The unit vector at an angle. At a quarter turn it is exact, so that upright boxes stay upright.
pub(super) fn axis(angle: f32) -> Vec2 {
    let axis = Vec2::from_angle(angle);
    if axis.abs().min_element() < 1e-6 { vec2(axis.x.round(), axis.y.round()) } else { axis }
}
