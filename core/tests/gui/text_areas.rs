//! The field of many lines.

use rstest::rstest;

use crate::rig::Rig;

/// Three lines high and about ten letters wide, between two buttons.
fn area(text: &str) -> Rig {
    Rig::new(&format!(
        r#"Button (0, 0, 99, 30, "", name: "above"); TextArea (0, 40, 120, 72, {text:?}, name: "f", focus: true, onSubmit: Submit);
        Button (0, 200, 99, 30, "", name: "below");"#
    ))
}

#[rstest]
#[case::enter("a", "tap enter | text b", "a\nb")]
#[case::up_keeps_its_column("0000\n0\n000", "tap up | tap up | text X", "000X0\n0\n000")]
#[case::home_of_a_wrapped_line("000000 111111", "tap home | text X", "000000 X111111")]
#[case::end_of_a_wrapped_line("000000 111111", "tap up | tap end | text X", "000000X 111111")]
#[case::the_very_start("a\nb", "tap ctrl+home | text X", "Xa\nb")]
#[case::selecting_lines("a\nb\nc", "tap shift+up | tap backspace", "a\nb")]
#[case::selecting_past_the_top("ab", "tap shift+up | text X", "X")]
#[case::undo("a", "tap enter | tap ctrl+z", "a")]
#[case::a_click("a\nbb\nc", "move 100 76 | click | text X", "a\nbbX\nc")]
#[case::a_click_below_the_text("a", "move 100 105 | click | text X", "aX")]
#[case::a_triple_click("a\nb b\nc", "move 12 76 | click | click | click | text X", "a\nX\nc")]
#[case::windows_line_ends("a\r\n\tb\u{7}", "tap end", "a\n\tb")]
fn editing_gives(#[case] text: &str, #[case] steps: &str, #[case] expected: &str) {
    let mut rig = area(text);
    assert_eq!((rig.user(steps).text("f").as_str(), rig.log().as_str()), (expected, ""));
}

#[test]
fn the_keys_can_leave_it_and_ctrl_enter_submits() {
    let mut rig = area("a\nb");
    assert_eq!(rig.user("tap ctrl+enter").log(), "submit f a\nb");
    assert_eq!(
        ["down", "up", "up", "up", "tab", "tab"].map(|key| rig.user(&format!("tap {key}")).focus()),
        ["below", "f", "f", "above", "f", "below"]
    );
}

#[test]
fn it_scrolls_to_the_caret_and_draws_only_what_is_in_sight() {
    let mut rig = area(&(0..5000).map(|line| line.to_string()).collect::<Vec<_>>().join("\n"));
    let shown = |rig: &mut Rig, step| {
        assert!(rig.user(step).drawn().len() < 50);
        rig.labels().into_iter().filter(|it| !it.is_empty()).collect::<Vec<_>>()
    };
    assert!(shown(&mut rig, "tap ctrl+end").contains(&"4999".into()));
    assert!(shown(&mut rig, "move 50 70 | wheel 2").contains(&"4992".into()));
    assert!(shown(&mut rig, "text !").contains(&"4999!".into()));
}
