//! Pictures in memory.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::ink::Ink;
use super::premultiply::premultiply;
use super::reduce::{self, Part};
use super::{PixelBudget, decode};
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
/// assert_eq!(error.to_string(), "fish.png: not a PNG or JPEG image; save it as one");
/// ```
#[derive(Clone)]
pub struct Image(Arc<Pixels>);

struct Pixels {
    width: u32,
    height: u32,
    /// The rows, then a spare row and [`Image::PADDING`] more, all transparent.
    padded: Box<[u32]>,
    half: OnceLock<Image>,
    halved_parts: Mutex<HalvedParts>,
    ink: OnceLock<Ink>,
}

#[derive(Default)]
struct HalvedParts {
    halves: BTreeMap<Part, Image>,
    /// About how many pixels' worth of memory they take.
    pixels: usize,
}

impl Image {
    /// The greatest width or height.
    pub const LIMIT: u32 = 8192;

    /// Lets the rasteriser load a whole vector from any pixel, or from the one below it.
    pub(crate) const PADDING: usize = 64;

    /// Decodes a PNG file of any colour type and depth, or a JPEG file. `path` names it in errors.
    ///
    /// # Errors
    /// If it is neither, is damaged, or is larger than [`LIMIT`](Self::LIMIT).
    pub fn decode(path: &str, bytes: &[u8]) -> Result<Self, FileError> {
        Self::decode_within(path, bytes, &mut PixelBudget::default())
    }

    /// As [`decode`](Self::decode), for one of many pictures that a file names.
    pub(crate) fn decode_within(
        path: &str,
        bytes: &[u8],
        budget: &mut PixelBudget,
    ) -> Result<Self, FileError> {
        let allocate = |width, height| {
            Self::check_size(width, height)?;
            budget.spend(Self::padded_length(width, height))?;
            Ok(vec![0; Self::padded_length(width, height)])
        };
        let (width, height, mut padded) =
            decode::decode(bytes, allocate).map_err(|cause| FileError::new(path, cause))?;
        padded.truncate(Self::padded_length(width, height));
        Ok(Self::from_padded(width, height, padded))
    }

    /// A copy with each pixel changed.
    pub(crate) fn map(&self, change: impl Fn(u32) -> u32) -> Self {
        Self::from_pixels(self.width(), self.height(), self.pixels().iter().copied().map(change))
    }

    /// An image from rows of red, green, blue and straight alpha bytes.
    ///
    /// Pixels that `rgba` lacks are transparent, and those past [`LIMIT`](Self::LIMIT) are cut off.
    pub fn from_rgba(width: u32, height: u32, rgba: &[u8]) -> Self {
        let rows = rgba.as_chunks().0.chunks(width.max(1) as usize);
        let (width, height) = (width.min(Self::LIMIT), height.min(Self::LIMIT));
        let mut padded = Vec::with_capacity(Self::padded_length(width, height));
        for row in rows.take(height as usize) {
            padded.extend(row.iter().take(width as usize).map(|&pixel| u32::from_ne_bytes(pixel)));
        }
        premultiply(&mut padded);
        padded.resize(Self::padded_length(width, height), 0);
        Self::from_padded(width, height, padded)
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
            halved_parts: Mutex::default(),
            ink: OnceLock::new(),
        }))
    }

    /// Refuses a size past the limit. Loaders call this before they allocate.
    pub(crate) fn check_size(width: u32, height: u32) -> Result<(), String> {
        let limit = Self::LIMIT;
        if width > limit || height > limit {
            return Err(format!(
                "{width} × {height} pixels is past the image limit of {limit} × {limit}"
            ));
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
        self.0.half.get_or_init(|| self.halve([[0, self.width()], [0, self.height()]]))
    }

    /// Whether [`half`](Self::half) mixes no pixel of `part` with one outside it.
    #[inline]
    pub(crate) fn halves_cleanly(&self, [columns, rows]: Part) -> bool {
        let is_clean =
            |[start, end]: [u32; 2], side| start % 2 == 0 && (end % 2 == 0 || end == side);
        is_clean(columns, self.width()) && is_clean(rows, self.height())
    }

    /// The half of an image that held only `part`. It is kept for the next call.
    pub(crate) fn half_of(&self, part: Part) -> Self {
        // The halves of all the frames of a sheet fit. A part that scrolls cannot fill memory.
        let room = self.padded().len() / 2 + (1 << 18);
        let mut kept = self.0.halved_parts.lock().unwrap_or_else(PoisonError::into_inner);
        let HalvedParts { halves, pixels } = &mut *kept;
        if *pixels > room {
            halves.clear();
            *pixels = 0;
        }
        let half = halves.entry(part).or_insert_with(|| {
            let half = self.halve(part);
            *pixels += half.padded().len() + size_of::<Pixels>();
            half
        });
        half.clone()
    }

    fn halve(&self, part: Part) -> Self {
        let [width, height] = part.map(|[start, end]| (end - start).div_ceil(2));
        let mut padded = vec![0; Self::padded_length(width, height)];
        reduce::halve(self.padded(), self.width(), part, &mut padded);
        Self::from_padded(width, height, padded)
    }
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

    /// The image at `path`, read from `files` unless an earlier call has loaded it.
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
