//! The terminal frontend, in a real pseudo-terminal.

use rstest::rstest;
use rustix::process::{Signal, WaitOptions, waitpid};

use crate::rig::pty::Pty;
use crate::rig::{Folder, eventually, probe};

fn start(mode: &str) -> (Folder, Pty) {
    let folder = Folder::new();
    let pty = Pty::start(&probe::command(&folder, mode));
    pty.wait_for("Probe:");
    (folder, pty)
}

#[track_caller]
fn wait_for_log(folder: &Folder, log: &str) {
    assert!(eventually(|| folder.read("probe.txt") == log), "{}", folder.read("probe.txt"));
}

#[rstest]
#[case::no_releases("d", "KeyDown(D) Text('d') KeyUp(D)")]
#[case::kitty("\x1b[100u\x1b[100;1:3u", "KeyDown(D) Text('d') KeyUp(D)")]
#[case::kitty_chord(
    "\x1b[57441;2u\x1b[1;2C\x1b[1;2A\x1b[1;2:3C",
    "KeyDown(Shift) KeyDown(Right) KeyDown(Up) KeyUp(Right)"
)]
#[case::kitty_redo(
    "\x1b[122:90;6u\x1b[122;1:3u",
    "KeyDown(Shift) KeyDown(Ctrl) KeyDown(Z) KeyUp(Shift) KeyUp(Ctrl) KeyUp(Z)"
)]
#[case::click(
    "\x1b[<0;2;3M\x1b[<0;2;3m",
    "Pointer(Some(Vec2(24.0, 75.0))) ButtonDown(Left) ButtonUp(Left)"
)]
#[case::wheel("\x1b[<64;2;3M", "Pointer(Some(Vec2(24.0, 75.0))) Wheel(1.0)")]
#[case::paste("\x1b[200~q\r\x1b[201~", "Paste('q\\r')")]
#[case::focus_lost("\x1b[C\x1b[O", "KeyDown(Right) Blur KeyUp(Right)")]
fn input_reaches_the_app(#[case] keys: &str, #[case] log: &str) {
    let (folder, mut pty) = start("");
    pty.send(keys);
    wait_for_log(&folder, log);
}

#[test]
fn the_end_of_a_long_burst_of_input_is_not_held_back() {
    let (folder, mut pty) = start("");
    pty.send(&format!("{}é", "\x1b[I".repeat(1000)));
    wait_for_log(&folder, "Text('é')");
}

#[rstest]
#[case::quit("\x1bOQ")]
#[case::ctrl_c("\x03")]
#[case::kitty_ctrl_c("\x1b[99;5u")]
fn leaving_restores_the_terminal(#[case] keys: &str) {
    let (_folder, mut pty) = start("");
    pty.send(keys);
    assert!(pty.succeeds());
    pty.wait_until_restored();
}

#[rstest]
fn a_signal_restores_the_terminal(
    #[values(Signal::TERM, Signal::HUP, Signal::INT)] signal: Signal,
) {
    let (_folder, mut pty) = start("");
    pty.ends_by(signal);
    pty.wait_until_restored();
}

#[test]
fn a_panic_restores_the_terminal_and_leaves_a_recording() {
    let (folder, mut pty) = start("");
    pty.send("\x1b[C\x1bOP");
    assert!(!pty.succeeds());
    pty.wait_until_restored();
    pty.wait_for("the probe was told to");
    assert!(eventually(|| pty.has_sent(&folder.path("crash-1.replay").to_string_lossy())));
    assert!(folder.read("crash-1.replay").starts_with("KeyDown(Right)"));
}

#[rstest]
fn a_suspension_restores_the_terminal_until_it_ends(#[values(true, false)] by_key: bool) {
    let (folder, mut pty) = start("");
    if by_key {
        pty.send("\x1a");
    } else {
        pty.signal(Signal::TSTP);
    }
    pty.wait_until_restored();
    assert!(waitpid(Some(pty.pid()), WaitOptions::UNTRACED).unwrap().unwrap().1.stopped());
    pty.signal(Signal::CONT);
    pty.wait_until(|screen| screen.alternate_screen() && screen.contents().contains("Probe:"));
    wait_for_log(&folder, "Blur");
}

#[test]
fn an_app_with_unsaved_work_is_asked_before_it_is_closed() {
    let (_folder, mut pty) = start("asks");
    pty.send("\x03");
    pty.wait_for("CloseRequested");
    pty.send("\x1a");
    pty.wait_for("KeyDown(Z)");
    pty.send("\x03");
    assert!(pty.succeeds());
}

#[test]
fn a_resize_to_nothing_and_back_redraws_the_same_state() {
    let (folder, mut pty) = start("");
    let mut log = Vec::new();
    for (columns, rows) in [(1, 1), (0, 0), (3, 200), (80, 24)] {
        pty.resize(columns, rows);
        pty.send("é");
        log.push("Text('é')");
        wait_for_log(&folder, &log.join(" "));
    }
    pty.wait_for(&format!("Probe: {}", log.join(" ")));
    pty.wait_until(|screen| screen.cell(23, 79).unwrap().bgcolor() != vt100::Color::Default);
}

#[rstest]
#[case::palette(&[("TERM", "screen-256color")], "", Some("48;5;"))]
#[case::detected(&[("COLORTERM", "truecolor")], "", Some("48;2;"))]
#[case::overridden(&[("TERM", "screen-256color")], "truecolor", Some("48;2;"))]
#[case::no_color(&[("NO_COLOR", "1")], "", None)]
fn only_colours_that_the_terminal_has_are_sent(
    #[case] environment: &[(&str, &str)],
    #[case] mode: &str,
    #[case] expected: Option<&str>,
) {
    let folder = Folder::new();
    let pty = Pty::start(probe::command(&folder, mode).envs(environment.iter().copied()));
    pty.wait_for("Probe:");
    let sent = ["48;5;", "48;2;"].into_iter().filter(|code| pty.has_sent(code));
    assert_eq!(sent.collect::<Vec<_>>(), expected.as_slice());
}
