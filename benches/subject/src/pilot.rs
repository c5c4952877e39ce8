//! The bot at the keyboard of the whole game, so that frames have their HUD.

use anglerfish_core::game::{Bot, Game, Level, SavedData};
use anglerfish_core::input::{Event, InputCollector, Key};
use anglerfish_core::math::Vec2;
use anglerfish_core::sim::{App, Simulation};

/// A game, and the bot that plays it.
pub struct Pilot {
    game: Game,
    bot: Bot,
    keyboard: InputCollector,
    /// What the arrows have yet to deliver of the bot's steering, which is finer than they are.
    owed: Vec2,
}

impl Pilot {
    /// At the start of a built-in level.
    pub fn new(level: &str) -> Self {
        Self::of(Game::new(1, SavedData::default()).expect("the game starts"), level)
    }

    /// Takes the same game on to another level.
    pub fn dive_into(self, level: &str) -> Self {
        Self::of(self.game, level)
    }

    fn of(game: Game, level: &str) -> Self {
        let level = Level::built_in(level).expect("a built-in level loads");
        let game = game.dive_into(&level).expect("the dive starts");
        Self { game, bot: Bot::new(), keyboard: InputCollector::new(), owed: Vec2::ZERO }
    }

    /// The game `ticks` later, unless the dive ends first.
    pub fn fly(&mut self, ticks: usize) -> Option<&Game> {
        (0..ticks).try_for_each(|_| self.tick()).map(|()| &self.game)
    }

    fn tick(&mut self) -> Option<()> {
        let controls = self.bot.play(self.game.dive()?)?;
        self.owed = (self.owed + controls.direction()).clamp(Vec2::NEG_ONE, Vec2::ONE);
        let arrows = self.owed.round();
        self.owed -= arrows.normalize_or_zero();
        let held = [
            (Key::Left, arrows.x < 0.0),
            (Key::Right, arrows.x > 0.0),
            (Key::Up, arrows.y < 0.0),
            (Key::Down, arrows.y > 0.0),
            (Key::F, controls.light),
            (Key::R, controls.reverse),
            (Key::Space, controls.lunge),
        ];
        for (key, is_held) in held {
            self.keyboard.push(Event::KeyUp(key));
            if is_held {
                self.keyboard.push(Event::KeyDown(key));
            }
        }
        self.game.step(&self.keyboard.tick());
        self.game.take_requests();
        self.game.dive().is_some_and(|dive| !dive.is_won()).then_some(())
    }
}
