//! Chooses the texels and the kernel for a sprite.

use std::borrow::Cow;

use super::geometry::{Area, PROBE, Quad};
use super::lanes::Paint;
use super::rotated::{self, Mapping};
use super::stamp::Stamp;
use super::surface::Surface;
use super::texture::{Limits, ONE, Texture, fixed};
use super::upright::{self, Ramp};
use super::{blit, nearest};
use crate::assets::Image;
use crate::draw::{Instance, Rect, Sampling, Sprite};
use crate::math::{Vec2, max, min, vec2};

/// Paints a copy of `sprite` at each of `instances`.
pub(super) fn draw(surface: &mut Surface<'_>, sprite: &Sprite, mut instances: &[Instance]) {
    let stamp = Stamp::of(sprite, surface.scale);
    let sampling = sprite.sampling.unwrap_or(surface.sampling);
    while let [first, ..] = instances {
        if let Some(stamp) = stamp.as_ref().filter(|stamp| stamp.corner(first.center).is_some()) {
            instances = blit::draw(surface, stamp, instances);
        }
        if let Some(instance) = instances.split_off_first() {
            match sampling {
                Sampling::Smooth => filtered(surface, sprite, *instance),
                Sampling::Nearest => unfiltered(surface, sprite, stamp.as_ref(), *instance),
            }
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

fn filtered(surface: &mut Surface<'_>, sprite: &Sprite, Instance { center, tint }: Instance) {
    if tint.a == 0 {
        return;
    }
    let paint = Paint::new(tint, sprite.blend);
    let size = sprite.size * surface.scale;
    let (image, part) = reduced(&sprite.image, sprite.source, size);
    let Some(source) = Source::new(&image, part, sprite.flip) else { return };
    if sprite.angle == 0.0 {
        source.stretch(surface, Rect::around(center * surface.scale, size), paint);
    } else if let Some((area, quad, mapping)) = source.place(surface, sprite, center) {
        rotated::draw(surface, area, &quad, source.texture, mapping, paint);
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
            image,
            stride: image.width() as usize,
            columns: limits(rect.x, rect.w, image.width())?,
            rows: limits(rect.y, rect.h, image.height())?,
        };
        let sign = Vec2::from(flip.map(|flip| if flip { -1.0 } else { 1.0 }));
        Some(Self { texture, center: rect.center() - 0.5, extent: rect.size() * sign })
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
        let mapping = Mapping { center: self.center, density: self.extent / sprite.size };
        Some((surface.visible(quad.bounds)?, quad, mapping))
    }

    /// Paints it upright over `place`, which is in pixels.
    #[inline]
    pub(super) fn stretch(&self, surface: &mut Surface<'_>, place: Rect, paint: Paint) {
        let whole = Area::between(place.min(), place.max());
        let Some(area) = surface.visible(whole) else { return };
        let step = self.extent / place.size();
        let corner = vec2(whole.left as f32, whole.top as f32) + 0.5;
        let first = self.center + (corner - place.center()) * step;
        let u = Ramp::new(whole.left, fixed(first.x), fixed(step.x));
        let v = Ramp::new(whole.top, fixed(first.y), fixed(step.y));
        upright::draw(surface, area, &self.texture, [u, v], paint);
    }
}

/// The texels whose centres lie between `start` and `start + length`, on a side of `count`. If
/// that falls between two centres, the texel that it starts in.
#[inline]
fn limits(start: f32, length: f32, count: u32) -> Option<Limits> {
    let (start, end) = (max(0.0, start), min(start + length, count as f32));
    (start < end).then(|| {
        let last = ((end + 0.5) as i32 - 1).max(start as i32);
        Limits { low: ((start + 0.5) as i32).min(last) * ONE, high: last * ONE }
    })
}
