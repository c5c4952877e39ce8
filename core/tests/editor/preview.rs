//! Time, handlers, key points and the function picker.

use anglerfish_core::math::vec2;
use anglerfish_core::sim::App;

use crate::desk::Desk;

const MENU: &str = r#"
Main () { Panel (100, 100, 600, 500) { Button (0, 0, 200, 100, "Go", name: "go", onClick: Leave, action: "went"); } }
Row (y, label) { Text (0, y, label); }
Rows () { Row (30, "One"); }
Leave (button) { button.animateCenterKeyPointList (KeyPoints (values: [[100, 50], [2*150, 350]], duration: 1), 0); }
"#;

/// Clicks on the scrubber, a fraction of the way along.
fn scrub(desk: &mut Desk, fraction: f32) {
    let slider = desk.user.control("time").rect;
    desk.user.click_at(vec2(slider.x + 1.0 + fraction * (slider.w - 2.0), slider.center().y));
}

#[test]
fn a_preview_runs_handlers_and_leaves_the_text_alone() {
    let mut desk = Desk::open(MENU);
    desk.keys("f5").click_at([150.0, 120.0]);
    assert_eq!(desk.status(), "Action: went ()");
    desk.user.wait_until(200, App::is_still);
    assert_eq!(desk.rect("go").center(), vec2(400.0, 450.0));
    assert_eq!(desk.keys("delete escape").text(), MENU);
    assert_eq!(desk.rect("go").center(), vec2(200.0, 150.0));
}

#[test]
fn the_scrubber_plays_a_preview_again_with_its_clicks() {
    let mut desk = Desk::open(MENU);
    desk.keys("f5").click_at([150.0, 120.0]).user.wait(100);
    let ys = [0.0, 0.5, 1.0].map(|fraction| {
        scrub(&mut desk, fraction);
        desk.rect("go").center().y
    });
    assert!(ys[0] == 150.0 && (200.0..400.0).contains(&ys[1]) && ys[2] > 445.0, "{ys:?}");
}

#[test]
fn a_key_point_dragged_in_a_preview_changes_that_same_run() {
    let mut desk = Desk::open(MENU);
    desk.keys("f5").click_at([150.0, 120.0]).user.wait(100);
    desk.drag([400.0, 450.0], [450.0, 500.0]);
    assert_eq!(desk.text(), MENU.replace("[2*150, 350]", "[2*150+50, 400]"));
    assert_eq!(desk.rect("go").center(), vec2(450.0, 500.0));
}

#[test]
fn a_handler_is_shown_on_the_controls_of_main_with_its_path() {
    let mut desk = Desk::open(MENU);
    scrub(desk.choose("function", "Leave"), 1.0);
    assert_eq!(desk.rect("go").center(), vec2(400.0, 450.0));
    assert_eq!(
        desk.drag([200.0, 150.0], [250.0, 150.0]).text(),
        MENU.replace("[100, 50]", "[150, 50]")
    );
}

#[test]
fn a_point_that_code_works_out_is_refused() {
    let source = "KeyPoints ([[100, 100]] + [[300, 300]]);";
    let mut desk = Desk::main(source);
    assert_eq!(desk.drag([300.0, 300.0], [400.0, 400.0]).body(), source);
    assert!(desk.status().contains("worked out by code"));
}

#[test]
fn a_function_is_called_as_the_layout_called_it_or_as_the_user_says() {
    let mut desk = Desk::open(MENU);
    desk.choose("function", "Rows").choose("function", "Row");
    assert_eq!(desk.user.control("arguments").text.unwrap(), r#"30, "One""#);
    desk.user.type_into("arguments", r#"70, "Two""#);
    assert_eq!((desk.controls()[0].rect.y, desk.text()), (70.0, MENU));
}

#[test]
fn a_layout_that_fades_in_opens_when_it_has_arrived() {
    let mut desk = Desk::main("Panel (0, 0, 9, 9, alpha: 0).animateAlpha (1, 100, 300);");
    assert_eq!(desk.controls()[0].alpha, 1.0);
    scrub(&mut desk, 0.0);
    assert_eq!(desk.controls()[0].alpha, 0.0);
}
