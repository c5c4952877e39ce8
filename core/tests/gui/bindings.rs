//! Values from the host, and actions to it.

use anglerfish_core::gui::{Layout, Screen, Value};
use rstest::rstest;

use crate::rig::{Rig, shown};

#[rstest]
#[case(r#"Text (0, 0, """#, 12.into(), "text", "12")]
#[case("TextField (0, 0, 9, 9", "Ada".into(), "text", "Ada")]
#[case("Meter (0, 0, 9, 9, max: 100", 71.5.into(), "value", "71.5")]
#[case("Slider (0, 0, 9, 9", 0.1_f32.into(), "value", "0.1")]
#[case("Checkbox (0, 0, 9, 9", true.into(), "checked", "true")]
#[case("Panel (0, 0, 9, 9", false.into(), "visible", "false")]
#[case("List (0, 0, 9, 9", ["a", "b"].into(), "items", "[a, b]")]
#[case("List (0, 0, 9, 9, [7, 8]", 1.into(), "selected", "1")]
fn a_bound_control_follows_a_value_set_before_or_after_it_is_made(
    #[case] opening: &str,
    #[case] value: Value,
    #[case] property: &str,
    #[case] expected: &str,
) {
    let mut rig = Rig::new(&format!(r#"{opening}, name: "early", bind: "v");"#));
    rig.set("v", value);
    rig.exec(&format!(r#"{opening}, name: "late", bind: "v");"#));
    assert_eq!(
        rig.eval(&format!("[early.{property}, late.{property}]")),
        format!("[{expected}, {expected}]")
    );
    assert_eq!(rig.log(), "");
}

#[test]
fn the_user_s_change_reaches_the_value_its_other_followers_and_the_host() {
    let mut rig = Rig::new(
        r#"Slider (0, 0, 99, 30, bind: "music", max: 100, focus: true); Text (0, 50, "", name: "t", bind: "music");"#,
    );
    rig.set("music", 40);
    rig.user("tap right");
    assert_eq!((rig.log(), rig.text("t")), ("music 45".into(), "45".into()));
    assert_eq!(rig.get("music"), Some(&45.into()));
}

#[test]
fn a_list_that_is_bound_to_its_items_reports_the_row_and_keeps_them() {
    let mut rig = Rig::new(r#"List (0, 0, 99, 99, bind: "levels", focus: true);"#);
    rig.set("levels", ["reef", "maw"]);
    assert_eq!(rig.user("tap end").log(), "levels 1");
    assert_eq!(rig.labels(), ["reef", "maw"]);
}

#[test]
fn main_reads_the_values_that_the_screen_is_opened_with() {
    let layout =
        shown(Layout::from_source(r#"Main () { Text (0, 0, Get ("a") + Get ("b", 10)); }"#));
    assert_eq!(Rig::from(shown(Screen::open(&layout, [("a", 1.into())]))).texts(), ["11"]);
}

#[test]
fn a_watcher_hears_of_each_change_once() {
    let mut rig = Rig::with(
        r#"Watch ("n", Hear); Watch ("n", Hear);"#,
        r#"Hear (n) { Action ("heard", n); }"#,
    );
    for n in [1, 1, 2] {
        rig.set("n", n);
    }
    assert_eq!(rig.exec(r#"Set ("n", 3);"#).log(), "heard 1, heard 2, heard 3");
}

#[test]
fn actions_carry_a_tag_or_what_was_entered() {
    let mut rig = Rig::new(
        r#"Button (0, 0, 99, 30, "", action: "quit"); Button (0, 40, 99, 30, "", action: "dive", tag: 2);
           TextField (0, 80, 99, 30, action: "sign");"#,
    );
    rig.user(
        "tap tab | tap enter | tap tab | tap enter | move 9 90 | click | text Ada | tap enter",
    );
    assert_eq!(rig.log(), "quit, dive 2, sign Ada");
}

#[test]
fn a_value_that_does_not_fit_shows_an_error_that_names_the_binding() {
    let mut rig = Rig::new(r#"Meter (0, 0, 9, 9, bind: "energy");"#);
    rig.set("energy", "full");
    assert!(rig.error().unwrap().to_string().contains(r#"`bind: "energy"`"#));
}
