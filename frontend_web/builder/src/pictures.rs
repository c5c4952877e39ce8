//! PNG to lossy WebP.

use std::io::Cursor;

use anyhow::{Context, anyhow};

const QUALITY: f32 = 85.0;

/// It keeps 96 levels of opacity. With all 256, a sprite's opacity takes more room than its colour.
const ALPHA_QUALITY: i32 = 80;

pub(crate) fn compress(png: &[u8]) -> anyhow::Result<Vec<u8>> {
    let mut decoder = png::Decoder::new(Cursor::new(png));
    decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::STRIP_16);
    let mut reader = decoder.read_info()?;
    let mut samples = vec![0; reader.output_buffer_size().context("the picture is too large")?];
    let frame = reader.next_frame(&mut samples)?;
    if frame.color_type == png::ColorType::GrayscaleAlpha {
        let pixels = samples.as_chunks().0.iter();
        samples = pixels.flat_map(|&[grey, alpha]| [grey, grey, grey, alpha]).collect();
    }

    let mut config = webp::WebPConfig::new().map_err(|()| anyhow!("libwebp cannot start"))?;
    // Colour is stored at half the resolution, and the sharp conversion keeps thin lines their hue.
    (config.quality, config.alpha_quality, config.use_sharp_yuv) = (QUALITY, ALPHA_QUALITY, 1);
    let encoder = webp::Encoder::from_rgba(&samples, frame.width, frame.height);
    Ok(encoder
        .encode_advanced(&config)
        .map_err(|error| anyhow!("libwebp says {error:?}"))?
        .to_vec())
}
