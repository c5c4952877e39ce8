//! The names of properties and handlers, and the kinds of control that have each.

use serde::Serialize;

use super::Kind;
use crate::gui::diagnostic::Fault;

/// Declares each property with its name, and its kinds unless every control has it.
macro_rules! properties {
    ($($property:ident $name:literal $($kind:ident)*,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
        pub(in crate::gui) enum Property {
            $($property,)*
        }

        const TABLE: &[(Property, &str, &[Kind])] =
            &[$((Property::$property, $name, &[$(Kind::$kind),*]),)*];
    };
}

properties! {
    Name "name",
    X "x",
    Y "y",
    W "w",
    H "h",
    Text "text" Text Button TextField Checkbox Bitmap,
    Placeholder "placeholder" TextField,
    MaxLength "maxLength" TextField,
    File "file" Bitmap,
    Dml "dml" Bitmap,
    Frame "frame" Bitmap,
    Fps "fps" Bitmap,
    Rotation "rotation" Bitmap,
    DeltaRotation "deltaRotation" Bitmap,
    Glow "glow" Bitmap,
    Value "value" Slider Meter Bitmap,
    Min "min" Slider Meter,
    Max "max" Slider Meter,
    Step "step" Slider,
    Checked "checked" Checkbox,
    Items "items" List,
    Selected "selected" List,
    RowHeight "rowHeight" List,
    Size "size" Text Button TextField Checkbox List,
    Bold "bold" Text Button TextField Checkbox List,
    Align "align" Text Button List,
    Wrap "wrap" Text Button Bitmap,
    Color "color",
    Fill "fill" Panel Button TextField Slider Checkbox Meter List,
    Border "border" Panel Button TextField Checkbox Meter List,
    Radius "radius" Panel Button TextField Checkbox Meter List,
    Alpha "alpha",
    UnitClip "unitClip",
    Visible "visible",
    Enabled "enabled",
    PassThru "passThru",
    Modal "modal",
    Focus "focus" Button TextField Slider Checkbox List,
    Tooltip "tooltip",
    HorizSizing "horizSizing",
    VertSizing "vertSizing",
    Bind "bind",
    Action "action",
    Tag "tag",
    OnClick "onClick",
    OnChange "onChange" TextField Slider Checkbox List,
    OnSubmit "onSubmit" TextField List,
    OnFocus "onFocus" Button TextField Slider Checkbox List,
    OnBlur "onBlur" Button TextField Slider Checkbox List,
    OnStoppedAtEnd "onStoppedAtEnd" Bitmap,
    OnAnimationStarted "onAnimationStarted",
    OnAnimationStopped "onAnimationStopped",
    OnMouseEnter "onMouseEnter",
    OnMouseLeave "onMouseLeave",
    OnMouseMove "onMouseMove",
    OnMouseDown "onMouseDown",
    OnMouseUp "onMouseUp",
    OnMouseDragged "onMouseDragged",
}

impl Property {
    pub(in crate::gui) fn all() -> impl Iterator<Item = Self> {
        TABLE.iter().map(|row| row.0)
    }

    pub(in crate::gui) fn named(name: &str) -> Option<Self> {
        Self::all().find(|property| property.name() == name)
    }

    pub(in crate::gui) fn name(self) -> &'static str {
        TABLE[self as usize].1
    }

    pub(in crate::gui) fn is_handler(self) -> bool {
        self >= Self::OnClick
    }

    pub(in crate::gui) fn is_mouse_handler(self) -> bool {
        self == Self::OnClick || self >= Self::OnMouseEnter
    }

    /// The arguments that a handler is offered.
    pub(in crate::gui) fn handler_signature(self) -> &'static str {
        match self {
            Self::OnChange | Self::OnSubmit => "control, value",
            _ if self >= Self::OnMouseEnter => "control, x, y",
            _ => "control",
        }
    }

    pub(in crate::gui) fn belongs_to(self, kind: Kind) -> bool {
        let kinds = TABLE[self as usize].2;
        kinds.is_empty() || kinds.contains(&kind)
    }

    pub(in crate::gui) fn fits(self, kind: Kind) -> Result<(), Fault> {
        if self.belongs_to(kind) {
            return Ok(());
        }
        let owners: Vec<_> = TABLE[self as usize].2.iter().map(|kind| kind.name()).collect();
        let fault = Fault::from(format!("a {} has no `{}`", kind.name(), self.name()));
        Err(fault.help(format!("it belongs to: {}", owners.join(", "))))
    }

    /// When a constructor sets it, so that the order in which properties are written never matters:
    /// a choice comes after what it chooses from, and the host's value overrides the file's.
    pub(in crate::gui) fn stage(self) -> u8 {
        match self {
            Self::Frame | Self::Selected => 1,
            Self::Bind => 2,
            Self::Focus => 3,
            _ => 0,
        }
    }
}
