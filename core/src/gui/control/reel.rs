//! The frames that a Bitmap plays, in order, and how long each shows.

use std::sync::Arc;

use crate::assets::Sheet;
use crate::draw::Sprite;
use crate::gui::diagnostic::Fault;
use crate::gui::limits;
use crate::gui::resources::Picture;
use crate::math::Vec2;
use crate::time::Millis;

#[derive(Clone, Debug, Default)]
pub(super) struct Reel {
    picture: Picture,
    /// For a sheet with times of its own: each frame to show, and when it ends, in milliseconds.
    steps: Option<Arc<[(usize, f64)]>>,
    /// Whether its tag says to play so many times, which the steps allow for, and then to stop.
    pub plays_once: bool,
}

impl Reel {
    /// All of a picture, or only the frames of a `tag`. An image is cut into cells if they have a size.
    pub(super) fn new(
        picture: &Picture,
        cell_size: Option<Vec2>,
        tag: Option<&str>,
    ) -> Result<Self, Fault> {
        let sheet = match (picture, cell_size, tag) {
            (Picture::Sheet(sheet), ..) => sheet,
            (Picture::Frames(_), _, Some(_)) => {
                return Err("only an Aseprite file or its export has tags".into());
            }
            (Picture::Frames(frames), Some(size), _) if frames.len() == 1 => {
                let grid = Sheet::grid(frames[0].clone(), size.x as u32, size.y as u32, Millis(0));
                return Ok(Self { picture: Picture::Sheet(grid), ..Self::default() });
            }
            _ => return Ok(Self { picture: picture.clone(), ..Self::default() }),
        };
        let unknown = |name| Fault::unknown("tag", name, sheet.tags().iter().map(|tag| &tag.name));
        let tag = tag.map(|name| sheet.tag(name).ok_or_else(|| unknown(name))).transpose()?;
        let frames: Vec<usize> = match tag {
            Some(tag) => tag
                .one_loop()
                .cycle()
                .take(tag.steps().unwrap_or(tag.one_loop().count()).min(limits::FRAMES))
                .collect(),
            None => (0..sheet.frame_count()).collect(),
        };
        let mut end = 0.0;
        let step = |frame| {
            end += sheet.frame_time(frame).0.max(1) as f64;
            (frame, end)
        };
        let (steps, plays_once) = (
            Some(frames.into_iter().map(step).collect()),
            tag.is_some_and(|it| it.repeat.is_some()),
        );
        Ok(Self { picture: picture.clone(), steps, plays_once })
    }

    pub(super) fn len(&self) -> usize {
        match (&self.steps, &self.picture) {
            (Some(steps), _) => steps.len(),
            (None, Picture::Frames(frames)) => frames.len(),
            (None, Picture::Sheet(sheet)) => sheet.frame_count(),
        }
    }

    pub(super) fn bytes(&self) -> usize {
        self.steps.as_ref().map_or(0, |steps| 16 * steps.len())
    }

    pub(super) fn sprite(&self, index: usize) -> Option<Sprite> {
        let frame = self.steps.as_ref().map_or(Some(index), |steps| Some(steps.get(index)?.0))?;
        match &self.picture {
            Picture::Frames(frames) => {
                frames.get(frame).map(|image| Sprite::new(image, Vec2::ZERO))
            }
            Picture::Sheet(sheet) => Some(sheet.sprite(frame, Vec2::ZERO)),
        }
    }

    /// If it has times of its own: the time of a position, which is a frame and the part of it that has passed.
    pub(super) fn time_of(&self, position: f64) -> Option<f64> {
        let (steps, index) = (self.steps.as_ref()?, position as usize);
        let start =
            index.checked_sub(1).and_then(|before| steps.get(before)).map_or(0.0, |step| step.1);
        Some(steps.get(index).map_or(start, |step| start + (step.1 - start) * position.fract()))
    }

    /// The reverse of [`time_of`](Self::time_of). Past the end, a reel that `loops` starts again.
    pub(super) fn position_at(&self, time: f64, loops: bool) -> Option<f64> {
        let steps = self.steps.as_ref()?;
        let time = if loops { libm::fmod(time, steps.last()?.1) } else { time };
        let index = steps.partition_point(|step| step.1 <= time);
        let start = self.time_of(index as f64)?;
        Some(index as f64 + steps.get(index).map_or(0.0, |step| (time - start) / (step.1 - start)))
    }
}
