//! Controls as plain data, for tests and for `gui dump`.

use std::collections::BTreeMap;

use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::draw::Rect;
use crate::gui::control::{Kind, Placed, Property, row_label};
use crate::gui::state::ScreenState;
use crate::gui::value::Value;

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
    /// A Slider's, a Meter's or a Splitter's value.
    pub value: Option<f64>,
    /// A Checkbox's state.
    pub checked: Option<bool>,
    /// The rows of a kind that offers a choice.
    pub items: Option<Vec<String>>,
    /// The chosen one of those.
    pub selected: Option<usize>,
    /// The name of a kind that is a game's own, and the values of its properties.
    pub custom: Option<(&'static str, Vec<(&'static str, Value)>)>,
}

impl ControlInfo {
    pub(super) fn new(state: &ScreenState, placed: &Placed<'_>) -> Self {
        let control = placed.control;
        let get = |property| control.kind.has(property).then(|| control.get(property, state.now));
        let number = |property| get(property)?.as_number();
        let own = |&name: &&'static str| {
            (name, control.get(Property::named(name).unwrap_or(Property::Custom(name)), state.now))
        };
        let label =
            |row: &Value| if control.kind.is_tool() { row_label(row) } else { row }.to_string();
        let labels = |items: &[Value]| items.iter().map(label).collect();
        Self {
            kind: control.kind.kind(),
            name: control.name.as_deref().map(str::to_owned),
            rect: placed.rect,
            shown: placed.shown(),
            text: get(Property::Text).map(|text| text.to_string()),
            alpha: placed.alpha,
            color: control.common.color,
            clip: control.common.unit_clip,
            animating: control.common.tracks.is_some(),
            visible: placed.visible,
            enabled: placed.enabled,
            focused: state.focus == Some(placed.id),
            frame: number(Property::Frame).map(|frame| frame as usize),
            rotation: number(Property::Rotation).map(|degrees| degrees as f32),
            value: number(Property::Value),
            checked: get(Property::Checked).map(|checked| checked.is_true()),
            items: get(Property::Items).and_then(|items| items.as_list().map(labels)),
            selected: number(Property::Selected).filter(|row| *row >= 0.0).map(|row| row as usize),
            custom: control.kind.is_custom().then(|| {
                (
                    control.kind.name(),
                    control.kind.spec().custom_properties.iter().map(own).collect(),
                )
            }),
        }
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

/// A value as JSON would have it.
struct Plain<'a>(&'a Value);

impl Serialize for Plain<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            Value::Nothing => serializer.serialize_none(),
            Value::Bool(flag) => serializer.serialize_bool(*flag),
            Value::Number(whole) if *whole as i64 as f64 == *whole => {
                serializer.serialize_i64(*whole as i64)
            }
            Value::Number(number) => serializer.serialize_f64(*number),
            Value::List(items) => serializer.collect_seq(items.iter().map(Plain)),
            other => serializer.collect_str(other),
        }
    }
}

impl Serialize for ControlInfo {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let own_fields = 2 * usize::from(self.frame.is_some())
            + usize::from(self.value.is_some())
            + usize::from(self.checked.is_some())
            + 2 * usize::from(self.items.is_some())
            + usize::from(self.custom.is_some());
        let mut map = serializer.serialize_map(Some(14 + own_fields))?;
        match &self.custom {
            Some((name, _)) => map.serialize_entry("kind", name)?,
            None => map.serialize_entry("kind", &self.kind)?,
        }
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
        if self.frame.is_some() {
            map.serialize_entry("frame", &self.frame)?;
            map.serialize_entry("rotation", &self.rotation.map(Number))?;
        }
        match self.value {
            Some(whole) if whole.fract() == 0.0 => map.serialize_entry("value", &(whole as i64))?,
            Some(_) => map.serialize_entry("value", &self.value)?,
            None => {}
        }
        if self.checked.is_some() {
            map.serialize_entry("checked", &self.checked)?;
        }
        if self.items.is_some() {
            map.serialize_entry("items", &self.items)?;
            map.serialize_entry("selected", &self.selected)?;
        }
        if let Some((_, properties)) = &self.custom {
            let properties: BTreeMap<_, _> =
                properties.iter().map(|(name, value)| (name, Plain(value))).collect();
            map.serialize_entry("properties", &properties)?;
        }
        map.end()
    }
}
