//! The whole game: a stack of screens, with a dive behind them.

mod actions;
mod attract;
mod director;
mod layouts;
mod mode;
mod news;
mod pace;
mod play;
mod profile;
mod rebinding;
mod report;
mod screens;
mod sharing;
mod soundtrack;
mod steps;
mod together;
mod values;

use std::sync::Arc;

use self::attract::Attract;
use self::director::Director;
use self::mode::Mode;
use self::play::Play;
use self::profile::Profile;
pub use self::report::Report;
use self::screens::OpenScreen;
use self::soundtrack::Soundtrack;
use super::view::{self, ViewOptions};
use super::{Dive, Level, SavedData};
use crate::assets::{FileError, Files};
use crate::draw::{Draw, DrawList};
use crate::gui::Screen;
use crate::input::{InputSnapshot, Key, VirtualPad};
use crate::replay::TimeFlow;
use crate::sim::{App, Fields, Request, Simulation, SnapshotError, StateHash, StateHasher};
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
    director: Director,
    attract: Attract,
    debug: bool,
    soundtrack: Soundtrack,
}

impl Game {
    /// The game at its start screen. Every dive gets `seed`.
    ///
    /// # Errors
    /// If a built-in asset is broken, which the tests rule out.
    pub fn new(seed: u64, saved: SavedData) -> Result<Self, FileError> {
        let (director, attract) =
            (Director::new(seed, Profile::new(saved, seed))?, Attract::new(seed)?);
        Ok(Self { director, attract, debug: false, soundtrack: Soundtrack::default() })
    }

    /// Skips the menus: the next tick is the first of a dive in `level`.
    ///
    /// # Errors
    /// As [`Dive::new`].
    pub fn dive_into(mut self, level: &Level) -> Result<Self, FileError> {
        self.director.begin(Play::new(level, self.director.seed)?)?;
        Ok(self)
    }

    /// Gives the game the files that its level came from. When one
    /// [changes](crate::input::Notice::Changed), the dive starts again in the new level.
    #[must_use]
    pub fn with_files(mut self, files: Arc<dyn Files>) -> Self {
        self.director.screens.layouts.files = Some(files);
        self
    }

    /// Takes any screen that `folder` has from there, among the [files](Self::with_files), and again
    /// whenever it changes. A broken one shows its errors over the last good one.
    #[must_use]
    pub fn override_screens(mut self, folder: &str) -> Self {
        self.director.screens.layouts.folder = Some(folder.to_owned());
        self.director.reload_screens();
        self
    }

    /// Puts a Share button beside the results of a dive, for a host that obeys [`Request::Share`].
    #[must_use]
    pub fn with_sharing(mut self) -> Self {
        self.director.profile.can_share = true;
        self
    }

    /// Shows the player a message for a few seconds, over any screen.
    pub fn warn(&mut self, message: &str) {
        self.director.warn(message);
    }

    /// The dive, from its start until the player leaves it.
    pub fn dive(&self) -> Option<&Dive> {
        self.director.dive()
    }

    /// The screen that has the input.
    pub fn screen(&self) -> &Screen {
        self.director.screen()
    }

    /// What `anglerfish run` prints.
    pub fn report(&self) -> Report {
        let play = self.director.current_play();
        let (dive, online) =
            (play.map(|it| it.session().sim()), play.filter(|it| it.began_online()));
        Report {
            tick: online.map_or(self.director.tick, |play| play.session().tick()).0,
            hash: dive.map_or_else(|| self.state_hash(), Dive::state_hash).to_string(),
            state: self.director.mode().name(),
            player: dive.map(Dive::player),
            players: dive.filter(|_| play.is_some_and(Play::is_for_two)).map(Dive::players),
            rollbacks: online.map(|play| play.party.rollbacks()),
        }
    }

    fn is_attracting(&self) -> bool {
        self.director.mode() == Mode::Start && !self.director.is_calm()
    }
}

impl Simulation for Game {
    type Input = InputSnapshot;
    type Snapshot = Self;

    fn step(&mut self, input: &InputSnapshot) {
        self.director.tick += Tick(1);
        self.debug ^= input.pressed(Key::F3);
        self.director.profile.prompts.follow(input);
        let mut outcomes: Vec<_> =
            input.notices().map(|notice| news::handle_notice(&mut self.director, notice)).collect();
        outcomes.push(news::follow_network(&mut self.director, input));
        outcomes.push(match self.director.mode() {
            Mode::Game | Mode::Death => steps::step_dive(&mut self.director, input),
            _ => steps::step_menu(&mut self.director, input),
        });
        for error in outcomes.into_iter().filter_map(Result::err) {
            self.warn(&error.to_string());
        }
        self.director.pass_on_effects(input.pad_in_use().is_some());
        self.director.ask_for_saves();
        if self.is_attracting() {
            self.attract.step();
        }
        self.director.screens.overlay.step(&InputSnapshot::default());
        let game = &mut self.director;
        let music = self.soundtrack.follow(game.mode(), game.dive(), game.profile.settings());
        game.requests.extend(music);
    }

    fn state_hash(&self) -> StateHash {
        let Director { seed, tick, play, profile, screens, .. } = &self.director;
        let mut hasher = StateHasher::new();
        hasher.write(&(seed, tick, play, profile));
        for OpenScreen { mode, screen } in screens.stack.iter() {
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

    fn state_fields(&self) -> Fields {
        let Director { seed, tick, play, profile, screens, .. } = &self.director;
        let fields = Fields::new().with("seed", seed).with("tick", tick);
        let fields = fields.with("play", play).with("profile", profile);
        screens.stack.iter().fold(fields, |fields, OpenScreen { mode, screen }| {
            fields.with(&format!("{}_screen", mode.name()), screen)
        })
    }
}

impl Draw for Game {
    fn draw(&self, list: &mut DrawList, blend: f32) {
        let play = self.director.current_play();
        let options = ViewOptions {
            guide: self.director.mode() == Mode::Game,
            labels: matches!(self.director.mode(), Mode::Game | Mode::Death),
            debug: self.debug,
            ..self.director.profile.view_options(play)
        };
        match play {
            Some(play) => view::draw(play.dive(), options, list, play.blend(blend)),
            None => view::draw(
                self.attract.dive(),
                options,
                list,
                if self.is_attracting() { blend } else { 1.0 },
            ),
        }
        self.director.screens.draw(list, blend);
        if let Some(play) = play.filter(|_| self.director.mode() == Mode::Map) {
            view::map::draw(play.dive(), play.party.seat(), list);
        }
    }
}

impl App for Game {
    fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.director.requests)
    }

    fn is_still(&self) -> bool {
        let is_moving =
            self.director.current_play().is_some_and(|play| play.flow() != TimeFlow::Stopped);
        let is_waiting =
            !matches!(self.director.mode(), Mode::Game | Mode::Death) && !self.is_attracting();
        let is_online = self.director.play.as_ref().is_some_and(Play::is_online);
        is_waiting && !is_moving && !is_online && self.director.screens.is_still()
    }

    fn recording(&self) -> Option<Vec<u8>> {
        // A dive that never came out of its lobby was not played.
        let was_played =
            |play: &&Play| self.director.mode() != Mode::Lobby || play.session().tick() > Tick(0);
        let played = self.director.play.as_ref().filter(was_played);
        played.map(|play| play.session().replay().to_bytes())
    }

    /// The replay's own fish swims on as a ghost. The dive is no part of the campaign, so winning it
    /// earns no progress.
    fn take_over(&mut self, replay: &[u8], tick: Tick) -> Result<(), FileError> {
        self.director.begin(Play::taken_over(replay, tick)?)
    }

    fn reads_gamepads(&self) -> bool {
        true
    }

    fn virtual_pad(&self) -> Option<VirtualPad> {
        matches!(self.director.mode(), Mode::Game | Mode::Death)
            .then(|| self.director.profile.keys.pad())
    }
}
