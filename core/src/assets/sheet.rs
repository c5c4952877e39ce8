//! Animations whose frames share an image.

use std::sync::Arc;

use super::aseprite::{self, Decoded};
use super::{FileError, Image, Tag};
use crate::draw::{Rect, Sprite};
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
    tags: Arc<[Tag]>,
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
        Self { image, frame_size, timing, tags: Arc::new([]) }
    }

    /// Decodes an `.aseprite` file: its visible layers flattened, its frame times and its tags.
    /// `path` names it in errors.
    ///
    /// # Errors
    /// If the file is damaged, or its frames do not fit in [`Image::LIMIT`].
    pub fn aseprite(path: &str, bytes: &[u8]) -> Result<Self, FileError> {
        let Decoded { image, frame_size, times, tags } = aseprite::decode(path, bytes)?;
        Ok(Self { image, frame_size, timing: Timing::Listed(times), tags })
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
        &self.tags
    }

    /// The frame that shows at `time` when the tag called `name` plays in a loop, if there is one.
    pub fn tag_frame_at(&self, name: &str, time: Millis) -> Option<usize> {
        let tag = self.tags.iter().find(|tag| tag.name == name)?;
        let count = tag.frames.len();
        // The way back leaves out both ends, which would otherwise show twice running.
        let back = if tag.ping_pong { 1..count - 1 } else { 0..0 };
        let steps = (0..count).chain(back.rev());
        let frame = |step| tag.frames.start + if tag.reverse { count - 1 - step } else { step };
        Some(self.play(steps.map(frame), time))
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
