//! The whole game: a stack of screens, with a dive behind them.

mod actions;
mod attract;
mod diving;
mod report;
mod screens;
mod sound;
mod values;

use std::sync::Arc;

use self::attract::Attract;
use self::diving::Play;
pub use self::report::Report;
use self::screens::{Mode, Screens};
use super::keys::{Action, Keys};
use super::view::{self, Look};
use super::{Dive, Level, SavedData};
use crate::assets::{FileError, Files};
use crate::audio::Music;
use crate::draw::{Draw, DrawList};
use crate::gui::{Screen, Value};
use crate::input::{InputSnapshot, Key, Notice};
use crate::sim::{App, Request, Simulation, SnapshotError, StateHash, StateHasher};
use crate::state_stack::StateStack;
use crate::time::Tick;

/// The game with all its menus: an [`App`] that any host or test can run.
///
/// ```
/// use anglerfish_core::game::{Game, SavedData};
/// use anglerfish_core::input::Script;
/// use anglerfish_core::sim::Simulation;
///
/// let mut game = Game::new(7, SavedData::default())?;
/// assert_eq!(game.report().state, "start");
/// for input in Script::parse("play", b"0 tap enter\n1 tap f")?.snapshots() {
///     game.step(&input);
/// }
/// assert_eq!(game.report().player.map(|fish| fish.light), Some(false));
/// # Ok::<(), anglerfish_core::assets::FileError>(())
/// ```
#[derive(Clone)]
pub struct Game {
    seed: u64,
    tick: Tick,
    stack: StateStack<State>,
    overlay: Screen,
    screens: Screens,
    /// The dive in progress, or else the last one.
    play: Option<Play>,
    attract: Attract,
    saved: SavedData,
    keys: Keys,
    /// The action that the next key will be bound to.
    rebinding: Option<Action>,
    /// The settings have changed since they were saved.
    unsaved: bool,
    /// The newest row of the score table.
    place: Option<usize>,
    debug: bool,
    music: Option<Music>,
    requests: Vec<Request>,
}

#[derive(Clone)]
struct State {
    mode: Mode,
    screen: Screen,
}

impl Game {
    /// The game at its start screen. Every dive gets `seed`.
    ///
    /// # Errors
    /// If a built-in asset is broken, which the tests rule out.
    pub fn new(seed: u64, saved: SavedData) -> Result<Self, FileError> {
        let mut screens = Screens::default();
        let overlay = screens.open(Mode::Overlay, &[])?;
        let mut game = Self {
            seed,
            tick: Tick(0),
            stack: StateStack::new(State { mode: Mode::Overlay, screen: overlay.clone() }),
            overlay,
            screens,
            play: None,
            attract: Attract::new(seed)?,
            keys: saved.settings.value.keys(),
            saved,
            rebinding: None,
            unsaved: false,
            place: None,
            debug: false,
            music: None,
            requests: Vec::new(),
        };
        game.stack = StateStack::new(game.open(Mode::Start)?);
        Ok(game)
    }

    /// Skips the menus: the next tick is the first of a dive in `level`.
    ///
    /// # Errors
    /// As [`Dive::new`].
    pub fn dive_into(mut self, level: &Level) -> Result<Self, FileError> {
        self.begin(level, 0)?;
        Ok(self)
    }

    /// Gives the game the files that its level came from. When one [changes](Notice::Changed), the
    /// dive starts again in the new level.
    #[must_use]
    pub fn with_files(mut self, files: Arc<dyn Files>) -> Self {
        self.screens.files = Some(files);
        self
    }

    /// Takes any screen that `folder` has from there, among the [files](Self::with_files), and again
    /// whenever it changes. A broken one shows its errors over the last good one.
    #[must_use]
    pub fn override_screens(mut self, folder: &str) -> Self {
        self.screens.folder = Some(folder.to_owned());
        self.reload_screens();
        self
    }

    /// Shows the player a message for a few seconds, over any screen.
    pub fn warn(&mut self, message: &str) {
        let shown = self.overlay.get("message").and_then(Value::as_list).unwrap_or_default();
        // Messages that come together are shown together.
        let message = match shown {
            [tick, earlier] if tick.as_number() == Some(self.tick.0 as f64) => {
                format!("{earlier}\n{message}")
            }
            _ => message.to_owned(),
        };
        self.overlay.set("message", vec![Value::from(self.tick.0 as f64), message.trim().into()]);
    }

    /// The dive, from its start until the player leaves it.
    pub fn dive(&self) -> Option<&Dive> {
        let is_diving = self.stack.iter().any(|state| state.mode == Mode::Game);
        self.play.as_ref().filter(|_| is_diving).map(Play::dive)
    }

    /// The screen that has the input.
    pub fn screen(&self) -> &Screen {
        &self.stack.top().screen
    }

    fn mode(&self) -> Mode {
        self.stack.top().mode
    }

    fn open(&mut self, mode: Mode) -> Result<State, FileError> {
        let values = self.values(mode);
        Ok(State { mode, screen: self.screens.open(mode, &values)? })
    }

    fn push(&mut self, mode: Mode) -> Result<(), FileError> {
        self.open(mode).map(|state| self.stack.push(state))
    }

    /// Replaces the whole stack, behind the curtain.
    fn change_scene(&mut self, mode: Mode) -> Result<(), FileError> {
        self.stack = StateStack::new(self.open(mode)?);
        self.overlay.set("calm", self.is_calm());
        self.overlay.set("scene", self.tick.0 as f64);
        Ok(())
    }

    fn is_calm(&self) -> bool {
        self.saved.settings.value.reduced_motion
    }

    fn is_attracting(&self) -> bool {
        self.mode() == Mode::Start && !self.is_calm()
    }

    fn reload_screens(&mut self) {
        self.screens.forget();
        let values: Vec<_> = self.stack.iter().map(|state| self.values(state.mode)).collect();
        for (state, values) in self.stack.iter_mut().zip(values) {
            self.screens.reopen(&mut state.screen, state.mode, &values);
        }
        self.screens.reopen(&mut self.overlay, Mode::Overlay, &[]);
    }

    fn hear(&mut self, notice: &Notice) -> Result<(), FileError> {
        match notice {
            Notice::SaveFailed { path, cause } => {
                Err(FileError::new(path, format_args!("not saved: {cause}")))
            }
            Notice::Changed(path) => {
                if self.screens.folder.is_some() {
                    self.reload_screens();
                }
                self.reload_level(path)
            }
            _ => Ok(()),
        }
    }
}

impl Simulation for Game {
    type Input = InputSnapshot;
    type Snapshot = Self;

    fn step(&mut self, input: &InputSnapshot) {
        self.tick += Tick(1);
        self.debug ^= input.pressed(Key::F3);
        let mut outcomes: Vec<_> = input.notices().map(|notice| self.hear(notice)).collect();
        outcomes.push(match self.mode() {
            Mode::Game | Mode::Death => self.step_dive(input),
            _ => self.step_menu(input),
        });
        for error in outcomes.into_iter().filter_map(Result::err) {
            self.warn(&error.to_string());
        }
        if self.is_attracting() {
            self.attract.step();
        }
        self.overlay.step(&InputSnapshot::default());
        self.choose_music();
    }

    fn state_hash(&self) -> StateHash {
        let mut hasher = StateHasher::new();
        let saved = (
            &self.saved.settings.value,
            &self.saved.progress.value,
            self.saved.scores.value.table().len(),
        );
        hasher.write(&(
            self.seed,
            self.tick,
            &self.play,
            saved,
            self.rebinding.map(Action::name),
            self.unsaved,
        ));
        for State { mode, screen } in self.stack.iter() {
            hasher.write(&(mode.name(), screen.state_hash()));
        }
        hasher.finish()
    }

    fn snapshot(&self) -> Result<Self, SnapshotError> {
        Ok(self.clone())
    }

    fn restore(&mut self, snapshot: &Self) {
        self.clone_from(snapshot);
    }
}

impl Draw for Game {
    fn draw(&self, list: &mut DrawList, blend: f32) {
        let brightness = self.saved.settings.value.brightness.fraction();
        let look = Look {
            brightness,
            calm: self.is_calm(),
            guide: self.mode() == Mode::Game,
            debug: self.debug,
        };
        match self.play.as_ref().filter(|_| self.dive().is_some()) {
            Some(play) => view::draw(play.dive(), look, list, play.blend(blend)),
            None => view::draw(
                self.attract.dive(),
                look,
                list,
                if self.is_attracting() { blend } else { 1.0 },
            ),
        }
        let shown = if self.mode() == Mode::Death { 2 } else { 1 };
        for state in self.stack.iter().skip(self.stack.iter().count() - shown) {
            state.screen.draw(list, blend);
        }
        self.overlay.draw(list, blend);
    }
}

impl App for Game {
    fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    fn is_still(&self) -> bool {
        let is_moving = self.dive().is_some() && self.play.as_ref().is_some_and(Play::is_moving);
        let is_waiting = !matches!(self.mode(), Mode::Game | Mode::Death) && !self.is_attracting();
        is_waiting && !is_moving && self.screen().is_still() && self.overlay.is_still()
    }

    fn recording(&self) -> Option<Vec<u8>> {
        self.play.as_ref().map(Play::recording)
    }
}
