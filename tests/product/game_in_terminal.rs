//! The executable, played in a real pseudo-terminal.

use std::thread::sleep;
use std::time::{Duration, Instant};

use rstest::rstest;
use rustix::process::Signal;

use crate::rig::game::CAVE;
use crate::rig::pty::Pty;
use crate::rig::{Folder, eventually};

fn start(folder: &Folder, line: &str, first_words: &str) -> Pty {
    let pty = Pty::start(&folder.anglerfish(line));
    pty.wait_for(first_words);
    pty
}

fn quit(mut pty: Pty) {
    pty.send("\x03");
    assert!(pty.succeeds());
    pty.wait_until_restored();
}

/// The cave, with a sign where the fish starts.
fn cave_layout_with(words: &str) -> String {
    let player = r#"<object class="player""#;
    CAVE.replace(
        player,
        &format!(r#"<object class="sign" name="{words}" x="100" y="90"/>{player}"#),
    )
}

#[test]
fn with_no_command_no_display_and_no_sound_device_it_plays_from_the_start_screen() {
    let folder = Folder::new();
    let mut pty = start(&folder, "", "Options");
    pty.send("\r");
    pty.wait_for("Eat ");
    pty.send("r");
    pty.wait_for("Reverse");
    pty.send("\x1b");
    pty.wait_for("Paused");
    assert!(!pty.has_sent("ALSA"));
    quit(pty);
}

#[test]
fn the_mouse_works_the_menus_and_settings_go_to_the_data_folder() {
    let folder = Folder::new();
    let mut pty = start(&folder, "play --data-dir data", "Options");
    pty.click("Options");
    pty.wait_for("[ ]");
    pty.click("Reduced motion");
    pty.wait_for("[x]");
    assert!(eventually(|| folder.read("data/settings.toml").contains("reduced_motion = true")));
}

#[test]
fn a_key_that_only_repeats_wins_a_dive_and_the_recording_verifies() {
    let folder = Folder::new().with("cave.tmx", CAVE);
    let mut pty = start(&folder, "play --level cave.tmx --record won", "Pause");
    assert!(eventually(|| {
        pty.send("d");
        !pty.screen().contents().contains("Pause")
    }));
    quit(pty);
    assert!(folder.verified_ticks("won") > 60);
}

#[test]
fn without_colour_the_fish_its_meters_and_the_focus_are_characters() {
    let folder = Folder::new().with("cave.tmx", CAVE);
    let mut pty = Pty::start(folder.anglerfish("play --level cave.tmx").env("NO_COLOR", "1"));
    for words in ["><((@>", "EXIT", "[######"] {
        pty.wait_for(words);
    }
    pty.send("\x1b");
    let is_focused = |screen: &vt100::Screen, words| {
        Pty::find(screen, words).is_some_and(|(x, y)| screen.cell(y, x).unwrap().inverse())
    };
    pty.wait_until(|screen| is_focused(screen, "Resume") && !is_focused(screen, "Options"));
}

#[test]
fn a_level_reloads_when_it_is_saved_and_its_words_stay_words() {
    let folder = Folder::new().with("cave.tmx", cave_layout_with("First words"));
    let pty = start(&folder, "play --level cave.tmx", "First words");
    let folder = folder.with("cave.tmx", "<map");
    pty.wait_for("cave.tmx");
    let _folder = folder.with("cave.tmx", cave_layout_with("Next &#x9b;9Z words"));
    pty.wait_for("9Z words");
    assert!(!pty.has_sent("\u{9b}"));
}

#[rstest]
fn a_layout_reloads_when_it_is_saved(
    #[values("gui view mine/start.gui", "play --screens mine")] line: &str,
) {
    let layout_with = |words: &str| format!(r#"Main () {{ Text (99, 99, "{words}"); }}"#);
    let folder = Folder::new().with("mine/start.gui", layout_with("First"));
    let pty = start(&folder, line, "First");
    let folder = folder.with("mine/start.gui", "Main () { Buton (); }");
    pty.wait_until(|screen| ["First", "Buton"].iter().all(|it| screen.contents().contains(it)));
    let _folder = folder.with("mine/start.gui", layout_with("Second"));
    pty.wait_until(|screen| {
        screen.contents().contains("Second") && !screen.contents().contains("Buton")
    });
}

#[test]
fn a_replay_can_be_watched() {
    let folder = Folder::new().with("wait", "3600 end").with("cave.tmx", CAVE);
    folder.succeeds("run wait --level cave.tmx --record a.replay");
    let mut pty = start(&folder, "replay play a.replay", "/ 1:00");
    pty.send("\x1b[F");
    pty.wait_until(|screen| screen.contents().matches("1:00").count() == 2);
    quit(pty);
}

#[test]
fn a_damaged_file_is_reported_on_the_screen() {
    let folder = Folder::new().with("data/scores.toml", "version = 7");
    start(&folder, "play --data-dir data", "Options").wait_for("version 7");
}

#[test]
fn time_in_which_the_process_is_stopped_is_not_played() {
    const STOP: Duration = Duration::from_secs(3);
    let (folder, started) = (Folder::new().with("cave.tmx", CAVE), Instant::now());
    let mut pty = start(&folder, "play --level cave.tmx --record dive", "Pause");
    pty.signal(Signal::STOP);
    sleep(STOP);
    pty.signal(Signal::CONT);
    pty.send("r");
    pty.wait_for("Reverse");
    quit(pty);
    let most = (started.elapsed().saturating_sub(STOP).as_secs_f32() + 0.25) * 60.0;
    assert!((1..most as u64).contains(&folder.verified_ticks("dive")));
}

#[test]
fn a_stalled_link_stops_frames_and_not_the_game() {
    let folder = Folder::new();
    let mut pty = start(&folder, "play --data-dir data --color truecolor", "Options");
    let link = pty.link();
    let stalled = link.lock().unwrap();
    // The start screen moves, and so fills the terminal's buffer.
    sleep(Duration::from_secs(1));
    pty.send("\x1b[B\r");
    assert!(eventually(|| {
        pty.send("\x1b[C");
        folder.read("data/settings.toml").contains("master = 100")
    }));
    drop(stalled);
    pty.wait_for("Brightness");
}

#[test]
fn a_paused_game_sends_nothing() {
    let folder = Folder::new();
    let mut pty = start(&folder, "play --level reef", "Pause");
    pty.send("\x1b");
    pty.wait_for("Paused");
    assert!(eventually(|| {
        let before = pty.output().bytes.len();
        sleep(Duration::from_secs(1));
        pty.output().bytes.len() == before
    }));
}
