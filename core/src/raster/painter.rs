//! Hands each step of a strip to its kernel.

use super::geometry::Area;
use super::glyphs::Glyphs;
use super::light::LightMap;
use super::plan::{Step, Strip};
use super::surface::Surface;
use super::{fill, rounded, sprite, text};
use crate::draw::{Command, DrawList, Place};

/// What kernels keep between frames.
#[derive(Default)]
pub(super) struct Painter {
    pub(super) omit_text: bool,
    light_map: LightMap,
    glyphs: Glyphs,
}

impl Painter {
    /// Paints every pixel of `surface`.
    pub(super) fn paint(&mut self, surface: &mut Surface<'_>, list: &DrawList, strip: &Strip) {
        if !strip.steps.first().is_some_and(|first| hides_all(surface, list, first)) {
            surface.clear();
        }
        for step in &strip.steps {
            surface.set_clip(step.clip);
            let places = &strip.places[step.places.clone()];
            self.command(surface, list, &list.commands[step.command], places);
        }
    }

    fn command(
        &mut self,
        surface: &mut Surface<'_>,
        list: &DrawList,
        command: &Command,
        places: &[Place],
    ) {
        match command {
            Command::Sprites { sprite, .. } => sprite::draw(surface, sprite, places),
            Command::Gradient { rect, top, bottom } => {
                fill::gradient(surface, *rect, *top, *bottom);
            }
            Command::Rounded(shape) => rounded::draw(surface, shape),
            Command::Text(index) if !self.omit_text => {
                text::draw(surface, &mut self.glyphs, &list.text_at(*index));
            }
            Command::Shade { top, bottom, lights } => {
                self.light_map.shade(surface, [*top, *bottom], list.lights(lights.clone()));
            }
            Command::Text(_) | Command::Clip(_) => {}
        }
    }
}

/// Whether `step` is an opaque backdrop, which makes clearing the surface a waste.
fn hides_all(surface: &Surface<'_>, list: &DrawList, step: &Step) -> bool {
    let Command::Gradient { rect, top, bottom } = list.commands[step.command] else { return false };
    let painted = Area::of(rect, surface.scale).intersect(step.clip);
    top.a & bottom.a == u8::MAX && painted.is_some_and(|area| surface.is_within(area))
}
