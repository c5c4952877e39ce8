//! The focus never strands a player who has only keys.

use anglerfish_core::draw::Hint;
use rstest::rstest;

use crate::rig::Rig;

const DIALOGS: &str = r#"
    Ask () { Panel (200, 0, 200, 99, name: "d", modal: true) { Text (0, 50, "?"); Button (0, 0, 99, 40, "", name: "ok"); } }
    Insist () { Panel (200, 0, 200, 99, name: "e", modal: true) { Button (0, 0, 9, 9, ""); Button (0, 50, 99, 40, "", name: "no", focus: true); } }
"#;

/// A column of buttons `a b c d` in the panel `p`, with the focus on `b`.
fn menu() -> Rig {
    let body = r#"Panel (0, 0, 200, 200, name: "p") { for (i in 0..4) { Button (0, 50 * i, 99, 40, "", name: slice ("abcd", i, i + 1) + "1"); } }
        b1.focus = true;"#;
    Rig::with(&body.replace("b1.focus", "find (\"b1\").focus"), DIALOGS)
}

/// Runs each step, as statements or as keys, and tells where the focus is after each.
fn follow(steps: &str) -> String {
    let mut rig = menu();
    let after = |step: &str| {
        let rig = if step.starts_with("tap") { rig.user(step) } else { rig.exec(step).idle(1) };
        Some(rig.focus().replace('1', "")).filter(|it| !it.is_empty()).unwrap_or("-".into())
    };
    steps.split(" | ").map(after).collect::<Vec<_>>().join(" ")
}

#[rstest]
#[case::disabled("b1.enabled = false; | tap down", "c d")]
#[case::the_last_disabled("d1.focus = true; | d1.enabled = false;", "d c")]
#[case::all_disabled("p.enabled = false; | p.enabled = true;", "- b")]
#[case::hidden_and_shown("p.visible = false; | p.visible = true;", "- b")]
#[case::taken_meanwhile("b1.visible = false; | d1.focus = true; | b1.visible = true;", "- d d")]
#[case::down_from_hidden("b1.visible = false; | tap down", "- c")]
#[case::up_from_hidden("c1.focus = true; | c1.visible = false; | tap up", "c - b")]
#[case::tab_from_removed("b1.remove (); | tap tab", "- c")]
#[case::back_from_removed("c1.focus = true; | c1.remove (); | tap shift+tab", "c - b")]
#[case::given_up("b1.focus = false; | 1;", "- -")]
#[case::dialog("Ask (); | d.remove ();", "ok b")]
#[case::dialog_that_chooses("Insist (); | e.remove ();", "no b")]
#[case::dialog_hidden_and_shown(
    "Ask (); | d.visible = false; | d.visible = true; | d.modal = false;",
    "ok b ok ok"
)]
#[case::two_dialogs("Ask (); | Insist (); | e.remove (); | d.remove ();", "ok no ok b")]
#[case::both_closed_at_once("Ask (); | Insist (); | e.remove (); d.remove ();", "ok no b")]
#[case::one_for_another("Ask (); | d.remove (); Insist (); | e.remove ();", "ok no b")]
#[case::the_lower_closed_first("Ask (); | Insist (); | d.remove (); | e.remove ();", "ok no no b")]
#[case::fading_in("Ask (); d.alpha = 0; | d.alpha = 0.1;", "- ok")]
#[case::a_hidden_dialog_s_default(
    "Insist (); e.visible = false; no.focus = false; b1.focus = true; no.focus = true; | e.visible = true; | e.visible = false; | e.visible = true;",
    "b no b no"
)]
#[case::focused_and_then_shown("d1.visible = false; d1.focus = true; d1.visible = true;", "d")]
#[case::opener_gone("Ask (); | d.remove (); b1.remove (); | tap down", "ok - c")]
fn the_focus_goes(#[case] steps: &str, #[case] expected: &str) {
    assert_eq!(follow(steps), expected);
}

#[rstest]
#[case("down", "r4")]
#[case("up", "r2")]
fn the_keys_go_on_from_a_hidden_child_of_a_box(#[case] key: &str, #[case] next: &str) {
    let mut rig = Rig::new(
        r#"Column (0, 0, 0, 0) { for (i in 0..6) { Button (0, 0, 90, 40, "", name: "r" + i); } } r3.focus = true;"#,
    );
    assert_eq!(rig.exec("r3.visible = false;").user(&format!("tap {key}")).focus(), next);
}

#[rstest]
fn a_control_keeps_its_own_colours_and_shows_the_focus_another_way(
    #[values(
        r#"Button (0, 0, 99, 40, """#,
        "TextField (0, 0, 99, 40",
        "DropDown (0, 0, 99, 40",
        "TextArea (0, 0, 99, 40"
    )]
    control: &str,
) {
    let mut rig =
        Rig::new(&format!(r##"{control}, name: "c", fill: "#0000ff", border: "#00ff00");"##));
    let before = rig.pixels([(40, 20), (40, 0), (40, 1)]);
    let after = rig.exec("c.focus = true;").idle(60).pixels([(40, 20), (40, 0), (40, 1)]);
    assert_eq!((before, after), ([0xFF, 0xFF00, 0xFF], [0xFF, 0xFF00, 0xFF_C45C]));
}

#[test]
fn a_terminal_gets_a_mark_on_a_focused_button_that_keeps_its_colour() {
    let mut rig = Rig::new(r##"Button (0, 0, 99, 40, "", fill: "#0000ff");"##);
    let marks = |rig: &Rig| {
        rig.drawn().hints().filter(|(hint, ..)| matches!(hint, Hint::Symbol(_))).count()
    };
    assert_eq!([marks(&rig), marks(rig.user("tap tab"))], [0, 1]);
}

#[rstest]
fn a_long_tooltip_wraps_onto_the_canvas(
    #[values(60, 3000)] words: usize,
    #[values("50 20", "1270 710")] at: &str,
) {
    let mut rig =
        Rig::new(&format!(r#"Panel (0, 0, 1280, 720, tooltip: "{}");"#, "word ".repeat(words)));
    let list = rig.user(&format!("move {at}")).idle(60).drawn();
    let tip = list.labels().next().unwrap().text;
    assert!(tip.lines().count() > 1 && tip.bounds().min().min_element() >= 0.0);
    assert!(tip.bounds().max().cmple(rig.size()).all());
}

#[test]
fn a_tooltip_shows_for_a_control_that_a_key_has_reached() {
    let mut rig = Rig::new(r#"Button (0, 0, 99, 40, "Go", tooltip: "Dives");"#);
    assert!(rig.user("tap tab").idle(25).labels() == ["Go"] && !rig.is_still());
    assert_eq!(rig.idle(10).labels(), ["Go", "Dives"]);
    assert_eq!(rig.user("tap enter").labels(), ["Go"]);
}
