//! Layers, with their groups folded into them.

use std::iter::successors;
use std::sync::Arc;

use glam::IVec2;

use super::box_tree::BoxTree;
use super::object::Object;
use super::tiles::{Tile, Tiles};
use crate::assets::{Image, Properties};
use crate::draw::{Blend, Color};
use crate::math::Vec2;

/// A layer of a [`Map`](super::Map). Its groups' offsets are added in, and their opacities, tints and
/// parallax factors multiplied.
#[derive(Clone)]
#[non_exhaustive]
pub struct Layer {
    /// Its number in the file, or 0.
    pub id: u32,
    /// Its name.
    pub name: String,
    /// Its class.
    pub class: String,
    /// Its custom properties.
    pub properties: Properties,
    /// The group that it is in.
    pub group: Option<Arc<Group>>,
    /// How far it is moved.
    pub offset: Vec2,
    /// From 0 to 1. It is 0 where the layer or one of its groups is hidden.
    pub opacity: f32,
    /// What its pictures are multiplied by.
    pub tint: Color,
    /// How its pictures combine with what is behind them.
    pub blend: Blend,
    /// How fast it passes when the camera moves, where the map itself is 1.
    pub parallax: Vec2,
    /// Whether its image repeats across, and whether it does down.
    pub repeat: [bool; 2],
    /// The file of its image, unless that is embedded.
    pub image_path: Option<Arc<str>>,
    /// The order in which its objects are drawn.
    pub draw_order: DrawOrder,
    /// What is on it. To change its objects, use [`objects_mut`](Self::objects_mut).
    pub content: Content,
    /// Where its tile objects are, and how many objects there were, until they change.
    pub(super) places: Option<(BoxTree, usize)>,
}

/// A group of layers.
#[derive(Debug)]
#[non_exhaustive]
pub struct Group {
    /// Its number in the file, or 0.
    pub id: u32,
    /// Its name.
    pub name: String,
    /// Its class.
    pub class: String,
    /// Its custom properties.
    pub properties: Properties,
    /// The group that it is in.
    pub group: Option<Arc<Group>>,
}

/// What a [`Layer`] holds.
#[derive(Clone)]
#[non_exhaustive]
pub enum Content {
    /// A grid of tiles.
    Tiles(Tiles),
    /// Free objects, in the order of the file.
    Objects(Vec<Object>),
    /// One image, with its top left corner at the layer's offset.
    Image(Image),
}

/// Which of two objects on a layer is drawn over the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DrawOrder {
    /// The one whose origin is lower on the screen.
    TopDown,
    /// The later in the list.
    Index,
}

impl Layer {
    /// Whether the layer, or a group that it is in, has this name in any letter case.
    pub fn is_named(&self, name: &str) -> bool {
        let groups = successors(self.group.as_deref(), |group| group.group.as_deref());
        let mut names = groups.map(|group| &group.name).chain([&self.name]);
        names.any(|it| it.eq_ignore_ascii_case(name))
    }

    /// Each of its cells that holds a tile; none if it is another kind of layer.
    pub fn tiles(&self) -> impl Iterator<Item = (IVec2, Tile)> {
        let tiles = if let Content::Tiles(tiles) = &self.content { Some(tiles) } else { None };
        tiles.into_iter().flat_map(Tiles::iter)
    }

    /// Its objects; none if it is another kind of layer.
    pub fn objects(&self) -> &[Object] {
        if let Content::Objects(objects) = &self.content { objects } else { &[] }
    }

    /// Its objects, to move, add or remove; `None` if it is another kind of layer.
    ///
    /// A map finds the objects in view by where they were loaded. After this call it looks at all of
    /// this layer's in each frame.
    pub fn objects_mut(&mut self) -> Option<&mut Vec<Object>> {
        self.places = None;
        if let Content::Objects(objects) = &mut self.content { Some(objects) } else { None }
    }
}
