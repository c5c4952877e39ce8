//! An output never replaces an input, and keeps what the user has set up around it.

use rstest::rstest;

use crate::rig::Folder;
use crate::rig::game::CAVE;

/// Inputs of every kind, among them a picture that a map and a layout both show.
fn folder() -> Folder {
    let art = r#"<imagelayer><image source="art.png"/></imagelayer></map>"#;
    let folder = Folder::new()
        .with("wait", "9 end")
        .with("empty", "")
        .with("sub/other.tmx", CAVE)
        .with("cave.tmx", CAVE.replace("</map>", art))
        .with("a.gui", r#"Main () { Bitmap (0, 0, 9, 9, "art.png"); }"#)
        .with("plain.gui", "Main () {}");
    folder.succeeds("gui dump plain.gui --shot art.png");
    folder.succeeds("run wait --level cave.tmx --record a.replay");
    folder
}

#[track_caller]
fn is_refused(folder: &Folder, line: &str, file: &str, words: &str) {
    let before = std::fs::read(folder.path(file)).ok();
    assert_eq!(folder.fails(line).complains(words).out, "");
    assert_eq!(std::fs::read(folder.path(file)).ok(), before, "{line}");
}

#[test]
fn an_input_is_refused_by_every_command() {
    let folder = folder();
    for (line, file) in [
        ("run wait --level cave.tmx --record ./cave.tmx", "cave.tmx"),
        ("run wait --level cave.tmx --shot sub/../art.png", "art.png"),
        ("run empty --record empty", "empty"),
        ("run wait --data-dir sub --shot sub/scores.toml", "sub/scores.toml"),
        ("play --level cave.tmx --record cave.tmx", "cave.tmx"),
        ("level solve cave.tmx --record cave.tmx", "cave.tmx"),
        ("replay export a.replay a.replay", "a.replay"),
        ("gui dump a.gui --shot a.gui", "a.gui"),
        ("gui dump a.gui --shot art.png", "art.png"),
        ("gui dump a.gui --input empty --shot empty", "empty"),
        ("gui edit a.gui --input wait --shot art.png", "art.png"),
        ("gui edit new.gui --input wait --shot new.gui", "new.gui"),
    ] {
        is_refused(&folder, line, file, "it is an input of this command");
    }
}

#[test]
fn a_picture_that_is_first_read_during_the_run_is_refused_too() {
    let late =
        r#"Main () { After (50, Show, "ar"); } Show (start) { Bitmap (0, 0, 9, 9, start + "t"); }"#;
    let line = "gui dump late.gui --at 99 --shot art.png";
    is_refused(&folder().with("late.gui", late), line, "art.png", "it is an input");
}

#[test]
fn a_file_of_another_kind_is_refused_and_one_of_the_same_is_replaced() {
    let folder = folder();
    std::fs::copy(folder.path("a.replay"), folder.path("misnamed.png")).unwrap();
    for (line, file, words) in [
        ("run wait --level reef --record sub/other.tmx", "sub/other.tmx", "it is not a replay"),
        ("run wait --shot a.replay", "a.replay", "it is not a PNG image"),
        ("run wait --shot misnamed.png", "misnamed.png", "it is not a PNG image"),
        ("replay export a.replay art.png", "art.png", "it is not a GIF image"),
        ("run wait --level reef --record both --shot ./both", "both", "two outputs"),
    ] {
        is_refused(&folder, line, file, words);
    }
    let folder = folder.with("cut.replay", "AFRE");
    for name in ["misnamed.png", "cut.replay", "empty"] {
        folder.succeeds(&format!("run wait --level reef --record {name}"));
        assert_eq!(folder.verified_ticks(name), 9);
    }
}

#[cfg(unix)]
#[rstest]
#[case::symbolic(std::os::unix::fs::symlink)]
#[case::hard(std::fs::hard_link)]
fn an_input_is_refused_through_a_link(
    #[case] link: fn(std::path::PathBuf, std::path::PathBuf) -> std::io::Result<()>,
) {
    let folder = folder();
    link(folder.path("art.png"), folder.path("link.png")).unwrap();
    is_refused(&folder, "gui dump a.gui --shot link.png", "art.png", "it is an input");
}

#[cfg(unix)]
#[test]
fn links_to_a_file_that_does_not_exist_yet_stay() {
    use std::os::unix::fs::symlink;

    let folder = folder();
    symlink("sub/next", folder.path("link.png")).unwrap();
    symlink("new.png", folder.path("sub/next")).unwrap();
    folder.succeeds("run wait --shot link.png");
    assert!(folder.path("link.png").is_symlink() && folder.path("sub/next").is_symlink());
    assert!(std::fs::read(folder.path("sub/new.png")).unwrap().starts_with(b"\x89PNG"));

    symlink("circle", folder.path("circle")).unwrap();
    folder.fails("run wait --shot circle").complains("circle: cannot write it");
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_size_limit_is_an_error_that_leaves_nothing_behind() {
    let folder = Folder::new().with("wait", "9 end");
    let mut run =
        folder.anglerfish_under(&["sh"], r#"ulimit -f 8 && exec "$@""#, "run wait --shot big.png");
    crate::rig::game::Printed::by(&mut run, 1)
        .complains("big.png: cannot write it: it is over the system's");
    assert_eq!(folder.list(""), ["wait"]);
}

#[cfg(target_os = "linux")]
#[rstest]
#[case::interrupted(rustix::process::Signal::INT, 0)]
#[case::killed(rustix::process::Signal::KILL, 1)]
fn an_export_that_is_cut_off_leaves_no_draft_for_good(
    #[case] signal: rustix::process::Signal,
    #[case] left: usize,
) {
    use crate::rig::{desktop::Process, eventually};

    let folder = folder().with("long", "3000 end").with("out/old.gif", "GIF89a");
    folder.succeeds("run long --level cave.tmx --record long.replay");
    let mut export = Process(
        folder.anglerfish("replay export long.replay out/old.gif --fps 50").spawn().unwrap(),
    );
    let has_content = |name: &std::ffi::OsString| {
        folder.path("out").join(name).metadata().is_ok_and(|it| it.len() > 6)
    };
    assert!(eventually(|| folder.list("out").iter().any(has_content)));
    // The draft of a living process is left alone.
    folder.succeeds("gui dump plain.gui --shot out/a.png");
    assert_eq!(folder.list("out").len(), 3);

    export.ends_by(signal);
    assert_eq!((folder.list("out").len(), folder.read("out/old.gif")), (2 + left, "GIF89a".into()));
    folder.succeeds("gui dump plain.gui --shot out/a.png");
    assert_eq!(folder.list("out").len(), 2);
}
