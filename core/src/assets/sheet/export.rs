//! A sheet as Aseprite exports it: a JSON file, in the hash or the array form, and a picture.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::details::{Cel, Decoded, Details, Layer, LayerKind, Slice, SliceKey, arrange};
use super::tag::Tag;
use super::user_data::UserData;
use crate::assets::json::{Json, Members};
use crate::assets::warnings::Warnings;
use crate::assets::{FileError, Files, Image, Properties, Property, Value, sibling};
use crate::draw::{Color, Rect};
use crate::math::vec2;
use crate::time::Millis;

const MOST_VALUES: usize = 2_000_000;

/// A failure is the cause to give beside the file's name.
type Parsed<T> = Result<T, String>;

/// One frame, in pixels.
struct Frame {
    /// Its left, top, width and height on the picture, before any rotation.
    source: [i64; 4],
    /// Whether it lies on the picture turned a quarter clockwise, as other packers store some.
    is_rotated: bool,
    /// Where the source goes in the frame, whose clear edges may have been trimmed.
    corner: [i64; 2],
    size: [usize; 2],
    time: Millis,
}

pub(super) fn decode(files: &dyn Files, path: &str, bytes: &[u8]) -> Result<Decoded, FileError> {
    let blame = |cause: String| FileError::new(path, cause);
    let mut root = Json::parse(path, crate::assets::text(path, bytes)?, MOST_VALUES)?;
    let mut reader = Export { path, warnings: Warnings::default() };
    let listed: Vec<Json> = match root.take("frames") {
        Some(Json::Object(by_name)) => by_name.pairs.into_iter().map(|(_, frame)| frame).collect(),
        Some(Json::List(frames)) => frames,
        _ => Vec::new(),
    };
    let frames = reader.each(Some(Json::List(listed)), Export::frame).map_err(blame)?;
    if frames.is_empty() {
        return Err(blame("not a sheet from Aseprite: it has no `frames`".into()));
    }
    let mut meta = root.take("meta").and_then(Json::into_members).unwrap_or_default();
    let picture = match text(&mut meta, "image") {
        name if name.is_empty() => {
            format!("{}.png", path.rsplit_once('.').map_or(path, |(stem, _)| stem))
        }
        name => sibling(path, &name),
    };
    let mut details = reader.details(&mut meta, frames.len()).map_err(blame)?;
    reader.finish(meta, &["app", "version", "format", "size", "scale"]);
    reader.finish(root, &[]);
    details.warnings = reader.warnings.take();

    let picture = files.read(&picture).and_then(|bytes| Image::decode(&picture, &bytes));
    let picture = picture.map_err(|error| blame(error.to_string()))?;
    let size = [0, 1].map(|axis| frames.iter().fold(1, |most, frame| most.max(frame.size[axis])));
    Ok(Decoded {
        image: unpack(&picture, &frames, size).map_err(blame)?,
        frame_size: size.map(|side| side as u32),
        times: frames.iter().map(|frame| frame.time).collect(),
        details,
    })
}

/// Every frame at its whole `size`, in rows on a new image.
fn unpack(picture: &Image, frames: &[Frame], size @ [width, height]: [usize; 2]) -> Parsed<Image> {
    let (columns, whole) = arrange(size, frames.len())?;
    let (stride, rows) = (i64::from(picture.width()), i64::from(picture.height()));
    let is_outside = |&Frame { source: [x, y, w, h], is_rotated, .. }: &Frame| {
        let (w, h) = if is_rotated { (h, w) } else { (w, h) };
        x.min(y) < 0 || x + w > stride || y + h > rows
    };
    if let Some(index) = frames.iter().position(is_outside) {
        return Err(format!(
            "frame {index} lies outside the picture, which is {stride} × {rows}; export both again"
        ));
    }
    let pixel = |frame: &Frame, x: usize, y: usize| {
        let ([left, top, w, h], [x, y]) =
            (frame.source, [x as i64 - frame.corner[0], y as i64 - frame.corner[1]]);
        let (across, down) = if frame.is_rotated { (h - 1 - y, x) } else { (x, y) };
        let is_inside = (0..w).contains(&x) && (0..h).contains(&y);
        if is_inside {
            picture.pixels()[((top + down) * stride + left + across) as usize]
        } else {
            0
        }
    };
    let pixels = (0..whole[1] as usize).flat_map(|y| {
        (0..whole[0] as usize).map(move |x| {
            let frame = frames.get(y / height * columns + x / width);
            frame.map_or(0, |frame| pixel(frame, x % width, y % height))
        })
    });
    Ok(Image::from_pixels(whole[0], whole[1], pixels))
}

struct Export<'a> {
    path: &'a str,
    warnings: Warnings,
}

impl Export<'_> {
    /// Reads each object of a list, and warns of the members that `read` leaves.
    fn each<T>(
        &mut self,
        list: Option<Json>,
        mut read: impl FnMut(&mut Self, &mut Members) -> Parsed<T>,
    ) -> Parsed<Vec<T>> {
        let each = list.into_iter().flat_map(Json::into_objects).map(|mut members| {
            let item =
                read(self, &mut members).map_err(|cause| format!("line {}: {cause}", members.line));
            self.finish(members, &["filename", "trimmed"]);
            item
        });
        each.collect()
    }

    fn finish(&mut self, Members { line, pairs }: Members, needless: &[&str]) {
        for (key, _) in
            pairs.iter().filter(|(key, _)| !needless.contains(&key.to_lowercase().as_str()))
        {
            self.warnings.add(self.path, Some(line), format_args!("`{key:.40}` is ignored"));
        }
    }

    #[expect(clippy::unused_self, reason = "it is given to `each`")]
    fn frame(&mut self, frame: &mut Members) -> Parsed<Frame> {
        let source @ [_, _, w, h] =
            numbers(frame, "frame", ["x", "y", "w", "h"])?.ok_or("it has no `frame`")?;
        let [x, y, kept_w, kept_h] =
            numbers(frame, "spriteSourceSize", ["x", "y", "w", "h"])?.unwrap_or([0, 0, w, h]);
        Ok(Frame {
            source,
            is_rotated: text(frame, "rotated") == "true",
            // The source includes any inner padding, on both sides.
            corner: [x - (w - kept_w) / 2, y - (h - kept_h) / 2],
            size: numbers(frame, "sourceSize", ["w", "h"])?
                .unwrap_or([w, h])
                .map(|side| side.max(0) as usize),
            time: Millis(number::<u32>(frame, "duration")?.unwrap_or(100).into()),
        })
    }

    fn details(&mut self, meta: &mut Members, frames: usize) -> Parsed<Details> {
        let tags = self.each(meta.take("frameTags"), |this, it| this.tag(it, frames))?;
        let mut groups = BTreeMap::new();
        let mut count = 0;
        let layers = self.each(meta.take("layers"), |this, it| {
            let layer = this.layer(it, &groups)?;
            groups.extend((layer.kind == LayerKind::Group).then(|| (layer.name.clone(), count)));
            count += 1;
            Ok(layer)
        })?;
        let slices = self.each(meta.take("slices"), |this, slice| {
            let keys = this.each(slice.take("keys"), |_, key| slice_key(key))?;
            Ok(Slice::new(text(slice, "name"), keys, this.user_data(slice)))
        })?;
        let (tags, user_data) = (tags.into_iter().flatten().collect(), self.user_data(meta));
        Ok(Details { tags, slices, layers, user_data, ..Details::default() })
    }

    fn tag(&mut self, tag: &mut Members, count: usize) -> Parsed<Option<Tag>> {
        let (name, direction) = (text(tag, "name"), text(tag, "direction").to_lowercase());
        let [first, last] = [number::<u16>(tag, "from")?, number(tag, "to")?]
            .map(|it| usize::from(it.unwrap_or(0)));
        let (reverse, ping_pong) = match direction.as_str() {
            "" | "forward" => (false, false),
            "reverse" => (true, false),
            "pingpong" => (false, true),
            "pingpong_reverse" => (true, true),
            other => return Err(format!("`direction` cannot be \"{other:.40}\"")),
        };
        let (repeat, user_data) =
            (number(tag, "repeat")?.filter(|&times| times > 0), self.user_data(tag));
        // Aseprite lists every tag, even when only some frames are exported.
        if first > last || last >= count {
            let cause = format_args!(
                "tag `{name:.40}` is left out, since its frames are not all in the sheet"
            );
            self.warnings.add(self.path, Some(tag.line), cause);
            return Ok(None);
        }
        Ok(Some(Tag { name, frames: first..last + 1, reverse, ping_pong, repeat, user_data }))
    }

    /// `groups` has the index of each group so far, by its name.
    fn layer(&mut self, layer: &mut Members, groups: &BTreeMap<String, usize>) -> Parsed<Layer> {
        let cels = self.each(layer.take("cels"), |this, cel| {
            Ok(Cel {
                frame: number(cel, "frame")?.unwrap_or(0),
                opacity: number(cel, "opacity")?.unwrap_or(255),
                z_index: number(cel, "zIndex")?.unwrap_or(0),
                user_data: Arc::new(this.user_data(cel)),
            })
        })?;
        let blend = layer.take("blendMode").and_then(Json::into_text);
        Ok(Layer {
            name: text(layer, "name"),
            kind: if blend.is_some() { LayerKind::Image } else { LayerKind::Group },
            group: layer
                .take("group")
                .and_then(Json::into_text)
                .and_then(|name| groups.get(&name).copied()),
            visible: true,
            opacity: number(layer, "opacity")?.unwrap_or(255),
            blend: blend.unwrap_or_else(|| "normal".to_owned()),
            cels,
            user_data: self.user_data(layer),
        })
    }

    fn user_data(&mut self, owner: &mut Members) -> UserData {
        let color = owner.take("color").and_then(Json::into_text).and_then(|text| {
            let digits = Some(text.trim_start_matches('#')).filter(|digits| digits.len() == 8);
            let color = digits
                .and_then(|digits| u32::from_str_radix(digits, 16).ok())
                .map(u32::to_be_bytes);
            if color.is_none() {
                let cause = format_args!("`color` cannot be \"{text:.40}\", so it is ignored");
                self.warnings.add(self.path, Some(owner.line), cause);
            }
            color.map(|[r, g, b, a]| Color::rgba(r, g, b, a))
        });
        let members = owner.take("properties").and_then(Json::into_members).unwrap_or_default();
        UserData { text: text(owner, "data"), color, properties: self.properties(members) }
    }

    fn properties(&mut self, Members { line, pairs }: Members) -> Properties {
        let mut properties = Properties::default();
        for (name, value) in pairs {
            if let Some(hidden) = properties.insert(Property { name, ..self.property(value) }) {
                self.warnings.add(self.path, Some(line), Property::clash(&hidden.name));
            }
        }
        properties
    }

    fn property(&mut self, value: Json) -> Property {
        Property::of(match value {
            Json::Bool(truth) => Value::Bool(truth),
            Json::Number(number) => {
                number.as_i64().map_or(Value::Float(number.as_f64().unwrap_or(0.0)), Value::Int)
            }
            Json::List(items) => {
                Value::List(items.into_iter().map(|item| self.property(item)).collect())
            }
            Json::Object(members) => Value::Class(self.properties(members)),
            other => Value::Text(other.into_text().unwrap_or_default()),
        })
    }
}

fn slice_key(key: &mut Members) -> Parsed<SliceKey> {
    let mut rect = |name: &str| -> Parsed<Option<Rect>> {
        let sides =
            numbers(key, name, ["x", "y", "w", "h"])?.map(|sides| sides.map(|it| it as f32));
        Ok(sides.map(|[x, y, w, h]| Rect::new(x, y, w, h)))
    };
    Ok(SliceKey {
        bounds: rect("bounds")?.unwrap_or_default(),
        center: rect("center")?,
        pivot: numbers(key, "pivot", ["x", "y"])?.map(|[x, y]| vec2(x as f32, y as f32)),
        frame: number(key, "frame")?.unwrap_or(0),
    })
}

fn text(owner: &mut Members, key: &str) -> String {
    owner.take(key).and_then(Json::into_text).unwrap_or_default()
}

/// A whole number, which may be in quotes.
fn number<T: std::str::FromStr>(owner: &mut Members, key: &str) -> Parsed<Option<T>> {
    let text = owner.take(key).map(|value| value.into_text().unwrap_or_default());
    text.map(|text| text.parse().map_err(|_| format!("`{key}` cannot be \"{text:.40}\"")))
        .transpose()
}

/// An object of whole numbers, such as a rectangle.
fn numbers<const N: usize>(
    owner: &mut Members,
    key: &str,
    names: [&str; N],
) -> Parsed<Option<[i64; N]>> {
    let Some(value) = owner.take(key) else { return Ok(None) };
    let (mut members, mut numbers) = (value.into_members().unwrap_or_default(), [0; N]);
    for (slot, name) in numbers.iter_mut().zip(names) {
        *slot = number::<i32>(&mut members, name)?
            .ok_or_else(|| format!("`{key}` has no `{name}`"))?
            .into();
    }
    Ok(Some(numbers))
}
