//! The synthetic scenes, and how we draw them.

use std::f32::consts::TAU;

use anglerfish_core::assets::Image;
use anglerfish_core::draw::{Blend, CANVAS, Color, DrawList, Light, Rect, Sprite};
use anglerfish_core::math::{Rng, Vec2, vec2};
use anglerfish_core::raster::Rasterizer;

/// The width of a frame.
pub const WIDTH: usize = 1280;
/// Its height.
pub const HEIGHT: usize = 720;
/// The colour behind the sprites.
pub const BACKGROUND: u32 = 0x10_3050;

/// Copies of one image on a plain background. Some cross the edges of the frame.
pub struct Scene {
    pub name: &'static str,
    pub image: Image,
    pub items: Vec<Item>,
    pub blend: Blend,
    /// Whether [`Scene::shade`] follows.
    pub lit: bool,
}

/// One copy of the image.
pub struct Item {
    pub center: Vec2,
    pub scale: f32,
    pub angle: f32,
    pub tint: Color,
}

impl Scene {
    /// 2,000 blended 32 × 32 sprites on whole pixels, each with its own tint and opacity.
    pub fn sprites() -> Self {
        Self::new("sprites", 32, 2_000, |item, rng| {
            let [r, g, b, a] = [(); 4].map(|()| 128 + rng.below(128) as u8);
            item.tint = Color::rgba(r, g, b, a);
        })
    }

    /// The same, each between pixels by a fraction of its own.
    pub fn subpixel() -> Self {
        let (mut scene, mut rng) = (Self::sprites(), Rng::new(2));
        for item in &mut scene.items {
            item.center += vec2(rng.range(0.05, 0.95), rng.range(0.05, 0.95));
        }
        Self { name: "sprites-subpixel", ..scene }
    }

    /// The same again, at 1.5 times the size.
    pub fn zoomed() -> Self {
        let mut scene = Self::subpixel();
        scene.items.iter_mut().for_each(|item| item.scale = 1.5);
        Self { name: "zoomed", ..scene }
    }

    /// 500 rotated, scaled, bilinear 64 × 64 sprites.
    pub fn rotated() -> Self {
        Self::new("rotated", 64, 500, |item, rng| {
            item.center += rng.direction();
            item.scale = rng.range(0.5, 1.5);
            item.angle = rng.range(0.0, TAU);
        })
    }

    /// 10,000 additive 8 × 8 particles on whole pixels, then a light multiplied over the frame.
    pub fn particles() -> Self {
        Self { blend: Blend::Add, lit: true, ..Self::new("particles", 8, 10_000, |_, _| {}) }
    }

    fn new(name: &'static str, side: u32, count: usize, vary: fn(&mut Item, &mut Rng)) -> Self {
        let mut rng = Rng::new(1);
        let item = |_| {
            let center = vec2(rng.range(0.0, CANVAS.x), rng.range(0.0, CANVAS.y)).round();
            let mut item = Item { center, scale: 1.0, angle: 0.0, tint: Color::WHITE };
            vary(&mut item, &mut rng);
            item
        };
        Self {
            name,
            image: ball(side),
            items: (0..count).map(item).collect(),
            blend: Blend::Alpha,
            lit: false,
        }
    }

    /// Whether any item needs a filter.
    pub fn is_filtered(&self) -> bool {
        self.items
            .iter()
            .any(|it| (it.angle, it.scale, it.center.fract()) != (0.0, 1.0, Vec2::ZERO))
    }

    /// The lighting of a lit scene.
    fn shade(list: &mut DrawList) {
        list.light(
            Light { center: CANVAS / 2.0, radius: 500.0, color: Color::hex(0xFF_E0A0) },
            &[],
        );
        list.shade(Color::hex(0x60_7080), Color::hex(0x10_1830));
    }

    /// That lighting as a finished image. The peer is given it; we compute ours in every frame.
    pub fn light_image() -> Vec<u32> {
        let (mut list, mut pixels) = (DrawList::new(), vec![0; WIDTH * HEIGHT]);
        list.fill(Rect::CANVAS, Color::WHITE);
        Self::shade(&mut list);
        Rasterizer::new().render(&list, &mut pixels, WIDTH, HEIGHT);
        pixels
    }
}

/// Our side of a scene.
pub struct Ours<'a> {
    scene: &'a Scene,
    /// Whether the items go to [`DrawList::particles`], and not one by one to [`DrawList::sprite`].
    pub all_at_once: bool,
    list: DrawList,
    pub rasterizer: Rasterizer,
    pixels: Vec<u32>,
}

impl<'a> Ours<'a> {
    /// Ready to draw `scene`.
    pub fn new(scene: &'a Scene) -> Self {
        Self {
            scene,
            all_at_once: scene.blend == Blend::Add,
            list: DrawList::new(),
            rasterizer: Rasterizer::new(),
            pixels: vec![0; WIDTH * HEIGHT],
        }
    }

    /// Draws one frame.
    pub fn frame(&mut self) -> &[u32] {
        let (scene, list) = (self.scene, &mut self.list);
        list.clear();
        list.fill(Rect::CANVAS, Color::hex(BACKGROUND));
        let sprite = |center| Sprite::new(&scene.image, center).blend(scene.blend);
        if self.all_at_once {
            list.particles(sprite(Vec2::ZERO), scene.items.iter().map(|it| (it.center, it.tint)));
        } else {
            for it in &scene.items {
                list.sprite(sprite(it.center).scale(it.scale).rotate(it.angle).tint(it.tint));
            }
        }
        if scene.lit {
            Scene::shade(list);
        }
        self.rasterizer.render(list, &mut self.pixels, WIDTH, HEIGHT);
        &self.pixels
    }
}

/// A many-coloured ball with an opaque middle. It fades out before the edge of the image, where
/// libraries differ in what they read.
fn ball(side: u32) -> Image {
    let radius = side as f32 / 2.0;
    let texel = |index: u32| {
        let at = vec2((index % side) as f32, (index / side) as f32) + 0.5;
        let opacity = (radius - 0.5 - at.distance(Vec2::splat(radius))) / radius * 3.0;
        let [red, green] = (at / side as f32 * 255.0).to_array();
        [red as u8, green as u8, 200, (opacity * 255.0) as u8]
    };
    Image::from_rgba(side, side, &(0..side * side).flat_map(texel).collect::<Vec<_>>())
}
