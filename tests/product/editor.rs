//! `gui edit`, on real files: from a script, in a terminal and in a window.

use crate::rig::Folder;

const MENU: &str =
    "\u{feff}// Ours.\r\nMain ()\r\n{\r\n\tPanel (400, 200, 400, 300); // 400\r\n}\r\n";
const NUDGE: &str = "0 tap tab\n1 tap shift+right\n2 tap ctrl+s\n";
const EDIT: &str = "gui edit menu.gui --input keys";

fn folder(layout: &str, script: &str) -> Folder {
    Folder::new().with("menu.gui", layout).with("keys", script)
}

fn moved_to(corner: &str) -> String {
    MENU.replace("(400, 200", &format!("({corner}"))
}

#[test]
fn a_script_edits_and_saves_with_no_display() {
    let folder = folder(MENU, NUDGE);
    folder.succeeds(EDIT);
    assert_eq!(folder.read("menu.gui"), moved_to("410, 200"));
    assert_eq!(folder.succeeds("gui dump menu.gui").json()[0]["x"], 410);
}

#[test]
fn work_that_a_script_does_not_save_is_not_written_and_that_is_said() {
    let folder = folder(MENU, "0 tap tab\n1 tap right\n");
    folder.succeeds(EDIT).complains("menu.gui: the script's changes were not saved");
    assert_eq!(folder.read("menu.gui"), MENU);
}

#[test]
fn a_path_that_does_not_exist_starts_a_layout() {
    let folder = folder("", "0 tap tab\n").with("save", "0 move 160 75\n1 click\n2 tap ctrl+s\n");
    folder.succeeds("gui edit new.gui --input keys");
    assert!(!folder.path("new.gui").exists());
    folder.succeeds("gui edit new.gui --input save");
    assert_eq!(folder.succeeds("gui dump new.gui").json()[0]["kind"], "Button");
}

#[test]
fn a_file_with_a_syntax_error_opens_and_is_not_damaged() {
    let broken = MENU.replace("200,", "200");
    let folder = folder(&broken, NUDGE);
    folder.succeeds(EDIT).complains("menu.gui:4:");
    assert_eq!(folder.read("menu.gui"), broken);
}

#[test]
fn a_failed_save_keeps_the_old_file_and_fails_the_command() {
    let folder = folder(MENU, NUDGE);
    let mut permissions = folder.path("menu.gui").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(folder.path("menu.gui"), permissions).unwrap();
    folder.fails(EDIT).complains("it is read-only");
    assert_eq!((folder.read("menu.gui"), folder.list("").len()), (MENU.into(), 2));
}

#[cfg(unix)]
mod in_a_terminal {
    use super::{MENU, folder, moved_to};
    use crate::rig::pty::Pty;
    use crate::rig::{Folder, eventually};

    /// Starts the editor and drags the panel seven columns to the right.
    fn drag(folder: &Folder) -> Pty {
        let mut pty = Pty::start(&folder.anglerfish("gui edit menu.gui"));
        pty.wait_for("Panel (400, 200,");
        pty.send("\x1b[<0;37;9M\x1b[<32;44;9M\x1b[<0;44;9m");
        pty.wait_for("Panel (600, 200,");
        pty
    }

    #[test]
    fn the_mouse_drags_control_z_undoes_and_closing_asks() {
        let folder = folder(MENU, "");
        let mut pty = drag(&folder);
        pty.send("\x1b[B");
        pty.wait_for("Panel (600, 201,");
        pty.send("\x1a");
        pty.wait_for("Panel (600, 200,");
        pty.send("\x03");
        pty.wait_for("Save menu.gui?");
        pty.send("\t\r");
        assert!(pty.succeeds());
        assert_eq!(folder.read("menu.gui"), moved_to("600, 200"));
    }

    #[test]
    fn a_file_changed_on_disk_is_overwritten_only_when_the_user_says_so() {
        let folder = folder(MENU, "");
        let mut pty = drag(&folder);
        std::fs::write(folder.path("menu.gui"), "// Theirs").unwrap();
        pty.send("\x13");
        pty.wait_for("Overwrite");
        assert_eq!(folder.read("menu.gui"), "// Theirs");
        pty.send("\t\r");
        assert!(eventually(|| folder.read("menu.gui") == moved_to("600, 200")));
    }

    #[test]
    fn work_outlives_a_failed_save() {
        let folder = folder(MENU, "");
        let mut pty = drag(&folder);
        let writable = folder.path("menu.gui").metadata().unwrap().permissions();
        let mut locked = writable.clone();
        locked.set_readonly(true);
        std::fs::set_permissions(folder.path("menu.gui"), locked).unwrap();
        pty.send("\x13");
        pty.wait_for("menu.gui is not saved");
        assert_eq!(folder.read("menu.gui"), MENU);
        std::fs::set_permissions(folder.path("menu.gui"), writable).unwrap();
        pty.send("\t\r");
        assert!(eventually(|| folder.read("menu.gui") == moved_to("600, 200")));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_control_is_dragged_in_the_real_window() {
    use crate::rig::desktop::Desktop;
    use crate::rig::eventually;

    let Some(desktop) = Desktop::start() else { return };
    let folder = folder(MENU, "");
    let mut program = desktop.open(&mut folder.anglerfish("gui edit menu.gui"));
    // The selection's handles are in the accent colour.
    let has_handle = |x: usize, y: usize| desktop.pixels()[y * Desktop::SIZE.0 + x] == 0xFF_C45C;
    desktop.xdotool("mousemove 577 269 mousedown 1");
    assert!(eventually(|| has_handle(463, 184)), "the panel was not selected");
    desktop.xdotool("mousemove 714 326");
    assert!(eventually(|| has_handle(600, 241)), "the panel did not follow");
    // Its left edge is now on the middle of the canvas, so a guide shows until it is let go.
    let has_guide = || desktop.pixels().contains(&0xFF_6FAE);
    assert!(eventually(has_guide));
    desktop.xdotool("mouseup 1");
    assert!(eventually(|| !has_guide()));
    desktop.xdotool("key ctrl+s");
    assert!(
        eventually(|| folder.read("menu.gui") == moved_to("640, 300")),
        "{}",
        folder.read("menu.gui")
    );
    desktop.xdotool("key ctrl+q");
    assert!(program.succeeds());
}

#[test]
fn a_new_layout_is_saved_with_the_folders_that_it_needs() {
    let folder = folder("", "0 move 160 75\n1 click\n2 tap ctrl+s\n");
    folder.succeeds("gui edit ui/menus/new.gui --input keys");
    assert!(folder.read("ui/menus/new.gui").contains("Button"));
}
