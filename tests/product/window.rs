//! The window frontend, on a real X server.

use rstest::rstest;

use crate::rig::desktop::Desktop;
use crate::rig::{Folder, eventually, installed, probe};

#[track_caller]
fn wait_for_log(folder: &Folder, ending: &str) {
    assert!(
        eventually(|| folder.read("probe.txt").ends_with(ending)),
        "{}",
        folder.read("probe.txt")
    );
}

#[test]
fn a_tap_shorter_than_a_frame_is_seen_and_types_once() {
    let Some(desktop) = Desktop::start() else { return };
    let folder = Folder::new();
    let mut program = desktop.open(&mut probe::command(&folder, ""));
    desktop.xdotool("key --delay 0 d");
    wait_for_log(&folder, "KeyDown(D) Text('d') KeyUp(D)");
    desktop.xdotool("key F2");
    assert!(program.succeeds());
}

#[test]
fn a_window_of_another_shape_is_letterboxed_for_the_eye_and_the_pointer() {
    let Some(desktop) = Desktop::start() else { return };
    let folder = Folder::new();
    let _program = desktop.open(&mut probe::command(&folder, ""));
    desktop.xdotool(&format!("windowsize --sync {} 640 600", desktop.window()));
    assert!(eventually(|| {
        let pixels = desktop.pixels();
        [119, 120, 479, 480].map(|y| pixels[y * Desktop::SIZE.0] != 0) == [false, true, true, false]
    }));
    desktop.xdotool("mousemove 0 120");
    wait_for_log(&folder, "Pointer(Some(Vec2(0.0, 0.0)))");
    desktop.xdotool("mousemove 320 60");
    wait_for_log(&folder, "Pointer(None)");
    desktop.xdotool("click 4");
    // A poll may fall between the two halves of a notch.
    let turned = |log: &str| log.ends_with("Wheel(1.0)") || log.ends_with("Wheel(0.5) Wheel(0.5)");
    assert!(eventually(|| turned(&folder.read("probe.txt"))), "{}", folder.read("probe.txt"));
}

#[test]
fn losing_focus_releases_a_held_key_and_button() {
    let Some(desktop) = Desktop::start() else { return };
    let folder = Folder::new();
    let _program = desktop.open(&mut probe::command(&folder, ""));
    desktop.xdotool("keydown Right mousedown 1");
    wait_for_log(&folder, "ButtonDown(Left)");
    // Window 0 is no window.
    desktop.xdotool("windowfocus 0");
    wait_for_log(&folder, "Blur KeyUp(Right) ButtonUp(Left)");
}

#[rstest]
#[case::cyrillic("ru", "Text('й')")]
#[case::azerty("fr", "Text('a')")]
fn another_layout_has_arrows_and_types_its_own_letters(#[case] layout: &str, #[case] text: &str) {
    let Some(desktop) = Desktop::start().filter(|_| installed(&["setxkbmap"])) else { return };
    let folder = Folder::new();
    // Each device has a layout of its own, and xdotool's is made at its first key.
    desktop.xdotool("key Shift_L");
    desktop.run("setxkbmap", layout);
    let _program = desktop.open(probe::command(&folder, "").env("LANG", "C.UTF-8"));
    // The key to the right of Tab.
    desktop.xdotool("key 24 key Left");
    wait_for_log(&folder, "KeyDown(Left) KeyUp(Left)");
    assert!(folder.read("probe.txt").contains(text), "{}", folder.read("probe.txt"));
}

/// The first and last lit column, and row, of the screen.
fn lit(desktop: &Desktop) -> [usize; 4] {
    let (pixels, width) = (desktop.pixels(), Desktop::SIZE.0);
    let ends = [pixels.iter().position(|&it| it != 0), pixels.iter().rposition(|&it| it != 0)];
    let [first, last] = ends.map(Option::unwrap_or_default);
    [first % width, last % width, first / width, last / width]
}

#[test]
fn pixel_art_grows_by_whole_numbers_and_can_fill_the_screen() {
    let Some(desktop) = Desktop::start() else { return };
    let folder = Folder::new();
    let _program = desktop.open(&mut probe::command(&folder, "pixels"));
    let shows = |edges| assert!(eventually(|| lit(&desktop) == edges), "{:?}", lit(&desktop));
    desktop.xdotool(&format!("windowsize --sync {} 700 600", desktop.window()));
    shows([30, 669, 120, 479]);
    desktop.xdotool("mousemove 40 140");
    wait_for_log(&folder, "Pointer(Some(Vec2(5.0, 10.0)))");
    for (key, edges) in
        [("F6", [0, 1279, 0, 719]), ("F11", [30, 669, 120, 479]), ("F11", [0, 1279, 0, 719])]
    {
        desktop.xdotool(&format!("key {key}"));
        shows(edges);
    }
    assert!(!folder.read("probe.txt").contains("Resize"));
}

#[test]
fn an_expanding_canvas_fills_its_window_and_tells_the_app() {
    let Some(desktop) = Desktop::start() else { return };
    let folder = Folder::new();
    let _program = desktop.open(&mut probe::command(&folder, "expanding"));
    desktop.xdotool(&format!("windowsize --sync {} 700 600", desktop.window()));
    assert!(eventually(|| lit(&desktop) == [0, 699, 0, 599]), "{:?}", lit(&desktop));
    assert!(eventually(|| folder.read("probe.txt").contains("Resize(Vec2(350.0, 300.0))")));
}
