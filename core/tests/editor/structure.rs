//! Adding, deleting, duplicating, reordering and re-parenting.

use anglerfish_core::math::vec2;
use rstest::rstest;

use crate::desk::Desk;

/// `@` stands for the new statement.
#[rstest]
#[case::empty_file("", "Main ()\n{\n    @\n}\n")]
#[case::only_a_comment("// Soon", "// Soon\n\nMain ()\n{\n    @\n}\n")]
#[case::empty_braces("Main () {}", "Main () {\n    @\n}")]
#[case::after_a_comment(
    "Main ()\r\n{\r\n    // Soon\r\n}",
    "Main ()\r\n{\r\n    // Soon\r\n    @\r\n}"
)]
#[case::on_one_line("Main () { let a = 1; }", "Main () { let a = 1; @ }")]
#[case::tabs("Main () {\n\tlet a = 1; // One\n}", "Main () {\n\tlet a = 1; // One\n\t@\n}")]
#[case::before_a_return("Main () {\n  return 1;\n}", "Main () {\n  @\n  return 1;\n}")]
fn a_new_control_is_written_in_the_style_of_the_file(#[case] before: &str, #[case] after: &str) {
    let after = after.replace('@', r#"Button (130, 180, 140, 40, "Button");"#);
    assert_eq!(Desk::open(before).add("Button", [200.0, 200.0]).text(), after);
}

#[rstest]
#[case("Main ()\n{\n  P; // Ours\n}", "Main ()\n{\n  P // Ours\n  {\n    @\n  }\n}")]
#[case("Main () {\n  P;\n}", "Main () {\n  P {\n    @\n  }\n}")]
#[case("Main () {\n  let p = P;\n}", "Main () {\n  let p = P {\n    @\n  };\n}")]
#[case("Main () { P.setAlpha (1) { 1; } }", "Main () { P.setAlpha (1) { 1; @ } }")]
fn a_control_dropped_on_a_panel_goes_inside_it(#[case] before: &str, #[case] after: &str) {
    let fill = |text: &str| {
        text.replace('P', "Panel (100, 100, 600, 400)")
            .replace('@', "Meter (50, 90, 200, 20, 0.5);")
    };
    assert_eq!(Desk::open(&fill(before)).add("Meter", [250.0, 200.0]).text(), fill(after));
}

#[test]
fn a_click_on_each_kind_in_the_palette_adds_it() {
    let kinds = "Text Button Panel Group TextField Checkbox Slider Meter List Bitmap";
    let mut desk = Desk::open("");
    for kind in kinds.split(' ') {
        desk.click(&format!("add{kind}"));
    }
    assert!(desk.controls().iter().map(|control| control.kind.name()).eq(kinds.split(' ')));
}

#[test]
fn a_control_dropped_outside_the_canvas_is_not_added() {
    assert_eq!(Desk::open("").add("Button", [1500.0, 300.0]).text(), "");
}

#[rstest]
#[case("{\r\n  // Above\r\n  T;\r\n  1;\r\n}", "{\r\n  // Above\r\n  1;\r\n}")]
#[case("{\n  T; // Beside\n}", "{\n  // Beside\n}")]
#[case("{ 1; T { T; } 2; }", "{ 1; 2; }")]
#[case("{ Go (); 1; } Go () { return T; }", "{ 1; } Go () { return T; }")]
#[case("{ Go (); Go (); } Go () { T; }", "{ Go (); } Go () { T; }")]
fn deleting_takes_one_statement_and_leaves_comments(#[case] before: &str, #[case] after: &str) {
    let fill = |text: &str| format!("Main () {}", text.replace('T', "Text (0, 0, 0)"));
    assert_eq!(Desk::open(&fill(before)).keys("tab delete").text(), fill(after));
}

#[test]
fn an_edit_that_would_break_the_layout_is_refused_with_the_reason() {
    let source = "Main () {\n let a = Text (0, 0, 0);\n a.alpha = 1;\n}";
    let mut desk = Desk::open(source);
    assert_eq!(desk.keys("tab delete").text(), source);
    assert_eq!(desk.status(), "Not done: unknown name `a`, in a.alpha = 1;");
}

#[test]
fn a_duplicate_has_its_own_names_and_becomes_the_selection() {
    let source =
        r#"let p = Panel (0, 0, 9, 9, name: "a") { Text (0, 0, 1, name: "b"); b.bold = true; };"#;
    let copy =
        r#"Panel (11, 10, 9, 9, name: "a2") { Text (0, 0, 1, name: "b2"); b2.bold = true; };"#;
    assert_eq!(Desk::main(source).keys("tab ctrl+d right").body(), format!("{source} {copy}"));
}

#[rstest]
#[case("tab pageup", "b b a c")]
#[case("tab pageup pageup pageup", "b b c a")]
#[case("tab shift+pageup", "b b c a")]
#[case("tab tab pagedown", "b b a c")]
#[case("shift+tab pagedown", "a c b b")]
#[case("shift+tab shift+pagedown", "c a b b")]
fn reordering_passes_a_loop_as_one(#[case] keys: &str, #[case] order: &str) {
    let source = r#"Text (0, 0, "a"); for (i in 0..2) { Text (i, 0, "b"); } Text (0, 0, "c");"#;
    let controls = Desk::main(source).keys(keys).controls();
    assert!(controls.iter().map(|it| it.text.as_deref().unwrap()).eq(order.split(' ')));
}

const APART: &str = "Main ()
{
    Panel (500, 100, 400, 400);
    Panel (100, 100, 100, 100)
    {
        Text (0, 0, 1);
    }
}";

const NESTED: &str = "Main ()
{
    Panel (500, 100, 400, 400)
    {
        Panel (X, 100, 100)
        {
            Text (0, 0, 1);
        }
    }
}";

#[test]
fn dragging_into_a_panel_and_out_again_changes_the_parent() {
    let mut desk = Desk::open(APART);
    assert_eq!(desk.drag([150.0, 150.0], [580.0, 180.0]).text(), NESTED.replace('X', "30, 30"));
    assert!(
        desk.drag([580.0, 180.0], [150.0, 150.0])
            .text()
            .contains("    }\n    Panel (100, 100, 100, 100)\n")
    );
    assert_eq!(desk.keys("ctrl+z ctrl+z").text(), APART);
}

#[test]
fn a_control_that_only_lies_over_a_panel_stays_outside_it() {
    let mut desk = Desk::main("Panel (0, 0, 800, 600); Panel (100, 100, 100, 100);");
    desk.drag([150.0, 150.0], [180.0, 150.0]);
    assert_eq!(desk.body(), "Panel (0, 0, 800, 600); Panel (130, 100, 100, 100);");
}

#[test]
fn rows_of_the_tree_are_dragged_into_and_between_others() {
    let mut desk = Desk::open(APART);
    let rows = [0, 1, 2].map(|row| desk.row("tree", row));
    desk.user.drag(rows[1], rows[0]);
    assert_eq!(desk.text(), NESTED.replace('X', "0, 0"));
    desk.user.drag(rows[2], rows[0] - vec2(0.0, 12.0));
    assert!(desk.text().starts_with("Main ()\n{\n    Text (500, 100, 1);\n    Panel (500"));
}

#[test]
fn a_row_cannot_be_dropped_inside_itself() {
    let mut desk = Desk::open(APART);
    let rows = [1, 2].map(|row| desk.row("tree", row));
    desk.user.drag(rows[0], rows[1]);
    assert_eq!(desk.text(), APART);
}
