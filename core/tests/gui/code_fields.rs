//! `CodeField`.

use anglerfish_core::draw::Color;
use anglerfish_core::gui::limits::SOURCE_BYTES;
use anglerfish_core::input::Event;
use anglerfish_core::sim::Request;
use proptest::prelude::*;
use rstest::rstest;

use crate::rig::{Rig, assert_refused};

/// Ten lines high.
fn field(text: &str, more: &str) -> Rig {
    let mut rig = Rig::new(&format!(
        r#"CodeField (0, 0, 480, 300, name: "c", bind: "text", syntax: "layout", focus: true, {more});"#
    ));
    rig.set("text", text);
    rig
}

/// A field whose anchor is at the `‹` of a text, if that has one, and whose caret is at its `|`.
fn marked(text: &str) -> Rig {
    let caret = text.replace('‹', "").find('|').unwrap();
    let anchor = text.replace('|', "").find('‹').unwrap_or(caret);
    let mut rig = field(&text.replace(['‹', '|'], ""), "");
    rig.exec(&format!("c.selection = [{anchor}, {caret}];"));
    rig
}

fn selection(rig: &mut Rig) -> [usize; 2] {
    [0, 1].map(|end| rig.eval(&format!("c.selection[{end}]")).parse().unwrap())
}

/// The text, marked likewise.
fn state(rig: &mut Rig) -> String {
    let ([anchor, caret], mut text) = (selection(rig), rig.text("c"));
    text.insert(caret, '|');
    if anchor != caret {
        text.insert(anchor + usize::from(anchor > caret), '‹');
    }
    text
}

fn numbered(count: usize) -> String {
    (1..=count).map(|line| format!("x{line:04}")).collect::<Vec<_>>().join("\n")
}

#[rstest]
#[case::a_pair_is_one_step("a|\r\nb", "tap right", "a\r\n|b")]
#[case::and_goes_as_one("a\r\n|b", "tap backspace", "a|b")]
#[case::end_stops_before_it("|ab\r\nc", "tap end", "ab|\r\nc")]
#[case::a_lone_return_ends_a_line("a|b\rcd", "tap down", "ab\rc|d")]
#[case::the_byte_order_mark_stays(
    "\u{feff}a|",
    "tap ctrl+home | tap backspace | text b",
    "\u{feff}b|a"
)]
#[case::the_column_is_kept("abc|\n\nabcd", "tap down | tap down", "abc\n\nabc|d")]
#[case::up_keeps_the_focus("ab|", "tap up | text c", "c|ab")]
#[case::home_goes_to_the_first_letter("  ab|", "tap home", "  |ab")]
#[case::and_then_to_the_start("  ab|", "tap home | tap home", "|  ab")]
#[case::words_over_lines("one\n\n  |two", "tap ctrl+shift+left", "|one\n\n  ‹two")]
#[case::enter_keeps_the_indent("a\r\n\tb|", "tap enter", "a\r\n\tb\r\n\t|")]
#[case::and_adds_one_after_a_brace("a\n  b {|", "tap enter", "a\n  b {\n    |")]
#[case::tab_is_four_spaces_at_first("a|", "tap tab", "a    |")]
#[case::or_the_text_s_own("|a\n\tb", "tap tab", "\t|a\n\tb")]
#[case::a_comment_s_space_is_none("/*\n */\n  a|", "tap tab", "/*\n */\n  a  |")]
#[case::lines_indent_together("a‹a\r\n\r\n  b\r\n|c", "tap tab", "  a‹a\r\n\r\n    b\r\n|c")]
#[case::and_unindent("‹    a\n b\n\tc|", "tap shift+tab", "‹a\nb\nc|")]
#[case::in_one_step_of_undo("‹a\nb|", "tap tab | tap ctrl+z", "‹a\nb|")]
#[case::and_of_redo("|", "text a | tap enter | tap ctrl+z | tap ctrl+y | text b", "a\nb|")]
#[case::a_double_click("|one two\r\nb", "move 400 15 | click | click", "one ‹two|\r\nb")]
#[case::a_triple_click("|one two\r\nb", "move 60 15 | click | click | click", "‹one two|\r\nb")]
#[case::a_drag("|ab\ncd", "move 400 15 | press | move 400 200 | release", "ab‹\ncd|")]
#[case::reaching_it_selects_nothing("a|b", "tap escape | tap tab", "a|b")]
#[case::leaving_it_keeps_the_selection("‹a|b", "tap escape | text c", "‹a|b")]
fn it_edits(#[case] before: &str, #[case] steps: &str, #[case] after: &str) {
    assert_eq!(state(marked(before).user(steps)), after);
}

#[test]
fn the_clipboard_gets_its_bytes_and_a_paste_takes_its_line_ends() {
    let mut rig = marked("‹a\r\n\tb|");
    assert_eq!(rig.user("tap ctrl+c").take_requests(), [Request::Copy("a\r\n\tb".into())]);
    rig.tick([Event::Paste("x\ny\rz\r\n\t".into())]);
    assert_eq!(rig.log(), "text x\r\ny\r\nz\r\n\t");
}

#[rstest]
#[case::before_the_change("a|b cd", "ab X cd", "a|b X cd")]
#[case::after_it("ab ‹c|d", "X ab cd", "X ab ‹c|d")]
#[case::inside_it("a(12|34)", "a(5)", "a(5|)")]
#[case::inside_a_letter("é|é", "€", "|€")]
fn a_new_text_keeps_the_selection_s_place(
    #[case] old: &str,
    #[case] new: &str,
    #[case] after: &str,
) {
    for around in [String::new(), "\n".repeat(600)] {
        let mut rig = marked(&[&around, old, &around].concat());
        rig.set("text", [&around, new, &around].concat());
        assert_eq!(state(&mut rig), [&around, after, &around].concat());
    }
}

#[rstest]
#[case("[1, 3]", [0, 2])]
#[case("[99, -5]", [5, 0])]
fn a_selection_goes_to_boundaries(#[case] given: &str, #[case] kept: [usize; 2]) {
    assert_eq!(selection(field("é\r\nb", "").exec(&format!("c.selection = {given};"))), kept);
}

#[test]
fn a_selection_out_of_sight_comes_to_the_middle_and_a_new_text_keeps_the_scroll() {
    let mut rig = field(&numbered(2000), "");
    let labels = rig.exec("c.focus = false; c.selection = [6000, 6005];").labels();
    assert_eq!((labels.len(), &*labels[10], &*labels[11]), (22, "1001", "x1001"));
    assert_eq!(rig.exec("c.selection = [6012, 6012];").labels(), labels);
    rig.set("text", numbered(1999));
    assert_eq!(rig.idle(1).labels(), labels);
    assert!(rig.drawn().len() < 120);
}

#[test]
fn it_scrolls_sideways_by_the_caret_the_wheel_and_its_bar() {
    let mut rig = field(&format!("1 {}2", "a ".repeat(300)), "");
    let ends = |rig: &mut Rig| ["1 ", "2"].map(|end| rig.labels().contains(&end.into()));
    assert_eq!(ends(rig.user("tap end")), [false, true]);
    assert_eq!(ends(rig.user("move 99 99 | down shift | wheel 200 | up shift")), [true, false]);
    assert_eq!(ends(rig.user("move 60 294 | press | move 479 294 | release")), [false, true]);
    assert_eq!(selection(&mut rig), [603, 603]);
}

#[test]
fn a_drag_that_rests_below_it_goes_on_selecting() {
    let mut rig = field(&numbered(50), "");
    assert_eq!(selection(rig.user("move 2 5 | press | move 400 320").idle(60)), [0, 299]);
}

#[rstest]
fn a_click_at_a_caret_finds_it_again(#[values("font: \"sans\"", "size: 23")] look: &str) {
    let text = "\tWi (\"שלום\", il: 1)";
    for offset in (0..=text.len()).filter(|at| text.is_char_boundary(*at)) {
        let mut rig = field(text, look);
        let drawn = rig.exec(&format!("c.selection = [{offset}, {offset}];")).drawn();
        let caret = drawn.labels().find(|label| label.text.caret.is_some()).unwrap().text.rect;
        rig.exec("c.selection = [0, 0];").user(&format!("move {} 9 | click", caret.x));
        let drawn = rig.drawn();
        assert_eq!(drawn.labels().find(|it| it.text.caret.is_some()).unwrap().text.rect, caret);
    }
}

#[test]
fn in_a_terminal_it_is_set_and_clicked_by_cells() {
    let mut rig = field("a\n\tlet bc = 1;", "");
    assert!(rig.cells().contains(&("bc = ".into(), 12, 1)), "{:?}", rig.cells());
    assert_eq!(state(rig.user("move 216 45 | click")), "a\n\tlet b|c = 1;");
}

fn color_of(rig: &Rig, text: &str) -> Color {
    let drawn = rig.drawn();
    drawn.labels().find(|label| label.text.string.trim() == text).unwrap().text.color
}

#[test]
fn each_class_of_token_has_its_own_colour() {
    let mut rig = field("let a\nF (k: \"s\", 7) // c", "");
    let colors = ["let", "a", "F", "k", "\"s\"", "7", "// c"].map(|it| color_of(&rig, it));
    assert!((1..7).all(|n| !colors[..n].contains(&colors[n])), "{colors:?}");
    assert_eq!(color_of(rig.exec("c.syntax = \"plain\";"), "let a"), colors[1]);
}

#[rstest]
#[case::from_far_above("/* a", true)]
#[case::after_another("/* a\n*/ /* b", true)]
#[case::closed("/* a\n*/", false)]
#[case::in_a_string("\"/*\"", false)]
#[case::in_a_comment("// /*", false)]
fn a_block_comment_runs_over_lines(#[case] start: &str, #[case] is_comment: bool) {
    let mut rig = field(&format!("{start}{}let\n// c", "\n".repeat(99)), "");
    rig.user("tap ctrl+end");
    assert_eq!(color_of(&rig, "let") == color_of(&rig, "// c"), is_comment);
}

#[test]
fn marks_tint_or_bring_a_message_and_a_dot() {
    let mut rig = field("one\n    \nthree", "");
    let plain = rig.pixels([(60, 45), (9, 75)]);
    rig.exec(r##"c.marks = [[4, 8, "#00ff00"], [99, 99, "#ff0000", "missing\nmore"]];"##);
    let [tint, dot] = rig.pixels([(60, 45), (9, 75)]);
    assert!(tint != plain[0] && dot == 0xFF_0000, "{tint:x} {dot:x}");
    assert_eq!(color_of(&rig, "missing"), Color::hex(0xFF_0000));
}

#[test]
fn it_holds_as_much_as_a_layout_s_source() {
    let mut rig = field(&"abcdefg\n".repeat(SOURCE_BYTES / 8), "");
    assert_eq!(rig.user("text a | tap tab | tap enter").text("c").len(), SOURCE_BYTES);
    rig.set("text", "a".repeat(SOURCE_BYTES + 1));
    assert!(rig.error().unwrap().to_string().contains("4 MiB"));
}

#[rstest]
#[case("syntax: \"rust\"", "use one of: plain, layout")]
#[case("marks: [[1, 2]]", "[start, end, color, message?]")]
#[case("selection: [1]", "expected 2 numbers")]
fn a_bad_property_is_refused(#[case] property: &str, #[case] words: &str) {
    assert_refused(&format!("CodeField (0, 0, 9, 9, {property});"), words);
}

fn source() -> impl Strategy<Value = String> {
    const PARTS: &[&str] = &[
        "\n",
        "\r\n",
        "\r",
        "\t",
        "  ",
        "{",
        "ab",
        "é",
        "e\u{301}",
        "שלום",
        "🐟",
        "/*",
        "*/",
        "//",
        "\"",
        "1.5",
        "\u{feff}",
        "\u{2028}",
        "\0",
        "a long line that runs out of the field's side",
    ];
    prop::collection::vec(prop::sample::select(PARTS), 0..40).prop_map(|parts| parts.concat())
}

fn step() -> impl Strategy<Value = String> {
    const KEYS: &[&str] = &[
        "left",
        "right",
        "up",
        "down",
        "home",
        "end",
        "pageup",
        "pagedown",
        "backspace",
        "delete",
        "enter",
        "tab",
    ];
    const OTHERS: &[&str] = &["press", "release", "click", "text x", "wheel -1", "tap ctrl+a"];
    let held = prop::sample::select(&["", "shift+", "ctrl+", "ctrl+shift+"][..]);
    prop_oneof![
        3 => (held, prop::sample::select(KEYS)).prop_map(|(held, key)| format!("tap {held}{key}")),
        1 => (0..500, 0..320).prop_map(|(x, y)| format!("move {x} {y}")),
        2 => prop::sample::select(OTHERS).prop_map(str::to_owned),
    ]
}

proptest! {
    #![proptest_config(crate::config(200))]

    #[test]
    fn it_changes_no_byte_that_it_was_not_asked_to(
        text in source(),
        steps in prop::collection::vec(step(), 1..40),
        mark in (0..99, 0..99),
    ) {
        let mut rig = field(&text, &format!("marks: [[{}, {}, [9, 9, 9], \"m\"]]", mark.0, mark.1));
        for step in &steps {
            let ([anchor, caret], old) = (selection(&mut rig), rig.text("c"));
            let (head, tail) = (&old[..anchor.min(caret)], &old[anchor.max(caret)..]);
            let new = rig.exec("c.focus = true;").user(step).text("c");
            let solid = |text: &str| text.replace([' ', '\t'], "");
            let is_right = match step.rsplit([' ', '+']).next().unwrap() {
                "x" => new == format!("{head}x{tail}"),
                "enter" => new.starts_with(head) && new.ends_with(tail),
                "tab" => solid(&new) == solid(&old) || solid(&new) == solid(&[head, tail].concat()),
                "backspace" | "delete" if anchor != caret => new == [head, tail].concat(),
                "backspace" => new.strip_suffix(tail).is_some_and(|it| head.starts_with(it)),
                "delete" => new.strip_prefix(head).is_some_and(|it| tail.ends_with(it)),
                _ => new == old,
            };
            prop_assert!(is_right, "{step}: {old:?} [{anchor}, {caret}] became {new:?}");
            for end in selection(&mut rig) {
                prop_assert!(!(new[..end].ends_with('\r') && new[end..].starts_with('\n')));
            }
            prop_assert!(!rig.labels().is_empty() && !rig.cells().is_empty());
        }
        rig.user("release").exec("c.focus = true;");
        for _ in &steps {
            rig.user("tap ctrl+z");
        }
        prop_assert_eq!(rig.text("c"), text);
    }
}
