//! The kinds of control, one to a file. To add one, write a file like `checkbox.rs` and list it here.

use std::ops::{Deref, DerefMut};

use serde::{Serialize, Serializer};

use super::widget::{Spec, Widget};
use super::{Property, common};
use crate::gui::diagnostic::Fault;
use crate::stable_hash::hashed_enum;

/// Lists each kind with its widget, and the numbers that stand for the two in a state hash.
macro_rules! kinds {
    ($($(#[$doc:meta])* $kind:ident: $file:ident::$widget:ident = ($number:literal, $state:literal),)*) => {
        /// The kinds of control.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Kind {
            $($(#[$doc])* $kind = $number,)*
        }

        hashed_enum!(Kind { $($number => $kind),* });

        impl Kind {
            pub(crate) const ALL: [Self; [$($number),*].len()] = [$(Self::$kind),*];

            pub(crate) fn spec(self) -> &'static Spec {
                match self {
                    $(Self::$kind => &$file::SPEC,)*
                }
            }
        }

        /// A widget of any kind, which can be cloned and hashed.
        #[derive(Clone, Debug)]
        pub(crate) enum AnyWidget {
            $($kind(Box<$file::$widget>),)*
        }

        impl AnyWidget {
            pub(super) fn new(kind: Kind) -> Self {
                match kind {
                    $(Kind::$kind => Self::$kind(Box::default()),)*
                }
            }
        }

        impl Deref for AnyWidget {
            type Target = dyn Widget;

            fn deref(&self) -> &dyn Widget {
                match self {
                    $(Self::$kind(widget) => &**widget,)*
                }
            }
        }

        impl DerefMut for AnyWidget {
            fn deref_mut(&mut self) -> &mut dyn Widget {
                match self {
                    $(Self::$kind(widget) => &mut **widget,)*
                }
            }
        }

        impl Serialize for AnyWidget {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                match self {
                    $(Self::$kind(widget) => {
                        serializer.serialize_newtype_variant("Widget", $state, stringify!($kind), widget)
                    })*
                }
            }
        }
    };
}

mod bitmap;
mod button;
mod checkbox;
mod group;
mod label;
mod list;
mod meter;
mod panel;
mod slider;
mod text_field;

// The numbers never change. A new kind takes the next free one, for both.
kinds! {
    /// A label.
    Text: label::Label = (0, 1),
    /// A surface that holds other controls.
    Panel: panel::Panel = (1, 0),
    /// A container that draws nothing.
    Group: group::Group = (2, 0),
    /// Something to click.
    Button: button::Button = (3, 0),
    /// One line of editable text.
    TextField: text_field::TextField = (4, 5),
    /// An image, or the frames of a `.dml` list.
    Bitmap: bitmap::Bitmap = (5, 6),
    /// A number to drag.
    Slider: slider::Slider = (6, 3),
    /// A switch with a label.
    Checkbox: checkbox::Checkbox = (7, 2),
    /// A number shown as a bar.
    Meter: meter::Meter = (8, 3),
    /// Rows to scroll through and choose from.
    List: list::RowList = (9, 4),
}

impl Kind {
    /// The function that makes one.
    pub fn name(self) -> &'static str {
        self.spec().name
    }

    /// The properties that its positional arguments set.
    pub(crate) fn parameters(self) -> impl Iterator<Item = Property> {
        let names = self.spec().signature.split(", ");
        names.filter_map(|name| Property::named(name.trim_end_matches('?')))
    }

    pub(crate) fn has(self, property: Property) -> bool {
        common::PROPERTIES.contains(&property) || self.spec().properties.contains(&property)
    }

    /// Fails unless it [`has`](Self::has) the property.
    pub(crate) fn require(self, property: Property) -> Result<(), Fault> {
        if self.has(property) {
            return Ok(());
        }
        let owners: Vec<_> =
            Self::ALL.into_iter().filter(|kind| kind.has(property)).map(Self::name).collect();
        let fault = Fault::from(format!("a {} has no `{}`", self.name(), property.name()));
        Err(fault.help(format!("it belongs to: {}", owners.join(", "))))
    }

    pub(crate) fn takes_focus(self) -> bool {
        self.spec().properties.contains(&Property::Focus)
    }
}
