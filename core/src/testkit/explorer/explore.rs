//! What the explorer needs to know about a game.

use std::fmt::Debug;

use super::landmark::Landmark;
use super::moves::Moves;
use crate::assets::{FileError, Files, Load, Packed};
use crate::collision::Collider;
use crate::draw::Rect;
use crate::input::InputSnapshot;
use crate::sim::Simulation;

/// A simulation that an [`Explorer`](super::Explorer) can search. That page has an example.
///
/// The first three methods are enough to search with. Each of the others adds to the report.
pub trait Explore: Simulation {
    /// What makes one state worth returning to beside another, such as `(column, row, keys held)`.
    type Cell: Clone + Ord + Debug;

    /// The budget of a search that is given no other. A game with slow ticks or small levels wants less.
    const TICKS: u64 = 2_000_000;

    /// The keys and clicks to try from this state.
    fn moves(&self) -> Moves;

    /// The simulation's input for a tick of those. Use the game's own mapping of keys, and the
    /// scripts that are found will play in the game.
    fn input(&self, keys: &InputSnapshot) -> Self::Input;

    /// This state's cell. Aim for some thousands in a level. A cell that is wider than a wall joins
    /// the wall's two sides, and can hide a pit.
    fn cell(&self) -> Self::Cell;

    /// How far the player has come. Each cell keeps its best state, and better cells are tried more.
    fn score(&self) -> i64 {
        0
    }

    /// Whether the game is won.
    fn is_goal(&self) -> bool {
        false
    }

    /// Whether the player has died, or the like. The search does not go on from such a state.
    fn is_lost(&self) -> bool {
        false
    }

    /// Checks the game's invariants, after every tick. A panic anywhere counts too.
    ///
    /// # Errors
    /// The one that is broken. Messages that differ only in their numbers count as one fault.
    fn check(&self) -> Result<(), String> {
        Ok(())
    }

    /// The box around the player, in world units.
    fn body(&self) -> Option<Rect> {
        None
    }

    /// The things that the player should be able to reach. It is asked at the start.
    fn landmarks(&self) -> Vec<Landmark> {
        Vec::new()
    }

    /// Whether the player touches one of those now. By default the [`body`](Self::body) must meet its area.
    fn touches(&self, landmark: &Landmark) -> bool {
        self.body().zip(landmark.area).is_some_and(|(body, area)| {
            body.min().cmple(area.max()).all() && area.min().cmple(body.max()).all()
        })
    }

    /// What else was never reached, for things that only the cells of a whole search can tell.
    fn missed(&self, cells: &[&Self::Cell]) -> Vec<Landmark> {
        let _ = cells;
        Vec::new()
    }

    /// The level's solid shapes, for the picture and to find the regions that were never entered.
    fn walls(&self) -> Vec<Collider> {
        Vec::new()
    }
}

/// A replay's [setup](crate::replay::Replayable::Setup) that can be made from the name of a level,
/// as `level explore` must. A [`Packed`] map is one.
pub trait LevelSetup: Sized {
    /// The setup for the level at `path`.
    ///
    /// # Errors
    /// If the level cannot be read.
    fn of_level(files: &dyn Files, path: &str, seed: u64) -> Result<Self, FileError>;
}

impl<T: Load<Error = FileError>> LevelSetup for Packed<T> {
    fn of_level(files: &dyn Files, path: &str, _seed: u64) -> Result<Self, FileError> {
        Self::load(files, path)
    }
}
