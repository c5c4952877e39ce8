//! The look that a layout can give a control, and colours as it writes them.

use super::Property as P;
use crate::draw::{Align, Color, Rect, Text};
use crate::gui::diagnostic::Fault;
use crate::gui::value::{Value, floats};
use crate::math::{max, min};
use crate::stable_hash::hashed_struct;

const ALIGNMENTS: [(&str, Align); 3] =
    [("left", Align::Left), ("center", Align::Center), ("right", Align::Right)];

/// What is `None` comes from the theme.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Style {
    pub fill: Option<Color>,
    pub border: Option<Color>,
    pub radius: Option<f32>,
    pub size: f32,
    pub bold: bool,
    pub align: Align,
    pub wrap: bool,
}

hashed_struct!(Style { fill, border, radius, size, bold, align, wrap });

impl Style {
    pub(super) fn new(align: Align) -> Self {
        Self { fill: None, border: None, radius: None, size: 16.0, bold: false, align, wrap: false }
    }

    /// `string` in this style's type.
    pub(super) fn text<'a>(&self, string: &'a str, rect: Rect) -> Text<'a> {
        Text::new(string, rect).size(self.size).bold(self.bold).align(self.align).wrap(self.wrap)
    }

    pub(super) fn set(&mut self, property: P, value: &Value) -> Result<(), Fault> {
        match property {
            P::Fill => self.fill = Some(color(value)?),
            P::Border => self.border = Some(color(value)?),
            P::Radius => self.radius = Some(value.float()?),
            P::Size => self.size = within(value.float()?, 1000.0),
            P::Bold => self.bold = value.flag()?,
            P::Wrap => self.wrap = value.flag()?,
            P::Align => self.align = alignment(value.string()?)?,
            _ => {}
        }
        Ok(())
    }

    pub(super) fn get(&self, property: P) -> Value {
        let channels = |color: Option<Color>| color.map(|Color { r, g, b, a }| [r, g, b, a]).into();
        match property {
            P::Fill => channels(self.fill),
            P::Border => channels(self.border),
            P::Radius => self.radius.into(),
            P::Size => self.size.into(),
            P::Bold => self.bold.into(),
            P::Wrap => self.wrap.into(),
            P::Align => ALIGNMENTS.iter().find(|row| row.1 == self.align).map(|row| row.0).into(),
            _ => Value::Nothing,
        }
    }
}

/// The nearest number from 0 to `limit`.
pub(super) fn within(value: f32, limit: f32) -> f32 {
    min(limit, max(0.0, value))
}

/// `[r, g, b]`, `[r, g, b, a]`, `"#rrggbb"` or `"#rrggbbaa"`, as channels from 0 to 255.
pub(super) fn channels(value: &Value) -> Result<[f32; 4], Fault> {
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

fn color(value: &Value) -> Result<Color, Fault> {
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
