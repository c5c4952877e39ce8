//! The settings of a whole level.

use super::reader::{Reader, Vocabulary};
use crate::time::{TICK_RATE, Tick};

/// How many looks a level can choose from.
pub(in crate::game) const THEME_COUNT: usize = 5;

/// The map's own properties. `docs/levels.md` explains each.
pub(in crate::game) struct Plan {
    pub title: String,
    pub theme: usize,
    pub stage: u8,
    pub max_stage: u8,
    pub quota: u32,
    pub par: Tick,
    /// The daylight at its top and at its bottom.
    pub(super) light: (f32, f32),
    /// The height of the sea's surface, if the level has one.
    pub surface: Option<f32>,
}

impl Plan {
    pub(super) fn read<'a>(reader: &mut Reader<'a>, path: &'a str) -> Result<Self, String> {
        let file = path.rsplit(['/', '\\']).next().unwrap_or(path);
        let stage = reader.number("stage", 1..=3)?.unwrap_or(1);
        let top = reader.number("light_top", 0.0..=1.0)?.unwrap_or(0.6);
        Ok(Self {
            title: reader.shown_text("title", file)?.to_owned(),
            theme: reader.number("theme", 1..=THEME_COUNT)?.unwrap_or(2) - 1,
            stage,
            max_stage: reader.number("max_stage", stage..=3)?.unwrap_or(3),
            quota: reader.number("food", 0..=100_000)?.unwrap_or(0),
            par: Tick(reader.number("par", 0..=86_400)?.unwrap_or(0) * u64::from(TICK_RATE)),
            light: (top, reader.number("light_bottom", 0.0..=1.0)?.unwrap_or(top / 2.0)),
            surface: match reader.vocabulary {
                Vocabulary::Basic => None,
                Vocabulary::Full => reader.number("sea_surface", 0.0..=2000.0)?,
            },
        })
    }
}
