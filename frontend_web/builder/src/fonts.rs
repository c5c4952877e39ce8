//! The kit's fonts, each in two steps. The core's `draw::font::built_in` reads these names.
//!
//! The first has every table that places text, so layouts and hashes are those of the whole font. It has
//! only the outlines of Latin letters. The whole font is fetched once a game draws any other.

use std::collections::BTreeSet;
use std::ops::Range;

use anyhow::{Context, ensure};
use ttf_parser::head::IndexToLocationFormat;
use ttf_parser::{Face, Tag};

use crate::assets::{Arrival, File};

/// The files of each font that the program names.
pub(crate) fn built_in(wasm: &[u8]) -> anyhow::Result<Vec<File>> {
    let mut files = Vec::new();
    for (name, font) in all() {
        let first = format!("@fonts/{name}-latin.ttf");
        if !wasm.windows(first.len()).any(|bytes| bytes == first.as_bytes()) {
            continue;
        }
        files.push(File::of_kit(first, latin(font)?, Arrival::First));
        files.push(File::of_kit(format!("@fonts/{name}.ttf"), font.to_vec(), Arrival::OnDemand));
    }
    Ok(files)
}

fn all() -> [(&'static str, &'static [u8]); 7] {
    [
        ("sans", dejavu::sans::regular()),
        ("sans-bold", dejavu::sans::bold()),
        ("display", dejavu::serif_condensed::bold_italic()),
        ("serif", dejavu::serif::regular()),
        ("serif-bold", dejavu::serif::bold()),
        ("mono", dejavu::sans_mono::regular()),
        ("mono-bold", dejavu::sans_mono::bold()),
    ]
}

/// The font with zeros for all that Latin text has no use for. Zeros compress to nothing, and every
/// table stays where it is.
fn latin(font: &[u8]) -> anyhow::Result<Vec<u8>> {
    let face = Face::parse(font, 0)?;
    ensure!(face.tables().head.index_to_location_format == IndexToLocationFormat::Long);
    let table = |tag: &[u8; 4]| -> anyhow::Result<Range<usize>> {
        let mut records = face.raw_face().table_records.into_iter();
        let record =
            records.find(|it| it.tag == Tag::from_bytes(tag)).context("a table is missing")?;
        Ok(record.offset as usize..(record.offset + record.length) as usize)
    };
    let (glyf, loca, post) = (table(b"glyf")?, table(b"loca")?, table(b"post")?);
    let starts = font[loca.clone()].as_chunks().0.iter().map(|it| u32::from_be_bytes(*it) as usize);
    let starts: Vec<usize> = starts.collect();
    let outline = |glyph: u16| {
        &font[glyf.clone()][starts[usize::from(glyph)]..starts[usize::from(glyph) + 1]]
    };

    let characters = ('\0'..'\u{180}').chain('\u{2010}'..'\u{2028}').chain(['\u{FFFD}']);
    // Shaping turns plain letters, as in "fi", into these ligatures.
    let characters = characters.chain('\u{FB00}'..='\u{FB06}');
    let mut wanted: Vec<u16> =
        characters.filter_map(|it| Some(face.glyph_index(it)?.0)).chain([0]).collect();
    let mut kept = BTreeSet::new();
    while let Some(glyph) = wanted.pop() {
        if kept.insert(glyph) {
            wanted.extend(components(outline(glyph)));
        }
    }

    let (mut outlines, mut index) = (Vec::new(), vec![0; 4]);
    for glyph in 0..face.number_of_glyphs() {
        outlines.extend(if kept.contains(&glyph) { outline(glyph) } else { &[] });
        index.extend((outlines.len() as u32).to_be_bytes());
    }
    outlines.resize(glyf.len(), 0);
    let mut latin = font.to_vec();
    latin[glyf].copy_from_slice(&outlines);
    latin[loca].copy_from_slice(&index);
    // Version 3 of this table is its 32 bytes of heading, with no names of glyphs after them.
    latin[post.start + 1] = 3;
    latin[post.start + 32..post.end].fill(0);
    Ok(latin)
}

/// The glyphs that an outline is put together from, as the OpenType specification of `glyf` has it.
fn components(outline: &[u8]) -> Vec<u16> {
    const WIDE_ARGUMENTS: u16 = 0x01;
    const MORE: u16 = 0x20;
    /// The flags of a scale, of one for each axis and of a matrix, with their lengths in words.
    const TRANSFORMS: [(u16, usize); 3] = [(0x08, 1), (0x40, 2), (0x80, 4)];

    let words: Vec<u16> = outline.as_chunks().0.iter().map(|it| u16::from_be_bytes(*it)).collect();
    let (mut glyphs, mut at) = (Vec::new(), 5);
    let mut has_more = words.first().is_some_and(|contours| contours.cast_signed() < 0);
    while has_more {
        let flags = words[at];
        glyphs.push(words[at + 1]);
        let transform = TRANSFORMS.iter().find(|(flag, _)| flags & flag != 0).map_or(0, |it| it.1);
        at += 3 + usize::from(flags & WIDE_ARGUMENTS != 0) + transform;
        has_more = flags & MORE != 0;
    }
    glyphs
}

#[cfg(test)]
mod tests {
    use ttf_parser::GlyphId;

    use super::*;

    #[test]
    fn every_glyph_keeps_its_width_and_only_latin_ones_their_outlines() {
        for (_, font) in all() {
            let bytes = latin(font).unwrap();
            let [whole, latin] = [font, &bytes].map(|it| Face::parse(it, 0).unwrap());
            for glyph in (0..whole.number_of_glyphs()).map(GlyphId) {
                assert_eq!(latin.glyph_hor_advance(glyph), whole.glyph_hor_advance(glyph));
            }
            let ink = |face: &Face<'_>, character| {
                face.glyph_bounding_box(face.glyph_index(character).unwrap())
            };
            for character in "Aéőž½…\u{FB01}\u{FFFD}".chars() {
                assert!(
                    ink(&latin, character).is_some_and(|it| Some(it) == ink(&whole, character)),
                    "{character}"
                );
            }
            assert_eq!(ink(&latin, 'ж'), None);
        }
    }
}
