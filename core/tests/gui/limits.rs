//! Enormous and endless layouts end in a result or in an error that names the limit.

use anglerfish_core::gui::{Screen, SyntaxTree};
use anglerfish_core::time::Millis;
use rstest::rstest;

use crate::rig::{Rig, assert_refused, errors, shown};

#[test]
fn endless_recursion_is_refused_with_a_folded_stack() {
    let errors = errors("Main () { Down (); } Down () { Down (); }");
    assert_eq!(errors[0].message, "over the call depth limit of 256");
    assert_eq!(errors[0].stack[0], "in Down, called at layout.gui:1:32 (254 times)");
    assert_eq!(errors[0].stack.last().unwrap(), "in Main");
}

#[test]
fn mutual_recursion_shows_both_ends_of_its_stack() {
    let errors = errors("Main () { A (); } A () { B (); } B () { A (); }");
    assert_eq!(errors[0].stack[12..], ["… 243 more", "in Main"]);
}

#[test]
fn the_call_depth_is_exactly_256() {
    let mut rig = Rig::with("", "Down (n) { if (n > 1) { Down (n - 1); } }");
    assert!(rig.run("Down (256)").is_ok() && rig.run("Down (257)").is_err());
}

#[rstest]
#[case(r#"let s = "x"; for (i in 0..99) { s = s + s; }"#, "string length limit of 1 MiB")]
#[case(r#"pad ("", 1e12);"#, "string length limit")]
#[case(r#"join (split (pad ("", 9999), ""), pad ("", 999999));"#, "string length limit")]
#[case("let l = [0]; for (i in 0..99) { l = l + l; }", "list size limit")]
#[case("let l = [0]; for (i in 0..99) { l = [l, l]; }", "list size limit")]
#[case("let l = []; for (i in 0..999) { l = [l]; }", "list nesting limit of 256")]
#[case("for (i in 0..1e18) {}", "evaluation step limit of 10 million")]
#[case(r#"let s = pad ("", 999999); for (i in 0..1e9) { s == s; }"#, "evaluation step limit")]
#[case("for (i in 0..1e9) { Panel (0, 0, 1, 1); }", "control limit of 100,000")]
#[case("let p = getRoot (); for (i in 0..999) { p { p = Panel (0, 0, 1, 1); } }", "nesting limit")]
#[case("for (i in 0..1e9) { After (9, Main); }", "timer limit of 100,000")]
#[case(r#"for (i in 0..1e9) { Action ("a"); }"#, "action limit of 100,000")]
#[case("After (0, Main);", "evaluation step limit")]
#[case("Panel (1e10, 0, 1, 1);", "number size limit")]
fn runaway_work_is_refused(#[case] body: &str, #[case] limit: &str) {
    assert_refused(body, limit);
}

#[rstest]
#[case("(", ")")]
#[case("[", "]")]
#[case("abs (", ")")]
#[case("-", "")]
#[case("getRoot () {", "}")]
fn brackets_nest_250_deep_but_not_200_000(#[case] open: &str, #[case] close: &str) {
    let nest = |depth| format!("Main () {{ {}1{}; }}", open.repeat(depth), close.repeat(depth));
    shown(Screen::from_source(&nest(250).replace("1}", "}")));
    let source = nest(200_000);
    let errors = errors(&source);
    assert_eq!((errors.len(), errors[0].message.as_str()), (1, "over the nesting limit of 256"));
    assert!(errors.to_string().len() < 1000, "only a part of the long line is shown");
    assert!(SyntaxTree::parse(&source).to_string() == source);
}

#[test]
fn long_flat_expressions_need_no_depth() {
    let mut rig = Rig::new("");
    assert_eq!(rig.eval(&vec!["1"; 300_000].join("+")), "300000");
    assert_eq!(rig.eval(&format!("getRoot (){}.w", ".getRoot ()".repeat(30_000))), "1280");
    rig.exec(&format!(r#"{} {{ Action ("last"); }}"#, "if (0) {} else ".repeat(30_000)));
    assert_eq!(rig.log(), "last");
}

#[test]
fn a_screen_holds_100_000_controls() {
    let rig = Rig::new("for (i in 0..100000) { Text (0, i, i); }");
    assert_eq!(rig.controls().len(), 100_000);
}

#[test]
fn a_source_may_have_4_mib_and_no_more() {
    let source = format!("Main () {{}}{}", " ".repeat((4 << 20) - 10));
    shown(Screen::from_source(&source));
    assert_eq!(errors(&(source + " "))[0].message, "over the layout source limit of 4 MiB");
}

#[test]
fn a_screen_works_on_after_a_runaway_call() {
    let mut rig = Rig::with(r#"Watch ("n", More);"#, r#"More (n) { Set ("n", n + 1); }"#);
    assert!(rig.run(r#"Set ("n", 0)"#).unwrap_err()[0].message.contains("step limit"));
    assert_eq!(rig.idle(2).eval("1 + 1"), "2");
}

#[rstest]
#[case::timers("F () { After (1, F); After (1, F); }")]
#[case::steps(r#"F () { After (1, F); Watch ("n", G); G (0); } G (n) { Set ("n", n + 1); }"#)]
fn a_runaway_handler_does_not_run_away_again_on_every_tick(#[case] functions: &str) {
    let mut rig = Rig::with("After (1, F);", functions);
    rig.advance(Millis(20));
    assert!(rig.error().unwrap()[0].message.contains("limit"));
    assert!(rig.is_still());
}
