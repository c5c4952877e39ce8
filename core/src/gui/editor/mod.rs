//! The drag-and-drop editor. `docs/editor.md` is its manual.
//!
//! ```text
//! input -> Command or Drag -> splices -> text -> Scene -> canvas, and values for editor.gui
//! ```
//!
//! Invariant: the text is the only document. Every edit, at every step of a drag, is made to the
//! text and evaluated again, and one that would break the layout is refused.

mod canvas;
mod command;
mod draft;
mod drag;
mod edit;
mod entry;
mod file;
mod history;
mod index;
mod input;
mod inspector;
mod key_points;
mod palette;
mod preview;
mod scene;
mod snap;
mod text;
mod view;

use std::fmt;
use std::sync::Arc;

use serde::Serialize;

use self::command::Prompt;
use self::draft::Draft;
use self::drag::Drag;
use self::entry::Entry;
use self::file::File;
use self::history::History;
use self::preview::Preview;
use self::scene::Scene;
use self::view::{Camera, Look};
use super::control::{ControlId, Property};
use super::{Diagnostics, Layout, Screen};
use crate::assets::Files;
use crate::draw::Rect;
use crate::input::InputSnapshot;
use crate::math::Vec2;
use crate::sim::{App, Request, Simulation, SnapshotError, StateHash};
use crate::time::Millis;

/// Controls of the scene. The last is the one that was chosen last.
type Selection = Vec<ControlId>;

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
#[derive(Clone, Serialize)]
pub struct Editor {
    #[serde(skip)]
    files: Arc<dyn Files>,
    file: File,
    entry: Entry,
    scene: Arc<Scene>,
    selection: Selection,
    /// Where the edit in progress started.
    draft: Option<Draft>,
    history: History,
    /// How far the scrubber reaches outside a preview.
    length: Millis,
    preview: Option<Preview>,

    ui: Screen,
    pointer: Option<Vec2>,
    drag: Option<Drag>,
    last_click: Option<(Millis, Vec2)>,
    /// The control that was last chosen by pointing at it on the canvas.
    pointed: Option<ControlId>,
    /// The byte that the source pane shows, unless it is following the selection.
    landmark: Option<usize>,
    /// The property whose field has the keyboard.
    field: Option<Property>,
    prompt: Option<Prompt>,
    /// None while the layout is fitted to the canvas.
    camera: Option<Camera>,
    snaps: bool,

    /// The latest news for the status line, and whether it is bad.
    #[serde(skip)]
    news: Option<(String, bool)>,
    #[serde(skip)]
    look: Arc<Look>,
    #[serde(skip)]
    requests: Vec<Request>,
}

impl Editor {
    /// The text of the editor's own interface, which is a layout like any other.
    pub const INTERFACE: &str = include_str!("editor.gui");

    /// Opens a layout. One with errors opens too, and shows them.
    ///
    /// # Errors
    /// If the file cannot be read as text, or is over the size limit.
    pub fn open(files: Arc<dyn Files>, path: &str) -> Result<Self, Diagnostics> {
        let text = super::layout::decode(path, &files.read(path)?)?;
        Self::new(files, File::new(path, Some(&text)), &text)
    }

    /// Starts a new layout, which will be saved as `path`.
    ///
    /// # Errors
    /// If the editor's own interface has errors.
    pub fn create(files: Arc<dyn Files>, path: &str) -> Result<Self, Diagnostics> {
        Self::new(files, File::new(path, None), file::BLANK)
    }

    fn new(files: Arc<dyn Files>, file: File, text: &str) -> Result<Self, Diagnostics> {
        let entry = Entry::default();
        let scene = Arc::new(Scene::new(&files, &file.path, text, &entry, None));
        let mut editor = Self {
            look: Arc::new(Look::of(&scene, &[], None)),
            ui: Screen::from_source(Self::INTERFACE)?,
            files,
            file,
            entry,
            scene,
            selection: Vec::new(),
            draft: None,
            history: History::default(),
            length: Millis(0),
            preview: None,
            pointer: None,
            drag: None,
            last_click: None,
            pointed: None,
            landmark: None,
            field: None,
            prompt: None,
            camera: None,
            snaps: true,
            news: None,
            requests: Vec::new(),
        };
        editor.choose_entry();
        editor.publish();
        Ok(editor)
    }

    /// Uses another layout as the editor's interface, such as an edited [`INTERFACE`](Self::INTERFACE).
    ///
    /// # Errors
    /// If its `Main` fails, or makes no control named `canvas`.
    pub fn with_interface(mut self, layout: &Layout) -> Result<Self, Diagnostics> {
        self.ui = Screen::open(layout, [])?;
        if self.ui.control("canvas").is_none() {
            let cause = "an editor's interface needs a control named `canvas`";
            return Err(crate::assets::FileError::new(layout.path(), cause).into());
        }
        self.publish();
        Ok(self)
    }

    /// The layout's text as it now stands.
    pub fn text(&self) -> &str {
        &self.scene.text
    }

    /// Whether the text differs from the file as it was last read or saved.
    pub fn is_modified(&self) -> bool {
        self.text() != self.file.known.as_deref().unwrap_or(file::BLANK)
    }

    /// Why the last attempt to save left the file as it was, if it did.
    pub fn save_failure(&self) -> Option<&str> {
        self.file.failure.as_deref()
    }

    /// The errors in the layout, if it does not compile or its function fails.
    pub fn errors(&self) -> Option<&Diagnostics> {
        self.scene.error.as_ref()
    }

    /// The layout as the canvas shows it.
    pub fn canvas(&self) -> &Screen {
        self.preview.as_ref().map_or(&self.scene.screen, |preview| &preview.screen)
    }

    /// The editor's own controls.
    pub fn interface(&self) -> &Screen {
        &self.ui
    }

    /// Where a rectangle of the layout is drawn, at the present zoom and pan.
    pub fn locate(&self, rect: Rect) -> Rect {
        self.view().rect(rect)
    }

    fn say(&mut self, news: impl Into<String>) {
        self.news = Some((news.into(), false));
    }

    fn warn(&mut self, news: impl Into<String>) {
        self.news = Some((news.into(), true));
    }
}

/// The last part of a path.
fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

impl Simulation for Editor {
    type Input = InputSnapshot;
    type Snapshot = Self;

    fn step(&mut self, input: &InputSnapshot) {
        self.handle_all(input);
        self.ui.end_tick(input.modifiers());
        if self.obey_interface() {
            self.publish();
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

impl App for Editor {
    fn take_requests(&mut self) -> Vec<Request> {
        let mut requests = self.ui.take_requests();
        requests.append(&mut self.requests);
        requests
    }

    fn is_still(&self) -> bool {
        self.ui.is_still() && self.preview.as_ref().is_none_or(Preview::is_still)
    }

    fn confirms_close(&self) -> bool {
        true
    }
}

impl fmt::Debug for Editor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Editor").field("path", &self.file.path).finish_non_exhaustive()
    }
}
