use anglerfish_core::game::SavedData;
use anglerfish_core::input::Key;
use anglerfish_core::sim::SaveConflict;
use rstest::rstest;

use crate::user::{SETTLE, at_start, choose, play_by_keyboard, saves};

/// Released samples are never edited.
const VERSION_1: [(&str, &str); 3] = [
    ("settings.toml", include_str!("samples/v1/settings.toml")),
    ("progress.toml", include_str!("samples/v1/progress.toml")),
    ("scores.toml", include_str!("samples/v1/scores.toml")),
];

#[rstest]
#[case::clean(str::to_owned)]
#[case::from_notepad(|text: &str| format!("\u{feff}\r\n{}", text.replace('\n', "\r\n\r\n")))]
#[case::other_case(|text: &str| text.replace("version", "Version").replace("levels", "LEVELS").replace("reef", "Reef").replace("\"L\"", "\"l\""))]
fn version_1_opens_whole(#[case] resave: fn(&str) -> String) {
    let files = VERSION_1.map(|(name, text)| (name, resave(text)));
    let mut user = at_start(&files.each_ref().map(|(name, text)| (*name, text.as_str())));
    let screens: [(&str, &[&str]); 3] = [
        ("Options", &["55", "20", "65", "75", "L, Right mouse"]),
        (
            "Play",
            &[
                "1310 points",
                "2:22",
                "Earlier level",
                "1720 points",
                "3:21",
                "Unexplored",
                "Locked",
            ],
        ),
        ("Scores", &["Zoë \"Fin\"", "earlier levels", "11820", "Pip", "earlier levels", "9040"]),
    ];
    for (screen, expected) in screens {
        let labels = choose(&mut user, screen).wait(SETTLE).labels();
        let mut rest = labels.iter();
        assert!(expected.iter().all(|text| rest.any(|label| label == text)), "{labels:?}");
        user.tap(Key::Escape);
    }
    assert_eq!(
        choose(&mut user, "Options").app().screen().control("calm").unwrap().checked,
        Some(true)
    );
}

#[test]
fn unknown_keys_and_comments_survive_a_save() {
    let text = "# Mine.\nversion = 1\nMaster = 50 # Hush.\nrumble = 3\n\n[keys]\nsonar = \"Q\"\n\n[pad]\nid = 7\n";
    let mut user = at_start(&[("settings.toml", text)]);
    let saved =
        saves(choose(&mut user, "Options").tap(Key::Right)).remove("settings.toml").unwrap();
    for line in text.replace("50", "55").lines() {
        assert!(saved.lines().any(|kept| kept == line), "{line:?} is not in\n{saved}");
    }
}

#[rstest]
#[case("settings.toml", "version = 2", "it is version 2, from a newer game")]
#[case("settings.toml", "", "it lacks the line `version = 1`")]
#[case("settings.toml", "version = 1\nmusic = 400", "line 2: 400 is not from 0 to 100")]
#[case("settings.toml", "version = 1\nmusic = 1\nMusic = 2", "is given twice")]
#[case("settings.toml", "version = 1\n[keys]\nlight = \"Fin\"", "there is no key named \"Fin\"")]
#[case("progress.toml", "version = 1\n[levels.reef", "line 2")]
#[case("scores.toml", "version = 1\n[[scores]]\nname = \"A\"", "missing field `score`")]
fn a_file_that_cannot_be_read_whole_is_refused(
    #[case] name: &str,
    #[case] text: &str,
    #[case] cause: &str,
) {
    let error = SavedData::default().load(name, text.as_bytes()).unwrap_err().to_string();
    assert!(error.starts_with(name) && error.contains(cause), "{error}");
}

#[rstest]
#[case::missing("")]
#[case::zero("seconds = 0")]
fn a_level_with_no_best_time_takes_the_next(#[case] line: &str) {
    let mut user =
        at_start(&[("progress.toml", &format!("version = 1\n[records.reef]\nscore = 5\n{line}"))]);
    assert!(choose(&mut user, "Play").wait(SETTLE).shows("No time yet"));
    play_by_keyboard(user.click("level0").wait(2));
    let saved: toml::Table = saves(&mut user)["progress.toml"].parse().unwrap();
    assert!(saved["records"]["reef"]["seconds"].as_integer().unwrap() > 10, "{saved}");
}

#[test]
fn a_win_keeps_the_record_of_the_earlier_level_beside_its_own() {
    let mut user = at_start(&VERSION_1[1..]);
    play_by_keyboard(choose(choose(&mut user, "Play"), "1310 points"));
    let saved = saves(&mut user).remove("progress.toml").unwrap();
    assert!(saved.starts_with(VERSION_1[1].1) && saved.contains("[records.reef]"), "{saved}");
    assert!(choose(choose(&mut user, "Main menu"), "Play").wait(SETTLE).shows("Earlier: 1310"));
}

#[rstest]
#[case::first_settings("settings.toml", None, "master = 5\nmusic = 70", "music = 9", &["master = 5", "music = 9"])]
#[case::keys(
    "settings.toml", None, "[keys]\nlight = [\"L\"]\nreverse = [\"R\"]", "[keys]\nreverse = [\"X\"]",
    &["light = [\"L\"]", "reverse = [\"X\"]"],
)]
#[case::one_level(
    "progress.toml", Some("[levels.reef]\nscore = 1\nseconds = 99"),
    "[levels.reef]\nscore = 5\nseconds = 90", "[levels.reef]\nscore = 9\nseconds = 95\n[levels.maw]\nscore = 3",
    &["score = 9", "seconds = 90", "score = 3"],
)]
#[case::medals(
    "progress.toml", None, "[records.reef]\nscore = 5\nmedals.swift = true", "[records.reef]\nscore = 9\nmedals.unbeaten = true",
    &["score = 9", "medals.swift = true", "medals.unbeaten = true"],
)]
#[case::descents(
    "progress.toml", None, "[descents.7]\nstretches = 1\nbest_score = 5", "[descents.7]\nbest_score = 9",
    &["stretches = 1", "best_score = 9"],
)]
#[case::scores(
    "scores.toml", None, "[[scores]]\nname = \"A\"\nscore = 1", "[[scores]]\nname = \"B\"\nscore = 2",
    &["name = \"A\"", "name = \"B\""],
)]
fn two_copies_keep_each_others_changes(
    #[case] name: &str,
    #[case] base: Option<&str>,
    #[case] ours: &str,
    #[case] theirs: &str,
    #[case] lines: &[&str],
) {
    let file = |body: &str| format!("version = 1\n{body}\n").into_bytes();
    let (base, ours, theirs) = (base.map(file), file(ours), file(theirs));
    let merged =
        SavedData::merge(SaveConflict::new(name, base.as_deref(), &ours, &theirs)).unwrap();
    let merged = String::from_utf8(merged).unwrap();
    assert!(lines.iter().all(|line| merged.lines().any(|it| it == *line)), "{merged}");
}
