//! Renders the letters of TrueType and OpenType faces.

use skrifa::MetadataProvider;
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::{DrawSettings, Engine, HintingInstance, HintingOptions, OutlinePen, Target};
use swash::scale::ScaleContext;
use swash::zeno::{self, Bounds, Command, Mask, Origin, PathBuilder, PathData, Transform, Vector};

use super::glyph::{Glyph, Key, LARGEST, pixels, white};
use crate::draw::font::OutlineFace;
use crate::math::vec2;

/// How far each edge of a thickened letter moves, in ems.
const BOLDER: f32 = 0.022;

fn fits(bounds: Bounds, em: f32) -> bool {
    let edges = [bounds.min.x, bounds.min.y, bounds.max.x, bounds.max.y];
    edges.iter().all(|edge| edge.abs() <= LARGEST * em)
}

pub(super) fn smooth(context: &mut ScaleContext, face: &OutlineFace, key: Key) -> Glyph {
    let [width, height] = key.em.map(pixels);
    let mut scaler = context.builder(face.tables()).size(height).build();
    let outline = scaler.scale_outline(key.glyph).filter(|it| fits(it.bounds(), height));
    let (place, covers) = outline.map_or_else(Default::default, |mut outline| {
        if key.is_bold && !face.is_bold {
            outline.embolden(BOLDER * height, BOLDER * height);
        }
        outline.transform(&Transform::scale(width / height, 1.0));
        // swash's own `Render` would link its colour and bitmap glyphs, and zeno once more for its type of path.
        let (path, pen) =
            (outline.path().commands().collect::<Vec<_>>(), Vector::new(pixels(key.phase), 0.0));
        let mut covers = Vec::new();
        let place = Mask::new(&path[..])
            .origin(Origin::BottomLeft)
            .offset(pen)
            .render_offset(pen)
            .inspect(|_, width, height| covers.resize((width * height) as usize, 0))
            .render_into(&mut covers, None);
        (place, covers)
    });
    let offset = vec2(place.left as f32, -place.top as f32);
    Glyph { image: white(place.width, place.height, covers), offset, advance: 0.0, natural: 0.0 }
}

/// The glyph as the font's own hints fit it to a screen with no shades of grey.
pub(super) fn hard(face: &OutlineFace, key: Key) -> Glyph {
    let (em, mut pen) = (pixels(key.em[1]), Pen::default());
    let advance = skrifa::FontRef::from_index(face.tables().data, 0).ok().and_then(|font| {
        let (outlines, size) = (font.outline_glyphs(), Size::new(em));
        let options = HintingOptions { engine: Engine::Interpreter, target: Target::Mono };
        let hints = HintingInstance::new(&outlines, size, LocationRef::default(), options).ok();
        let unhinted = DrawSettings::unhinted(size, LocationRef::default());
        let settings = hints.as_ref().map_or(unhinted, |hints| DrawSettings::hinted(hints, false));
        outlines.get(key.glyph.into())?.draw(settings, &mut pen).ok()?.advance_width
    });
    if !fits(zeno::bounds(&pen.0[..], zeno::Fill::NonZero, None), em) {
        pen.0.clear();
    }
    let (inked, place) = at_centers(&pen.0);
    let natural = face.tables().glyph_metrics(&[]).scale(1.0).advance_width(key.glyph);
    Glyph {
        image: white(
            place.width,
            place.height,
            inked.into_iter().map(|it| if it { u8::MAX } else { 0 }),
        ),
        offset: vec2(place.left as f32, place.top as f32),
        advance: advance.unwrap_or(natural * em).round(),
        natural,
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
