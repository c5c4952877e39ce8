//! Collects a map's layers, bottom first.

use std::sync::Arc;

use super::cells;
use super::element::Element;
use super::loader::Loader;
use super::object::{self, Ground};
use super::properties::properties;
use super::schema::{BLENDS, DRAW_ORDERS};
use super::template::Templates;
use crate::assets::FileError;
use crate::assets::map::grid::Grid;
use crate::assets::map::layer::{Content, DrawOrder, Group, Layer};
use crate::assets::map::object::Object;
use crate::assets::map::tileset::Tilesets;
use crate::assets::map::view;
use crate::draw::Color;
use crate::math::Vec2;

pub(super) struct Stack<'a, 'b> {
    pub layers: Vec<Layer>,
    pub groups: Vec<Arc<Group>>,
    pub grid: Grid,
    pub tilesets: &'a Tilesets,
    pub templates: &'a mut Templates,
    pub loader: &'a mut Loader<'b>,
    pub is_infinite: bool,
}

/// What a layer or a group has, with all that it inherits.
pub(super) struct Inherited {
    offset: Vec2,
    opacity: f32,
    tint: Color,
    parallax: Vec2,
    group: Option<Arc<Group>>,
}

impl Inherited {
    pub(super) const FROM_MAP: Self = Self {
        offset: Vec2::ZERO,
        opacity: 1.0,
        tint: Color::WHITE,
        parallax: Vec2::ONE,
        group: None,
    };

    fn and(&self, element: &Element) -> Result<Self, FileError> {
        // Before Tiled 0.15, an image layer's offset was its position.
        let is_old = element.tag == "imagelayer"
            && element.get("offsetx").or(element.get("offsety")).is_none();
        let offset = element.pair(if is_old { ["x", "y"] } else { ["offsetx", "offsety"] }, 0.0)?;
        let shown = f32::from(element.get("visible") != Some("0"));
        Ok(Self {
            offset: self.offset + offset,
            opacity: self.opacity * shown * element.number("opacity", 1.0)?.clamp(0.0, 1.0),
            tint: self.tint.tint(element.color("tintcolor").unwrap_or(Color::WHITE)),
            parallax: self.parallax * element.pair(["parallaxx", "parallaxy"], 1.0)?,
            group: self.group.clone(),
        })
    }
}

impl Stack<'_, '_> {
    /// Adds the layers of the map or of a group.
    pub(super) fn add(
        &mut self,
        parent: &Element,
        from_parent: &Inherited,
    ) -> Result<(), FileError> {
        for element in &parent.children {
            match element.tag.as_str() {
                "layer" | "imagelayer" | "objectgroup" => {
                    self.add_layer(element, from_parent.and(element)?)?;
                }
                "group" => {
                    let inherited = from_parent.and(element)?;
                    let group = Arc::new(Group {
                        id: element.whole("id", 0)?,
                        name: element.string("name").trim().to_owned(),
                        class: element.string("class"),
                        properties: properties(element),
                        group: inherited.group,
                    });
                    self.groups.push(Arc::clone(&group));
                    self.add(element, &Inherited { group: Some(group), ..inherited })?;
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn add_layer(&mut self, element: &Element, inherited: Inherited) -> Result<(), FileError> {
        self.loader.count::<Layer>(element)?;
        let Inherited { offset, opacity, tint, parallax, group } = inherited;
        let repeat = ["repeatx", "repeaty"].map(|name| element.is(name, "1"));
        let (mut image_path, mut places) = (None, None);
        let content = match element.tag.as_str() {
            "layer" => Content::Tiles(cells::read(element, self.is_infinite)?),
            "objectgroup" => {
                let objects = self.objects(element, offset)?;
                places = Some((view::places(&objects), objects.len()));
                Content::Objects(objects)
            }
            _ => {
                let Some(art) = self.loader.image(element)? else {
                    self.loader.warn(element, "an image layer with no image is left out");
                    return Ok(());
                };
                self.loader.count_copies(element, view::copies_on_canvas(&art.image, repeat))?;
                image_path.clone_from(&art.path);
                Content::Image(if tint.is_white() { &art.image } else { &art.under_tint }.clone())
            }
        };
        self.layers.push(Layer {
            id: element.whole("id", 0)?,
            name: element.string("name").trim().to_owned(),
            class: element.string("class"),
            properties: properties(element),
            group,
            offset,
            opacity,
            tint,
            blend: element.choice("mode", &BLENDS).unwrap_or_default(),
            parallax,
            repeat,
            image_path,
            draw_order: element.choice("draworder", &DRAW_ORDERS).unwrap_or(DrawOrder::TopDown),
            content,
            places,
        });
        Ok(())
    }

    fn objects(&mut self, layer: &Element, offset: Vec2) -> Result<Vec<Object>, FileError> {
        let ground = Ground { grid: self.grid, offset, tilesets: self.tilesets };
        let read = |own| {
            let template = self.templates.of(own, self.loader)?;
            let object = object::read(own, &ground, template)?;
            // Reading it looked through its template, which takes time.
            let searched = template.map_or(0, |template| template.object.parts());
            self.loader.count_object(own, object.bytes() + searched).map(|()| object)
        };
        layer.all("object").map(read).collect()
    }
}
