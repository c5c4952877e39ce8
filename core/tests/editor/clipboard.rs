//! Copying, cutting and pasting, with layout source on the clipboard.

use rstest::rstest;

use crate::desk::Desk;

const MENU: &str = "Main ()
{
    Panel (100, 100, 400, 300, name: \"menu\")
    {
        // The way on.
        Button (20, 20, 200, 40, \"Go\", name: \"go\");
        go.setAlpha (0.5);
    }
}
";

#[test]
fn a_copy_is_the_source_of_the_selection_with_its_comments() {
    let mut desk = Desk::open(MENU);
    desk.keys("tab ctrl+c");
    let expected = "Panel (100, 100, 400, 300, name: \"menu\")\n{\n    // The way on.\n    \
        Button (20, 20, 200, 40, \"Go\", name: \"go\");\n    go.setAlpha (0.5);\n}\n";
    assert_eq!((&*desk.clipboard, desk.text()), (expected, MENU));
}

#[test]
fn each_paste_gets_names_of_its_own_and_a_place_clear_of_the_last() {
    let mut desk = Desk::open(MENU);
    desk.keys("tab ctrl+c ctrl+v ctrl+v");
    let corners = ["menu", "menu2", "menu3"].map(|name| desk.rect(name).x);
    assert_eq!(corners, [100.0, 110.0, 120.0]);
    assert!(desk.text().contains("name: \"go3\");\n        go3.setAlpha"), "{}", desk.text());
    assert_eq!(desk.keys("ctrl+z ctrl+z").text(), MENU);
}

#[test]
fn what_is_cut_comes_back_under_its_own_name() {
    let mut desk = Desk::main(r#"Text (5, 5, "a", name: "a");"#);
    assert_eq!(desk.keys("tab ctrl+x").body(), "");
    assert_eq!(desk.keys("ctrl+v").body(), r#"Text (5, 5, "a", name: "a");"#);
}

#[test]
fn a_cut_that_is_refused_leaves_the_clipboard_alone() {
    let source = format!("{MENU}Later () {{ go.setAlpha (1); }}");
    let mut desk = Desk::open(&source);
    desk.keys("tab tab ctrl+x");
    assert_eq!((&*desk.clipboard, desk.text()), ("", &*source));
    assert!(desk.status().contains("Not done"));
}

#[test]
fn a_copy_takes_the_values_and_the_functions_that_it_needs_to_another_file() {
    let source = r#"Include ("parts.gui");
Main () { let left = -5; let go = Entry (40-left, "Go"); }
Entry (x, text) { return Button (x, 0, 90, 30, text, fill: Gold (), onClick: Go); }
Go () { Action ("go"); }
Unused () { }"#;
    let parts = r##"Gold () { return "#ffd98a"; }"##;
    let mut from = Desk::with_parts(source, parts);
    from.keys("tab ctrl+c");
    let mut to = Desk::with_parts("Main ()\r\n{\r\n}\r\n\r\nGo () { }\r\n", parts);
    let expected = "Include (\"parts.gui\");\r\nMain ()\r\n{\r\n    Entry (45, \"Go\");\r\n}\r\n\r\nGo () { }\r\n\r\n\
        Entry (x, text) { return Button (x, 0, 90, 30, text, fill: Gold (), onClick: Go); }\r\n";
    assert_eq!(to.paste(&from.clipboard).text(), expected);
    assert_eq!(to.rects(), from.rects());
}

#[rstest]
#[case::plain("Group (0, 0, 9, 9)\n{\n    Text (0, 0, 1);\n}")]
#[case::from_windows("\u{feff}Group (0, 0, 9, 9)\r\n{\r\n  Text (0, 0, 1);\r\n}\r\n\r\n")]
#[case::indented(
    "\n        Group (0, 0, 9, 9)\n        {\n            Text (0, 0, 1);  \n        }\n"
)]
#[case::without_its_first_indent("Group (0, 0, 9, 9)\n    {\n        Text (0, 0, 1);\n    }")]
#[case::a_whole_file(
    "// Theirs.\nMain ()\n{\n  Group (0, 0, 9, 9)\n  {\n    Text (0, 0, 1);\n  }\n}\n"
)]
fn text_from_an_editor_takes_the_files_line_ends_and_indents(#[case] text: &str) {
    let mut desk = Desk::open("Main ()\r\n{\r\n\tText (50, 50, 0);\r\n}\r\n");
    let pasted = "\tGroup (0, 0, 9, 9)\r\n\t{\r\n\t\tText (0, 0, 1);\r\n\t}\r\n";
    assert_eq!(
        desk.paste(text).text(),
        format!("Main ()\r\n{{\r\n\tText (50, 50, 0);\r\n{pasted}}}\r\n")
    );
    assert_eq!(desk.heading(), "Group");
}

#[rstest]
#[case::nothing("", "no layout source")]
#[case::prose("Dear all, see you soon.", "no layout source")]
#[case::a_brace_too_many("Text (0, 0, 1); } Evil () {", "no layout source")]
#[case::an_unknown_function("Buton (0, 0, 9, 9, 1);", "unknown function `Buton`")]
#[case::too_much(&"Text (0, 0, 1);".repeat(300_000), "limit of 4 MiB")]
fn other_text_is_refused_with_the_reason(#[case] text: &str, #[case] reason: &str) {
    let mut desk = Desk::open(MENU);
    assert_eq!(desk.paste(text).text(), MENU);
    assert!(desk.status().contains(reason), "{}", desk.status());
}

#[test]
fn a_selected_container_takes_what_is_pasted_and_keeps_it_in_sight() {
    let mut desk = Desk::main("Panel (100, 100, 200, 200) { Text (0, 0, 1); }");
    desk.keys("tab").paste("Meter (900, 600, 50, 9) // Far off");
    assert!(desk.text().contains("Meter (10, 10, 50, 9); // Far off\n"), "{}", desk.status());
    assert_eq!(desk.rects()[2].min(), [110.0, 110.0].into());
}
