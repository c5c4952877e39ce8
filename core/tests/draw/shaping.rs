//! Shaping, direction, line breaks, and the carets that follow them.

use anglerfish_core::draw::{Align, DrawList, Rect, Text, caret_offset, caret_x, measure};
use anglerfish_core::raster::Rasterizer;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use rstest::rstest;
use unicode_segmentation::UnicodeSegmentation;

pub(crate) const PLACE: Rect = Rect::new(20.0, 20.0, 600.0, 80.0);

/// The top left 640 × 120 of the canvas, with one text on it.
pub(crate) fn pixels(text: Text<'_>) -> Vec<u32> {
    let (mut list, mut pixels) = (DrawList::new(), vec![0; 1280 * 120]);
    list.text(text);
    Rasterizer::new().render_band(&list, &mut pixels, 1280, 720, 0);
    pixels.chunks(1280).flat_map(|row| &row[..640]).map(|pixel| pixel & 0xFF_FFFF).collect()
}

fn picture(string: &str) -> Vec<u32> {
    pixels(Text::new(string, PLACE).size(48.0))
}

fn width(string: &str) -> f32 {
    measure(string, 48.0, false).x
}

#[test]
fn latin_text_keeps_the_plain_sum_of_its_letters() {
    for word in ["AVAST", "To Wa", "office", "fly"] {
        let sum: f32 = word.chars().map(|it| width(&it.to_string())).sum();
        assert_eq!(width(word), sum);
        assert_eq!(width(&format!("{word}\u{200B}")), sum, "also when it goes through the shaper");
    }
}

#[test]
fn a_tab_is_blank_and_wider_than_a_space() {
    assert!(picture("a\tb") == picture("a    b"));
}

/// The second string is in the order of the picture, and is forced to run from the left.
#[rstest]
#[case::hebrew_then_digits("אבג 12", "12 גבא")]
#[case::latin_inside("אב deep sea גד", "דג deep sea בא")]
#[case::hebrew_inside("one אבג two", "one גבא two")]
#[case::mirrored_brackets("א(ב)", "(ב)א")]
fn letters_stand_in_the_order_in_which_they_are_read(#[case] string: &str, #[case] seen: &str) {
    assert!(picture(string) == picture(&format!("\u{202D}{seen}")));
    assert!(picture(string) != picture(&format!("\u{202D}{string}")));
}

#[rstest]
#[case::joined("بيت", "\u{FE91}\u{FEF4}\u{FE96}")]
#[case::ligature("لا", "\u{FEFB}")]
fn arabic_letters_take_their_joined_forms(#[case] string: &str, #[case] forms: &str) {
    assert!(picture(string) == picture(forms));
}

#[test]
fn a_joined_word_is_narrower_than_its_loose_letters() {
    assert_eq!(width("بيت").round(), 75.0);
}

#[rstest]
#[case("E\u{301}", "É")]
#[case("i\u{308}", "ï")]
#[case("lan\u{AD}tern", "lantern")]
fn two_spellings_look_alike(#[case] one: &str, #[case] other: &str) {
    assert!(picture(one) == picture(other));
    assert_eq!(width(one), width(other));
}

#[test]
fn a_mark_with_no_ready_letter_clears_a_capital() {
    let top = |string| picture(string).iter().position(|&pixel| pixel != 0).unwrap() / 640;
    assert!(top("Q\u{301}") + 6 < top("Q"));
    assert_eq!(width("Q\u{301}"), width("Q"));
}

#[rstest]
#[case::between_ideographs("A 深海の魚は光を出して獲物", 80.0, &["A 深海の魚は光", "を出して獲物"])]
#[case::not_before_a_full_stop("深海の魚は光を出。", 80.0, &["深海の魚は光を", "出。"])]
#[case::spaces_take_no_room("deep  sea", 50.0, &["deep", "sea"])]
#[case::soft_hyphen("lantern\u{AD}fish", 75.0, &["lantern\u{AD}", "fish"])]
#[case::soft_hyphen_with_no_room("la\u{AD}ntern\u{AD}fish", 59.0, &["la\u{AD}", "ntern\u{AD}", "fish"])]
#[case::hyphen("deep-water", 70.0, &["deep-", "water"])]
#[case::no_width_space("lantern\u{200B}fish", 75.0, &["lantern", "fish"])]
#[case::no_break_space("at 20\u{A0}km", 60.0, &["at", "20\u{A0}km"])]
#[case::hebrew_in_reading_order("אחת שתיים שלוש", 50.0, &["אחת", "שתיים", "שלוש"])]
#[case::line_separator("a\u{2028}b", 900.0, &["a", "b"])]
fn lines_break_where_unicode_allows(
    #[case] string: &str,
    #[case] w: f32,
    #[case] expected: &[&str],
) {
    let text = Text::new(string, Rect { w, ..PLACE }).size(16.0).wrap(true);
    assert_eq!(text.lines().map(|line| &string[line]).collect::<Vec<_>>(), expected);
}

#[rstest]
#[case::hyphen_shows("lantern\u{AD}fish", 75.0, "lantern-\nfish")]
#[case::both_lines_end_at_the_edge("deep  sea", 50.0, "deep\nsea")]
fn a_broken_line_looks_as_if_it_were_typed_so(
    #[case] string: &str,
    #[case] w: f32,
    #[case] typed: &str,
) {
    let set = |string| {
        pixels(Text::new(string, Rect { w, ..PLACE }).size(16.0).wrap(true).align(Align::Right))
    };
    assert!(set(string) == set(typed));
}

#[test]
fn a_caret_starts_at_the_right_of_hebrew_and_splits_a_ligature() {
    let x = |line, offset| caret_x(line, 48.0, false, offset);
    assert_eq!([x("אב", 0), x("אב", 2), x("אב", 4)], [width("אב"), width("ב"), 0.0]);
    assert_eq!(x("لا", 2), width("لا") / 2.0);
}

#[test]
fn a_selection_across_two_directions_is_two_stretches() {
    // From the b to the first Hebrew letter, which is at the far right.
    let row = &pixels(Text::new("abאבג", PLACE).size(48.0).selection(1..4))[640 * 32..640 * 33];
    let starts: Vec<_> = (1..640).filter(|&x| row[x] != 0 && row[x - 1] == 0).collect();
    assert_eq!(starts, [width("a"), width("abבג")].map(|x| (20.0 + x).round() as usize));
}

const PIECES: [&str; 22] = [
    "a", "W", " ", "  ", "-", "1", "(", ")", "א", "ב", "ب", "لا", "\u{301}", "\u{AD}", "\u{200B}",
    "\u{200D}", "\u{202E}", "\u{2067}", "深", "\t", "\r", "\u{1c}",
];

fn strings(pieces: &'static [&'static str]) -> impl Strategy<Value = String> {
    prop::collection::vec(select(pieces), 0..24).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(Config { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn lines_hold_all_the_ink_in_order_and_split_no_cluster(string in strings(&PIECES), w in 0.0_f32..200.0) {
        let text = Text::new(&string, Rect { w, ..PLACE }).wrap(true).caret(Some(3)).selection(1..9);
        let (mut end, clusters): (_, Vec<_>) = (0, string.grapheme_indices(true).map(|it| it.0).chain([string.len()]).collect());
        for line in text.lines() {
            prop_assert_eq!(string[end..line.start].trim_matches([' ', '\t', '\u{200B}']), "");
            prop_assert!(clusters.contains(&line.start) && clusters.contains(&line.end));
            end = line.end;
        }
        prop_assert_eq!(end, string.len());
        pixels(text);
    }

    #[test]
    fn a_click_at_a_caret_finds_a_caret_in_that_place(string in strings(&PIECES[..12])) {
        for (offset, _) in string.grapheme_indices(true) {
            let x = caret_x(&string, 20.0, false, offset);
            prop_assert!((caret_x(&string, 20.0, false, caret_offset(&string, 20.0, false, x)) - x).abs() < 0.01);
        }
    }
}
