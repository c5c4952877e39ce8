//! The kinds of control, one to a file. To add one, write a file like `checkbox.rs` and list it here.

use std::ops::{Deref, DerefMut};

use serde::{Serialize, Serializer};

use super::frame::Sizing;
use super::widget::{Spec, Widget};
use super::{Property, common};
use crate::gui::diagnostic::Fault;
use crate::gui::left_out;
use crate::stable_hash::hashed_enum;

/// Lists each kind with its widget, and the numbers that stand for the two in a state hash.
macro_rules! kinds {
    ($($(#[$doc:meta])* $kind:ident: $file:ident::{$widget:ident, $spec:ident} = ($number:literal, $state:literal),)*) => {
        /// The kinds of control.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Kind {
            $($(#[$doc])* $kind = $number,)*
            /// A [control of a game's own](crate::gui::CustomControl).
            Custom = 255,
        }

        hashed_enum!(Kind { $($number => $kind,)* 255 => Custom });

        impl Kind {
            const BUILT_IN: [Self; [$($number),*].len()] = [$(Self::$kind),*];

            fn spec(self) -> &'static Spec {
                match self {
                    $(Self::$kind => &$file::$spec,)*
                    Self::Custom => &custom::UNNAMED,
                }
            }
        }

        /// A widget of any kind, which can be cloned and hashed.
        #[derive(Clone, Debug)]
        pub(crate) enum AnyWidget {
            $($kind(Box<$file::$widget>),)*
            Custom(Box<custom::Custom>),
        }

        impl AnyWidget {
            pub(super) fn new(class: Class) -> Self {
                match class {
                    $(Class::BuiltIn(Kind::$kind) => Self::$kind(Box::default()),)*
                    Class::BuiltIn(Kind::Custom) => Self::Group(Box::default()),
                    Class::Custom(kind) => Self::Custom(Box::new(custom::Custom::new(kind))),
                }
            }
        }

        impl Deref for AnyWidget {
            type Target = dyn Widget;

            fn deref(&self) -> &dyn Widget {
                match self {
                    $(Self::$kind(widget) => &**widget,)*
                    Self::Custom(widget) => &**widget,
                }
            }
        }

        impl DerefMut for AnyWidget {
            fn deref_mut(&mut self) -> &mut dyn Widget {
                match self {
                    $(Self::$kind(widget) => &mut **widget,)*
                    Self::Custom(widget) => &mut **widget,
                }
            }
        }

        impl Serialize for AnyWidget {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                match self {
                    $(Self::$kind(widget) => {
                        serializer.serialize_newtype_variant("Widget", $state, stringify!($kind), widget)
                    })*
                    Self::Custom(widget) => serializer.serialize_newtype_variant("Widget", 255, "Custom", widget),
                }
            }
        }
    };
}

mod bitmap;
mod boxes;
mod button;
mod checkbox;
mod code_field;
mod custom;
mod drop_down;
mod group;
mod label;
mod list;
mod menu;
mod meter;
mod panel;
mod radio_group;
mod slider;
mod splitter;
mod tabs;
mod text_area;
mod text_field;
mod tools;
mod tree_view;

pub use custom::CustomKind;

// The numbers never change. A new kind takes the next free one, for both.
kinds! {
    /// A label.
    Text: label::{Label, SPEC} = (0, 1),
    /// A surface that holds other controls.
    Panel: panel::{Panel, SPEC} = (1, 0),
    /// A container that draws nothing.
    Group: group::{Group, SPEC} = (2, 0),
    /// Something to click.
    Button: button::{Button, SPEC} = (3, 0),
    /// One line of editable text.
    TextField: text_field::{TextField, SPEC} = (4, 5),
    /// An image, the frames of a `.dml` list, or those of a sprite sheet.
    Bitmap: bitmap::{Bitmap, SPEC} = (5, 6),
    /// A number to drag.
    Slider: slider::{Slider, SPEC} = (6, 3),
    /// A switch with a label.
    Checkbox: checkbox::{Checkbox, SPEC} = (7, 2),
    /// A number shown as a bar.
    Meter: meter::{Meter, SPEC} = (8, 3),
    /// Rows to scroll through and choose from.
    List: list::{RowList, SPEC} = (9, 4),
    /// A box that puts its children side by side.
    Row: boxes::{Row, ROW} = (10, 10),
    /// A box that puts its children one below another.
    Column: boxes::{Column, COLUMN} = (11, 11),
    /// A box that puts its children in columns.
    Grid: boxes::{Grid, GRID} = (12, 12),
    /// A choice from a list that pops up.
    DropDown: drop_down::{DropDown, SPEC} = (13, 13),
    /// Pages, with a tab for each.
    Tabs: tabs::{Tabs, SPEC} = (14, 14),
    /// A choice among a few labels.
    RadioGroup: radio_group::{RadioGroup, SPEC} = (15, 15),
    /// Lines of editable text.
    TextArea: text_area::{TextArea, SPEC} = (16, 16),
    /// Rows inside rows, to fold, choose and drag.
    Tree: tools::{TreeView, TREE} = (17, 17),
    /// The rows of a pop-up or context menu.
    Menu: tools::{Menu, MENU} = (18, 18),
    /// A bar between panes, which resizes them.
    Splitter: tools::{Splitter, SPLITTER} = (19, 19),
    /// An editor for source text.
    CodeField: tools::{CodeField, CODE_FIELD} = (20, 20),
}

impl Kind {
    /// The function that makes one.
    pub fn name(self) -> &'static str {
        self.spec().name
    }

    fn is_tool(self) -> bool {
        matches!(self, Self::Tree | Self::Menu | Self::Splitter | Self::CodeField)
    }
}

/// A kind of control, built in or a game's own.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Class {
    BuiltIn(Kind),
    Custom(&'static CustomKind),
}

impl Class {
    pub(crate) fn built_in() -> impl Iterator<Item = Self> + Clone {
        Kind::BUILT_IN.into_iter().map(Self::BuiltIn)
    }

    pub(crate) fn kind(self) -> Kind {
        if let Self::BuiltIn(kind) = self { kind } else { Kind::Custom }
    }

    pub(crate) fn is_custom(self) -> bool {
        self == Kind::Custom
    }

    /// Whether it is a tool control. In a build without them this is a constant, so the linker drops
    /// what it guards.
    #[inline]
    pub(crate) fn is_tool(self) -> bool {
        !left_out::TOOL_CONTROLS && self.kind().is_tool()
    }

    /// The same for one kind of them.
    #[inline]
    pub(crate) fn is_tool_of(self, kind: Kind) -> bool {
        self.is_tool() && self == kind
    }

    /// Fails if this build has left it out.
    pub(crate) fn require_in_build(self) -> Result<(), Fault> {
        if left_out::TOOL_CONTROLS && self.kind().is_tool() {
            return Err(left_out::fault("tool-controls").about(self.name()));
        }
        Ok(())
    }

    /// What a property is to it: a game's own, if the game had that name before the kit.
    pub(crate) fn meaning_of(self, property: Property) -> Property {
        let name = property.name();
        let is_own = property.yields_to_custom() && self.spec().custom_properties.contains(&name);
        if is_own { Property::Custom(name) } else { property }
    }

    pub(crate) fn spec(self) -> &'static Spec {
        match self {
            Self::BuiltIn(kind) => kind.spec(),
            Self::Custom(kind) => kind.spec,
        }
    }

    pub(crate) fn name(self) -> &'static str {
        self.spec().name
    }

    /// The properties that its positional arguments set.
    pub(crate) fn parameters(self) -> impl Iterator<Item = Property> {
        let names = self.spec().signature.split(", ");
        names.filter_map(|name| Property::named(name.trim_end_matches('?')))
    }

    /// The properties that a game has given it, and that no built-in kind has.
    pub(crate) fn custom_properties(self) -> impl Iterator<Item = Property> + Clone {
        let names = self.spec().custom_properties.iter();
        names.filter(|name| Property::named(name).is_none()).map(|name| Property::Custom(name))
    }

    pub(crate) fn has(self, property: Property) -> bool {
        use Property as P;
        let Spec { properties, custom_properties, .. } = self.spec();
        let is_of_surface = matches!(
            property,
            P::Padding | P::BorderWidth | P::Picture | P::Slice | P::PictureScale
        );
        common::PROPERTIES.contains(&property)
            || property.is_inherited()
            || properties.contains(&property)
            || (is_of_surface && properties.contains(&P::Border))
            || custom_properties.contains(&property.name())
    }

    /// Fails unless it [`has`](Self::has) the property.
    pub(crate) fn require(self, property: Property) -> Result<(), Fault> {
        if self.has(property) {
            return Ok(());
        }
        let owners: Vec<_> =
            Self::built_in().filter(|kind| kind.has(property)).map(Self::name).collect();
        let fault = Fault::from(format!("a {} has no `{}`", self.name(), property.name()));
        Err(if owners.is_empty() {
            fault
        } else {
            fault.help(format!("it belongs to: {}", owners.join(", ")))
        })
    }

    /// The words to choose from for a property. One that is no choice has none.
    pub(crate) fn words(self, property: Property) -> &'static [&'static str] {
        use Property as P;
        match property {
            _ if self.spec().custom_properties.contains(&property.name()) => &[],
            P::Align if self.has(P::Justify) => &["start", "center", "end", "stretch"],
            P::Align => &["left", "center", "right"],
            P::AlignSelf => &["auto", "start", "center", "end", "stretch"],
            P::Justify => &["start", "center", "end", "stretch", "between", "around", "evenly"],
            P::Direction => &["inherit", "ltr", "rtl", "auto"],
            P::Syntax => &["plain", "layout"],
            P::HorizSizing => &Sizing::NAMES[0],
            P::VertSizing => &Sizing::NAMES[1],
            _ => &[],
        }
    }

    pub(crate) fn takes_focus(self) -> bool {
        self.spec().properties.contains(&Property::Focus)
    }
}

impl From<Kind> for Class {
    fn from(kind: Kind) -> Self {
        Self::BuiltIn(kind)
    }
}

impl PartialEq for Class {
    fn eq(&self, other: &Self) -> bool {
        self.kind() == other.kind() && self.name() == other.name()
    }
}

impl PartialEq<Kind> for Class {
    fn eq(&self, other: &Kind) -> bool {
        self.kind() == *other
    }
}

impl Serialize for Class {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::BuiltIn(kind) => kind.serialize(serializer),
            Self::Custom(_) => (Kind::Custom, self.name()).serialize(serializer),
        }
    }
}
