//! Stored data survives whatever happens to a save.

use std::fmt::Write;
use std::process::Stdio;
use std::time::Duration;

use rstest::rstest;

use crate::rig::game::TO_OPTIONS;
use crate::rig::{Folder, eventually};

const SETTINGS: &str = "# Mine.\nversion = 1\nmaster = 40\nfuture = \"kept\"\n";

/// A folder with settings in `data`, and a script `louder` that turns the volume up one step.
fn folder(settings: impl AsRef<[u8]>) -> Folder {
    let script = format!("{TO_OPTIONS}70 tap right\n80 end");
    Folder::new().with("data/settings.toml", settings).with("louder", script)
}

#[test]
fn a_save_changes_only_what_the_player_did() {
    let folder = folder(SETTINGS);
    assert_eq!(folder.succeeds("run louder --data-dir data").err, "");
    assert!(folder.read("data/settings.toml").starts_with(&SETTINGS.replace("40", "45")));
}

#[rstest]
#[case::cut_short(b"version = 1\nmaster = ", "line 2")]
#[case::zeroed(&[0; 64], "line 1")]
#[case::out_of_range(b"version = 1\nmaster = 400", "400 is not from 0 to 100")]
#[case::newer(b"version = 2\nmaster = \"loud\"", "from a newer game")]
fn a_file_that_cannot_be_used_is_kept_aside_and_reported(
    #[case] bytes: &[u8],
    #[case] cause: &str,
) {
    let folder = folder(bytes).with("data/settings.toml.kept-1", "an earlier one");
    let printed = folder.succeeds("run louder --data-dir data");
    printed.complains(cause).complains("It was kept as settings.toml.kept-2");
    assert_eq!(folder.read("data/settings.toml.kept-1"), "an earlier one");
    assert_eq!(folder.read("data/settings.toml.kept-2").as_bytes(), bytes);
    assert!(folder.read("data/settings.toml").contains("master = 85"));
}

#[test]
fn a_save_keeps_the_line_ends() {
    let folder = folder(SETTINGS.replace('\n', "\r\n"));
    folder.succeeds("run louder --data-dir data");
    let saved = folder.read("data/settings.toml");
    assert!(
        saved.contains("master = 45") && !saved.replace("\r\n", "").contains('\n'),
        "{saved:?}"
    );
}

#[cfg(unix)]
#[test]
fn a_link_to_a_file_that_is_kept_aside_stays() {
    let folder = Folder::new().with("mine/settings", "damaged").with("data/x", "");
    let folder = folder.with("louder", format!("{TO_OPTIONS}70 tap right\n80 end"));
    std::os::unix::fs::symlink("../mine/settings", folder.path("data/settings.toml")).unwrap();
    folder.succeeds("run louder --data-dir data").complains("mine/settings.kept-1");
    assert_eq!(folder.read("mine/settings.kept-1"), "damaged");
    assert!(folder.read("mine/settings").contains("master = 85"));
}

#[cfg(unix)]
#[test]
fn two_running_copies_keep_each_others_settings() {
    use crate::rig::pty::Pty;

    let folder = Folder::new();
    let mut copies = [(); 2].map(|()| Pty::start(&folder.anglerfish("play --data-dir data")));
    for copy in &mut copies {
        copy.click("Options");
        copy.wait_for("Music");
    }
    let has = |lines: &[&str]| {
        let found =
            eventually(|| lines.iter().all(|it| folder.read("data/settings.toml").contains(it)));
        assert!(found, "{}", folder.read("data/settings.toml"));
    };
    copies[0].send("\x1b[1;1:1C\x1b[1;1:3C");
    has(&["master = 85"]);
    copies[1].send("\x1b[1;1:1B\x1b[1;1:3B\x1b[1;1:1C\x1b[1;1:3C");
    has(&["master = 85", "music = 75"]);
    copies[0].send("\x1b[1;1:1C\x1b[1;1:3C");
    has(&["master = 90", "music = 75"]);
    assert_eq!(folder.list("data"), ["settings.toml"]);
}

#[test]
fn a_kill_during_saves_leaves_a_whole_file() {
    let mut script = TO_OPTIONS.to_owned();
    for tick in 70..50_000 {
        writeln!(script, "{tick} tap {}", if tick % 2 == 0 { "right" } else { "left" }).unwrap();
    }
    // A long file keeps the process inside a save for most of its time.
    let padding = format!("{}\n", "#".repeat(100_000));
    for wait in 0..6 {
        let settings = format!("{padding}{SETTINGS}");
        let folder = folder(&settings).with("fidget", &script);
        let mut run = folder.anglerfish("run fidget --data-dir data");
        let mut game = run.stdout(Stdio::null()).spawn().unwrap();
        assert!(eventually(|| {
            let seen = folder.read("data/settings.toml");
            assert!(seen.contains("future"), "a reader saw half of a file");
            seen != settings
        }));
        std::thread::sleep(Duration::from_millis(7 * wait));
        game.kill().unwrap();
        assert!(!game.wait().unwrap().success(), "it ended before the kill");
        assert_eq!(folder.succeeds("run louder --data-dir data").err, "");
        assert!(folder.read("data/settings.toml").contains("future = \"kept\""));
        assert_eq!(folder.list("data"), ["settings.toml"]);
    }
}

#[test]
fn a_data_folder_that_is_a_file_is_reported_and_the_game_goes_on() {
    let folder = folder(SETTINGS).with("taken", "a file");
    let printed = folder.succeeds("run louder --data-dir taken");
    assert_eq!(printed.complains("cannot make the data folder").json()["state"], "options");
    assert_eq!(folder.read("taken"), "a file");
}

/// On a real file system of one page, mounted where only this test's processes see it.
#[cfg(target_os = "linux")]
#[rstest]
#[case::full("true", "the disk is full")]
#[case::read_only("mount -o remount,ro disk", "the disk is read-only")]
fn a_disk_that_takes_no_save_keeps_the_old_file(#[case] then: &str, #[case] cause: &str) {
    use crate::rig::game::Printed;

    const SHELL: [&str; 3] = ["unshare", "-rm", "sh"];
    const MOUNT: &str = "mkdir -p disk && mount -t tmpfs -o size=1 none disk";
    let folder = folder(SETTINGS);
    if !folder.anglerfish_under(&SHELL, MOUNT, "").output().is_ok_and(|it| it.status.success()) {
        return crate::rig::skip("`unshare -rm` cannot mount a file system here");
    }
    let script = format!(r#"{MOUNT} && cp data/* disk && {then} && "$@" && cp -r disk after"#);
    let mut run = folder.anglerfish_under(&SHELL, &script, "run louder --data-dir disk");
    Printed::by(&mut run, 0).complains("settings.toml: cannot write it").complains(cause);
    assert_eq!(folder.list("after"), ["settings.toml"]);
    assert_eq!(folder.read("after/settings.toml"), SETTINGS);
}
