//! The dive that the bot plays behind the menus.

use crate::assets::FileError;
use crate::game::{Bot, Dive, Level, LightHabit};
use crate::sim::Simulation;

#[derive(Clone)]
pub(super) struct Attract {
    first: Dive,
    dive: Dive,
    bot: Bot,
}

impl Attract {
    pub(super) fn new(seed: u64) -> Result<Self, FileError> {
        Dive::new(&Level::built_in("reef")?, seed).map(Self::from)
    }

    pub(super) fn dive(&self) -> &Dive {
        &self.dive
    }

    pub(super) fn step(&mut self) {
        match self.bot.play(&self.dive) {
            Some(controls) => self.dive.step(&controls),
            None => *self = self.first.clone().into(),
        }
    }
}

impl From<Dive> for Attract {
    fn from(first: Dive) -> Self {
        Self { dive: first.clone(), first, bot: Bot::new().with_light(LightHabit::AlwaysOn) }
    }
}
