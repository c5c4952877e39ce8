//! The examples of the tutorial and of the reference, run as they are printed.

use std::sync::Arc;

use anglerfish_core::assets::{Bundle, Files};
use anglerfish_core::gui::{Layout, Viewer};
use anglerfish_core::math::vec2;

use crate::rig::{Rig, folder, shown};

/// The code blocks of a page that are in a language.
fn blocks(page: &str, language: &str) -> Vec<String> {
    let text = String::from_utf8(folder("docs").read(page).unwrap().to_vec()).unwrap();
    let fenced = text.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'));
    fenced
        .filter(|(tag, _)| tag.trim() == language)
        .map(|(_, code)| code.replace('\r', ""))
        .collect()
}

/// A page's layouts, themes and translations. Each starts with a comment that gives its file name.
fn examples(page: &str) -> Bundle {
    let all = ["gui", "toml", "ftl"].into_iter().flat_map(|language| blocks(page, language));
    all.fold(Bundle::new(), |files, code| {
        let (_, name) = code.lines().next().unwrap().split_once(' ').unwrap();
        files.with(name, &code)
    })
}

fn tutorial(name: &str) -> Rig {
    Rig::open(&examples("screens.md"), name)
}

#[test]
fn the_first_screen_has_its_rows_and_follows_the_canvas() {
    let mut rig = tutorial("first.gui");
    assert_eq!(rig.texts(), ["Depth 100 m", "Depth 200 m", "Depth 300 m", "Quit"]);
    rig.resize(vec2(800.0, 600.0));
    assert_eq!(rig.info("log").rect.center(), vec2(400.0, 300.0));
    assert_eq!(rig.user("tap enter").log(), "quit");
}

#[test]
fn the_greeting_is_typed_and_then_drops_in() {
    let mut rig = tutorial("greeting.gui");
    rig.user("text Ada | tap enter");
    assert!(rig.text("greeting") == "Hello, Ada!" && rig.info("greeting").animating);
    assert_eq!(rig.wait(900).eval("[greeting.getCenter (), greeting.alpha]"), "[[640, 270], 1]");
}

#[test]
fn the_options_work_by_keys_alone() {
    let mut rig = tutorial("options.gui");
    assert_eq!(rig.info("pages").rect.center(), vec2(640.0, 360.0));
    rig.user("tap right | tap down | tap right | tap enter | tap pagedown | tap down | text Kelp");
    assert!(rig.log() == "window 1, sharks 9" && rig.labels().contains(&"Kelp".into()));
}

#[cfg(feature = "more-fonts")]
#[test]
fn the_paper_theme_colours_the_panel() {
    assert_eq!(tutorial("paper.gui").pixels([(460, 300)]), [0xF3_E6C8]);
}

#[test]
fn the_pearls_follow_the_language_to_the_other_side() {
    let found = tutorial("pearls.gui").user("tap right").info("found");
    assert_eq!((found.text.unwrap().as_str(), found.rect.max().x), ("פנינה אחת", 540.0));
}

#[test]
fn the_hud_follows_its_values() {
    let mut rig = tutorial("screens/game.gui");
    rig.set("energy", 15);
    assert_eq!(
        (rig.info("bar").value, rig.labels()),
        (Some(15.0), vec!["Light low!".into(), "Pause".into()])
    );
}

#[cfg(feature = "game")]
#[test]
fn the_hud_replaces_the_game_s_own_and_typing_in_one_never_steers_the_fish() {
    use anglerfish_core::game::{Game, SavedData};
    use anglerfish_core::input::Script;
    use anglerfish_core::sim::Simulation;

    let play = |files: Bundle, script: &str| {
        let game = Game::new(1, SavedData::default()).unwrap();
        let mut game = game.with_files(Arc::new(files)).override_screens("screens");
        let script =
            Script::parse("test", format!("0 tap enter\n{script}\n60 end").as_bytes()).unwrap();
        script.snapshots().for_each(|input| game.step(&input));
        game
    };
    let game = play(examples("screens.md"), "");
    assert!(game.screen().control("bar").unwrap().value > Some(50.0));
    assert_eq!(play(examples("screens.md"), "9 move 1200 40\n9 click").report().state, "pause");

    let chat = |focus| {
        let source =
            format!(r#"Main () {{ TextField (0, 0, 99, 30, name: "f", focus: {focus}); }}"#);
        play(Bundle::new().with("screens/game.gui", source), "9 down d\n9 text d")
    };
    assert_eq!(chat(true).screen().control("f").unwrap().text.unwrap(), "d");
    assert_eq!(chat(true).report().player, game.report().player);
    assert_ne!(chat(false).report().player, game.report().player);
}

#[test]
fn the_typo_gives_the_report_that_is_printed() {
    let errors = Layout::load(&examples("screens.md"), "typo.gui").unwrap_err();
    assert_eq!(format!("{errors}\n"), blocks("screens.md", "text")[0]);
}

#[test]
fn the_reference_s_examples_do_what_it_says() {
    let files = examples("layout-reference.md");
    let mut menu = Rig::open(&files, "menu.gui");
    assert_eq!(menu.texts(), ["1. Reef", "2. Garden", "3. Maw"]);
    assert_eq!(menu.user("tap up | tap enter").log(), "dive 2");
    let mut path = Rig::open(&files, "path.gui");
    assert_eq!(path.wait(3000).controls()[0].rect.center(), vec2(900.0, 100.0));
    let mut tools = Rig::open(&files, "tools.gui");
    assert_eq!(tools.user("move 90 40 | click right | tap up | tap enter").log(), "edit 2");
}

#[test]
fn every_other_example_runs_too() {
    for files in ["screens.md", "layout-reference.md"].map(examples) {
        for path in files.paths().filter(|path| *path != "typo.gui" && path.contains(".gui")) {
            shown(Viewer::check(Arc::new(files.clone()), path));
        }
    }
}
