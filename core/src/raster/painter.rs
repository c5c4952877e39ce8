//! Hands each step of a strip to its kernel.

use super::cover::Cover;
use super::geometry::Area;
use super::glyphs::Glyphs;
use super::light::LightMap;
use super::path::Scanner;
use super::plan::{Step, Strip};
use super::surface::{Buffer, Surface};
use super::{blended, fill, rounded, soft, sprite, text};
use crate::draw::{Blend, DrawCommand, DrawList, Instance};

/// What kernels keep between frames.
#[derive(Default)]
pub(super) struct Painter {
    pub(super) omit_text: bool,
    light_map: LightMap,
    glyphs: Glyphs,
    scanner: Scanner,
    /// Where sprites are painted apart, before they are blended or stretched.
    aside: Buffer,
}

impl Painter {
    /// Paints every pixel of `surface`.
    pub(super) fn paint<'a>(
        &mut self,
        surface: &mut Surface<'a>,
        cover: &'a mut Cover,
        list: &DrawList,
        strip: &Strip,
    ) {
        let cover = find_cover(surface, cover, list, strip);
        surface.set_clip(surface.frame);
        surface.hidden = cover.before(0);
        surface.clear();
        let mut number = 0;
        for steps in strip.steps.chunk_by(|a, b| a.layer.is_some() && a.layer == b.layer) {
            number += steps.len() as u32;
            surface.hidden = cover.before(number);
            surface.set_clip(steps[0].clip);
            let command = |step: &Step| (list.command(step.command), strip.instances_of(step));
            let Some(layer) = steps[0].layer else {
                self.command(surface, command(&steps[0]));
                continue;
            };
            let sprites = steps.iter().filter_map(|step| match command(step) {
                (DrawCommand::Sprites { sprite, .. }, instances) => Some((sprite, instances)),
                _ => None,
            });
            soft::draw(surface, &mut self.aside, layer.spacing, sprites);
        }
    }

    fn command(
        &mut self,
        surface: &mut Surface<'_>,
        (command, instances): (DrawCommand<'_>, &[Instance]),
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

/// Shows `cover` what is opaque in the strip, from the nearest step to the farthest.
fn find_cover<'a>(
    surface: &mut Surface<'_>,
    cover: &'a mut Cover,
    list: &DrawList,
    strip: &Strip,
) -> &'a Cover {
    cover.reset(surface.strip, surface.skew());
    for (index, step) in strip.steps.iter().enumerate().rev().filter(|(_, step)| step.may_cover) {
        let number = index as u32 + 1;
        surface.set_clip(step.clip);
        match list.command(step.command) {
            DrawCommand::Gradient { rect, .. } => {
                if let Some(area) = surface.visible(Area::of(rect, surface.scale)) {
                    cover.add(surface.strip, area, number);
                }
            }
            DrawCommand::Sprites { sprite, .. } => {
                sprite::add_cover(surface, cover, number, sprite, strip.instances_of(step));
            }
            _ => {}
        }
    }
    cover
}
