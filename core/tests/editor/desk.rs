//! An editor, a user, and a host whose disk is in memory.

use std::sync::{Arc, Mutex};

use anglerfish_core::assets::{Bundle, FileError, Files};
use anglerfish_core::draw::Rect;
use anglerfish_core::gui::{ControlInfo, Editor};
use anglerfish_core::input::{Button, Event, Notice, Script};
use anglerfish_core::math::{Vec2, vec2};
use anglerfish_core::sim::{App, Request};
use anglerfish_core::testkit::Harness;

pub(crate) const PATH: &str = "screen.gui";

#[derive(Default)]
pub(crate) struct Disk(Mutex<Bundle>);

impl Disk {
    pub(crate) fn write(&self, path: &str, bytes: impl AsRef<[u8]>) {
        self.0.lock().unwrap().insert(path, bytes.as_ref());
    }
}

impl Files for Disk {
    fn read(&self, path: &str) -> Result<Arc<[u8]>, FileError> {
        self.0.lock().unwrap().read(path)
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, FileError> {
        self.0.lock().unwrap().list(folder)
    }

    fn list_folders(&self, folder: &str) -> Result<Vec<String>, FileError> {
        self.0.lock().unwrap().list_folders(folder)
    }
}

pub(crate) struct Desk {
    pub user: Harness<Editor>,
    pub disk: Arc<Disk>,
    pub is_full: bool,
    pub writes: usize,
    pub has_quit: bool,
    pub clipboard: String,
}

impl Desk {
    pub(crate) fn open(text: &str) -> Self {
        Self::with_parts(text, "")
    }

    /// Opens a text that may include `parts.gui`.
    pub(crate) fn with_parts(text: &str, parts: &str) -> Self {
        Self::among(text, &[("parts.gui", parts.as_bytes())])
    }

    /// Opens a text that lies among other files.
    pub(crate) fn among(text: &str, files: &[(&str, &[u8])]) -> Self {
        let disk = Arc::new(Disk::default());
        disk.write(PATH, text);
        for (path, bytes) in files {
            disk.write(path, bytes);
        }
        Self::of(Editor::open(disk.clone(), PATH).unwrap(), disk)
    }

    /// Opens a `Main` of these statements, on one line.
    pub(crate) fn main(statements: &str) -> Self {
        Self::open(&format!("Main () {{ {statements} }}"))
    }

    pub(crate) fn of(editor: Editor, disk: Arc<Disk>) -> Self {
        let (user, clipboard) = (Harness::new(editor), String::new());
        Self { user, disk, is_full: false, writes: 0, has_quit: false, clipboard }
    }

    pub(crate) fn text(&self) -> &str {
        self.user.app().text()
    }

    /// The statements of a [`main`](Self::main).
    pub(crate) fn body(&self) -> &str {
        self.text().strip_prefix("Main () {").unwrap().strip_suffix('}').unwrap().trim()
    }

    pub(crate) fn saved(&self) -> String {
        String::from_utf8(self.disk.read(PATH).unwrap().to_vec()).unwrap()
    }

    pub(crate) fn status(&self) -> String {
        self.user.control("status").text.unwrap()
    }

    pub(crate) fn controls(&self) -> Vec<ControlInfo> {
        self.user.app().canvas().controls()
    }

    pub(crate) fn rect(&self, name: &str) -> Rect {
        self.user.app().canvas().control(name).unwrap().rect
    }

    /// Where a point of the layout is in the window.
    pub(crate) fn at(&self, x: f32, y: f32) -> Vec2 {
        self.user.app().locate(Rect::new(x, y, 0.0, 0.0)).min()
    }

    /// The middle of a row of one of the interface's lists, which has not scrolled.
    pub(crate) fn row(&self, list: &str, row: usize) -> Vec2 {
        self.user.control(list).rect.min() + vec2(60.0, 15.0 + 30.0 * row as f32)
    }

    /// Taps keys and chords, given with spaces between.
    pub(crate) fn keys(&mut self, keys: &str) -> &mut Self {
        for key in keys.split_whitespace() {
            self.user.play(&Script::parse("keys", format!("0 tap {key}").as_bytes()).unwrap());
            self.serve();
        }
        self
    }

    /// Clicks on a control of the interface.
    #[track_caller]
    pub(crate) fn click(&mut self, name: &str) -> &mut Self {
        self.user.click(name);
        self.serve()
    }

    /// Clicks on a point of the layout, too late to make a double click.
    pub(crate) fn click_at(&mut self, [x, y]: [f32; 2]) -> &mut Self {
        let at = self.at(x, y);
        self.user.wait(30).click_at(at);
        self
    }

    /// Drags from one point of the layout to another.
    pub(crate) fn drag(&mut self, from: [f32; 2], to: [f32; 2]) -> &mut Self {
        let [from, to] = [from, to].map(|[x, y]| self.at(x, y));
        self.user.drag(from, to);
        self
    }

    /// Drags a kind of control from the palette to a point of the layout.
    pub(crate) fn add(&mut self, kind: &str, [x, y]: [f32; 2]) -> &mut Self {
        let (from, to) = (self.user.control(&format!("add{kind}")).rect.center(), self.at(x, y));
        self.user.drag(from, to);
        self
    }

    /// Scrolls the inspector until a property's row shows.
    pub(crate) fn scroll_to(&mut self, property: &str) -> &mut Self {
        let (name, form) = (format!("property_{property}"), self.user.control("form").rect);
        self.user.point_at(form.center()).send([Event::Wheel(99.0)]);
        while self.user.control(&name).rect.max().y > form.max().y {
            self.user.send([Event::Wheel(-1.0)]);
        }
        self
    }

    /// Replaces what a field of the inspector holds, and presses Enter.
    #[track_caller]
    pub(crate) fn set(&mut self, property: &str, text: &str) -> &mut Self {
        self.scroll_to(property).user.type_into(&format!("property_{property}"), text);
        self.keys("enter")
    }

    /// Opens a menu with a button, and clicks on one of its rows.
    #[track_caller]
    pub(crate) fn choose(&mut self, button: &str, label: &str) -> &mut Self {
        self.click(button).pick(label)
    }

    /// The labels of the open menu.
    pub(crate) fn menu(&self) -> Vec<String> {
        self.user.control("menu").items.unwrap().into_iter().filter(|it| it != "-").collect()
    }

    /// Where a row of the open menu is.
    #[track_caller]
    pub(crate) fn menu_row(&self, label: &str) -> Vec2 {
        let row = self.menu().iter().position(|it| it == label);
        self.row("menu", row.unwrap_or_else(|| panic!("no {label} in {:?}", self.menu())))
    }

    /// Clicks on a row of the open menu.
    #[track_caller]
    pub(crate) fn pick(&mut self, label: &str) -> &mut Self {
        let row = self.menu_row(label);
        self.user.click_at(row);
        self.serve()
    }

    /// Chooses from the context menu of the selection.
    #[track_caller]
    pub(crate) fn command(&mut self, label: &str) -> &mut Self {
        self.keys("shift+f10").pick(label)
    }

    pub(crate) fn right_click(&mut self, at: Vec2) -> &mut Self {
        self.user.point_at(at).tap(Button::Right);
        self
    }

    /// Turns the inspector to its page of properties, which is 0, or of animations.
    pub(crate) fn page(&mut self, page: u8) -> &mut Self {
        let tabs = self.user.control("pages").rect;
        self.user.click_at(tabs.min() + vec2(tabs.w * (0.25 + 0.5 * f32::from(page)), 14.0));
        self
    }

    /// Adds one of the animations on offer to the selection.
    #[track_caller]
    pub(crate) fn animate(&mut self, label: &str) -> &mut Self {
        self.page(1).choose("animations", label)
    }

    /// Replaces what a field holds that needs no scrolling, and presses Enter.
    #[track_caller]
    pub(crate) fn fill(&mut self, field: &str, text: &str) -> &mut Self {
        self.user.type_into(&format!("property_{field}"), text);
        self.keys("enter")
    }

    pub(crate) fn write(&mut self, text: &str) -> &mut Self {
        self.user.type_text(text);
        self
    }

    pub(crate) fn paste(&mut self, text: &str) -> &mut Self {
        text.clone_into(&mut self.clipboard);
        self.keys("ctrl+v")
    }

    pub(crate) fn rects(&self) -> Vec<Rect> {
        self.controls().iter().map(|control| control.rect).collect()
    }

    pub(crate) fn heading(&self) -> String {
        self.user.control("heading").text.unwrap()
    }

    pub(crate) fn notify(&mut self, notice: Notice) -> &mut Self {
        self.user.send([Event::Notice(notice)]);
        self.serve()
    }

    /// Does as a host would.
    pub(crate) fn serve(&mut self) -> &mut Self {
        for request in self.user.app_mut().take_requests() {
            match request {
                Request::Quit => self.has_quit = true,
                Request::Copy(text) => self.clipboard = text,
                Request::Paste => _ = self.user.send([Event::Paste(self.clipboard.clone())]),
                Request::Save { path, .. } if self.is_full => {
                    self.notify(Notice::SaveFailed { path, cause: "the disk is full".into() });
                }
                Request::Save { path, bytes } => {
                    self.writes += 1;
                    self.disk.write(&path, bytes);
                    self.notify(Notice::Saved(path));
                }
                _ => {}
            }
        }
        self
    }
}
