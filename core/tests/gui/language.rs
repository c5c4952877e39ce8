//! Values, operators, statements and built-in functions.

use anglerfish_core::gui::{Layout, Screen, Value};
use rstest::rstest;

use crate::rig::{Rig, assert_refused, shown};

#[track_caller]
fn assert_values(table: &[(&str, &str)]) {
    let mut rig = Rig::new("");
    for (expression, expected) in table {
        assert_eq!(rig.eval(expression), *expected, "{expression}");
    }
}

#[test]
fn operators_bind_and_associate_as_in_c() {
    assert_values(&[
        ("1 + 2 * 3", "7"),
        ("(1 + 2) * 3", "9"),
        ("10 - 4 - 3", "3"),
        ("64 / 4 / 2", "8"),
        ("-7 % 4", "-3"),
        ("2 - -3 * -2", "-4"),
        ("1 + 1 < 3 == true", "true"),
        ("[2 <= 2, 2 >= 3, 2 > 1, 2 != 2]", "[true, false, true, false]"),
        ("true || false && false", "true"),
        ("!true || !0", "true"),
        (r#""reef" < "maw""#, "false"),
        ("[1, [2, 3]] == [1, [2, 3]]", "true"),
        (r#"1 == "1""#, "false"),
        ("-[1, [2, 3]][1][0]", "-2"),
    ]);
}

#[test]
fn logic_stops_as_soon_as_it_knows() {
    assert_values(&[
        (r#"false && Error ("no")"#, "false"),
        (r#"true || Error ("no")"#, "true"),
        (r#"0 && Error ("no") || "yes""#, "true"),
        (r#"[!"", ![], !Get ("unset"), ![0]]"#, "[true, true, true, false]"),
    ]);
}

#[test]
fn plus_joins_and_whole_numbers_have_no_point() {
    assert_values(&[
        (r#""Row " + (0 + 1) + ".1""#, "Row 1.1"),
        (r#"1 + 2 + "a" + 1 + 2"#, "3a12"),
        (r#""" + 6 / 2 + " " + 1 / 4 + " " + -0 + " " + true"#, "3 0.25 0 true"),
        ("[1.50, .5, 1e3, 2E-2, 123456789012]", "[1.5, 0.5, 1000, 0.02, 123456789012]"),
        ("[1] + [2, 3,]", "[1, 2, 3]"),
        (r#""\"\\\n\t\u{1F41F}""#, "\"\\\n\t🐟"),
        (r#""// not /* a comment""#, "// not /* a comment"),
        ("1 /* one */ + // and\n 2", "3"),
    ]);
}

#[test]
fn the_built_in_functions_do_what_they_say() {
    assert_values(&[
        ("[abs (-2), floor (-1.5), ceil (1.2), round (2.5), sqrt (81)]", "[2, -2, 2, 3, 9]"),
        ("[sin (90), cos (180), min (2, 1), max (2, 1)]", "[1, -1, 1, 2]"),
        ("[clamp (-1, 0, 9), clamp (4, 0, 9), clamp (10, 0, 9)]", "[0, 4, 9]"),
        (r#"[ease ("in cubic", 0.5), ease ("2 10", 7)]"#, "[0.125, 1]"),
        (r#"pick (1, "a", "b") + pick (0, "a", "b")"#, "ab"),
        (r#"[fixed (1.5, 2), pad (7, 2, "0"), pad (123, 2)]"#, "[1.50, 07, 123]"),
        (r#"number (" 1.5 ") + number ("x", 2)"#, "3.5"),
        (r#"[len ("e\u{301}el"), len ([1, [2, 3]])]"#, "[3, 2]"),
        (r#"[slice ("angler", 1, 3), slice ([1, 2, 3], 1), slice ([1], 5)]"#, "[ng, [2, 3], []]"),
        (r#"[contains ("reef", "ee"), contains ([1, 2], 3)]"#, "[true, false]"),
        (r#"join (split ("a,b", ",") + split ("cd", ""), "-")"#, "a-b-c-d"),
        (r#"upper ("é") + lower ("É") + trim (" x ")"#, "Ééx"),
    ]);
}

#[rstest]
#[case("let a = 1; a = a + 1; return a;", "2")]
#[case("let a = 1; if (true) { let a = a + 1; a = 9; } return a;", "1")]
#[case(r#"let s = ""; for (i in 2..5) { s = s + i; } return s;"#, "234")]
#[case("let n = 0; for (i in 3..3) { n = 1; } for (i in 3..1) { n = 2; } return n;", "0")]
#[case("let n = 0; for (i in 0..3) { i = 100; n = n + 1; } return n;", "3")]
#[case(
    "let n = 0; for (row in [[1, 2], [3]]) { for (x in row) { n = n * 10 + x; } } return n;",
    "123"
)]
#[case("for (i in 0..9) { if (i * i > 10) { return i; } } return -1;", "4")]
#[case("if (0) { return 1; } else if (2 > 1) { return 2; } else { return 3; }", "2")]
#[case("if (0) { return 1; } else if (0) { return 2; } else { return 3; }", "3")]
#[case("return; Error (\"unreached\");", "")]
fn statements_run_in_order_and_in_scope(#[case] statements: &str, #[case] result: &str) {
    assert_eq!(shown(Rig::new("").run(statements)).to_string(), result);
}

#[test]
fn functions_stand_in_any_order_and_may_recurse() {
    let functions = "
        Odd (n) { return n != 0 && Even (n - 1); }
        Even (n) { return n == 0 || Odd (n - 1); }
        Fib (n) { if (n < 2) { return n; } return Fib (n - 1) + Fib (n - 2); }
        abs (x) { return 42; }";
    assert_eq!(Rig::with("", functions).eval("[Even (7), Fib (15), abs (1)]"), "[false, 610, 42]");
}

#[test]
fn a_file_needs_no_main_when_another_function_is_called() {
    let source = r#"Pair (y, n) { Text (0, y, n + ".1"); Text (0, y + 30, n + ".2"); return y; }"#;
    let mut rig = Rig::from(Screen::new(&shown(Layout::from_source(source))));
    assert_eq!(shown(rig.call("Pair", &[5.into(), 1.into()])), Value::from(5));
    assert_eq!(rig.exec("Pair (90, 2)").texts(), ["1.1", "1.2", "2.1", "2.2"]);
    let report = rig.call("Main", &[]).unwrap_err().to_string();
    assert!(report.contains("call another function: Pair"), "{report}");
    assert!(rig.call("Pair", &[]).unwrap_err()[0].message.contains("takes 2 arguments"));
}

#[test]
fn error_stops_the_call_with_its_message() {
    let mut rig = Rig::new("");
    let errors = rig.run(r#"Text (0, 0, "a"); Error ("no " + 2); Text (0, 0, "b");"#).unwrap_err();
    assert_eq!((errors[0].message.as_str(), rig.texts()), ("no 2", vec!["a".to_owned()]));
}

#[test]
fn controls_made_in_a_block_go_inside_at_any_call_depth() {
    let mut rig = Rig::with(
        r#"Panel (100, 100, 200, 200, name: "menu") { Card (name: "card") { Text (1, 1, "", name: "in"); } }
           Text (1, 1, "", name: "out");"#,
        "Card () { Panel (0, 0, 5, 5) { return Panel (10, 10, 50, 50); } }",
    );
    rig.exec(r#"menu { Text (2, 2, "", name: "late"); }"#);
    assert_eq!(["in", "out", "late"].map(|name| rig.rect(name)[0]), [111.0, 1.0, 102.0]);
}

#[test]
fn a_control_is_reached_by_its_name_however_it_got_it() {
    let mut rig = Rig::with(
        r#"Text (1, 0, "", name: "twin"); Text (2, 0, "", name: "twin");
           Text (3, 0, "").setName ("called"); let t = Text (4, 0, ""); t.name = "assigned";
           Text (5, 0, "", name: "row" + 1); Text (6, 0, "", name: "two words");"#,
        r#"Xs () { return [twin.x, called.x, assigned.x, row1.x, find ("two words").x]; }"#,
    );
    assert_eq!(rig.eval("Xs ()"), "[2, 3, 4, 5, 6]");
    rig.exec("twin.remove (); called.remove ();");
    assert_eq!(rig.eval(r#"[twin.x, exists ("called"), exists ("twin")]"#), "[1, false, true]");
}

#[rstest]
#[case("1 / 0;", "division by zero")]
#[case("sqrt (-1);", "not a finite number")]
#[case("1e308 * 10;", "not a finite number")]
#[case("[1, 2][2];", "no item 2 in a list of 2")]
#[case("[1, 2][-1];", "no item -1")]
#[case("[1, 2][0.5];", "no item 0.5")]
#[case(r#"1 < "2";"#, "cannot compare a number with a string")]
#[case(r#""a" * 2;"#, "expected a number, found a string")]
#[case("for (i in 3) {}", "to count, write `0..n`")]
#[case(r#"number ("1,5");"#, "not a number")]
#[case("let p = Panel (0, 0, 1, 1); p.remove (); p.x = 1;", "has been removed")]
fn a_meaningless_operation_is_an_error(#[case] body: &str, #[case] words: &str) {
    assert_refused(body, words);
}
