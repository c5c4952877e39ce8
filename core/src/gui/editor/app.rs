//! [`Editor`]: the editor as an app, and what a program may ask of it.

use std::fmt;
use std::sync::Arc;

use serde::{Serialize, Serializer};

use super::document::Preview;
use super::interface::{CANVAS_PANE, RULER, TRACKS_PANE, TREE_PANE};
use super::panes::{animation, canvas, color_picker, palette, timeline, tree};
use super::routing;
use super::workspace::Workspace;
use crate::assets::Files;
use crate::draw::{Canvas, Draw, DrawList, Rect};
use crate::gui::control::Property;
use crate::gui::sources::decode;
use crate::gui::{CustomKind, Diagnostics, Layout, Screen};
use crate::input::{InputSnapshot, VirtualPad};
use crate::kit_rules;
use crate::sim::{App, Request, Simulation, SnapshotError, StateHash};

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
    workspace: Workspace,
}

/// Writes all that can affect later ticks, so that an app that holds an editor can be hashed.
impl Serialize for Editor {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.workspace.serialize(serializer)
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
        let interface = if kit_rules::has_first_screens() {
            include_str!("first.gui")
        } else {
            Self::INTERFACE
        };
        Ok(Self { workspace: Workspace::new(files, path, text, interface)? })
    }

    /// Uses another layout as the editor's interface, such as an edited [`INTERFACE`](Self::INTERFACE).
    ///
    /// # Errors
    /// If its `Main` fails, or makes no control named `canvas`.
    pub fn with_interface(mut self, layout: &Layout) -> Result<Self, Diagnostics> {
        self.workspace.interface.replace(layout)?;
        self.workspace.refresh();
        Ok(self)
    }

    /// Takes the layout to be for another canvas than the default. Call it before any input. The editor
    /// itself is still drawn on [its own](Self::window).
    #[must_use]
    pub fn for_canvas(mut self, canvas: Canvas) -> Self {
        self.workspace.set_up(|setup| setup.canvas = canvas);
        self
    }

    /// Lets the layout use [controls of your own](crate::gui::CustomControl), and offers them in the palette.
    /// Call it before any input.
    #[must_use]
    pub fn with_controls(mut self, controls: &'static [CustomKind]) -> Self {
        self.workspace.set_up(|setup| setup.controls = controls);
        self
    }

    /// Keeps each row as high as a terminal's, however large the window is.
    #[must_use]
    pub fn in_terminal(mut self) -> Self {
        self.workspace.interface.show([vec![("terminal", true.into())]]);
        self
    }

    /// For a host that answers [`Request::Save`] with a copy, such as a download, and leaves the file as it
    /// is. Every save is then requested, whatever the file holds.
    #[must_use]
    pub fn saving_copies(mut self) -> Self {
        self.workspace.file.saves_copies = true;
        self
    }

    /// The canvas to show the editor on. It grows with the window, unless the interface would not follow.
    pub fn window(&self) -> Canvas {
        let pane = self.interface().state().tree.named(CANVAS_PANE);
        let sizing =
            pane.and_then(|id| self.interface().state().get(id, Property::HorizSizing).ok());
        if sizing == Some("width".into()) { Canvas::DEFAULT.growing() } else { Canvas::DEFAULT }
    }

    /// The layout's text as it now stands.
    pub fn text(&self) -> &str {
        self.workspace.document.text()
    }

    /// Whether the text differs from the file as it was last read or saved.
    pub fn is_modified(&self) -> bool {
        self.workspace.file.differs_from(self.text())
    }

    /// Why the last attempt to save left the file as it was, if it did.
    pub fn save_failure(&self) -> Option<&str> {
        self.workspace.file.failure()
    }

    /// The errors in the layout, if it does not compile or its function fails.
    pub fn errors(&self) -> Option<&Diagnostics> {
        self.workspace.document.scene().error.as_ref()
    }

    /// The layout as the canvas shows it.
    pub fn canvas(&self) -> &Screen {
        self.workspace.document.screen()
    }

    /// The editor's own controls.
    pub fn interface(&self) -> &Screen {
        self.workspace.interface.screen()
    }

    /// Where a rectangle of the layout is drawn, at the present zoom and pan.
    pub fn locate(&self, rect: Rect) -> Rect {
        self.workspace.view().rect(rect)
    }
}

impl Simulation for Editor {
    type Input = InputSnapshot;
    type Snapshot = Self;

    fn step(&mut self, input: &InputSnapshot) {
        routing::route(&mut self.workspace, &input.by_letter());
        self.workspace.step_preview();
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
        let Workspace { document, interface, .. } = &self.workspace;
        let (view, drag) = (self.workspace.view(), self.workspace.gestures.drag());
        interface.paint(list, |name, tag, rect, list| match name {
            CANVAS_PANE => {
                list.clipped(rect, |list| canvas::paint(list, view, document, interface, drag));
            }
            TREE_PANE => list.clipped(rect, |list| tree::paint(list, document, interface, drag)),
            RULER => {
                list.clipped(rect, |list| timeline::paint_ruler(list, rect, document, interface));
            }
            TRACKS_PANE => {
                list.clipped(rect, |list| timeline::paint_tracks(list, document, interface));
            }
            color_picker::SPECTRUM => {
                color_picker::paint_spectrum(list, rect, tag.as_number().unwrap_or(0.0) as f32);
            }
            color_picker::HUES => color_picker::paint_hues(list, rect),
            animation::CURVE => {
                list.clipped(rect, |list| animation::paint_track(list, rect, document));
            }
            _ if name.starts_with(animation::CURVE) => {
                animation::paint_ease(list, rect, tag.as_str().unwrap_or_default(), None);
            }
            _ => {}
        });
        palette::paint(list, drag, interface.pointer);
    }
}

impl App for Editor {
    /// Nothing in it is steered.
    fn virtual_pad(&self) -> Option<VirtualPad> {
        None
    }

    fn take_requests(&mut self) -> Vec<Request> {
        let mut requests = self.workspace.interface.take_requests();
        requests.append(&mut self.workspace.requests);
        requests
    }

    fn is_still(&self) -> bool {
        self.interface().is_still()
            && self.workspace.document.preview().is_none_or(Preview::is_still)
    }

    fn confirms_close(&self) -> bool {
        true
    }

    fn unsaved_work(&self) -> Vec<Arc<[u8]>> {
        let Workspace { recovery, document, .. } = &self.workspace;
        recovery.unsaved(Some(document.text()).filter(|_| self.is_modified()))
    }
}

impl fmt::Debug for Editor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Editor").field("path", &self.workspace.file.path()).finish_non_exhaustive()
    }
}
