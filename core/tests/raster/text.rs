//! Text as pixels.

use anglerfish_core::draw::{Align, Color, DrawList, Rect, Text, caret_x};
use anglerfish_core::raster::Rasterizer;
use rstest::rstest;

use crate::Frame;

const FIELD: Rect = Rect::new(100.0, 300.0, 1000.0, 120.0);

#[rstest]
fn ink_fills_the_measured_width_at_any_scale(
    #[values(Align::Left, Align::Center, Align::Right)] align: Align,
    #[values((24.0, 1280, 720), (60.0, 640, 720), (500.0, 1280, 720))] case: (f32, usize, usize),
) {
    let (size, width, height) = case;
    let text = Text::new("HH", FIELD).size(size).align(align);
    let frame = Frame::sized(width, height, |list| list.text(text.clone()));
    let [left, top, right, bottom] = frame.extent().unwrap().map(|edge| edge as f32);
    let (bounds, scale) = (text.bounds(), 1280.0 / width as f32);
    // An H has a tenth of an em of space on each side.
    assert!((left * scale - bounds.x - size / 10.0).abs() < 3.0);
    assert!((bounds.max().x - right * scale - size / 10.0).abs() < 3.0);
    assert!((top.midpoint(bottom) - FIELD.center().y).abs() < 1.0 + size / 50.0);
}

#[test]
fn bold_type_is_heavier_and_control_characters_show() {
    let frame = |string, bold| Frame::of(|list| list.text(Text::new(string, FIELD).bold(bold)));
    assert!(frame("fish", true).ink() > 1.3 * frame("fish", false).ink());
    assert!(frame("\u{1b}", false).ink() > 0.0);
    assert!(frame("\u{1b}", false) == frame("\u{FFFD}", false));
}

#[test]
fn the_caret_and_the_selection_stand_where_they_are_measured() {
    let blank = Text::new("      ", FIELD).size(40.0).scroll(10.0);
    let x = |byte| (90.0 + caret_x(blank.string, 40.0, false, byte)).round() as usize;
    let caret = Frame::of(|list| list.text(blank.clone().caret(Some(3))));
    assert_eq!(caret.extent(), Some([x(3), 335, x(3) + 3, 385]));
    let selection = Frame::of(|list| list.text(blank.clone().selection(1..4)));
    assert_eq!(selection.extent(), Some([x(1), 335, x(4), 385]));
}

#[test]
fn text_can_be_left_to_the_frontend() {
    let mut list = DrawList::new();
    list.fill(Rect::CANVAS, Color::hex(1));
    list.text(Text::new("Paused", Rect::CANVAS).size(200.0));
    let mut pixels = [0; 64 * 36];
    Rasterizer::new().without_text().render(&list, &mut pixels, 64, 36);
    assert!(pixels.iter().all(|&pixel| pixel == 1));
}
