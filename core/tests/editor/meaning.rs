//! A control that is moved, copied or renamed stays what it was, with all that belongs to it.

use anglerfish_core::input::{Event, Key};
use rstest::rstest;

use crate::desk::Desk;

/// A `Main` with a statement on each line.
fn lines(statements: &str) -> String {
    format!("Main ()\n{{\n    {}\n}}\n", statements.replace('\n', "\n    "))
}

fn drop_row(desk: &mut Desk, from: usize, on: usize, down: f32) {
    let (from, mut to) = (desk.row("tree", from), desk.row("tree", on));
    to.y += down;
    desk.user.drag(from, to);
}

#[test]
fn a_variable_that_would_mean_something_else_in_a_new_parent_is_written_out() {
    let source = lines(
        "let k = 150;\nlet y = 200;\nPanel (100, 100, 300, 200)\n{\n    let k = 20;\n    \
        Button (k, k, 100, 40, \"In\");\n}\nButton (k, y, 100, 40, \"Out\");",
    );
    let mut desk = Desk::open(&source);
    let rects = desk.rects();
    drop_row(&mut desk, 2, 0, 0.0);
    assert!(
        desk.text().contains("        Button (50, y - 100, 100, 40, \"Out\");"),
        "{}",
        desk.text()
    );
    assert_eq!(desk.rects(), rects);

    drop_row(desk.keys("ctrl+z"), 1, 2, 12.0);
    assert!(desk.text().contains("\n    Button (120, 120, 100, 40, \"In\");"), "{}", desk.text());
}

#[test]
fn a_variable_with_no_one_value_stops_a_move() {
    let source = lines(
        "Panel (0, 0, 400, 400)\n{\n    for (i in 0..2) { Text (i, 0, \"a\"); Text (i, 50, \"b\"); }\n}\nText (500, 0, \"c\");",
    );
    let mut desk = Desk::open(&source);
    drop_row(&mut desk, 1, 5, 12.0);
    assert_eq!(
        (desk.text(), &*desk.status()),
        (&*source, "Not done: it uses `i`, which it would not have there")
    );
}

const FINISHED: &str = "let b = Panel (500, 100, 100, 40);\nText (0, 0, \"other\");\nb.alpha = 0.5;\nb { Text (1, 1, \"in\"); }\nlet b = 3;";

#[rstest]
#[case::duplicate("ctrl+d")]
#[case::paste("ctrl+c ctrl+v")]
fn a_copy_has_the_later_statements_that_finish_its_original(#[case] keys: &str) {
    let mut desk = Desk::open(&lines(FINISHED));
    desk.keys("tab").keys(keys);
    let copy = "\n    let b2 = Panel (510, 110, 100, 40);\n    b2.alpha = 0.5;\n    b2 { Text (1, 1, \"in\"); }\n";
    assert_eq!(desk.text().replace(copy, "\n"), lines(FINISHED));
    assert_eq!(desk.controls().iter().filter(|it| it.alpha == 0.5).count(), 4);
}

#[rstest]
#[case("ctrl+x", "Text (0, 0, \"other\");\nlet b = 3;")]
#[case(
    "pageup",
    "Text (0, 0, \"other\");\nlet b = Panel (500, 100, 100, 40);\nb.alpha = 0.5;\nb { Text (1, 1, \"in\"); }\nlet b = 3;"
)]
fn those_statements_go_with_it(#[case] keys: &str, #[case] expected: &str) {
    let source = FINISHED.replace(
        "Text (0, 0, \"other\");\nb.alpha = 0.5;",
        "b.alpha = 0.5;\nText (0, 0, \"other\");",
    );
    assert_eq!(Desk::open(&lines(&source)).keys("tab").keys(keys).text(), lines(expected));
}

#[test]
fn a_copy_has_its_path_and_no_sums_that_were_not_typed() {
    let mut desk = Desk::open(
        "Main () { Pair (100); }\nPair (x) { Text (0, 0, \"b\"); let path = KeyPoints ([[x, 0], [9, 9]]); \
        Text (x + 100, 1+1, \"a\").animateCenterKeyPointList (path, 0, 100); }",
    );
    let copy = "Text (200, 1+1, \"a\").animateCenterKeyPointList (KeyPoints ([[100, 0], [9, 9]]), 0, 100);\n";
    assert_eq!(desk.keys("tab tab ctrl+c").clipboard, copy);
}

#[test]
fn a_paste_says_when_the_files_function_is_not_the_clipboards() {
    let mut desk = Desk::open("Main () { }\nCard (x) { return Text (x, 0, \"a\"); }");
    desk.paste("Main () { Card (1); } Card (x) {\n return Text (x, 0, \"a\"); // The same.\n}");
    assert!(!desk.status().contains("Card"));
    desk.paste("Main () { Card (2); } Card (x) { return Text (x, 0, \"b\"); }");
    assert_eq!(
        (desk.controls().len(), &*desk.status()),
        (2, "Pasted, but with this file's own `Card`, which differs")
    );
}

#[rstest]
#[case("note", "note")]
#[case("two words", "find (\"two words\")")]
#[case("a; Quit ()", "find (\"a; Quit ()\")")]
#[case("taken", "find (\"taken\")")]
#[case("for", "find (\"for\")")]
fn code_follows_a_new_name(#[case] name: &str, #[case] written: &str) {
    let source = |name: &str, written: &str| {
        format!(
            "Main () {{ Text (0, 0, \"a\", name: \"{name}\"); }}\n\
            Go (taken) {{ {written}.text = \"b\"; if (exists (\"{name}\")) {{ let msg = 1; return msg; }} }}"
        )
    };
    assert_eq!(
        Desk::open(&source("msg", "msg")).keys("tab").set("name", name).text(),
        source(name, written)
    );
}

#[test]
fn a_comment_on_a_controls_line_goes_where_it_goes() {
    let [a, b, c] =
        ["Text (0, 0, \"a\"); // A", "Text (0, 20, \"b\"); /* B */", "Text (0, 40, \"c\"); // C"];
    let mut desk = Desk::open(&lines(&[a, b, c].join("\n")));
    assert_eq!(desk.keys("tab pageup").text(), lines(&[b, a, c].join("\n")));
    desk.keys("ctrl+z").click_at([4.0, 10.0]);
    desk.user.send([Event::KeyDown(Key::Shift)]);
    desk.click_at([4.0, 50.0]).user.send([Event::KeyUp(Key::Shift)]);
    assert!(
        desk.keys("ctrl+g")
            .text()
            .ends_with(&format!("{{\n        {a}\n        {c}\n    }}\n}}\n")),
        "{}",
        desk.text()
    );
}

#[test]
fn ungrouping_keeps_every_comment_and_names_what_it_takes_away() {
    let mut desk = Desk::open(&lines(
        "Group (100, 100, 400, 300, alpha: 0.5).animateAlpha (1, 0, 9) // Above.\n{ // Opens.\n    Text (10, 10, \"a\");\n} // Closes.",
    ));
    assert_eq!(
        desk.keys("tab ctrl+shift+g").text(),
        lines("// Above.\n// Opens.\nText (110, 110, \"a\"); // Closes.")
    );
    assert_eq!(desk.status(), "Ungrouped. These went with it: alpha, animateAlpha");
}

#[test]
fn grouping_warns_that_a_move_will_be_clipped() {
    let mut desk = Desk::main("Panel (100, 100, 200, 50).animateCenter (500, 125, 0, 600);");
    assert!(desk.keys("tab ctrl+g").status().contains("only inside its edges"));
    assert!(
        !Desk::main("Panel (0, 0, 9, 9).animateAlpha (0.5, 0, 9);")
            .keys("tab ctrl+g")
            .status()
            .contains("edges")
    );
}

#[rstest]
#[case("delete", r#"["B" + 1, "C"]"#)]
#[case("pageup", r#"["B" + 1, "A", "C"]"#)]
#[case("shift+pageup", r#"["B" + 1, "C", "A"]"#)]
#[case("tab pagedown", r#"["B" + 1, "A", "C"]"#)]
#[case("ctrl+d", r#"["A", "A", "B" + 1, "C"]"#)]
fn the_labels_of_tabs_follow_their_pages(#[case] keys: &str, #[case] labels: &str) {
    let pages = "Group (0, 0, 9, 9); ".repeat(3);
    let mut desk =
        Desk::main(&format!(r#"Tabs (0, 0, 300, 200, ["A", "B" + 1, "C"]) {{ {pages}}}"#));
    assert!(desk.keys("tab tab").keys(keys).text().contains(labels), "{}", desk.text());
}

#[test]
fn a_controls_own_move_and_path_go_with_it_but_not_those_of_other_code() {
    let source = |x: u32| {
        format!(
            "Panel ({x}, 0, 20, 20, name: \"a\").animateCenter ({}, 10, 0, 600); \
            Panel ({x}, 50, 20, 20).animateCenterKeyPointList (KeyPoints ([[{}, 60], [{}, 90]]), 0, 600); \
            a.animateCenter (7, 7, 900, 9);",
            x + 300,
            x + 10,
            x + 90
        )
    };
    assert_eq!(Desk::main(&source(100)).keys("ctrl+a shift+right").body(), source(110));
}

#[rstest]
#[case(r#"Text (0, 0, "two\nlines");"#, "!", r#"Text (0, 0, "two\nlines!");"#)]
#[case(r#"Text (0, 0, "↵\ta");"#, "↵b", r#"Text (0, 0, "↵\ta\nb");"#)]
#[case(
    r#"List (0, 0, 90, 90, ["a|b", " c", 5, "d"]);"#,
    "z|e",
    r#"List (0, 0, 90, 90, ["a|b", " c", 5, "dz", "e"]);"#
)]
fn typing_in_a_field_changes_only_what_is_typed(
    #[case] before: &str,
    #[case] typed: &str,
    #[case] after: &str,
) {
    assert_eq!(Desk::main(before).keys("tab enter end").write(typed).keys("enter").body(), after);
}

#[test]
fn the_animation_page_changes_all_of_the_selection() {
    let source = |first: &str, second: &str| {
        format!("Panel (0, 0, 9, 9){first}; Panel (0, 20, 9, 9).animateAlpha (0.5, 0, 9){second};")
    };
    let slide = |delay, rest| format!(".animateFrom (-10, 0, {delay}, {rest})");
    let mut desk = Desk::main(&source("", ""));
    desk.keys("ctrl+a")
        .animate("Slide in from the left")
        .click("curve_bounce")
        .fill("track.duration", "250")
        .fill("track.delay", "+=10");
    assert_eq!(
        desk.body(),
        source(&slide(10, "250, \"out bounce\""), &slide(70, "250, \"out bounce\""))
    );
    assert_eq!(desk.click("removeTrack").body(), source("", ""));
}

#[test]
fn a_box_shows_no_place_for_its_children_and_keeps_a_locked_one_where_it_is() {
    let source = "Column (0, 0, 90, 90) { Text (0, 0, \"a\" /* @locked */); Text (0, 0, \"b\"); }";
    let mut desk = Desk::main(source);
    assert_eq!(desk.keys("tab tab down pageup").body(), source);
    let shown = ["property_x", "property_w"]
        .map(|name| desk.user.app().interface().control(name).is_some());
    assert_eq!(shown, [false, true]);
}

#[test]
fn saving_works_while_the_colour_picker_is_open() {
    let mut desk = Desk::main("Panel (0, 0, 90, 90);");
    desk.keys("tab").scroll_to("fill").click("chip_fill").click("spectrum").keys("ctrl+s");
    assert!(desk.saved().contains("fill: \"#"), "{}", desk.saved());
}
