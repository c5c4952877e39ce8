//! Patches as PNG images in the kitty graphics protocol, which scales them to their cells.

use kitty_graphics_protocol::{Action, Command, CursorPolicy, ImageFormat};
use quantette::deps::palette::Srgb;
use quantette::{ImageRef, Pipeline};

use super::patch::Patch;

/// With this few colours, a draft is less than half the size.
const DRAFT_COLORS: u8 = 128;

/// Of two images, the one with the greater number is in front. Whole pictures take turns at 1 and 2, so
/// that the old one goes only once the new one is there.
const FIRST_PATCH: u32 = 3;

/// Past this many patches, a whole picture replaces them.
const MOST_PATCHES: u32 = 32;

/// The images that the terminal holds.
#[derive(Debug, Default)]
pub(super) struct Images {
    whole: u32,
    patches: u32,
}

impl Images {
    pub(super) fn is_full(&self) -> bool {
        self.patches >= MOST_PATCHES
    }

    /// The number for a new image, and those that it leaves hidden.
    pub(super) fn add(&mut self, is_whole: bool) -> (u32, Vec<u32>) {
        if is_whole {
            let old = std::mem::replace(self, Self { whole: self.whole % 2 + 1, patches: 0 });
            let hidden = (FIRST_PATCH..FIRST_PATCH + old.patches)
                .chain((old.whole > 0).then_some(old.whole));
            (self.whole, hidden.collect())
        } else {
            self.patches += 1;
            (FIRST_PATCH + self.patches - 1, Vec::new())
        }
    }
}

/// Shows a patch at the cursor, and frees the `hidden` images.
pub(super) fn encode(patch: &Patch, id: u32, hidden: &[u32]) -> Option<String> {
    let show = Command::builder()
        .action(Action::TransmitAndDisplay)
        .format(ImageFormat::Png)
        .image_id(id)
        .display_area(patch.area.columns.len() as u32, patch.area.rows.len() as u32)
        .cursor_policy(CursorPolicy::NoMove)
        .quiet(2);
    let frees = hidden.iter().map(|id| format!("\x1b_Ga=d,d=I,i={id},q=2\x1b\\"));
    Some(show.build().serialize_chunked(&png(patch).ok()?).ok()?.chain(frees).collect())
}

fn png(patch: &Patch) -> Result<Vec<u8>, png::EncodingError> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, patch.width as u32, patch.height as u32);
    encoder.set_deflate_compression(png::DeflateCompression::Level(4));
    let bytes = if let Some((palette, indices)) = patch.is_draft.then(|| quantized(patch)).flatten()
    {
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(palette);
        encoder.set_filter(png::Filter::NoFilter);
        indices
    } else {
        encoder.set_color(png::ColorType::Rgb);
        patch.pixels.iter().flat_map(|pixel| pixel.0).collect()
    };
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&bytes)?;
    writer.finish()?;
    Ok(file)
}

/// A palette as RGB bytes, and each pixel's place in it.
fn quantized(patch: &Patch) -> Option<(Vec<u8>, Vec<u8>)> {
    let pixels: Vec<Srgb<u8>> = patch.pixels.iter().map(|pixel| pixel.0.into()).collect();
    let image = ImageRef::new(patch.width as u32, patch.height as u32, &pixels).ok()?;
    let pipeline = Pipeline::new().palette_size(DRAFT_COLORS.try_into().ok()?).ditherer(None);
    let indexed = pipeline.input_image(image).output_srgb8_indexed_image();
    let palette = indexed.palette().iter().flat_map(|color| [color.red, color.green, color.blue]);
    Some((palette.collect(), indexed.indices().to_vec()))
}
