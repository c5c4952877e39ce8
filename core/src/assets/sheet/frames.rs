//! Animations whose frames share an image.

use std::sync::Arc;

use super::details::{Decoded, Details, Layer, Slice, Tileset};
use super::tag::Tag;
use super::user_data::UserData;
use super::{aseprite, export};
use crate::assets::{FileError, Files, Image};
use crate::draw::{DrawList, Rect, Sprite};
use crate::files::has_extension;
use crate::math::{Vec2, vec2};
use crate::time::Millis;

/// Frames of one size, laid out in rows on an image, with the time that each shows. Clones are cheap.
///
/// ```
/// use anglerfish_core::assets::{Image, Sheet};
/// use anglerfish_core::{draw::DrawList, math::vec2, time::Millis};
///
/// let swim = Sheet::grid(Image::from_rgba(64, 16, &[]), 16, 16, Millis(100));
/// assert_eq!(swim.frame_count(), 4);
/// assert_eq!(swim.frame_at(Millis(550)), 1);
/// DrawList::new().sprite(swim.sprite(1, vec2(640.0, 360.0)));
/// ```
#[derive(Clone, Debug)]
pub struct Sheet {
    image: Image,
    frame_size: [u32; 2],
    timing: Timing,
    details: Arc<Details>,
}

/// How long frames show. There is always at least one frame.
#[derive(Clone, Debug)]
enum Timing {
    Even { count: usize, time: Millis },
    Listed(Arc<[Millis]>),
}

impl Sheet {
    /// Cuts `image` into frames, left to right and then down, that each show for `frame_time`.
    ///
    /// A frame is at least one pixel and at most the whole image.
    pub fn grid(image: Image, frame_width: u32, frame_height: u32, frame_time: Millis) -> Self {
        let (width, height) = (image.width().max(1), image.height().max(1));
        let frame_size = [frame_width.clamp(1, width), frame_height.clamp(1, height)];
        let count = (width / frame_size[0] * (height / frame_size[1])) as usize;
        let timing = Timing::Even { count, time: frame_time };
        Self { image, frame_size, timing, details: Arc::default() }
    }

    /// Reads an `.aseprite` file, or the JSON file of a sheet that Aseprite exported, with its picture.
    /// An export's frames get back the edges that were trimmed from them.
    ///
    /// ```
    /// # use anglerfish_core::assets::{Bundle, Sheet};
    /// let files = Bundle::new().with("eel.json", r#"{"frames": [{"frame": {"x": 0, "y": 0, "w": 8, "h": 8}}]}"#);
    /// assert_eq!(Sheet::load(&files, "eel.json").unwrap_err().cause, "eel.png: no such file");
    /// ```
    ///
    /// # Errors
    /// If a file is missing or damaged, or the frames do not fit in [`Image::LIMIT`].
    pub fn load(files: &dyn Files, path: &str) -> Result<Self, FileError> {
        let bytes = files.read(path)?;
        let is_named = |end: &str| has_extension(path, end);
        if aseprite::is_aseprite(&bytes) || is_named("aseprite") || is_named("ase") {
            Self::aseprite(path, &bytes)
        } else {
            export::decode(files, path, &bytes).map(Self::decoded)
        }
    }

    /// Decodes an `.aseprite` file, with its visible layers flattened. `path` names it in errors.
    ///
    /// # Errors
    /// If the file is damaged, or its frames do not fit in [`Image::LIMIT`].
    pub fn aseprite(path: &str, bytes: &[u8]) -> Result<Self, FileError> {
        aseprite::decode(path, bytes).map(Self::decoded)
    }

    fn decoded(Decoded { image, frame_size, times, details }: Decoded) -> Self {
        Self { image, frame_size, timing: Timing::Listed(times), details: Arc::new(details) }
    }

    /// The image that holds every frame.
    pub fn image(&self) -> &Image {
        &self.image
    }

    /// How many frames there are; at least one.
    pub fn frame_count(&self) -> usize {
        match &self.timing {
            Timing::Even { count, .. } => *count,
            Timing::Listed(times) => times.len(),
        }
    }

    /// The width and height of each frame.
    pub fn frame_size(&self) -> Vec2 {
        vec2(self.frame_size[0] as f32, self.frame_size[1] as f32)
    }

    /// How long a frame shows. Indices past the last frame wrap around.
    pub fn frame_time(&self, index: usize) -> Millis {
        match &self.timing {
            Timing::Even { time, .. } => *time,
            Timing::Listed(times) => times[index % times.len()],
        }
    }

    /// A frame at its own size, centred on `center`. Indices past the last frame wrap around.
    pub fn sprite(&self, index: usize, center: Vec2) -> Sprite {
        let index = (index % self.frame_count()) as u32;
        let columns = (self.image.width() / self.frame_size[0]).max(1);
        let size = self.frame_size();
        let corner = vec2((index % columns) as f32, (index / columns) as f32) * size;
        Sprite::new(&self.image, center).source(Rect::new(corner.x, corner.y, size.x, size.y))
    }

    /// The frame that the tag called `name` [plays](Self::play_tag) at `time`, centred on `center`. With
    /// no such tag, it is the first frame.
    pub fn animated(&self, name: &str, time: Millis, center: Vec2) -> Sprite {
        self.sprite(self.play_tag(name, time).unwrap_or(0), center)
    }

    /// Draws the [slice](Self::slice) called `name` over `area`, as a [nine-slice](DrawList::nine_slice)
    /// if it has a centre. With no such slice, it draws nothing.
    pub fn draw_slice(&self, name: &str, area: Rect, list: &mut DrawList) {
        let Some(key) = self.slice(name).and_then(|slice| slice.keys.first()) else { return };
        let frame = self.sprite(key.frame, area.center());
        let corner = frame.source.min() + key.bounds.min();
        let source = Rect { x: corner.x, y: corner.y, ..key.bounds }.intersect(frame.source);
        let middle = key.center.unwrap_or(Rect { x: 0.0, y: 0.0, ..source });
        list.nine_slice(&frame.source(source), middle, area);
    }

    /// The frame that shows at `time` when all of them play in a loop.
    pub fn frame_at(&self, time: Millis) -> usize {
        match self.timing {
            Timing::Even { count, time: each } => {
                (time.0.checked_div(each.0).unwrap_or(0) % count as u64) as usize
            }
            Timing::Listed(_) => self.play(0..self.frame_count(), time),
        }
    }

    /// The named runs of frames.
    pub fn tags(&self) -> &[Tag] {
        &self.details.tags
    }

    /// The frame that shows at `time` when the tag called `name` plays in a loop, if there is one.
    pub fn tag_frame_at(&self, name: &str, time: Millis) -> Option<usize> {
        Some(self.play(self.tag(name)?.one_loop(), time))
    }

    /// The first tag called `name`.
    pub fn tag(&self, name: &str) -> Option<&Tag> {
        self.tags().iter().find(|tag| tag.name == name)
    }

    /// As [`tag_frame_at`](Self::tag_frame_at), but the tag plays only as often as it
    /// [repeats](Tag::repeat), and then stays on its last frame.
    pub fn play_tag(&self, name: &str, time: Millis) -> Option<usize> {
        let tag = self.tag(name)?;
        match tag.steps().zip(self.tag_length(name)) {
            Some((steps, length)) if time >= length => {
                tag.one_loop().nth((steps - 1) % tag.one_loop().count())
            }
            _ => Some(self.play(tag.one_loop(), time)),
        }
    }

    /// How long the tag called `name` plays, if there is one and it does not play for ever.
    pub fn tag_length(&self, name: &str) -> Option<Millis> {
        let tag = self.tag(name)?;
        let (steps, times) = (tag.steps()?, tag.one_loop().map(|frame| self.frame_time(frame).0));
        let count = times.clone().count();
        let (whole, part): (u64, u64) = (times.clone().sum(), times.take(steps % count).sum());
        Some(Millis(whole.saturating_mul((steps / count) as u64).saturating_add(part)))
    }

    /// The named rectangles.
    pub fn slices(&self) -> &[Slice] {
        &self.details.slices
    }

    /// The first slice called `name`.
    pub fn slice(&self, name: &str) -> Option<&Slice> {
        self.slices().iter().find(|slice| slice.name == name)
    }

    /// The layers that the frames were made from, bottom first, and each group before its members.
    pub fn layers(&self) -> &[Layer] {
        &self.details.layers
    }

    /// The tilesets of its tilemap layers.
    pub fn tilesets(&self) -> &[Tileset] {
        &self.details.tilesets
    }

    /// What is attached to the sprite as a whole.
    pub fn user_data(&self) -> &UserData {
        &self.details.user_data
    }

    /// What its file holds that was ignored.
    pub fn warnings(&self) -> &[FileError] {
        &self.details.warnings
    }

    /// Which of `frames`, played in a loop, shows at `time`.
    fn play(&self, mut frames: impl Iterator<Item = usize> + Clone, time: Millis) -> usize {
        let length = frames.clone().map(|frame| self.frame_time(frame).0).sum();
        let Some(time) = time.0.checked_rem(length) else { return frames.next().unwrap_or(0) };
        let mut end = 0;
        let showing = frames.find(|&frame| {
            end += self.frame_time(frame).0;
            time < end
        });
        showing.unwrap_or(0)
    }
}
