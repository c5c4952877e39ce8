//! Sample values, placeholders, and every layout of the project in the editor.

use std::sync::Arc;

use anglerfish_core::gui::{Editor, Screen, Viewer};
use anglerfish_core::input::{Event, Notice};
use anglerfish_core::testkit::Harness;
use rstest::rstest;

use crate::desk::{Desk, Disk};

fn texts(desk: &Desk) -> Vec<String> {
    desk.controls().into_iter().filter_map(|control| control.text).collect()
}

#[rstest]
#[case::read(r#"Text (0, 0, "Hi, " + Get ("who"));"#, "Hi, {who}")]
#[case::bound(r#"Text (0, 0, "", bind: "who");"#, "{who}")]
#[case::with_a_default(r#"Text (0, 0, Get ("who", "you"));"#, "you")]
#[case::in_a_sum(r#"Text (100 / Get ("n"), 0, Get ("n") * 2 + 1);"#, "{n}")]
#[case::indexed(r#"Text (0, 0, Get ("rows")[2][0]);"#, "{rows}")]
#[case::past_its_default(r#"Text (0, 0, Get ("rows", [])[0]);"#, "{rows}")]
#[case::as_a_condition(r#"Text (0, 0, pick (Get ("won") || Get ("n") > 3, "yes", "no"));"#, "no")]
#[case::as_a_colour(r#"Text (0, 0, "a", color: Get ("team"));"#, "a")]
#[case::in_a_files_name(r#"Bitmap (0, 0, 9, 9, Get ("hero") + ".png", text: "a");"#, "a")]
#[case::in_a_controls_name(r#"find ("row" + Get ("n")).setAlpha (0) { Text (0, 0, "a"); }"#, "a")]
fn a_value_with_no_sample_is_a_placeholder_and_no_error(
    #[case] statements: &str,
    #[case] text: &str,
) {
    let desk = Desk::main(statements);
    assert_eq!((desk.user.app().errors(), texts(&desk)), (None, vec![text.to_owned()]));
}

#[test]
fn an_error_that_no_placeholder_causes_still_shows() {
    assert!(
        Desk::main(r#"Text (0, 0, Get ("who")); Text (0, 0, [1][2]);"#)
            .user
            .app()
            .errors()
            .is_some()
    );
}

#[test]
fn samples_are_typed_beside_the_names_that_the_layout_reads_and_a_game_never_gets_them() {
    let source = "Main ()\n{\n    Text (0, 0, \"\", bind: \"who\");\n    Watch (\"rows\", Show);\n}\n\n\
        Show (rows) { for (row in rows) { Text (0, 0, row); } }\n";
    let mut desk = Desk::open(source);
    desk.fill("sample.who", "Error (1)")
        .fill("sample.rows", r#"[-1, "b"]"#)
        .fill("sample.who", "Ann \"A\"");
    let samples = "\nSampleValues ()\n{\n    Set (\"who\", \"Ann \\\"A\\\"\");\n    Set (\"rows\", [-1, \"b\"]);\n}\n";
    assert_eq!(desk.text(), format!("{source}{samples}"));
    assert_eq!(texts(&desk), ["Ann \"A\"", "-1", "b"]);
    assert_eq!(Screen::from_source(desk.text()).unwrap().controls()[0].text.as_deref(), Some(""));
    desk.click("property_sample.who").keys("backspace enter");
    assert_eq!(texts(&desk)[0], "{who}");
}

#[test]
fn the_viewer_has_the_samples_and_follows_changes_to_them() {
    let source = |n| {
        format!(
            r#"Main () {{ Text (0, 0, Get ("n")); }} SampleValues () {{ Set ("n", {n}); Text (0, 0, "no"); }}"#
        )
    };
    let disk = Arc::new(Disk::default());
    disk.write("a.gui", source(1));
    let mut user = Harness::new(Viewer::open(disk.clone(), "a.gui", None).unwrap());
    assert_eq!(user.labels(), ["1"]);
    disk.write("a.gui", source(2));
    assert_eq!(user.send([Event::Notice(Notice::Changed("a.gui".into()))]).labels(), ["2"]);
}

#[test]
fn a_function_is_shown_in_the_screens_theme_with_a_placeholder_for_what_cannot_be_guessed() {
    let source = r#"Main () { Theme ("big.toml"); } Card (x, level) { Text (x, 0, level[0]); }"#;
    let mut desk = Desk::among(source, &[("big.toml", b"all.size = 40")]);
    desk.choose("function", "Card");
    assert_eq!((texts(&desk), desk.rects()[0].h), (vec!["{level}".to_owned()], 50.0));
    desk.user.type_into("arguments", r#"5, ["Reef"]"#);
    assert_eq!(texts(&desk), ["Reef"]);
}

#[cfg(feature = "game")]
#[test]
fn each_of_the_games_screens_shows_what_its_samples_make_of_it_and_takes_an_edit() {
    let assets = anglerfish_core::embed!("$CARGO_MANIFEST_DIR/assets");
    let files = Arc::new(assets);
    let layouts: Vec<_> =
        assets.paths().filter(|path| path.rsplit('.').next() == Some("gui")).collect();
    assert!(layouts.len() >= 15);
    for path in layouts {
        let mut desk = Desk::of(Editor::open(files.clone(), path).unwrap(), Arc::default());
        assert!(desk.user.app().errors().is_none() && !desk.controls().is_empty(), "{path}");
        if let Ok(mut viewer) = Viewer::open(files.clone(), path, None) {
            viewer.screen_mut().advance(desk.user.app().canvas().time());
            let looks = |screen: &Screen| {
                screen
                    .controls()
                    .iter()
                    .map(|it| (it.kind, it.name.clone(), it.rect))
                    .collect::<Vec<_>>()
            };
            assert_eq!(looks(desk.user.app().canvas()), looks(viewer.screen()), "{path}");
            assert!(
                texts(&desk).iter().all(|text| !text.contains('{') || text.contains("rebind")),
                "{path}: {:?}",
                texts(&desk)
            );
        }
        desk.keys("shift+tab ctrl+d");
        assert!(desk.user.app().is_modified(), "{path}: {}", desk.status());
    }
}
