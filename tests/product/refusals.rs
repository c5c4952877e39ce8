//! Bad input: a wrong call exits with 2, and a bad file with 1 and a message that names it.

use rstest::rstest;

use crate::rig::Folder;
use crate::rig::game::{CAVE, Printed};

/// Every way to name a file for reading, with `{}` for the file.
const READERS: [&str; 15] = [
    "run {}",
    "run wait --level {}",
    "play --level {}",
    "level check {}",
    "level solve {}",
    "level explore {}",
    "replay verify {}",
    "replay play {}",
    "replay export {} out.gif",
    "gui check {}",
    "gui view {}",
    "gui dump {}",
    "gui dump empty.gui --input {}",
    "gui edit empty.gui --input {}",
    "gui edit empty.gui --input wait --interface {}",
];

fn folder() -> Folder {
    Folder::new().with("wait", "9 end").with("cave.tmx", CAVE).with("empty.gui", "Main () {}")
}

#[rstest]
#[case("dance", "dance")]
#[case("play --fast", "--fast")]
#[case("play --window --term", "cannot be used with")]
#[case("play --color plaid", "truecolor")]
#[case("play --seed many", "--seed")]
#[case("run", "<SCRIPT>")]
#[case("level", "solve")]
#[case("level solve reef --light dim", "managed")]
#[case("replay export a.replay", "<OUT.gif>")]
#[case("replay export a.replay a.gif --fps 0", "--fps")]
#[case("replay export a.replay a.gif --from NaN", "a number of seconds")]
#[case("gui dump empty.gui --size 800", "such as 800x600")]
#[case("gui dump empty.gui --at 99999999999", "--at")]
#[case("completions dos", "bash")]
fn a_wrong_call_exits_with_two(#[case] line: &str, #[case] words: &str) {
    assert_eq!(Printed::by(&mut folder().anglerfish(line), 2).complains(words).out, "");
}

#[rstest]
#[case::missing("lost.x", "lost.x: no such file")]
#[case::folder("folder.x", "folder.x: ")]
#[case::binary("binary.x", "binary.x")]
#[case::prose("prose.x", "prose.x")]
fn every_reader_names_a_file_that_it_cannot_use(#[case] file: &str, #[case] words: &str) {
    let folder = folder()
        .with("folder.x/inside", "")
        .with("binary.x", b"\x89\xFF\x00\x1b[2J")
        .with("prose.x", "Dear \x1b[2J \u{9b}2J fish,");
    for reader in READERS {
        let printed = folder.fails(&reader.replace("{}", file));
        assert_eq!(printed.complains(words).out, "", "{reader}");
        assert!(!printed.err.contains(['\x1b', '\u{9b}']), "{reader}: {:?}", printed.err);
    }
}

#[rstest]
fn every_writer_names_a_file_that_it_cannot_write(
    #[values(
        "run wait --shot",
        "run wait --level reef --record",
        "play --record",
        "level solve cave.tmx --record",
        "level explore cave.tmx --map",
        "replay export a.replay",
        "gui dump empty.gui --shot"
    )]
    writer: &str,
) {
    let folder = folder();
    folder.succeeds("run wait --level cave.tmx --record a.replay");
    let printed = folder.fails(&format!("{writer} absent/out"));
    printed.complains("absent/out: cannot write it: its folder does not exist");
}

#[rstest]
#[case("run typo", "typo: line 2: there is no verb \"tpa\"")]
#[case("run wait --level reeef", "reef")]
#[case("run wait --screens lost", "lost: no such folder")]
#[case("level check lonely.tmx", "`player`")]
#[case("gui check typo.gui", "typo.gui:1:11")]
#[case("gui dump empty.gui --call Mian()", "Main")]
#[case("gui dump late.gui --at 500", "late.gui:")]
#[cfg_attr(target_os = "linux", case("play --window", "cannot open a window"))]
#[case("play --term", "standard output is not a terminal")]
#[cfg_attr(target_os = "linux", case("", "nowhere to play: there is no display"))]
fn a_failure_names_its_cause(#[case] line: &str, #[case] words: &str) {
    let folder = folder()
        .with("typo", "# A script.\n4 tpa f")
        .with("lonely.tmx", CAVE.replace("player", "prey"))
        .with("typo.gui", "Main () { Buton (); }")
        .with("late.gui", "Main () { After (100, Fail); }\nFail () { let x = [1][7]; }");
    folder.fails(line).complains(words);
}

#[rstest]
#[case::truncated(|bytes: &mut Vec<u8>| bytes.truncate(40), "truncated")]
#[case::damaged(|bytes: &mut Vec<u8>| bytes[40] ^= 1, "damaged")]
#[case::newer(|bytes: &mut Vec<u8>| bytes[8] = 99, "needs a newer program")]
fn a_spoilt_replay_is_refused_and_exports_nothing(
    #[case] spoil: fn(&mut Vec<u8>),
    #[case] cause: &str,
) {
    let folder = folder();
    folder.succeeds("run wait --level cave.tmx --record a.replay");
    let mut bytes = std::fs::read(folder.path("a.replay")).unwrap();
    spoil(&mut bytes);
    let folder = folder.with("a.replay", bytes).with("a.gif", "older");
    folder.fails("replay verify a.replay").complains(cause);
    folder.fails("replay export a.replay a.gif").complains(cause);
    assert_eq!(folder.read("a.gif"), "older");
}

#[test]
fn control_characters_in_a_result_are_escaped() {
    let folder = folder().with("odd.gui", "Main () { Text (0, 0, \"a\u{9b}\u{7f}b\"); }");
    let printed = folder.succeeds("gui dump odd.gui");
    assert!(printed.out.trim_end().chars().all(|it| !it.is_control()), "{:?}", printed.out);
    assert_eq!(printed.json()[0]["text"], "a\u{9b}\u{7f}b");
}
