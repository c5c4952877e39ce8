//! All that a key, a button of the interface or a choice in a menu can ask for.

use std::sync::Arc;

use super::operations::{self, Operation};
use crate::gui::control::{Class, Property};
use crate::gui::{Action, Value};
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
            name => Self::Run(operations::for_action(name)?),
        })
    }
}
