//! Draws with the rasteriser, where there is no WebGL2.

use anglerfish_core::draw::DrawList;
use anglerfish_core::raster::Rasterizer;
use wasm_bindgen::{Clamped, JsValue};
use web_sys::{CanvasRenderingContext2d, ImageData};

/// The most pixels of a frame. The page stretches a larger one from this size, which keeps it playable.
const MOST_PIXELS: f32 = 1280.0 * 720.0;

pub(crate) struct Software {
    context: CanvasRenderingContext2d,
    rasterizer: Rasterizer,
    pixels: Vec<u32>,
}

impl Software {
    pub(crate) fn new(context: CanvasRenderingContext2d) -> Self {
        Self { context, rasterizer: Rasterizer::new(), pixels: Vec::new() }
    }

    /// The size at which it paints a picture that has this many pixels on the display.
    pub(crate) fn size_for([width, height]: [u32; 2]) -> [u32; 2] {
        let scale = (MOST_PIXELS / (width as f32 * height as f32)).sqrt().min(1.0);
        [width, height].map(|side| ((side as f32 * scale).round() as u32).max(1))
    }

    pub(crate) fn draw(
        &mut self,
        list: &DrawList,
        [width, height]: [u32; 2],
    ) -> Result<(), JsValue> {
        self.pixels.resize(width as usize * height as usize, 0);
        self.rasterizer.render(list, &mut self.pixels, width as usize, height as usize);
        for pixel in &mut self.pixels {
            *pixel = (*pixel << 8 | 0xFF).to_be();
        }
        let image = ImageData::new_with_u8_clamped_array(
            Clamped(bytemuck::cast_slice(&self.pixels)),
            width,
        )?;
        self.context.put_image_data(&image, 0.0, 0.0)
    }
}
