//! The layout being edited.
//!
//! An edit is [proposed](Document::propose) any number of times from one [`Baseline`], and then
//! [committed](Document::commit) as one step of undo, or [cancelled](Document::cancel).
//!
//! Invariant: the selection holds only controls of the scene, and a preview runs the scene's text.

mod baseline;
mod calls;
mod history;
mod presentation;
mod preview;
mod selection;

use std::sync::Arc;

pub(crate) use self::baseline::Baseline;
use self::history::UndoHistory;
use self::presentation::Presentation;
pub(crate) use self::preview::Preview;
use self::selection::Selection;
use super::scene::{CanvasCall, Scene, Setup, Track, TrackId, Trial, tracks};
use super::text::EditResult;
use crate::assets::Files;
use crate::gui::Screen;
use crate::gui::control::{ControlId, Property};
use crate::gui::syntax::{NodeExt, difference};
use crate::kit_rules;
use crate::math::Vec2;
use crate::stable_hash::hashed_struct;
use crate::time::Millis;

/// The text, what it evaluates to, and all that must change when it does.
#[derive(Clone)]
pub(crate) struct Document {
    /// Where the layout's includes and pictures are read from, relative to `path`.
    files: Arc<dyn Files>,
    path: String,
    call: CanvasCall,
    scene: Arc<Scene>,
    pub selection: Selection,
    /// `Some` while an edit is in progress.
    baseline: Option<Baseline>,
    history: UndoHistory,
    /// The scene's [`length`](Scene::length), which is too slow to find at each step of a drag.
    length: Millis,
    preview: Option<Preview>,
    presentation: Arc<Presentation>,
    /// The scene's [`best_time`](Scene::best_time), likewise. While the canvas shows that time, it follows it.
    rest: Millis,
    /// Where the last step of undo ended, if it was typing that more typing may join.
    typed_to: Option<usize>,
    /// The last scene that compiled, while the text does not.
    last_good: Option<Arc<Scene>>,
}
hashed_struct!(Document { call, scene, selection, baseline, history, length, preview }
    added { 1 => typed_to = None } skipped { files, path, presentation, rest, last_good });

impl Document {
    pub(crate) fn new(files: Arc<dyn Files>, path: &str, text: &str, setup: Setup) -> Self {
        let call = CanvasCall::default();
        let scene = Arc::new(Scene::new(&files, path, text, &call, None, setup));
        let mut document = Self {
            presentation: Arc::new(Presentation::new(&scene, &[], None)),
            files,
            path: path.to_owned(),
            call,
            scene,
            selection: Selection::default(),
            baseline: None,
            history: UndoHistory::default(),
            length: Millis(0),
            preview: None,
            rest: Millis(0),
            typed_to: None,
            last_good: None,
        };
        document.set_call(calls::for_opening(&document.scene));
        document
    }

    /// A new document with the same text, for another canvas or other controls.
    pub(crate) fn reopened(&self, setup: Setup) -> Self {
        Self::new(Arc::clone(&self.files), &self.path, self.text(), setup)
    }

    pub(crate) fn text(&self) -> &Arc<str> {
        &self.scene.text
    }

    pub(crate) fn scene(&self) -> &Scene {
        &self.scene
    }

    pub(crate) fn call(&self) -> &CanvasCall {
        &self.call
    }

    pub(crate) fn history(&self) -> &UndoHistory {
        &self.history
    }

    /// How far the scrubber reaches outside a preview.
    pub(crate) fn length(&self) -> Millis {
        self.length
    }

    pub(crate) fn preview(&self) -> Option<&Preview> {
        self.preview.as_ref()
    }

    pub(crate) fn preview_mut(&mut self) -> Option<&mut Preview> {
        self.preview.as_mut()
    }

    /// The running layout: the preview's if there is one, and otherwise the scene's.
    pub(crate) fn screen(&self) -> &Screen {
        self.preview().map_or(&self.scene.screen, Preview::screen)
    }

    /// The layout as it last was without errors, while it does not compile.
    pub(crate) fn last_good(&self) -> Option<&Screen> {
        self.last_good.as_ref().map(|scene| &scene.screen)
    }

    /// The time that the canvas shows.
    pub(crate) fn time(&self) -> Millis {
        self.preview().map_or(self.call.time, Preview::time)
    }

    /// The animations of the scene, or those that a preview has started so far.
    pub(crate) fn tracks(&self) -> Arc<[Track]> {
        self.preview()
            .map_or_else(|| self.scene.tracks().clone(), |preview| tracks(preview.screen()).into())
    }

    /// The track that the inspector shows.
    pub(crate) fn selected_track(&self) -> Option<TrackId> {
        let control = *self.selection.last()?;
        let last = self.tracks().iter().rfind(|track| track.id.control == control)?.id;
        Some(TrackId { control, number: self.selection.track.min(last.number) })
    }

    pub(crate) fn select_track(&mut self, id: TrackId) {
        self.selection.set_indirectly(self.scene.control(id.control).map(|_| id.control));
        self.selection.track = id.number;
    }

    /// The middle of the selected controls, in the layout.
    pub(crate) fn selection_center(&self) -> Option<Vec2> {
        (!self.selection.is_empty()).then(|| self.scene.bounds(&self.selection).center())
    }

    /// The scene as it was last [presented](Self::present).
    pub(crate) fn presentation(&self) -> &Presentation {
        &self.presentation
    }

    /// Brings the presentation up to date. `property` is the one that is being typed, if any.
    pub(crate) fn present(&mut self, property: Option<Property>) {
        self.presentation = Arc::new(Presentation::new(&self.scene, &self.selection, property));
    }

    /// Starts an edit, unless one is in progress. Returns where it started.
    pub(crate) fn begin_edit(&mut self) -> Baseline {
        let baseline = self.baseline.clone().unwrap_or_else(|| self.present_state());
        self.baseline.insert(baseline).clone()
    }

    fn present_state(&self) -> Baseline {
        let (scene, presentation) = (self.scene.clone(), self.presentation.clone());
        Baseline { scene, selection: self.selection.to_vec(), presentation, tracks: self.tracks() }
    }

    /// Shows what an edit makes of the baseline, in place of any earlier proposal. If it cannot be
    /// made, shows the baseline and returns the reason.
    pub(crate) fn propose(
        &mut self,
        edit: impl FnOnce(&Scene, &[ControlId]) -> EditResult,
    ) -> Result<(), String> {
        let baseline = self.begin_edit();
        self.propose_from(baseline, edit)
    }

    /// Proposes an edit to a track.
    pub(crate) fn propose_to_track(
        &mut self,
        id: Option<TrackId>,
        edit: impl FnOnce(&Scene, &Track) -> EditResult,
    ) -> Result<(), String> {
        let tracks = self.begin_edit().tracks;
        let track = tracks.iter().find(|track| Some(track.id) == id);
        self.propose(|scene, _| edit(scene, track.ok_or("Select an animation first")?))
    }

    /// Proposes an edit to the selected track, and to its like on each of the other selected controls.
    pub(crate) fn propose_to_selected_tracks(
        &mut self,
        edit: impl Fn(&Scene, &Track) -> EditResult,
    ) -> Result<(), String> {
        let (tracks, shown) = (self.begin_edit().tracks, self.selected_track());
        self.propose(|scene, ids| {
            let shown =
                tracks.iter().find(|it| Some(it.id) == shown).ok_or("Select an animation first")?;
            let alike = shown.alike(&tracks, ids).map(|track| edit(scene, track));
            let mut splices = alike.collect::<Result<Vec<_>, _>>()?.concat();
            // One call may animate several controls.
            splices.sort_by_key(|it| it.range.start);
            splices.dedup_by_key(|it| it.range.start);
            Ok(splices)
        })
    }

    /// Makes a further edit to what has been proposed, unless that cannot be done.
    pub(crate) fn amend(&mut self, edit: impl FnOnce(&Scene, &[ControlId]) -> EditResult) {
        _ = self.propose_from(self.present_state(), edit);
    }

    fn propose_from(
        &mut self,
        baseline: Baseline,
        edit: impl FnOnce(&Scene, &[ControlId]) -> EditResult,
    ) -> Result<(), String> {
        let outcome = baseline.edited(edit).and_then(|(text, made)| {
            let scene = if text == **self.text() { self.scene.clone() } else { self.build(&text) };
            baseline.check(&scene)?;
            let made = (!made.is_empty()).then(|| scene.outermost(&scene.made_by(&made)));
            self.show(scene, made.unwrap_or_else(|| baseline.selection.clone()));
            Ok(())
        });
        outcome.inspect_err(|_| self.show(baseline.scene, baseline.selection))
    }

    /// Proposes a move or a resize. One that changes the text but not the canvas stands, and returns
    /// a warning.
    pub(crate) fn propose_move(
        &mut self,
        edit: impl FnOnce(&Scene, &[ControlId]) -> EditResult,
    ) -> Result<(), String> {
        self.propose(edit)?;
        let Baseline { scene: old, selection, .. } = self.begin_edit();
        let stayed = |&id: &ControlId| old.rect(id) == self.scene.rect(id);
        if old.text != self.scene.text
            && selection == *self.selection
            && selection.iter().all(stayed)
        {
            return Err(
                "Its numbers changed, but an animation or later code decides where it is".into()
            );
        }
        Ok(())
    }

    /// Ends the edit in progress, as one step of undo.
    pub(crate) fn commit(&mut self) {
        self.commit_joining(false);
    }

    /// Ends the edit in progress. If it `joins_last`, it is undone together with the last step.
    pub(crate) fn commit_joining(&mut self, joins_last: bool) {
        if let Some(old) = self.baseline.take().filter(|old| old.scene.text != self.scene.text) {
            let selections = [old.selection, self.selection.to_vec()];
            self.history.record([&old.scene.text, &self.scene.text], selections, joins_last);
            self.typed_to = None;
            self.follow_timing();
        }
    }

    /// Drops the edit in progress.
    pub(crate) fn cancel(&mut self) {
        if let Some(baseline) = self.baseline.take() {
            self.show(baseline.scene, baseline.selection);
        }
    }

    /// Proposes an edit and commits it.
    pub(crate) fn edit(
        &mut self,
        edit: impl FnOnce(&Scene, &[ControlId]) -> EditResult,
    ) -> Result<(), String> {
        let outcome = self.propose(edit);
        self.commit();
        outcome
    }

    /// Returns whether there was a step to undo.
    pub(crate) fn undo(&mut self) -> bool {
        let version = self.history.undo(&self.scene.text);
        version.map(|(text, selection)| self.show_version(&text, selection)).is_some()
    }

    /// Returns whether there was a step to redo.
    pub(crate) fn redo(&mut self) -> bool {
        let version = self.history.redo(&self.scene.text);
        version.map(|(text, selection)| self.show_version(&text, selection)).is_some()
    }

    /// Replaces the whole text, even by one with errors, as one step of undo.
    pub(crate) fn replace_text(&mut self, text: &str) {
        self.begin_edit();
        self.show_version(text, self.selection.to_vec());
        self.commit();
    }

    /// Takes the text as the user has typed it. A run of typing or erasing on one line is one step of undo.
    pub(crate) fn type_text(&mut self, text: &str) {
        self.commit();
        let (old, new) = difference(self.text(), text);
        let is_typing = ![&self.text()[old.clone()], &text[new.clone()]]
            .iter()
            .any(|it| it.contains(['\r', '\n']));
        // In a run of one letter, the difference is found at the run's end and not at the caret.
        let is_near = |at: usize| {
            self.text().get(at.min(old.start)..at.max(old.end)).is_some_and(|it| it.len() <= 4)
        };
        let joins = is_typing && self.typed_to.is_some_and(is_near);
        self.begin_edit();
        self.show(self.build(text), Vec::new());
        if self.scene.compiles && self.scene.body_of(&self.call.function).is_none() {
            self.set_call(calls::for_opening(&self.scene));
        }
        self.commit_joining(joins);
        self.typed_to = is_typing.then_some(new.end);
    }

    /// Reads the layout's includes and pictures again.
    pub(crate) fn reload_dependencies(&mut self) {
        let compiled = self.scene.compiles;
        let setup = self.scene.setup();
        let scene = Scene::new(&self.files, &self.path, self.text(), &self.call, None, setup);
        self.show(Arc::new(scene), self.selection.to_vec());
        if !compiled {
            self.set_call(calls::for_opening(&self.scene));
        }
    }

    /// Fills the canvas from another of the file's functions.
    pub(crate) fn set_function(&mut self, name: &str) {
        let theme = self.scene.theme_path().or_else(|| self.call.main_theme.clone());
        self.set_call(calls::for_function(&self.scene, name, theme));
    }

    /// Shows the layout at another size, or in another theme or language, unless it would then fail.
    pub(crate) fn set_trial(&mut self, trial: Trial) -> Result<(), String> {
        let (before, old) = (self.present_state(), std::mem::replace(&mut self.call.trial, trial));
        let scene = self.build(self.text());
        before.check(&scene).inspect_err(|_| self.call.trial = old)?;
        self.show(scene, before.selection);
        Ok(())
    }

    /// Calls the function on the canvas with other arguments, written as they are in a call.
    pub(crate) fn set_arguments(&mut self, arguments: &str) {
        self.set_call(CanvasCall { arguments: arguments.to_owned(), ..self.call.clone() });
    }

    pub(crate) fn toggle_preview(&mut self) {
        self.preview = self.preview.is_none().then(|| Preview::new(&self.scene.start));
    }

    /// Pauses or plays the preview, if there is one.
    pub(crate) fn toggle_play(&mut self) {
        if let Some(preview) = &mut self.preview {
            preview.toggle_play();
        }
    }

    /// Shows the layout at a time since the call, and pauses any preview there.
    pub(crate) fn scrub(&mut self, time: Millis) {
        match &mut self.preview {
            Some(preview) => preview.pause_at(time),
            None => self.set_time(time.min(self.length)),
        }
    }

    /// Evaluates a text, with the pictures that are already loaded.
    fn build(&self, text: &str) -> Arc<Scene> {
        let setup = self.scene.setup();
        Arc::new(Scene::new(&self.files, &self.path, text, &self.call, Some(&self.scene), setup))
    }

    /// The only way that the scene changes. It keeps the module's invariant.
    fn show(&mut self, scene: Arc<Scene>, selection: Vec<ControlId>) {
        self.selection.set(selection.into_iter().filter(|&id| scene.control(id).is_some()));
        if let Some(preview) = self.preview.as_mut().filter(|_| !Arc::ptr_eq(&scene, &self.scene)) {
            preview.replay_on(&scene.start);
        }
        let last_good =
            self.last_good.take().or_else(|| Some(self.scene.clone()).filter(|it| it.compiles));
        self.last_good = last_good.filter(|_| !scene.compiles);
        self.scene = scene;
    }

    fn follow_timing(&mut self) {
        self.length = self.scene.length();
        if self.scene.compiles && !kit_rules::has_first_screens() {
            let was_at_rest =
                std::mem::replace(&mut self.rest, self.scene.best_time()) == self.call.time;
            self.set_time(if was_at_rest { self.rest } else { self.call.time.min(self.length) });
        }
    }

    /// Shows another version of the text, which may have errors or lack the function on the canvas.
    fn show_version(&mut self, text: &str, selection: Vec<ControlId>) {
        let has_compiled =
            self.scene.compiles || (self.last_good.is_some() && !kit_rules::has_first_screens());
        self.show(self.build(text), selection);
        if !has_compiled || self.scene.functions().all(|(name, _)| name != self.call.function) {
            self.set_call(calls::for_opening(&self.scene));
        }
        self.typed_to = None;
        self.follow_timing();
    }

    fn set_call(&mut self, call: CanvasCall) {
        (self.call, self.preview) = (CanvasCall { trial: self.call.trial.clone(), ..call }, None);
        self.show(self.build(self.text()), Vec::new());
        (self.length, self.rest) = (self.scene.length(), self.scene.best_time());
        self.set_time(self.rest);
        let function = self.scene.functions().find(|(name, _)| *name == self.call.function);
        self.selection.source_offset = function.map(|(_, node)| node.range().start);
    }

    fn set_time(&mut self, time: Millis) {
        if std::mem::replace(&mut self.call.time, time) != time {
            self.show(Arc::new(self.scene.at(time)), self.selection.to_vec());
        }
    }
}
