//! Unsaved work: what the editor asks its host to keep, and takes back.

use anglerfish_core::input::Notice;
use anglerfish_core::sim::App;
use rstest::rstest;

use crate::desk::Desk;

const SAVED: &str = "Main () { Text (0, 0, 0); }";
const NEWER: &str = "Main () { Text (2, 0, 0); }";
const OLDER: &str = "Main () { Text (7, 0, 0); }";

fn unsaved(desk: &Desk) -> Vec<String> {
    let work = desk.user.app().unsaved_work();
    work.iter().map(|work| String::from_utf8(work.to_vec()).unwrap()).collect()
}

fn offered(texts: &[&str]) -> Desk {
    let mut desk = Desk::open(SAVED);
    for text in texts {
        desk.notify(Notice::Recovered(text.as_bytes().into()));
    }
    desk
}

#[rstest]
#[case::saved(|desk: &mut Desk| _ = desk.keys("ctrl+s").serve())]
#[case::undone(|desk: &mut Desk| _ = desk.keys("ctrl+z ctrl+z"))]
#[case::discarded(|desk: &mut Desk| _ = desk.keys("ctrl+q").click("answer1"))]
fn an_edit_is_unsaved_work_until_it_is(#[case] settle: fn(&mut Desk)) {
    let mut desk = Desk::open(SAVED);
    assert_eq!(unsaved(desk.keys("tab right right")), [NEWER]);
    settle(&mut desk);
    assert_eq!(unsaved(&desk), [""; 0]);
}

#[test]
fn restored_work_is_a_step_of_undo_and_leaves_the_file_alone() {
    let mut desk = offered(&[NEWER]);
    assert!(desk.user.shows("Restore unsaved work on screen.gui?"));
    assert_eq!(desk.text(), SAVED);
    desk.click("answer0");
    assert_eq!(
        (desk.text(), desk.saved(), unsaved(&desk)),
        (NEWER, SAVED.into(), vec![NEWER.into()])
    );
    assert_eq!(desk.keys("ctrl+z").text(), SAVED);
}

#[rstest]
#[case::restore_one(&["answer0"], NEWER, &[NEWER, OLDER])]
#[case::discard_one_and_restore_the_next(&["answer1", "answer0"], OLDER, &[OLDER])]
#[case::discard_both(&["answer1", "answer1"], SAVED, &[])]
#[case::cancel(&["answer2"], SAVED, &[NEWER, OLDER])]
fn only_discard_gives_work_up(#[case] answers: &[&str], #[case] text: &str, #[case] kept: &[&str]) {
    let mut desk = offered(&[NEWER, OLDER]);
    for answer in answers {
        desk.click(answer);
    }
    assert!(!desk.user.control("question").visible);
    assert_eq!(desk.text(), text);
    assert_eq!(unsaved(&desk), kept);
}

#[test]
fn work_that_the_file_already_has_is_not_offered() {
    let desk = offered(&[SAVED]);
    assert!(!desk.user.control("question").visible && unsaved(&desk).is_empty());
}
