//! Pictures in memory.

use std::collections::BTreeMap;
use std::fmt;
use std::io::Cursor;
use std::sync::{Arc, OnceLock};

use super::ink::Ink;
use super::{Color, PixelBudget};
use crate::files::{FileError, Files};
use crate::math::{Vec2, vec2};

/// A picture that never changes. Clones share their pixels.
///
/// ```
/// use anglerfish_core::assets::Image;
///
/// let image = Image::from_rgba(2, 1, &[255, 0, 0, 255, 0, 0, 255, 128]);
/// assert_eq!(image.pixels(), [0xFFFF_0000, 0x8000_0080]);
///
/// let error = Image::decode("fish.png", b"GIF89a").unwrap_err();
/// assert_eq!(error.to_string(), "fish.png: not a PNG image; save it as one");
/// ```
#[derive(Clone)]
pub struct Image(Arc<Pixels>);

struct Pixels {
    width: u32,
    height: u32,
    /// The rows, then a spare row and [`Image::PADDING`] more, all transparent.
    padded: Box<[u32]>,
    half: OnceLock<Image>,
    ink: OnceLock<Ink>,
}

impl Image {
    /// The greatest width or height.
    pub const LIMIT: u32 = 8192;

    /// Lets the rasteriser load a whole vector from any pixel, or from the one below it.
    pub(crate) const PADDING: usize = 64;

    /// Decodes a PNG file of any colour type and depth. `path` names it in errors.
    ///
    /// # Errors
    /// If it is not a PNG file, is damaged, or is larger than [`LIMIT`](Self::LIMIT).
    pub fn decode(path: &str, bytes: &[u8]) -> Result<Self, FileError> {
        Self::decode_within(path, bytes, &mut PixelBudget::default())
    }

    /// As [`decode`](Self::decode), for one of many pictures that a file names.
    pub(crate) fn decode_within(
        path: &str,
        bytes: &[u8],
        budget: &mut PixelBudget,
    ) -> Result<Self, FileError> {
        if !bytes.starts_with(b"\x89PNG") {
            return Err(FileError::new(path, "not a PNG image; save it as one"));
        }
        let damaged = |cause| FileError::new(path, format!("damaged PNG image: {cause}"));
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::STRIP_16);
        let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
        Self::check_size(path, width, height)?;
        budget.spend(path, Self::padded_length(width, height))?;

        // A pixel has two or four samples. They are decoded into the image's own memory, and turned
        // into pixels from the end, so that none is overwritten before it is read.
        let mut reader = decoder.read_info().map_err(damaged)?;
        let mut padded = vec![0_u32; Self::padded_length(width, height)];
        let frame = reader.next_frame(bytemuck::cast_slice_mut(&mut padded)).map_err(damaged)?;
        let (width, height) = (frame.width, frame.height);
        for at in (0..width as usize * height as usize).rev() {
            let color = if frame.color_type.samples() == 4 {
                let [r, g, b, a] = padded[at].to_ne_bytes();
                Color::rgba(r, g, b, a)
            } else {
                let [grey, a] = padded[at / 2].to_ne_bytes().as_chunks().0[at % 2];
                Color::rgba(grey, grey, grey, a)
            };
            padded[at] = color.premultiplied();
        }
        padded.truncate(Self::padded_length(width, height));
        Ok(Self::from_padded(width, height, padded))
    }

    /// An image from rows of red, green, blue and straight alpha bytes.
    ///
    /// Pixels that `rgba` lacks are transparent, and those past [`LIMIT`](Self::LIMIT) are cut off.
    pub fn from_rgba(width: u32, height: u32, rgba: &[u8]) -> Self {
        let rows = rgba.as_chunks().0.chunks(width.max(1) as usize);
        let pixels = rows.flat_map(|row| row.iter().take(Self::LIMIT as usize));
        let pixels = pixels.map(|&[r, g, b, a]| Color::rgba(r, g, b, a).premultiplied());
        Self::from_pixels(width.min(Self::LIMIT), height.min(Self::LIMIT), pixels)
    }

    /// An image from premultiplied pixels. Its size must be within the limit.
    pub(crate) fn from_pixels(width: u32, height: u32, pixels: impl Iterator<Item = u32>) -> Self {
        let count = width as usize * height as usize;
        let length = Self::padded_length(width, height);
        let mut padded = Vec::with_capacity(length);
        pixels.take(count).for_each(|pixel| padded.push(pixel));
        padded.resize(length, 0);
        Self::from_padded(width, height, padded)
    }

    fn padded_length(width: u32, height: u32) -> usize {
        width as usize * (height as usize + 1) + Self::PADDING
    }

    fn from_padded(width: u32, height: u32, padded: Vec<u32>) -> Self {
        Self(Arc::new(Pixels {
            width,
            height,
            padded: padded.into(),
            half: OnceLock::new(),
            ink: OnceLock::new(),
        }))
    }

    /// Refuses a size past the limit. Loaders call this before they allocate.
    pub(crate) fn check_size(path: &str, width: u32, height: u32) -> Result<(), FileError> {
        let limit = Self::LIMIT;
        if width > limit || height > limit {
            let cause =
                format!("{width} × {height} pixels is past the image limit of {limit} × {limit}");
            return Err(FileError::new(path, cause));
        }
        Ok(())
    }

    /// The width in pixels.
    #[inline]
    pub fn width(&self) -> u32 {
        self.0.width
    }

    /// The height in pixels.
    #[inline]
    pub fn height(&self) -> u32 {
        self.0.height
    }

    /// The width and height.
    #[inline]
    pub fn size(&self) -> Vec2 {
        vec2(self.width() as f32, self.height() as f32)
    }

    /// The pixels row by row, as `0xAARRGGBB` with premultiplied alpha.
    pub fn pixels(&self) -> &[u32] {
        &self.0.padded[..self.width() as usize * self.height() as usize]
    }

    /// Whether the two share their pixels.
    #[inline]
    pub(crate) fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    /// The pixels, then a spare row and [`PADDING`](Self::PADDING) more.
    #[inline]
    pub(crate) fn padded(&self) -> &[u32] {
        &self.0.padded
    }

    /// Where the image is not transparent. It is worked out on first use.
    #[inline]
    pub(crate) fn ink(&self) -> &Ink {
        self.0
            .ink
            .get_or_init(|| Ink::of(self.pixels(), self.width() as usize, self.height() as usize))
    }

    /// The image at half the size, rounded up, for drawing it small. It is made on first use.
    pub(crate) fn half(&self) -> &Self {
        self.0.half.get_or_init(|| {
            let (width, height) = (self.width(), self.height());
            let at = |x: u32, y: u32| {
                self.0.padded[(y.min(height - 1) * width + x.min(width - 1)) as usize]
            };
            let pixels = (0..height).step_by(2).flat_map(|y| {
                let block = move |x| [at(x, y), at(x + 1, y), at(x, y + 1), at(x + 1, y + 1)];
                (0..width).step_by(2).map(block).map(mean)
            });
            Self::from_pixels(width.div_ceil(2), height.div_ceil(2), pixels)
        })
    }
}

/// The mean of four pixels, two channels at a time.
fn mean(pixels: [u32; 4]) -> u32 {
    const PAIR: u32 = 0x00FF_00FF;
    let pair = |shift: u32| {
        let sum: u32 = pixels.iter().map(|pixel| (pixel >> shift) & PAIR).sum();
        (((sum + 0x0002_0002) >> 2) & PAIR) << shift
    };
    pair(0) | pair(8)
}

impl fmt::Debug for Image {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Image({} × {})", self.width(), self.height())
    }
}

/// Images by path, each decoded once.
///
/// ```
/// use anglerfish_core::assets::{Bundle, Images};
///
/// let error = Images::new().load(&Bundle::new(), "fish.png").unwrap_err();
/// assert_eq!(error.to_string(), "fish.png: no such file");
/// ```
#[derive(Clone, Debug, Default)]
pub struct Images(BTreeMap<String, Image>);

impl Images {
    /// A cache with no images.
    pub fn new() -> Self {
        Self::default()
    }

    /// The PNG image at `path`, read from `files` unless an earlier call has loaded it.
    ///
    /// # Errors
    /// If it cannot be read or [decoded](Image::decode). A later call tries again.
    pub fn load(&mut self, files: &dyn Files, path: &str) -> Result<Image, FileError> {
        if let Some(image) = self.get(path) {
            return Ok(image.clone());
        }
        let image = Image::decode(path, &files.read(path)?)?;
        self.0.insert(path.to_owned(), image.clone());
        Ok(image)
    }

    /// The image at `path`, if it is loaded.
    pub fn get(&self, path: &str) -> Option<&Image> {
        self.0.get(path)
    }
}
