use anglerfish_core::draw::{Draw, DrawList};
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
