//! The buffers of a draw list.

use std::ops::Range;

use super::{
    Color, Description, DrawCommand, Hint, Instance, Light, Lights, Path, Projection, Rect,
    RoundedBox, Sprite, Text,
};
use crate::math::Vec2;

/// A [`DrawCommand`] as the list keeps it. Numbers index the other buffers.
#[derive(Clone, Debug)]
pub(super) enum StoredCommand {
    Clip(Rect),
    Sprites { sprite: Sprite, instances: Range<usize> },
    Gradient { rect: Rect, top: Color, bottom: Color },
    Rounded(RoundedBox),
    Path { points: Range<usize>, is_closed: bool, stroke: Option<f32>, color: Color },
    Text(usize),
    Shade { top: Color, bottom: Color, lights: Range<usize> },
}

/// A [`Hint`] as the list keeps it.
#[derive(Clone, Debug)]
pub(super) struct StoredHint {
    pub hint: Hint<'static>,
    pub bytes: Range<usize>,
    pub rect: Rect,
    pub color: Color,
    /// How many commands come before it.
    pub after: usize,
    pub clip: Rect,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Store {
    pub commands: Vec<StoredCommand>,
    pub instances: Vec<Instance>,
    pub points: Vec<Vec2>,
    /// Each text with its string moved into `strings`.
    pub texts: Vec<(Text<'static>, Range<usize>)>,
    pub strings: String,
    pub hints: Vec<StoredHint>,
    pub descriptions: Vec<Description>,
    pub keeps_descriptions: bool,
    pub grain: f32,
    pub lights: Vec<(Light, Range<usize>)>,
    pub reaches: Vec<f32>,
    /// How many of `lights` an earlier shade has used.
    pub shaded: usize,
}

/// How much a store held at some time.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    commands: usize,
    hints: usize,
    descriptions: usize,
    lights: usize,
}

impl Store {
    pub(super) fn clear(&mut self) {
        self.commands.clear();
        self.instances.clear();
        self.points.clear();
        self.texts.clear();
        self.strings.clear();
        self.hints.clear();
        self.descriptions.clear();
        self.lights.clear();
        self.reaches.clear();
        self.shaded = 0;
    }

    #[inline]
    pub(super) fn command(&self, index: usize) -> DrawCommand<'_> {
        match self.commands[index] {
            StoredCommand::Clip(rect) => DrawCommand::Clip(rect),
            StoredCommand::Sprites { ref sprite, ref instances } => {
                DrawCommand::Sprites { sprite, instances: &self.instances[instances.clone()] }
            }
            StoredCommand::Gradient { rect, top, bottom } => {
                DrawCommand::Gradient { rect, top, bottom }
            }
            StoredCommand::Rounded(shape) => DrawCommand::Rounded(shape),
            StoredCommand::Path { ref points, is_closed, stroke, color } => {
                let points = &self.points[points.clone()];
                DrawCommand::Path(Path { points, is_closed, stroke, color })
            }
            StoredCommand::Text(index) => {
                let (text, bytes) = &self.texts[index];
                DrawCommand::Text(text.clone().with_string(&self.strings[bytes.clone()]))
            }
            StoredCommand::Shade { top, bottom, ref lights } => {
                let lights =
                    Lights { lights: self.lights[lights.clone()].iter(), reaches: &self.reaches };
                DrawCommand::Shade { top, bottom, lights }
            }
        }
    }

    pub(super) fn mark(&self) -> Mark {
        Mark {
            commands: self.commands.len(),
            hints: self.hints.len(),
            descriptions: self.descriptions.len(),
            lights: self.lights.len(),
        }
    }

    /// Takes all that was added since `mark` from a world to the canvas. Doing it afterwards leaves
    /// the calls that add things with no camera to ask about.
    pub(super) fn project(&mut self, mark: Mark, projection: Projection) {
        let zoom = projection.zoom();
        let point = |point: &mut Vec2| *point = projection.to_canvas(*point);
        let area = |rect: &mut Rect| *rect = projection.rect_to_canvas(*rect);
        for command in self.commands.iter_mut().skip(mark.commands) {
            match command {
                StoredCommand::Clip(rect) | StoredCommand::Gradient { rect, .. } => area(rect),
                StoredCommand::Sprites { sprite, instances } => {
                    sprite.size *= zoom;
                    point(&mut sprite.center);
                    self.instances[instances.clone()]
                        .iter_mut()
                        .for_each(|it| point(&mut it.center));
                }
                StoredCommand::Rounded(shape) => {
                    point(&mut shape.center);
                    (shape.size, shape.radius) = (shape.size * zoom, shape.radius * zoom);
                    shape.stroke = shape.stroke.map(|width| width * zoom);
                }
                StoredCommand::Path { points, stroke, .. } => {
                    self.points[points.clone()].iter_mut().for_each(point);
                    *stroke = stroke.map(|width| width * zoom);
                }
                StoredCommand::Text(index) => {
                    let text = &mut self.texts[*index].0;
                    area(&mut text.rect);
                    text.scale_type(zoom);
                }
                StoredCommand::Shade { .. } => {}
            }
        }
        for hint in self.hints.iter_mut().skip(mark.hints) {
            [&mut hint.rect, &mut hint.clip].into_iter().for_each(area);
        }
        self.descriptions.iter_mut().skip(mark.descriptions).for_each(|it| area(&mut it.rect));
        for (light, reach) in self.lights.iter_mut().skip(mark.lights) {
            point(&mut light.center);
            light.radius *= zoom;
            self.reaches[reach.clone()].iter_mut().for_each(|reach| *reach *= zoom);
        }
    }
}
