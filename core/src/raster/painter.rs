//! Hands each step of a strip to its kernel.

use super::geometry::Area;
use super::glyphs::Glyphs;
use super::light::LightMap;
use super::path::Scanner;
use super::plan::{Step, Strip};
use super::surface::{Buffer, Surface};
use super::{blended, fill, rounded, sprite, text};
use crate::draw::{Blend, DrawCommand, DrawList, Instance};

/// What kernels keep between frames.
#[derive(Default)]
pub(super) struct Painter {
    pub(super) omit_text: bool,
    light_map: LightMap,
    glyphs: Glyphs,
    scanner: Scanner,
    /// Where a sprite is painted alone, before it is blended.
    aside: Buffer,
}

impl Painter {
    /// Paints every pixel of `surface`.
    pub(super) fn paint(&mut self, surface: &mut Surface<'_>, list: &DrawList, strip: &Strip) {
        if !strip.steps.first().is_some_and(|first| hides_all(surface, list, first)) {
            surface.clear();
        }
        for step in &strip.steps {
            surface.set_clip(step.clip);
            let instances = &strip.instances[step.instances.clone()];
            self.command(surface, list.command(step.command), instances);
        }
    }

    fn command(
        &mut self,
        surface: &mut Surface<'_>,
        command: DrawCommand<'_>,
        instances: &[Instance],
    ) {
        match command {
            DrawCommand::Sprites { sprite, .. } => match sprite.blend {
                Blend::Alpha | Blend::Add => sprite::draw(surface, sprite, instances),
                _ => blended::draw(surface, &mut self.aside, sprite, instances),
            },
            DrawCommand::Gradient { rect, top, bottom } => {
                fill::gradient(surface, rect, top, bottom);
            }
            DrawCommand::Rounded(shape) => rounded::draw(surface, &shape),
            DrawCommand::Path(path) => self.scanner.draw(surface, &path),
            DrawCommand::Text(text) if !self.omit_text => {
                text::draw(surface, &mut self.glyphs, &text);
            }
            DrawCommand::Shade { top, bottom, lights } => {
                self.light_map.shade(surface, [top, bottom], lights);
            }
            DrawCommand::Text(_) | DrawCommand::Clip(_) => {}
        }
    }
}

/// Whether `step` is an opaque backdrop, which makes clearing the surface a waste.
fn hides_all(surface: &Surface<'_>, list: &DrawList, step: &Step) -> bool {
    let DrawCommand::Gradient { rect, top, bottom } = list.command(step.command) else {
        return false;
    };
    let painted = Area::of(rect, surface.scale).intersect(step.clip);
    top.a & bottom.a == u8::MAX && painted.is_some_and(|area| surface.is_within(area))
}
