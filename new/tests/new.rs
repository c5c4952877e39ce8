//! The command, as far as it goes without a build. `.ci/guide` builds, plays and tests what it writes.
#![cfg(test)]

use std::fs;
use std::path::Path;
use std::process::Command;

use rstest::rstest;

/// The exit code, and what was printed on standard error.
fn run(folder: &Path, arguments: &[&str]) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_anglerfish-new"));
    let output = command.current_dir(folder).args(arguments).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stderr).unwrap())
}

/// The name of a project's package and the source of its kit, as cargo reads them.
fn metadata(project: &Path) -> String {
    let mut command = Command::new(env!("CARGO"));
    let arguments = ["metadata", "--no-deps", "--offline", "--format-version", "1"];
    let output = command.current_dir(project).args(arguments).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[rstest]
#[case("hop", "hop", "Hop")]
#[case("games/Deep  sea_2/", "deep-sea_2", "Deep Sea 2")]
fn the_folder_names_the_package_and_the_game(
    #[case] path: &str,
    #[case] package: &str,
    #[case] title: &str,
) {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(run(folder.path(), &[path]), (0, String::new()));
    let project = folder.path().join(path);
    assert!(metadata(&project).contains(&format!(r#""name":"{package}""#)));
    for file in ["src/main.rs", "assets/menu.gui"] {
        assert!(fs::read_to_string(project.join(file)).unwrap().contains(&format!("\"{title}\"")));
    }
    assert!(project.join("Cargo.lock").is_file());
}

#[rstest]
#[case::url("file:///srv/kit.git", r#""source":"git+file:///srv/kit.git""#)]
#[case::short_form("git@localhost:me/kit.git", r#""source":"git+ssh://git@localhost/me/kit.git""#)]
#[cfg_attr(unix, case::odd_folder("a \"kit\" {title} é\\", r#"/a \"kit\" {title} é\\""#))]
fn the_kit_is_where_it_is_said_to_be(#[case] kit: &str, #[case] source: &str) {
    let folder = tempfile::tempdir().unwrap();
    if !kit.contains(':') {
        fs::create_dir(folder.path().join(kit)).unwrap();
        fs::write(
            folder.path().join(kit).join("Cargo.toml"),
            "[package]\r\nname = \"anglerfish\"\r\n[lib]\r\npath = \"lib.rs\"\r\n",
        )
        .unwrap();
    }
    assert_eq!(run(folder.path(), &["--kit", kit, "hop"]).0, 0);
    let metadata = metadata(&folder.path().join("hop"));
    assert!(metadata.contains(source), "{metadata}");
}

#[rstest]
#[case(&[], 2, "the game needs a NAME")]
#[case(&["hop", "skip"], 2, "unexpected argument")]
#[case(&["hop", "--kit"], 2, "missing argument")]
#[case(&["2048"], 1, "it must start with a letter")]
#[case(&["a\"b\u{1b}"], 1, r#""a\"b\u{1b}" cannot name a game"#)]
#[case(&["Anglerfish"], 1, "has a use for that name")]
#[case(&["hop", "--kit", "old"], 1, r#""old" is not the kit"#)]
#[case(&["old"], 1, r#""old" is not empty"#)]
#[case(&["old/notes"], 1, r#"cannot write "old/notes""#)]
fn a_wrong_call_says_why_and_writes_nothing(
    #[case] arguments: &[&str],
    #[case] code: i32,
    #[case] cause: &str,
) {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("old")).unwrap();
    fs::write(folder.path().join("old/notes"), "mine").unwrap();
    let (found, message) = run(folder.path(), arguments);
    assert!(found == code && message.contains(cause), "{found}: {message}");
    let count = |path: &str| fs::read_dir(folder.path().join(path)).unwrap().count();
    assert_eq!([count(""), count("old")], [1, 1]);
}
