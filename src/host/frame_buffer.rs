//! Draw lists as pixels, a band of rows to each thread.

use std::io;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use anglerfish_core::draw::{Canvas, Draw, DrawList};
use anglerfish_core::raster::Rasterizer;
use rayon_core::{ThreadPool, ThreadPoolBuilder};

/// Past this many bands, memory is the limit and not the cores.
const MOST_BANDS: usize = 4;

/// A frame buffer and the rasterisers that fill it.
pub(super) struct FrameBuffer {
    bands: Vec<Rasterizer>,
    /// A thread for each band, unless the system refused them.
    pool: Option<ThreadPool>,
    pixels: Vec<u32>,
}

impl FrameBuffer {
    pub(super) fn new() -> Self {
        Self::with_bands(super::cores::count().min(MOST_BANDS))
    }

    fn with_bands(count: usize) -> Self {
        let pool =
            ThreadPoolBuilder::new().num_threads(count).thread_name(|band| format!("band {band}"));
        let bands = (0..count).map(|_| Rasterizer::new()).collect();
        Self { bands, pool: pool.build().ok(), pixels: Vec::new() }
    }

    /// The `0RGB` pixels of `list`, at a size of at least 1 × 1.
    pub(super) fn paint(&mut self, list: &DrawList, size: (usize, usize)) -> &[u32] {
        self.paint_while(list, size, Duration::MAX, || ());
        &self.pixels
    }

    /// Paints on other threads, and calls `meanwhile` at each `interval` until they are done.
    pub(super) fn paint_while(
        &mut self,
        list: &DrawList,
        (width, height): (usize, usize),
        interval: Duration,
        mut meanwhile: impl FnMut(),
    ) {
        let rows = height.div_ceil(self.bands.len());
        self.pixels.resize(width * height, 0);
        let Some(pool) = &self.pool else {
            return self.bands[0].render(list, &mut self.pixels, width, height);
        };
        let bands = self.bands.iter_mut().zip(self.pixels.chunks_mut(rows * width));
        // Nothing is sent: the channel closes when the last band is done.
        let (working, done) = channel::<()>();
        pool.in_place_scope(|scope| {
            for (index, (rasterizer, band)) in bands.enumerate() {
                let working = working.clone();
                scope.spawn(move |_| {
                    rasterizer.render_band(list, band, width, height, index * rows);
                    drop(working);
                });
            }
            drop(working);
            while done.recv_timeout(interval) == Err(RecvTimeoutError::Timeout) {
                meanwhile();
            }
        });
    }

    /// The last picture painted.
    pub(super) fn pixels(&self) -> &[u32] {
        &self.pixels
    }
}

/// A PNG file of `scene` as it stands, at the size of a new window.
pub(super) fn png(scene: &impl Draw, canvas: Canvas) -> io::Result<Vec<u8>> {
    let (mut list, mut frame, mut file) = (DrawList::on(canvas), FrameBuffer::new(), Vec::new());
    scene.draw(&mut list, 1.0);
    let (width, height) = canvas.window_size();
    let pixels = frame.paint(&list, (width, height));
    let mut encoder = png::Encoder::new(&mut file, width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixels.iter().flat_map(|&pixel| rgb(pixel)).collect::<Vec<u8>>())?;
    writer.finish()?;
    Ok(file)
}

pub(super) fn rgb(pixel: u32) -> [u8; 3] {
    let [_, channels @ ..] = pixel.to_be_bytes();
    channels
}

#[cfg(test)]
mod tests {
    use anglerfish_core::draw::{Color, Rect, Text};
    use rstest::rstest;

    use super::*;

    #[rstest]
    fn any_number_of_threads_paints_the_same_picture(
        #[values(2, 4)] bands: usize,
        #[values((1, 1), (161, 91))] size: (usize, usize),
    ) {
        let mut list = DrawList::new();
        list.gradient(Rect::CANVAS, Color::hex(0x0020_4060), Color::WHITE);
        list.text(Text::new("Deep", Rect::CANVAS).size(400.0));
        let mut one = FrameBuffer::with_bands(1);
        let mut many = FrameBuffer::with_bands(bands);
        assert_eq!(many.paint(&list, size), one.paint(&list, size));
        let mut refused = FrameBuffer { pool: None, ..FrameBuffer::with_bands(bands) };
        assert_eq!(refused.paint(&list, size), one.pixels());
    }
}
