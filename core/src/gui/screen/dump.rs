//! Controls as plain data, for tests and for `gui dump`.

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::Screen;
use crate::draw::Rect;
use crate::gui::control::{Kind, Placed, Property, Widget};

/// A control as it stands on the canvas. It serialises to the fields that `gui dump` prints.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[expect(clippy::struct_excessive_bools, reason = "a report of independent facts")]
pub struct ControlInfo {
    /// Its kind.
    pub kind: Kind,
    /// Its name.
    pub name: Option<String>,
    /// Its place in canvas coordinates, unrounded.
    pub rect: Rect,
    /// The part of `rect` that can be seen and clicked. It is empty if the control is hidden.
    pub shown: Rect,
    /// Its text, on a kind that has one.
    pub text: Option<String>,
    /// Its alpha, multiplied by that of its ancestors.
    pub alpha: f32,
    /// Its tint, from 0 to 255.
    pub color: [f32; 3],
    /// Its own `unitClip`.
    pub clip: [f32; 4],
    /// Whether an animation is running on it or waiting out its delay.
    pub animating: bool,
    /// Whether it and its ancestors are all `visible`.
    pub visible: bool,
    /// Whether it and its ancestors are all `enabled`.
    pub enabled: bool,
    /// Whether it has the keyboard.
    pub focused: bool,
    /// A Bitmap's frame.
    pub frame: Option<usize>,
    /// A Bitmap's rotation in degrees.
    pub rotation: Option<f32>,
    /// A Slider's or a Meter's value.
    pub value: Option<f64>,
    /// A Checkbox's state.
    pub checked: Option<bool>,
    /// A List's rows.
    pub items: Option<Vec<String>>,
    /// A List's selected row.
    pub selected: Option<usize>,
}

impl Screen {
    /// Every control, hidden ones too, in draw order.
    pub fn controls(&self) -> Vec<ControlInfo> {
        let mut all = Vec::new();
        self.stage.tree.walk(|placed| all.push(self.describe(placed)));
        all
    }

    /// The control of that name.
    pub fn control(&self, name: &str) -> Option<ControlInfo> {
        let tree = &self.stage.tree;
        Some(self.describe(&tree.placed(tree.named(name)?)?))
    }

    fn describe(&self, placed: &Placed<'_>) -> ControlInfo {
        let (control, now) = (placed.control, self.stage.now);
        let mut info = ControlInfo {
            kind: control.kind,
            name: control.name.as_deref().map(str::to_owned),
            rect: placed.rect,
            shown: placed.shown(),
            text: Property::Text.belongs_to(control.kind).then(|| control.text().to_string()),
            alpha: placed.alpha,
            color: control.color,
            clip: control.unit_clip,
            animating: control.tracks.is_some(),
            visible: placed.visible,
            enabled: placed.enabled,
            focused: self.stage.focus == Some(placed.id),
            frame: None,
            rotation: None,
            value: None,
            checked: None,
            items: None,
            selected: None,
        };
        match &control.widget {
            Widget::Bitmap(bitmap) => {
                info.frame = Some(bitmap.frame(now));
                info.rotation = Some(bitmap.rotation(now));
            }
            Widget::Gauge(gauge) => info.value = Some(gauge.value()),
            Widget::Check(checked) => info.checked = Some(*checked),
            Widget::Rows(rows) => {
                info.items = Some(rows.items.iter().map(ToString::to_string).collect());
                info.selected = rows.selected;
            }
            _ => {}
        }
        info
    }
}

/// Prints whole numbers without a decimal point, as the language does.
struct Number(f32);

impl Serialize for Number {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 as i64 {
            whole if whole as f32 == self.0 => serializer.serialize_i64(whole),
            _ => serializer.serialize_f32(self.0),
        }
    }
}

impl Serialize for ControlInfo {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let own_fields = match self.kind {
            Kind::Bitmap | Kind::List => 2,
            Kind::Slider | Kind::Meter | Kind::Checkbox => 1,
            _ => 0,
        };
        let mut map = serializer.serialize_map(Some(14 + own_fields))?;
        map.serialize_entry("kind", &self.kind)?;
        map.serialize_entry("name", &self.name)?;
        let Rect { x, y, w, h } = self.rect;
        for (key, side) in [("x", x), ("y", y), ("w", w), ("h", h)] {
            map.serialize_entry(key, &Number(side))?;
        }
        map.serialize_entry("text", &self.text)?;
        map.serialize_entry("alpha", &Number(self.alpha))?;
        map.serialize_entry("color", &self.color.map(Number))?;
        map.serialize_entry("clip", &self.clip.map(Number))?;
        map.serialize_entry("animating", &self.animating)?;
        map.serialize_entry("visible", &self.visible)?;
        map.serialize_entry("enabled", &self.enabled)?;
        map.serialize_entry("focused", &self.focused)?;
        match self.kind {
            Kind::Bitmap => {
                map.serialize_entry("frame", &self.frame)?;
                map.serialize_entry("rotation", &self.rotation.map(Number))?;
            }
            Kind::Slider | Kind::Meter => match self.value {
                Some(whole) if whole.fract() == 0.0 => {
                    map.serialize_entry("value", &(whole as i64))?;
                }
                value => map.serialize_entry("value", &value)?,
            },
            Kind::Checkbox => map.serialize_entry("checked", &self.checked)?,
            Kind::List => {
                map.serialize_entry("items", &self.items)?;
                map.serialize_entry("selected", &self.selected)?;
            }
            _ => {}
        }
        map.end()
    }
}
