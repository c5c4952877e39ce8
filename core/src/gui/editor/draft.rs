//! Making an edit: propose it any number of times from one start, then keep it or drop it.

use std::sync::Arc;

use serde::Serialize;

use super::edit::Edit;
use super::entry::Entry;
use super::scene::Scene;
use super::text::apply;
use super::view::Look;
use super::{Editor, Selection};
use crate::gui::control::ControlId;
use crate::gui::syntax::{Node, NodeExt, Syntax};
use crate::gui::{Diagnostics, limits};
use crate::time::Millis;

/// How things stood before a drag, or before typing in a field.
#[derive(Clone, Serialize)]
pub(super) struct Draft {
    pub scene: Arc<Scene>,
    pub selection: Selection,
    #[serde(skip)]
    pub look: Arc<Look>,
}

impl Editor {
    /// The start of the edit in progress, which is now if there is none.
    pub(super) fn base(&mut self) -> Draft {
        let Self { scene, selection, look, .. } = self;
        let now =
            || Draft { scene: scene.clone(), selection: selection.clone(), look: look.clone() };
        self.draft.get_or_insert_with(now).clone()
    }

    /// Shows what an edit makes of the base, in place of any earlier proposal. If it cannot be
    /// made, shows the base and says why. Returns whether it could.
    pub(super) fn propose(&mut self, edit: impl FnOnce(&Scene, &[ControlId]) -> Edit) -> bool {
        let base = self.base();
        let outcome = self.evaluate(&base, edit);
        self.news = outcome.as_ref().err().map(|reason| (reason.clone(), true));
        let (scene, selection) = outcome.unwrap_or((base.scene, base.selection));
        self.show(scene, selection);
        self.news.is_none()
    }

    fn evaluate(
        &self,
        base: &Draft,
        edit: impl FnOnce(&Scene, &[ControlId]) -> Edit,
    ) -> Result<(Arc<Scene>, Selection), String> {
        let old = &base.scene;
        if !old.compiles {
            return Err(
                "Mend the errors in a text editor first. The file reloads when saved".into()
            );
        }
        let (text, made) = apply(&old.text, 0..old.text.len(), edit(old, &base.selection)?);
        if text.len() > limits::SOURCE_BYTES {
            return Err("The file would be over the layout source limit of 4 MiB".into());
        }
        let scene = if text == *self.scene.text { self.scene.clone() } else { self.build(&text) };
        if let Some(errors) = &scene.error
            && old.error.as_ref().is_none_or(|old| old[0].message != errors[0].message)
        {
            return Err(refusal(errors));
        }
        let selection = if made.is_empty() {
            base.selection.clone()
        } else {
            scene.outermost(&scene.made_by(&made))
        };
        Ok((scene, selection))
    }

    /// Ends the edit in progress, as one step to undo or as part of the last.
    pub(super) fn commit(&mut self, continues: bool) {
        if let Some(base) = self.draft.take().filter(|base| base.scene.text != self.scene.text) {
            let selections = [base.selection, self.selection.clone()];
            self.history.record([&base.scene.text, &self.scene.text], selections, continues);
            self.length = self.scene.length();
        }
    }

    pub(super) fn cancel(&mut self) {
        if let Some(base) = self.draft.take() {
            self.show(base.scene, base.selection);
        }
    }

    /// Makes a whole edit. Returns whether it could.
    pub(super) fn edit(&mut self, edit: impl FnOnce(&Scene, &[ControlId]) -> Edit) -> bool {
        let made = self.propose(edit);
        self.commit(false);
        made
    }

    pub(super) fn travel(&mut self, back: bool) {
        match self.history.travel(&self.scene.text, back) {
            Some((text, selection)) => self.replace(&text, selection),
            None => self.say(if back { "Nothing to undo" } else { "Nothing to redo" }),
        }
    }

    /// Shows another version of the text, which may have errors or other functions.
    pub(super) fn replace(&mut self, text: &str, selection: Selection) {
        let compiled = self.scene.compiles;
        self.show(self.build(text), selection);
        if !compiled || self.scene.functions().all(|(name, _)| name != self.entry.function) {
            self.choose_entry();
        }
        self.length = self.scene.length();
    }

    pub(super) fn build(&self, text: &str) -> Arc<Scene> {
        Arc::new(Scene::new(&self.files, &self.file.path, text, &self.entry, Some(&self.scene)))
    }

    pub(super) fn show(&mut self, scene: Arc<Scene>, mut selection: Selection) {
        selection.retain(|&id| scene.control(id).is_some());
        if let Some(preview) = self.preview.as_mut().filter(|_| !Arc::ptr_eq(&scene, &self.scene)) {
            preview.replay_on(&scene.start);
        }
        (self.scene, self.selection) = (scene, selection);
    }

    /// Shows `Main`, or else the first function that takes no arguments, or else the first.
    pub(super) fn choose_entry(&mut self) {
        let rank = |(name, node): &(String, Node)| {
            let parameters = node.child(Syntax::Parameters);
            (name != "Main", parameters.is_some_and(|list| list.name().is_some()))
        };
        let first = self.scene.functions().min_by_key(rank).map(|(name, _)| name);
        self.enter(self.scene.entry_for(first.as_deref().unwrap_or("Main")));
    }

    /// Fills the canvas from another call.
    pub(super) fn enter(&mut self, entry: Entry) {
        (self.entry, self.preview) = (entry, None);
        self.show(self.build(&self.scene.text), Vec::new());
        self.length = self.scene.length();
        self.set_time(self.scene.best_time());
        let function = self.scene.functions().find(|(name, _)| *name == self.entry.function);
        self.landmark = function.map(|(_, node)| node.range().start);
    }

    pub(super) fn set_time(&mut self, time: Millis) {
        if std::mem::replace(&mut self.entry.time, time) != time {
            self.show(Arc::new(self.scene.at(time)), self.selection.clone());
        }
    }
}

fn refusal(errors: &Diagnostics) -> String {
    format!("Not done: {}, in {}", errors[0].message, errors[0].source_line().trim())
}
