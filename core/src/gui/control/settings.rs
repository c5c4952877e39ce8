//! Reading and writing a control's properties as values of the language.

use std::sync::Arc;

use super::motion::{Halt, within};
use super::{Bitmap, Control, Frame, Kind, Property as P, Sizing, Widget};
use crate::draw::{Align, Color};
use crate::gui::diagnostic::Fault;
use crate::gui::value::{Value, floats};
use crate::math::{Vec2, max};
use crate::time::Millis;

const ALIGNMENTS: [(&str, Align); 3] =
    [("left", Align::Left), ("center", Align::Center), ("right", Align::Right)];

/// `[r, g, b]`, `[r, g, b, a]`, `"#rrggbb"` or `"#rrggbbaa"`, as channels from 0 to 255.
fn channels(value: &Value) -> Result<[f32; 4], Fault> {
    let advice = r##"write [255, 200, 80] or "#ffc850"; a fill or a border may add an opacity"##;
    let channels = match value {
        Value::List(list) if list.len() == 4 => floats(list),
        Value::List(list) => floats(list).map(|[r, g, b]| [r, g, b, 255.0]),
        Value::Text(text) => hexadecimal(text).ok_or_else(|| "this string is not a colour".into()),
        _ => Err(value.mismatch("a colour")),
    };
    Ok(channels.map_err(|fault| fault.help(advice))?.map(|channel| within(channel, 255.0)))
}

fn hexadecimal(text: &str) -> Option<[f32; 4]> {
    let digits = text.strip_prefix('#').filter(|digits| !digits.starts_with('+'))?;
    let bits = u32::from_str_radix(digits, 16).ok()?;
    let rgba = match digits.len() {
        6 => bits << 8 | 0xFF,
        8 => bits,
        _ => return None,
    };
    Some(rgba.to_be_bytes().map(f32::from))
}

fn paint(value: &Value) -> Result<Color, Fault> {
    let [r, g, b, a] = channels(value)?.map(|channel| channel.round() as u8);
    Ok(Color { r, g, b, a })
}

fn alignment(name: &str) -> Result<Align, Fault> {
    let found = ALIGNMENTS.iter().find(|row| row.0.eq_ignore_ascii_case(name));
    found.map(|row| row.1).ok_or_else(|| {
        Fault::unknown("alignment", name, ALIGNMENTS.map(|row| row.0))
            .help("use left, center or right")
    })
}

/// A string, where the empty one means none.
fn optional(value: &Value) -> Result<Option<Arc<str>>, Fault> {
    Ok(Some(value.string()?.clone()).filter(|text| !text.is_empty()))
}

impl P {
    /// Whether a control of this kind, or else of any kind, would take the value.
    pub(in crate::gui) fn try_on(self, kind: Option<Kind>, value: &Value) -> Result<(), Fault> {
        // Anything can be a text, and measuring one is slow.
        let fits = |other: &Kind| {
            self != Self::Text && self.belongs_to(*other) && kind.is_none_or(|kind| kind == *other)
        };
        let mut outcome = Ok(());
        for kind in Kind::ALL.into_iter().filter(fits) {
            outcome = Control::new(kind, Frame::new(Vec2::ZERO)).set(self, value, Millis(0));
            if outcome.is_ok() {
                break;
            }
        }
        outcome
    }
}

impl Control {
    /// Sets a property that concerns this control alone. A setter stops that property's animation.
    pub(in crate::gui) fn set(
        &mut self,
        property: P,
        value: &Value,
        now: Millis,
    ) -> Result<(), Fault> {
        match property {
            P::X | P::Y | P::W | P::H => self.set_side(property, value.float()?),
            P::HorizSizing | P::VertSizing => {
                let axis = usize::from(property == P::VertSizing);
                let sizing = Sizing::parse(value.string()?, axis)?;
                self.frame.rebase();
                self.frame.sizing[axis] = sizing;
            }
            P::Alpha => {
                self.alpha = within(value.float()?, 1.0);
                self.cancel(|tracks| &mut tracks.alpha);
            }
            P::Color => {
                let [r, g, b, _] = channels(value)?;
                self.color = [r, g, b];
                self.cancel(|tracks| &mut tracks.color);
            }
            P::UnitClip => {
                self.unit_clip = value.floats()?;
                self.cancel(|tracks| &mut tracks.clip);
            }
            P::Visible => self.visible = value.flag()?,
            P::Enabled => self.enabled = value.flag()?,
            P::PassThru => self.pass_thru = value.flag()?,
            P::Modal => self.modal = value.flag()?,
            P::Tooltip => self.tooltip = optional(value)?,
            P::Bind => self.bind = optional(value)?,
            P::Action => self.action = optional(value)?,
            P::Tag => self.tag = value.clone(),
            P::Fill => self.style.fill = Some(paint(value)?),
            P::Border => self.style.border = Some(paint(value)?),
            P::Radius => self.style.radius = Some(value.float()?),
            P::Size => self.style.size = within(value.float()?, 1000.0),
            P::Bold => self.style.bold = value.flag()?,
            P::Wrap => self.style.wrap = value.flag()?,
            P::Align => self.style.align = alignment(value.string()?)?,
            _ if !property.is_handler() => self.set_widget(property, value, now)?,
            _ if *value == Value::Bool(false) => _ = self.handlers.remove(&property),
            _ => _ = self.handlers.insert(property, value.function()?),
        }
        if matches!(property, P::Text | P::Size | P::Bold | P::Wrap | P::W) {
            self.fit_text();
        }
        Ok(())
    }

    fn set_side(&mut self, side: P, length: f32) {
        self.halt(if matches!(side, P::X | P::Y) { Halt::Center } else { Halt::Extent });
        self.fix_size([side == P::W, side == P::H]);
        let mut rect = self.frame.rect();
        match side {
            P::X => rect.x = length,
            P::Y => rect.y = length,
            P::W => rect.w = length,
            _ => rect.h = length,
        }
        self.frame.place(rect);
    }

    fn set_widget(&mut self, property: P, value: &Value, now: Millis) -> Result<(), Fault> {
        match (property, &mut self.widget) {
            (P::Text, Widget::Field(field)) => field.set_text(&value.label()),
            (P::Text, _) => self.text = Value::Text(value.label()).checked()?.label(),
            (P::Placeholder, Widget::Field(field)) => field.placeholder = value.label(),
            (P::MaxLength, Widget::Field(field)) => field.set_limit(value.float()? as usize),
            (P::Checked, Widget::Check(checked)) => *checked = value.flag()?,
            (P::Value, Widget::Gauge(gauge)) => gauge.raw = value.exact()?,
            (P::Min, Widget::Gauge(gauge)) => gauge.min = value.exact()?,
            (P::Max, Widget::Gauge(gauge)) => gauge.max = value.exact()?,
            (P::Step, Widget::Gauge(gauge)) => gauge.step = value.exact()?,
            (P::RowHeight, Widget::Rows(rows)) => rows.height = max(1.0, value.float()?),
            (P::Items, Widget::Rows(rows)) => {
                rows.items = value.items()?.iter().map(|item| Value::Text(item.label())).collect();
                rows.selected = rows.selected.filter(|row| *row < rows.items.len());
            }
            (P::Selected, Widget::Rows(rows)) => {
                let row = value.float()?;
                rows.select((row >= 0.0).then_some(row as usize), self.frame.rect().h);
            }
            (_, Widget::Bitmap(bitmap)) => set_bitmap(bitmap, property, value, now)?,
            _ => {}
        }
        Ok(())
    }

    pub(in crate::gui) fn get(&self, property: P, now: Millis) -> Value {
        let (rect, style) = (self.frame.rect(), self.style);
        let paint = |color: Option<Color>| color.map(|Color { r, g, b, a }| [r, g, b, a]).into();
        match property {
            P::Name => self.name.clone().into(),
            P::X => rect.x.into(),
            P::Y => rect.y.into(),
            P::W => rect.w.into(),
            P::H => rect.h.into(),
            P::HorizSizing => self.frame.sizing[0].name(0).into(),
            P::VertSizing => self.frame.sizing[1].name(1).into(),
            P::Alpha => self.alpha.into(),
            P::Color => self.color.into(),
            P::UnitClip => self.unit_clip.into(),
            P::Visible => self.visible.into(),
            P::Enabled => self.enabled.into(),
            P::PassThru => self.pass_thru.into(),
            P::Modal => self.modal.into(),
            P::Tooltip => self.tooltip.clone().into(),
            P::Bind => self.bind.clone().into(),
            P::Action => self.action.clone().into(),
            P::Tag => self.tag.clone(),
            P::Fill => paint(style.fill),
            P::Border => paint(style.border),
            P::Radius => style.radius.into(),
            P::Size => style.size.into(),
            P::Bold => style.bold.into(),
            P::Wrap => style.wrap.into(),
            P::Align => ALIGNMENTS.iter().find(|row| row.1 == style.align).map(|row| row.0).into(),
            P::Text => self.text().clone().into(),
            _ if !property.is_handler() => self.get_widget(property, now),
            _ => self.handlers.get(&property).copied().map_or(false.into(), Value::Function),
        }
    }

    fn get_widget(&self, property: P, now: Millis) -> Value {
        match (property, &self.widget) {
            (P::Placeholder, Widget::Field(field)) => field.placeholder.clone().into(),
            (P::MaxLength, Widget::Field(field)) => field.limit().into(),
            (P::Checked, Widget::Check(checked)) => (*checked).into(),
            (P::Value, Widget::Gauge(gauge)) => gauge.value().into(),
            (P::Min, Widget::Gauge(gauge)) => gauge.min.into(),
            (P::Max, Widget::Gauge(gauge)) => gauge.max.into(),
            (P::Step, Widget::Gauge(gauge)) => gauge.step.into(),
            (P::RowHeight, Widget::Rows(rows)) => rows.height.into(),
            (P::Items, Widget::Rows(rows)) => Value::List(rows.items.clone()),
            (P::Selected, Widget::Rows(rows)) => {
                rows.selected.map_or(-1.0, |row| row as f64).into()
            }
            (P::File | P::Dml, Widget::Bitmap(bitmap)) => bitmap.file.clone().into(),
            (P::Frame, Widget::Bitmap(bitmap)) => bitmap.frame(now).into(),
            (P::Fps, Widget::Bitmap(bitmap)) => bitmap.fps().into(),
            (P::Rotation, Widget::Bitmap(bitmap)) => bitmap.rotation(now).into(),
            (P::DeltaRotation, Widget::Bitmap(bitmap)) => bitmap.spin.into(),
            (P::Glow, Widget::Bitmap(bitmap)) => bitmap.glow.into(),
            (P::Value, Widget::Bitmap(bitmap)) => bitmap.offset.to_array().into(),
            _ => Value::Nothing,
        }
    }
}

fn set_bitmap(bitmap: &mut Bitmap, property: P, value: &Value, now: Millis) -> Result<(), Fault> {
    match property {
        P::Frame => bitmap.seek(now, value.float()? as usize),
        P::Fps => bitmap.set_fps(now, value.float()?)?,
        P::Rotation => bitmap.turn(now, value.float()?, bitmap.spin),
        P::DeltaRotation => bitmap.turn(now, bitmap.rotation(now), value.float()?),
        P::Glow => bitmap.glow = value.flag()?,
        P::Value => bitmap.offset = Vec2::from(value.floats()?),
        _ => {}
    }
    Ok(())
}
