//! Letters as small white images, each rendered once.

use std::collections::BTreeMap;

use swash::GlyphId;
use swash::scale::{Render, ScaleContext, Source};
use swash::zeno::{Transform, Vector};

use crate::assets::Image;
use crate::draw::font::Font;
use crate::math::{Vec2, vec2};

/// Sizes and horizontal positions are rounded to this fraction of a pixel.
pub(super) const STEPS: u16 = 4;

/// The cache starts afresh once it holds this many pixels, so text that grows cannot fill memory.
const BUDGET: usize = 2 << 20;

/// All that decides a glyph's pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Key {
    pub(super) glyph: GlyphId,
    /// The pen's position within its pixel, in steps.
    pub(super) phase: u16,
    /// The width and height of an em, in steps. Neither is 0.
    pub(super) em: [u16; 2],
    pub(super) bold: bool,
}

pub(super) struct Glyph {
    pub(super) image: Image,
    /// From the pen to the image's top left corner.
    pub(super) offset: Vec2,
}

#[derive(Default)]
pub(super) struct Glyphs {
    context: ScaleContext,
    cache: BTreeMap<Key, Glyph>,
    pixels: usize,
}

impl Glyphs {
    pub(super) fn get(&mut self, key: Key) -> &Glyph {
        if self.pixels > BUDGET {
            self.cache.clear();
            self.pixels = 0;
        }
        self.cache.entry(key).or_insert_with(|| {
            let glyph = render(&mut self.context, key);
            self.pixels += glyph.image.padded().len();
            glyph
        })
    }
}

fn render(context: &mut ScaleContext, key: Key) -> Glyph {
    let pixels = |steps: u16| f32::from(steps) / f32::from(STEPS);
    let [width, height] = key.em.map(pixels);
    let mut scaler = context.builder(Font::get(key.bold).outlines).size(height).build();
    let mask = Render::new(&[Source::Outline])
        .transform(Some(Transform::scale(width / height, 1.0)))
        .offset(Vector::new(pixels(key.phase), 0.0))
        .render(&mut scaler, key.glyph)
        .unwrap_or_default();
    let place = mask.placement;
    let white = mask.data.iter().map(|&cover| u32::from_ne_bytes([cover; 4]));
    Glyph {
        image: Image::from_pixels(place.width, place.height, white),
        offset: vec2(place.left as f32, -place.top as f32),
    }
}
