//! What the player has set and achieved, and the saves that keep it.

use serde::{Serialize, Serializer};

use super::play::Play;
use crate::assets::FileError;
use crate::game::SavedData;
use crate::game::keys::{Action, Keys};
use crate::game::saved::{Percent, Settings};
use crate::gui::Value;
use crate::input::{InputSnapshot, Key};
use crate::sim::Request;

#[derive(Clone)]
pub(super) struct Profile {
    pub saved: SavedData,
    pub keys: Keys,
    /// The action that the next key will be bound to.
    pub rebinding: Option<Action>,
    /// The settings have changed since they were saved.
    unsaved: bool,
    /// The newest row of the score table.
    pub place: Option<usize>,
    /// The system asks for reduced motion, and the player has not since chosen otherwise.
    pub system_is_calm: bool,
    /// The host can make a link to a dive.
    pub can_share: bool,
}

impl Profile {
    pub(super) fn new(saved: SavedData) -> Self {
        let keys = saved.settings.value.keys();
        Self {
            saved,
            keys,
            rebinding: None,
            unsaved: false,
            place: None,
            system_is_calm: false,
            can_share: false,
        }
    }

    pub(super) fn settings(&self) -> &Settings {
        &self.saved.settings.value
    }

    /// Whether motion is reduced.
    pub(super) fn is_calm(&self) -> bool {
        self.settings().reduced_motion || self.system_is_calm
    }

    /// Takes a value from the options screen. One that is no setting is ignored.
    pub(super) fn change(&mut self, setting: &str, value: &Value) {
        let settings = &mut self.saved.settings.value;
        match (setting, value.as_number().and_then(|number| Percent::try_from(number).ok())) {
            ("master", Some(percent)) => settings.master = percent,
            ("music", Some(percent)) => settings.music = percent,
            ("effects", Some(percent)) => settings.effects = percent,
            ("brightness", Some(percent)) => settings.brightness = percent,
            ("calm", _) => {
                (settings.reduced_motion, self.system_is_calm) = (value.is_true(), false);
            }
            ("resetKeys", _) => {
                self.keys = Keys::new(|_| None);
                settings.set_keys(&self.keys);
            }
            _ => return,
        }
        self.unsaved = true;
    }

    /// Binds the first key or button that is pressed. Escape cancels, except that it can be Pause.
    pub(super) fn rebind(&mut self, action: Action, input: &InputSnapshot) {
        let Some(switch) = input.presses().find(|&switch| switch != Key::F3.into()) else { return };
        self.rebinding = None;
        if switch != Key::Escape.into() || action == Action::Pause {
            self.keys.0.rebind(action, switch);
            self.saved.settings.value.set_keys(&self.keys);
            self.unsaved = true;
        }
    }

    /// The save of the settings, if they have changed.
    pub(super) fn save_settings(&mut self) -> Option<Result<Request, FileError>> {
        std::mem::take(&mut self.unsaved).then(|| self.saved.settings.save())
    }

    /// Notes a win in the campaign, and returns the save of it.
    pub(super) fn record_win(&mut self, play: &mut Play) -> Option<Result<Request, FileError>> {
        let (dive, progress) = (play.session.sim(), &mut self.saved.progress);
        let (chapter, tally) = (dive.level().chapter()?, dive.cx.tally);
        play.is_record =
            progress.value.record(chapter).is_some_and(|best| tally.score > best.score);
        progress.value.note_win(chapter, tally, dive.fish().player.food);
        Some(progress.save())
    }

    /// Puts the campaign's total in the score table, and returns the save of it.
    pub(super) fn sign(&mut self, name: &str) -> Result<Request, FileError> {
        let name = if name.trim().is_empty() { "A nameless fish" } else { name.trim() };
        self.place = Some(self.saved.scores.value.add(name, self.saved.progress.value.total()));
        self.saved.scores.save()
    }
}

/// Writes what can affect later ticks.
impl Serialize for Profile {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let SavedData { settings, progress, scores } = &self.saved;
        let (scores, rebinding) = (scores.value.table().len(), self.rebinding.map(Action::name));
        (settings, progress, scores, rebinding, self.unsaved).serialize(serializer)
    }
}
