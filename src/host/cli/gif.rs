//! Animated GIFs with one palette, so that nothing flickers, and only the changes in each frame.

use std::io::{self, Write};

use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, Frame, Repeat};

use crate::host::frame_buffer::rgb;

/// The palette's last entry, which lets the frame before show through.
const UNCHANGED: u8 = 255;

/// A pixel that has drifted no further than this in any channel is left as it is.
const TOLERANCE: u8 = 3;

/// Offsets that break the bands in soft light into a fine, fixed pattern.
const DITHER: [[i8; 2]; 2] = [[-3, 1], [3, -1]];

/// 255 colours, and a cache of the nearest one to each colour of 6 bits a channel.
pub(super) struct Palette {
    colors: Vec<[u8; 3]>,
    nearest: Vec<Option<u8>>,
    /// Whether it is for pixel art. Its colours are then sorted, and nothing is dithered.
    is_exact: bool,
}

impl Palette {
    /// Chooses colours for pictures like these `0RGB` pixels.
    pub(super) fn new(samples: &[u32]) -> Self {
        // Each colour counts by the root of its area, or water would take the whole palette.
        let mut sorted: Vec<u32> = samples.iter().map(|pixel| pixel & 0x00FC_FCFC).collect();
        sorted.sort_unstable();
        let weighted = sorted.chunk_by(u32::eq).flat_map(|run| &run[..run.len().isqrt()]);
        let rgba: Vec<u8> =
            weighted.flat_map(|pixel| (pixel << 8 | 0x0202_02FF).to_be_bytes()).collect();
        // The quantiser learns too little from a few pixels.
        let rgba = rgba.repeat(400_000 / rgba.len().max(1) + 1);
        let colors = NeuQuant::new(1, UNCHANGED.into(), &rgba).color_map_rgb();
        Self {
            colors: colors.as_chunks().0.to_vec(),
            nearest: vec![None; 1 << 18],
            is_exact: false,
        }
    }

    /// Takes the commonest colours of the samples as they are.
    pub(super) fn for_pixel_art(samples: &[u32]) -> Self {
        let mut sorted = samples.to_vec();
        sorted.sort_unstable();
        let mut runs: Vec<&[u32]> = sorted.chunk_by(u32::eq).collect();
        if runs.len() > 2 * usize::from(UNCHANGED) {
            // It has soft light or gradients after all.
            return Self::new(samples);
        }
        runs.sort_by_key(|run| std::cmp::Reverse(run.len()));
        let mut colors: Vec<_> =
            runs.iter().take(UNCHANGED.into()).map(|run| rgb(run[0])).collect();
        colors.resize(UNCHANGED.into(), [0; 3]);
        colors.sort_unstable();
        Self { colors, nearest: vec![None; 1 << 18], is_exact: true }
    }

    fn index(&mut self, color: [u8; 3]) -> u8 {
        if let Some(Ok(index)) = self.is_exact.then(|| self.colors.binary_search(&color)) {
            return index as u8;
        }
        let key = color.iter().fold(0, |key, &channel| key << 6 | usize::from(channel >> 2));
        *self.nearest[key].get_or_insert_with(|| {
            let error = |entry: &[u8; 3]| -> u32 {
                (0..3).map(|i| u32::from(entry[i].abs_diff(color[i] & !3 | 2)).pow(2)).sum()
            };
            (0..).zip(&self.colors).min_by_key(|(_, entry)| error(entry)).map_or(0, |(i, _)| i)
        })
    }
}

/// A GIF being written. It loops for ever.
pub(super) struct Gif<W: Write> {
    encoder: Encoder<W>,
    palette: Palette,
    frame: Frame<'static>,
    /// For each pixel, the colour that it was last set for and the entry that stood for it.
    shown: Vec<Option<([u8; 3], u8)>>,
}

impl<W: Write> Gif<W> {
    pub(super) fn new(out: W, width: u16, height: u16, palette: Palette) -> io::Result<Self> {
        let mut encoder =
            Encoder::new(out, width, height, palette.colors.as_flattened()).map_err(failure)?;
        encoder.set_repeat(Repeat::Infinite).map_err(failure)?;
        let (dispose, transparent) = (DisposalMethod::Keep, Some(UNCHANGED));
        let frame = Frame { width, height, dispose, transparent, ..Frame::default() };
        let shown = vec![None; usize::from(width) * usize::from(height)];
        Ok(Self { encoder, palette, frame, shown })
    }

    /// Adds `0RGB` pixels that show for `delay` hundredths of a second.
    pub(super) fn add(&mut self, pixels: &[u32], delay: u16) -> io::Result<()> {
        let width = usize::from(self.frame.width);
        let (tolerance, dither) =
            if self.palette.is_exact { (0, [[0; 2]; 2]) } else { (TOLERANCE, DITHER) };
        let indices =
            pixels.iter().zip(&mut self.shown).enumerate().map(|(at, (&pixel, shown))| {
                let color = rgb(pixel);
                let near = |old: [u8; 3]| (0..3).all(|i| old[i].abs_diff(color[i]) <= tolerance);
                if shown.is_some_and(|(old, _)| near(old)) {
                    return UNCHANGED;
                }
                let offset = dither[at / width % 2][at % width % 2];
                let index =
                    self.palette.index(color.map(|channel| channel.saturating_add_signed(offset)));
                let same = shown.replace((color, index)).is_some_and(|(_, old)| old == index);
                if same { UNCHANGED } else { index }
            });
        self.frame.buffer = indices.collect();
        self.frame.delay = delay;
        self.encoder.write_frame(&self.frame).map_err(failure)
    }

    pub(super) fn finish(self) -> io::Result<W> {
        self.encoder.into_inner().map_err(failure)
    }
}

fn failure(error: gif::EncodingError) -> io::Error {
    match error {
        gif::EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_decoded_frame_is_close_to_its_picture() {
        let picture =
            |shift: u32| (0..64 * 64).map(move |i| ((i % 64 + shift) << 17) | (i / 64 * 3));
        let pictures: Vec<Vec<u32>> = [0, 1, 2, 40].map(|shift| picture(shift).collect()).into();
        let mut gif = Gif::new(Vec::new(), 64, 64, Palette::new(&pictures.concat())).unwrap();
        for pixels in &pictures {
            gif.add(pixels, 5).unwrap();
        }

        let bytes = gif.finish().unwrap();
        let mut decoder = gif::DecodeOptions::new().read_info(&bytes[..]).unwrap();
        let colors = decoder.global_palette().unwrap().as_chunks::<3>().0.to_vec();
        let mut screen = vec![[0; 3]; 64 * 64];
        for pixels in &pictures {
            let frame = decoder.read_next_frame().unwrap().unwrap();
            for ((seen, &index), &pixel) in screen.iter_mut().zip(&*frame.buffer).zip(pixels) {
                *seen = if index == UNCHANGED { *seen } else { colors[usize::from(index)] };
                assert!((0..3).all(|i| seen[i].abs_diff(rgb(pixel)[i]) < 32), "{seen:?} {pixel:x}");
            }
        }
    }
}
