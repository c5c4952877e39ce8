//! Words under the pointer, handlers that rewrite a field, and carets in text that runs from the right.

use rstest::rstest;

use crate::rig::Rig;

const REWRITERS: &str = r#"
    Up (f, s) { f.text = upper (s); }
    NoX (f, s) { f.text = join (split (s, "x"), ""); }
    Three (f, s) { f.text = slice (s, 0, 3); }
"#;

#[rstest]
#[case::words_rightwards(
    "one two three",
    "",
    "move 20 15 | click | press | move 55 15 | release | text X",
    "X three"
)]
#[case::words_leftwards(
    "one two three",
    "",
    "move 90 15 | click | press | move 55 15 | release | text X",
    "one X"
)]
#[case::words_there_and_back(
    "one two three",
    "",
    "move 55 15 | click | press | move 20 15 | move 90 15 | release | text X",
    "one X"
)]
#[case::the_right_half_of_a_word("a b c", "", "move 31 15 | click | click | text X", "a X c")]
#[case::capitals("AD", ", onChange: Up", "tap left | text b | text c", "ABCD")]
#[case::a_longer_capital("AD", ", onChange: Up", "tap left | text ß | text c", "ASSCD")]
#[case::a_refused_letter("ad", ", onChange: NoX", "tap left | text x | text c", "acd")]
#[case::a_cut_end("ade", ", onChange: Three", "tap home | tap right | text b | text c", "abc")]
#[case::left_goes_on_in_hebrew("אבג", "", "tap home | tap left | text ד", "אדבג")]
#[case::right_goes_back_in_hebrew("אבג", "", "tap right | text ד", "אבדג")]
#[case::right_crosses_hebrew_from_its_end(
    "aאבגb",
    "",
    "tap home | tap right | tap right | text ד",
    "aאבדגb"
)]
#[case::a_selection_collapses_to_its_left("אבג", "", "tap ctrl+a | tap left | text ד", "אבגד")]
#[case::a_click_at_the_right_is_the_start("אבג", "", "move 290 15 | click | text ד", "דאבג")]
#[case::a_double_click_in_hebrew("אב גד", "", "move 282 15 | click | click | text ו", "ו גד")]
fn editing_gives(
    #[values("TextField", "TextArea")] kind: &str,
    #[case] text: &str,
    #[case] more: &str,
    #[case] steps: &str,
    #[case] expected: &str,
) {
    let mut rig = Rig::with(
        &format!(r#"{kind} (0, 0, 300, 32, "{text}", name: "f", focus: true{more});"#),
        REWRITERS,
    );
    assert_eq!(rig.user(steps).text("f"), expected);
}

#[test]
fn a_long_line_of_arabic_scrolls_to_its_caret() {
    let mut rig =
        Rig::new(&format!(r#"TextField (0, 0, 200, 30, "{}", focus: true);"#, "بيت ".repeat(30)));
    let mut scroll = |key| {
        let list = rig.user(key).drawn();
        let text = list.labels().last().unwrap().text;
        (text.scroll, text.bounds().w - 184.0)
    };
    assert_eq!(scroll("tap end").0, 0.0);
    let (at_start, most) = scroll("tap home");
    assert!(most > 500.0 && at_start == most);
}
