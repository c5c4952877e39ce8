//! The editor's parts, and the commands that act on several of them at once.

use std::ops::Range;
use std::sync::Arc;

use serde::{Serialize, Serializer};

use super::changes;
use super::command::{DiskContent, EditorCommand};
use super::document::Document;
use super::file::{BLANK, FollowUp, LayoutFile};
use super::gesture::Gestures;
use super::interface::{Interface, TRACKS_PANE};
use super::library::Library;
use super::operations;
use super::panes::{
    animation, canvas, code, context_menu, function, inspector, popups, screen, source, status_bar,
    timeline, toolbar, tree,
};
use super::prompt::Prompt;
use super::recovery::Recovery;
use super::scene::{Setup, Trial, key_points};
use super::status::StatusLine;
use super::viewport::Viewport;
use crate::assets::Files;
use crate::draw::{Canvas, Rect};
use crate::gui::Diagnostics;
use crate::gui::control::Property;
use crate::gui::view::View;
use crate::input::Notice;
use crate::math::Vec2;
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
    pub library: Library,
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
            library: _,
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
        let setup = Setup { canvas: Canvas::DEFAULT, controls: &[] };
        let document = Document::new(files.clone(), path, text.unwrap_or(BLANK), setup);
        let mut workspace = Self {
            library: Library::around(&*files, document.screen().layout()),
            document,
            file: LayoutFile::new(files, path, text),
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
            Notice::Read { .. }
            | Notice::ReadFailed { .. }
            | Notice::ReducedMotion(_)
            | Notice::Online(_) => FollowUp::Nothing,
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

    /// Takes back the choice that an open menu is showing on the canvas.
    pub(super) fn withdraw_choice(&mut self) {
        if self.prompt.as_ref().is_some_and(Prompt::is_menu) {
            self.document.cancel();
        }
    }

    /// Ends whatever is half done: a drag and what a menu is showing are dropped, and typing is kept.
    pub(super) fn end_edit(&mut self) {
        self.withdraw_choice();
        self.gestures.cancel(&mut self.document);
        self.document.commit();
    }

    pub(super) fn perform(&mut self, command: EditorCommand) {
        self.end_edit();
        self.status.clear();
        self.prompt = None;
        let command = self.aim_at_key_point(command);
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
            EditorCommand::Copy { cuts } => self.copy(cuts),
            EditorCommand::FetchClipboard => requests.push(Request::Paste),
            EditorCommand::Try(trial) => self.try_out(trial),
            EditorCommand::NewHandler(event) => match changes::add_handler(document, event) {
                Ok(statement) => self.enter_source(statement),
                Err(reason) => status.warn(reason),
            },
            EditorCommand::GoTo(offset) => self.enter_source(offset..offset),
            EditorCommand::ContextMenu(at) => self.open_context_menu(at),
            EditorCommand::Animate(_) => {
                status.report(changes::make(document, &command));
                interface.show_pane(TRACKS_PANE);
            }
            EditorCommand::Nothing => {}
            change => status.report(changes::make(document, &change)),
        }
    }

    /// Delete acts on a key point that was just clicked. Any other command but its menu lets go of that.
    fn aim_at_key_point(&mut self, command: EditorCommand) -> EditorCommand {
        let chosen = self
            .document
            .selection
            .key_point
            .take_if(|_| !matches!(command, EditorCommand::ContextMenu(_)));
        match (
            chosen.and_then(|at| key_points(self.document.screen()).into_iter().nth(at)),
            command,
        ) {
            (Some(point), EditorCommand::Run(operation)) if operation.deletes() => {
                EditorCommand::RemoveKeyPoint(point)
            }
            (_, command) => command,
        }
    }

    fn copy(&mut self, cuts: bool) {
        match changes::copy(&self.document) {
            Ok(text) if cuts => {
                self.status.report(operations::delete(&mut self.document, true));
                self.requests.extend((!self.status.is_warning()).then_some(Request::Copy(text)));
            }
            Ok(text) => {
                self.requests.push(Request::Copy(text));
                self.status.say("Its source is on the clipboard");
            }
            Err(reason) => self.status.warn(reason),
        }
    }

    fn try_out(&mut self, trial: Trial) {
        let is_resized = trial.size != self.document.call().trial.size;
        self.status.report(self.document.set_trial(trial));
        if is_resized {
            self.viewport = Viewport::new(self.document.screen().size());
        }
    }

    fn enter_source(&mut self, bytes: Range<usize>) {
        // The field must have the text before it can have a place in it.
        self.refresh();
        code::enter(&mut self.interface, bytes);
    }

    fn open_context_menu(&mut self, at: Option<Vec2>) {
        let pane = self.interface.canvas_rect();
        let selection = self
            .document
            .selection_center()
            .map(|it| self.view().point(it))
            .filter(|it| pane.contains(*it));
        let under = Rect::around(at.or(selection).unwrap_or(pane.center()), Vec2::ZERO);
        self.prompt = Prompt::menu(under, context_menu::menu(&self.document));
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
        code::show(&mut self.interface, &self.document, self.typing);
        let (document, interface) = (&self.document, &self.interface);
        self.interface.show([
            tree::values(document, interface),
            source::values(document, interface, self.typing),
            screen::values(document, interface),
            animation::values(document, interface),
            inspector::values(document),
            function::values(document),
            canvas::values(document.scene()),
            toolbar::values(document, &self.file, self.snaps, self.view().scale),
            popups::values(self.prompt.as_ref(), interface),
        ]);
        self.refresh_live_panes();
    }

    /// Brings up to date the panes that change from tick to tick in a preview.
    fn refresh_live_panes(&mut self) {
        self.interface.show([
            status_bar::values(&self.status, &self.document, self.gestures.drag(), self.typing),
            timeline::values(&self.document, &self.interface),
        ]);
    }
}
