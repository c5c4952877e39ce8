//! The whole game: a stack of screens, with a dive behind them.

mod attract;
mod layouts;
mod mode;
mod pace;
mod play;
mod profile;
mod rebinding;
mod report;
mod screens;
mod soundtrack;
mod values;

use std::sync::Arc;

use self::attract::Attract;
use self::layouts::Values;
use self::mode::Mode;
use self::play::Play;
use self::profile::{Profile, seed_of};
use self::rebinding::Rebinding;
pub use self::report::Report;
use self::screens::{OpenScreen, Screens};
use self::soundtrack::Soundtrack;
use super::keys::Action;
use super::level::Source;
use super::view::{self, ViewOptions};
use super::{Dive, Level, SavedData, art, rumbles};
use crate::assets::{FileError, Files};
use crate::audio::Cue;
use crate::draw::{Draw, DrawList};
use crate::gui::{self, Screen, Value};
use crate::input::{Button, Event, InputSnapshot, Key, Notice, PadEvent, VirtualPad};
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
    seed: u64,
    tick: Tick,
    screens: Screens,
    /// The dive in progress, or else the last one.
    play: Option<Play>,
    attract: Attract,
    profile: Profile,
    debug: bool,
    soundtrack: Soundtrack,
    requests: Vec<Request>,
}

impl Game {
    /// The game at its start screen. Every dive gets `seed`.
    ///
    /// # Errors
    /// If a built-in asset is broken, which the tests rule out.
    pub fn new(seed: u64, saved: SavedData) -> Result<Self, FileError> {
        let profile = Profile::new(saved, seed);
        Ok(Self {
            seed,
            tick: Tick(0),
            screens: Screens::new(Mode::Start, &values::of(Mode::Start, &profile, None))?,
            play: None,
            attract: Attract::new(seed)?,
            profile,
            debug: false,
            soundtrack: Soundtrack::default(),
            requests: Vec::new(),
        })
    }

    /// Skips the menus: the next tick is the first of a dive in `level`.
    ///
    /// # Errors
    /// As [`Dive::new`].
    pub fn dive_into(mut self, level: &Level) -> Result<Self, FileError> {
        self.begin(Play::new(level, self.seed)?)?;
        Ok(self)
    }

    /// Gives the game the files that its level came from. When one [changes](Notice::Changed), the
    /// dive starts again in the new level.
    #[must_use]
    pub fn with_files(mut self, files: Arc<dyn Files>) -> Self {
        self.screens.layouts.files = Some(files);
        self
    }

    /// Takes any screen that `folder` has from there, among the [files](Self::with_files), and again
    /// whenever it changes. A broken one shows its errors over the last good one.
    #[must_use]
    pub fn override_screens(mut self, folder: &str) -> Self {
        self.screens.layouts.folder = Some(folder.to_owned());
        self.reload_screens();
        self
    }

    /// Puts a Share button beside the results of a dive, for a host that obeys [`Request::Share`].
    #[must_use]
    pub fn with_sharing(mut self) -> Self {
        self.profile.can_share = true;
        self
    }

    /// Shows the player a message for a few seconds, over any screen.
    pub fn warn(&mut self, message: &str) {
        self.screens.show_message(message, self.tick);
    }

    /// The dive, from its start until the player leaves it.
    pub fn dive(&self) -> Option<&Dive> {
        self.current_play().map(Play::dive)
    }

    /// The screen that has the input.
    pub fn screen(&self) -> &Screen {
        &self.screens.stack.top().screen
    }

    /// What `anglerfish run` prints.
    pub fn report(&self) -> Report {
        let hash = self.dive().map_or_else(|| self.state_hash(), Dive::state_hash).to_string();
        let player = self.dive().map(Dive::player);
        Report { tick: self.tick.0, hash, state: self.mode().name(), player }
    }

    fn mode(&self) -> Mode {
        self.screens.mode()
    }

    fn current_play(&self) -> Option<&Play> {
        self.play.as_ref().filter(|_| self.screens.is_diving())
    }

    fn is_calm(&self) -> bool {
        self.profile.is_calm()
    }

    fn is_attracting(&self) -> bool {
        self.mode() == Mode::Start && !self.is_calm()
    }

    fn values(&self, mode: Mode) -> Values {
        values::of(mode, &self.profile, self.play.as_ref())
    }

    fn push(&mut self, mode: Mode) -> Result<(), FileError> {
        self.screens.push(mode, &self.values(mode))
    }

    fn change_scene(&mut self, mode: Mode) -> Result<(), FileError> {
        self.screens.change_scene(mode, &self.values(mode), self.is_calm(), self.tick)
    }

    fn begin(&mut self, mut play: Play) -> Result<(), FileError> {
        if play.source != Source::Other {
            play.ghost = self.profile.ghost(&play);
        }
        self.play = Some(play);
        self.change_scene(Mode::Game)
    }

    /// Goes on with the dive that was saved in an unlocked level, or else starts a new one.
    fn begin_chapter(&mut self, chapter: usize) -> Result<(), FileError> {
        let Some(name) =
            Level::names().take(self.profile.saved.progress.value.unlocked()).nth(chapter)
        else {
            return Ok(());
        };
        let (resumed, refusal) = match self.profile.resume(chapter).transpose() {
            Ok(resumed) => (resumed, Ok(())),
            Err(error) => {
                (None, Err(FileError::new(format!("the checkpoint in {name}"), error.cause)))
            }
        };
        let play = resumed.map_or_else(|| Play::new(&Level::built_in(name)?, self.seed), Ok)?;
        self.begin(play).and(refusal)
    }

    fn begin_descent(&mut self, seed: u64) -> Result<(), FileError> {
        self.profile.descent = (seed, None);
        self.begin(Play::new(&self.profile.next_stretch(seed)?, seed)?)
    }

    /// Goes on from a dive that is won.
    fn go_on(&mut self, source: Source) -> Result<(), FileError> {
        match source {
            Source::Chapter(chapter) if chapter + 1 < Level::names().count() => {
                self.begin_chapter(chapter + 1)
            }
            Source::Chapter(_) => self.change_scene(Mode::Ending),
            Source::Descent { seed, .. } => self.begin_descent(seed),
            Source::Other => self.change_scene(Mode::Start),
        }
    }

    fn retry(&mut self) -> Result<(), FileError> {
        let Some(play) = self.play.as_ref() else { return Ok(()) };
        let again = play.again()?;
        self.profile.give_up(play);
        if let Some(chapter) = again.chapter() {
            self.profile.drop_checkpoint(chapter);
        }
        self.begin(again)
    }

    /// Saves the dive that is being left.
    fn suspend(&mut self) {
        if let Some(play) = self.play.as_ref().filter(|_| self.screens.is_diving()) {
            self.profile.suspend(play);
            self.profile.give_up(play);
        }
    }

    fn handle_notice(&mut self, notice: &Notice) -> Result<(), FileError> {
        match notice {
            Notice::SaveFailed { path, cause } => {
                Err(FileError::new(path, format_args!("not saved: {cause}")))
            }
            Notice::Changed(path) => {
                if self.screens.layouts.folder.is_some() {
                    self.reload_screens();
                }
                self.reload_level(path)
            }
            Notice::ReducedMotion(is_on) => {
                self.profile.system_is_calm = *is_on;
                self.reload_screens();
                Ok(())
            }
            _ => Ok(()),
        }
    }

    fn reload_screens(&mut self) {
        self.screens.reload(|mode| values::of(mode, &self.profile, self.play.as_ref()));
    }

    /// Starts the dive again if `changed` is one of its level's files.
    fn reload_level(&mut self, changed: &str) -> Result<(), FileError> {
        let level = self
            .current_play()
            .filter(|play| play.source == Source::Other)
            .map(|it| it.dive().level());
        let level = level.filter(|level| level.map().files.paths().any(|path| path == changed));
        let Some((level, files)) = level.zip(self.screens.layouts.files.as_ref()) else {
            return Ok(());
        };
        let level = Level::load(&**files, level.path())?;
        self.begin(Play::new(&level, self.seed)?)?;
        // With no warning, this takes down the message about an earlier save.
        self.warn(level.warnings().first().map_or("", String::as_str));
        Ok(())
    }

    fn step_dive(&mut self, input: &InputSnapshot) -> Result<(), FileError> {
        let (is_typing, keys) = (self.screen().is_typing(), &self.profile.keys);
        let Some(play) = &mut self.play else { return Ok(()) };
        // Time stands still before a dive's first step, whether it is new or resumed.
        if play.flow() == TimeFlow::Stopped {
            art::prefetch(play.dive().level());
        }
        let is_unplugged =
            input.events().any(|(it, _)| matches!(it, Event::Pad(_, PadEvent::Disconnected)));
        let is_paused = input.blurred() || is_unplugged || keys.0.pressed(&Action::Pause, input);
        if is_paused || (!is_typing && keys.0.pressed(&Action::Map, input)) {
            play.session.pause();
            return self.push(if is_paused { Mode::Pause } else { Mode::Map });
        }
        let had_room = play.session.tick() == Tick(0) || !play.session.is_nearly_full();
        let (checkpoints, before) = (play.dive().cx.log.checkpoints, play.dive().tick());
        let cues = play.step(input, keys, self.profile.settings(), is_typing);
        if self.profile.settings().vibration
            && input.pad_in_use().is_some()
            && play.dive().tick() > before
        {
            self.requests.extend(rumbles::of(play.dive()).map(Request::Rumble));
        }
        if had_room && play.session.is_nearly_full() {
            let notice = "The replay of this dive is nearly full. It will keep what fits.";
            self.screens.show_message(notice, self.tick);
        }
        if play.dive().cx.log.checkpoints > checkpoints {
            self.profile.suspend(play);
        }
        let (is_won, is_alive) = (play.dive().is_won(), play.dive().fish().is_alive());
        // The last death can still be rewound, until the fish would be revived.
        let is_over = is_alive && self.profile.lives(play) == Some(0);
        if let (true, Source::Descent { seed, .. }) = (is_over, play.source) {
            self.profile.end_descent(seed);
            self.change_scene(Mode::Start)?;
            return self.push(Mode::Descent);
        }
        for cue in cues {
            self.play_cue(cue);
        }

        match (self.mode(), is_alive) {
            (Mode::Game, false) => self.push(Mode::Death)?,
            (Mode::Death, true) => _ = self.screens.stack.pop(),
            _ => {}
        }
        self.step_hud(input)?;
        if let Some(play) = self.play.as_mut().filter(|play| is_won && play.dive().is_won()) {
            self.profile.record_win(play);
            self.push(Mode::Complete)?;
        }
        Ok(())
    }

    fn step_hud(&mut self, input: &InputSnapshot) -> Result<(), FileError> {
        let values = self.values(Mode::Game);
        if let Some(hud) = self.screens.stack.iter_mut().next() {
            for (name, value) in values {
                hud.screen.set(&name, value);
            }
        }
        // The keys are for swimming, unless the player has clicked into a field.
        let is_typing = self.screen().is_typing();
        let is_mouse = |event: &Event| {
            use Event::{ButtonDown, ButtonUp, Pointer};
            matches!(event, Pointer(_) | ButtonDown(Button::Left) | ButtonUp(Button::Left))
        };
        self.step_screen(&input.filtered(|event| is_typing || is_mouse(event)))
    }

    fn step_menu(&mut self, input: &InputSnapshot) -> Result<(), FileError> {
        if self.dive().is_some() {
            self.play.iter_mut().for_each(Play::idle);
        }
        let mode = self.mode();
        if self.profile.rebinding.action.is_some() {
            self.profile.rebind(input);
            self.step_screen(&input.filtered(|event| matches!(event, Event::Pointer(_))))?;
        } else {
            self.step_screen(input)?;
        }
        // The key that paused also resumes, unless the menu has a use for it or it is a button.
        let keys =
            self.profile.keys.of(if mode == Mode::Map { Action::Map } else { Action::Pause });
        let resumes = keys.iter().any(|&key| key != Button::Left.into() && input.pressed(key));
        if resumes && matches!(mode, Mode::Pause | Mode::Map) && self.mode() == mode {
            self.screens.stack.pop();
        }

        if self.mode() == Mode::Options {
            for (name, value) in self.values(Mode::Options) {
                self.screens.stack.top_mut().screen.set(&name, value);
            }
        }
        // A slider is saved when it is let go.
        if !input.is_down(Button::Left) {
            self.profile.save_settings();
        }
        Ok(())
    }

    /// Steps the top screen and performs its actions, until it is no longer on top.
    fn step_screen(&mut self, input: &InputSnapshot) -> Result<(), FileError> {
        let (mode, screen) = (self.mode(), &mut self.screens.stack.top_mut().screen);
        screen.step(input);
        self.requests.extend(screen.take_requests());
        for action in screen.take_actions() {
            if self.mode() == mode {
                self.perform(&action)?;
                self.play_cue(Cue::new(if action.name == "fanfare" { "medal" } else { "click" }));
            }
        }
        Ok(())
    }

    /// `docs/screens.md` lists the actions. One that makes no sense here is ignored.
    fn perform(&mut self, gui::Action { name, args, .. }: &gui::Action) -> Result<(), FileError> {
        let argument = args.first().unwrap_or(&Value::Nothing);
        let (chapter, text) =
            (argument.as_number().unwrap_or_default() as usize, argument.to_string());
        let is_won = self.dive().is_some_and(Dive::is_won);
        match (name.as_str(), self.current_play().map(|play| play.source)) {
            ("play", None) if self.profile.has_begun() => self.push(Mode::Levels)?,
            ("play" | "continue", None) => {
                self.begin_chapter(self.profile.saved.progress.value.unlocked() - 1)?;
            }
            ("dive", _) => self.begin_chapter(chapter)?,
            ("restart", None) => {
                self.profile.drop_checkpoint(chapter);
                self.begin_chapter(chapter)?;
            }
            ("descent", None) => self.push(Mode::Descent)?,
            ("descend", None) => self.begin_descent(seed_of(&text))?,
            ("next", Some(source)) if is_won => self.go_on(source)?,
            ("retry", Some(_)) => self.retry()?,
            ("pause", Some(_)) if self.mode() == Mode::Game => self.push(Mode::Pause)?,
            ("map", Some(_)) => self.push(Mode::Map)?,
            ("options", _) => self.push(Mode::Options)?,
            ("scores", _) => self.push(Mode::Scores)?,
            ("back", _) if self.mode() != Mode::Complete => _ = self.screens.stack.pop(),
            ("leave", _) => {
                self.suspend();
                self.change_scene(Mode::Start)?;
            }
            ("quit", _) => {
                self.suspend();
                self.ask_for_saves();
                self.requests.push(Request::Quit);
            }
            ("share", Some(_)) => self.requests.push(Request::Share),
            ("copy", _) => self.requests.push(Request::Copy(text)),
            ("sign", _) if self.mode() == Mode::Ending => {
                self.profile.sign(&text);
                self.change_scene(Mode::Start)?;
                self.push(Mode::Scores)?;
            }
            ("rebind", _) => {
                self.profile.rebinding =
                    Rebinding::of(Action::ALL.into_iter().find(|it| it.name() == text));
            }
            (setting, _) => self.profile.change(setting, argument),
        }
        Ok(())
    }

    /// Tells the player of each save that cannot be made.
    fn ask_for_saves(&mut self) {
        for save in std::mem::take(&mut self.profile.saves) {
            match save {
                Ok(request) => self.requests.push(request),
                Err(error) => self.warn(&error.to_string()),
            }
        }
    }

    fn play_cue(&mut self, cue: Cue) {
        self.requests.extend(soundtrack::effect(cue, self.profile.settings()));
    }
}

impl Simulation for Game {
    type Input = InputSnapshot;
    type Snapshot = Self;

    fn step(&mut self, input: &InputSnapshot) {
        self.tick += Tick(1);
        self.debug ^= input.pressed(Key::F3);
        self.profile.prompts.follow(input);
        let mut outcomes: Vec<_> =
            input.notices().map(|notice| self.handle_notice(notice)).collect();
        outcomes.push(match self.mode() {
            Mode::Game | Mode::Death => self.step_dive(input),
            _ => self.step_menu(input),
        });
        for error in outcomes.into_iter().filter_map(Result::err) {
            self.warn(&error.to_string());
        }
        self.ask_for_saves();
        if self.is_attracting() {
            self.attract.step();
        }
        self.screens.overlay.step(&InputSnapshot::default());
        let dive = self.play.as_ref().filter(|_| self.screens.is_diving()).map(Play::dive);
        let music = self.soundtrack.follow(self.screens.mode(), dive, self.profile.settings());
        self.requests.extend(music);
    }

    fn state_hash(&self) -> StateHash {
        let mut hasher = StateHasher::new();
        hasher.write(&(self.seed, self.tick, &self.play, &self.profile));
        for OpenScreen { mode, screen } in self.screens.stack.iter() {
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
        let fields = Fields::new().with("seed", &self.seed).with("tick", &self.tick);
        let fields = fields.with("play", &self.play).with("profile", &self.profile);
        self.screens.stack.iter().fold(fields, |fields, OpenScreen { mode, screen }| {
            fields.with(&format!("{}_screen", mode.name()), screen)
        })
    }
}

impl Draw for Game {
    fn draw(&self, list: &mut DrawList, blend: f32) {
        let play = self.current_play();
        let options = ViewOptions {
            guide: self.mode() == Mode::Game,
            labels: matches!(self.mode(), Mode::Game | Mode::Death),
            debug: self.debug,
            ..self.profile.view_options(play)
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
        self.screens.draw(list, blend);
        if let Some(play) = play.filter(|_| self.mode() == Mode::Map) {
            view::map::draw(play.dive(), list);
        }
    }
}

impl App for Game {
    fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    fn is_still(&self) -> bool {
        let is_moving = self.current_play().is_some_and(|play| play.flow() != TimeFlow::Stopped);
        let is_waiting = !matches!(self.mode(), Mode::Game | Mode::Death) && !self.is_attracting();
        is_waiting && !is_moving && self.screens.is_still()
    }

    fn recording(&self) -> Option<Vec<u8>> {
        self.play.as_ref().map(|play| play.session.replay().to_bytes())
    }

    /// The replay's own fish swims on as a ghost. The dive is no part of the campaign, so winning it
    /// earns no progress.
    fn take_over(&mut self, replay: &[u8], tick: Tick) -> Result<(), FileError> {
        self.begin(Play::taken_over(replay, tick)?)
    }

    fn reads_gamepads(&self) -> bool {
        true
    }

    fn virtual_pad(&self) -> Option<VirtualPad> {
        matches!(self.mode(), Mode::Game | Mode::Death).then(|| self.profile.keys.pad())
    }
}
