//! What a user reads when a layout is wrong.

use anglerfish_core::gui::{Diagnostics, Layout, Screen};
use anglerfish_core::time::Millis;
use rstest::rstest;

use crate::rig::{Rig, errors, shown};

fn places(errors: &Diagnostics) -> Vec<(usize, usize)> {
    errors.iter().map(|error| (error.line, error.column)).collect()
}

/// Checks that loading gives one error, which starts at the `¦` and whose report holds `words`.
#[track_caller]
fn assert_found_on_loading(marked: &str, words: &str) {
    let before = marked.split_once('¦').unwrap().0;
    let place =
        (before.split('\n').count(), before.rsplit('\n').next().unwrap().chars().count() + 1);
    let errors = Layout::from_source(&marked.replace('¦', "")).unwrap_err();
    assert_eq!(places(&errors), [place], "{errors}");
    assert!(errors.to_string().contains(words), "{errors}");
}

#[test]
fn a_failure_shows_its_place_its_source_line_and_the_call_stack() {
    let source =
        "Main ()\n{\n    Row (0);\n}\nRow (n) { Cell (n); }\nCell (n) { Text (0, 90 / n, \"\"); }";
    let expected = "\
error: division by zero
 --> layout.gui:6:21
  |
6 | Cell (n) { Text (0, 90 / n, \"\"); }
  |                     ^^^^^^
  |
  = note: in Cell, called at layout.gui:5:11
  = note: in Row, called at layout.gui:3:5
  = note: in Main";
    assert_eq!(errors(source).to_string(), expected);
}

#[rstest]
#[case(r#"¦Buton (0, 0, 9, 9, "");"#, "Button")]
#[case(r#"¦text (0, 0, "");"#, "Text")]
#[case("¦Mian ();", "Main")]
#[case("let width = 1; abs (¦widht);", "width")]
#[case(r#"Panel (0, 0, 9, 9).setName ("menu"); ¦mneu.remove ();"#, "menu")]
#[case("Panel (0, 0, 9, 9, ¦colour: [0, 0, 0]);", "color")]
#[case("Panel (0, 0, 9, 9).¦animateCentre (0, 0, 0, 0);", "animateCenter")]
#[case("Panel (0, 0, 9, 9).¦setAlfa (0);", "setAlpha")]
#[case(r#"Panel (0, 0, 9, 9, horizSizing: ¦"centre");"#, "center")]
#[case("KeyPoints (¦value: []);", "values")]
#[case(r#"OnKey (¦"ctrl+escpe", Main);"#, "Escape")]
fn a_typo_gets_the_nearest_name(#[case] body: &str, #[case] name: &str) {
    assert_found_on_loading(&format!("Main () {{ {body} }}"), &format!("did you mean `{name}`?"));
}

#[test]
fn a_name_that_is_like_no_other_gets_no_suggestion() {
    assert_eq!(errors("Main () { Submarine (); }")[0].help, None);
    let lookup = errors(r#"Main () { Text (0, 0, "", name: "score"); find ("scoer"); }"#);
    assert_eq!(lookup[0].help.as_deref(), Some("did you mean `score`?"));
}

#[rstest]
#[case("Main () {\n  abs (1)¦\n  abs (2);\n}", "expected `;`, found `abs`")]
#[case("Main () {\n  abs (1¦;\n  abs (2);\n}", "expected `,` or `)`, found `;`")]
#[case("Main () {\n  min (1 ¦2);\n}", "expected `,` or `)`, found `2`")]
#[case("Main () {\n  let a = ¦;\n}", "expected a value")]
#[case("Main () {\n  len (¦\"abc);\n  abs (2);\n}", "this string is never closed")]
#[case("Main () {\n  len (¦\"C:\\pics\");\n}", "unknown escape")]
#[case("Main () {\n  len (¦“abc”);\n}", "straight double quotes")]
#[case("Main () {}\n¦/* Other () {}", "this comment is never closed")]
#[case("Main () ¦{\n  abs (1);\n\nOther () {}", "this `{` is never closed")]
#[case("Main () {\n  if (true) ¦{\n    abs (1);\n}\nOther () {\n}", "this `{` is never closed")]
#[case("Main () {\n}\n¦}\nOther () {}", "expected a function")]
#[case("¦Main {\n  abs (1);\n}", "needs `()` after its name")]
#[case("¦Text (0, 0, \"a\");\nText (0, 9, \"b\");", "a call cannot stand outside a function")]
#[case("Other () {}\n¦Other ();", "a call cannot stand outside a function")]
#[case("¦function Main () {}", "a function starts with its name")]
#[case("¦# Menu\nMain () {}", "a comment starts with `//`")]
#[case("Main () { var ¦a = 1; }", "declare a variable with `let`")]
#[case("Main () { let a = 0; a +¦= 1; }", "`a = a + 1;`")]
#[case("Main () { ¦while (true) {} }", "loop with `for")]
#[case("Main () { Panel (0, 0, 9, 9, alpha ¦= 1); }", "`name: value`")]
#[case("Main () { Panel (0, 0, 9, alpha: 1, ¦9); }", "move it before the properties")]
#[case("Main () { let gr¦ö = 1; }", "a name is made of")]
#[case("Main () {}\n¦Main () {}", "the first is at layout.gui:1:1")]
#[case("Main (a, ¦a) {}", "two parameters are named `a`")]
fn one_slip_of_syntax_gives_one_error_in_the_right_place(
    #[case] source: &str,
    #[case] words: &str,
) {
    assert_found_on_loading(source, words);
}

#[rstest]
#[case("¦Text (0, 0);", "call it as `Text (x, y, text)`")]
#[case("¦Two (1);", "`Two` takes 2 arguments, but is given 1")]
#[case("c.¦animateAlpha (0, 500);", "`animateAlpha (alpha, delay, duration, ease?)`")]
#[case(r#"c.animateAlpha (0, 0, 500, ¦"out bouncy");"#, "bad ease")]
#[case(r#"KeyPoints ([], ease: ¦"7 7");"#, "bad ease")]
#[case(r#"c.animateAlpha (0, 0, ¦"500");"#, "expected a number, found a string")]
#[case(r#"c.color = ¦"red";"#, "not a colour")]
#[case(r#"c.setVisible (¦"no");"#, "`visible`: expected `true` or `false`")]
#[case(r#"Panel (0, 0, ¦"9", 9);"#, "`w`: expected a number")]
#[case("Panel (0, 0, 9, 9, ¦checked: true);", "a Panel has no `checked`")]
#[case("Panel (0, 0, 9, 9, alpha: 1, ¦alpha: 0);", "given twice")]
#[case(r#"Panel (0, 0, 9, 9, onClick: ¦"Two");"#, "with no quotes")]
#[case("Panel (0, 0, 9, 9, onClick: ¦Two);", "declare it as `Two (control)`")]
#[case(r#"OnKey ("f1", ¦Two);"#, "declare it as `Two ()`")]
#[case("¦total = 1;", "declare it with `let`")]
#[case("¦Two;", "call it: `Two ()`")]
#[case("¦c[0] = 1;", "can be assigned to")]
#[case(r#"Bitmap (0, 0, 9, 9, ¦"gone.png");"#, "gone.png: no such file")]
fn a_slip_in_a_handler_shows_before_it_ever_runs(#[case] body: &str, #[case] words: &str) {
    assert_found_on_loading(&format!("Handler (c) {{ {body} }} Two (a, b) {{}}"), words);
}

#[test]
fn errors_of_every_sort_come_together_in_source_order() {
    let source = "A () { Txet (); oops; }\nB () {\n  abs (1 2);\n  let = 3;\n}\nC () { abs (y); }";
    assert_eq!(places(&errors(source)), [(1, 8), (1, 17), (3, 10), (4, 7), (6, 13)]);
    assert_eq!(errors(&format!("Main () {{ {} }}", "Nope ();".repeat(500))).len(), 20);
}

#[rstest]
fn columns_count_characters_whatever_ends_the_lines(#[values("\n", "\r\n", "\r")] end: &str) {
    let source = ["\u{feff}A () { Nope (); }", "", "B () { len (\"é🐟\"); Nope (); }"].join(end);
    assert_eq!(places(&errors(&source)), [(1, 8), (3, 20)]);
}

#[test]
fn calling_a_function_in_place_of_naming_it_is_caught() {
    let report = errors("Main () { Panel (0, 0, 9, 9, onClick: Go ()); } Go () {}").to_string();
    assert!(report.contains("no quotes and no `()`"), "{report}");
}

#[test]
fn a_value_of_the_wrong_type_is_shown_the_signature() {
    let errors = errors("Main () { Panel (0, 0, 9, 9).setCenter ([1, 2], 3); }");
    assert_eq!(errors[0].help.as_deref(), Some("call it as `setCenter (x, y)`"));
}

#[test]
fn an_error_in_a_call_from_outside_points_into_that_call() {
    let errors = Rig::new("").run("abs (1); Mian ()").unwrap_err();
    assert_eq!((errors[0].path.as_str(), errors[0].column), ("<call>", 10));
}

#[test]
fn a_report_never_holds_a_control_code() {
    let source =
        "Main () { Text (0, 0, \"\", name: \"abc\x1b\u{9b}def\"); find (\"abc\x1bdef\"); }";
    let report = errors(source).to_string();
    assert!(report.contains("did you mean"), "{report}");
    assert!(!report.contains(|character: char| character.is_control() && character != '\n'));
}

#[test]
fn a_failing_handler_shows_its_error_and_the_others_still_run() {
    let source = r#"
        Main () { for (f in [Bad, Worse]) { Text (0, 0, "", onAnimationStopped: f).animateAlpha (0, 0, 9); } }
        Bad () { Error ("bad"); }
        Worse () { Action ("ran"); Error ("worse"); }"#;
    let mut rig = Rig::from(shown(Screen::from_source(source)));
    rig.advance(Millis(9));
    assert_eq!((rig.log().as_str(), rig.error().unwrap().len()), ("ran", 2));
    assert!(rig.labels().contains(&"error: bad".to_owned()));
}
