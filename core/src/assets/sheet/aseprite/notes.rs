//! The chunks of an Aseprite file that change no pixel: slices and user data.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::reader::{Parsed, Parts, Reader, damaged};
use crate::assets::sheet::details::{Cel, Details, Layer, Slice, SliceKey, Tileset};
use crate::assets::sheet::tag::Tag;
use crate::assets::sheet::user_data::UserData;
use crate::assets::warnings::Warnings;
use crate::assets::{Properties, Property, Value};
use crate::draw::{Color, Rect};
use crate::math::vec2;

/// Properties are read by recursion, so their depth is limited.
const DEEPEST: usize = 128;

/// What the next chunk of user data belongs to. It is the last of its kind, unless it has an index.
#[derive(Clone, Copy, Default)]
enum Owner {
    #[default]
    Sprite,
    Layer,
    Cel {
        layer: usize,
        grid: usize,
    },
    Tag(usize),
    Slice,
    Tileset,
    Tile,
    Nothing,
}

/// Collects a file's [`Details`].
#[derive(Default)]
pub(super) struct Notes {
    pub details: Details,
    pub warnings: Warnings,
    owner: Owner,
    /// The names of extensions, by their ids.
    extensions: BTreeMap<u32, String>,
    /// The user data of each grid that has any, for the cels that link to it.
    shared: BTreeMap<usize, Arc<UserData>>,
    no_data: Arc<UserData>,
}

impl Notes {
    pub(super) fn add_layer(&mut self, layer: Layer) {
        self.details.layers.push(layer);
        self.owner = Owner::Layer;
    }

    /// `layer` must have been added.
    pub(super) fn add_cel(
        &mut self,
        layer: usize,
        grid: usize,
        frame: usize,
        opacity: u8,
        z_index: i16,
    ) {
        let user_data = Arc::clone(self.shared.get(&grid).unwrap_or(&self.no_data));
        self.details.layers[layer].cels.push(Cel { frame, opacity, z_index, user_data });
        self.owner = Owner::Cel { layer, grid };
    }

    pub(super) fn add_tags(&mut self, tags: Vec<Tag>) {
        self.owner = Owner::Tag(self.details.tags.len());
        self.details.tags.extend(tags);
    }

    pub(super) fn add_tileset(&mut self, name: String) {
        self.details.tilesets.push(Tileset {
            name,
            user_data: UserData::default(),
            tiles: Vec::new(),
        });
        self.owner = Owner::Tileset;
    }

    /// The sprite's own user data follows its first palette.
    pub(super) fn start_sprite(&mut self) {
        self.owner = Owner::Sprite;
    }

    /// Reads a chunk of any kind that draws nothing. One that is damaged is only a warning.
    pub(super) fn chunk(
        &mut self,
        kind: u16,
        chunk: &mut Reader<'_>,
        parts: &mut Parts,
    ) -> Parsed<()> {
        let read = match kind {
            // A cel's precise bounds are only for reference layers.
            0x2006 => Ok(()),
            0x2007 => color_profile(chunk),
            0x2008 => self.external_files(chunk, parts),
            0x2020 => self.user_data(chunk, parts),
            0x2022 => self.slice(chunk, parts),
            _ => Err("it is of an unknown kind".into()),
        };
        if let Err(cause) = read {
            parts.check()?;
            self.warnings.add("", None, format_args!("chunk {kind:#06x} is ignored: {cause}"));
        }
        Ok(())
    }

    fn external_files(&mut self, chunk: &mut Reader<'_>, parts: &mut Parts) -> Parsed<()> {
        let (count, _) = (chunk.dword()?, chunk.take(8)?);
        for _ in 0..count {
            parts.count()?;
            let (id, _, name) = (chunk.dword()?, chunk.take(8)?, chunk.string()?);
            // Each use of a name copies it.
            self.extensions.insert(id, name.chars().take(100).collect());
        }
        Ok(())
    }

    fn slice(&mut self, chunk: &mut Reader<'_>, parts: &mut Parts) -> Parsed<()> {
        const NINE_PATCH: u32 = 1;
        const PIVOT: u32 = 2;
        self.owner = Owner::Nothing;
        let (count, flags, _, name) =
            (chunk.dword()?, chunk.dword()?, chunk.dword()?, chunk.string()?);
        let rect = |chunk: &mut Reader<'_>| -> Parsed<Rect> {
            Ok(Rect::new(
                chunk.long()? as f32,
                chunk.long()? as f32,
                chunk.dword()? as f32,
                chunk.dword()? as f32,
            ))
        };
        let key = |_| {
            parts.count()?;
            let (frame, bounds) = (chunk.dword()? as usize, rect(chunk)?);
            let center = (flags & NINE_PATCH != 0).then(|| rect(chunk)).transpose()?;
            let pivot = if flags & PIVOT == 0 {
                None
            } else {
                Some(vec2(chunk.long()? as f32, chunk.long()? as f32))
            };
            Ok(SliceKey { frame, bounds, center: center.filter(|it| !it.is_empty()), pivot })
        };
        let keys = (0..count).map(key).collect::<Parsed<_>>()?;
        self.details.slices.push(Slice::new(name, keys, UserData::default()));
        self.owner = Owner::Slice;
        Ok(())
    }

    fn user_data(&mut self, chunk: &mut Reader<'_>, parts: &mut Parts) -> Parsed<()> {
        let owner = self.owner;
        self.owner = match owner {
            Owner::Tag(index) => Owner::Tag(index + 1),
            Owner::Tileset | Owner::Tile => Owner::Tile,
            _ => Owner::Nothing,
        };
        let Details { tags, slices, layers, tilesets, user_data, .. } = &mut self.details;
        let slot = match owner {
            Owner::Sprite => Some(user_data),
            Owner::Layer => layers.last_mut().map(|layer| &mut layer.user_data),
            Owner::Cel { layer, .. } => layers[layer].cels.last_mut().map(|cel| {
                cel.user_data = Arc::default();
                Arc::make_mut(&mut cel.user_data)
            }),
            Owner::Tag(index) => tags.get_mut(index).map(|tag| &mut tag.user_data),
            Owner::Slice => slices.last_mut().map(|slice| &mut slice.user_data),
            Owner::Tileset => tilesets.last_mut().map(|set| &mut set.user_data),
            Owner::Tile => tilesets.last_mut().and_then(|set| {
                set.tiles.push(UserData::default());
                set.tiles.last_mut()
            }),
            Owner::Nothing => None,
        };
        let mut values = Values { chunk, parts, warnings: &mut self.warnings };
        *slot.ok_or("the user data belongs to nothing")? = values.user_data(&self.extensions)?;
        if let Owner::Cel { layer, grid } = owner {
            self.shared
                .extend(layers[layer].cels.last().map(|cel| (grid, Arc::clone(&cel.user_data))));
        }
        Ok(())
    }
}

/// Pixels are taken as sRGB, which is what Aseprite gives a new sprite.
fn color_profile(chunk: &mut Reader<'_>) -> Parsed<()> {
    match (chunk.word()?, chunk.word()? & 1) {
        (0 | 1, 0) => Ok(()),
        _ => Err("the sprite has a colour profile of its own, and is shown as sRGB".into()),
    }
}

/// Reads one chunk of user data.
struct Values<'a, 'b> {
    chunk: &'a mut Reader<'b>,
    parts: &'a mut Parts,
    warnings: &'a mut Warnings,
}

impl Values<'_, '_> {
    fn user_data(&mut self, extensions: &BTreeMap<u32, String>) -> Parsed<UserData> {
        const TEXT: u32 = 1;
        const COLOR: u32 = 2;
        const PROPERTIES: u32 = 4;
        let (flags, mut data) = (self.chunk.dword()?, UserData::default());
        if flags & TEXT != 0 {
            data.text = self.chunk.string()?;
        }
        if flags & COLOR != 0 {
            let [r, g, b, a] = self.chunk.array()?;
            data.color = Some(Color::rgba(r, g, b, a));
        }
        let maps =
            if flags & PROPERTIES == 0 { 0 } else { (self.chunk.dword()?, self.chunk.dword()?).1 };
        for _ in 0..maps {
            self.parts.count()?;
            match (self.chunk.dword()?, self.map(0)?) {
                (0, own) => data.properties = data.properties.under(&own),
                (id, others) => {
                    let name =
                        extensions.get(&id).cloned().unwrap_or_else(|| format!("extension {id}"));
                    data.properties.insert(Property { name, ..Property::of(Value::Class(others)) });
                }
            }
        }
        Ok(data)
    }

    fn map(&mut self, depth: usize) -> Parsed<Properties> {
        let mut properties = Properties::default();
        for _ in 0..self.chunk.dword()? {
            let (name, kind) = (self.chunk.string()?, self.chunk.word()?);
            if let Some(hidden) = properties.insert(Property { name, ..self.value(kind, depth)? }) {
                self.warnings.add("", None, Property::clash(&hidden.name));
            }
        }
        Ok(properties)
    }

    fn value(&mut self, kind: u16, depth: usize) -> Parsed<Property> {
        self.parts.count()?;
        if depth == DEEPEST {
            return Err(format!("properties are nested past the limit of {DEEPEST}"));
        }
        let float =
            |it: f64| if it.is_finite() { Value::Float(it) } else { Value::Text(it.to_string()) };
        let chunk = &mut *self.chunk;
        Ok(Property::of(match kind {
            0x01 => Value::Bool(chunk.byte()? != 0),
            0x02 => Value::Int((chunk.byte()? as i8).into()),
            0x03 => Value::Int(chunk.byte()?.into()),
            0x04 => Value::Int(chunk.short()?.into()),
            0x05 => Value::Int(chunk.word()?.into()),
            0x06 => Value::Int(chunk.long()?.into()),
            0x07 => Value::Int(chunk.dword()?.into()),
            0x08 => Value::Int(i64::from_le_bytes(chunk.array()?)),
            0x09 => {
                let number = u64::from_le_bytes(chunk.array()?);
                number.try_into().map_or(Value::Float(number as f64), Value::Int)
            }
            0x0A => Value::Float(f64::from(chunk.long()?) / 65_536.0),
            0x0B => float(f32::from_le_bytes(chunk.array()?).into()),
            0x0C => float(f64::from_le_bytes(chunk.array()?)),
            0x0D => Value::Text(chunk.string()?),
            0x0E => self.fields(&["x", "y"])?,
            0x0F => self.fields(&["width", "height"])?,
            0x10 => self.fields(&["x", "y", "width", "height"])?,
            0x11 => {
                // A list whose items differ gives 0 for their kind, and each its own.
                let (count, shared) = (chunk.dword()?, chunk.word()?);
                let item = |_| {
                    let kind = if shared == 0 { self.chunk.word()? } else { shared };
                    self.value(kind, depth + 1)
                };
                Value::List((0..count).map(item).collect::<Parsed<_>>()?)
            }
            0x12 => Value::Class(self.map(depth + 1)?),
            0x13 => {
                let hex = format!("{:032x}", u128::from_be_bytes(chunk.array()?));
                Value::Text([0..8, 8..12, 12..16, 16..20, 20..32].map(|part| &hex[part]).join("-"))
            }
            _ => return Err(damaged("a property is of an unknown kind")),
        }))
    }

    /// A point, a size or a rectangle, with the names that Aseprite's scripts use.
    fn fields(&mut self, names: &[&str]) -> Parsed<Value> {
        let mut fields = Properties::default();
        for &name in names {
            fields.insert(Property { name: name.to_owned(), ..self.value(0x06, 0)? });
        }
        Ok(Value::Class(fields))
    }
}
