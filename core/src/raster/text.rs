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
use crate::draw::font::{BASELINE, Font, LINE_HEIGHT};
use crate::draw::{Blend, Color, Instance, Rect, Text};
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
    for (index, bytes) in text.lines().enumerate() {
        let caret = caret.take_if(|caret| *caret <= bytes.end);
        let row = Rect { y: top + index as f32 * height, h: height, ..Rect::CANVAS };
        if surface.visible(around(row, text.size, surface.scale)).is_none() {
            continue;
        }
        let left = text.left(text.width(bytes.clone()));
        let x = |byte: usize| {
            let byte = text.string.floor_char_boundary(byte.clamp(bytes.start, bytes.end));
            left + text.width(bytes.start..byte)
        };
        let (from, to) = (x(text.selection.start), x(text.selection.end));
        fill::gradient(surface, Rect { x: from, w: to - from, ..row }, SELECTION, SELECTION);
        line(surface, glyphs, text, bytes.clone(), vec2(left, row.y + text.size * BASELINE));
        if let Some(caret) = caret {
            let w = max(text.size / 12.0, 1.0 / surface.scale.x);
            fill::gradient(surface, Rect { x: x(caret), w, ..row }, text.color, text.color);
        }
    }
}

/// Sets one line, starting at `pen` on its baseline.
fn line(
    surface: &mut Surface<'_>,
    glyphs: &mut Glyphs,
    text: &Text<'_>,
    bytes: Range<usize>,
    pen: Vec2,
) {
    let (font, paint) = (Font::get(text.bold), Paint::new(text.color, Blend::Alpha));
    let (em, steps) = (text.size * surface.scale, f32::from(STEPS));
    let zoom = max(1.0, max(em.x, em.y) / LARGEST);
    let em_steps = (em / zoom * steps + 0.5).to_array().map(|steps| (steps as u16).max(1));
    let (start, baseline) = (pen.x * surface.scale.x, (pen.y * surface.scale.y).round());
    let shown = -OVERHANG.x * em.x..surface.frame.right as f32 + OVERHANG.x * em.x;
    let mut advance = 0.0;
    for character in text.string[bytes].chars() {
        let glyph = font.glyph(character);
        let x = start + advance * em.x + 0.5 / steps;
        advance += font.advance(glyph);
        if !shown.contains(&x) {
            continue;
        }
        let pixel = x.floor();
        let phase = if zoom > 1.0 { 0 } else { ((x - pixel) * steps) as u16 };
        let glyph = glyphs.get(Key { glyph, phase, em: em_steps, bold: text.bold });
        let (corner, size) = (vec2(pixel, baseline) + glyph.offset * zoom, glyph.image.size());
        if zoom == 1.0 {
            let instance = Instance { center: corner, tint: text.color };
            blit::draw(surface, &Stamp::whole(&glyph.image), &[instance]);
        } else if let Some(source) =
            Source::new(&glyph.image, Rect::new(0.0, 0.0, size.x, size.y), [false; 2])
        {
            source.stretch(
                surface,
                Rect::new(corner.x, corner.y, size.x * zoom, size.y * zoom),
                paint,
            );
        }
    }
}
