//! Chooses the texels and the kernel for a sprite.

use std::borrow::Cow;
use std::f32::consts::PI;

use super::cover::{self, Cover};
use super::geometry::{Area, PROBE, Quad};
use super::lanes::Paint;
use super::rotated::{self, Mapping};
use super::stamp::Stamp;
use super::surface::Surface;
use super::texture::{Limits, ONE, Ramp, Texture, fixed};
use super::{blit, nearest, upright};
use crate::assets::Image;
use crate::draw::{Blend, Instance, Rect, Sampling, Sprite};
use crate::math::{Vec2, max, min, vec2};
use crate::pixels::Opacity;

/// Paints a copy of `sprite` at each of `instances`.
pub(super) fn draw(surface: &mut Surface<'_>, sprite: &Sprite, mut instances: &[Instance]) {
    let stamp = Stamp::of(sprite, surface.scale);
    let is_on_pixels =
        |it: &Instance| stamp.as_ref().is_some_and(|stamp| stamp.corner(it.center).is_some());
    let sampling = sprite.sampling.unwrap_or(surface.sampling);
    while let [first, ..] = instances {
        if let Some(stamp) = stamp.as_ref().filter(|_| is_on_pixels(first)) {
            instances = blit::draw(surface, stamp, instances);
            continue;
        }
        let between;
        (between, instances) =
            instances.split_at(instances.iter().position(is_on_pixels).unwrap_or(instances.len()));
        match sampling {
            Sampling::Smooth => filtered(surface, sprite, between),
            Sampling::Nearest => {
                for &instance in between {
                    unfiltered(surface, sprite, stamp.as_ref(), instance);
                }
            }
        }
    }
}

/// Whether a copy of `sprite` may hide enough to repay [`add_cover`].
#[inline]
pub(super) fn may_cover(sprite: &Sprite, scale: Vec2, canvas: Sampling) -> bool {
    (sprite.angle, sprite.blend) == (0.0, Blend::Alpha)
        && sprite.sampling.unwrap_or(canvas) == Sampling::Smooth
        && (sprite.size * scale).cmpge(Vec2::splat(cover::SIDE as f32)).all()
        && sprite.image.ink().has_solid
}

/// Notes where the copies of a sprite that [may cover](may_cover) are opaque.
pub(super) fn add_cover(
    surface: &Surface<'_>,
    cover: &mut Cover,
    step: u32,
    sprite: &Sprite,
    instances: &[Instance],
) {
    /// With fewer steps than this behind a picture, searching it for opaque parts costs more than it saves.
    const FEWEST_BEHIND: u32 = 6;

    let size = sprite.size * surface.scale;
    let (image, part) = reduced(&sprite.image, sprite.source, size);
    let Some(source) = Source::new(&image, part, sprite.flip) else { return };
    for instance in instances.iter().filter(|it| it.tint.a == u8::MAX) {
        let place = Rect::around(instance.center * surface.scale, size);
        let Some((area, ramps)) = source.ramps(surface, place) else { continue };
        let opacity = |columns, rows| upright::opacity(&source.texture, ramps, columns, rows);
        match opacity(area.left..area.right, area.rows()) {
            Opacity::Solid => cover.add(surface.strip, area, step),
            Opacity::Mixed if step > FEWEST_BEHIND => {
                cover.add_parts(surface.strip, area, step, opacity);
            }
            _ => {}
        }
    }
}

/// Where a sprite that is not filtered goes, on a canvas of this kind.
#[inline]
pub(super) fn snapped(sprite: &Sprite, center: Vec2, canvas: Sampling) -> Vec2 {
    if canvas == Sampling::Nearest && sprite.angle == 0.0 && sprite.size.fract() == Vec2::ZERO {
        // It covers the same pixels from a whole corner, and rounding cannot add a row or a column.
        let half = sprite.size / 2.0;
        return (center - half - PROBE).ceil() + half;
    }
    center
}

fn unfiltered(
    surface: &mut Surface<'_>,
    sprite: &Sprite,
    stamp: Option<&Stamp<'_>>,
    mut instance: Instance,
) {
    instance.center = snapped(sprite, instance.center, surface.sampling);
    let Instance { center, tint } = instance;
    if let Some(stamp) = stamp.filter(|stamp| stamp.corner(center).is_some()) {
        blit::draw(surface, stamp, &[instance]);
    } else if let Some(source) = Source::new(&sprite.image, sprite.source, sprite.flip)
        && let Some((area, quad, mapping)) = source.place(surface, sprite, center)
    {
        let paint = Paint::new(tint, sprite.blend);
        nearest::draw(surface, area, &quad, source.texture, mapping, paint);
    }
}

fn filtered(surface: &mut Surface<'_>, sprite: &Sprite, instances: &[Instance]) {
    let size = sprite.size * surface.scale;
    let (image, part) = reduced(&sprite.image, sprite.source, size);
    // Half a turn is two flips, which the quicker kernel can paint.
    let is_upside_down = sprite.angle.abs() == PI;
    let flip = [sprite.flip[0] != is_upside_down, sprite.flip[1] != is_upside_down];
    let Some(source) = Source::new(&image, part, flip) else { return };
    for &Instance { center, tint } in instances.iter().filter(|it| it.tint.a > 0) {
        let paint = Paint::new(tint, sprite.blend);
        if sprite.angle == 0.0 || is_upside_down {
            source.stretch(surface, Rect::around(center * surface.scale, size), paint);
        } else if let Some((area, quad, mapping)) = source.place(surface, sprite, center) {
            rotated::draw(surface, area, &quad, source.texture, mapping, paint);
        }
    }
}

/// An image and the part of it that stand for `rect` of `image`, when that is drawn over `size` pixels.
///
/// A bilinear filter skips texels, and so shimmers, when it shrinks by more than half. The image is
/// therefore halved until it no longer has to. No texel from outside `rect` is mixed in.
#[inline]
pub(super) fn reduced(image: &Image, mut rect: Rect, size: Vec2) -> (Cow<'_, Image>, Rect) {
    let twice = 2.0 * vec2(max(1.0, size.x), max(1.0, size.y));
    let mut image = Cow::Borrowed(image);
    if rect.size().cmpge(twice).all()
        && rect.max().is_finite()
        && let Some(columns) = limits(rect.x, rect.w, image.width())
        && let Some(rows) = limits(rect.y, rect.h, image.height())
    {
        let mut part =
            [columns, rows].map(|it| [it.low / ONE, it.high / ONE + 1].map(|at| at as u32));
        while rect.size().cmpge(twice).all() && image.width().max(image.height()) > 1 {
            if image.halves_cleanly(part) {
                image = match image {
                    Cow::Borrowed(image) => Cow::Borrowed(image.half()),
                    Cow::Owned(image) => Cow::Owned(image.half().clone()),
                };
            } else {
                image = Cow::Owned(image.half_of(part));
                (rect.x, rect.y) = (rect.x - part[0][0] as f32, rect.y - part[1][0] as f32);
                part = part.map(|[start, end]| [0, end - start]);
            }
            part = part.map(|[start, end]| [start / 2, end.div_ceil(2)]);
            rect = Rect::new(rect.x / 2.0, rect.y / 2.0, rect.w / 2.0, rect.h / 2.0);
        }
    }
    (image, rect)
}

/// The part of an image that a sprite shows.
pub(super) struct Source<'a> {
    texture: Texture<'a>,
    /// In texture coordinates, where texel centres are whole.
    pub(super) center: Vec2,
    /// The same from its first texel, so that it rounds alike wherever in a sheet it lies.
    middle: Vec2,
    /// The size in texels; negative where it is flipped.
    pub(super) extent: Vec2,
}

impl<'a> Source<'a> {
    /// `rect` of `image`, unless it holds no texel.
    #[inline]
    pub(super) fn new(image: &'a Image, rect: Rect, flip: [bool; 2]) -> Option<Self> {
        if !rect.max().is_finite() {
            return None;
        }
        let texture = Texture {
            texels: image.padded(),
            ink: Some(image.ink()),
            stride: image.width() as usize,
            columns: limits(rect.x, rect.w, image.width())?,
            rows: limits(rect.y, rect.h, image.height())?,
        };
        let sign = Vec2::from(flip.map(|flip| if flip { -1.0 } else { 1.0 }));
        let first = vec2((texture.columns.low / ONE) as f32, (texture.rows.low / ONE) as f32);
        let middle = rect.min() - first + rect.size() / 2.0 - 0.5;
        Some(Self { texture, center: rect.center() - 0.5, middle, extent: rect.size() * sign })
    }

    /// The first and the last texel that it may read.
    pub(super) fn limits(&self) -> [Vec2; 2] {
        let Texture { columns, rows, .. } = self.texture;
        [[columns.low, rows.low], [columns.high, rows.high]]
            .map(|at| Vec2::from(at.map(|it| (it / ONE) as f32)))
    }

    /// Where it lies as `sprite` around `center`, unless none of that is visible.
    #[inline]
    fn place(
        &self,
        surface: &Surface<'_>,
        sprite: &Sprite,
        center: Vec2,
    ) -> Option<(Area, Quad, Mapping)> {
        let quad = Quad::new(center, sprite.size, Vec2::from_angle(sprite.angle), surface.scale)?;
        let mapping = Mapping {
            center: self.center,
            middle: self.middle,
            density: self.extent / sprite.size,
        };
        let area = surface.visible(quad.bounds).filter(|&area| !surface.hidden.holds_all(area))?;
        Some((area, quad, mapping))
    }

    /// Paints it upright over `place`, which is in pixels.
    #[inline]
    pub(super) fn stretch(&self, surface: &mut Surface<'_>, place: Rect, paint: Paint) {
        if let Some((area, ramps)) = self.ramps(surface, place) {
            upright::draw(surface, area, &self.texture, ramps, paint, 1);
        }
    }

    /// The visible pixels of `place`, and how they lead to texels.
    #[inline(always)]
    fn ramps(&self, surface: &Surface<'_>, place: Rect) -> Option<(Area, [Ramp; 2])> {
        let whole = Area::between(place.min(), place.max());
        let area = surface.visible(whole)?;
        let step = self.extent / place.size();
        let corner = vec2(whole.left as f32, whole.top as f32) + 0.5;
        let first = self.middle + (corner - place.center()) * step;
        let u = Ramp::new(whole.left, fixed(first.x), fixed(step.x)).plus(self.texture.columns.low);
        let v = Ramp::new(whole.top, fixed(first.y), fixed(step.y)).plus(self.texture.rows.low);
        Some((area, [u, v]))
    }
}

/// The texels whose centres lie between `start` and `start + length`, on a side of `count`. If
/// that falls between two centres, the texel that it starts in.
#[inline]
fn limits(start: f32, length: f32, count: u32) -> Option<Limits> {
    let (start, end) = (max(0.0, start), min(start + length, count as f32));
    (start < end).then(|| {
        let last = ((end + 0.5) as i32 - 1).max(start as i32);
        Limits::new(((start + 0.5) as i32).min(last), last)
    })
}
