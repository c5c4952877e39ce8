//! Using a screen by keyboard alone.

use anglerfish_core::input::{Event, Key};

use crate::rig::Rig;

/// Buttons `a b` over `c d`.
fn grid() -> Rig {
    Rig::with(
        r#"for (i in 0..4) {
            Button (i % 2 * 120, floor (i / 2) * 50, 100, 40, "", name: slice ("abcd", i, i + 1), onClick: Click);
        }"#,
        r#"Shortcut () { Action ("shortcut"); }"#,
    )
}

/// Where the focus is after each key.
fn tour(rig: &mut Rig, keys: &str) -> String {
    keys.split(' ').map(|key| rig.user(&format!("tap {key}")).focus()).collect()
}

#[test]
fn tab_goes_round_in_draw_order_and_shift_tab_goes_back() {
    assert_eq!(tour(&mut grid(), "tab tab tab tab tab shift+tab shift+tab"), "abcdadc");
}

#[test]
fn arrows_go_to_the_nearest_control_and_wrap_from_bottom_to_top() {
    assert_eq!(tour(&mut grid(), "down right right down left left down up"), "abbdccac");
}

#[test]
fn tab_passes_over_what_cannot_be_used() {
    let mut rig = grid();
    rig.exec(r#"a.visible = false; b.enabled = false; c.alpha = 0; Meter (0, 0, 9, 9); Text (0, 0, "a");"#);
    assert_eq!(tour(&mut rig, "tab tab"), "dd");
}

#[test]
fn enter_and_space_press_a_button_once_however_long_they_are_held() {
    let mut rig = grid();
    assert_eq!(rig.user("tap enter").log(), "");
    assert_eq!(
        rig.user("tap tab | down enter | down enter | up enter | tap space").log(),
        "click a, click a"
    );
}

#[test]
fn a_control_that_is_hidden_loses_the_focus_and_its_keys() {
    let mut rig = grid();
    rig.exec("a.onFocus = Started; a.onBlur = Stopped; a.focus = true; ")
        .exec("a.visible = false;");
    assert_eq!(rig.user("tap enter").log(), "started a, stopped a");
}

#[test]
fn a_dialog_keeps_the_focus_inside() {
    let mut rig = grid();
    rig.user("tap tab")
        .exec(r#"Panel (300, 0, 99, 99, modal: true) { Button (0, 0, 9, 9, "", name: "x"); }"#);
    assert_eq!(rig.user("tap enter").log(), "");
    assert_eq!(tour(&mut rig, "tab tab left"), "xxx");
}

#[test]
fn tab_scrolls_a_pane_to_the_control_that_it_reaches() {
    let mut rig = Rig::new(r#"List (0, 0, 200, 90) { Button (0, 400, 99, 30, "", name: "far"); }"#);
    assert_eq!((tour(&mut rig, "tab").as_str(), rig.rect("far")[1]), ("far", 60.0));
}

#[test]
fn a_shortcut_gets_only_the_keys_that_a_field_has_no_use_for() {
    let mut rig = grid();
    rig.exec(r#"OnKey ("s", Shortcut); OnKey ("Ctrl+S", Shortcut); TextField (0, 200, 99, 30, name: "f");"#);
    assert_eq!(rig.user("down s | down s | up s | tap alt+s").log(), "shortcut");
    assert_eq!(rig.click_on("f").user("tap s").log(), "");
    assert_eq!(rig.user("tap ctrl+s").log(), "shortcut");
}

#[test]
fn the_key_that_opens_a_field_is_not_typed_into_it() {
    let mut rig = Rig::with(
        r#"OnKey ("t", Talk); TextField (0, 0, 99, 30, name: "f");"#,
        "Talk () { f.focus = true; }",
    );
    let stroke = [Event::KeyDown(Key::T), Event::Text("t".into()), Event::KeyUp(Key::T)];
    assert_eq!(rig.tick(stroke.clone()).text("f"), "");
    assert_eq!(rig.tick(stroke).text("f"), "t");
}
