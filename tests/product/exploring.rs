//! `level explore` and `replay diff`.

use anglerfish::game::{Dive, Level};
use anglerfish::testkit::Explorer;
use rstest::rstest;
use serde_json::json;

use crate::rig::Folder;
use crate::rig::game::CAVE;

/// One of each class on the near side of a wall, with ids from 1, and the same beyond it from 11.
fn two_rooms() -> String {
    let classes = ["pearl", "sign", "checkpoint", "trap", "hunter", "prey", "exit"];
    let room = |first: usize, left: usize| -> String {
        let object = |(n, class)| {
            let (id, x, y) = (first + n, left + 60 * n, 40 + n % 2 * 200);
            format!(r#"<object id="{id}" class="{class}" x="{x}" y="{y}"/>"#)
        };
        classes.iter().enumerate().map(object).collect()
    };
    format!(
        r#"<map width="40" height="9" tilewidth="32" tileheight="32">
         <objectgroup name="walls"><object id="30" x="600" y="0" width="32" height="288"/></objectgroup>
         <objectgroup><object id="20" class="player" x="40" y="140"/>{}{}</objectgroup></map>"#,
        room(1, 150),
        room(11, 700),
    )
}

#[test]
fn a_win_comes_as_a_replay_and_as_a_script_that_run_plays() {
    let folder = Folder::new().with("cave.tmx", two_rooms());
    let line = "level explore cave.tmx --ticks 40000 --seed 3 --record a --script b --map c";
    let report = folder.succeeds(line).complains("Never reached: pearl 11 at 700, 40").json();
    let unreached: Vec<_> =
        report["unreached"].as_array().unwrap().iter().map(|it| &it["id"]).collect();
    assert_eq!(unreached, [11, 12, 13, 14, 15, 16, 17]);
    assert_eq!(report["unreached"][0], json!({"id": 11, "class": "pearl"}));
    assert_eq!((&report["won"], &report["ticks"]), (&json!(true), &json!(40_000)));
    assert!(report["regions"][0]["x"].as_f64().unwrap() > 630.0, "{report}");
    assert_eq!(report["win_length"], folder.verified_ticks("a"));
    assert!(std::fs::read(folder.path("c")).unwrap().starts_with(b"\x89PNG"));

    let played = folder.succeeds("run b --level cave.tmx --seed 3 --record again").json();
    assert_eq!(played["state"], "complete");
    assert!(folder.succeeds("replay diff a again").out.contains("agree"));
    assert_eq!(folder.succeeds(line).json(), report, "its own files are replaced");
}

#[test]
fn with_no_win_it_fails_and_still_reports_and_records() {
    let wall = r#"<object x="200" y="0" width="32" height="192"/><object x="0""#;
    let folder = Folder::new().with("cave.tmx", CAVE.replace(r#"<object x="0""#, wall));
    let failure = folder.fails("level explore cave.tmx --ticks 5000 --record far");
    let report = failure.complains("does not prove").json();
    assert_eq!(
        (&report["won"], &report["unreached"]),
        (&json!(false), &json!([{"id": 0, "class": "exit"}]))
    );
    assert!(folder.verified_ticks("far") > 0);
}

#[rstest]
#[case("--script mine.txt", "it is not a script from the explorer")]
#[case("--map cave.tmx", "it is an input")]
#[case("--map both --record ./both", "two outputs")]
#[case("--script both --record both", "two outputs")]
fn an_output_replaces_nothing_of_value(#[case] flags: &str, #[case] words: &str) {
    let folder = Folder::new().with("cave.tmx", CAVE).with("mine.txt", "9 end");
    folder.fails(&format!("level explore cave.tmx {flags}")).complains(words);
    assert_eq!((folder.read("mine.txt").as_str(), folder.list("").len()), ("9 end", 2));
}

#[test]
fn a_short_search_wins_the_first_level() {
    let report = Folder::new().succeeds("level explore reef --ticks 400000").json();
    assert_eq!((&report["faults"], &report["dead_ends"]), (&json!([]), &json!([])));
}

#[test]
fn any_number_of_threads_finds_the_same() {
    let dive = Dive::new(&Level::built_in("garden").unwrap(), 1).unwrap();
    let explorer = || Explorer::new(|| dive.clone()).ticks(15_000).seed(4);
    let alone = explorer().run();
    assert!(alone.cells > 50, "{alone}");
    for count in [0, 2, 7] {
        let found = explorer().run_on(|work| {
            std::thread::scope(|scope| (0..count).for_each(|_| _ = scope.spawn(work)));
        });
        assert_eq!((found.to_string(), &found.furthest), (alone.to_string(), &alone.furthest));
    }
}

#[test]
fn diff_names_the_first_tick_and_the_fields() {
    let folder =
        Folder::new().with("cave.tmx", CAVE).with("a", "90 end").with("b", "30 tap f\n90 end");
    folder.succeeds("run a --level cave.tmx --record a.replay");
    folder.succeeds("run b --level cave.tmx --record b.replay");
    let out = folder.fails("replay diff a.replay b.replay").out;
    let lines: Vec<&str> = out.lines().collect();
    let start = [
        "the inputs first differ at tick 30",
        "  input.light: false and true",
        "the states first differ at tick 31",
    ];
    assert_eq!(lines[..3], start);
    assert!(
        lines[3].starts_with("  player.energy: 97.6") && lines[3].contains(" and 97.7"),
        "{out}"
    );
    assert_eq!(folder.fails("replay diff a.replay b").complains("b: ").out, "");
}
