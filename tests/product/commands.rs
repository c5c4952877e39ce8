//! Each command, given what it needs.

use std::fs::File;
use std::io::BufReader;

use rstest::rstest;
use serde_json::json;

use crate::rig::Folder;
use crate::rig::game::{CAVE, Printed, TO_OPTIONS};

const FORM: &str = r#"
Main ()
{
    TextField (10, 10, 200, 40, name: "who").setFocus (true);
    Text (10, 60, "Hello", name: "greeting").animateAlpha (0, 0, 400);
}
Row (count) { for (i in 0..count) { Button (i * 100, 0, 90, 40, "B"); } }
"#;

/// The width, the height and the number of colours of a PNG.
fn picture(folder: &Folder, name: &str) -> (u32, u32, usize) {
    let file = BufReader::new(File::open(folder.path(name)).unwrap());
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let info = reader.next_frame(&mut bytes).unwrap();
    let colors: std::collections::BTreeSet<_> = bytes.as_chunks::<3>().0.iter().collect();
    (info.width, info.height, colors.len())
}

#[test]
fn run_goes_from_the_start_screen_into_a_dive() {
    let folder = Folder::new().with("wait", "9 end").with("go", "0 tap enter\n20 tap f\n30 end");
    let waiting = folder.succeeds("run wait").json();
    assert_eq!([&waiting["tick"], &waiting["state"]], [&json!(9), &json!("start")]);
    assert!(waiting["player"].is_null());
    let diving = folder.succeeds("run go --shot dive.png").json();
    assert_eq!([&diving["state"], &diving["player"]["light"]], [&json!("game"), &json!(false)]);
    assert!(matches!(picture(&folder, "dive.png"), (1280, 720, 1000..)));
}

#[test]
fn a_seed_gives_one_hash_in_every_process_and_its_replay_verifies() {
    let folder = Folder::new().with("swim", "0 down right\n200 end");
    let hash = |options: &str| {
        let report = folder.succeeds(&format!("run swim --level REEF {options}")).json();
        report["hash"].as_str().unwrap().to_owned()
    };
    let first = hash("--seed 4 --record swim.replay");
    assert_eq!(hash("--seed 4"), first);
    assert_ne!(hash("--seed 5"), first);
    let verdict = folder.succeeds("replay verify swim.replay").out;
    assert_eq!(verdict, format!("swim.replay: 200 ticks verified, hash {first}\n"));
}

#[test]
fn headless_commands_keep_nothing_unless_given_a_data_folder() {
    let folder = Folder::new().with("louder", format!("{TO_OPTIONS}70 tap right\n80 end"));
    folder.succeeds("run louder");
    assert_eq!(folder.list(""), ["louder"]);
    folder.succeeds("--data-dir deep/data run louder");
    folder.succeeds("run louder --data-dir deep/data");
    assert!(folder.read("deep/data/settings.toml").contains("master = 90"));
}

#[test]
fn paths_may_have_spaces_and_accents_and_a_replay_needs_nothing_beside_it() {
    let folder = Folder::new()
        .with("mes niveaux/récif 深.tmx", CAVE)
        .with("à droite.txt", "0 down right\n300 end");
    let mut run = folder.anglerfish("run");
    run.args(["à droite.txt", "--level", "mes niveaux/récif 深.tmx", "--record", "été 1.replay"]);
    assert_eq!(Printed::by(run.args(["--shot", "vue 1.png"]), 0).json()["state"], "complete");
    assert!(folder.path("vue 1.png").exists());
    std::fs::remove_dir_all(folder.path("mes niveaux")).unwrap();
    Printed::by(folder.anglerfish("replay verify").arg("été 1.replay"), 0);
}

#[test]
fn every_listed_level_checks_without_a_warning() {
    let folder = Folder::new();
    let names = folder.succeeds("level list").out;
    assert_eq!(names.lines().count(), 5);
    for name in names.lines() {
        let checked = folder.succeeds(&format!("level check {name} --json"));
        assert_eq!((&checked.json()["objects"]["player"], checked.err.as_str()), (&json!(1), ""));
        assert!(checked.json()["wall_tiles"].as_u64().unwrap() > 100);
    }
}

#[test]
fn level_check_warns_of_a_misspelt_class() {
    let folder = Folder::new().with("cave.tmx", CAVE.replace("exit", "exti"));
    folder.succeeds("level check cave.tmx").complains("warning: cave.tmx").complains("`exit`");
}

#[rstest]
#[case("on", true)]
#[case("OFF", false)]
fn the_bot_wins_with_the_light_as_it_is_told(#[case] light: &str, #[case] is_lit: bool) {
    let folder = Folder::new().with("cave.tmx", CAVE);
    let outcome = folder.succeeds(&format!("level solve cave.tmx --light {light} --record won"));
    assert_eq!(outcome.json()["player"]["light"], is_lit);
    assert_eq!(outcome.json()["tick"], folder.verified_ticks("won"));
}

#[test]
fn the_bot_gives_up_on_a_walled_off_exit() {
    let wall = r#"x="200" y="0" width="64" height="192""#;
    let walled = CAVE.replace(r#"x="0" y="160" width="960" height="32""#, wall);
    let outcome = Folder::new().with("cave.tmx", walled).fails("level solve cave.tmx");
    assert_eq!(outcome.complains("cave.tmx: the bot gave up").json()["won"], false);
}

#[test]
fn a_replay_exports_as_a_gif_of_the_same_length() {
    let folder = Folder::new().with("cave.tmx", CAVE).with("swim", "0 down right\n60 end");
    folder.succeeds("run swim --level cave.tmx --record a.replay");
    folder.succeeds("replay export a.replay a.gif --width 160 --fps 5");
    let file = File::open(folder.path("a.gif")).unwrap();
    let frames = gif::DecodeOptions::new().read_info(file).unwrap().into_iter();
    let frames: Vec<_> = frames.flatten().map(|it| (it.width, it.height, it.delay)).collect();
    assert_eq!(frames, [(160, 90, 20); 5]);
}

#[test]
fn gui_dump_shows_a_layout_after_its_time_input_or_call() {
    let folder = Folder::new().with("form.gui", FORM).with("keys", "0 text Pip\n1 end");
    assert_eq!(folder.succeeds("gui check form.gui").out, "form.gui: no errors\n");
    let controls = folder.succeeds("gui dump form.gui --input keys --at 100 --shot a.png").json();
    assert_eq!([&controls[0]["text"], &controls[1]["alpha"]], [&json!("Pip"), &json!(0.75)]);
    assert!(matches!(picture(&folder, "a.png"), (1280, 720, 10..)));
    let row = folder.succeeds("gui dump form.gui --call Row(3) --size 640x360").json();
    assert_eq!(row.as_array().unwrap().len(), 3);
}

#[test]
fn a_folder_overrides_the_screens_that_it_has() {
    let start = r#"Main () { Button (0, 0, 99, 40, "Go", action: "scores").setFocus (true); }"#;
    let folder = Folder::new().with("mine/start.gui", start).with("go", "0 tap enter\n9 end");
    assert_eq!(folder.succeeds("run go --screens mine").json()["state"], "scores");
}

#[rstest]
fn completions_know_the_flags(#[values("bash", "zsh", "fish", "PowerShell")] shell: &str) {
    assert!(Folder::new().succeeds(&format!("completions {shell}")).out.contains("data-dir"));
}

#[test]
fn a_closed_pipe_is_no_error() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let folder = Folder::new();
    assert_eq!(Printed::by(folder.anglerfish("level list").stdout(writer), 0).err, "");
}
