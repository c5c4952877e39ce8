//! Colours as the picker has them: hue, saturation, value and opacity, each from 0 to 1.

use crate::draw::Color;
use crate::gui::Value;
use crate::gui::look::channels;
use crate::math::{max, min};

pub(crate) fn from_hsva([hue, saturation, value, alpha]: [f32; 4]) -> Color {
    let channel = |turn: f32| {
        let sextant = (turn + hue * 6.0).rem_euclid(6.0);
        value - value * saturation * min(sextant, 4.0 - sextant).clamp(0.0, 1.0)
    };
    let [r, g, b, a] =
        [channel(5.0), channel(3.0), channel(1.0), alpha].map(|it| (it * 255.0).round() as u8);
    Color { r, g, b, a }
}

/// That of a colour as a layout writes it. Anything else is white.
pub(crate) fn to_hsva(color: &Value) -> [f32; 4] {
    let [r, g, b, alpha] = channels(color).unwrap_or([255.0; 4]).map(|it| it / 255.0);
    let (high, low) = (max(r, max(g, b)), min(r, min(g, b)));
    let spread = max(1e-6, high - low);
    let sextant = match high {
        _ if high == r => (g - b) / spread,
        _ if high == g => (b - r) / spread + 2.0,
        _ => (r - g) / spread + 4.0,
    };
    [sextant.rem_euclid(6.0) / 6.0, (high - low) / max(1e-6, high), high, alpha]
}

/// `"#rrggbb"`, or `"#rrggbbaa"` if it is not opaque.
pub(crate) fn to_text(Color { r, g, b, a }: Color) -> Value {
    let opacity = if a == 255 { String::new() } else { format!("{a:02x}") };
    format!("#{r:02x}{g:02x}{b:02x}{opacity}").into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_colour_comes_back_from_the_picker_as_it_went_in() {
        for bits in (0..=u32::MAX).step_by(104_729) {
            let [r, g, b, a] = bits.to_be_bytes();
            let color = Color { r, g, b, a };
            assert_eq!(from_hsva(to_hsva(&to_text(color))), color);
        }
        assert_eq!(to_hsva(&"#00ff00".into()), [1.0 / 3.0, 1.0, 1.0, 1.0]);
    }
}
