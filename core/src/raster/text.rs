//! Sets text, with its shadow, outline, selection and caret.

use super::blit;
use super::fill;
use super::geometry::Area;
use super::glyphs::{Glyphs, Key, STEPS};
use super::lanes::Paint;
use super::sprite::Source;
use super::stamp::Stamp;
use super::surface::Surface;
use crate::assets::Image;
use crate::draw::font::Faces;
use crate::draw::typeset::{Glyph, Line};
use crate::draw::{Blend, Color, Instance, Rect, Sampling, Text};
use crate::math::{Vec2, max, min, vec2};

/// Type with more pixels to the em than this is rendered at this size and stretched.
const LARGEST: f32 = 384.0;

/// No ink strays further from its line or its pen than this many ems, plus a pixel of rounding.
const OVERHANG: Vec2 = vec2(2.5, 0.5);

const SELECTION: Color = Color::rgba(64, 144, 255, 112);

/// What text is set on.
pub(super) trait TextTarget {
    /// The whole frame, the pixels to a canvas unit, and the kind of canvas.
    fn layout(&self) -> (Area, Vec2, Sampling);

    /// Calls `paint` with the clip narrowed to `area`, unless none of that may be painted.
    fn confined(&mut self, area: Area, paint: impl FnOnce(&mut Self));

    /// Fills a rectangle of the canvas.
    fn bar(&mut self, rect: Rect, color: Color);

    /// Paints a letter, `zoom` times its own size. Its `corner` is in pixels, and whole if `zoom` is 1.
    fn glyph(&mut self, image: &Image, corner: Vec2, zoom: f32, color: Color);
}

impl TextTarget for Surface<'_> {
    fn layout(&self) -> (Area, Vec2, Sampling) {
        (self.frame, self.scale, self.sampling)
    }

    fn confined(&mut self, area: Area, paint: impl FnOnce(&mut Self)) {
        self.within(area, paint);
    }

    fn bar(&mut self, rect: Rect, color: Color) {
        fill::gradient(self, rect, color, color);
    }

    #[inline]
    fn glyph(&mut self, image: &Image, corner: Vec2, zoom: f32, color: Color) {
        let size = image.size();
        if zoom == 1.0 {
            blit::draw(self, &Stamp::whole(image), &[Instance { center: corner, tint: color }]);
        } else if let Some(source) =
            Source::new(image, Rect::new(0.0, 0.0, size.x, size.y), [false; 2])
        {
            let place = Rect::new(corner.x, corner.y, size.x * zoom, size.y * zoom);
            source.stretch(self, place, Paint::new(color, Blend::Alpha));
        }
    }
}

/// The pixels that `text` may touch.
pub(super) fn bounds(text: &Text<'_>, scale: Vec2) -> Area {
    around(text.bounds(), text, scale)
}

fn around(rect: Rect, text: &Text<'_>, scale: Vec2) -> Area {
    // Lines that are set closely reach out of their rows.
    let crowding = max(0.0, text.faces().line()[0] - text.line_height()) / 2.0;
    let shadow = text.shadow.map_or(Vec2::ZERO, |(_, offset)| offset.abs());
    let margin = ((OVERHANG + vec2(0.0, crowding)) * text.size + shadow + rim(text)) * scale + 2.0;
    Area::between(rect.min() * scale - margin, rect.max() * scale + margin)
}

/// The width of the outline.
fn rim(text: &Text<'_>) -> f32 {
    text.outline.map_or(0.0, |(_, width)| min(max(0.0, width), text.size / 4.0))
}

/// One copy of the letters.
#[derive(Clone, Copy)]
struct Coat {
    color: Color,
    offset: Vec2,
    /// How far the letters are grown, if it shows only their silhouette.
    rim: Option<f32>,
}

pub(super) fn draw(target: &mut impl TextTarget, glyphs: &mut Glyphs, text: &Text<'_>) {
    let (height, [natural, baseline]) = (text.size * text.line_height(), text.faces().line());
    let baseline = text.size * baseline + (height - text.size * natural) / 2.0;
    let top = text.rect.center().y - text.set_lines().count() as f32 * height / 2.0;
    let behind = |color, offset| Coat { color, offset, rim: Some(rim(text)) };
    let coats = [
        text.shadow.map(|(color, offset)| behind(color, offset)),
        text.outline.filter(|_| rim(text) > 0.0).map(|(color, _)| behind(color, Vec2::ZERO)),
        Some(Coat { color: text.color, offset: Vec2::ZERO, rim: None }),
    ];
    let (mut setter, (frame, scale, _)) = (Setter::new(target, glyphs, text), target.layout());
    for coat in coats.into_iter().flatten() {
        let mut caret =
            text.caret.map(|caret| caret.min(text.string.len())).filter(|_| coat.rim.is_none());
        let mut lines = text.set_lines().enumerate().peekable();
        while let Some((index, line)) = lines.next() {
            let caret = caret
                .take_if(|caret| lines.peek().is_none_or(|(_, next)| *caret < next.bytes.start));
            let row =
                Rect::new(0.0, top + index as f32 * height, frame.right as f32 / scale.x, height);
            // Only the strips near a line get it, so no font may put ink further away.
            target.confined(around(row, text, scale), |target| {
                let left = text.left(setter.width(&line));
                if coat.rim.is_none() && !text.selection.is_empty() {
                    setter.selection(target, &line, Rect { x: left, ..row });
                }
                setter.line(target, &line, vec2(left, row.y + baseline), coat);
                if let Some(caret) = caret {
                    let x = left + line.caret(caret, |glyph| setter.advance(glyph)) * setter.unit;
                    let w = max(text.size / 12.0, 1.0 / scale.x);
                    target.bar(Rect { x, w, ..row }, text.color);
                }
            });
        }
    }
}

/// Sets the lines of one text.
struct Setter<'a> {
    text: &'a Text<'a>,
    faces: Faces<'a>,
    glyphs: &'a mut Glyphs,
    /// That of every glyph, but for which it is, its phase and its rim.
    key: Key,
    /// How much glyphs are stretched from the size that they are rendered at.
    zoom: f32,
    /// The canvas units to one of an [advance](Self::advance).
    unit: f32,
}

impl<'a> Setter<'a> {
    fn new(target: &impl TextTarget, glyphs: &'a mut Glyphs, text: &'a Text<'a>) -> Self {
        let (_, scale, sampling) = target.layout();
        let em = text.size * scale;
        let zoom = max(1.0, max(em.x, em.y) / LARGEST);
        let is_hard = sampling == Sampling::Nearest && zoom == 1.0;
        let em = if is_hard { em.round() } else { em / zoom };
        let em = (em * f32::from(STEPS) + 0.5).to_array().map(|steps| (steps as u16).max(1));
        let key = Key { glyph: 0, phase: 0, em, is_hard, is_bold: text.bold, rim: None };
        Self {
            text,
            faces: text.faces(),
            glyphs,
            key,
            zoom,
            unit: if is_hard { 1.0 } else { text.size },
        }
    }

    /// How far a glyph moves the pen: in ems or, if glyphs are fitted to pixels, in those.
    fn advance(&mut self, glyph: &Glyph) -> f32 {
        if !self.key.is_hard {
            return glyph.advance;
        }
        let fitted =
            self.glyphs.get(self.faces.get(glyph.face), Key { glyph: glyph.id, ..self.key });
        let em = f32::from(self.key.em[1]) / f32::from(STEPS);
        // Shaping may have kerned it, or made it a mark.
        if glyph.advance == 0.0 {
            0.0
        } else {
            fitted.advance + ((glyph.advance - fitted.natural) * em).round()
        }
    }

    fn width(&mut self, line: &Line<'_>) -> f32 {
        if self.key.is_hard {
            line.glyphs().map(|glyph| self.advance(&glyph)).sum()
        } else {
            line.width * self.unit
        }
    }

    /// Highlights what is selected of a line that starts at the left of `row`. Where directions mix, that
    /// may be several stretches.
    fn selection(&mut self, target: &mut impl TextTarget, line: &Line<'_>, row: Rect) {
        let (selection, unit, mut stretch) =
            (self.text.selection.clone(), self.unit, None::<[f32; 2]>);
        let mut paint = |stretch: Option<[f32; 2]>| {
            if let Some([from, to]) = stretch.map(|it| it.map(|x| row.x + x * unit)) {
                target.bar(Rect { x: from, w: to - from, ..row }, SELECTION);
            }
        };
        line.cells(
            |glyph| self.advance(glyph),
            |cell| {
                if selection.contains(&cell.start) {
                    stretch = Some(stretch.map_or([cell.left, cell.right], |[from, to]| {
                        [min(from, cell.left), max(to, cell.right)]
                    }));
                } else {
                    paint(stretch.take());
                }
            },
        );
        paint(stretch);
    }

    /// Sets one line, starting at `pen` on its baseline.
    fn line(&mut self, target: &mut impl TextTarget, line: &Line<'_>, pen: Vec2, coat: Coat) {
        let Self { text, key, zoom, .. } = *self;
        let (frame, scale, _) = target.layout();
        let (em, steps, pen) = (text.size * scale, f32::from(STEPS), (pen + coat.offset) * scale);
        let key =
            Key { rim: coat.rim.map(|rim| (rim * scale.y / zoom * steps + 0.5) as u16), ..key };
        let reach = OVERHANG.x * em.x + rim(text) * scale.x;
        let shown = -reach..frame.right as f32 + reach;
        let mut advance = 0.0;
        for glyph in line.glyphs() {
            let x = if key.is_hard {
                (pen.x + 0.5).floor() + advance + (glyph.offset.x * em.x).round()
            } else {
                pen.x + (advance + glyph.offset.x) * em.x + 0.5 / steps
            };
            advance += self.advance(&glyph);
            if !shown.contains(&x) {
                continue;
            }
            let origin = vec2(x.floor(), pen.y.round() + (glyph.offset.y * em.y).round());
            let phase = if zoom > 1.0 { 0 } else { ((x - origin.x) * steps) as u16 };
            let glyph =
                self.glyphs.get(self.faces.get(glyph.face), Key { glyph: glyph.id, phase, ..key });
            target.glyph(&glyph.image, origin + glyph.offset * zoom, zoom, coat.color);
        }
    }
}
