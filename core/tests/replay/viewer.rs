use anglerfish_core::draw::{Color, Draw, DrawList};
use anglerfish_core::input::Script;
use anglerfish_core::replay::{Replay, Replayable, Viewer};
use anglerfish_core::sim::{App, Request, Simulation};
use rstest::rstest;

use crate::{Walk, walk};

fn watch<S: Replayable>(script: &str) -> Viewer<S> {
    let replay = Replay::from_bytes("a.replay", &walk(2000).replay().to_bytes()).unwrap();
    let mut viewer = Viewer::new(replay).unwrap();
    let script = Script::parse("script", script.replace("; ", "\n").as_bytes()).unwrap();
    script.snapshots().for_each(|input| viewer.step(&input));
    viewer
}

#[rstest]
#[case::plays("100 end", 100)]
#[case::pauses("10 tap space; 100 end", 10)]
#[case::a_held_space_toggles_once("10 down space; 20 down space; 100 end", 10)]
#[case::steps("10 tap .; 11 tap .; 12 tap ,; 100 end", 11)]
#[case::faster("0 tap up; 0 tap up; 100 end", 400)]
#[case::slower("0 tap down; 0 tap down; 100 end", 25)]
#[case::skips("0 tap space; 1 tap right; 2 tap right; 3 tap left; 9 end", 300)]
#[case::to_the_end("0 tap end; 9 end", 2000)]
#[case::back_from_the_end("0 tap end; 9 tap ,; 10 end", 1999)]
#[case::starts_again("0 tap end; 9 tap space; 19 end", 10)]
#[case::clicks_the_bar("0 tap space; 1 move 640 645; 1 click; 9 end", 1000)]
#[case::drags_past_the_bar("5 move 640 645; 5 press; 7 move 0 9; 20 end", 0)]
#[case::clicks_the_picture("1 move 640 300; 1 click; 9 end", 9)]
#[case::the_inspector_pauses("10 tap i; 100 end", 10)]
#[case::the_inspector_has_the_arrows("0 tap i; 1 tap up; 2 tap space; 12 end", 10)]
#[case::the_inspector_seeks("0 tap i; 1 tap end; 9 tap ,; 12 end", 1999)]
fn the_controls_lead_to_the_state_of_the_right_tick(#[case] script: &str, #[case] tick: u64) {
    assert_eq!(watch::<Walk>(script).playback().sim(), walk(tick).sim());
}

#[test]
fn it_rests_only_when_paused_and_done_seeking() {
    let still =
        ["5 end", "0 tap end; 1 end", "0 tap end; 9 end"].map(|s| watch::<Walk>(s).is_still());
    assert_eq!(still, [false, false, true]);
}

#[test]
fn escape_quits() {
    assert_eq!(watch::<Walk>("3 tap escape").take_requests(), [Request::Quit]);
}

#[test]
fn a_desync_is_shown() {
    let mut list = DrawList::new();
    watch::<Walk<1, 70>>("200 end").draw(&mut list, 1.0);
    assert!(list.labels().any(|label| label.text.string.ends_with("since tick 120")));
}

/// The inspector's rows, each with a star if it is marked as changed.
fn rows(script: &str) -> Vec<String> {
    let mut list = DrawList::new();
    watch::<Walk>(script).draw(&mut list, 1.0);
    let rows = list.labels().filter(|it| it.text.rect.x > 700.0 && it.text.rect.y < 590.0);
    let star = |color| if color == Color::WHITE { "" } else { "*" };
    rows.map(|it| format!("{}{}", it.text.string, star(it.text.color))).collect()
}

#[rstest]
#[case::on("0 tap i; 1 tap .; 2 tap .; 9 end", 2)]
#[case::back("0 tap i; 1 tap end; 9 tap ,; 19 end", 1999)]
fn the_inspector_lists_the_fields_and_marks_what_changed(#[case] script: &str, #[case] tick: u64) {
    let trail = walk(tick).sim().trail;
    assert_eq!(
        rows(script)[..3],
        [format!("tick: {tick}*"), format!("trail: {trail}*"), "stride: 1".into()]
    );
}

#[rstest]
#[case::closed("9 end", 0)]
#[case::closed_again("0 tap i; 5 tap i; 9 end", 0)]
#[case::the_first_group_is_unfolded("0 tap i; 9 end", 6)]
#[case::by_keys("0 tap i; 1 tap pagedown; 2 tap up; 3 tap up; 4 tap enter; 9 end", 4)]
#[case::by_a_click("0 tap i; 1 move 900 100; 1 click; 9 end", 4)]
#[case::a_value_does_not_fold("0 tap i; 1 tap enter; 2 wheel -99; 9 end", 6)]
fn the_inspector_folds_groups(#[case] script: &str, #[case] count: usize) {
    assert_eq!(rows(script).len(), count, "{:?}", rows(script));
}
