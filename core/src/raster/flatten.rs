//! Turns a draw list into patches, by the rasteriser's own geometry.

use super::InstructionSet;
use super::geometry::{Area, PROBE, Quad};
use super::glyphs::Glyphs;
use super::light::LightMap;
use super::patch::{Fill, Patch};
use super::path::{self, Scanner};
use super::rounded::{self, Edge};
use super::sprite::{self, Source};
use super::text::{self, TextTarget};
use crate::assets::Image;
use crate::draw::{
    Blend, Color, DrawCommand, DrawList, Instance, Lights, Path, Rect, RoundedBox, Sampling, Sprite,
};
use crate::math::{Vec2, vec2};

/// Does all of a rasteriser's work that is not done for each pixel: it clips, sets text, chooses the size
/// of each image and sums the lights. What is left is a short shader, and gives the rasteriser's picture.
///
/// ```
/// use anglerfish_core::draw::{Color, DrawList, Rect};
/// use anglerfish_core::raster::Flattener;
///
/// let (mut list, mut areas) = (DrawList::new(), Vec::new());
/// list.fill(Rect::new(640.0, -50.0, 640.0, 410.0), Color::WHITE);
/// Flattener::new().flatten(&list, 1920, 1080, &mut |patch| areas.push(patch.area));
/// assert_eq!(areas, [[960, 0, 1920, 540]]);
/// ```
#[derive(Default)]
pub struct Flattener {
    instructions: InstructionSet,
    glyphs: Glyphs,
    light_map: LightMap,
    scanner: Scanner,
}

impl Flattener {
    /// A flattener that has set no text yet. Keep it, for its glyphs.
    pub fn new() -> Self {
        Self::default()
    }

    /// Gives `paint` the patches of `list`, back to front, to be painted on black. The canvas is
    /// stretched to `width` × `height`, which for pixel art must be its own size.
    pub fn flatten(
        &mut self,
        list: &DrawList,
        width: u16,
        height: u16,
        paint: &mut dyn FnMut(Patch<'_>),
    ) {
        let frame = Area { left: 0, top: 0, right: width.into(), bottom: height.into() };
        let scale = vec2(width.into(), height.into()) / list.canvas().size();
        let mut out =
            Patches { frame, clip: frame, scale, sampling: list.canvas().sampling(), paint };
        for command in list.commands() {
            match command {
                DrawCommand::Clip(rect) => {
                    out.clip = Area::of(rect, scale).intersect(frame).unwrap_or_default();
                }
                DrawCommand::Sprites { sprite, instances } => {
                    for instance in instances.iter().filter(|it| it.tint.a > 0) {
                        out.sprite(sprite, *instance);
                    }
                }
                DrawCommand::Gradient { rect, top, bottom } => _ = out.gradient(rect, top, bottom),
                DrawCommand::Rounded(shape) => _ = out.rounded(&shape),
                DrawCommand::Path(path) => out.path(&mut self.scanner, &path),
                DrawCommand::Text(text) => text::draw(&mut out, &mut self.glyphs, &text),
                DrawCommand::Shade { top, bottom, lights } => {
                    out.shade(&mut self.light_map, self.instructions, [top, bottom], lights);
                }
            }
        }
    }
}

impl std::fmt::Debug for Flattener {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Flattener").finish_non_exhaustive()
    }
}

/// A frame that is being flattened. Its methods return `None` for what does not show.
struct Patches<'a> {
    frame: Area,
    clip: Area,
    scale: Vec2,
    sampling: Sampling,
    paint: &'a mut dyn FnMut(Patch<'_>),
}

impl Patches<'_> {
    /// `mapping` is the point of the area's first pixel, and its steps to the right and down.
    fn add(&mut self, area: Area, mapping: [Vec2; 3], color: u32, blend: Blend, fill: Fill<'_>) {
        let ([origin, per_column, per_row], Area { left, top, right, bottom }) = (mapping, area);
        (self.paint)(Patch {
            area: [left, top, right, bottom],
            origin,
            per_column,
            per_row,
            color,
            blend,
            fill,
        });
    }

    fn gradient(&mut self, rect: Rect, top: Color, bottom: Color) -> Option<()> {
        let area = Area::of(rect, self.scale).intersect(self.clip)?;
        let first = ((area.top as f32 + 0.5) / self.scale.y - rect.y) / rect.h;
        let mapping = [vec2(0.0, first), Vec2::ZERO, vec2(0.0, 1.0 / (self.scale.y * rect.h))];
        // An endless fill has no height to measure from.
        let mapping = if top == bottom { [Vec2::ZERO; 3] } else { mapping };
        self.add(
            area,
            mapping,
            top.premultiplied(),
            Blend::Alpha,
            Fill::Gradient(bottom.premultiplied()),
        );
        Some(())
    }

    fn rounded(&mut self, shape: &RoundedBox) -> Option<()> {
        let quad = rounded::quad(shape, self.scale)?;
        let area = quad.bounds.intersect(self.clip)?;
        let Edge { core, stroke, sharpness } = Edge::of(shape, self.scale, self.sampling);
        let fill = Fill::Rounded { core, radius: shape.radius, stroke, sharpness };
        self.add(
            area,
            points(&quad, area, self.sampling),
            shape.color.premultiplied(),
            Blend::Alpha,
            fill,
        );
        Some(())
    }

    /// Each stretch of a row that is evenly covered is a patch.
    fn path(&mut self, scanner: &mut Scanner, path: &Path<'_>) {
        let Some(area) = path::bounds(path, self.scale).intersect(self.clip) else { return };
        let channels = path.color.premultiplied().to_le_bytes();
        scanner.scan(path, area, self.scale, self.sampling, |y, covers| {
            let mut left = area.left;
            for stretch in covers[..(area.right - area.left) as usize].chunk_by(i32::eq) {
                let color = u32::from_le_bytes(
                    channels.map(|it| ((i32::from(it) * stretch[0] + (1 << 15)) >> 16) as u8),
                );
                let row = Area { left, top: y, right: left + stretch.len() as i32, bottom: y + 1 };
                if color != 0 {
                    self.add(row, [Vec2::ZERO; 3], color, Blend::Alpha, Fill::Gradient(color));
                }
                left = row.right;
            }
        });
    }

    fn sprite(&mut self, sprite: &Sprite, Instance { center, tint }: Instance) -> Option<()> {
        let (sampling, size) = (sprite.sampling.unwrap_or(self.sampling), sprite.size * self.scale);
        let center = match sampling {
            Sampling::Smooth => center,
            Sampling::Nearest => sprite::snapped(sprite, center, self.sampling),
        };
        let axis = if sprite.angle == 0.0 { Vec2::X } else { Vec2::from_angle(sprite.angle) };
        let quad = Quad::new(center, sprite.size, axis, self.scale)?;
        let area = quad.bounds.intersect(self.clip)?;
        let (image, part) = match sampling {
            Sampling::Smooth => sprite::reduced(&sprite.image, sprite.source, size),
            Sampling::Nearest => (std::borrow::Cow::Borrowed(&sprite.image), sprite.source),
        };
        let source = Source::new(&image, part, sprite.flip)?;
        let density = source.extent / sprite.size;
        let [first, per_column, per_row] = points(&quad, area, sampling).map(|it| it * density);
        // An upright sprite covers just its area. A turned one is tested a little off each pixel's centre.
        let probe = if sampling == Sampling::Smooth {
            (per_column + per_row) * (PROBE - 0.5)
        } else {
            Vec2::ZERO
        };
        let reach =
            if sprite.angle == 0.0 { Vec2::splat(1e9) } else { (quad.half * density).abs() };
        let shown = [-reach, reach].map(|it| source.center - probe + it);
        let fill = Fill::Texels { image: &image, shown, limits: source.limits(), sampling };
        self.add(
            area,
            [source.center + first, per_column, per_row],
            tint.premultiplied(),
            sprite.blend,
            fill,
        );
        Some(())
    }

    fn shade(
        &mut self,
        map: &mut LightMap,
        instructions: InstructionSet,
        ambient: [Color; 2],
        lights: Lights<'_>,
    ) {
        let Some(area) = self.clip.intersect(self.frame) else { return };
        let (map, shift) = map.sum(instructions, self.frame, area, self.scale, ambient, lights);
        let step = 1.0 / (1 << shift) as f32;
        let first = vec2(area.left as f32 * step, area.top as f32 * step - map.frame.top as f32);
        let fill = Fill::Light {
            nodes: &map.pixels[..map.stride * map.frame.rows().len()],
            width: map.stride,
        };
        self.add(area, [first, vec2(step, 0.0), vec2(0.0, step)], u32::MAX, Blend::Multiply, fill);
    }
}

/// Where the first pixel of `area` is sampled along the axes of `quad`, and the steps to its neighbours.
fn points(quad: &Quad, area: Area, sampling: Sampling) -> [Vec2; 3] {
    let first = match sampling {
        Sampling::Smooth => quad.local(area.left, area.top),
        Sampling::Nearest => quad.probed(area.left, area.top),
    };
    [first, quad.per_column, quad.per_row]
}

impl TextTarget for Patches<'_> {
    fn layout(&self) -> (Area, Vec2, Sampling) {
        (self.frame, self.scale, self.sampling)
    }

    fn confined(&mut self, area: Area, paint: impl FnOnce(&mut Self)) {
        if let Some(area) = area.intersect(self.clip) {
            let outer = std::mem::replace(&mut self.clip, area);
            paint(self);
            self.clip = outer;
        }
    }

    fn bar(&mut self, rect: Rect, color: Color) {
        self.gradient(rect, color, color);
    }

    fn glyph(&mut self, image: &Image, corner: Vec2, zoom: f32, color: Color) {
        let whole = Area::between(corner, corner + image.size() * zoom);
        let Some(area) = whole.intersect(self.clip) else { return };
        let first = (vec2(area.left as f32, area.top as f32) + 0.5 - corner) / zoom - 0.5;
        let (shown, limits) =
            ([Vec2::splat(-1e9), Vec2::splat(1e9)], [Vec2::ZERO, image.size() - 1.0]);
        let fill = Fill::Texels { image, shown, limits, sampling: Sampling::Smooth };
        self.add(
            area,
            [first, Vec2::X / zoom, Vec2::Y / zoom],
            color.premultiplied(),
            Blend::Alpha,
            fill,
        );
    }
}
