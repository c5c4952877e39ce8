//! Letters as small white images, each rendered once.

use std::collections::BTreeMap;

use skrifa::MetadataProvider;
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::{DrawSettings, Engine, HintingInstance, HintingOptions, OutlinePen, Target};
use swash::GlyphId;
use swash::scale::{Render, ScaleContext, Source};
use swash::zeno::{self, Bounds, Command, Mask, PathBuilder, Transform, Vector};

use crate::assets::Image;
use crate::draw::font::Face;
use crate::math::{Vec2, vec2};

/// Sizes and horizontal positions are rounded to this fraction of a pixel.
pub(super) const STEPS: u16 = 4;

/// The cache starts afresh once it holds this many pixels, so text that grows cannot fill memory.
const BUDGET: usize = 2 << 20;

/// A glyph that reaches further from its pen than this many ems is left blank. A font may hold any.
const LARGEST: f32 = 6.0;

/// All that decides a glyph's pixels, besides its font.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Key {
    pub(super) glyph: GlyphId,
    /// The pen's position within its pixel, in steps.
    pub(super) phase: u16,
    /// The width and height of an em, in steps. Neither is 0.
    pub(super) em: [u16; 2],
    /// Whether it is fitted to whole pixels, for pixel art.
    pub(super) is_hard: bool,
}

pub(super) struct Glyph {
    pub(super) image: Image,
    /// From the pen to the image's top left corner.
    pub(super) offset: Vec2,
    /// How many pixels it moves the pen, if it is fitted to them.
    pub(super) advance: f32,
}

#[derive(Default)]
pub(super) struct Glyphs {
    context: ScaleContext,
    cache: BTreeMap<(u64, Key), Glyph>,
    pixels: usize,
}

impl Glyphs {
    pub(super) fn get(&mut self, face: &Face<'_>, key: Key) -> &Glyph {
        if self.pixels > BUDGET {
            self.cache.clear();
            self.pixels = 0;
        }
        self.cache.entry((face.outlines.key.value(), key)).or_insert_with(|| {
            let glyph =
                if key.is_hard { hard(face, key) } else { smooth(&mut self.context, face, key) };
            self.pixels += glyph.image.padded().len();
            glyph
        })
    }
}

fn pixels(steps: u16) -> f32 {
    f32::from(steps) / f32::from(STEPS)
}

fn fits(bounds: Bounds, em: f32) -> bool {
    let edges = [bounds.min.x, bounds.min.y, bounds.max.x, bounds.max.y];
    edges.iter().all(|edge| edge.abs() <= LARGEST * em)
}

fn white(place: zeno::Placement, covers: impl Iterator<Item = u8>) -> Image {
    Image::from_pixels(
        place.width,
        place.height,
        covers.map(|cover| u32::from_ne_bytes([cover; 4])),
    )
}

fn smooth(context: &mut ScaleContext, face: &Face<'_>, key: Key) -> Glyph {
    let [width, height] = key.em.map(pixels);
    let mut scaler = context.builder(face.outlines).size(height).build();
    let outline = scaler.scale_outline(key.glyph).filter(|it| fits(it.bounds(), height));
    let mask = outline.and_then(|_| {
        Render::new(&[Source::Outline])
            .transform(Some(Transform::scale(width / height, 1.0)))
            .offset(Vector::new(pixels(key.phase), 0.0))
            .render(&mut scaler, key.glyph)
    });
    let (place, covers) = mask.map(|mask| (mask.placement, mask.data)).unwrap_or_default();
    let offset = vec2(place.left as f32, -place.top as f32);
    Glyph { image: white(place, covers.into_iter()), offset, advance: 0.0 }
}

/// The glyph as the font's own hints fit it to a screen with no shades of grey.
fn hard(face: &Face<'_>, key: Key) -> Glyph {
    let (em, mut pen) = (pixels(key.em[1]), Pen::default());
    let advance = skrifa::FontRef::new(face.outlines.data).ok().and_then(|font| {
        let (outlines, size) = (font.outline_glyphs(), Size::new(em));
        let options = HintingOptions { engine: Engine::Interpreter, target: Target::Mono };
        let hints = HintingInstance::new(&outlines, size, LocationRef::default(), options).ok();
        let unhinted = DrawSettings::unhinted(size, LocationRef::default());
        let settings = hints.as_ref().map_or(unhinted, |hints| DrawSettings::hinted(hints, false));
        outlines.get(key.glyph.into())?.draw(settings, &mut pen).ok()?.advance_width
    });
    if !fits(zeno::bounds(&pen.0, zeno::Fill::NonZero, None), em) {
        pen.0.clear();
    }
    let (inked, place) = at_centers(&pen.0);
    Glyph {
        image: white(place, inked.into_iter().map(|is_inked| if is_inked { u8::MAX } else { 0 })),
        offset: vec2(place.left as f32, place.top as f32),
        advance: advance.unwrap_or_else(|| face.advance(key.glyph) * em).round(),
    }
}

/// Which pixels have their centres in an outline. Hints are written for that rule.
fn at_centers(outline: &[Command]) -> (Vec<bool>, zeno::Placement) {
    /// The outline is rendered this much larger, and the middle pixel of each block is taken.
    const FINE: u32 = 5;
    let (coarse, place) = Mask::new(outline).render();
    let transform = Transform::translation(-place.left as f32, -place.top as f32);
    let transform = transform.then_scale(FINE as f32, FINE as f32);
    let (width, height) = (place.width * FINE, place.height * FINE);
    let (fine, _) = Mask::new(outline).transform(Some(transform)).size(width, height).render();
    let middle =
        |n: u32| (n / place.width * FINE + FINE / 2) * width + n % place.width * FINE + FINE / 2;
    // A thin stroke of a font with no hints may pass between the centres, and must not vanish.
    let is_inked = |(n, &cover): (u32, &u8)| fine[middle(n) as usize] >= 128 || cover >= 128;
    ((0..).zip(&coarse).map(is_inked).collect(), place)
}

/// Takes down an outline, with y turned to point down.
#[derive(Default)]
struct Pen(Vec<Command>);

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to((x, -y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to((x, -y));
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        self.0.quad_to((cx, -cy), (x, -y));
    }

    fn curve_to(&mut self, ax: f32, ay: f32, bx: f32, by: f32, x: f32, y: f32) {
        self.0.curve_to((ax, -ay), (bx, -by), (x, -y));
    }

    fn close(&mut self) {
        self.0.close();
    }
}
