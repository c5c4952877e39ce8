//! Editing in a text field.

use anglerfish_core::draw::caret_x;
use anglerfish_core::input::Event;
use anglerfish_core::sim::Request;
use proptest::prelude::*;
use proptest::sample::select;
use rstest::rstest;
use unicode_segmentation::UnicodeSegmentation;

use crate::config;
use crate::rig::Rig;

/// A focused field whose text starts at x = 8.
fn field(text: &str) -> Rig {
    Rig::new(&format!(
        r#"TextField (0, 0, 300, 30, "{text}", name: "f", focus: true, onSubmit: Submit);"#
    ))
}

/// The text as it is drawn, with `|` at the caret or brackets round the selection.
fn view(rig: &Rig) -> String {
    let list = rig.drawn();
    let Some(text) = list.labels().last().map(|label| label.text) else { return "|".into() };
    let (string, selection) = (text.string, text.selection);
    let (before, after) = (&string[..selection.start], &string[selection.end..]);
    if selection.is_empty() {
        assert_eq!(text.caret, Some(selection.start));
        format!("{before}|{after}")
    } else {
        format!("{before}[{}]{after}", &string[selection])
    }
}

#[rstest]
#[case("tap left | tap left | text X", "one two thrX|ee")]
#[case("tap home | tap left | tap backspace | tap delete", "|ne two three")]
#[case("tap right | tap delete | tap backspace", "one two thre|")]
#[case("tap ctrl+left | tap ctrl+left", "one |two three")]
#[case("tap home | tap ctrl+right | tap ctrl+right", "one two| three")]
#[case("tap ctrl+backspace", "one two |")]
#[case("tap home | tap ctrl+delete", "| two three")]
#[case("tap shift+left | tap shift+left | tap shift+right", "one two thre[e]")]
#[case("tap ctrl+shift+left | text 3", "one two 3|")]
#[case("tap ctrl+shift+left | tap left", "one two |three")]
#[case("tap shift+home | tap right", "one two three|")]
#[case("tap home | tap shift+end", "[one two three]")]
#[case("tap ctrl+a | tap backspace", "|")]
#[case("down backspace | down backspace | down backspace", "one two th|")]
#[case("down ctrl | text a | up ctrl", "one two three|")]
#[case("down ctrl+alt | text @ | up ctrl+alt", "one two three@|")]
fn keys_edit_as_on_a_desktop(#[case] steps: &str, #[case] expected: &str) {
    assert_eq!(view(field("one two three").user(steps)), expected);
}

#[rstest]
#[case("a\u{1F476}\u{1F3FE}", "tap backspace", "a|")]
#[case("ae\u{301}", "tap left", "a|e\u{301}")]
#[case("e\u{301}l", "tap home | tap right", "e\u{301}|l")]
#[case("👩\u{200d}👩\u{200d}👧🇫🇷🇩🇪", "tap home | tap delete | tap shift+right", "[🇫🇷]🇩🇪")]
#[case("e", "text \u{301} | tap backspace", "|")]
fn keys_move_and_delete_by_whole_clusters(
    #[case] text: &str,
    #[case] steps: &str,
    #[case] expected: &str,
) {
    assert_eq!(view(field(text).user(steps)), expected);
}

#[test]
fn a_pasted_line_break_is_a_space_and_no_submit_and_one_undo_step() {
    let mut rig = field("");
    rig.user("text >").tick([Event::Paste("a\r\nb".into())]);
    assert_eq!((view(&rig), rig.log()), (">a b|".into(), String::new()));
    assert_eq!(view(rig.user("tap ctrl+z")), ">|");
    assert_eq!(rig.tick([Event::Paste("\x1b[0m\t\0".into())]).text("f"), ">[0m ");
}

#[test]
fn a_run_of_typing_is_one_undo_step_and_a_new_edit_ends_redo() {
    let mut rig = field("");
    rig.user("text a | text b | tap home | text c | tap ctrl+z");
    assert_eq!(view(&rig), "|ab");
    assert_eq!(view(rig.user("tap ctrl+z | tap ctrl+z")), "|");
    assert_eq!(rig.user("tap ctrl+y | tap ctrl+shift+z").text("f"), "cab");
    assert_eq!(rig.user("tap ctrl+z | text x | tap ctrl+y").text("f"), "xab");
}

#[rstest]
#[case("tap ctrl+c | tap ctrl+x | tap ctrl+c | tap ctrl+v")]
#[case("tap ctrl+insert | tap shift+delete | tap shift+insert")]
fn the_clipboard_is_the_host_s(#[case] steps: &str) {
    let mut rig = field("one two");
    rig.user("tap ctrl+shift+left").user(steps);
    let copy = || Request::Copy("two".into());
    assert_eq!(
        (rig.take_requests(), rig.text("f")),
        (vec![copy(), copy(), Request::Paste], "one ".into())
    );
}

#[test]
fn the_mouse_places_the_caret_and_selects() {
    let to = |offset| format!("move {} 15", 8.0 + caret_x("one two three", 16.0, false, offset));
    let mut rig = field("one two three");
    assert_eq!(view(rig.user(&to(5)).user("click")), "one t|wo three");
    assert_eq!(view(rig.user("click")), "one [two] three");
    assert_eq!(view(rig.user("click")), "[one two three]");
    assert_eq!(
        view(rig.user(&to(2)).user("press").user(&to(6)).user("release")),
        "on[e tw]o three"
    );
    assert_eq!(view(rig.user(&to(9)).user("down shift | click | up shift")), "on[e two t]hree");
}

#[test]
fn the_length_limit_counts_graphemes() {
    let mut rig = field("ab");
    rig.exec("f.maxLength = 4;").user("tap left | paste 🇫🇷exyz");
    assert_eq!(view(&rig), "a🇫🇷e|b");
    assert_eq!(view(rig.user("text z | text \u{301}")), "a🇫🇷e\u{301}|b");
}

#[test]
fn the_placeholder_shows_only_while_the_field_is_empty() {
    let mut rig = field("");
    assert!(rig.exec(r#"f.placeholder = "Name";"#).labels().contains(&"Name".into()));
    assert_eq!(rig.text("f"), "");
    assert_eq!(rig.user("text A").labels(), ["A"]);
}

#[test]
fn a_long_text_scrolls_to_keep_the_caret_in_view() {
    let long = "wide ".repeat(40);
    let caret = |rig: &Rig| {
        let list = rig.drawn();
        let text = list.labels().last().unwrap().text;
        (text.rect.x + caret_x(text.string, 16.0, false, text.caret.unwrap()) - text.scroll).round()
    };
    assert_eq!(caret(&field(&long)), 292.0);
    let mut rig = field("");
    assert_eq!(caret(rig.user(&format!("text {long}"))), 292.0);
    assert!((200.0..290.0).contains(&caret(rig.user("tap ctrl+left"))));
    assert_eq!(caret(rig.user("tap home")), 8.0);
}

#[test]
fn a_click_focuses_a_field_and_only_that_field_gets_the_text() {
    let mut rig = Rig::new(
        r#"TextField (0, 0, 99, 30, name: "a", onChange: Change); TextField (0, 50, 99, 30, name: "b", onSubmit: Submit);"#,
    );
    assert!(!rig.user("text lost").is_typing());
    assert!(
        rig.click_on("a").user("text one").click_on("b").user("text two | tap enter").is_typing()
    );
    assert!(!rig.user("move 500 500 | click | text lost | paste lost").is_typing());
    assert_eq!(
        (rig.texts(), rig.log()),
        (vec!["one".into(), "two".into()], "change a one, submit b two".into())
    );
    assert_eq!(rig.user("tap tab | text new | tap escape | text lost").text("a"), "new");
}

#[test]
fn a_long_text_is_measured_afresh_after_each_change() {
    let mut rig = field(&"Wide and thin. ".repeat(40));
    let steps = [
        "text i",
        "tap ctrl+left",
        "tap ctrl+backspace",
        "tap home",
        "text WWW",
        "tap end",
        "tap ctrl+z",
    ];
    for step in steps.into_iter().chain(["tap end"]) {
        rig.user(step);
    }
    for bold in [false, true] {
        let list = rig.exec(&format!("f.bold = {bold}")).idle(1).drawn();
        let text = list.labels().last().unwrap().text;
        assert_eq!(text.scroll, caret_x(text.string, text.size, bold, text.string.len()) - 284.0);
    }
}

const EDITS: [&str; 18] = [
    "text a",
    "text  ",
    "text \u{301}",
    "text \u{200d}",
    "text \u{600}",
    "paste 👩🇫",
    "tap left",
    "tap right",
    "tap ctrl+left",
    "tap ctrl+right",
    "tap shift+left",
    "tap ctrl+shift+right",
    "tap backspace",
    "tap ctrl+backspace",
    "tap delete",
    "tap ctrl+z",
    "move 30 15 | click | click",
    "tap home",
];

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn the_caret_never_splits_a_cluster_and_undoing_everything_restores_the_text(
        edits in prop::collection::vec(select(&EDITS), 0..25),
    ) {
        let mut rig = field("e\u{301} b");
        for edit in &edits {
            let list = rig.user(edit).drawn();
            let Some(label) = list.labels().last() else { continue };
            let (string, selection) = (label.text.string, label.text.selection);
            let ends: Vec<_> = string.grapheme_indices(true).map(|(at, _)| at).chain([string.len()]).collect();
            prop_assert!(ends.contains(&selection.start) && ends.contains(&selection.end));
        }
        for _ in &edits {
            rig.user("tap ctrl+z");
        }
        prop_assert_eq!(rig.text("f"), "e\u{301} b");
    }
}
