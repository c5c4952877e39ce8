//! PNG and JPEG files as premultiplied pixels.

use std::io::Cursor;

use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::premultiply::premultiply;

/// A browser build may leave the decoder out, as it may the parts in `gui/left_out.rs`.
const WITHOUT_JPEG: bool = option_env!("ANGLERFISH_WITHOUT_JPEG").is_some();

/// The width, the height and the memory that holds the rows; or else what is wrong with the file.
type Decoded = Result<(u32, u32, Vec<u32>), String>;

/// `allocate` is given the width and height, and returns clear memory for them or a refusal.
pub(super) fn decode(
    bytes: &[u8],
    allocate: impl FnOnce(u32, u32) -> Result<Vec<u32>, String>,
) -> Decoded {
    match bytes {
        [0x89, b'P', b'N', b'G', ..] => png(bytes, allocate),
        [0xFF, 0xD8, ..] if WITHOUT_JPEG => Err("this build reads no JPEG; save it as PNG".into()),
        [0xFF, 0xD8, ..] => jpeg(bytes, allocate),
        #[cfg(feature = "streamed")]
        [b'R', b'I', b'F', b'F', ..] => webp(bytes, allocate),
        _ => Err("not a PNG or JPEG image; save it as one".into()),
    }
}

fn png(bytes: &[u8], allocate: impl FnOnce(u32, u32) -> Result<Vec<u32>, String>) -> Decoded {
    let damaged = |cause| format!("damaged PNG image: {cause}");
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::STRIP_16);
    let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
    let mut pixels = allocate(width, height)?;
    let mut reader = decoder.read_info().map_err(damaged)?;
    let frame = reader.next_frame(bytemuck::cast_slice_mut(&mut pixels)).map_err(damaged)?;
    widen(&mut pixels, frame.width as usize * frame.height as usize, frame.color_type.samples());
    Ok((frame.width, frame.height, pixels))
}

fn jpeg(bytes: &[u8], allocate: impl FnOnce(u32, u32) -> Result<Vec<u32>, String>) -> Decoded {
    let damaged = |cause| format!("damaged JPEG image: {cause}");
    // Without strict mode, a file that is cut short would come out half grey.
    let options = DecoderOptions::default()
        .set_strict_mode(true)
        .set_max_width(u16::MAX.into())
        .set_max_height(u16::MAX.into())
        .jpeg_set_out_colorspace(ColorSpace::RGB);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    decoder.decode_headers().map_err(damaged)?;
    let (width, height) = decoder.dimensions().unwrap_or_default();
    let mut pixels = allocate(width as u32, height as u32)?;
    let samples = &mut bytemuck::cast_slice_mut(&mut pixels)[..3 * width * height];
    decoder.decode_into(samples).map_err(damaged)?;
    widen(&mut pixels, width * height, 3);
    Ok((width as u32, height as u32, pixels))
}

/// What a build for browsers makes of a game's PNG files.
#[cfg(feature = "streamed")]
fn webp(bytes: &[u8], allocate: impl FnOnce(u32, u32) -> Result<Vec<u32>, String>) -> Decoded {
    let damaged = |cause| format!("damaged WebP image: {cause}");
    let mut decoder = image_webp::WebPDecoder::new(Cursor::new(bytes)).map_err(damaged)?;
    let ((width, height), samples) = (decoder.dimensions(), 3 + usize::from(decoder.has_alpha()));
    let (mut pixels, count) = (allocate(width, height)?, width as usize * height as usize);
    let memory = &mut bytemuck::cast_slice_mut(&mut pixels)[..samples * count];
    decoder.read_image(memory).map_err(damaged)?;
    widen(&mut pixels, count, samples);
    Ok((width, height, pixels))
}

/// Turns the samples at the start of `memory` into `count` pixels. It works from the end, so that no
/// sample is overwritten before it is read.
fn widen(memory: &mut [u32], count: usize, samples: usize) {
    const PIECE: usize = 256;
    for start in (0..count).step_by(PIECE).rev().filter(|_| samples < 4) {
        let (end, mut piece) = (count.min(start + PIECE), [[0_u8; 4]; PIECE]);
        let bytes = &bytemuck::cast_slice(memory)[start * samples..end * samples];
        if samples == 3 {
            piece
                .iter_mut()
                .zip(bytes.as_chunks().0)
                .for_each(|(to, &[r, g, b])| *to = [r, g, b, 255]);
        } else {
            piece
                .iter_mut()
                .zip(bytes.as_chunks().0)
                .for_each(|(to, &[grey, a])| *to = [grey, grey, grey, a]);
        }
        bytemuck::cast_slice_mut(&mut memory[start..end]).copy_from_slice(&piece[..end - start]);
    }
    premultiply(&mut memory[..count]);
}
