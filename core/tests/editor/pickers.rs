//! Sums, scrubbing, and the pickers of the inspector.

use anglerfish_core::input::{Button, Key, Notice};
use anglerfish_core::math::vec2;
use rstest::rstest;

use crate::desk::Desk;

const PICTURE: &[u8] = include_bytes!("../../assets/art/heart.png");
const THEME: &[u8] =
    b"[Button]\nsize = 30\ndanger.fill = \"#ff0000\"\n[Panel]\ncard.fill = \"#ffffff\"\n";

fn furnished(statements: &str) -> Desk {
    let files = [
        ("art/icons/b.png", PICTURE),
        ("a.png", PICTURE),
        (".git/c.png", PICTURE),
        ("look/dark.toml", THEME),
        ("Cargo.toml", b""),
        ("broken.toml", b"["),
        ("notes.txt", b""),
    ];
    Desk::among(&format!("Main () {{ {statements} }}"), &files)
}

#[rstest]
#[case("60+10", "70")]
#[case(" (1280 - 200) / 2 ", "540")]
#[case("100/3", "33.3333")]
#[case("-2*-3", "6")]
#[case("+=5", "45")]
#[case("*= 1+1", "80")]
#[case("+5", "5")]
#[case("60+", "40")]
#[case("1/0", "40")]
#[case("8//2", "40")]
#[case("min (1, 2)", "40")]
fn a_number_field_takes_a_sum_and_nothing_else(#[case] typed: &str, #[case] written: &str) {
    let mut desk = Desk::main("Panel (40, 0, 9, 9);");
    assert_eq!(desk.keys("tab").set("x", typed).body(), format!("Panel ({written}, 0, 9, 9);"));
}

#[test]
fn several_controls_are_changed_each_from_its_own_value() {
    let mut desk = Desk::main("let a = 1; Panel (10, 0, 9, 9); Panel (a + 20, 0, 9, 9);");
    assert!(desk.keys("ctrl+a").user.shows("mixed"));
    assert_eq!(
        desk.set("x", "+=5").body(),
        "let a = 1; Panel (15, 0, 9, 9); Panel (a + 25, 0, 9, 9);"
    );
}

#[test]
fn dragging_a_label_scrubs_its_number_as_one_step_and_escape_takes_it_back() {
    let mut desk = Desk::main("Panel (40, 0, 9, 9);");
    let [x, w] =
        ["grip_x", "grip_w"].map(|name| desk.keys("ctrl+a").user.control(name).rect.center());
    desk.user.drag(x, x + vec2(25.0, 3.0)).drag(w, w - vec2(50.0, 0.0));
    assert_eq!(desk.body(), "Panel (65, 0, 0, 9);");
    desk.keys("ctrl+z")
        .user
        .point_at(x)
        .press(Button::Left)
        .press(Key::Shift)
        .point_at(x + vec2(10.0, 0.0));
    assert_eq!(desk.body(), "Panel (165, 0, 9, 9);");
    desk.user.release(Key::Shift).tap(Key::Escape).release(Button::Left);
    assert_eq!(desk.body(), "Panel (65, 0, 9, 9);");
    assert_eq!(desk.keys("ctrl+z").body(), "Panel (40, 0, 9, 9);");
}

#[test]
fn any_colour_is_picked_by_its_hue_shade_and_opacity() {
    let mut desk = Desk::main(r##"Panel (0, 0, 9, 9, fill: "#ff0000");"##);
    desk.keys("tab").scroll_to("fill").click("chip_fill");
    let [hues, square, opacity] =
        ["hues", "spectrum", "opacity"].map(|name| desk.user.control(name).rect);
    desk.user.click_at(hues.center());
    assert!(desk.body().contains("#00ffff"));
    desk.user.drag(square.min() + 20.0, square.center()).click_at(opacity.center());
    assert!(desk.body().contains("#40808080"), "{}", desk.body());
    assert!(desk.keys("escape ctrl+z ctrl+z").body().contains("#00ffff"));
}

#[test]
fn a_picture_shows_on_the_canvas_while_its_row_is_under_the_pointer() {
    let blank = r#"Bitmap (0, 0, 64, 64, "");"#;
    let mut desk = furnished(blank);
    assert_eq!(
        desk.keys("tab").click("picker_file").menu(),
        ["(none)", "a.png", "art/icons/b.png"]
    );
    let row = desk.menu_row("a.png");
    desk.user.point_at(row);
    assert_eq!(desk.body(), r#"Bitmap (0, 0, 64, 64, "a.png");"#);
    assert_eq!(desk.keys("escape").body(), blank);
    assert!(!desk.user.control("undo").enabled);
    desk.click("picker_file").keys("down down enter");
    assert_eq!(desk.body(), r#"Bitmap (0, 0, 64, 64, "art/icons/b.png");"#);
    assert_eq!(desk.keys("ctrl+z").body(), blank);
}

#[test]
fn closing_with_a_menu_open_does_not_keep_the_row_under_the_pointer() {
    let mut desk = furnished(r#"Bitmap (0, 0, 64, 64, "");"#);
    desk.keys("tab").click("picker_file").keys("down").notify(Notice::CloseRequested);
    assert!(desk.has_quit && !desk.text().contains("png"));
}

#[test]
fn the_screen_gets_a_theme_and_then_a_control_one_of_its_styles() {
    let mut desk = furnished("Button (0, 0, 99, 40, 1);");
    assert_eq!(
        desk.click("picker_screen.theme").menu(),
        ["(none)", "broken.toml", "look/dark.toml"]
    );
    assert!(desk.pick("broken.toml").status().starts_with("Not done"));
    desk.choose("picker_screen.theme", "look/dark.toml").keys("tab").scroll_to("style");
    assert_eq!(desk.click("picker_style").menu(), ["(none)", "danger"]);
    assert_eq!(
        desk.pick("danger").body(),
        r#"Theme ("look/dark.toml"); Button (0, 0, 99, 40, 1, style: "danger");"#
    );
    desk.scroll_to("font")
        .choose("picker_font", "sans")
        .keys("escape")
        .choose("picker_screen.theme", "(none)");
    assert_eq!(desk.body(), r#"Button (0, 0, 99, 40, 1, style: "danger", font: "sans");"#);
}

#[test]
fn the_field_of_a_translated_text_edits_its_key() {
    let source = r#"Include ("en.ftl"); Main () { Text (0, 0, tr ("go", n: 1)); }"#;
    let mut desk = Desk::among(source, &[("en.ftl", b"go = Dive\nstop = Rest")]);
    assert_eq!(desk.keys("tab").user.control("property_text").text.as_deref(), Some("go"));
    assert_eq!(desk.set("text", "stop").text(), source.replace("go", "stop"));
    assert_eq!(desk.controls()[0].text.as_deref(), Some("Rest"));
}
