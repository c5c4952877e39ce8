//! All that a key, a button of the interface or a choice in a menu can ask for.

use std::sync::Arc;

use super::fields::Field;
use super::operations::{self, Operation};
use super::scene::{KeyPoint, Trial};
use crate::gui::control::{Class, Property};
use crate::gui::{Action, Value};
use crate::kit_rules;
use crate::math::Vec2;
use crate::stable_hash::hashed_enum;

/// A file's bytes, or `None` if it cannot be read.
pub(crate) type DiskContent = Option<Arc<[u8]>>;

/// Something for the editor to do. It is data, so that a menu or a question can hold it.
#[derive(Clone, Debug)]
pub(crate) enum EditorCommand {
    /// One of the commands that take no argument and need only the document.
    Run(&'static Operation),
    Save {
        then_quit: bool,
    },
    /// Saves over a version of the file that the user was asked about.
    Overwrite {
        content: DiskContent,
        then_quit: bool,
    },
    Reload,
    /// Puts the whole text on the clipboard.
    CopyText,
    /// Quits, asking first if there is unsaved work.
    Close,
    /// Quits without asking.
    Discard,
    /// Takes up the unsaved work that is on offer from an earlier start, or throws it away.
    Recover {
        keep: bool,
    },
    /// Moves or resizes the selection. The repeats of a held key are undone together.
    Nudge {
        by: Vec2,
        resize: bool,
        is_repeat: bool,
    },
    Add(Class),
    /// Lines controls up at a fraction of their size along an axis.
    Align {
        axis: usize,
        at: f32,
    },
    /// Evens out the gaps between controls along an axis.
    Spread {
        axis: usize,
    },
    Set(Property, Value),
    /// Gives the keyboard to the selection's main field in the inspector.
    EditText,
    ShowFunction(String),
    /// Zooms in by steps of √2, or out if they are negative.
    Zoom(f32),
    Fit,
    TogglePreview,
    TogglePlay,
    Nothing,
    /// Puts the source of the selection on the clipboard.
    Copy {
        cuts: bool,
    },
    /// Asks the host for the clipboard, which then comes as an event.
    FetchClipboard,
    Paste(String),
    /// As `Set`, for any field.
    SetField(Field, Value),
    Try(Trial),
    NewHandler(Property),
    /// Puts the caret of the source pane at a byte.
    GoTo(usize),
    /// Adds the animation that has this place among the presets.
    Animate(usize),
    RemoveTrack,
    RemoveKeyPoint(KeyPoint),
    /// Opens the context menu at a point of the window, or else at the selection.
    ContextMenu(Option<Vec2>),
}
hashed_enum!(EditorCommand {
    0 => Save { then_quit },
    1 => Overwrite { content, then_quit },
    2 => Reload,
    3 => CopyText,
    4 => Close,
    5 => Discard,
    12 => Nudge { by, resize, is_repeat },
    13 => Add(kind),
    17 => Align { axis, at },
    18 => Spread { axis },
    19 => Set(property, value),
    20 => EditText,
    21 => ShowFunction(name),
    22 => Zoom(steps),
    23 => Fit,
    24 => TogglePreview,
    25 => TogglePlay,
    26 => Nothing,
    27 => Run(operation),
    28 => Recover { keep },
    29 => Copy { cuts },
    30 => FetchClipboard,
    31 => Paste(text),
    32 => SetField(field, value),
    33 => Try(trial),
    34 => NewHandler(event),
    35 => GoTo(offset),
    36 => Animate(preset),
    37 => RemoveTrack,
    38 => RemoveKeyPoint(point),
    39 => ContextMenu(at),
});

impl EditorCommand {
    /// The command that an action of the interface stands for.
    pub(crate) fn for_action(action: &Action) -> Option<Self> {
        Some(match action.name.as_str() {
            "save" => Self::Save { then_quit: false },
            "quit" => Self::Close,
            "zoomIn" => Self::Zoom(1.0),
            "zoomOut" => Self::Zoom(-1.0),
            "fit" => Self::Fit,
            "preview" => Self::TogglePreview,
            "play" => Self::TogglePlay,
            name => return Self::named(name),
        })
    }

    /// An operation, or another command that takes no argument and that the first release lacked.
    pub(crate) fn named(name: &str) -> Option<Self> {
        let newer = match name {
            "copy" | "cut" => Some(Self::Copy { cuts: name == "cut" }),
            "paste" => Some(Self::FetchClipboard),
            "editText" => Some(Self::EditText),
            "removeTrack" => Some(Self::RemoveTrack),
            _ => None,
        };
        newer
            .filter(|_| !kit_rules::has_first_screens())
            .or_else(|| operations::for_action(name).map(Self::Run))
    }

    /// The field and the value, if it sets one. A menu shows the effect of such a choice before it is made.
    pub(crate) fn setting(&self) -> Option<(Field, &Value)> {
        match self {
            Self::Set(property, value) => Some((Field::Property(*property), value)),
            Self::SetField(field, value) => Some((field.clone(), value)),
            _ => None,
        }
    }
}
