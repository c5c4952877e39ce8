//! Changing properties.

use anglerfish_core::gui::Screen;
use rstest::rstest;

use crate::desk::Desk;

#[rstest]
#[case(r#"a "quoted" \ label); Error ("x"); //"#)]
#[case(r#"\"); } Main () { \u{41} \"#)]
#[case("/* 深海 🐟")]
fn a_label_stays_text_whatever_it_holds(#[case] label: &str) {
    let mut desk = Desk::main(r#"Button (0, 0, 90, 30, "Go");"#);
    desk.keys("tab enter").user.type_text(label);
    let controls = Screen::from_source(&desk.keys("ctrl+s").saved()).unwrap().controls();
    assert_eq!(controls.iter().map(|it| it.text.as_deref()).collect::<Vec<_>>(), [Some(label)]);
}

#[rstest]
#[case("1", "x", "12.5", "Text (12.5, 2*3, 1)")]
#[case("1", "y", "4", "Text (0, 2*3-2, 1)")]
#[case("1", "size", "20", "Text (0, 2*3, 1, size: 20)")]
#[case("1, size: 9, bold: true", "size", "", "Text (0, 2*3, 1, bold: true)")]
#[case("1, /* Big */ size: 9", "size", "", "Text (0, 2*3, 1 /* Big */ )")]
#[case("1", "color", "ff8000", r##"Text (0, 2*3, 1, color: "#ff8000")"##)]
#[case("1).setColor (1, 2, 3", "color", "4,5, 6", "Text (0, 2*3, 1).setColor ([4, 5, 6])")]
#[case("1", "name", "a (b)", r#"Text (0, 2*3, 1, name: "a (b)")"#)]
#[case(r#""Row " + 1 + ".""#, "text", "Line 1.", r#"Text (0, 2*3, "Line " + 1 + ".")"#)]
#[case(r#""Row " + 1 + ".""#, "text", "Row 1!", r#"Text (0, 2*3, "Row " + 1 + "!")"#)]
#[case(r#""Row " + 1"#, "text", "Row 1:", r#"Text (0, 2*3, "Row " + 1 + ":")"#)]
#[case(r#""Row " + 1"#, "text", "Other", r#"Text (0, 2*3, "Other")"#)]
fn a_field_changes_as_little_as_it_can(
    #[case] rest: &str,
    #[case] property: &str,
    #[case] typed: &str,
    #[case] after: &str,
) {
    let before = format!("Text (0, 2*3, {rest});");
    let mut desk = Desk::main(&before);
    assert_eq!(desk.keys("tab").set(property, typed).body(), format!("{after};"));
    assert_eq!(desk.keys("ctrl+z").body(), before, "typing is one step");
}

#[rstest]
#[case("x", "1); Error (1", "Type a number")]
#[case("x", "inf", "Type a number")]
#[case("x", "", "`x` needs a value")]
#[case("x", "1e30", "number size limit")]
#[case("color", "red", "not a colour")]
#[case("file", "lost.png", "lost.png: no such file")]
fn a_bad_value_changes_nothing_and_says_why(
    #[case] property: &str,
    #[case] typed: &str,
    #[case] reason: &str,
) {
    let source = r#"Bitmap (5, 5, 9, 9, "");"#;
    let mut desk = Desk::main(source);
    assert_eq!(desk.keys("tab").set(property, typed).body(), source);
    assert!(desk.status().contains(reason), "{}", desk.status());
}

#[test]
fn typing_shows_at_once_never_works_the_canvas_and_escape_takes_it_back() {
    let mut desk = Desk::main(r#"Text (0, 0, "Old");"#);
    desk.keys("tab enter").user.type_text("New");
    assert_eq!(desk.keys("left delete").body(), r#"Text (0, 0, "Ne");"#);
    assert_eq!(desk.keys("escape right").body(), r#"Text (1, 0, "Old");"#);
}

#[test]
fn a_double_click_edits_the_text_and_a_click_elsewhere_keeps_it() {
    let mut desk = Desk::main(r#"Button (100, 100, 200, 100, "Old");"#);
    let at = desk.at(200.0, 150.0);
    desk.user.click_at(at).click_at(at).type_text("New");
    assert_eq!(desk.click_at([900.0, 600.0]).body(), r#"Button (100, 100, 200, 100, "New");"#);
}

#[test]
fn a_switch_or_a_choice_that_goes_back_to_its_default_leaves_the_source() {
    let mut desk = Desk::main("Text (0, 0, 1);");
    desk.keys("tab").click("property_bold").choose("property_align", "right");
    assert_eq!(desk.body(), r#"Text (0, 0, 1, bold: true, align: "right");"#);
    assert_eq!(
        desk.click("property_bold").choose("property_align", "left").body(),
        "Text (0, 0, 1);"
    );
}

#[test]
fn a_colour_is_picked_from_swatches() {
    let mut desk = Desk::main("Panel (0, 0, 9, 9);");
    let first = desk.keys("tab").click("chip_fill").user.control("colors").rect.min() + 20.0;
    desk.user.click_at(first);
    assert_eq!(desk.body(), r##"Panel (0, 0, 9, 9, fill: "#ffffff");"##);
    desk.click("chip_fill").user.click_label("Default");
    assert_eq!(desk.body(), "Panel (0, 0, 9, 9);");
}

#[test]
fn a_handler_is_chosen_from_the_functions_that_fit() {
    let source = "Main () { Button (0, 0, 9, 9, 1); } Go (button) { } Far (a, b) { }";
    let mut desk = Desk::open(source);
    desk.keys("tab").scroll_to("onClick").choose("property_onClick", "Go");
    assert_eq!(desk.user.control("menu").items.unwrap(), ["(none)", "Go"]);
    assert_eq!(desk.text(), source.replace("1)", "1, onClick: Go)"));
    assert_eq!(desk.choose("property_onClick", "(none)").text(), source);
}

#[test]
fn a_field_sets_all_of_the_selection() {
    let mut desk = Desk::main("List (0, 0, 9, 9); List (5, 0, 9, 9, [1]);");
    desk.keys("ctrl+a").set("items", "a, b | c");
    assert_eq!(
        desk.body(),
        r#"List (0, 0, 9, 9, items: ["a, b", "c"]); List (5, 0, 9, 9, ["a, b", "c"]);"#
    );
}
