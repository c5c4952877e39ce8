//! A Tiled map, understood as a level.

mod check;
mod descent;
mod devices;
mod placement;
mod plan;
mod reader;
mod rock;
mod survey;
mod unused;
mod winnable;
mod wiring;

use std::sync::{Arc, Mutex, PoisonError};

pub use self::check::LevelReport;
pub(super) use self::devices::Device;
pub(super) use self::placement::{Placed, Placement};
use self::plan::Plan;
pub(super) use self::plan::THEME_COUNT;
use self::reader::Reader;
pub(super) use self::reader::{LONGEST_TEXT, Vocabulary};
pub(super) use self::rock::is_coral;
use self::survey::Survey;
use super::chart::Chart;
use super::current::Stream;
use super::embedded::ASSETS;
use super::signals::Signals;
use super::walls::Walls;
use crate::assets::map::{Map, Orientation};
use crate::assets::{Bundle, FileError, Files};
use crate::draw::Rect;
use crate::math::{self, Vec2};

/// The built-in levels, in the order of the campaign.
const CAMPAIGN: [&str; 5] = ["reef", "narrows", "garden", "lures", "maw"];

/// A place to dive in. It never changes, and clones share it.
///
/// ```
/// use anglerfish_core::game::Level;
///
/// let report = Level::built_in("Reef")?.check();
/// assert_eq!(report.objects["player"], 1);
/// assert!(report.warnings.is_empty());
/// # Ok::<(), anglerfish_core::assets::FileError>(())
/// ```
#[derive(Clone)]
pub struct Level(Arc<Parts>);

struct Parts {
    path: String,
    map: Map,
    plan: Plan,
    survey: Survey,
    unused: Vec<String>,
    source: Source,
    /// Worked out on first use, from the parts above alone.
    charts: Mutex<Vec<Arc<Chart>>>,
}

/// Where a level comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub(super) enum Source {
    /// The campaign, at this place in it.
    Chapter(usize),
    /// The endless descent. Stretches are counted from 1.
    Descent { seed: u64, stretch: u32 },
    /// A user's map, or a replay.
    Other,
}

impl Level {
    /// The names of the built-in levels, in the order in which they are played.
    pub fn names() -> impl Iterator<Item = &'static str> {
        CAMPAIGN.into_iter()
    }

    /// A built-in level, by its name in any letter case.
    ///
    /// # Errors
    /// If there is none of that name.
    pub fn built_in(name: &str) -> Result<Self, FileError> {
        let Some(chapter) = CAMPAIGN.iter().position(|known| known.eq_ignore_ascii_case(name))
        else {
            let cause = format!(
                "no such level; name a .tmx file or one of {}, descent",
                CAMPAIGN.join(", ")
            );
            return Err(FileError::new(name, cause));
        };
        let path = format!("levels/{}.tmx", CAMPAIGN[chapter]);
        Self::read(&ASSETS, &path, Source::Chapter(chapter), Vocabulary::Full)
    }

    /// One stretch of the endless descent, counted from 1. Deeper ones are harder.
    ///
    /// # Errors
    /// If the map that it makes is broken, which the tests rule out.
    pub fn descent(seed: u64, stretch: u32) -> Result<Self, FileError> {
        let stretch = stretch.max(1);
        let files = Bundle::new().with("descent.tmx", descent::map(seed, stretch));
        Self::read(&files, "descent.tmx", Source::Descent { seed, stretch }, Vocabulary::Full)
    }

    /// A [built-in](Self::built_in) level, or the [descent](Self::descent) of `seed`, whose stretches
    /// are named `descent`, `descent-2` and so on.
    ///
    /// # Errors
    /// If there is none of that name.
    pub fn named(name: &str, seed: u64) -> Result<Self, FileError> {
        let stretch = match name.to_lowercase().strip_prefix("descent") {
            Some("") => Some(1),
            rest => rest.and_then(|rest| rest.strip_prefix('-')?.parse().ok()),
        };
        stretch
            .filter(|&it| it > 0)
            .map_or_else(|| Self::built_in(name), |it| Self::descent(seed, it))
    }

    /// A level from a Tiled map.
    ///
    /// # Errors
    /// If the map cannot be read, is not orthogonal, has no single `player`, or has a property out of range.
    pub fn load(files: &dyn Files, path: &str) -> Result<Self, FileError> {
        Self::read(files, path, Source::Other, Vocabulary::Full)
    }

    /// Counts what is in the level, and looks for likely mistakes and for what keeps it from being won.
    pub fn check(&self) -> LevelReport {
        let chart = |radius| self.chart(radius);
        LevelReport::new(self.map(), self.plan(), &self.0.survey, self.warnings(), &chart)
    }

    /// What its map holds that the game cannot use, such as a polygon among the walls.
    /// [`check`](Self::check) has these and more.
    pub fn warnings(&self) -> &[String] {
        &self.0.unused
    }

    pub(super) fn read(
        files: &dyn Files,
        path: &str,
        source: Source,
        vocabulary: Vocabulary,
    ) -> Result<Self, FileError> {
        let blame = |cause: String| FileError::new(path, cause);
        let mut map = Map::load(files, path)?;
        if map.orientation != Orientation::Orthogonal {
            let way_out = "in Tiled, set Map > Map Properties > Orientation to Orthogonal";
            let kind = format!("{:?}", map.orientation).to_lowercase();
            let kind = kind.split('(').next().unwrap_or_default();
            return Err(blame(format!(
                "the map is {kind}, and only orthogonal maps can be levels; {way_out}"
            )));
        }
        let mut unused = unused::warnings(&map, path);
        // A wall must be drawn where it collides.
        for layer in map.layers.iter_mut().filter(|layer| layer.is_named("walls")) {
            layer.parallax = Vec2::ONE;
        }
        let mut reader = Reader::new(&map.properties, vocabulary);
        let plan =
            Plan::read(&mut reader, path).map_err(|cause| blame(format!("the map's {cause}")))?;
        let survey =
            Survey::of(&map, &plan, vocabulary, reader.typos().collect()).map_err(blame)?;
        unused.extend_from_slice(&survey.ignored);
        let charts = Mutex::default();
        Ok(Self(Arc::new(Parts {
            path: path.to_owned(),
            map,
            plan,
            survey,
            unused,
            source,
            charts,
        })))
    }

    pub(super) fn path(&self) -> &str {
        &self.0.path
    }

    pub(super) fn source(&self) -> Source {
        self.0.source
    }

    pub(super) fn map(&self) -> &Map {
        &self.0.map
    }

    pub(super) fn plan(&self) -> &Plan {
        &self.0.plan
    }

    pub(super) fn walls(&self) -> &Walls {
        &self.0.survey.walls
    }

    /// All of the level. There is rock beyond it.
    pub(super) fn bounds(&self) -> Rect {
        self.0.survey.bounds
    }

    pub(super) fn start(&self) -> Vec2 {
        self.0.survey.start
    }

    pub(super) fn placements(&self) -> &[Placement] {
        &self.0.survey.placements
    }

    pub(super) fn placement(&self, origin: u32) -> Option<&Placement> {
        self.placements().get(origin as usize)
    }

    /// The placements that are [wired](Placement::is_wired), with their indices.
    pub(super) fn wired(&self) -> impl Iterator<Item = (u32, &Placement)> {
        self.0.survey.wired.iter().map(|&origin| (origin, &self.placements()[origin as usize]))
    }

    /// The streams and the speed of each current that runs while these `signals` are on.
    pub(super) fn currents(&self, signals: Signals) -> impl Iterator<Item = (&[Stream], f32)> {
        self.wired().filter_map(move |(_, placement)| match placement.device()? {
            Device::Current { streams, speed } if placement.condition.holds(signals) => {
                Some((streams.as_slice(), *speed))
            }
            _ => None,
        })
    }

    /// The patrol of the hunter from this placement.
    pub(super) fn route(&self, origin: u32) -> &[Vec2] {
        match self.placement(origin) {
            Some(Placement { what: Placed::Hunter { route, .. }, .. }) => route,
            _ => &[],
        }
    }

    /// How far down the level a point is, from 0 to 1.
    pub(super) fn depth(&self, at: Vec2) -> f32 {
        ((at.y - self.bounds().y) / self.bounds().h).clamp(0.0, 1.0)
    }

    /// How much sunlight reaches a point, from 0 to 1.
    pub(super) fn daylight(&self, at: Vec2) -> f32 {
        let (top, bottom) = self.plan().light;
        math::lerp(top, bottom, self.depth(at))
    }

    /// Where a body of this radius can swim.
    pub(super) fn chart(&self, radius: f32) -> Arc<Chart> {
        let mut charts = self.0.charts.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(chart) = charts.iter().find(|chart| chart.radius() == radius) {
            return Arc::clone(chart);
        }
        // A whole fraction of half a cell, from 8 to 16 units where the cell allows.
        let half = self.map().cell.min_element() / 2.0;
        let spacing = math::max(4.0, half / (half / 16.0).ceil());
        let chart =
            Arc::new(Chart::new(self.walls(), self.bounds(), self.start(), spacing, radius));
        charts.push(Arc::clone(&chart));
        chart
    }
}
