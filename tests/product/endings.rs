//! However a program is ended, its work is kept and it ends as other programs do.

use std::time::Duration;

use rstest::rstest;
use rustix::process::{Pid, Signal, kill_process};

use crate::rig::desktop::{Desktop, Process, Server, Window};
use crate::rig::game::CAVE;
use crate::rig::pty::Pty;
use crate::rig::{Folder, eventually, probe};

const PLAY: &str = "play --level cave.tmx --record dive";
const MENU: &str = "Main ()\n{\n    Panel (400, 200, 400, 300);\n}\n";

fn folder() -> Folder {
    Folder::new().with("cave.tmx", CAVE).with("menu.gui", MENU)
}

#[rstest]
fn a_recording_in_a_terminal_survives(#[values(Signal::HUP, Signal::TERM)] signal: Signal) {
    let folder = folder();
    let mut pty = Pty::start(&folder.anglerfish(PLAY));
    pty.wait_for("Pause");
    pty.send("r");
    pty.wait_for("Reverse");
    pty.ends_by(signal);
    pty.wait_until_restored();
    assert!(folder.verified_ticks("dive") > 0);
}

#[rstest]
#[case::hang_up(|game: &mut Process, _| game.ends_by(Signal::HUP))]
#[case::lost_server(|game: &mut Process, desktop| { drop(desktop); assert!(!game.succeeds()) })]
#[case::lost_connection(|game: &mut Process, desktop: Desktop| {
    desktop.xdotool(&format!("windowkill {}", desktop.window()));
    assert!(!game.succeeds());
})]
fn a_recording_in_a_window_survives(
    #[case] end: fn(&mut Process, Desktop),
    #[values(Window::Minifb, Window::Winit)] window: Window,
) {
    let (Some(desktop), folder) = (Desktop::with(window, Server::X11, "us"), folder()) else {
        return;
    };
    let mut game = desktop.open(&mut folder.anglerfish(PLAY));
    let first = desktop.pixels();
    assert!(eventually(|| desktop.pixels() != first));
    end(&mut game, desktop);
    assert!(folder.verified_ticks("dive") > 0);
}

#[test]
fn a_recording_with_no_display_survives_and_no_result_is_printed() {
    let folder = folder().with("day", "5000000 end");
    let mut run = folder.anglerfish("run day --level cave.tmx --record dive");
    let mut run =
        Process(run.stdout(std::fs::File::create(folder.path("out")).unwrap()).spawn().unwrap());
    // The thread that watches for signals starts just before the first tick.
    assert!(eventually(|| std::fs::read_dir(format!("/proc/{}/task", run.0.id()))
        .unwrap()
        .count()
        > 1));
    std::thread::sleep(Duration::from_millis(200));
    run.ends_by(Signal::TERM);
    assert!(folder.verified_ticks("dive") < 5_000_000);
    assert_eq!(folder.read("out"), "");
}

#[test]
fn a_signal_ends_a_game_whose_terminal_has_stalled() {
    let folder = folder();
    let mut pty = Pty::start(&folder.anglerfish(&format!("{PLAY} --color truecolor")));
    pty.wait_for("Pause");
    // With output stopped, the very next write blocks.
    pty.stop_output();
    std::thread::sleep(Duration::from_millis(300));
    pty.ends_by(Signal::TERM);
    assert!(pty.screen().alternate_screen(), "the link did not stall");
    assert!(!pty.is_raw() && folder.verified_ticks("dive") > 0);
}

#[test]
fn a_program_may_clean_up_after_play_and_a_repeated_signal_does_not_hurry_it() {
    let folder = Folder::new();
    let mut pty = Pty::start(&probe::command(&folder, "tidies"));
    pty.wait_for("Probe:");
    pty.signal(Signal::TERM);
    pty.ends_by(Signal::TERM);
    assert_eq!(folder.read("tidied.txt"), "done");
}

#[test]
fn a_hang_up_that_was_to_be_ignored_is() {
    let (Some(desktop), folder) = (Desktop::start(), folder()) else { return };
    let mut game =
        desktop.open(&mut folder.anglerfish_under(&["sh"], r#"trap "" HUP; exec "$@""#, PLAY));
    kill_process(Pid::from_child(&game.0), Signal::HUP).unwrap();
    std::thread::sleep(Duration::from_secs(1));
    game.ends_by(Signal::TERM);
}

#[test]
fn a_recording_that_has_lost_its_place_is_kept_elsewhere() {
    let folder = folder();
    let mut pty = Pty::start(&folder.anglerfish(&format!("{PLAY} --data-dir data")));
    pty.wait_for("Pause");
    let folder = folder.with("dive", "Notes that came later.");
    pty.send("\x03");
    assert!(!pty.succeeds());
    pty.wait_for("rescued-1.replay");
    folder.verified_ticks("data/rescued-1.replay");
    assert_eq!(folder.read("dive"), "Notes that came later.");
}

/// Opens the editor and moves the panel ten to the right.
fn edit(folder: &Folder, file: &str) -> Pty {
    let mut pty = Pty::start(&folder.anglerfish(&format!("gui edit {file} --data-dir data")));
    pty.wait_for("Panel (400, 200,");
    pty.send("\t\x1b[1;2C");
    pty.wait_for("Panel (410, 200,");
    pty
}

/// The text of each backup.
fn backups(folder: &Folder) -> Vec<String> {
    let list = |path| std::fs::read_dir(path).into_iter().flatten().flatten().map(|it| it.path());
    let files = list(folder.path("data/unsaved")).flat_map(list);
    let files = files.filter(|path| path.extension().is_some_and(|end| end == "gui"));
    files.filter_map(|path| std::fs::read_to_string(path).ok()).collect()
}

/// Starts the editor again, restores the moved panel and saves it.
#[track_caller]
fn restore_and_save(folder: &Folder) {
    assert_eq!(folder.read("menu.gui"), MENU);
    let mut pty = Pty::start(&folder.anglerfish("gui edit ./menu.gui --data-dir data"));
    pty.wait_for("Restore unsaved work");
    pty.send("\t\r");
    pty.wait_for("Panel (410, 200,");
    pty.send("\x13");
    assert!(eventually(|| folder.read("menu.gui") == MENU.replace("(400", "(410")));
    pty.send("\x03");
    assert!(pty.succeeds());
    assert!(folder.list("data/unsaved").is_empty());
}

#[rstest]
fn unsaved_work_is_offered_back_after(#[values(Signal::HUP, Signal::KILL)] signal: Signal) {
    let folder = folder();
    let mut pty = edit(&folder, "menu.gui");
    assert!(signal != Signal::KILL || eventually(|| !backups(&folder).is_empty()));
    pty.ends_by(signal);
    restore_and_save(&folder);
}

#[test]
fn unsaved_work_is_offered_back_after_a_lost_display() {
    let (Some(desktop), folder) = (Desktop::start(), folder()) else { return };
    let mut editor = desktop.open(&mut folder.anglerfish("gui edit menu.gui --data-dir data"));
    desktop.xdotool("key Tab shift+Right");
    assert!(eventually(|| !backups(&folder).is_empty()));
    drop(desktop);
    assert!(!editor.succeeds());
    restore_and_save(&folder);
}

#[test]
fn work_outlives_a_start_that_fails_or_leaves_it_unanswered() {
    let folder = folder();
    edit(&folder, "menu.gui").ends_by(Signal::TERM);
    folder.fails("gui edit menu.gui --data-dir data").complains("nowhere to play");
    let mut pty = Pty::start(&folder.anglerfish("gui edit menu.gui --data-dir data"));
    pty.wait_for("Restore unsaved work");
    pty.send("\x03");
    assert!(pty.succeeds());
    restore_and_save(&folder);
}

#[test]
fn a_second_editor_leaves_the_work_of_a_running_one_alone() {
    let folder = folder();
    let mut first = edit(&folder, "menu.gui");
    assert!(eventually(|| backups(&folder).len() == 1));
    // It would not take the keys if it were asking a question.
    let mut second = edit(&folder, "menu.gui");
    assert!(eventually(|| backups(&folder).len() == 2));
    second.send("\x03");
    second.click("Discard");
    assert!(second.succeeds());
    first.ends_by(Signal::KILL);
    restore_and_save(&folder);
}

#[test]
fn any_app_gets_its_work_back_after_a_panic() {
    let folder = Folder::new();
    let mut pty = Pty::start(&probe::command(&folder, "backs-up"));
    pty.wait_for("Probe:");
    pty.send("é\x1bOP");
    assert!(!pty.succeeds());
    Pty::start(&probe::command(&folder, "backs-up")).wait_for("Recovered Text('é')");
}
