//! The editor's parts, and the commands that act on several of them at once.

use std::sync::Arc;

use serde::{Serialize, Serializer};

use super::command::{DiskContent, EditorCommand};
use super::document::Document;
use super::edit;
use super::file::{FollowUp, LayoutFile};
use super::gesture::Gestures;
use super::interface::Interface;
use super::panes::{
    canvas, function, inspector, palette, popups, source, status_bar, timeline, toolbar, tree,
};
use super::prompt::Prompt;
use super::recovery::Recovery;
use super::scene::Setup;
use super::status::StatusLine;
use super::viewport::Viewport;
use crate::assets::Files;
use crate::draw::Canvas;
use crate::gui::Diagnostics;
use crate::gui::control::Property;
use crate::gui::view::View;
use crate::input::Notice;
use crate::sim::Request;

/// All of the editor's state.
#[derive(Clone)]
pub(super) struct Workspace {
    pub file: LayoutFile,
    pub recovery: Recovery,
    pub document: Document,
    pub interface: Interface,
    pub gestures: Gestures,
    pub viewport: Viewport,
    /// The property whose field has the keyboard.
    pub typing: Option<Property>,
    pub prompt: Option<Prompt>,
    pub snaps: bool,
    pub status: StatusLine,
    pub requests: Vec<Request>,
}

impl Serialize for Workspace {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // This order is in users' replays. New state goes in a part, as an `added` field, or in a
        // new part that has only such fields.
        let Self {
            file,
            recovery,
            document,
            interface,
            gestures,
            viewport,
            typing,
            prompt,
            snaps,
            status: _,
            requests: _,
        } = self;
        let selection = (document.selection.pointed, document.selection.source_offset);
        (file, document, interface, gestures, selection, typing, prompt, viewport, snaps, recovery)
            .serialize(serializer)
    }
}

impl Workspace {
    pub(super) fn new(
        files: Arc<dyn Files>,
        path: &str,
        text: Option<&str>,
        interface: &str,
    ) -> Result<Self, Diagnostics> {
        let file = LayoutFile::new(files.clone(), path, text);
        let mut workspace = Self {
            document: Document::new(
                files,
                path,
                file.saved_text(),
                Setup { canvas: Canvas::DEFAULT, controls: &[] },
            ),
            file,
            recovery: Recovery::default(),
            interface: Interface::from_source(interface)?,
            gestures: Gestures::default(),
            viewport: Viewport::new(Canvas::DEFAULT.size()),
            typing: None,
            prompt: None,
            snaps: true,
            status: StatusLine::default(),
            requests: Vec::new(),
        };
        workspace.refresh();
        Ok(workspace)
    }

    /// Opens the text again, for another canvas or other controls.
    pub(super) fn set_up(&mut self, change: impl FnOnce(&mut Setup)) {
        let mut setup = self.document.scene().setup();
        change(&mut setup);
        (self.document, self.viewport) =
            (self.document.reopened(setup), Viewport::new(setup.canvas.design()));
        self.refresh();
    }

    pub(super) fn view(&self) -> View {
        self.viewport.view(self.interface.canvas_rect())
    }

    pub(super) fn handle_notice(&mut self, notice: &Notice) {
        let next = match notice {
            Notice::CloseRequested => FollowUp::Perform(EditorCommand::Close),
            Notice::Saved(_) => self.file.on_saved(&mut self.status),
            Notice::SaveFailed { cause, .. } => {
                self.end_edit();
                self.file.on_save_failed(cause)
            }
            Notice::Changed(path) if path == self.file.path() => {
                self.file.on_changed(self.document.text(), &mut self.status)
            }
            Notice::Changed(_) => {
                self.end_edit();
                self.document.reload_dependencies();
                FollowUp::Nothing
            }
            Notice::Recovered(work) => {
                self.recovery.add(work, self.document.text());
                self.offer_recovery()
            }
            Notice::Read { .. } | Notice::ReadFailed { .. } | Notice::ReducedMotion(_) => {
                FollowUp::Nothing
            }
        };
        self.follow_up(next);
    }

    fn offer_recovery(&self) -> FollowUp {
        self.recovery.question(self.file.name()).map_or(FollowUp::Nothing, FollowUp::Ask)
    }

    fn follow_up(&mut self, next: FollowUp) {
        match next {
            FollowUp::Nothing => {}
            FollowUp::Request(request) => self.requests.push(request),
            FollowUp::Ask(prompt) => self.prompt = Some(prompt),
            FollowUp::Perform(command) => self.perform(command),
        }
    }

    /// Ends whatever is half done: a drag is dropped, and typing is kept.
    pub(super) fn end_edit(&mut self) {
        self.gestures.cancel(&mut self.document);
        self.document.commit();
    }

    pub(super) fn perform(&mut self, command: EditorCommand) {
        self.end_edit();
        self.status.clear();
        self.prompt = None;
        let Self { file, document, interface, viewport, status, requests, .. } = self;
        match command {
            EditorCommand::Run(operation) => (operation.run)(document, status),
            EditorCommand::Save { then_quit } => self.save(then_quit, None),
            EditorCommand::Overwrite { content, then_quit } => self.save(then_quit, Some(&content)),
            EditorCommand::Reload => file.reload(document, status),
            EditorCommand::CopyText => {
                requests.push(Request::Copy(document.text().to_string()));
                status.say("The whole text is on the clipboard");
            }
            EditorCommand::Close => self.follow_up(self.file.close(self.document.text())),
            EditorCommand::Discard => {
                self.recovery.discarded = Some(document.text().clone());
                requests.push(Request::Quit);
            }
            EditorCommand::Recover { keep } => match self.recovery.take().filter(|_| keep) {
                Some(text) => {
                    document.replace_text(&text);
                    status.say("Restored your unsaved work. Undo shows the saved file");
                }
                None => self.follow_up(self.offer_recovery()),
            },
            EditorCommand::Nudge { by, resize, is_repeat } => {
                let nudge = if resize { edit::grow_by } else { edit::move_by };
                status.report(document.propose_move(|scene, ids| nudge(scene, ids, by)));
                document.commit_joining(is_repeat);
            }
            EditorCommand::Add(kind) => {
                status.report(document.edit(|scene, ids| palette::add(scene, ids, kind)));
            }
            EditorCommand::Align { axis, at } => {
                status.report(document.edit(|scene, ids| edit::align(scene, ids, axis, at)));
            }
            EditorCommand::Spread { axis } => {
                status.report(document.edit(|scene, ids| edit::spread(scene, ids, axis)));
            }
            EditorCommand::Set(property, value) => {
                status.report(inspector::set(document, property, &value));
            }
            EditorCommand::EditText => {
                // The field exists only once the inspector shows the selection.
                self.refresh();
                inspector::focus_main_field(&mut self.interface);
            }
            EditorCommand::ShowFunction(name) => document.set_function(&name),
            EditorCommand::Zoom(steps) => {
                viewport.zoom_to(interface.canvas_rect(), steps, document.selection_center());
            }
            EditorCommand::Fit => viewport.fit(),
            EditorCommand::TogglePlay if document.preview().is_some() => document.toggle_play(),
            EditorCommand::TogglePlay | EditorCommand::TogglePreview => {
                interface.clear_focus();
                document.toggle_preview();
            }
            EditorCommand::Nothing => {}
        }
    }

    fn save(&mut self, then_quit: bool, overwrite: Option<&DiskContent>) {
        let next = self.file.save(self.document.text(), then_quit, overwrite, &mut self.status);
        self.follow_up(next);
    }

    pub(super) fn step_preview(&mut self) {
        let Some(preview) = self.document.preview_mut() else { return };
        preview.step();
        self.requests.extend(preview.take_requests());
        if let Some(action) = preview.take_last_action() {
            self.status.say(format!("Action: {action}"));
        }
        self.refresh_live_panes();
    }

    /// Brings every pane up to date.
    pub(super) fn refresh(&mut self) {
        self.document.present(self.typing);
        // The source pane follows the selection, except while a key point's call is on show.
        if !self.document.selection.is_empty() && !self.gestures.holds_key_point() {
            self.document.selection.source_offset = None;
        }
        let document = &self.document;
        self.interface.show([
            tree::values(document),
            source::values(document, self.typing),
            inspector::values(document),
            function::values(document),
            canvas::values(document.scene()),
            toolbar::values(document, &self.file, self.snaps, self.view().scale),
            popups::values(self.prompt.as_ref()),
        ]);
        self.refresh_live_panes();
    }

    /// Brings up to date the panes that change from tick to tick in a preview.
    fn refresh_live_panes(&mut self) {
        self.interface.show([
            status_bar::values(&self.status, &self.document, self.gestures.drag(), self.typing),
            timeline::values(&self.document),
        ]);
    }
}
