//! The names of properties and handlers. Each kind of control says which of them it has.

use serde::{Serialize, Serializer};

/// Declares each property with its number, its name and, for a handler, the arguments on offer.
macro_rules! properties {
    ($($number:literal $property:ident $name:literal $(($arguments:literal))?,)*) => {
        /// Hashes and ordering go by a property's number, so that never changes.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        #[repr(u8)]
        pub(crate) enum Property {
            $($property = $number,)*
            /// One of a game's own control, with a name that no built-in property has.
            Custom(&'static str) = 255,
        }

        impl Property {
            /// In the order in which the editor shows them.
            pub(crate) fn all() -> impl Iterator<Item = Self> {
                [$(Self::$property),*].into_iter()
            }

            pub(crate) fn name(self) -> &'static str {
                match self {
                    $(Self::$property => $name,)*
                    Self::Custom(name) => name,
                }
            }

            pub(crate) fn named(name: &str) -> Option<Self> {
                match name {
                    $($name => Some(Self::$property),)*
                    _ => None,
                }
            }

            fn number(self) -> u32 {
                match self {
                    $(Self::$property => $number,)*
                    Self::Custom(_) => 255,
                }
            }

            /// The arguments that a handler is offered. Other properties have none.
            pub(crate) fn handler_signature(self) -> &'static str {
                match self {
                    $(Self::$property => concat!($($arguments)?),)*
                    Self::Custom(_) => "",
                }
            }
        }
    };
}

properties! {
    0 Name "name",
    1 X "x",
    2 Y "y",
    3 W "w",
    4 H "h",
    5 Text "text",
    6 Placeholder "placeholder",
    7 MaxLength "maxLength",
    8 File "file",
    9 Dml "dml",
    58 CellSize "cellSize",
    59 Animation "animation",
    10 Frame "frame",
    11 Fps "fps",
    12 Rotation "rotation",
    13 DeltaRotation "deltaRotation",
    14 Glow "glow",
    15 Value "value",
    16 Min "min",
    17 Max "max",
    18 Step "step",
    19 Checked "checked",
    20 Items "items",
    60 Values "values",
    61 Count "count",
    21 Selected "selected",
    88 Selection "selection",
    89 Multiple "multiple",
    90 Folded "folded",
    91 Syntax "syntax",
    92 Marks "marks",
    22 RowHeight "rowHeight",
    62 Columns "columns",
    63 Gap "gap",
    64 Justify "justify",
    65 Direction "direction",
    23 Size "size",
    24 Bold "bold",
    25 Align "align",
    26 Wrap "wrap",
    27 Color "color",
    28 Fill "fill",
    29 Border "border",
    30 Radius "radius",
    31 Alpha "alpha",
    32 UnitClip "unitClip",
    33 Visible "visible",
    34 Enabled "enabled",
    35 PassThru "passThru",
    36 Modal "modal",
    37 Focus "focus",
    38 Tooltip "tooltip",
    39 HorizSizing "horizSizing",
    40 VertSizing "vertSizing",
    41 Bind "bind",
    42 Action "action",
    43 Tag "tag",
    66 Grow "grow",
    67 AlignSelf "alignSelf",
    68 Span "span",
    69 Theme "theme",
    70 Style "style",
    71 Font "font",
    72 TextColor "textColor",
    73 Outline "outline",
    74 OutlineWidth "outlineWidth",
    75 Shadow "shadow",
    76 ShadowOffset "shadowOffset",
    77 LineSpacing "lineSpacing",
    78 Accent "accent",
    79 Pixelated "pixelated",
    80 Padding "padding",
    81 BorderWidth "borderWidth",
    82 Picture "picture",
    83 Slice "slice",
    84 PictureScale "pictureScale",
    85 Transition "transition",
    86 Sound "sound",
    87 RowText "rowText" ("control, row"),
    44 OnClick "onClick" ("control"),
    95 OnRightClick "onRightClick" ("control, x, y"),
    45 OnChange "onChange" ("control, value"),
    46 OnSubmit "onSubmit" ("control, value"),
    93 OnBadge "onBadge" ("control, row, badge"),
    94 OnMove "onMove" ("control, row, place"),
    47 OnFocus "onFocus" ("control"),
    48 OnBlur "onBlur" ("control"),
    49 OnStoppedAtEnd "onStoppedAtEnd" ("control"),
    50 OnAnimationStarted "onAnimationStarted" ("control"),
    51 OnAnimationStopped "onAnimationStopped" ("control"),
    52 OnMouseEnter "onMouseEnter" ("control, x, y"),
    53 OnMouseLeave "onMouseLeave" ("control, x, y"),
    54 OnMouseMove "onMouseMove" ("control, x, y"),
    55 OnMouseDown "onMouseDown" ("control, x, y"),
    56 OnMouseUp "onMouseUp" ("control, x, y"),
    57 OnMouseDragged "onMouseDragged" ("control, x, y"),
}

impl Property {
    pub(crate) fn is_handler(self) -> bool {
        !self.handler_signature().is_empty()
    }

    pub(crate) fn is_mouse_handler(self) -> bool {
        matches!(self, Self::OnClick | Self::OnRightClick) || self.name().starts_with("onMouse")
    }

    /// Whether a control passes its own value on to all that it holds.
    pub(crate) fn is_inherited(self) -> bool {
        (Self::Font..=Self::Pixelated).contains(&self)
    }

    /// Whether a box may have to place a control anew, for another cause than its size or `visible`.
    pub(crate) fn affects_boxes(self) -> bool {
        matches!(
            self,
            Self::W
                | Self::H
                | Self::HorizSizing
                | Self::VertSizing
                | Self::Text
                | Self::Size
                | Self::Bold
                | Self::Align
                | Self::Wrap
        ) || !(self.is_original() || self.yields_to_custom())
    }

    /// Whether games could give its name to a property of their own before the kit took it. Theirs wins.
    pub(crate) fn yields_to_custom(self) -> bool {
        (Self::Selection..=Self::OnRightClick).contains(&self)
    }

    /// Whether a replay from before themes and layout boxes knows of it.
    pub(crate) fn is_original(self) -> bool {
        self <= Self::OnMouseDragged
    }

    /// When a constructor sets it, so that the order in which properties are written never matters:
    /// a choice comes after what it chooses from, and the host's value overrides the file's.
    pub(crate) fn setting_order(self) -> u8 {
        match self {
            Self::CellSize | Self::Animation | Self::Folded => 1,
            Self::Frame | Self::Selected | Self::Selection => 2,
            Self::Bind => 3,
            Self::Focus => 4,
            _ => 0,
        }
    }
}

impl Serialize for Property {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_unit_variant("Property", self.number(), self.name())
    }
}
