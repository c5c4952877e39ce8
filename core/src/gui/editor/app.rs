//! [`Editor`] holds the editor's parts, and routes each event, action and command to those that it
//! concerns. What is then done is up to the parts.

use std::fmt;
use std::sync::Arc;

use serde::{Serialize, Serializer};

use super::command::{DiskContent, EditorCommand, kind_named};
use super::document::{Document, Preview};
use super::edit;
use super::file::{FollowUp, LayoutFile};
use super::gesture::{Gestures, PressTarget};
use super::interface::{CANVAS_PANE, Interface, TREE_PANE};
use super::keys::{self, KeyOwner, KeyRoute};
use super::operations::KeyPress;
use super::panes::{
    canvas, function, inspector, palette, popups, source, status_bar, timeline, toolbar, tree,
};
use super::prompt::Prompt;
use super::status::StatusLine;
use super::viewport::{Viewport, to_layout};
use crate::assets::Files;
use crate::draw::{Draw, DrawList, Rect};
use crate::gui::control::Property;
use crate::gui::layout::decode;
use crate::gui::view::View;
use crate::gui::{Action, Diagnostics, Layout, Screen, Value};
use crate::input::{Button, Event, InputSnapshot, Key, Modifiers, Notice};
use crate::sim::{App, Request, Simulation, SnapshotError, StateHash};
use crate::time::Millis;

/// An app that edits a layout file with the mouse, by small changes to its text.
///
/// ```
/// use std::sync::Arc;
/// use anglerfish_core::{assets::Bundle, gui::Editor, input::Script, sim::Simulation};
///
/// let files = Bundle::new().with("menu.gui", "Main () { Panel (10, 4*8, 90, 40); /* Ours. */ }");
/// let mut editor = Editor::open(Arc::new(files), "menu.gui")?;
/// for input in Script::parse("keys", b"0 tap tab\n1 tap right\n2 tap shift+down")?.snapshots() {
///     editor.step(&input);
/// }
/// assert_eq!(editor.text(), "Main () { Panel (11, 4*8+10, 90, 40); /* Ours. */ }");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Editor {
    file: LayoutFile,
    document: Document,
    interface: Interface,
    gestures: Gestures,
    viewport: Viewport,
    /// The property whose field has the keyboard.
    typing: Option<Property>,
    prompt: Option<Prompt>,
    snaps: bool,
    status: StatusLine,
    requests: Vec<Request>,
}

/// Writes all that can affect later ticks, so that an app that holds an editor can be hashed.
impl Serialize for Editor {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // This order is in users' replays. New state goes in a part, as an `added` field.
        let Self {
            file,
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
        (file, document, interface, gestures, selection, typing, prompt, viewport, snaps)
            .serialize(serializer)
    }
}

impl Editor {
    /// The text of the editor's own interface, which is a layout like any other.
    pub const INTERFACE: &str = include_str!("editor.gui");

    /// Opens a layout. One with errors opens too, and shows them.
    ///
    /// # Errors
    /// If the file cannot be read as text, or is over the size limit.
    pub fn open(files: Arc<dyn Files>, path: &str) -> Result<Self, Diagnostics> {
        let text = decode(path, &files.read(path)?)?;
        Self::new(files, path, Some(&text))
    }

    /// Starts a new layout, which will be saved as `path`.
    ///
    /// # Errors
    /// If the editor's own interface has errors.
    pub fn create(files: Arc<dyn Files>, path: &str) -> Result<Self, Diagnostics> {
        Self::new(files, path, None)
    }

    fn new(files: Arc<dyn Files>, path: &str, text: Option<&str>) -> Result<Self, Diagnostics> {
        let file = LayoutFile::new(files.clone(), path, text);
        let mut editor = Self {
            document: Document::new(files, path, file.saved_text()),
            file,
            interface: Interface::from_source(Self::INTERFACE)?,
            gestures: Gestures::default(),
            viewport: Viewport::default(),
            typing: None,
            prompt: None,
            snaps: true,
            status: StatusLine::default(),
            requests: Vec::new(),
        };
        editor.refresh();
        Ok(editor)
    }

    /// Uses another layout as the editor's interface, such as an edited [`INTERFACE`](Self::INTERFACE).
    ///
    /// # Errors
    /// If its `Main` fails, or makes no control named `canvas`.
    pub fn with_interface(mut self, layout: &Layout) -> Result<Self, Diagnostics> {
        self.interface.replace(layout)?;
        self.refresh();
        Ok(self)
    }

    /// The layout's text as it now stands.
    pub fn text(&self) -> &str {
        self.document.text()
    }

    /// Whether the text differs from the file as it was last read or saved.
    pub fn is_modified(&self) -> bool {
        self.file.differs_from(self.text())
    }

    /// Why the last attempt to save left the file as it was, if it did.
    pub fn save_failure(&self) -> Option<&str> {
        self.file.failure()
    }

    /// The errors in the layout, if it does not compile or its function fails.
    pub fn errors(&self) -> Option<&Diagnostics> {
        self.document.scene().error.as_ref()
    }

    /// The layout as the canvas shows it.
    pub fn canvas(&self) -> &Screen {
        self.document.screen()
    }

    /// The editor's own controls.
    pub fn interface(&self) -> &Screen {
        self.interface.screen()
    }

    /// Where a rectangle of the layout is drawn, at the present zoom and pan.
    pub fn locate(&self, rect: Rect) -> Rect {
        self.view().rect(rect)
    }

    fn view(&self) -> View {
        self.viewport.view(self.interface.canvas_rect())
    }

    fn handle(&mut self, event: &Event, held: Modifiers, is_space_down: bool) {
        let field_before = self.interface.focused_field();
        if !self.intercept(event, held, is_space_down) {
            self.interface.handle(event, held);
        }
        let had_actions = self.handle_actions();
        // What was typed in a field is kept when the field is left.
        if self.interface.follow_focus(event, field_before) && !self.gestures.is_dragging() {
            self.document.commit();
        }
        self.typing = inspector::focused_property(&self.interface);
        if had_actions || self.gestures.is_dragging() || !matches!(event, Event::Pointer(_)) {
            self.refresh();
        }
    }

    /// Gives an event to the parts that see it before the interface does. Returns whether it is
    /// kept from the interface.
    fn intercept(&mut self, event: &Event, held: Modifiers, is_space_down: bool) -> bool {
        match *event {
            Event::Notice(ref notice) => self.handle_notice(notice),
            Event::Pointer(at) => {
                self.interface.pointer = at;
                self.update_drag(held);
                self.send_to_preview(event, held);
                return false;
            }
            Event::Blur => {
                self.end_edit();
                self.send_to_preview(event, held);
                return false;
            }
            Event::KeyDown(Key::Escape) if self.prompt.is_some() => self.prompt = None,
            _ if self.prompt.is_some() || self.interface.is_modal() => return false,
            Event::ButtonDown(button) => return self.press(button, held, is_space_down),
            Event::ButtonUp(button) => {
                self.release(button);
                self.send_to_preview(event, held);
                return false;
            }
            Event::Wheel(notches) => {
                let Some(at) = self.interface.pointer_on_canvas() else { return false };
                if self.document.preview().is_some() && !held.ctrl {
                    self.send_to_preview(event, held);
                } else {
                    self.viewport.zoom_about(self.interface.canvas_rect(), notches / 2.0, at);
                }
            }
            Event::KeyDown(key) | Event::KeyRepeat(key) => {
                let is_repeat = matches!(event, Event::KeyRepeat(_));
                return self.press_key(event, KeyPress { key, held, is_repeat });
            }
            _ if self.interface.has_focus() => return false,
            _ => self.send_to_preview(event, held),
        }
        true
    }

    /// Returns whether the key is kept from the interface.
    fn press_key(&mut self, event: &Event, press: KeyPress) -> bool {
        let owner = match self.document.preview() {
            _ if self.gestures.is_dragging() => KeyOwner::Drag,
            _ if self.interface.has_focus() => KeyOwner::Interface,
            Some(preview) => KeyOwner::Preview(preview),
            None => KeyOwner::Canvas,
        };
        match keys::route(press, owner) {
            KeyRoute::Perform(command) => self.perform(command),
            KeyRoute::Cancel => {
                self.gestures.cancel(&mut self.document);
                self.document.cancel();
                self.status.clear();
                self.interface.clear_focus();
            }
            KeyRoute::UpdateDrag => self.update_drag(press.held),
            KeyRoute::ToPreview => self.send_to_preview(event, press.held),
            KeyRoute::ToInterface => return false,
            KeyRoute::Ignore => {}
        }
        true
    }

    /// Returns whether the press is kept from the interface.
    fn press(&mut self, button: Button, held: Modifiers, is_space_down: bool) -> bool {
        if self.gestures.is_dragging() {
            return true;
        }
        let target = PressTarget::find(button, is_space_down, &self.document, &self.interface);
        let Some((target, at)) = target.zip(self.interface.pointer) else { return false };
        self.document.commit();
        self.interface.clear_focus();
        self.status.clear();
        self.gestures.press(target, at, held, self.view(), &mut self.document);
        self.send_to_preview(&Event::ButtonDown(button), held);
        true
    }

    fn update_drag(&mut self, held: Modifiers) {
        let Self { gestures, document, viewport, interface, .. } = self;
        if let Some(outcome) = gestures.update(held, self.snaps, document, viewport, interface) {
            self.status.report(outcome);
        }
    }

    fn release(&mut self, button: Button) {
        let Self { gestures, document, interface, status, .. } = self;
        if let Some(command) = gestures.release(button, document, interface, status) {
            self.perform(command);
        }
    }

    /// A preview gets no input during a drag.
    fn send_to_preview(&mut self, event: &Event, held: Modifiers) {
        if let Some(preview) = self.document.preview_mut().filter(|_| !self.gestures.is_dragging())
        {
            let view = self.viewport.view(self.interface.canvas_rect());
            let pointer = self.interface.pointer_on_canvas().map(|at| to_layout(view, at));
            preview.send(event, held, pointer);
        }
    }

    fn handle_notice(&mut self, notice: &Notice) {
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
            Notice::Read { .. } | Notice::ReadFailed { .. } => FollowUp::Nothing,
        };
        self.follow_up(next);
    }

    fn follow_up(&mut self, next: FollowUp) {
        match next {
            FollowUp::Nothing => {}
            FollowUp::Request(request) => self.requests.push(request),
            FollowUp::Ask(prompt) => self.prompt = Some(prompt),
            FollowUp::Perform(command) => self.perform(command),
        }
    }

    /// Carries out the interface's actions. Returns whether there were any.
    fn handle_actions(&mut self) -> bool {
        let actions = self.interface.take_actions();
        for action in &actions {
            match EditorCommand::for_action(action) {
                Some(command) => self.perform(command),
                None => _ = self.handle_pane_action(action),
            }
        }
        !actions.is_empty()
    }

    /// The actions that are not commands. One whose arguments are wrong returns `None`.
    fn handle_pane_action(&mut self, action: &Action) -> Option<()> {
        let [first, second] = [0, 1].map(|at| action.args.get(at).unwrap_or(&Value::Nothing));
        let property = first.as_str().and_then(Property::named);
        match action.name.as_str() {
            "pick" => {
                self.end_edit();
                self.gestures.pick_up(kind_named(first)?, self.interface.pointer?, self.view());
            }
            "type" => {
                let text = second.as_str()?;
                inspector::type_into(&mut self.document, property?, text, &mut self.status);
            }
            "set" => {
                let property = property?;
                self.end_edit();
                self.status.report(inspector::set(&mut self.document, property, second));
            }
            "done" => self.interface.clear_focus(),
            "menu" => self.open_menu(first.as_str()?, second)?,
            "choose" => {
                let command = self.prompt.take()?.choose(first.as_number()? as usize)?;
                self.perform(command);
            }
            "snap" => self.snaps = first.is_true(),
            "time" => {
                let time = Millis(first.as_number()? as u64);
                self.end_edit();
                self.document.scrub(time);
            }
            "arguments" => self.document.set_arguments(first.as_str()?),
            "line" => {
                let line = first.as_number()? as usize;
                self.end_edit();
                source::select_line(&mut self.document, line);
            }
            name => self
                .status
                .say(format!("The interface sent `{name}`, which the editor does not know")),
        }
        Some(())
    }

    fn open_menu(&mut self, name: &str, opener: &Value) -> Option<()> {
        self.end_edit();
        let under = self.interface.rect(opener.control().ok()?)?;
        let items = match name {
            "alignment" => toolbar::alignment_menu(),
            "function" => function::menu(&self.document),
            property => inspector::menu(&self.document, Property::named(property)?),
        };
        self.prompt = Prompt::menu(under, items);
        Some(())
    }

    /// Ends whatever is half done: a drag is dropped, and typing is kept.
    fn end_edit(&mut self) {
        self.gestures.cancel(&mut self.document);
        self.document.commit();
    }

    fn perform(&mut self, command: EditorCommand) {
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
            EditorCommand::Close => self.follow_up(self.file.close(self.text())),
            EditorCommand::Discard => requests.push(Request::Quit),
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

    fn step_preview(&mut self) {
        let Some(preview) = self.document.preview_mut() else { return };
        preview.step();
        self.requests.extend(preview.take_requests());
        if let Some(action) = preview.take_last_action() {
            self.status.say(format!("Action: {action}"));
        }
        self.refresh_live_panes();
    }

    /// Brings every pane up to date.
    fn refresh(&mut self) {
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

impl Simulation for Editor {
    type Input = InputSnapshot;
    type Snapshot = Self;

    fn step(&mut self, input: &InputSnapshot) {
        let is_move = |event: &Event| matches!(event, Event::Pointer(Some(_)));
        let mut events = input.events().peekable();
        while let Some((event, held)) = events.next() {
            // Each step of a drag evaluates the layout, so of several moves only the last counts.
            if !(is_move(event) && events.peek().is_some_and(|(next, _)| is_move(next))) {
                self.handle(event, held, input.is_down(Key::Space));
            }
        }
        self.interface.end_tick(input.modifiers());
        if self.handle_actions() {
            self.refresh();
        }
        self.step_preview();
    }

    fn state_hash(&self) -> StateHash {
        StateHash::of(self)
    }

    fn snapshot(&self) -> Result<Self, SnapshotError> {
        Ok(self.clone())
    }

    fn restore(&mut self, snapshot: &Self) {
        self.clone_from(snapshot);
    }
}

impl Draw for Editor {
    fn draw(&self, list: &mut DrawList, _blend: f32) {
        let Self { document, interface, .. } = self;
        let (view, drag) = (self.view(), self.gestures.drag());
        interface.paint(list, |name, rect, list| match name {
            CANVAS_PANE => {
                list.clipped(rect, |list| canvas::paint(list, view, document, interface, drag));
            }
            TREE_PANE => list.clipped(rect, |list| tree::paint(list, document, interface, drag)),
            _ => {}
        });
        palette::paint(list, drag, interface.pointer);
    }
}

impl App for Editor {
    fn take_requests(&mut self) -> Vec<Request> {
        let mut requests = self.interface.take_requests();
        requests.append(&mut self.requests);
        requests
    }

    fn is_still(&self) -> bool {
        self.interface().is_still() && self.document.preview().is_none_or(Preview::is_still)
    }

    fn confirms_close(&self) -> bool {
        true
    }
}

impl fmt::Debug for Editor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Editor").field("path", &self.file.path()).finish_non_exhaustive()
    }
}
