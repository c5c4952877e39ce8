//! All that a key, a button of the interface or a choice in a menu can ask for.

use serde::Serialize;

use super::Editor;
use super::entry::Entry;
use super::file::Content;
use super::palette::kind_in;
use super::scene::Scene;
use crate::draw::Rect;
use crate::gui::control::{ControlId, Kind, Property};
use crate::gui::{Action, Value};
use crate::input::{Key, Modifiers};
use crate::math::{Vec2, max};
use crate::sim::Request;

#[derive(Clone, Debug, Serialize)]
pub(super) enum Command {
    Save {
        then_quit: bool,
    },
    /// Saves over a version of the file that the user was asked about.
    Overwrite {
        content: Content,
        then_quit: bool,
    },
    Reload,
    CopyText,
    Close,
    Discard,
    Undo,
    Redo,
    Next,
    Previous,
    SelectAll,
    SelectParent,
    /// `again` for a key that is held, whose steps are undone together.
    Nudge {
        by: Vec2,
        resize: bool,
        again: bool,
    },
    Add(Kind),
    Duplicate,
    Delete,
    Reorder {
        up: bool,
        all: bool,
    },
    /// Lines controls up at a fraction of their size along an axis.
    Align {
        axis: usize,
        at: f32,
    },
    Spread {
        axis: usize,
    },
    Set(Property, Value),
    EditText,
    Function(String),
    Zoom(f32),
    Fit,
    Preview,
    Play,
    Nothing,
}

/// Choices that wait for the user: a menu under a control, or a question over everything.
#[derive(Clone, Debug, Serialize)]
pub(super) struct Prompt {
    pub form: Form,
    pub choices: Vec<(String, Command)>,
}

#[derive(Clone, Debug, Serialize)]
pub(super) enum Form {
    Menu { under: Rect, current: Option<usize> },
    Question { title: String, text: String },
}

impl Prompt {
    /// The last choice, which is the default, is to do nothing.
    pub(super) fn question(
        title: String,
        text: impl Into<String>,
        choices: [(&str, Command); 2],
    ) -> Self {
        let choices = choices.into_iter().chain([("Cancel", Command::Nothing)]);
        let choices = choices.map(|(label, command)| (label.to_owned(), command)).collect();
        Self { form: Form::Question { title, text: text.into() }, choices }
    }
}

impl Command {
    /// The shortcuts that also work in a field and in a preview.
    pub(super) fn for_any_key(key: Key, held: Modifiers) -> Option<Self> {
        Some(match key {
            Key::S if held.ctrl => Self::Save { then_quit: false },
            Key::Q if held.ctrl => Self::Close,
            Key::F5 => Self::Preview,
            _ => return None,
        })
    }

    pub(super) fn for_canvas_key(key: Key, held: Modifiers, again: bool) -> Option<Self> {
        let nudge = |way: Vec2| Self::Nudge {
            by: way * if held.shift { 10.0 } else { 1.0 },
            resize: held.ctrl,
            again,
        };
        Some(match key {
            Key::Left => nudge(Vec2::NEG_X),
            Key::Right => nudge(Vec2::X),
            Key::Up => nudge(Vec2::NEG_Y),
            Key::Down => nudge(Vec2::Y),
            Key::Tab if held.shift => Self::Previous,
            Key::Tab => Self::Next,
            Key::Z if held.ctrl && !held.shift => Self::Undo,
            Key::Z | Key::Y if held.ctrl => Self::Redo,
            Key::Equal => Self::Zoom(1.0),
            Key::Minus => Self::Zoom(-1.0),
            Key::PageUp | Key::PageDown => {
                Self::Reorder { up: key == Key::PageUp, all: held.shift }
            }
            _ if again => return None,
            Key::A if held.ctrl => Self::SelectAll,
            Key::D if held.ctrl => Self::Duplicate,
            Key::Delete | Key::Backspace => Self::Delete,
            Key::Enter | Key::F2 => Self::EditText,
            Key::Escape => Self::SelectParent,
            Key::Digit0 => Self::Fit,
            _ => return None,
        })
    }

    /// The command that a plain action of the interface stands for.
    pub(super) fn for_action(action: &Action) -> Option<Self> {
        Some(match action.name.as_str() {
            "save" => Self::Save { then_quit: false },
            "quit" => Self::Close,
            "undo" => Self::Undo,
            "redo" => Self::Redo,
            "add" => Self::Add(kind_in(action)?),
            "duplicate" => Self::Duplicate,
            "delete" => Self::Delete,
            "raise" => Self::Reorder { up: true, all: false },
            "lower" => Self::Reorder { up: false, all: false },
            "zoomIn" => Self::Zoom(1.0),
            "zoomOut" => Self::Zoom(-1.0),
            "fit" => Self::Fit,
            "preview" => Self::Preview,
            "play" => Self::Play,
            _ => return None,
        })
    }

    pub(super) fn alignments() -> Vec<(String, Self)> {
        let names = [["Left", "Centre", "Right"], ["Top", "Middle", "Bottom"]];
        let aligns = names.into_iter().enumerate().flat_map(|(axis, names)| {
            names
                .into_iter()
                .zip([0.0, 0.5, 1.0])
                .map(move |(name, at)| (name, Self::Align { axis, at }))
        });
        let spreads =
            [("Space across", Self::Spread { axis: 0 }), ("Space down", Self::Spread { axis: 1 })];
        aligns.chain(spreads).map(|(name, command)| (name.to_owned(), command)).collect()
    }
}

impl Editor {
    /// Ends whatever is half done: a drag is dropped, and typing is kept.
    pub(super) fn settle(&mut self) {
        if self.drag.take().is_some() {
            self.cancel();
        }
        self.commit(false);
    }

    pub(super) fn perform(&mut self, command: Command) {
        self.settle();
        (self.news, self.prompt) = (None, None);
        match command {
            Command::Save { then_quit } => self.save(then_quit, None),
            Command::Overwrite { content, then_quit } => self.save(then_quit, Some(&content)),
            Command::Reload => self.reload(),
            Command::CopyText => {
                self.requests.push(Request::Copy(self.text().to_owned()));
                self.say("The whole text is on the clipboard");
            }
            Command::Close => self.close(),
            Command::Discard => self.requests.push(Request::Quit),
            Command::Undo => self.travel(true),
            Command::Redo => self.travel(false),
            Command::Next => self.select_next(false),
            Command::Previous => self.select_next(true),
            Command::SelectAll => {
                let parent = self.selection.last().map(|&id| self.scene.parent(id));
                let parent = parent.unwrap_or(ControlId::ROOT);
                self.selection = self.scene.all(|placed| placed.control.parent == parent);
            }
            Command::SelectParent => {
                let parent = self.selection.last().map(|&id| self.scene.parent(id));
                self.selection = Vec::from_iter(parent.filter(|id| *id != ControlId::ROOT));
                self.pointed = None;
            }
            Command::Nudge { by, resize, again } => self.nudge(by, resize, again),
            Command::Add(kind) => self.add(kind),
            Command::Duplicate => {
                _ = self.edit(|scene, ids| scene.duplicated(ids, Vec2::splat(10.0)));
            }
            Command::Delete => {
                if self.propose(Scene::deleted) {
                    self.selection.clear();
                }
                self.commit(false);
            }
            Command::Reorder { up, all } => {
                _ = self.edit(|scene, ids| scene.reordered(ids, up, all));
            }
            Command::Align { axis, at } => _ = self.edit(|scene, ids| scene.aligned(ids, axis, at)),
            Command::Spread { axis } => _ = self.edit(|scene, ids| scene.spread(ids, axis)),
            Command::Set(property, value) => self.set_property(property, &value),
            Command::EditText => self.focus_first_field(),
            Command::Function(name) => self.enter(self.scene.entry_for(&name)),
            Command::Zoom(steps) => self.zoom(steps, None),
            Command::Fit => self.camera = None,
            Command::Preview => self.toggle_preview(),
            Command::Play => self.toggle_play(),
            Command::Nothing => {}
        }
    }

    pub(super) fn call_with(&mut self, arguments: &str) {
        self.enter(Entry { arguments: arguments.to_owned(), ..self.entry.clone() });
    }

    fn select_next(&mut self, backwards: bool) {
        let mut order = self.scene.index.order.clone();
        if backwards {
            order.reverse();
        }
        let after =
            order.iter().position(|id| Some(id) == self.selection.last()).map_or(0, |at| at + 1);
        self.selection = Vec::from_iter(order.get(after).or(order.first()).copied());
        self.pointed = None;
    }

    fn nudge(&mut self, by: Vec2, resize: bool, again: bool) {
        let grown =
            |rect: Rect| Rect { w: max(0.0, rect.w + by.x), h: max(0.0, rect.h + by.y), ..rect };
        self.propose(
            |scene, ids| if resize { scene.resized(ids, grown) } else { scene.moved_by(ids, by) },
        );
        self.check_followed();
        self.commit(again);
    }

    /// Says so if a move changed the text and not the canvas.
    pub(super) fn check_followed(&mut self) {
        let base = self.base();
        let stayed = |id: &ControlId| base.scene.rect(*id) == self.scene.rect(*id);
        let same = base.selection == self.selection && self.selection.iter().all(stayed);
        if same && base.scene.text != self.scene.text {
            self.warn("Its numbers changed, but an animation or later code decides where it is");
        }
    }
}
