//! What a sheet holds beside its pixels.

use std::sync::Arc;

use super::tag::Tag;
use super::user_data::UserData;
use crate::assets::{FileError, Image};
use crate::draw::Rect;
use crate::math::Vec2;
use crate::time::Millis;

/// A file's frames, in rows on one image.
pub(super) struct Decoded {
    pub image: Image,
    pub frame_size: [u32; 2],
    /// One for each frame. There is at least one, and they cover every tag.
    pub times: Arc<[Millis]>,
    pub details: Details,
}

#[derive(Debug, Default)]
pub(super) struct Details {
    pub tags: Vec<Tag>,
    pub slices: Vec<Slice>,
    pub layers: Vec<Layer>,
    pub tilesets: Vec<Tileset>,
    pub user_data: UserData,
    pub warnings: Vec<FileError>,
}

/// How many frames go in a row, and the width and height of the image that holds them all.
pub(super) fn arrange(
    [width, height]: [usize; 2],
    count: usize,
) -> Result<(usize, [u32; 2]), String> {
    let columns = (Image::LIMIT as usize / width).clamp(1, count);
    let size = [columns * width, count.div_ceil(columns).saturating_mul(height)];
    let size = size.map(|side| side.try_into().unwrap_or(u32::MAX));
    Image::check_size(size[0], size[1]).map(|()| (columns, size))
}

/// A named rectangle of a sprite, such as a hit box, that may change from frame to frame.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Slice {
    /// Its name.
    pub name: String,
    /// Its changes, in the order of their frames.
    pub keys: Vec<SliceKey>,
    /// What is attached to it.
    pub user_data: UserData,
}

/// A [`Slice`] from one frame on.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct SliceKey {
    /// The first frame that it is for.
    pub frame: usize,
    /// Where it is, from the frame's top left corner. It is empty where the slice is hidden.
    pub bounds: Rect,
    /// The part that stretches, if it is a nine-patch, from the corner of `bounds`.
    pub center: Option<Rect>,
    /// Its pivot, from the corner of `bounds`.
    pub pivot: Option<Vec2>,
}

impl Slice {
    pub(super) fn new(name: String, mut keys: Vec<SliceKey>, user_data: UserData) -> Self {
        keys.sort_by_key(|key| key.frame);
        Self { name, keys, user_data }
    }

    /// The slice in a frame, unless it is hidden there or has not begun.
    pub fn at(&self, frame: usize) -> Option<&SliceKey> {
        let begun = &self.keys[..self.keys.partition_point(|key| key.frame <= frame)];
        begun.last().filter(|key| !key.bounds.is_empty())
    }
}

/// One of the layers that a sheet's frames were flattened from.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Layer {
    /// Its name.
    pub name: String,
    /// What it holds.
    pub kind: LayerKind,
    /// The index, among the sheet's layers, of the group that it is in.
    pub group: Option<usize>,
    /// Whether it is a part of the frames.
    pub visible: bool,
    /// From 0 to 255.
    pub opacity: u8,
    /// Its blend mode as Aseprite's exports name it, such as `normal` or `color_dodge`.
    pub blend: String,
    /// Its cels. An export lists only those that have user data or a z-index.
    pub cels: Vec<Cel>,
    /// What is attached to it.
    pub user_data: UserData,
}

/// What a [`Layer`] holds. An export tells only images from groups.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LayerKind {
    /// Pixels.
    Image,
    /// Opaque pixels, under all others.
    Background,
    /// A picture to draw from, which is no part of the frames.
    Reference,
    /// Other layers.
    Group,
    /// Tiles.
    Tilemap,
}

/// What one [`Layer`] has in one frame.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cel {
    /// The frame.
    pub frame: usize,
    /// From 0 to 255.
    pub opacity: u8,
    /// How many layers nearer than its own it is drawn.
    pub z_index: i16,
    /// What is attached to it. Linked cels share this.
    pub user_data: Arc<UserData>,
}

/// The tiles of a sheet's tilemap layers.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tileset {
    /// Its name.
    pub name: String,
    /// What is attached to it.
    pub user_data: UserData,
    /// What is attached to each tile, by its number. It is empty if nothing is.
    pub tiles: Vec<UserData>,
}
