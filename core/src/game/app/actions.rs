//! What the game does when a screen asks.

use super::Game;
use super::screens::Mode;
use crate::assets::FileError;
use crate::audio::Cue;
use crate::game::keys::{Action, Keys};
use crate::game::saved::Percent;
use crate::game::{Dive, Level};
use crate::gui::{self, Value};
use crate::input::{Button, Event, InputSnapshot, Key};
use crate::sim::Request;

impl Game {
    pub(super) fn step_menu(&mut self, input: &InputSnapshot) -> Result<(), FileError> {
        if self.dive().is_some() {
            self.play.iter_mut().for_each(super::Play::idle);
        }
        let mode = self.mode();
        if let Some(action) = self.rebinding {
            self.rebind(action, input);
            self.step_screen(&input.filtered(|event| matches!(event, Event::Pointer(_))))?;
        } else {
            self.step_screen(input)?;
        }
        // The key that paused also resumes, unless the menu has a use for it or it is a button.
        let mut keys =
            self.keys.of(Action::Pause).iter().filter(|switch| **switch != Button::Left.into());
        if (mode, self.mode()) == (Mode::Pause, Mode::Pause)
            && keys.any(|&switch| input.pressed(switch))
        {
            self.stack.pop();
        }

        if self.mode() == Mode::Options {
            for (name, value) in self.values(Mode::Options) {
                self.stack.top_mut().screen.set(&name, value);
            }
        }
        // A slider is saved when it is let go.
        if self.unsaved && !input.is_down(Button::Left) {
            self.unsaved = false;
            self.requests.extend(self.saved.settings.save());
        }
        Ok(())
    }

    /// Steps the top screen and obeys it, until it is no longer on top.
    pub(super) fn step_screen(&mut self, input: &InputSnapshot) -> Result<(), FileError> {
        let (mode, screen) = (self.mode(), &mut self.stack.top_mut().screen);
        screen.step(input);
        self.requests.extend(screen.take_requests());
        for action in screen.take_actions() {
            if self.mode() == mode {
                self.obey(&action)?;
                self.play_cue(Cue::new("click"));
            }
        }
        Ok(())
    }

    /// `docs/screens.md` lists the actions. One that makes no sense here is ignored.
    fn obey(&mut self, gui::Action { name, args, .. }: &gui::Action) -> Result<(), FileError> {
        let argument = args.first().unwrap_or(&Value::Nothing);
        let (progress, level) = (&self.saved.progress.value, self.dive().map(Dive::level).cloned());
        let is_won = self.dive().is_some_and(Dive::is_won);
        match (name.as_str(), level) {
            ("play", None) if progress.has_begun() => self.push(Mode::Levels)?,
            ("play" | "continue", None) => self.begin_chapter(progress.unlocked() - 1)?,
            ("dive", _) => self.begin_chapter(argument.as_number().unwrap_or_default() as usize)?,
            ("next", Some(level)) if is_won => match level.chapter() {
                Some(chapter) if chapter + 1 < Level::names().count() => {
                    self.begin_chapter(chapter + 1)?;
                }
                Some(_) => self.change_scene(Mode::Ending)?,
                None => self.change_scene(Mode::Start)?,
            },
            ("retry", Some(level)) => {
                self.begin(&level, self.play.as_ref().map_or(0, |play| play.food))?;
            }
            ("pause", Some(_)) if self.mode() == Mode::Game => self.push(Mode::Pause)?,
            ("options", _) => self.push(Mode::Options)?,
            ("scores", _) => self.push(Mode::Scores)?,
            ("back", _) if self.mode() != Mode::Complete => _ = self.stack.pop(),
            ("leave", _) => self.change_scene(Mode::Start)?,
            ("quit", _) => self.requests.push(Request::Quit),
            ("sign", _) if self.mode() == Mode::Ending => self.sign(&argument.to_string())?,
            ("rebind", _) => {
                self.rebinding =
                    Action::ALL.into_iter().find(|it| Some(it.name()) == argument.as_str());
            }
            (setting, _) => self.change(setting, argument),
        }
        Ok(())
    }

    fn begin_chapter(&mut self, chapter: usize) -> Result<(), FileError> {
        let progress = &self.saved.progress.value;
        let Some(name) = Level::names().take(progress.unlocked()).nth(chapter) else {
            return Ok(());
        };
        let food = chapter
            .checked_sub(1)
            .and_then(|before| progress.record(before))
            .map_or(0, |record| record.food);
        self.begin(&Level::built_in(name)?, food)
    }

    fn sign(&mut self, name: &str) -> Result<(), FileError> {
        let name = if name.trim().is_empty() { "A nameless fish" } else { name.trim() };
        self.place = Some(self.saved.scores.value.add(name, self.saved.progress.value.total()));
        self.requests.extend(self.saved.scores.save());
        self.change_scene(Mode::Start)?;
        self.push(Mode::Scores)
    }

    fn change(&mut self, setting: &str, value: &Value) {
        let settings = &mut self.saved.settings.value;
        match (setting, value.as_number().and_then(|number| Percent::try_from(number).ok())) {
            ("master", Some(percent)) => settings.master = percent,
            ("music", Some(percent)) => settings.music = percent,
            ("effects", Some(percent)) => settings.effects = percent,
            ("brightness", Some(percent)) => settings.brightness = percent,
            ("calm", _) => settings.reduced_motion = value.is_true(),
            ("resetKeys", _) => {
                self.keys = Keys::new(|_| None);
                settings.set_keys(&self.keys);
            }
            _ => return,
        }
        self.unsaved = true;
    }

    /// Binds the first key or button that is pressed. Escape cancels, except that it can be Pause.
    fn rebind(&mut self, action: Action, input: &InputSnapshot) {
        let Some(switch) = input.presses().find(|&switch| switch != Key::F3.into()) else { return };
        self.rebinding = None;
        if switch != Key::Escape.into() || action == Action::Pause {
            self.keys.0.rebind(action, switch);
            self.saved.settings.value.set_keys(&self.keys);
            self.unsaved = true;
        }
    }
}
