//! Colours as a layout writes them.

use crate::draw::Color;
use crate::gui::diagnostic::Fault;
use crate::gui::value::{Value, floats};
use crate::math::{max, min};

/// The nearest number from 0 to `limit`.
pub(crate) fn within(value: f32, limit: f32) -> f32 {
    min(limit, max(0.0, value))
}

/// `[r, g, b]`, `[r, g, b, a]`, `"#rrggbb"` or `"#rrggbbaa"`, as channels from 0 to 255.
pub(crate) fn channels(value: &Value) -> Result<[f32; 4], Fault> {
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

pub(crate) fn color(value: &Value) -> Result<Color, Fault> {
    let [r, g, b, a] = channels(value)?.map(|channel| channel.round() as u8);
    Ok(Color { r, g, b, a })
}
