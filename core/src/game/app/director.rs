//! The state that the screens act on, and each change of scene.

use super::layouts::Values;
use super::mode::Mode;
use super::play::{Play, seed_in};
use super::profile::Profile;
use super::rebinding::Rebinding;
use super::screens::Screens;
use super::{soundtrack, together, values};
use crate::assets::FileError;
use crate::audio::Cue;
use crate::game::level::Source;
use crate::game::{Dive, DiveSetup, Level};
use crate::gui::Screen;
use crate::multiplayer::{Connection, Role};
use crate::sim::Request;
use crate::time::Tick;

#[derive(Clone)]
pub(super) struct Director {
    pub seed: u64,
    pub tick: Tick,
    pub screens: Screens,
    /// The dive in progress, or else the last one.
    pub play: Option<Play>,
    pub profile: Profile,
    pub requests: Vec<Request>,
}

impl Director {
    /// At the start screen.
    pub(super) fn new(seed: u64, profile: Profile) -> Result<Self, FileError> {
        let screens = Screens::new(Mode::Start, &values::of(Mode::Start, &profile, None))?;
        Ok(Self { seed, tick: Tick(0), screens, play: None, profile, requests: Vec::new() })
    }

    pub(super) fn warn(&mut self, message: &str) {
        self.screens.show_message(message, self.tick);
    }

    pub(super) fn dive(&self) -> Option<&Dive> {
        self.current_play().map(Play::dive)
    }

    pub(super) fn screen(&self) -> &Screen {
        &self.screens.stack.top().screen
    }

    pub(super) fn mode(&self) -> Mode {
        self.screens.mode()
    }

    pub(super) fn current_play(&self) -> Option<&Play> {
        self.play.as_ref().filter(|_| self.screens.is_diving())
    }

    pub(super) fn is_calm(&self) -> bool {
        self.profile.is_calm()
    }

    pub(super) fn values(&self, mode: Mode) -> Values {
        values::of(mode, &self.profile, self.play.as_ref())
    }

    pub(super) fn push(&mut self, mode: Mode) -> Result<(), FileError> {
        self.screens.push(mode, &self.values(mode))
    }

    pub(super) fn change_scene(&mut self, mode: Mode) -> Result<(), FileError> {
        self.screens.change_scene(mode, &self.values(mode), self.is_calm(), self.tick)
    }

    pub(super) fn begin(&mut self, mut play: Play) -> Result<(), FileError> {
        if play.source != Source::Other {
            play.ghost = self.profile.ghost(&play);
        }
        self.hang_up();
        self.play = Some(play);
        self.change_scene(Mode::Game)
    }

    /// Begins a dive for two at this screen.
    pub(super) fn begin_shared(&mut self, level: &Level) -> Result<(), FileError> {
        self.begin(Play::new(level, self.seed)?.shared())
    }

    /// Opens the lobby, where `level` is offered if this side hosts.
    pub(super) fn begin_online(
        &mut self,
        level: &Level,
        connection: Connection,
    ) -> Result<(), FileError> {
        let mut play = Play::new(level, self.seed)?;
        self.suspend();
        connection
            .address
            .clone_into(&mut self.profile.addresses[usize::from(connection.role != Role::Host)]);
        self.profile.rebinding = Rebinding::default();
        play.party.connect(connection);
        self.play = Some(play);
        self.change_scene(Mode::Lobby)
    }

    /// Goes on with the dive that was saved in an unlocked level, or else starts a new one.
    pub(super) fn begin_chapter(&mut self, chapter: usize) -> Result<(), FileError> {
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

    pub(super) fn begin_descent(&mut self, seed: u64) -> Result<(), FileError> {
        self.profile.descent = (seed, None);
        self.begin(Play::new(&self.profile.next_stretch(seed)?, seed)?)
    }

    /// Goes on from a dive that is won.
    pub(super) fn go_on(&mut self, source: Source) -> Result<(), FileError> {
        if let Some(play) = self.play.as_mut().filter(|it| it.is_shared || it.is_online()) {
            return match together::level_after(source)? {
                _ if !play.party.can_restart() => Ok(()),
                Some(level) if play.is_shared => self.begin_shared(&level),
                Some(level) => {
                    play.source = level.source();
                    play.party.restart(DiveSetup::new(&level, seed_in(&level, self.seed)))
                }
                None if source == Source::Other => self.leave(Mode::Start),
                None => self.leave(Mode::Ending),
            };
        }
        match source {
            Source::Chapter(chapter) if chapter + 1 < Level::names().count() => {
                self.begin_chapter(chapter + 1)
            }
            Source::Chapter(_) => self.change_scene(Mode::Ending),
            Source::Descent { seed, .. } => self.begin_descent(seed),
            Source::Other => self.change_scene(Mode::Start),
        }
    }

    pub(super) fn retry(&mut self) -> Result<(), FileError> {
        let Some(play) = self.play.as_mut() else { return Ok(()) };
        if play.is_online() {
            return play.party.restart(play.session().setup().clone());
        }
        let again = play.again()?;
        self.profile.give_up(play);
        if let Some(chapter) = play.chapter() {
            self.profile.drop_checkpoint(chapter);
        }
        self.begin(again)
    }

    /// Saves the dive that is being left.
    pub(super) fn suspend(&mut self) {
        if let Some(play) = self.play.as_ref().filter(|_| self.screens.is_diving()) {
            self.profile.suspend(play);
            self.profile.give_up(play);
        }
        self.hang_up();
    }

    pub(super) fn leave(&mut self, scene: Mode) -> Result<(), FileError> {
        self.suspend();
        self.change_scene(scene)
    }

    /// Tells the other side, if there is one, that this one is leaving.
    pub(super) fn hang_up(&mut self) {
        if let Some(play) = self.play.as_mut().filter(|play| play.is_online()) {
            play.party.leave();
            self.pass_on_effects(false);
        }
    }

    /// Passes on what the dive asks for, as the settings have it.
    pub(super) fn pass_on_effects(&mut self, has_pad: bool) {
        let settings = self.profile.settings();
        for request in self.play.iter_mut().flat_map(|play| play.party.take_requests()) {
            self.requests.extend(match request {
                Request::Sound(cue) => soundtrack::effect(cue, settings),
                Request::Rumble(_) if !settings.vibration || !has_pad => None,
                request => Some(request),
            });
        }
    }

    pub(super) fn reload_screens(&mut self) {
        self.screens.reload(|mode| values::of(mode, &self.profile, self.play.as_ref()));
    }

    /// Tells the player of each save that cannot be made.
    pub(super) fn ask_for_saves(&mut self) {
        for save in std::mem::take(&mut self.profile.saves) {
            match save {
                Ok(request) => self.requests.push(request),
                Err(error) => self.warn(&error.to_string()),
            }
        }
    }

    pub(super) fn play_cue(&mut self, cue: Cue) {
        self.requests.extend(soundtrack::effect(cue, self.profile.settings()));
    }
}
