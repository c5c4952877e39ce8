//! What the player has set and achieved, and the saves that keep it.

use serde::{Serialize, Serializer};

use super::play::Play;
use super::rebinding::Rebinding;
use crate::assets::FileError;
use crate::game::ghost::Ghost;
use crate::game::keys::Keys;
use crate::game::level::Source;
use crate::game::saved::{Descent, Kept, Percent, Settings};
use crate::game::view::ViewOptions;
use crate::game::{Level, SavedData};
use crate::gui::Value;
use crate::input::{InputSnapshot, Prompts};
use crate::replay::Session;
use crate::sim::{Request, StateHash};
use crate::time::Tick;

/// The deaths that end a descent.
const LIVES: u32 = 3;

#[derive(Clone)]
pub(super) struct Profile {
    pub saved: SavedData,
    pub keys: Keys,
    pub prompts: Prompts,
    pub rebinding: Rebinding,
    /// The settings have changed since they were saved.
    unsaved: bool,
    /// The saves that the game has yet to ask for, or why one cannot be made.
    pub saves: Vec<Result<Request, FileError>>,
    /// The newest row of the score table.
    pub place: Option<usize>,
    /// The seed of the descent to offer, and its run if that has just ended.
    pub descent: (u64, Option<Descent>),
    /// The system asks for reduced motion, and the player has not since chosen otherwise.
    pub system_is_calm: bool,
    /// The host can make a link to a dive. It is then a page, which also has its own way to go online.
    pub can_share: bool,
    /// The addresses that were last typed, to host at and to join.
    pub addresses: [String; 2],
}

impl Profile {
    pub(super) fn new(saved: SavedData, seed: u64) -> Self {
        /// A seed to offer has at most six digits, so that it is easy to pass on.
        const SEEDS: u64 = 1_000_000;
        let mut descents = saved.progress.value.descents().into_iter();
        let unfinished = descents.find(|(_, run)| run.stretches > 0).map(|(seed, _)| seed);
        Self {
            keys: saved.settings.value.keys(),
            saved,
            prompts: Prompts::default(),
            rebinding: Rebinding::default(),
            unsaved: false,
            saves: Vec::new(),
            place: None,
            descent: (unfinished.unwrap_or(seed % SEEDS), None),
            system_is_calm: false,
            can_share: false,
            addresses: ["0.0.0.0:7777".to_owned(), String::new()],
        }
    }

    pub(super) fn settings(&self) -> &Settings {
        &self.saved.settings.value
    }

    /// Whether motion is reduced.
    pub(super) fn is_calm(&self) -> bool {
        self.settings().reduced_motion || self.system_is_calm
    }

    /// How the player wants a dive shown.
    pub(super) fn view_options(&self, play: Option<&Play>) -> ViewOptions {
        let settings = self.settings();
        // A replay's ghost was asked for, so only that of the best run heeds the setting.
        let racing = play.filter(|play| settings.ghost || play.source == Source::Other);
        ViewOptions {
            brightness: settings.brightness.fraction(),
            shakes: settings.shake && !self.is_calm(),
            flashes: settings.flashes && !self.is_calm(),
            ghost: racing.and_then(|play| play.ghost.as_ref()?.pose(play.session().tick())),
            seat: play.and_then(|play| play.party.seat()),
            ..ViewOptions::default()
        }
    }

    /// The last chapter that is unlocked.
    pub(super) fn furthest(&self) -> usize {
        self.saved.progress.value.unlocked() - 1
    }

    /// Whether there is anything to continue.
    pub(super) fn has_begun(&self) -> bool {
        self.saved.progress.value.unlocked() > 1 || self.has_checkpoint(0)
    }

    pub(super) fn has_checkpoint(&self, chapter: usize) -> bool {
        self.saved.dives.file(Kept::Checkpoint, chapter).is_some()
    }

    /// Takes a value from the options screen. One that is no setting is ignored.
    pub(super) fn change(&mut self, setting: &str, value: &Value) {
        let settings = &mut self.saved.settings.value;
        match (setting, value.as_number().and_then(|number| Percent::try_from(number).ok())) {
            ("master", Some(percent)) => settings.master = percent,
            ("music", Some(percent)) => settings.music = percent,
            ("effects", Some(percent)) => settings.effects = percent,
            ("brightness", Some(percent)) => settings.brightness = percent,
            ("speed", Some(percent)) => settings.speed = percent,
            ("damage", Some(percent)) => settings.damage = percent,
            ("shake", _) => settings.shake = value.is_true(),
            ("flashes", _) => settings.flashes = value.is_true(),
            ("ghost", _) => settings.ghost = value.is_true(),
            ("vibration", _) => settings.vibration = value.is_true(),
            ("calm", _) => {
                (settings.reduced_motion, self.system_is_calm) = (value.is_true(), false);
            }
            ("resetKeys", _) => {
                (self.keys, self.rebinding) = (Keys::new(|_| None, |_| None), Rebinding::default());
                settings.set_keys(&self.keys);
            }
            _ => return,
        }
        self.unsaved = true;
    }

    pub(super) fn rebind(&mut self, input: &InputSnapshot) {
        if self.rebinding.listen(&mut self.keys, input, &self.prompts) {
            self.saved.settings.value.set_keys(&self.keys);
            self.unsaved = true;
        }
    }

    /// Saves the settings, if they have changed.
    pub(super) fn save_settings(&mut self) {
        if std::mem::take(&mut self.unsaved) {
            self.saves.push(self.saved.settings.save());
        }
    }

    /// The dive that was saved in a level of the campaign.
    pub(super) fn resume(&self, chapter: usize) -> Option<Result<Play, FileError>> {
        let session =
            Session::resume(self.saved.dives.file(Kept::Checkpoint, chapter)?, Tick::LIMIT);
        Some(session.map(|session| Play::of(session, Source::Chapter(chapter))))
    }

    /// The fastest win of the same level as `play`.
    pub(super) fn ghost(&self, play: &Play) -> Option<Ghost> {
        let best = self.saved.dives.replay(Kept::Ghost, play.chapter()?)?;
        best.setup().is_same_course(play.session().setup()).then(|| Ghost::new(best).ok())?
    }

    /// Saves a dive to go on with, if it is one that is kept.
    pub(super) fn suspend(&mut self, play: &Play) {
        if let Some(chapter) = play.chapter().filter(|_| play.is_kept()) {
            let bytes = play.session().replay().to_bytes();
            self.saves.push(Ok(self.saved.dives.keep(Kept::Checkpoint, chapter, bytes)));
        }
    }

    /// Makes the deaths in a stretch that is given up count against its run.
    pub(super) fn give_up(&mut self, play: &Play) {
        let deaths = play.dive().cx.tally.deaths;
        if let Some((seed, _)) = self.run_of(play).filter(|_| deaths > 0) {
            self.saved.progress.value.note_deaths(seed, deaths);
            self.saves.push(self.saved.progress.save());
        }
    }

    pub(super) fn drop_checkpoint(&mut self, chapter: usize) {
        if self.has_checkpoint(chapter) {
            self.saves.push(Ok(self.saved.dives.keep(Kept::Checkpoint, chapter, Vec::new())));
        }
    }

    /// Notes a win in the campaign or the descent, and saves it.
    pub(super) fn record_win(&mut self, play: &mut Play) {
        let (win, deaths) = (play.record(), play.dive().cx.tally.deaths);
        if let Source::Chapter(chapter) = play.source {
            play.is_record = self.saved.progress.value.note_win(chapter, play.is_for_two(), win);
            self.saves.push(self.saved.progress.save());
            if !play.is_for_two() {
                self.keep_if_fastest(play, chapter);
                self.drop_checkpoint(chapter);
            }
        } else if let Some((seed, run)) = self.run_of(play) {
            play.is_record =
                run.best_score > 0 && run.score.saturating_add(win.score) > run.best_score;
            self.saved.progress.value.note_stretch(seed, win.score, deaths);
            self.saves.push(self.saved.progress.save());
        }
    }

    fn keep_if_fastest(&mut self, play: &Play, chapter: usize) {
        let (ours, best) = (play.session().replay(), self.saved.dives.replay(Kept::Ghost, chapter));
        if best.is_none_or(|best| {
            !best.setup().is_same_course(ours.setup()) || ours.length() < best.length()
        }) {
            self.saves.push(Ok(self.saved.dives.keep(Kept::Ghost, chapter, ours.to_bytes())));
        }
    }

    /// The next stretch of the run with this seed.
    pub(super) fn next_stretch(&self, seed: u64) -> Result<Level, FileError> {
        Level::descent(seed, self.saved.progress.value.descent(seed).stretches.saturating_add(1))
    }

    /// The seed and the run that `play` is the next stretch of. Any other stretch is only practice,
    /// as are those of two fish.
    fn run_of(&self, play: &Play) -> Option<(u64, Descent)> {
        let Source::Descent { seed, stretch } = play.source else { return None };
        let run = self.saved.progress.value.descent(seed);
        (run.stretches == stretch - 1 && !play.is_for_two()).then_some((seed, run))
    }

    /// How many lives are left, in a run of the descent.
    pub(super) fn lives(&self, play: &Play) -> Option<u32> {
        let (_, run) = self.run_of(play)?;
        Some(LIVES.saturating_sub(run.deaths).saturating_sub(play.dive().cx.tally.deaths))
    }

    /// Ends the run with this seed, and saves that.
    pub(super) fn end_descent(&mut self, seed: u64) {
        self.descent = (seed, Some(self.saved.progress.value.end_descent(seed)));
        self.saves.push(self.saved.progress.save());
    }

    /// Puts the campaign's total in the score table, and saves it.
    pub(super) fn sign(&mut self, name: &str) {
        let name = if name.trim().is_empty() { "A nameless fish" } else { name.trim() };
        self.place =
            Some(self.saved.scores.value.add(name, self.saved.progress.value.total(false)));
        self.saves.push(self.saved.scores.save());
    }
}

/// The seed that the player typed: a number, or else any word, in any letter case.
pub(super) fn seed_of(text: &str) -> u64 {
    let text = text.trim().to_lowercase();
    text.parse().unwrap_or_else(|_| StateHash::of(&text).0 % 1_000_000_000)
}

/// Writes what can affect later ticks.
impl Serialize for Profile {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let SavedData { settings, progress, scores, dives } = &self.saved;
        let scores = scores.value.table().len();
        (
            settings,
            progress,
            scores,
            dives,
            &self.prompts,
            &self.rebinding,
            self.unsaved,
            self.descent,
        )
            .serialize(serializer)
    }
}
