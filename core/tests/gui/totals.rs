//! Limits on all that a layout holds, however slowly it gathers it.

use std::sync::Arc;

use anglerfish_core::assets::Bundle;
use anglerfish_core::draw::DrawCommand;
use anglerfish_core::gui::{Editor, Layout};
use anglerfish_core::input::{Event, Key};
use anglerfish_core::time::Millis;
use rstest::rstest;

use crate::rig::{Rig, png};

/// A screen that runs `body` every millisecond, with a count `n` and a string `long` of a megabyte.
fn repeating(body: &str) -> Rig {
    Rig::with(
        r#"Set ("long", pad ("", 1000000)); After (1, Again, 0);"#,
        &format!(
            r#"Again (n) {{ After (1, Again, n + 1); let long = Get ("long"); {body} }} Idle (v) {{}}"#
        ),
    )
}

#[rstest]
#[case::values(r#"Set ("key" + n, long);"#)]
#[case::names("Set (long + n, 1);")]
#[case::lists(r#"Set ("key" + n, [[long]]);"#)]
#[case::tags("Group (0, 0, 1, 1, tag: long);")]
#[case::tooltips("Group (0, 0, 1, 1, tooltip: long);")]
#[case::control_names("Group (0, 0, 1, 1, name: long);")]
#[case::rows("List (0, 0, 1, 1, [long]);")]
#[case::tree_rows("Tree (0, 0, 1, 1, [[1, 0, [long]]]);")]
#[case::menu_rows("Menu (0, 0, 1, 1, [[1, long]]);")]
#[case::sources("CodeField (0, 0, 1, 1, long);")]
#[case::marks("CodeField (0, 0, 1, 1, marks: [[0, 0, [0, 0, 0], long]]);")]
#[case::placeholders("TextField (0, 0, 1, 1, placeholder: long);")]
#[case::timers("After (1e9, Idle, long);")]
#[case::watchers("Watch (long + n, Idle);")]
#[case::actions(r#"Action ("a", long);"#)]
fn storing_without_end_is_refused_and_stops(#[case] body: &str) {
    let mut rig = repeating(body);
    rig.wait(250).advance(Millis(50));
    assert!(rig.error().unwrap()[0].message.ends_with("over the stored value limit of 256 MiB"));
    assert!(rig.is_still());
}

#[rstest]
#[case::values(r#"Set ("key", [long, n]);"#)]
#[case::removed_controls("Group (0, 0, 1, 1, name: long, tag: long).remove ();")]
#[case::timers("After (1, Idle, long);")]
fn what_is_let_go_no_longer_counts(#[case] body: &str) {
    assert!(!repeating(body).wait(600).is_still());
}

#[test]
fn a_full_screen_can_empty_itself() {
    let mut rig = repeating("Group (0, 0, 1, 1, tag: long);");
    rig.advance(Millis(300));
    let store = r#"Set ("more", Get ("long"))"#;
    assert!(rig.run(store).is_err());
    rig.exec("getRoot ().clear ()").exec(store);
}

#[test]
fn in_the_editor_the_source_and_the_pictures_count_too() {
    let opened = |comment: usize| {
        let store = r#"let long = pad ("", 1000000); for (n in 0..35) { Set ("k" + n, long); }"#;
        let spare = r#"let spare = ["a.png", "b.png"];"#;
        let source = format!("Main () {{ {spare} {store} }}\n// {}", "x".repeat(comment));
        let files = Bundle::new().with("a.gui", source).with("a.png", vast()).with("b.png", vast());
        Editor::open(Arc::new(files), "a.gui").unwrap()
    };
    assert_eq!(opened(3_000_000).errors(), None);
    let errors = opened(4_100_000).errors().unwrap().to_string();
    assert!(errors.contains("limit of 256 MiB") && errors.contains("in the editor"), "{errors}");
}

#[test]
fn requests_for_the_clipboard_do_not_pile_up() {
    let mut rig = Rig::new("TextField (0, 0, 99, 30, focus: true);");
    let pastes = std::iter::repeat_n(Event::KeyDown(Key::V), 5000);
    rig.tick([Event::KeyDown(Key::Ctrl)].into_iter().chain(pastes));
    assert_eq!(rig.take_requests().len(), 100);
}

#[test]
fn tiled_pictures_cannot_fill_a_frame_without_end() {
    let files = Bundle::new().with("dot.png", png(1, &[0]));
    let body = r#"for (i in 0..40) { Bitmap (0, 0, 999, 700, "dot", wrap: true); }"#;
    let list = Rig::among(files, body, "").drawn();
    let sprites = list.commands().map(|command| match command {
        DrawCommand::Sprites { instances, .. } => instances.len(),
        _ => 0,
    });
    assert_eq!(sprites.sum::<usize>(), (1 << 20) + 24);
}

/// A picture that claims the greatest size, and is cut short so that it costs no time.
fn vast() -> Vec<u8> {
    let mut file = Vec::new();
    let mut writer = png::Encoder::new(&mut file, 8192, 8192).write_header().unwrap();
    writer.write_chunk(png::chunk::IDAT, &[0x78, 0x9C]).unwrap();
    drop(writer);
    file
}

const PAST_THE_TOTAL: &str = "c.png: with it, the pictures are past the total limit of 140 million";

#[rstest]
#[case::written(r#"Bitmap (0, 0, 9, 9, "c.png");"#)]
#[case::listed(r#"Bitmap (0, 0, 9, 9, "frames.dml");"#)]
fn the_pictures_of_a_layout_have_a_limit_in_all(#[case] third: &str) {
    let source = format!(r#"Main () {{ let spare = ["a.png", "b.png"]; {third} }}"#);
    let files = Bundle::new().with("main.gui", source).with("frames.dml", "c");
    let files = ["a.png", "b.png", "c.png"].iter().fold(files, |files, it| files.with(*it, vast()));
    let errors = Layout::load(&files, "main.gui").unwrap_err();
    assert!(errors[0].message.contains(PAST_THE_TOTAL), "{errors}");
}

#[test]
fn a_layout_that_is_loaded_after_another_shares_its_pictures_and_their_limit() {
    let first = Bundle::new()
        .with("one.gui", r#"Main () { let spare = ["a.png", "b.png", "dot.png"]; }"#)
        .with("dot.png", png(1, &[0]));
    let first =
        Layout::load(&first.with("a.png", vast()).with("b.png", vast()), "one.gui").unwrap();
    let showing = |name: &str| {
        let source = format!("Main () {{ Bitmap (0, 0, 9, 9, {name:?}); }}");
        Layout::load_after(
            &first,
            &Bundle::new().with("two.gui", source).with("c.png", vast()),
            "two.gui",
        )
    };
    assert!(showing("dot.png").unwrap().paths().eq(["two.gui", "dot.png"]));
    assert!(showing("c.png").unwrap_err()[0].message.contains(PAST_THE_TOTAL));
}
