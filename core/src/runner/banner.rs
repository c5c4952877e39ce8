//! A message over the top of a frame.

use crate::draw::{Color, DrawList, Rect, Text};
use crate::math::vec2;

/// The most lines that are shown.
const LINES: usize = 6;

pub(super) fn draw(list: &mut DrawList, message: &str) {
    let (canvas, scale) = (list.canvas().rect(), list.canvas().notice_scale());
    // A row is as high as a terminal's.
    let row = Rect::new(
        16.0 * scale,
        0.0,
        canvas.w - 32.0 * scale,
        (canvas.h / 24.0).clamp(22.0 * scale, 30.0 * scale),
    );
    let style = |string| Text::new(string, row).size(16.0 * scale).color(Color::hex(0xFF_D8D0));
    // The gutter and the marks under a line of source mean nothing in proportional type.
    let paragraphs = message.lines().filter(|line| !line.trim_matches([' ', '|', '^']).is_empty());
    let lines = || {
        let wrapped = paragraphs
            .clone()
            .flat_map(|line| style(line).wrap(true).lines().map(|bytes| &line[bytes]));
        wrapped.take(LINES)
    };
    let height = lines().count() as f32 * row.h;
    list.fill(Rect { h: height, ..canvas }, Color::rgba(72, 12, 20, 244));
    for (number, line) in lines().enumerate() {
        let middle = row.center() + vec2(0.0, number as f32 * row.h);
        list.text(Text { rect: Rect::around(middle, row.size()), ..style(line) });
    }
}
