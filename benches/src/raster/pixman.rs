//! The scenes as pixman draws them fastest.

use anglerfish_core::draw::{Blend, Color};
use anglerfish_core::glam::Affine2;
use anglerfish_core::math::{Vec2, vec2};
use pixman::{Filter, FormatCode, Image, ImageRef, Operation, Solid};

use anglerfish_subject::scene::{BACKGROUND, HEIGHT, Item, Scene, WIDTH};

const FRAME: (i32, i32) = (WIDTH as i32, HEIGHT as i32);
const ORIGIN: (i32, i32) = (0, 0);

pub(super) struct Peer<'a> {
    scene: &'a Scene,
    /// Made ahead of time, since pixman allocates each one. `None` stands for white.
    tints: Vec<Option<Solid<'static>>>,
    is_filtered: bool,
    texels: Vec<u32>,
    light: Option<Vec<u32>>,
    pixels: Vec<u32>,
}

impl<'a> Peer<'a> {
    pub(super) fn new(scene: &'a Scene) -> Self {
        let tint = |item: &Item| (item.tint != Color::WHITE).then(|| solid(item.tint));
        Self {
            scene,
            tints: scene.items.iter().map(tint).collect(),
            is_filtered: scene.is_filtered(),
            texels: scene.image.pixels().to_vec(),
            light: scene.lit.then(Scene::light_image),
            pixels: vec![0; WIDTH * HEIGHT],
        }
    }

    pub(super) fn frame(&mut self) -> &[u32] {
        self.draw();
        &self.pixels
    }

    fn draw(&mut self) {
        let (size, side) = (self.scene.image.size(), self.scene.image.width() as usize);
        let square = (side as i32, side as i32);
        let operation =
            if self.scene.blend == Blend::Add { Operation::Add } else { Operation::Over };
        let mut target = wrap(&mut self.pixels, WIDTH);
        let mut image = wrap(&mut self.texels, side);
        image.set_component_alpha(true);
        let mut tinted = Image::new(FormatCode::A8R8G8B8, side, side, true).expect("memory");

        let [background, clear] = [Color::hex(BACKGROUND), Color::TRANSPARENT].map(solid);
        target.composite32(Operation::Src, &background, None, ORIGIN, ORIGIN, ORIGIN, FRAME);
        for (item, tint) in self.scene.items.iter().zip(&self.tints) {
            // No one operation tints and blends: a coloured mask would also colour the coverage.
            let source = match tint {
                Some(tint) => {
                    // Clearing and adding both have fast paths, so they beat one masked copy.
                    tinted.composite32(
                        Operation::Src,
                        &clear,
                        None,
                        ORIGIN,
                        ORIGIN,
                        ORIGIN,
                        square,
                    );
                    tinted.composite32(
                        Operation::Add,
                        tint,
                        Some(&image),
                        ORIGIN,
                        ORIGIN,
                        ORIGIN,
                        square,
                    );
                    &mut *tinted
                }
                None => &mut *image,
            };
            if self.is_filtered {
                filtered(&mut target, source, item, size);
                continue;
            }
            let corner = (item.center - size / 2.0).as_ivec2().into();
            target.composite32(operation, source, None, ORIGIN, ORIGIN, corner, square);
        }
        if let Some(light) = &mut self.light {
            // This multiplies channel by channel in SSE2, where `Operation::Multiply` is plain C.
            let (mut light, white) = (wrap(light, WIDTH), solid(Color::WHITE));
            light.set_component_alpha(true);
            target.composite32(
                Operation::InReverse,
                &white,
                Some(&light),
                ORIGIN,
                ORIGIN,
                ORIGIN,
                FRAME,
            );
        }
    }
}

/// Blends `image` through its transform, over its bounding box only. With no angle, pixman has a fast
/// path for that in SSE2.
fn filtered(target: &mut Image<'_, '_>, image: &mut ImageRef, item: &Item, size: Vec2) {
    let place =
        Affine2::from_scale_angle_translation(Vec2::splat(item.scale), item.angle, item.center);
    let extent = place.matrix2.abs() * size / 2.0;
    let (low, high) = ((item.center - extent).floor(), (item.center + extent).ceil());
    let inverse =
        Affine2::from_translation(size / 2.0) * place.inverse() * Affine2::from_translation(low);
    let row = |pick: Vec2| {
        [inverse.x_axis, inverse.y_axis, inverse.translation]
            .map(|column| f64::from(column.dot(pick)))
    };
    image
        .set_transform([row(vec2(1.0, 0.0)), row(vec2(0.0, 1.0)), [0.0, 0.0, 1.0]])
        .expect("memory");
    image.set_filter(Filter::Bilinear, &[]).expect("memory");
    let (corner, size) = (low.as_ivec2().into(), (high - low).as_ivec2().into());
    target.composite32(Operation::Over, image, None, ORIGIN, ORIGIN, corner, size);
}

fn wrap(pixels: &mut [u32], width: usize) -> Image<'_, 'static> {
    let height = pixels.len() / width;
    Image::from_slice_mut(FormatCode::A8R8G8B8, width, height, pixels, width * 4, false)
        .expect("memory")
}

fn solid(color: Color) -> Solid<'static> {
    let Color { r, g, b, .. } = color.tint(Color::rgb(color.a, color.a, color.a));
    Solid::new(u32::from_be_bytes([color.a, r, g, b])).expect("memory")
}
