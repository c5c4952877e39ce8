//! The deep-sea game.
//!
//! A [`Dive`] is one attempt at one [`Level`]: the rules alone, played through [`Controls`] by a
//! person, a [`Bot`] or a replay. A [`Game`] puts the menus, the HUD and the campaign around it.

mod app;
mod audit;
mod bot;
mod chart;
mod context;
mod controls;
mod dive;
mod embedded;
mod happening;
mod keys;
mod level;
mod noises;
mod objective;
mod objects;
mod rules;
mod saved;
mod sight;
mod signs;
mod tuning;
mod view;
mod walls;

pub use app::{Game, Report};
pub use bot::{Bot, LightHabit};
pub use controls::Controls;
pub use dive::{Dive, DiveSetup, DiveSnapshot, PlayerReport};
pub use embedded::sound;
pub use level::{Level, LevelReport};
pub use saved::SavedData;

#[cfg(feature = "testkit")]
impl crate::testkit::HasScreen for Game {
    fn screen(&self) -> &crate::gui::Screen {
        self.screen()
    }
}
