//! Sets text, with its selection and caret.

use std::ops::Range;

use super::blit;
use super::fill;
use super::geometry::Area;
use super::glyphs::{Glyphs, Key, STEPS};
use super::lanes::Paint;
use super::sprite::Source;
use super::stamp::Stamp;
use super::surface::Surface;
use crate::draw::font::{BASELINE, Face, LINE_HEIGHT};
use crate::draw::{Blend, Color, Instance, Rect, Sampling, Text};
use crate::math::{Vec2, max, vec2};

/// Type with more pixels to the em than this is rendered at this size and stretched.
const LARGEST: f32 = 384.0;

/// No ink strays further from its line or its pen than this many ems, plus a pixel of rounding.
const OVERHANG: Vec2 = vec2(2.5, 0.5);

const SELECTION: Color = Color::rgba(64, 144, 255, 112);

/// The pixels that `text` may touch.
pub(super) fn bounds(text: &Text<'_>, scale: Vec2) -> Area {
    around(text.bounds(), text.size, scale)
}

fn around(rect: Rect, size: f32, scale: Vec2) -> Area {
    let margin = OVERHANG * size * scale + 2.0;
    Area::between(rect.min() * scale - margin, rect.max() * scale + margin)
}

pub(super) fn draw(surface: &mut Surface<'_>, glyphs: &mut Glyphs, text: &Text<'_>) {
    let height = text.size * LINE_HEIGHT;
    let top = text.rect.center().y - text.lines().count() as f32 * height / 2.0;
    let mut caret = text.caret.map(|caret| caret.min(text.string.len()));
    let mut setter = Setter::new(surface, glyphs, text);
    for (index, bytes) in text.lines().enumerate() {
        let caret = caret.take_if(|caret| *caret <= bytes.end);
        let row = Rect::new(
            0.0,
            top + index as f32 * height,
            surface.frame.right as f32 / surface.scale.x,
            height,
        );
        // Only the strips near a line get it, so no font may put ink further away.
        surface.within(around(row, text.size, surface.scale), |surface| {
            let left = text.left(setter.width(bytes.clone()));
            let mut x = |byte: usize| {
                let byte = text.string.floor_char_boundary(byte.clamp(bytes.start, bytes.end));
                left + setter.width(bytes.start..byte)
            };
            let (from, to, caret) = (x(text.selection.start), x(text.selection.end), caret.map(x));
            fill::gradient(surface, Rect { x: from, w: to - from, ..row }, SELECTION, SELECTION);
            setter.line(surface, bytes.clone(), vec2(left, row.y + text.size * BASELINE));
            if let Some(x) = caret {
                let w = max(text.size / 12.0, 1.0 / surface.scale.x);
                fill::gradient(surface, Rect { x, w, ..row }, text.color, text.color);
            }
        });
    }
}

/// Sets the lines of one text.
struct Setter<'a> {
    text: &'a Text<'a>,
    face: Face<'a>,
    glyphs: &'a mut Glyphs,
    /// That of every glyph, but for which it is and its phase.
    key: Key,
    /// How much glyphs are stretched from the size that they are rendered at.
    zoom: f32,
}

impl<'a> Setter<'a> {
    fn new(surface: &Surface<'_>, glyphs: &'a mut Glyphs, text: &'a Text<'a>) -> Self {
        let em = text.size * surface.scale;
        let zoom = max(1.0, max(em.x, em.y) / LARGEST);
        let is_hard = surface.sampling == Sampling::Nearest && zoom == 1.0;
        let em = if is_hard { em.round() } else { em / zoom };
        let em = (em * f32::from(STEPS) + 0.5).to_array().map(|steps| (steps as u16).max(1));
        Self { text, face: text.face(), glyphs, key: Key { glyph: 0, phase: 0, em, is_hard }, zoom }
    }

    /// The width of some bytes. Glyphs that are fitted to pixels have widths of their own.
    fn width(&mut self, bytes: Range<usize>) -> f32 {
        if !self.key.is_hard {
            return self.text.width(bytes);
        }
        let glyphs = self.text.string[bytes].chars().map(|character| self.face.glyph(character));
        glyphs.map(|glyph| self.glyphs.get(&self.face, Key { glyph, ..self.key }).advance).sum()
    }

    /// Sets one line, starting at `pen` on its baseline.
    fn line(&mut self, surface: &mut Surface<'_>, bytes: Range<usize>, pen: Vec2) {
        let Self { text, face, key, zoom, .. } = *self;
        let (em, steps) = (text.size * surface.scale, f32::from(STEPS));
        let (start, baseline) = (pen.x * surface.scale.x, (pen.y * surface.scale.y).round());
        let shown = -OVERHANG.x * em.x..surface.frame.right as f32 + OVERHANG.x * em.x;
        let mut advance = 0.0;
        for character in text.string[bytes].chars() {
            let key = Key { glyph: face.glyph(character), ..key };
            let x = if key.is_hard {
                (start + 0.5).floor() + advance
            } else {
                start + advance * em.x + 0.5 / steps
            };
            advance += if key.is_hard {
                self.glyphs.get(&face, key).advance
            } else {
                face.advance(key.glyph)
            };
            if !shown.contains(&x) {
                continue;
            }
            let pixel = x.floor();
            let phase = if zoom > 1.0 { 0 } else { ((x - pixel) * steps) as u16 };
            let glyph = self.glyphs.get(&face, Key { phase, ..key });
            let (corner, size) = (vec2(pixel, baseline) + glyph.offset * zoom, glyph.image.size());
            if zoom == 1.0 {
                let instance = Instance { center: corner, tint: text.color };
                blit::draw(surface, &Stamp::whole(&glyph.image), &[instance]);
            } else if let Some(source) =
                Source::new(&glyph.image, Rect::new(0.0, 0.0, size.x, size.y), [false; 2])
            {
                let place = Rect::new(corner.x, corner.y, size.x * zoom, size.y * zoom);
                source.stretch(surface, place, Paint::new(text.color, Blend::Alpha));
            }
        }
    }
}
