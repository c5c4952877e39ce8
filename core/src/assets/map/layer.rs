//! Layers, with their groups folded into them.

use std::sync::Arc;

use super::loader::Loader;
use super::template::Templates;
use super::tileset::Tilesets;
use super::xml::Element;
use super::{Object, Tiles};
use crate::assets::{FileError, Image};
use crate::math::{Vec2, vec2};

/// A layer of a [`Map`](super::Map). Its groups' offsets are added in, and their opacities multiplied.
#[derive(Clone)]
#[non_exhaustive]
pub struct Layer {
    /// How far it is moved.
    pub offset: Vec2,
    /// From 0 to 1. It is 0 where the layer or one of its groups is hidden.
    pub opacity: f32,
    /// What is on it.
    pub content: Content,
    name: Arc<Name>,
}

/// The name of a layer or a group, and that of the group that holds it.
pub(super) struct Name {
    own: String,
    group: Option<Arc<Name>>,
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

impl Layer {
    /// Whether the layer, or a group that it is in, has this name in any letter case.
    pub fn is_named(&self, name: &str) -> bool {
        let mut names = std::iter::successors(Some(&self.name), |name| name.group.as_ref());
        names.any(|it| it.own.eq_ignore_ascii_case(name))
    }

    /// Its objects; none if it is another kind of layer.
    pub fn objects(&self) -> &[Object] {
        if let Content::Objects(objects) = &self.content { objects } else { &[] }
    }
}

/// Collects a map's layers, bottom first.
pub(super) struct Stack<'a, 'b> {
    pub layers: Vec<Layer>,
    pub tilesets: &'a Tilesets,
    pub templates: Templates,
    pub loader: &'a mut Loader<'b>,
    pub infinite: bool,
}

impl Stack<'_, '_> {
    /// Adds the layers of the map or of a group, given what they inherit from it.
    pub(super) fn add(
        &mut self,
        group: &Element,
        offset: Vec2,
        opacity: f32,
        name: Option<&Arc<Name>>,
    ) -> Result<(), FileError> {
        for element in &group.children {
            let offset =
                offset + vec2(element.number("offsetx", 0.0)?, element.number("offsety", 0.0)?);
            let shown = f32::from(element.get("visible") != Some("0"));
            let opacity = opacity * shown * element.number("opacity", 1.0)?.clamp(0.0, 1.0);
            let own = element.get("name").unwrap_or_default().trim().to_owned();
            let name = Arc::new(Name { own, group: name.cloned() });
            let content = match element.tag.as_str() {
                "layer" => Some(Content::Tiles(Tiles::read(element, self.infinite)?)),
                "imagelayer" => self.loader.image(element)?.map(Content::Image),
                "objectgroup" => {
                    let read = |own| {
                        let template = self.templates.of(own, self.loader)?;
                        let object = Object::read(own, offset, self.tilesets, template)?;
                        // Reading it looked through its template, which takes time.
                        let searched = template.map_or(0, |template| template.object.parts());
                        self.loader.count_object(own, object.bytes() + searched).map(|()| object)
                    };
                    Some(Content::Objects(
                        element.all("object").map(read).collect::<Result<_, _>>()?,
                    ))
                }
                "group" => self.add(element, offset, opacity, Some(&name)).map(|()| None)?,
                _ => None,
            };
            self.layers.extend(content.map(|content| Layer { offset, opacity, content, name }));
        }
        Ok(())
    }
}
