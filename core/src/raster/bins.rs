//! Sorts commands into the strips of rows that they may touch.

use super::geometry::Area;
use crate::draw::{Command, DrawList};
use crate::math::Vec2;

/// A strip holds about this many pixels, which leaves room for images in a 512 KiB cache.
const STRIP_PIXELS: i32 = 96 * 1024;

/// A command, and the clip in force for it, by index.
#[derive(Clone, Copy, Default)]
struct Entry {
    command: u32,
    clip: u32,
}

/// The commands of each strip, in the list's order: a counting sort in reused buffers.
#[derive(Default)]
pub(super) struct Bins {
    band: Area,
    /// A strip has `1 << shift` rows.
    shift: u32,
    clips: Vec<Area>,
    /// Each command that may show, with its first and last strip.
    spans: Vec<(Entry, u16, u16)>,
    entries: Vec<Entry>,
    /// Where each strip's entries end.
    ends: Vec<usize>,
}

impl Bins {
    /// Sorts `list` for painting `band`, which must not be zero pixels wide.
    pub(super) fn sort(&mut self, list: &DrawList, band: Area, scale: Vec2) {
        self.band = band;
        self.shift = (STRIP_PIXELS / band.right).max(32).ilog2();
        self.ends.clear();
        self.ends.resize(band.rows().len().div_ceil(1 << self.shift), 0);
        self.count(list, scale);

        // Each count becomes the strip's start, which filling then moves to its end.
        let mut total = 0;
        for end in &mut self.ends {
            total += std::mem::replace(end, total);
        }
        self.entries.resize(total, Entry::default());
        for &(entry, first, last) in &self.spans {
            for end in &mut self.ends[first.into()..=last.into()] {
                self.entries[*end] = entry;
                *end += 1;
            }
        }
    }

    /// Finds the strips of each command, and counts the commands of each strip.
    fn count(&mut self, list: &DrawList, scale: Vec2) {
        let everything = Area::between(Vec2::ZERO, Vec2::INFINITY);
        self.spans.clear();
        self.clips.clear();
        self.clips.push(everything);
        let mut visible = everything.intersect(self.band);
        for (index, command) in list.commands.iter().enumerate() {
            // The margin of a pixel allows for smooth edges.
            let around = |center: Vec2, half: Vec2| {
                Area::between((center - half) * scale - 1.0, (center + half) * scale + 1.0)
            };
            let bounds = match command {
                Command::Clip(rect) => {
                    let clip = Area::of(*rect, scale);
                    visible = clip.intersect(self.band);
                    self.clips.push(clip);
                    continue;
                }
                Command::Sprite(sprite) if sprite.angle == 0.0 => {
                    around(sprite.center, sprite.size / 2.0)
                }
                Command::Sprite(sprite) => {
                    around(sprite.center, Vec2::splat(sprite.size.length() / 2.0))
                }
                Command::Rounded(shape) => {
                    let half = shape.size / 2.0 + super::rounded::blur(scale);
                    let extent = (shape.axis * half.x).abs() + (shape.axis.perp() * half.y).abs();
                    around(shape.center, extent)
                }
                Command::Gradient { rect, .. } => Area::of(*rect, scale),
                Command::Text(index) => super::text::bounds(&list.text_at(*index), scale),
                Command::Shade { .. } => everything,
            };
            let Some(area) = visible.and_then(|visible| visible.intersect(bounds)) else {
                continue;
            };
            let strip = |y: i32| ((y - self.band.top) >> self.shift) as u16;
            let (first, last) = (strip(area.top), strip(area.bottom - 1));
            let entry = Entry { command: index as u32, clip: self.clips.len() as u32 - 1 };
            self.spans.push((entry, first, last));
            self.ends[first.into()..=last.into()].iter_mut().for_each(|count| *count += 1);
        }
    }

    /// Each strip from the top, with the index and the clip of each of its commands.
    pub(super) fn strips(
        &self,
    ) -> impl Iterator<Item = (Area, impl Iterator<Item = (usize, Area)>)> {
        let (height, mut start) = (1 << self.shift, 0);
        self.band.rows().step_by(height).zip(&self.ends).map(move |(top, &end)| {
            let bottom = self.band.bottom.min(top + height as i32);
            let entries = self.entries[std::mem::replace(&mut start, end)..end].iter();
            let entries =
                entries.map(|entry| (entry.command as usize, self.clips[entry.clip as usize]));
            (Area { top, bottom, ..self.band }, entries)
        })
    }
}
