//! The kinds of control, and the functions that make them.

use serde::Serialize;

use super::Property;

/// The kinds of control.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub enum Kind {
    /// A label.
    Text,
    /// A surface that holds other controls.
    Panel,
    /// A container that draws nothing.
    Group,
    /// Something to click.
    Button,
    /// One line of editable text.
    TextField,
    /// An image, or the frames of a `.dml` list.
    Bitmap,
    /// A number to drag.
    Slider,
    /// A switch with a label.
    Checkbox,
    /// A number shown as a bar.
    Meter,
    /// Rows to scroll through and choose from.
    List,
}

impl Kind {
    pub(in crate::gui) const ALL: [Self; 10] = {
        use Kind::{Bitmap, Button, Checkbox, Group, List, Meter, Panel, Slider, Text, TextField};
        [Text, Panel, Group, Button, TextField, Bitmap, Slider, Checkbox, Meter, List]
    };

    /// The function that makes one.
    pub fn name(self) -> &'static str {
        self.constructor().0
    }

    pub(in crate::gui) fn signature(self) -> &'static str {
        self.constructor().1
    }

    fn constructor(self) -> (&'static str, &'static str) {
        match self {
            Self::Text => ("Text", "x, y, text"),
            Self::Panel => ("Panel", "x, y, w, h"),
            Self::Group => ("Group", "x, y, w, h"),
            Self::Button => ("Button", "x, y, w, h, text"),
            Self::TextField => ("TextField", "x, y, w, h, text?"),
            Self::Bitmap => ("Bitmap", "x, y, w, h, file"),
            Self::Slider => ("Slider", "x, y, w, h, value?"),
            Self::Checkbox => ("Checkbox", "x, y, w, h, text?"),
            Self::Meter => ("Meter", "x, y, w, h, value?"),
            Self::List => ("List", "x, y, w, h, items?"),
        }
    }

    /// The properties that its positional arguments set.
    pub(in crate::gui) fn parameters(self) -> impl Iterator<Item = Property> {
        self.signature().split(", ").filter_map(|name| Property::named(name.trim_end_matches('?')))
    }

    pub(in crate::gui) fn takes_focus(self) -> bool {
        matches!(self, Self::Button | Self::TextField | Self::Slider | Self::Checkbox | Self::List)
    }
}
