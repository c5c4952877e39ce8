//! The report of a finished search.

use std::fmt;

use super::finding::Finding;
use super::landmark::Landmark;
use super::picture::{Picture, Survey};
use crate::draw::{Canvas, Draw, DrawList, Rect};
use crate::time::Tick;

/// What an [`Explorer`](super::Explorer) found. It prints as a summary, and draws as a map of the level.
///
/// A win or a fault is a fact, and has a script to show it. The rest only says what this search
/// did not manage.
#[derive(Clone)]
#[non_exhaustive]
pub struct Exploration {
    /// The quickest way to the goal that it found.
    pub win: Option<Finding>,
    /// Each kind of broken invariant or panic, up to 16.
    pub faults: Vec<Finding>,
    /// Places from which it found no way on to the goal, though the player can stay alive there. Up to 16.
    pub dead_ends: Vec<Finding>,
    /// The way to the highest score, which shows how far a search with no win came.
    pub furthest: Finding,
    /// The landmarks that it never touched.
    pub unreached: Vec<Landmark>,
    /// The box around each open region among the [walls](super::Explore::walls) that it never entered.
    pub regions: Vec<Rect>,
    /// The ticks that the search took, without those of shortening what it found.
    pub ticks: Tick,
    /// How many cells it found.
    pub cells: usize,
    /// Whether there were more cells than it could remember. Then make them coarser.
    pub is_full: bool,
    pub(super) survey: Survey,
}

impl Exploration {
    /// The canvas that its map is laid out for.
    pub fn canvas(&self) -> Canvas {
        self.survey.canvas()
    }

    fn headline(&self) -> String {
        let Self { ticks: Tick(ticks), cells, .. } = self;
        let outcome = match &self.win {
            Some(win) if win.script.length() == Tick(0) => "It starts at the goal".to_owned(),
            Some(win) => format!("Won in {:.1} s of play", win.script.length().seconds()),
            None => "No win was found".to_owned(),
        };
        format!("{outcome}. The search took {ticks} ticks, and found {cells} cells.")
    }
}

impl fmt::Display for Exploration {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.headline())?;
        if self.is_full {
            writeln!(f, "There were more cells than it could remember: make them coarser.")?;
        }
        self.unreached.iter().try_for_each(|it| writeln!(f, "Never reached: {it}"))?;
        for Rect { x, y, w, h } in &self.regions {
            writeln!(f, "Never entered: a region of {w:.0} by {h:.0} from {x:.0}, {y:.0}")?;
        }
        self.dead_ends.iter().try_for_each(|it| writeln!(f, "Suspicion: {}", it.description))?;
        self.faults.iter().try_for_each(|fault| write!(f, "Fault:\n{fault}"))
    }
}

impl fmt::Debug for Exploration {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}

impl Draw for Exploration {
    fn draw(&self, list: &mut DrawList, _blend: f32) {
        let Self { survey, unreached, dead_ends, faults, .. } = self;
        let (headline, is_won) = (&self.headline(), self.win.is_some());
        Picture { survey, unreached, dead_ends, faults, headline, is_won }.draw(list);
    }
}
