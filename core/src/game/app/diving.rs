//! The states in which a dive is being played.

use serde::Serialize;

use super::Game;
use super::screens::Mode;
use crate::assets::FileError;
use crate::audio::Cue;
use crate::game::keys::Action;
use crate::game::{Controls, Dive, Level, noises};
use crate::input::{Button, Event, InputSnapshot};
use crate::replay::Session;
use crate::sim::Simulation;
use crate::time::Tick;

/// How long the water keeps moving behind the results.
const OUTRO: Tick = Tick(150);

/// A dive, and what the player is doing with its time.
#[derive(Clone, Serialize)]
pub(super) struct Play {
    session: Session<Dive>,
    /// What the fish brought from earlier levels.
    pub food: u32,
    flow: Flow,
    /// The win beat the best score.
    pub is_record: bool,
}

/// What the last tick did to the dive.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
enum Flow {
    Forward,
    Backward,
    Stopped,
}

impl Play {
    pub(super) fn dive(&self) -> &Dive {
        self.session.sim()
    }

    pub(super) fn is_moving(&self) -> bool {
        self.flow != Flow::Stopped
    }

    pub(super) fn is_rewinding(&self) -> bool {
        self.flow == Flow::Backward
    }

    /// How far between its last two ticks the dive is, when the frame is `blend` between the game's.
    pub(super) fn blend(&self, blend: f32) -> f32 {
        match self.flow {
            Flow::Forward => blend,
            Flow::Backward => 1.0 - blend,
            Flow::Stopped => 1.0,
        }
    }

    pub(super) fn recording(&self) -> Vec<u8> {
        self.session.replay().to_bytes()
    }

    /// Spends a tick behind a menu, where only a dive that has just been won moves on.
    pub(super) fn idle(&mut self) {
        let dive = self.dive();
        self.flow = if dive.is_won() && dive.tick() - dive.cx.tally.time < OUTRO {
            Flow::Forward
        } else {
            Flow::Stopped
        };
        if self.is_moving() {
            self.session.step(&Controls::default());
        }
    }
}

impl Game {
    pub(super) fn begin(&mut self, level: &Level, food: u32) -> Result<(), FileError> {
        let session = Dive::session_after(level, self.seed, food)?;
        self.play = Some(Play { session, food, flow: Flow::Stopped, is_record: false });
        self.change_scene(Mode::Game)
    }

    /// Starts the dive again if `changed` is one of its level's files.
    pub(super) fn reload_level(&mut self, changed: &str) -> Result<(), FileError> {
        let level = self.dive().map(Dive::level).filter(|level| level.chapter().is_none());
        let level = level.filter(|level| level.map().files.paths().any(|path| path == changed));
        let Some((level, files)) = level.zip(self.screens.files.as_ref()) else { return Ok(()) };
        let level = Level::load(&**files, level.path())?;
        self.begin(&level, 0)?;
        // This takes down the message about an earlier, broken save.
        self.warn("");
        Ok(())
    }

    pub(super) fn step_dive(&mut self, input: &InputSnapshot) -> Result<(), FileError> {
        let Some(play) = &mut self.play else { return Ok(()) };
        play.flow = Flow::Stopped;
        if input.blurred() || self.keys.0.pressed(&Action::Pause, input) {
            return self.push(Mode::Pause);
        }

        let screen = &self.stack.top().screen;
        let mut cues = Vec::new();
        if screen.is_typing() {
            play.session.step(&Controls::default());
            play.flow = Flow::Forward;
        } else if self.keys.0.is_down(&Action::Rewind, input) {
            play.flow = if play.session.rewind() { Flow::Backward } else { Flow::Stopped };
            cues.extend(self.keys.0.pressed(&Action::Rewind, input).then(|| Cue::new("rewind")));
        } else {
            play.session.step(&self.keys.controls(input, play.dive()));
            play.flow = Flow::Forward;
        }
        cues.extend(noises::cues(play.dive()).filter(|_| play.flow == Flow::Forward));
        let (is_won, is_alive) = (play.dive().is_won(), play.dive().fish().is_alive());
        for cue in cues {
            self.play_cue(cue);
        }

        match (self.mode(), is_alive) {
            (Mode::Game, false) => self.push(Mode::Death)?,
            (Mode::Death, true) => _ = self.stack.pop(),
            _ => {}
        }
        self.step_hud(input)?;
        if is_won { self.win() } else { Ok(()) }
    }

    fn step_hud(&mut self, input: &InputSnapshot) -> Result<(), FileError> {
        let values = self.values(Mode::Game);
        if let Some(hud) = self.stack.iter_mut().next() {
            for (name, value) in values {
                hud.screen.set(&name, value);
            }
        }
        // The keys are for swimming, unless the player has clicked into a field.
        let is_typing = self.screen().is_typing();
        self.step_screen(&input.filtered(|event| {
            is_typing
                || matches!(
                    event,
                    Event::Pointer(_)
                        | Event::ButtonDown(Button::Left)
                        | Event::ButtonUp(Button::Left)
                )
        }))
    }

    fn win(&mut self) -> Result<(), FileError> {
        if let Some(play) = &mut self.play
            && let Some(chapter) = play.dive().level().chapter()
        {
            let (dive, progress) = (play.session.sim(), &mut self.saved.progress);
            play.is_record =
                progress.value.record(chapter).is_some_and(|best| dive.cx.tally.score > best.score);
            progress.value.note_win(chapter, dive.cx.tally, dive.fish().player.food);
            self.requests.extend(progress.save());
        }
        self.push(Mode::Complete)
    }
}
