//! Rectangles, the follow camera, the layout of text, and the labels that a terminal gets.
#![cfg(test)]

mod canvas;
mod follow;
mod fonts;
mod shaping;

use anglerfish_core::draw::{Color, DrawList, Rect, Text, caret_offset, caret_x, measure};
use anglerfish_core::math::vec2;
use rstest::rstest;

const ROW: Rect = Rect::new(100.0, 100.0, 400.0, 40.0);

#[rstest]
#[case::apart(Rect::new(600.0, 100.0, 10.0, 10.0))]
#[case::touching(Rect::new(500.0, 100.0, 10.0, 10.0))]
#[case::inside_out(Rect::new(200.0, 120.0, -10.0, 10.0))]
#[case::nowhere(Rect::new(f32::NAN, 100.0, 900.0, 10.0))]
fn rectangles_that_share_no_point_have_an_empty_intersection(#[case] other: Rect) {
    assert!(ROW.intersect(other).is_empty());
    assert!(other.intersect(ROW).is_empty());
}

#[rstest]
#[case::empty("", &[""])]
#[case::an_exact_fit("000 000", &["000 000"])]
#[case::at_the_last_space("00 00 0000", &["00 00", "0000"])]
#[case::inside_a_long_word("0 00000000", &["0", "000000", "00"])]
#[case::never_inside_a_cluster("000000e\u{301}0", &["000000", "e\u{301}0"])]
#[case::at_line_endings("0\r\n\n0\n", &["0", "", "0", ""])]
fn wrapped_lines_break(#[case] string: &str, #[case] expected: &[&str]) {
    let text = Text::new(string, Rect { w: measure("000 000", 20.0, false).x, ..ROW }).wrap(true);
    assert_eq!(text.lines().map(|line| &string[line]).collect::<Vec<_>>(), expected);
}

#[test]
fn a_box_too_narrow_for_a_letter_gets_one_a_line() {
    assert_eq!(Text::new("eel", Rect { w: 0.0, ..ROW }).wrap(true).lines().count(), 3);
}

#[test]
fn crlf_measures_as_a_plain_line_feed() {
    assert_eq!(measure("deep\r\nsea", 20.0, true), measure("deep\nsea", 20.0, true));
}

#[test]
fn a_click_finds_only_the_edges_of_clusters() {
    let line = "a\u{1F476}\u{1F3FE}e\u{301}z";
    let mut found: Vec<usize> =
        (-9..200).map(|x| caret_offset(line, 20.0, false, x as f32)).collect();
    found.dedup();
    assert_eq!(found, [0, 1, 9, 12, 13]);
    for offset in found {
        assert_eq!(caret_offset(line, 20.0, false, caret_x(line, 20.0, false, offset)), offset);
    }
    assert_eq!(caret_x(line, 20.0, false, 2), caret_x(line, 20.0, false, 1));
    assert_eq!(caret_x(line, 20.0, false, 99), measure(line, 20.0, false).x);
}

fn labelled() -> DrawList {
    let mut list = DrawList::new();
    list.fill(Rect::CANVAS, Color::BLACK);
    list.text(Text::new("A long enough label", ROW));
    list
}

#[rstest]
#[case::a_veil(ROW, 0.5, Some(0x7F_7F7F))]
#[case::a_panel(ROW, 1.0, None)]
#[case::a_panel_elsewhere(Rect { y: 140.0, ..ROW }, 1.0, Some(0xFF_FFFF))]
#[case::a_rule(Rect::new(0.0, 119.0, 900.0, 2.0), 1.0, Some(0xFF_FFFF))]
fn what_is_drawn_over_a_label_dims_or_hides_it(
    #[case] rect: Rect,
    #[case] opacity: f32,
    #[case] expected: Option<u32>,
) {
    let mut list = labelled();
    list.rounded(rect, 4.0, Color::BLACK.fade(opacity));
    assert_eq!(list.labels().next().map(|label| label.text.color), expected.map(Color::hex));
}

#[test]
fn a_panel_over_one_end_of_a_label_cuts_its_clip() {
    let mut list = labelled();
    list.clipped(Rect { x: 200.0, ..ROW }, |list| list.fill(Rect::CANVAS, Color::BLACK));
    let clip = list.labels().next().unwrap().clip;
    assert!(clip.contains(vec2(199.0, 120.0)) && !clip.contains(vec2(200.0, 120.0)));
}

#[test]
fn labels_carry_their_clip_and_vanish_outside_it() {
    let mut list = DrawList::new();
    list.clipped(ROW, |list| {
        list.text(Text::new("inside", ROW));
        list.text(Text::new("scrolled away", Rect { y: 300.0, ..ROW }));
    });
    list.text(Text::new("free", ROW));
    let labels: Vec<_> = list.labels().map(|label| (label.text.string, label.clip)).collect();
    assert_eq!(labels, [("inside", ROW), ("free", Rect::CANVAS)]);
}

#[rstest]
#[case::opaque(255, 255, false)]
#[case::clear_picture(100, 255, true)]
#[case::faded(255, 100, true)]
fn a_picture_panel_hides_the_words_under_it(
    #[case] alpha: u8,
    #[case] tint: u8,
    #[case] shows: bool,
) {
    use anglerfish_core::{assets::Image, draw::Sprite, math::Vec2};

    let (frame, mut list) = (Image::from_rgba(12, 12, &[alpha; 576]), DrawList::new());
    list.text(Text::new("Under", Rect::new(100.0, 100.0, 200.0, 30.0)));
    let sprite = Sprite::new(&frame, Vec2::ZERO).tint(Color { a: tint, ..Color::WHITE });
    list.nine_slice(&sprite, Rect::new(4.0, 4.0, 4.0, 4.0), Rect::new(40.0, 40.0, 400.0, 200.0));
    assert_eq!(list.labels().count(), usize::from(shows));
}
