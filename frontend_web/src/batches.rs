//! Gathers a frame's patches into as few draw calls as their order allows.
//!
//! All images share one texture and each quad is clipped already. With premultiplied colours, adding is
//! blending with an alpha of 0. So only a shade or a rarer blend mode ends a batch.

use anglerfish_core::assets::Image;
use anglerfish_core::draw::{Blend, Sampling};
use anglerfish_core::math::{Vec2, vec2};
use anglerfish_core::raster::{Fill, Patch};

use crate::atlas::Atlas;

/// The longest side of a texture that every WebGL2 has. A longer image goes into the atlas in cells of
/// this size, which overlap by a texel so that filtering shows no seam.
const CELL: u32 = 2048;

/// The atlas starts with this side, and doubles once if frames keep filling it.
const ATLAS: u32 = 4096;

/// Each new quad of a blended batch is compared with those before it.
const MOST_BLENDED: usize = 256;

/// The attributes of one instance, as `quad.vert` reads them.
pub(crate) type Quad = [u32; 24];

/// What a draw call does with its quads.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Pass<'a> {
    Plain,
    Multiply,
    /// Multiplies by a light map of this width, in place of the atlas.
    Light(&'a [u32], usize),
    /// Works out a blend mode from a copy of this area, which holds all of the quads.
    Blended(Blend, [i32; 4]),
}

pub(crate) trait Gpu {
    /// The longest side of a texture.
    fn limit(&self) -> u32;

    /// Makes an empty atlas.
    fn allocate(&mut self, side: u32);

    /// Copies the part of `image` at `corner` to a `place` in the atlas.
    fn upload(&mut self, image: &Image, corner: [u32; 2], size: [u32; 2], place: [u32; 2]);

    fn draw(&mut self, quads: &[Quad], pass: Pass<'_>);
}

pub(crate) struct Batches<G> {
    pub gpu: G,
    atlas: Atlas,
    /// How many frames have ended since the atlas was last full.
    frames: u32,
    quads: Vec<Quad>,
    /// That of all of `quads`, with `Alpha` for `Add` too.
    blend: Blend,
    /// Their areas, if they are blended.
    areas: Vec<[i32; 4]>,
}

impl<G: Gpu> Batches<G> {
    pub(crate) fn new(mut gpu: G) -> Self {
        let atlas = Atlas::new(ATLAS.min(gpu.limit()));
        gpu.allocate(atlas.side());
        Self {
            gpu,
            atlas,
            frames: u32::MAX,
            quads: Vec::new(),
            blend: Blend::Alpha,
            areas: Vec::new(),
        }
    }

    pub(crate) fn add(&mut self, patch: &Patch<'_>) {
        match patch.fill {
            Fill::Gradient(bottom) => self.push(patch, quad(patch, 0, bottom, [Vec2::ZERO; 5])),
            Fill::Rounded { core, radius, stroke, sharpness } => {
                let shape =
                    [core, vec2(radius, stroke), vec2(sharpness, 0.0), Vec2::ZERO, Vec2::ZERO];
                self.push(patch, quad(patch, 1, 0, shape));
            }
            Fill::Texels { image, shown, limits, sampling } => {
                self.add_image(patch, image, shown, limits, sampling);
            }
            Fill::Light { nodes, width } => {
                self.flush();
                let everywhere =
                    [Vec2::ZERO, -Vec2::ONE, Vec2::splat(1e9), Vec2::ZERO, Vec2::splat(1e9)];
                self.gpu.draw(&[quad(patch, 2, 0, everywhere)], Pass::Light(nodes, width));
            }
        }
    }

    pub(crate) fn end_frame(&mut self) {
        self.flush();
        self.frames = self.frames.saturating_add(1);
    }

    /// Adds a quad for each cell of the image that the patch reads.
    fn add_image(
        &mut self,
        patch: &Patch<'_>,
        image: &Image,
        shown: [Vec2; 2],
        [low, high]: [Vec2; 2],
        sampling: Sampling,
    ) {
        let [left, top, right, bottom] = patch.area.map(|edge| edge as f32);
        let spans = [patch.per_column * (right - left), patch.per_row * (bottom - top)];
        let least = patch.origin + spans[0].min(Vec2::ZERO) + spans[1].min(Vec2::ZERO);
        let greatest = least + spans[0].abs() + spans[1].abs();
        let (stride, kind) = ((CELL - 1) as f32, if sampling == Sampling::Nearest { 3 } else { 2 });
        let last_cell = ((image.size() - 2.0).max(Vec2::ZERO) / stride).floor();
        let cell_of =
            |point: Vec2| (point.min(high).max(low) / stride).floor().min(last_cell).as_uvec2();
        let (first, last) = (cell_of(least), cell_of(greatest));
        for y in first.y..=last.y {
            for x in first.x..=last.x {
                let corner = vec2(x as f32, y as f32) * stride;
                let Some(place) = self.place(image, [x, y].map(|cell| cell * (CELL - 1))) else {
                    continue;
                };
                // The outer cells also show what is clamped to them.
                let (mut from, mut to) = (shown[0], shown[1]);
                for (axis, cell) in [x, y].into_iter().enumerate() {
                    if cell > first[axis] {
                        from[axis] = from[axis].max(corner[axis]);
                    }
                    if cell < last[axis] {
                        to[axis] = to[axis].min(corner[axis] + stride);
                    }
                }
                let shape = [place - corner, from, to, low.max(corner), high.min(corner + stride)];
                self.push(patch, quad(patch, kind, 0, shape));
            }
        }
    }

    /// Where a cell is in the atlas, to which it is added if need be.
    fn place(&mut self, image: &Image, corner: [u32; 2]) -> Option<Vec2> {
        let place = self.atlas.find(image, corner).or_else(|| {
            let size =
                [image.width() - corner[0], image.height() - corner[1]].map(|it| it.min(CELL));
            let place = self.atlas.add(image, corner, size).or_else(|| {
                self.empty_atlas();
                self.atlas.add(image, corner, size)
            })?;
            self.gpu.upload(image, corner, size, place);
            Some(place)
        })?;
        Some(Vec2::from(place.map(|it| it as f32)))
    }

    fn empty_atlas(&mut self) {
        self.flush();
        let side =
            if self.frames <= 1 { (2 * ATLAS).min(self.gpu.limit()) } else { self.atlas.side() };
        if side != self.atlas.side() {
            self.gpu.allocate(side);
        }
        (self.atlas, self.frames) = (Atlas::new(side), 0);
    }

    fn push(&mut self, patch: &Patch<'_>, quad: Quad) {
        let blend = if patch.blend == Blend::Add { Blend::Alpha } else { patch.blend };
        // A blended quad reads a copy of the frame, which lacks the others of its batch.
        let [left, top, right, bottom] = patch.area;
        let overlaps =
            |it: &[i32; 4]| it[0] < right && left < it[2] && it[1] < bottom && top < it[3];
        if blend != self.blend
            || self.areas.len() == MOST_BLENDED
            || self.areas.iter().any(overlaps)
        {
            self.flush();
        }
        self.blend = blend;
        self.areas.extend((!matches!(blend, Blend::Alpha | Blend::Multiply)).then_some(patch.area));
        self.quads.push(quad);
    }

    fn flush(&mut self) {
        let union = |a: [i32; 4], b: [i32; 4]| {
            [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])]
        };
        let pass = match self.areas.drain(..).reduce(union) {
            Some(area) => Pass::Blended(self.blend, area),
            None if self.blend == Blend::Multiply => Pass::Multiply,
            None => Pass::Plain,
        };
        if !self.quads.is_empty() {
            self.gpu.draw(&self.quads, pass);
            self.quads.clear();
        }
    }
}

/// `quad.frag` says what `kind` and `shape` mean.
fn quad(patch: &Patch<'_>, kind: u32, bottom: u32, shape: [Vec2; 5]) -> Quad {
    let [left, top, right, under] = patch.area.map(|edge| edge as f32);
    let place =
        [vec2(left, top), vec2(right, under), patch.origin, patch.per_column, patch.per_row];
    let mut quad = [0; 24];
    for (words, pair) in quad.chunks_exact_mut(2).zip(place.into_iter().chain(shape)) {
        words.copy_from_slice(&pair.to_array().map(f32::to_bits));
    }
    quad[20..].copy_from_slice(&[patch.color, bottom, kind, (patch.blend == Blend::Add).into()]);
    quad
}

#[cfg(test)]
mod tests {
    use anglerfish_core::draw::{Draw, DrawList, Sprite};
    use anglerfish_core::game::{Dive, Game, SavedData};
    use anglerfish_core::raster::Flattener;
    use anglerfish_core::replay::Replay;
    use anglerfish_core::sim::App;
    use anglerfish_core::time::Tick;
    use rstest::rstest;

    use super::*;

    #[derive(Default)]
    struct Tally {
        side: u32,
        draws: usize,
        texels: u32,
    }

    impl Gpu for Tally {
        fn limit(&self) -> u32 {
            16_384
        }

        fn allocate(&mut self, side: u32) {
            self.side = side;
        }

        fn upload(&mut self, _: &Image, _: [u32; 2], size: [u32; 2], place: [u32; 2]) {
            assert!(place[0] + size[0] <= self.side && place[1] + size[1] <= self.side);
            self.texels += size[0] * size[1];
        }

        fn draw(&mut self, _: &[Quad], _: Pass<'_>) {
            self.draws += 1;
        }
    }

    struct Screen(Batches<Tally>, Flattener);

    impl Screen {
        fn new() -> Self {
            Self(Batches::new(Tally::default()), Flattener::new())
        }

        /// The draw calls of a frame, and the texels that it uploads.
        fn show(&mut self, draw: impl FnOnce(&mut DrawList)) -> (usize, u32) {
            let mut list = DrawList::new();
            draw(&mut list);
            self.1.flatten(&list, 1280, 720, &mut |patch| self.0.add(&patch));
            self.0.end_frame();
            (std::mem::take(&mut self.0.gpu.draws), std::mem::take(&mut self.0.gpu.texels))
        }
    }

    fn blank(width: u32, height: u32) -> Image {
        Image::from_rgba(width, height, &[])
    }

    #[rstest]
    fn no_frame_of_a_winning_dive_takes_over_four_draw_calls(
        #[values("reef", "narrows", "garden", "lures", "maw")] level: &str,
    ) {
        let file = std::fs::read(format!("../core/tests/replays/{level}-2.replay")).unwrap();
        let replay = Replay::<Dive>::from_bytes(level, &file).unwrap();
        let (mut dive, mut screen, mut most) = (replay.start().unwrap(), Screen::new(), 0);
        // The HUD of a game that stands at the start, over every fourth second of the dive.
        let mut game = Game::new(0, SavedData::default()).unwrap();
        game.take_over(&file, Tick(0)).unwrap();
        for (tick, input) in replay.inputs().enumerate() {
            replay.step(&mut dive, input);
            if tick % 240 == 0 {
                let (draws, _) = screen.show(|list| {
                    dive.draw(list, 1.0);
                    game.screen().draw(list, 1.0);
                });
                most = most.max(draws);
            }
        }
        assert!((3..=4).contains(&most), "{most}");
    }

    #[test]
    fn a_huge_image_uploads_only_the_cell_in_view_and_only_once() {
        let (image, mut screen) = (blank(8192, 2100), Screen::new());
        let draw = |list: &mut DrawList| list.sprite(Sprite::new(&image, image.size() / 2.0));
        assert_eq!([screen.show(draw), screen.show(draw)], [(1, CELL * CELL), (1, 0)]);
    }

    #[test]
    fn frames_that_overflow_the_atlas_make_it_grow() {
        let (images, mut screen) = ([(); 5].map(|()| blank(2000, 2000)), Screen::new());
        let draw = |list: &mut DrawList| {
            for image in &images {
                list.sprite(Sprite::new(image, Vec2::ZERO));
            }
        };
        assert_eq!(screen.show(draw), (2, 5 * 2000 * 2000));
        screen.show(draw);
        screen.show(draw);
        assert_eq!(screen.show(draw), (1, 0));
    }

    #[rstest]
    #[case::side_by_side(16.0, 1)]
    #[case::overlapping(8.0, 20)]
    fn blended_sprites_share_a_draw_call_unless_they_overlap(
        #[case] apart: f32,
        #[case] draws: usize,
    ) {
        let tile = |n: u8| {
            Sprite::new(&blank(16, 16), vec2(8.0 + f32::from(n) * apart, 8.0)).blend(Blend::Overlay)
        };
        assert_eq!(Screen::new().show(|list| (0..20).for_each(|n| list.sprite(tile(n)))).0, draws);
    }
}
