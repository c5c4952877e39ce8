use std::sync::Arc;

use anglerfish_core::assets::Bundle;
use anglerfish_core::gui::Viewer;
use anglerfish_core::input::Script;
use anglerfish_core::sim::Simulation;
use anglerfish_core::testkit::Harness;
use rstest::rstest;

const FORM: &str = r#"Main () {
    TextField (20, 20, 300, 40, "Anonymous", name: "diver");
    Checkbox (20, 80, 200, 40, name: "half");
    Panel (20, 80, 150, 40);
    Checkbox (20, 140, 200, 40, name: "covered");
    Panel (0, 130, 400, 60);
    Checkbox (20, 200, 200, 40, name: "disabled", enabled: false);
    Checkbox (20, 260, 200, 40, name: "hidden", visible: false);
    Checkbox (-90, 400, 20, 20, name: "late").animateCenter (1200, 410, 6000, 200);
}"#;

fn form() -> Harness<Viewer> {
    let files = Arc::new(Bundle::new().with("form.gui", FORM));
    Harness::new(Viewer::open(files, "form.gui", None).unwrap())
}

#[rstest]
fn typing_replaces_the_text_of_a_field(#[values("Sylvia", "", "魚 \"x\"")] text: &str) {
    assert_eq!(form().type_into("diver", text).control("diver").text.unwrap(), text);
}

#[test]
fn a_click_finds_the_part_of_a_control_that_shows() {
    assert_eq!(form().click("half").control("half").checked, Some(true));
}

#[test]
fn a_click_waits_for_a_control_and_hits_it_on_the_move() {
    let late = form().wait(120).click("late").control("late");
    assert_eq!((late.checked, late.animating), (Some(true), true));
}

#[rstest]
#[should_panic(expected = r#""nothing" does not exist; within reach are ["diver", "half"]"#)]
#[case("nothing")]
#[should_panic(expected = r#""covered" is covered"#)]
#[case("covered")]
#[should_panic(expected = r#""disabled" is disabled"#)]
#[case("disabled")]
#[should_panic(expected = r#""hidden" is hidden"#)]
#[case("hidden")]
fn a_click_that_cannot_land_says_why(#[case] name: &str) {
    form().click(name);
}

#[test]
#[should_panic(expected = r#""half" takes no text"#)]
fn only_a_field_can_be_typed_into() {
    form().type_into("half", "yes");
}

#[test]
fn the_printed_script_works_the_same_controls() {
    let script = form().type_into("diver", "Jacques").click("half").script().to_string();
    let (mut first, mut second) = (form(), form());
    first.type_into("diver", "Jacques").click("half");
    second.play(&Script::parse("scene.txt", script.as_bytes()).unwrap());
    assert_eq!(second.app().state_hash(), first.app().state_hash());
}
