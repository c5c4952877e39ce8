//! A damaged font is refused with its file's name, or measures and draws text on both kinds of canvas.

#![no_main]

use anglerfish_core::draw::{Canvas, DrawList, Font, Text};
use anglerfish_core::raster::Rasterizer;
use libfuzzer_sys::fuzz_target;

/// The table directory has a header of this many bytes, and then this many for each table.
const HEADER: usize = 12;
const RECORD: usize = 16;

// Each change names a table, or the directory, and a place in it. Changes at random places would
// nearly all fall on glyphs that are not drawn.
fuzz_target!(|changes: Vec<(u8, u16, u8)>| {
    let whole = dejavu::sans_mono::regular();
    let (mut bytes, tables) = (whole.to_vec(), usize::from(whole[5]));
    let word = |at: usize| u32::from_be_bytes(whole[at..at + 4].try_into().unwrap()) as usize;
    for (table, place, byte) in changes {
        let (start, length) = match usize::from(table) % (tables + 1) {
            0 => (0, HEADER + tables * RECORD),
            n => (word(HEADER + n * RECORD - 8), word(HEADER + n * RECORD - 4)),
        };
        bytes[start + usize::from(place) % length] = byte;
    }
    let font = match Font::decode("fuzz.ttf", bytes) {
        Ok(font) => font,
        Err(error) => return assert_eq!(error.path, "fuzz.ttf"),
    };
    for canvas in [Canvas::pixels(64, 32), Canvas::smooth(64, 32)] {
        let mut list = DrawList::on(canvas);
        list.text(Text::new("!#Ag é\u{301}ж بيت", canvas.rect()).font(&font).size(11.0).wrap(true));
        Rasterizer::new().render(&list, &mut [0; 64 * 32], 64, 32);
    }
});
