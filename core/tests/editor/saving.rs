//! Saving, closing, broken files, and changes on disk.

use std::sync::Arc;

use anglerfish_core::gui::Editor;
use anglerfish_core::input::Notice;
use rstest::rstest;

use crate::desk::{Desk, Disk, PATH};

const NOTEPAD: &str = "\u{feff}// A menu.\r\nMain ()\r\n{\r\n\tButton (100 , 100,200, 100, \"Go\"); /* 100 */ \r\n\r\n\tText (100, 400, \"100\");\r\n}";
const OURS: &str = "Main () { Text (1, 0, 0); }";
const THEIRS: &str = "Main () { Text (0, 0, 0); } // Theirs";

fn modified() -> Desk {
    let mut desk = Desk::main("Text (0, 0, 0);");
    desk.keys("tab right");
    desk
}

fn is_asking(desk: &Desk) -> bool {
    desk.user.control("question").visible
}

#[test]
fn a_crlf_file_with_comments_is_not_written_by_closing_or_by_saving_untouched() {
    let mut desk = Desk::open(NOTEPAD);
    desk.keys("tab ctrl+s").notify(Notice::CloseRequested);
    assert_eq!((desk.has_quit, desk.writes, desk.saved()), (true, 0, NOTEPAD.into()));
}

#[test]
fn a_drag_changes_only_the_numbers_of_that_control() {
    let mut desk = Desk::open(NOTEPAD);
    desk.drag([200.0, 150.0], [260.0, 180.0]).keys("ctrl+s");
    assert_eq!(desk.saved(), NOTEPAD.replace("(100 , 100,", "(160 , 130,"));
    assert!(!desk.user.app().is_modified());
}

#[test]
fn a_host_that_saves_copies_is_asked_every_time_whatever_the_file_holds() {
    let disk = Arc::new(Disk::default());
    disk.write(PATH, OURS);
    let mut desk =
        Desk::of(Editor::open(disk.clone(), PATH).unwrap().saving_copies(), disk.clone());
    desk.keys("ctrl+s ctrl+s");
    disk.write(PATH, THEIRS);
    desk.keys("ctrl+s");
    assert_eq!((desk.writes, is_asking(&desk), desk.saved()), (3, false, OURS.into()));
}

#[test]
fn a_new_layout_is_written_when_it_is_first_saved() {
    let disk = Arc::new(Disk::default());
    let mut desk = Desk::of(Editor::create(disk.clone(), PATH).unwrap(), disk);
    assert_eq!(desk.keys("ctrl+s").saved(), "Main ()\n{\n}\n");
}

#[rstest]
#[case("Save", true, 1)]
#[case("Discard", true, 0)]
#[case("Cancel", false, 0)]
fn closing_with_unsaved_work_asks(
    #[case] answer: &str,
    #[case] quits: bool,
    #[case] writes: usize,
) {
    let mut desk = modified();
    assert!(!desk.notify(Notice::CloseRequested).has_quit);
    desk.user.click_label(answer);
    assert_eq!((desk.serve().has_quit, desk.writes, is_asking(&desk)), (quits, writes, false));
}

#[test]
fn a_failed_save_keeps_the_old_file_and_the_work() {
    let mut desk = modified();
    let old = desk.saved();
    desk.is_full = true;
    desk.keys("ctrl+q").click("answer0");
    assert!(desk.user.shows("the disk is full") && !desk.has_quit);
    assert_eq!((desk.saved(), desk.text(), desk.user.app().is_modified()), (old, OURS, true));
    assert_eq!(desk.click("answer1").clipboard, OURS);
    desk.is_full = false;
    assert_eq!(desk.keys("ctrl+s").saved(), OURS);
    assert_eq!(desk.user.app().save_failure(), None);
}

#[rstest]
fn a_file_changed_on_disk_is_not_overwritten_unasked(#[values(true, false)] is_noticed: bool) {
    let mut desk = modified();
    desk.disk.write(PATH, THEIRS);
    if is_noticed {
        desk.notify(Notice::Changed(PATH.into()));
    }
    assert!(is_asking(desk.keys("ctrl+s")));
    desk.keys("ctrl+s enter ctrl+s escape");
    assert_eq!((desk.saved(), desk.text()), (THEIRS.into(), OURS));
    assert_eq!(desk.keys("ctrl+s").click("answer0").saved(), OURS);
}

#[test]
fn leave_to_overwrite_covers_only_the_version_that_was_asked_about() {
    let mut desk = modified();
    desk.disk.write(PATH, THEIRS);
    desk.keys("ctrl+s").disk.write(PATH, "// Newer still");
    assert!(is_asking(desk.click("answer0")));
    assert_eq!(desk.writes, 0);
}

#[test]
fn reloading_over_unsaved_work_can_be_undone() {
    let mut desk = modified();
    desk.disk.write(PATH, THEIRS);
    assert_eq!(desk.keys("ctrl+s").click("answer1").text(), THEIRS);
    assert_eq!(desk.keys("ctrl+z").text(), OURS);
}

#[test]
fn a_change_to_an_included_file_shows() {
    let mut desk = Desk::with_parts("Include (\"parts.gui\"); Main () { Go (); }", "Go () { }");
    desk.disk.write("parts.gui", "Go () { Text (0, 0, 0); }");
    assert_eq!(desk.notify(Notice::Changed("parts.gui".into())).controls().len(), 1);
}

#[test]
fn a_file_with_a_syntax_error_opens_shows_it_and_is_not_damaged() {
    let broken = "Main ()\r\n{\r\n  Text (0, 0, 0);\r\n  Text (0 0, 0);\r\n}";
    let mut desk = Desk::open(broken);
    assert!(desk.user.shows("screen.gui:4:11: expected"), "{:?}", desk.user.labels());
    desk.keys("tab right delete").add("Button", [200.0, 200.0]).click("addText").keys("ctrl+s");
    assert_eq!((desk.text(), desk.writes), (broken, 0));

    desk.disk.write(PATH, broken.replace("0 0", "0, 0"));
    desk.notify(Notice::Changed(PATH.into()));
    assert!(desk.user.app().errors().is_none() && desk.controls().len() == 2);
}

#[test]
fn what_a_failing_function_made_can_still_be_edited() {
    let mut desk = Desk::main(r#"Text (0, 0, 0); Error ("Unfinished");"#);
    assert!(desk.user.shows("Unfinished"));
    assert!(desk.keys("tab right").body().starts_with("Text (1, "));
}

#[test]
fn a_file_that_is_not_text_is_refused() {
    let disk = Arc::new(Disk::default());
    disk.write(PATH, b"\xff\xfeM\0");
    assert!(Editor::open(disk, PATH).unwrap_err().to_string().contains("UTF-8"));
}
