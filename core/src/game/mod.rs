//! The deep-sea game.
//!
//! A [`Dive`] is one attempt at one [`Level`]: the rules alone, played through [`Controls`] by a
//! person, a [`Bot`] or a replay. A [`Game`] puts the menus, the HUD and the campaign around it.
//!
//! The game is the kit's first customer, and uses only its public API. `.ci/outside` checks that.

mod app;
mod art;
mod audit;
mod bot;
mod chart;
mod clearance;
mod context;
mod controls;
mod current;
mod dive;
mod embedded;
mod exploring;
mod ghost;
mod guide;
mod happening;
mod keys;
mod level;
mod objective;
mod objects;
mod placeholders;
mod rules;
mod rumbles;
mod saved;
mod scenery;
mod setup;
mod sight;
mod signals;
mod signs;
mod sound_effects;
mod team;
mod theme;
mod tuning;
mod two_players;
mod view;
mod walls;
mod ways;

pub use app::{Game, Report};
pub use bot::{Bot, LightHabit};
pub use controls::Controls;
pub use dive::{Dive, DiveSnapshot, PlayerReport};
pub use embedded::{sound, with_stand_ins};
pub use level::{Level, LevelReport};
pub use saved::SavedData;
pub use setup::DiveSetup;

impl crate::testkit::HasScreen for Game {
    fn screen(&self) -> &crate::gui::Screen {
        self.screen()
    }
}
