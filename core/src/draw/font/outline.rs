//! A TrueType or OpenType face.

use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::{Arc, Mutex, PoisonError};

use harfrust::font::Blob;
use harfrust::{Buffer, Feature, ShapeOptions, ShapePlan, ShaperFont, Tag};
use skrifa::MetadataProvider;
use swash::{CacheKey, FontRef, tag_from_bytes};

pub(crate) struct OutlineFace {
    bytes: Blob,
    /// Where its tables are listed. In a collection, those are the first font's.
    offset: u32,
    key: CacheKey,
    /// `None` if the shaper cannot read it, and then it sets nothing.
    shaper: Option<harfrust::Font>,
    /// One for each script and direction that it has set. Making one takes longer than a line does.
    plans: Mutex<Vec<Arc<ShapePlan>>>,
    /// Whether alphabets are set letter by letter, with no kerning and no ligatures.
    is_unkerned: bool,
    pub is_bold: bool,
}

// `Text` and `DrawList` are unwind safe, and a face changes only in what it has cached.
impl RefUnwindSafe for OutlineFace {}
impl UnwindSafe for OutlineFace {}

impl OutlineFace {
    pub(super) fn decode(bytes: Arc<[u8]>) -> Result<Self, &'static str> {
        if bytes.starts_with(b"wOF") {
            return Err("it is a web font; convert it to TrueType or OpenType");
        }
        let font = skrifa::FontRef::from_index(&bytes, 0)
            .map_err(|_| "it is not a TrueType or OpenType font")?;
        let mut tables = font.table_directory().table_records().iter();
        if tables.any(|table| font.table_data(table.tag()).is_none()) {
            return Err("the font is cut short");
        }
        // swash finds tables in a way of its own, and takes these on trust.
        let found =
            FontRef::from_index(&bytes, 0).ok_or("it is not a TrueType or OpenType font")?;
        let is_set = |(table, at): (&[u8; 4], usize)| {
            let number = found.table(tag_from_bytes(table)).and_then(|table| table.get(at..at + 2));
            number.is_some_and(|number| number != [0, 0])
        };
        // The units to an em, the number of glyphs, and the number of widths.
        let needed = [(b"head", 18), (b"maxp", 4), (b"hhea", 34)];
        if !needed.into_iter().all(is_set) || font.outline_glyphs().format().is_none() {
            return Err("the font has no outlines");
        }
        let is_bold = font.attributes().weight.value() >= 600.0;
        Ok(Self::new(Blob::Shared(Arc::new(bytes)), is_bold, false))
    }

    pub(super) fn new(bytes: Blob, is_bold: bool, is_unkerned: bool) -> Self {
        let shaper = harfrust::Font::new(bytes.clone(), 0);
        let offset = FontRef::from_index(&bytes, 0).map_or(0, |font| font.offset);
        Self {
            bytes,
            offset,
            key: CacheKey::new(),
            shaper,
            plans: Mutex::default(),
            is_unkerned,
            is_bold,
        }
    }

    pub(crate) fn tables(&self) -> FontRef<'_> {
        FontRef { data: &self.bytes, offset: self.offset, key: self.key }
    }

    /// Turns the characters of `buffer`, which has its script and direction, into glyphs from left to
    /// right. Returns the ems to a unit of their positions.
    pub(crate) fn shape(&self, buffer: &mut Buffer) -> Option<f32> {
        let font = self.shaper.as_ref()?;
        let (script, direction) = (buffer.script(), buffer.direction());
        let is_alphabet = script.is_none_or(|it| {
            matches!(&it.tag().to_be_bytes(), b"Latn" | b"Grek" | b"Cyrl" | b"Armn")
        });
        let off =
            [b"kern", b"liga", b"clig", b"calt"].map(|tag| Feature::new(Tag::new(tag), 0, ..));
        let features = if self.is_unkerned && is_alphabet { &off[..] } else { &[] };
        let plan = {
            let mut plans = self.plans.lock().unwrap_or_else(PoisonError::into_inner);
            let known =
                plans.iter().find(|it| (it.script(), it.direction()) == (script, direction));
            known.cloned().unwrap_or_else(|| {
                let plan = Arc::new(ShapePlan::new(font, direction, script, None, features));
                plans.push(Arc::clone(&plan));
                plan
            })
        };
        let options = ShapeOptions::new().plan(Some(&plan)).features(features);
        harfrust::shape(&ShaperFont::new(font), buffer, options).ok()?;
        Some(1.0 / f32::from(font.units_per_em().max(1)))
    }
}
