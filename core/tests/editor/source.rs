//! The source pane, and new handlers.

use anglerfish_core::math::vec2;

use crate::desk::Desk;

const TWO: &str = "\u{feff}Main ()\r\n{\r\n\tText (10, 0, \"é\");\r\n\tText (20, 0, \"b\", name: \"b\");\r\n}\r\n";

/// Clicks past the end of a line.
fn click_line(desk: &mut Desk, line: usize) -> &mut Desk {
    let at = desk.row("source", line) + vec2(600.0, 0.0);
    desk.user.wait(30).click_at(at);
    desk
}

#[test]
fn typing_changes_the_canvas_and_keeps_the_files_line_ends_and_a_run_of_it_is_one_step() {
    let mut desk = Desk::open(TWO);
    click_line(&mut desk, 2).keys("enter");
    for letter in "Meter (0, 0, 99, 9);".chars() {
        desk.write(&letter.to_string());
    }
    assert_eq!(desk.text(), TWO.replace("é\");", "é\");\r\n\tMeter (0, 0, 99, 9);"));
    assert_eq!((desk.controls().len(), &*desk.heading()), (3, "Meter"));
    assert_eq!(desk.keys("ctrl+z").text(), TWO.replace("é\");", "é\");\r\n\t"));
    assert_eq!(desk.keys("ctrl+z").user.control("source").text.as_deref(), Some(TWO));
    assert_eq!(desk.keys("ctrl+y ctrl+y ctrl+s").saved(), desk.text());
    assert_eq!(desk.controls().len(), 3);
}

#[test]
fn errors_show_as_they_are_typed_over_the_last_good_layout_and_go_when_mended() {
    let mut desk = Desk::open(TWO);
    click_line(&mut desk, 2).write("Buton ();");
    assert!(desk.user.shows("did you mean `Button`?") && desk.user.control("errors").visible);
    assert!(desk.user.labels().contains(&"é".to_owned()));
    assert!(desk.keys("escape").click("addText").status().contains("Mend the errors"));
    desk.click("errors").keys("shift+end delete");
    assert_eq!((desk.text(), desk.user.control("errors").visible), (TWO, false));
}

#[test]
fn a_file_that_opens_with_errors_is_mended_in_the_pane() {
    let mut desk = Desk::open("Main ()\n{\n    Text (0, 0, 1)\n    Text (0, 0, 2);\n}\n");
    assert_eq!(desk.click("errors").write(";").controls().len(), 2);
}

#[test]
fn the_selection_follows_the_caret_and_the_caret_the_selection() {
    let lines: String = (0..40)
        .map(|n| format!("    Text (0, {}, \"t{n}\");\n", n * 18))
        .collect::<Vec<_>>()
        .concat();
    let mut desk = Desk::open(&format!("Main ()\n{{\n{lines}}}\n"));
    assert_eq!(click_line(&mut desk, 2).heading(), "Text “t0”");
    assert_eq!(desk.keys("down down home").heading(), "Text “t2”");
    assert_eq!(desk.keys("ctrl+home").heading(), "");
    assert!(!desk.user.shows("540"));
    desk.click_at([5.0, 549.0]);
    assert!(desk.user.labels().iter().any(|label| label.contains("\"t30\"")));
}

#[test]
fn a_function_stays_on_the_canvas_through_the_errors_of_typing_in_it() {
    let mut desk = Desk::open("Main () { }\nDot (x) { Panel (x, 0, 9, 9); }");
    desk.choose("function", "Dot");
    click_line(&mut desk, 1).keys("left").write("Text (").write("x, 0, 1);");
    assert_eq!(
        (desk.controls().len(), desk.user.control("function").text.unwrap()),
        (2, "Dot ▾".into())
    );
}

#[test]
fn a_new_handler_works_at_once_and_typing_replaces_its_statement() {
    let source = "Main () {\n\tButton (0, 0, 200, 60, \"Dive again!\");\n}";
    let mut desk = Desk::open(source);
    desk.keys("tab").scroll_to("onClick").click("handler_onClick");
    let handler = "\n\nDiveAgainClicked (button) {\n\tAction (\"diveAgain\");\n}\n";
    assert_eq!(desk.text(), source.replace("!\"", "!\", onClick: DiveAgainClicked") + handler);
    desk.write("button.text = \"Diving\";").keys("f5").click_at([100.0, 30.0]);
    assert_eq!(desk.controls()[0].text.as_deref(), Some("Diving"));
    assert_eq!(desk.keys("f5 ctrl+z ctrl+z").text(), source);
}

#[test]
fn the_same_button_goes_to_a_handler_that_there_is_and_names_stay_unique() {
    let mut desk = Desk::open(
        "Main () { Slider (0, 0, 99, 9, onFocus: SliderChanged); }\nSliderChanged () { }",
    );
    desk.keys("tab").scroll_to("onFocus").click("handler_onFocus").write("/* Here. */ ");
    assert!(desk.text().ends_with("\n/* Here. */ SliderChanged () { }"));
    desk.keys("escape tab").scroll_to("onChange").click("handler_onChange");
    assert!(
        desk.text()
            .ends_with("SliderChanged2 (slider, value)\n{\n    Action (\"slider\", value);\n}\n")
    );
}
