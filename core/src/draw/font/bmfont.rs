//! Reads `BMFont` files, in their text, XML and binary forms. Each becomes the same list of records.

use std::collections::BTreeMap;
use std::fmt::Display;

use quick_xml::events::Event;
use quick_xml::{Reader, XmlVersion};

use super::bitmap::{BitmapFace, Letter};
use crate::files::{FileError, Files, sibling, text};
use crate::pixels::{Image, PixelBudget};

const MOST_BYTES: usize = 16 << 20;
const MOST_LETTERS: usize = 65_535;
const MOST_PAGES: usize = 256;
/// The greatest side of a letter, and the greatest size, in pixels.
const LARGEST: i64 = 1024;

/// One line of the text form, such as `char id=65 x=0`.
struct Record {
    /// 0 in the binary form.
    line: usize,
    tag: String,
    fields: Vec<(String, String)>,
}

impl Record {
    fn text(&self, name: &str) -> Option<&str> {
        let found = self.fields.iter().find(|(key, _)| key.eq_ignore_ascii_case(name));
        found.map(|(_, value)| value.as_str())
    }

    /// A field that is 0 if it is left out.
    fn number(&self, name: &str, least: i64, most: i64) -> Result<i64, String> {
        let text = self.text(name).unwrap_or("0");
        let number =
            text.parse::<f64>().ok().filter(|it| (least as f64..=most as f64).contains(it));
        let refusal =
            || format!("`{name}` must be a number from {least} to {most}, not `{text:.20}`");
        number.map(|number| number.round() as i64).ok_or_else(refusal)
    }
}

pub(super) fn read(
    files: &dyn Files,
    path: &str,
    bytes: &[u8],
    budget: &mut PixelBudget,
) -> Result<BitmapFace, FileError> {
    if bytes.len() > MOST_BYTES {
        return Err(FileError::new(path, "over the BMFont limit of 16 MiB"));
    }
    let mut font = Parts::default();
    let mut add = |record: Record| {
        font.add(&record, |name| {
            let page = sibling(path, name);
            Image::decode_within(&page, &files.read(&page)?, budget)
        })
        .map_err(|cause| blame(path, record.line, cause))
    };
    if let Some(blocks) = bytes.strip_prefix(b"BMF") {
        let records = binary(blocks)
            .ok_or_else(|| blame(path, 0, "it is cut short, or is not of version 3"))?;
        records.into_iter().flatten().try_for_each(add)?;
    } else if text(path, bytes)?.trim_start().starts_with('<') {
        xml(path, text(path, bytes)?, &mut add)?;
    } else {
        let lines = text(path, bytes)?.lines().flat_map(|line| line.split('\r'));
        (1..).zip(lines).try_for_each(|(number, line)| add(line_record(number, line)))?;
    }
    font.finish().map_err(|(line, cause)| blame(path, line, cause))
}

fn blame(path: &str, line: usize, cause: impl Display) -> FileError {
    match line {
        0 => FileError::new(path, cause),
        _ => FileError::new(path, format_args!("line {line}: {cause}")),
    }
}

#[derive(Default)]
struct Parts {
    size: i64,
    /// The height of a line and of its baseline, in pixels.
    line: Option<[i64; 2]>,
    pages: BTreeMap<usize, Image>,
    /// Each with its line in the file.
    letters: BTreeMap<u32, (Letter, usize)>,
    kerning: BTreeMap<(u32, u32), i16>,
}

impl Parts {
    fn add(
        &mut self,
        record: &Record,
        mut image: impl FnMut(&str) -> Result<Image, FileError>,
    ) -> Result<(), String> {
        let length = |name| record.number(name, -LARGEST, LARGEST);
        let page = |name| Ok::<_, String>(record.number(name, 0, MOST_PAGES as i64 - 1)? as usize);
        // Some tools give the box for a missing letter as -1.
        let character = |name| Ok::<_, String>(record.number(name, -1, u32::MAX.into())? as u32);
        match record.tag.to_ascii_lowercase().as_str() {
            // A size is negative if it was matched to the letters' height.
            "info" => self.size = length("size")?.abs(),
            "common" if record.number("packed", 0, 1)? == 1 => {
                return Err("letters are packed in colour channels; export it without that".into());
            }
            "common" => {
                self.line = Some([record.number("lineHeight", 1, LARGEST)?, length("base")?]);
            }
            "page" => {
                let name = record.text("file").ok_or("a page needs a `file`")?;
                let picture = image(name).map_err(|error| error.to_string())?;
                self.pages.insert(page("id")?, see_through(picture));
            }
            "char" if self.letters.len() == MOST_LETTERS => {
                return Err("over the limit of 65,535 letters".into());
            }
            "char" => {
                let place = |name| record.number(name, 0, u16::MAX.into());
                let side = |name| record.number(name, 0, LARGEST);
                let letter = Letter {
                    character: character("id")?,
                    page: page("page")?,
                    source: [place("x")?, place("y")?, side("width")?, side("height")?]
                        .map(|it| it as u16),
                    offset: [length("xoffset")? as f32, length("yoffset")? as f32],
                    advance: length("xadvance")? as f32,
                };
                self.letters.insert(letter.character, (letter, record.line));
            }
            "kerning" => {
                self.kerning
                    .insert((character("first")?, character("second")?), length("amount")? as i16);
            }
            _ => {}
        }
        Ok(())
    }

    fn finish(self) -> Result<BitmapFace, (usize, &'static str)> {
        let [height, base] =
            self.line.ok_or((0, "it is no BMFont file: it has no `common` line"))?;
        // Tools that draw letters by hand leave the size at 0 or 1.
        let size = if self.size > 1 { self.size } else { height } as f32;
        let mut letters = Vec::new();
        for (mut letter, line) in self.letters.into_values() {
            let page =
                self.pages.get(&letter.page).ok_or((line, "the letter's page is not listed"))?;
            let [x, y, w, h] = letter.source.map(u32::from);
            if w * h > 0 && (x + w > page.width() || y + h > page.height()) {
                return Err((line, "the letter lies outside its page"));
            }
            letter.page = self.pages.range(..letter.page).count();
            letter.offset[1] -= base as f32;
            letters.push(letter);
        }
        if letters.is_empty() {
            return Err((0, "it has no letters"));
        }
        let (line, pages) =
            ([height, base].map(|it| it as f32 / size), self.pages.into_values().collect());
        Ok(BitmapFace { size, line, pages, letters, kerning: self.kerning })
    }
}

/// A page with no transparency has white letters on black.
fn see_through(page: Image) -> Image {
    let is_opaque = page.pixels().iter().all(|pixel| pixel >> 24 == 0xFF);
    if is_opaque { page.map(|pixel| u32::from_ne_bytes([(pixel >> 8) as u8; 4])) } else { page }
}

fn line_record(line: usize, text: &str) -> Record {
    let (tag, mut rest) = text.trim().split_once(char::is_whitespace).unwrap_or_default();
    let mut fields = Vec::new();
    while let Some((key, after)) = rest.split_once('=') {
        let (value, further) = match after.strip_prefix('"') {
            Some(quoted) => quoted.split_once('"').unwrap_or((quoted, "")),
            None => after.split_once(char::is_whitespace).unwrap_or((after, "")),
        };
        fields.push((key.trim().to_owned(), value.to_owned()));
        rest = further;
    }
    Record { line, tag: tag.to_owned(), fields }
}

fn xml(
    path: &str,
    text: &str,
    add: &mut dyn FnMut(Record) -> Result<(), FileError>,
) -> Result<(), FileError> {
    let (mut reader, mut line, mut counted) = (Reader::from_str(text), 1, 0);
    loop {
        let position = (reader.buffer_position() as usize).min(text.len());
        line += text.as_bytes()[counted..position].split(|&byte| byte == b'\n').count() - 1;
        counted = position;
        match reader.read_event().map_err(|cause| blame(path, line, cause))? {
            Event::Start(tag) | Event::Empty(tag) => {
                let mut fields = Vec::new();
                for attribute in tag.attributes().with_checks(false) {
                    let attribute = attribute.map_err(|cause| blame(path, line, cause))?;
                    let value = attribute.normalized_value(XmlVersion::Implicit1_0);
                    let value = value.map_err(|cause| blame(path, line, cause))?;
                    fields.push((attribute.key.0.to_owned(), value.into_owned()));
                }
                add(Record { line, tag: tag.name().0.to_owned(), fields })?;
            }
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}

/// The records of each block of the binary form, from its version byte on.
fn binary(bytes: &[u8]) -> Option<Vec<Box<dyn Iterator<Item = Record> + '_>>> {
    /// Each field with its bytes, which are negative if it has a sign.
    type Fields = &'static [(&'static str, i8)];
    const COMMON: Fields = &[("lineHeight", 2), ("base", 2), ("", 6), ("bits", 1)];
    const LETTER: Fields = &[
        ("id", 4),
        ("x", 2),
        ("y", 2),
        ("width", 2),
        ("height", 2),
        ("xoffset", -2),
        ("yoffset", -2),
        ("xadvance", -2),
        ("page", 1),
        ("chnl", 1),
    ];
    const PAIR: Fields = &[("first", 4), ("second", 4), ("amount", -2)];
    let record = |tag: &str, layout: Fields, mut bytes: &[u8]| {
        let fields = layout.iter().map_while(|&(name, size)| {
            let field = bytes.split_off(..usize::from(size.unsigned_abs()))?;
            let number = field.iter().rev().fold(0, |number, &byte| number << 8 | i64::from(byte));
            let number = if size < 0 { i64::from(number as i16) } else { number };
            // Tools differ over the end of the byte at which the flag for packed channels is.
            let (name, number) =
                if name == "bits" { ("packed", (number & 0x81).min(1)) } else { (name, number) };
            Some((name.to_owned(), number.to_string()))
        });
        Record { line: 0, tag: tag.to_owned(), fields: fields.collect() }
    };
    let (mut rest, mut blocks) =
        (bytes.strip_prefix(&[3])?, Vec::<Box<dyn Iterator<Item = Record>>>::new());
    while let Some((&kind, after)) = rest.split_first() {
        let (length, after) = after.split_first_chunk()?;
        let (block, after) = after.split_at_checked(u32::from_le_bytes(*length) as usize)?;
        let each = |size, tag, layout| {
            Box::new(block.chunks(size).map(move |bytes| record(tag, layout, bytes)))
        };
        blocks.push(match kind {
            1 => each(block.len().max(1), "info", &[("size", -2)]),
            2 => each(block.len().max(1), "common", COMMON),
            3 => Box::new(
                block.split(|&byte| byte == 0).filter(|name| !name.is_empty()).enumerate().map(
                    |(id, name)| {
                        let fields = [
                            ("id", id.to_string()),
                            ("file", String::from_utf8_lossy(name).into_owned()),
                        ];
                        Record {
                            line: 0,
                            tag: "page".into(),
                            fields: fields.map(|(key, value)| (key.into(), value)).into(),
                        }
                    },
                ),
            ),
            4 => each(20, "char", LETTER),
            5 => each(10, "kerning", PAIR),
            _ => return None,
        });
        rest = after;
    }
    Some(blocks)
}
