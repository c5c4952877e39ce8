//! The scenes as `vello_cpu` draws them fastest: one thread, its 8-bit pipeline, reused contexts.

use std::sync::Arc;

use anglerfish_core::draw::Color;
use vello_common::paint::{Tint, TintMode};
use vello_cpu::color::{AlphaColor, PremulRgba8, Srgb};
use vello_cpu::kurbo::{Affine, Rect};
use vello_cpu::peniko::{ImageQuality, ImageSampler};
use vello_cpu::{
    Image, ImageSource, Pixmap, RasterizerSettings, RenderContext, Resources, TargetInit,
};

use anglerfish_subject::scene::{BACKGROUND, HEIGHT, Scene, WIDTH};

pub(super) struct Peer<'a> {
    scene: &'a Scene,
    image: Image,
    context: RenderContext,
    resources: Resources,
    target: Pixmap,
}

impl<'a> Peer<'a> {
    pub(super) fn new(scene: &'a Scene) -> Self {
        let side = scene.image.width() as u16;
        let mut texels = Pixmap::new(side, side);
        for (texel, pixel) in texels.data_mut().iter_mut().zip(scene.image.pixels()) {
            let [a, r, g, b] = pixel.to_be_bytes();
            *texel = PremulRgba8 { r, g, b, a };
        }
        // Sprites on whole pixels need no filter.
        let quality = if scene.is_filtered() { ImageQuality::Medium } else { ImageQuality::Low };
        let sampler = ImageSampler { quality, ..ImageSampler::default() };
        Self {
            scene,
            image: Image { image: ImageSource::Pixmap(Arc::new(texels)), sampler },
            context: RenderContext::new(WIDTH as u16, HEIGHT as u16),
            resources: Resources::new(),
            target: Pixmap::new(WIDTH as u16, HEIGHT as u16),
        }
    }

    pub(super) fn frame(&mut self) {
        let (context, side) = (&mut self.context, f64::from(self.scene.image.width()));
        context.reset();
        context.set_paint(self.image.clone());
        for item in &self.scene.items {
            let place = Affine::translate((f64::from(item.center.x), f64::from(item.center.y)))
                * Affine::rotate(item.angle.into())
                * Affine::scale(item.scale.into())
                * Affine::translate((-side / 2.0, -side / 2.0));
            context.set_transform(place);
            let tint = Tint { color: color(item.tint), mode: TintMode::Multiply };
            context.set_tint((item.tint != Color::WHITE).then_some(tint));
            context.fill_rect(&Rect::new(0.0, 0.0, side, side));
        }
        context.flush();
        let target_init = TargetInit::Clear(color(Color::hex(BACKGROUND)));
        let settings = RasterizerSettings { target_init, ..RasterizerSettings::default() };
        context.render_with(&mut self.target, &mut self.resources, settings);
    }

    /// The last frame, in our format.
    pub(super) fn pixels(&self) -> Vec<u32> {
        self.target
            .data()
            .iter()
            .map(|pixel| u32::from_be_bytes([0, pixel.r, pixel.g, pixel.b]))
            .collect()
    }
}

fn color(Color { r, g, b, a }: Color) -> AlphaColor<Srgb> {
    AlphaColor::from_rgba8(r, g, b, a)
}
